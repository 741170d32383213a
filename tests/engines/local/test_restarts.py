"""Whole-job restarts and the watchdog, on real processes."""

import signal

from tests.engines.local.jobs import local_jobs, outcome, result_of, supervisors
from tests.harness.waiting import eventually
from trainstep.backends import open_backend
from trainstep.monitor.state.history import recorded_ending
from trainstep.spec.loader import load
from trainstep.step.blocking import drive
from trainstep.step.identity import Identity
from trainstep.step.plan import plan
from trainstep.step.step import Step

QUICK = {"spec": {"terminationGracePeriodSeconds": 1}}


def reasons(result):
    attempts = result["attempts"] if isinstance(result, dict) else result.model_dump()["attempts"]
    return [(attempt["number"], attempt["reason"]) for attempt in attempts]


def test_all_replicas_start_again_once_the_last_attempt_is_dead(board, tmp_path, capsys):
    script = """
    def runs(pid):
        try:
            return os.kill(pid, 0) or True
        except ProcessLookupError:
            return False
    earlier = [json.loads(file.read_text())["pid"] for file in BOARD.glob(f"seen-{ATTEMPT - 1}-*")]
    seen = {"pid": os.getpid(), "overlap": any(map(runs, earlier)), "folder": env["TRAINSTEP_CHECKPOINT_DIR"]}
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    post(f"seen-{ATTEMPT}-{ME}", seen)
    await_post(f"seen-{ATTEMPT}-master-0", f"seen-{ATTEMPT}-worker-0")
    if ATTEMPT == 1:
        sys.exit(7) if ME == "worker-0" else hang()
    """
    job = board.job(script, nodes=2, checkpoint_dir=str(tmp_path / "ckpt"), pod_template=QUICK)
    result = outcome(job, max_restarts=1, restart_backoff=0, retry_on_exit_codes=[7])
    assert reasons(result) == [(1, "ReplicaFailed"), (2, "Succeeded")]
    assert "worker-0 exited with code 7" in result.attempts[0].message
    seen = board.posts("seen-").values()
    assert [each["overlap"] for each in seen] == [False] * 4
    assert {each["folder"] for each in seen} == set(map(str, (tmp_path / "ckpt").iterdir()))
    assert len({each["folder"] for each in seen}) == len(local_jobs()) == 1
    assert capsys.readouterr().err.count("the local backend ignores") == 1


def test_a_waiter_killed_in_the_back_off_costs_no_budget_and_gives_none(board):
    job, flags = board.job("sys.exit(1)"), ["--run-id", "run", "--max-restarts", "1", "--restart-backoff", "4m"]
    first = board.command(job, *flags)
    eventually(lambda: any(map(recorded_ending, local_jobs())), what="the back-off")
    first.kill()
    assert reasons(result_of(board.command(job, *flags))) == [(1, "ReplicaFailed"), (2, "ReplicaFailed")]


def test_an_attempt_that_failed_unwatched_counts(board):
    job = board.job("sys.exit(1)")
    outcome(job, run_id="run", wait=False)
    eventually(lambda: local_jobs()[0].finished)
    result = outcome(job, run_id="run", max_restarts=1, restart_backoff=0)
    assert reasons(result) == [(1, "ReplicaFailed"), (2, "ReplicaFailed")]


def test_a_waiter_that_dies_between_a_stalled_attempt_and_the_next_loses_no_history(board):
    planned = plan(load(board.job("hang()", step={"stall_timeout": 0.5, "max_restarts": 1})))
    step = Step(open_backend("local", None), Identity("run", "job"))
    assert drive(step.wait(drive(step.submit(planned)), planned.policy)).restart
    assert board.alive() == []
    assert reasons(outcome(planned.job, run_id="run")) == [(1, "Stalled"), (2, "Stalled")]


def test_a_lost_machine_and_a_crash_have_budgets_of_their_own(board, tmp_path):
    script = "post(f'ready-{ATTEMPT}'); hang() if ATTEMPT == 1 else sys.exit(1)"
    job = board.job(script, checkpoint_dir=str(tmp_path), step={"max_restarts": 1, "restart_backoff": 0})
    waiter = board.command(job)
    board.read("ready-1")
    supervisors()[1].send_signal(signal.SIGKILL)
    assert reasons(result_of(waiter)) == [(1, "ReplicaLost"), (2, "ReplicaFailed"), (3, "ReplicaFailed")]


def test_chatter_is_no_progress_and_the_last_lines_are_kept(board):
    script = """
    print("step 1")
    post("ready")
    while True:
        print("still here"), time.sleep(0.1)
    """
    job = board.job(script)
    outcome(job, run_id="run", wait=False)
    board.read("ready")
    result = outcome(job, run_id="run", stall_timeout=1, progress_pattern=r"step \d")
    assert result.reason == "Stalled"
    assert "progress_pattern" in result.message
    assert result.failure.log_tail.endswith("still here")
    assert board.alive() == []
