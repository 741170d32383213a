"""What a step's earlier tries have cost stays in its result."""

import json
import time

import pytest

from tests.harness.steps import JOB, Running
from tests.harness.waiting import eventually
from trainstep import Reason, run
from trainstep.engine import Identity, Step, assemble, drive, open_backend, plan
from trainstep.monitor.state.history import History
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


class Memory:
    """An engine's. It notes which jobs were there, and not being deleted, when it was last given attempts."""

    def __init__(self, cluster):
        self.cluster, self.attempts, self.jobs_then, self.recalls = cluster, [], None, 0

    def remember_attempts(self, attempts):
        self.attempts = attempts
        self.jobs_then = [job["metadata"]["name"] for job in self.cluster.jobs() if is_staying(job)]

    def recall_attempts(self):
        self.recalls += 1
        return self.attempts


def is_staying(job):
    return "deletionTimestamp" not in job["metadata"]


def step_of(cluster, memory, generation):
    return Step(open_backend("kubernetes", cluster.namespace), Identity("run-1", "train", generation), memory=memory)


@pytest.mark.parametrize("reason", [Reason.CANCELLED, Reason.TIMEOUT])
def test_a_cancelled_jobs_cost_is_kept_before_it_goes_and_reaches_the_next_try(cluster, reason):
    memory, planned = Memory(cluster), plan(assemble(ON_GPUS))
    first = step_of(cluster, memory, 0)
    drive(first.submit(planned))
    job = has_cost_something(cluster.next_job().start())
    assert drive(first.cancel("it was stopped", reason=reason, keep=memory.remember_attempts)) == []
    assert memory.jobs_then == [job.name]
    eventually(lambda: not cluster.jobs())
    drive(step_of(cluster, memory, 1).submit(planned))
    (earlier,) = earlier_attempts_on(cluster.next_job())
    assert (earlier.name, earlier.reason, earlier.message) == (job.name, reason, "it was stopped")
    assert earlier.gpu_hours >= 8 / 3600


def test_a_replaced_jobs_cost_is_kept_before_it_goes(cluster):
    memory, planned = Memory(cluster), plan(assemble(ON_GPUS))
    drive(step_of(cluster, None, 0).submit(planned))
    job = has_cost_something(cluster.next_job().start())
    drive(step_of(cluster, memory, 1).submit(planned))
    assert (memory.jobs_then, memory.recalls) == ([job.name], 1)
    assert memory.attempts == earlier_attempts_on(cluster.next_job())
    assert memory.attempts[0].gpu_hours >= 8 / 3600


def earlier_attempts_on(job):
    return History.model_validate_json(job.manifest["metadata"]["annotations"][marks.HISTORY]).earlier_attempts


def test_the_arguments_are_in_the_result_and_no_secret_is_added_to_the_job(cluster):
    given = {"rate": 0.1, "hf_token": "FAKE-one-two"}
    step = Running({**JOB, "parameters": given, "args": ["{{ rate }}"], "env": {"HF_TOKEN": "{{ hf_token }}"}})
    job = cluster.next_job().start()
    job.succeed()
    assert step.result().arguments == {"rate": 0.1, "hf_token": "***"}
    stored = job.manifest["metadata"]["annotations"][marks.ARGUMENTS]
    assert json.loads(stored) == {"version": 1, "values": {"rate": 0.1, "hf_token": "***"}, "inputs": {}}
