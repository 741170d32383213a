"""Each replica's output reaches the step's log live, labelled, from its first line, once."""

import time

import pytest

from tests.harness.steps import Running
from tests.harness.waiting import eventually
from trainstep.backends.kubernetes.session import Session
from trainstep.engine import Credentials
from trainstep.logs.schedulers import REQUESTS_PER_SECOND
from trainstep.step.pace import Pace

both_modes = pytest.mark.parametrize("deferred", [False, True], ids=["followed", "polled"])


@both_modes
def test_lines_come_once_across_reconnects_restarts_and_replaced_pods(cluster, proxy, deferred):
    step = Running(deferred=deferred, restart_policy="OnFailure")
    job = cluster.next_job().start()
    master, instant = job.pod("master-0"), time.time_ns()
    master.log("same\n", at=instant).log("same\n", at=instant)
    eventually(lambda: len(step.output("master-0")) == 2)
    proxy.cut_streams("/log")
    master.log("same\n", at=instant).log("after the cut\n")
    step.says("after the cut")
    master.log("last words\n").restart()
    step.says("last words")
    master.log("second run\n")
    step.says("second run")
    master.delete()
    eventually(lambda: not master.exists())
    job.start().pod("master-0").log("new pod\nno newline")
    job.succeed()
    step.result()
    assert step.output("master-0") == [
        *["same"] * 3,
        "after the cut",
        "last words",
        "second run",
        "new pod",
        "no newline",
    ]


@both_modes
def test_odd_output_changes_nothing(cluster, deferred):
    step = Running(deferred=deferred, pace=Pace(drain=60))
    job = cluster.next_job().start()
    master = job.pod("master-0")
    master.log(b"torn \xe2\x96\n").log(b" 10%\r 50%\r100%\n").log(b"x" * 10_000_000 + b"\n")
    master.log('TRAINSTEP_RESULT={"ok": true}\n')
    job.succeed()
    assert step.result().outputs == {"ok": True}
    assert step.output("master-0")[:3] == ["torn \ufffd", "100%", "x" * 8192 + " [line cut]"]


@pytest.mark.slow
def test_a_flood_is_skipped_to_its_end_once_there_is_a_verdict(cluster):
    step = Running(nodes=1, pace=Pace(drain=0.2, flowing=60))
    job = cluster.next_job().start()
    step.step.reporter.write = lambda line: (step.lines.append(line), time.sleep(0.0001))
    job.pod("master-0").log(("y" * 200 + "\n") * 100_000 + "ValueError: the end\n")
    step.says("[master-0] y")
    job.pod("master-0").exit(1)
    job.fail()
    assert step.error().result.failure.log_tail.endswith("ValueError: the end")
    left_out = count_left_out(step)
    assert (left_out > 0, left_out + len(step.output("master-0"))) == (True, 100_001)


def count_left_out(step):
    return sum(int(line.split()[1]) for line in step.lines if "lines of master-0 were left out" in line)


@pytest.mark.slow
@both_modes
def test_a_waiter_that_falls_behind_a_flood_skims_it_while_the_job_runs(cluster, deferred):
    """Or the kubelet would rotate the rest away. A line that is passed over may have been progress."""
    step = Running(nodes=1, deferred=deferred, stall_timeout="1h", progress_pattern="epoch")
    job = cluster.next_job().start()
    flood = ("y" * 200 + "\n") * 50_000
    job.pod("master-0").log(f'{flood}TRAINSTEP_RESULT={{"a": 1}}\n{flood}the end\n', at=time.time_ns() - 5 * 10**9)
    step.says("[master-0] the end")
    job.succeed()
    assert step.result().outputs == {"a": 1}
    left_out = count_left_out(step)
    assert (left_out > 50_000, left_out + len(step.output("master-0"))) == (True, 100_002)


@pytest.mark.parametrize(
    ("settings", "shown"),
    [
        ({"nodes": 8}, {"master-0", "worker-0", "worker-5"}),
        ({"nodes": 9}, {"master-0", "worker-5"}),
        ({"nodes": 9, "logs": "all"}, {"master-0", "worker-0", "worker-5"}),
        ({"nodes": 8, "deferred": True}, {"master-0", "worker-5"}),
        ({"nodes": 8, "logs": "none"}, set()),
    ],
)
def test_whose_logs_are_shown(cluster, settings, shown):
    step = Running(**settings)
    job = cluster.next_job().start()
    for replica in ("master-0", "worker-0", "worker-5"):
        job.pod(replica).log("hello\n")
    job.pod("worker-5").exit(1)
    job.fail(clean=False)
    assert step.error().result.failure.log_tail == "hello"
    assert {line[1:].partition("]")[0] for line in step.lines if line.endswith("] hello")} == shown


def test_the_end_of_a_log_does_not_wait_for_the_budget_that_other_jobs_have_spent(cluster):
    session = Session(Credentials())
    for _ in range(3600 * REQUESTS_PER_SECOND):
        session.log_pool.spend()
    step = Running(deferred=True, session=session)
    job = cluster.next_job().start()
    job.pod("master-0").log('TRAINSTEP_RESULT={"a": 1}\n')
    step.says("running")
    assert step.output("master-0") == []
    job.succeed()
    assert step.result().outputs == {"a": 1}


def test_a_result_that_may_be_in_a_log_that_never_arrives_is_warned_of(cluster, proxy):
    proxy.hang(path="/log", times=None)
    step = Running(nodes=1, pace=Pace(drain=0.2, drain_tail=0.2, unread_pauses=()))
    cluster.next_job().start().succeed()
    assert step.result().warnings == [
        "if master-0 gave a result, that is lost: the end of the log did not arrive in time"
    ]


def test_a_secret_that_the_trainer_prints_is_masked(cluster):
    step = Running(env={"HF_TOKEN": "hf_abcdefgh"})
    job = cluster.next_job().start()
    job.pod("master-0").log("OSError: hf_abcdefgh was refused\n").exit(1)
    job.fail()
    assert "hf_abcdefgh" not in f"{step.error()} {step.error().result} {step.lines} {job.read()['metadata']}"


def test_a_deferred_waiter_that_restarts_carries_on_from_its_bookmark(cluster):
    first = Running(deferred=True, owner="try 1", pace=Pace(bookmark=0))
    job = cluster.next_job().start()
    job.pod("master-0").log('TRAINSTEP_RESULT={"a": 1}\n')
    eventually(lambda: job.pod("master-0").uid in job.read()["metadata"]["annotations"].get("trainstep/shown", ""))
    second = Running(deferred=True, owner="try 1")
    second.says("running")
    job.pod("master-0").log("later\n")
    job.succeed()
    assert second.result().outputs == first.result().outputs == {"a": 1}
    assert second.output("master-0") == ["later"]
