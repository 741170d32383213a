"""The wrapper's samples on their way through a real API server: they give `usage`, and do nothing else."""

import time

import pytest

from tests.harness.steps import Running
from tests.harness.usage import GIB, sample
from tests.harness.waiting import eventually
from trainstep.wrapper.results import PRINTED, Given, sealed
from trainstep.wrapper.samples import USAGE

both_modes = pytest.mark.parametrize("deferred", [False, True], ids=["followed", "polled"])


@both_modes
def test_a_large_job_has_every_replicas_figures_from_the_leads_log_alone(cluster, proxy, deferred):
    step = Running(nodes=10, deferred=deferred)
    job = cluster.next_job().start()
    job.pod("master-0").log(f"before\n{sample(seconds=10).line()}after\n")
    step.says("after")
    for number in range(9):
        last = sample(peak_memory_bytes=(15 if number == 7 else 12) * GIB)
        job.pod(f"worker-{number}").exit(0, message=sealed([])[0] + last.line())
    job.pod("master-0").exit(0, message=sealed([Given(PRINTED, '{"a": 1}')])[0] + sample().line())
    job.succeed(clean=False)
    result = step.result()
    assert (result.usage.replicas, result.usage.peak_memory_bytes, result.usage.seconds) == (10, 15 * GIB, 600)
    assert (result.outputs, step.output("master-0")) == ({"a": 1}, ["before", "after"])
    assert step.says("advice: ").endswith("raise `resources.memory` to 18Gi")
    assert not [each.target for each in proxy.requests if "/log" in each.target and "worker" in each.target]


@both_modes
def test_samples_do_not_keep_a_hung_job_alive_and_are_not_its_last_lines(cluster, deferred):
    step = Running(nodes=1, command=["train"], stall_timeout=3, deferred=deferred)
    master = cluster.next_job().start().pod("master-0").log(f"epoch 1\n{sample().line()}")
    give_up = time.monotonic() + 60
    while not step.done:  # so often that a followed log is never silent
        assert time.monotonic() < give_up, step.lines
        master.log(sample().line())
        time.sleep(0.05)
    result = step.error().result
    assert (result.reason, result.failure.log_tail.endswith("epoch 1")) == ("Stalled", True)
    assert (result.usage.peak_memory_bytes, USAGE in "".join(step.lines)) == (12 * GIB, False)


def test_a_waiter_that_takes_over_has_the_samples_that_the_first_one_read(cluster):
    first = Running(nodes=1, deferred=True, owner="try 1")
    job = cluster.next_job().start()
    job.pod("master-0").log(f"{sample().line()}seen\n")
    first.says("seen")
    second = Running(nodes=1, deferred=True, owner="try 1")
    eventually(lambda: any("running" in line for line in second.lines))
    job.pod("master-0").exit(137, reason="OOMKilled")
    job.fail()
    assert second.error().result.usage.peak_memory_bytes == first.error().result.usage.peak_memory_bytes == 12 * GIB
