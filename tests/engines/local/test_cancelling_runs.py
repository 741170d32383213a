"""Cancelling the jobs of a run whose id several installations have, some of them from before jobs named theirs."""

import pytest

from trainstep import InvalidJob, TrainingJob
from trainstep.engine import Identity, Jobs, Reporter, Step, drive, open_backend, plan

JOB = TrainingJob(kind="PyTorchJob", image="example.com/shell:1", command=["sleep", "600"])


def submit(step, **identity):
    return drive(Step(open_backend("local", None), Identity("night", step, **identity), Reporter()).submit(plan(JOB)))


def cancel(**arguments):
    return {job.ref for job in drive(Jobs(open_backend("local", None)).cancel("a test", **arguments))}


def test_a_run_that_spans_the_upgrade_is_of_one_installation():
    jobs = {submit("before", epoch="one"), submit("after", epoch="one", installation="production")}
    assert cancel(run="night") == jobs


def test_an_unmarked_job_of_another_epoch_is_stopped_only_by_its_name():
    theirs, ours = submit("a", epoch="two"), submit("b", epoch="one")
    marked = submit("c", epoch="one", installation="production")
    with pytest.raises(InvalidJob, match=f"2 Airflows.*{theirs.name}"):
        cancel(run="night")
    asker = Identity("night", "teardown", epoch="one", installation="production")
    assert cancel(run="night", asker=asker) == {ours, marked}
    assert cancel(name=theirs.name, asker=asker) == {theirs}
