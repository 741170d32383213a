"""The rule for results, and whose checkpoints are whose, in real pods: as a PyTorchJob and as a TrainJob."""

import pytest

from tests.cluster.test_functions import target  # noqa: F401
from tests.engines.local import test_results as everywhere
from tests.harness.waiting import eventually
from trainstep import TrainstepError, run
from trainstep.engine import Identity, Step, assemble, drive, open_backend, plan
from trainstep.engine.drafts import read_job

pytestmark = [pytest.mark.timeout(600), pytest.mark.filterwarnings("ignore::trainstep.JobWarning")]
QUICK = {"spec": {"terminationGracePeriodSeconds": 1}}


@pytest.fixture
def train(real_cluster, target):  # noqa: F811
    def trained(job, **keywords):
        where = {"namespace": real_cluster.namespace, "target": target, "image": real_cluster.image}
        try:
            return run(job, **{"timeout": 400, "pod_template": QUICK, **where, **keywords})
        except TrainstepError as error:
            return error.result

    return trained


@pytest.fixture
def folder(real_cluster):
    return real_cluster.scratch


class TestCommands(everywhere.TestCommands):
    pass


class TestFunctions(everywhere.TestFunctions):
    pass


class TestCheckpoints(everywhere.TestCheckpoints):
    pass


class TestWorkAfterTheLead(everywhere.TestWorkAfterTheLead):
    @pytest.fixture
    def target(self, real_cluster):
        """A TrainJob has no lead: it is complete when all its nodes are."""
        real_cluster.needs("kubeflow.org/v1", "PyTorchJob")


def shards():
    import os

    return {"attempt": os.environ["TRAINSTEP_ATTEMPT"], "pad": os.urandom(10_000).hex()}


def finish_and_lose_the_lead(cluster, target, train, job, **keywords):  # noqa: F811
    """As a drain does while no waiter runs."""
    submitted = train(job, run_id="night", wait=False, **keywords)
    backend = open_backend("kubernetes", cluster.namespace)
    eventually(lambda: backend.find(name=submitted.name)[0].status.succeeded and not cluster.live_pods(), 240)
    [lead] = [
        pod.metadata.name
        for pod in cluster.pods()
        if "-master-0" in pod.metadata.name or "-node-0-0-" in pod.metadata.name
    ]
    cluster.core.delete_namespaced_pod(lead, cluster.namespace)
    eventually(lambda: lead not in [pod.metadata.name for pod in cluster.pods()])
    return train(job, run_id="night", **keywords)


def test_a_value_that_is_lost_with_its_pod_is_trained_again(real_cluster, target, train):  # noqa: F811
    keywords = {"function": shards, "max_infra_restarts": 1, "restart_backoff": 0}
    result = finish_and_lose_the_lead(real_cluster, target, train, everywhere.JOB, **keywords)
    assert [attempt.reason for attempt in result.attempts] == ["ReplicaLost", "Succeeded"]
    assert result.outputs["attempt"] == "2"


@pytest.mark.parametrize(
    ("script", "reason"), [("sleep 8", "Succeeded"), ("""sleep 8; echo 'TRAINSTEP_RESULT={"a": 1}'""", "ReplicaLost")]
)
def test_a_command_whose_lead_is_gone_is_green_only_if_it_gives_no_results(real_cluster, target, train, script, reason):  # noqa: F811
    result = finish_and_lose_the_lead(real_cluster, target, train, everywhere.shell(script, nodes=2))
    assert (result.reason, result.outputs) == (reason, {})


def test_two_installations_with_one_run_leave_each_other_alone(real_cluster, target):  # noqa: F811
    job = everywhere.shell("sleep 300", image=real_cluster.image, checkpoint_dir="s3://bucket", pod_template=QUICK)
    planned, backend = plan(assemble(read_job(job), None, {}), target), open_backend(None, real_cluster.namespace)
    production, staging = (Step(backend, Identity("dag/night", "train", installation=name)) for name in "ab")
    refs = [drive(step.submit(planned)) for step in (production, staging)]
    assert len({backend.get(ref).checkpoint_dir for ref in refs}) == 2
    drive(staging.cancel())
    assert [job.ref for job in backend.find() if not job.deleting] == refs[:1]


def log_in(word):
    import os

    return {"sizes": [len(word), len(os.environ["WORD"]), len(os.environ["DSN"])]}


def test_what_an_engine_keeps_secret_reaches_the_trainer_and_is_in_no_pod(real_cluster, target):  # noqa: F811
    word = "FAKE-$$-$(HOME)"
    keywords = {"function": log_in, "function_kwargs": {"word": word}, "env": {"WORD": word, "DSN": f"<{word}>"}}
    job = assemble(read_job({**everywhere.JOB, "image": real_cluster.image}), None, keywords)
    step = Step(open_backend(None, real_cluster.namespace), Identity("night", "train"))
    assert step.run_or_stop(plan(job, target, secrets=[word])).outputs == {"sizes": [15, 15, 17]}
    config_maps = real_cluster.core.list_namespaced_config_map(real_cluster.namespace)
    assert "FAKE" not in f"{real_cluster.pods()} {config_maps}"
