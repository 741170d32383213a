import pytest

from trainstep import InvalidJob, TrainingJob
from trainstep.step import kueue
from trainstep.step.plan import plan

DEFAULTS = {"service_account": "trainer", "max_restarts": 3}


def test_a_platforms_defaults_fill_gaps_and_lose_to_whatever_the_job_sets():
    job = plan(TrainingJob(kind="mpi", image="a", step={"max_restarts": 0}), None, DEFAULTS).job
    assert (job.service_account, job.step.max_restarts) == ("trainer", 0)


def test_neither_defaults_nor_limits_change_the_definition():
    plain, limited = TrainingJob(kind="mpi", image="a"), TrainingJob(kind="mpi", image="a", step={"timeout": 5})
    assert plan(plain).definition == plan(limited, None, DEFAULTS).definition


def test_a_pattern_that_only_the_waiter_would_refuse_is_refused_before_submission():
    job = TrainingJob(kind="pytorch", image="i", step={"rules": [{"match": "x{e<", "action": "fail"}]})
    with pytest.raises(InvalidJob, match=r"step.rules\[0\].match: should be a regular expression.*backslash"):
        plan(job)


def test_without_a_cluster_a_job_with_a_runtime_is_judged_only_as_a_trainjob():
    job = TrainingJob(kind="pytorch", image="i", runtime="mine", image_pull_policy="Always")
    with pytest.raises(InvalidJob, match="a TrainJob cannot carry imagePullPolicy"):
        plan(job).preview_somewhere()


def test_without_a_cluster_a_job_that_the_default_target_refuses_gets_the_next_best():
    job = TrainingJob(kind="mpi", image="i", command=["mpirun", "train"], kueue_queue="research")
    assert plan(job).preview_somewhere().manifest["apiVersion"] == "kubeflow.org/v2beta1"


@pytest.mark.parametrize(
    ("setting", "value"), [("store", "s3://bucket/runs"), ("inputs", {"data": "s3://bucket/data"})]
)
def test_multikueues_refusal_names_the_setting_that_needs_a_config_map(setting, value):
    planned = plan(TrainingJob(kind="pytorch", image="i", command=["train"], **{setting: value}))
    assert f"the ConfigMaps for its `{setting}`," in kueue.left_behind(planned.job, planned.preview())
