"""However a local job ends, none of its processes is left."""

import signal

import pytest

from tests.engines.local.jobs import local_jobs, outcome, result_of, supervisors
from tests.harness.waiting import eventually
from trainstep.backends import open_backend
from trainstep.backends.local.backend import LocalBackend
from trainstep.cli import main
from trainstep.engine import Jobs, drive
from trainstep.spec import marks

# Each child escapes in another way. All have signed in once `ready-<replica>` is posted.
ESCAPE = """
def escape(*, environment, orphan=False, frozen=False):
    script = f'''
import os, signal, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)
if {orphan} and os.fork():
    os._exit(0)
open("{BOARD}/.%d" % os.getpid(), "w").write(str(os.getpid()))
os.rename("{BOARD}/.%d" % os.getpid(), "{BOARD}/pid-%d" % os.getpid())
print(flush=True)
if {frozen}:
    os.kill(os.getpid(), signal.SIGSTOP)
time.sleep(300)
'''
    words = [sys.executable, "-S", "-c", script]
    subprocess.Popen(words, env=environment, start_new_session=True, stdout=subprocess.PIPE).stdout.readline()
escape(environment=None)
escape(environment={})
escape(environment={}, orphan=True)
escape(environment=None, orphan=True, frozen=True)
signal.signal(signal.SIGTERM, signal.SIG_IGN)
post(f"ready-{ME}")
"""
QUICK = {"spec": {"terminationGracePeriodSeconds": 1}}


def escaping(board, then="hang()", **fields):
    return board.job(ESCAPE + then, **{"nodes": 2, "pod_template": QUICK, **fields})


def start(board, job):
    outcome(job, run_id="run", wait=False)
    board.read("ready-master-0"), board.read("ready-worker-0")
    assert len(board.alive()) == 10


def test_cancel_ends_everything_even_with_the_longest_grace(board, capsys):
    start(board, escaping(board, pod_template={}))
    assert main(["cancel", "--local", "--run-id", "run"]) == 0, capsys.readouterr().err
    assert board.alive() == []
    assert local_jobs() == []


@pytest.mark.parametrize(("code", "reason"), [(0, "Succeeded"), (3, "ReplicaFailed")])
def test_the_end_of_the_master_ends_everything(board, code, reason):
    job = escaping(board, f"await_post('ready-worker-0'); hang() if ME != 'master-0' else sys.exit({code})")
    result = outcome(job, finish_timeout=1)
    cut_off = [] if code else ["worker-0 was cut off: silent for all of the finish_timeout of 1s"]
    assert (result.reason, result.warnings) == (reason, cut_off)
    assert len(board.posts("pid-")) == 10
    assert board.alive() == []


def test_a_timeout_ends_everything(board):
    job = escaping(board)
    start(board, job)
    assert outcome(job, run_id="run", timeout=0.5).reason == "Timeout"
    assert board.alive() == []


def test_the_deadline_holds_with_nobody_waiting(board):
    job = board.job("hang()", run_policy={"active_deadline_seconds": 1})
    outcome(job, run_id="run", wait=False)
    eventually(lambda: not supervisors(), what="the job to end")
    assert board.alive() == []
    assert local_jobs()[0].status.condition("Failed").message == "the job ran past its deadline"


def test_a_killed_supervisor_takes_everything_with_it_unwatched(board):
    job = escaping(board)
    start(board, job)
    supervisors()[1].kill()
    eventually(lambda: not board.alive(), what="the replicas to be killed")


def test_the_job_goes_on_without_the_supervisors_parent(board):
    job = escaping(board, "await_post('go')")
    start(board, job)
    supervisors()[0].kill()
    board.post("go")
    assert outcome(job, run_id="run").reason == "Succeeded"
    assert board.alive() == []


def test_when_both_are_killed_the_waiter_ends_the_replicas_and_reports_a_loss(board):
    job = board.job("post('ready'); hang()")
    waiter = board.command(job)
    board.read("ready")
    eventually(lambda: local_jobs()[0].status.condition("Running"))
    both = supervisors()
    for action in ("suspend", "kill"):
        for process in both:
            getattr(process, action)()
    result = result_of(waiter)
    assert result["reason"] == "ReplicaLost"
    assert "supervisor died" in result["message"]
    eventually(lambda: not board.alive(), what="the replicas to be killed")


def test_ctrl_c_stops_the_job(board):
    waiter = board.command(escaping(board))
    board.read("ready-master-0"), board.read("ready-worker-0")
    waiter.send_signal(signal.SIGINT)
    assert result_of(waiter)["reason"] == "Cancelled"
    assert board.alive() == []


def test_a_frozen_replica_gets_to_handle_sigterm(board):
    script = """
    signal.signal(signal.SIGTERM, lambda *_: (post("saved"), sys.exit()))
    os.kill(os.getpid(), signal.SIGSTOP)
    hang()
    """
    outcome(board.job(script), run_id="run", wait=False)
    eventually(lambda: [process for process in board.alive() if process.status() == "stopped"])
    assert main(["cancel", "--local", "--run-id", "run"]) == 0
    assert list(board.posts("saved")) == ["saved"]


def test_sweep_leaves_a_healthy_job_and_removes_one_whose_supervisor_is_frozen(board):
    outcome(board.job("post('ready'); hang()"), wait=False)
    board.read("ready")
    assert main(["sweep", "--local", "--delete"]) == 0
    assert len(board.alive()) == 1
    open_backend("local", None).annotate(local_jobs()[0].ref, {marks.LIMITS: '{"timeout": 0.001}'})
    supervisors()[1].suspend()
    [swept] = drive(Jobs(LocalBackend("default", stop_seconds=1)).leftovers(remove=True))
    assert (swept.removed, swept.why.endswith("past its deadline")) == (True, True)
    eventually(lambda: not board.alive())
    assert local_jobs() == []


@pytest.mark.parametrize("wrapper", [False, True])
def test_a_trainer_below_a_shell_gets_sigterm_once_and_saves(board, wrapper):
    script = """
        got = []
        signal.signal(signal.SIGTERM, lambda *_: got.append(1))
        post("ready")
        while not got:
            time.sleep(0.02)
        time.sleep(1)
        post("saved", len(got))
    """
    job = board.job(script, wrapper=wrapper, save_grace=30)
    job["command"] = ["bash", "-c", 'trap wait TERM; "$@"; echo done', "bash", *job["command"]]
    outcome(job, run_id="run", wait=False)
    board.read("ready")
    assert outcome(job, run_id="run", timeout=0.5).reason == "Timeout"
    assert board.posts("saved") == {"saved": 1}
