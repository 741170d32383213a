"""What a step's earlier tries have cost stays in its result."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness.steps import JOB, Running
from tests.harness.waiting import eventually
from trainstep import run
from trainstep.engine import drive
from trainstep.spec import marks

ON_GPUS = {**JOB, "gpus_per_node": 4}


def has_cost_something(job):
    """A cluster's times are whole seconds."""
    began = time.time()
    eventually(lambda: time.time() > began + 1)
    return job


def next_try(cluster, **settings):
    step = Running(ON_GPUS, **settings)
    has_cost_something(cluster.next_job().start()).succeed()
    return step.result()


def test_a_try_that_is_replaced_while_it_runs_counts(cluster):
    first = run(ON_GPUS, run_id="run-1", wait=False)
    has_cost_something(cluster.next_job().start())
    result = next_try(cluster, generation=1)
    (earlier,), (own,) = result.earlier_attempts, result.attempts
    assert (earlier.name, earlier.reason) == (first.name, "Cancelled")
    assert earlier.gpu_hours >= 8 / 3600
    assert result.gpu_hours == pytest.approx(earlier.gpu_hours + own.gpu_hours)
    assert result.failed_gpu_hours == earlier.gpu_hours


def test_every_clear_adds_to_the_list(cluster):
    results = [next_try(cluster, generation=generation) for generation in range(3)]
    assert results[-1].earlier_attempts == [*results[0].attempts, *results[1].attempts]
    assert results[-1].failed_gpu_hours == 0


def test_a_retry_counts_its_first_try_once(cluster):
    step = Running(ON_GPUS)
    job = cluster.next_job().start()
    job.pod("master-0").exit(1)
    job.fail()
    step.error()
    result = next_try(cluster)
    assert (len(result.attempts), result.earlier_attempts) == (2, [])


def test_a_cancelled_job_that_is_kept_has_no_replica_left_and_tells_the_next_try(cluster):
    step = Running(ON_GPUS)
    job = has_cost_something(cluster.next_job().start())
    step.says("running")

    def operator():
        eventually(lambda: job.read()["spec"]["runPolicy"].get("activeDeadlineSeconds") is not None)
        job.fail()

    with ThreadPoolExecutor() as pool:
        reacting = pool.submit(operator)
        assert drive(step.step.cancel("it was cleared", keep=True)) == []
        reacting.result()
    assert job.running_pods() == []
    assert step.reason() == "Cancelled"
    (earlier,) = next_try(cluster, generation=1).earlier_attempts
    assert (earlier.reason, earlier.message) == ("Cancelled", "it was cleared")
    assert earlier.gpu_hours >= 8 / 3600


def test_the_arguments_are_in_the_result_and_no_secret_is_added_to_the_job(cluster):
    given = {"rate": 0.1, "hf_token": "FAKE-one-two"}
    step = Running({**JOB, "parameters": given, "args": ["{{ rate }}"], "env": {"HF_TOKEN": "{{ hf_token }}"}})
    job = cluster.next_job().start()
    job.succeed()
    assert step.result().arguments == {"rate": 0.1, "hf_token": "***"}
    stored = job.manifest["metadata"]["annotations"][marks.ARGUMENTS]
    assert json.loads(stored) == {"version": 1, "values": {"rate": 0.1, "hf_token": "***"}, "inputs": {}}
