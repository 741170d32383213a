"""The Secret that a job owns, for an account that may create Secrets and do nothing else with them."""

import base64
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml

from tests.harness import crds
from tests.harness.connections import PASSWORD, connections
from tests.harness.steps import JOB
from tests.harness.waiting import eventually
from trainstep import ClusterError, InfrastructureFailed, Reason, TrainingJob
from trainstep.backends.kubernetes.backend import KubernetesBackend
from trainstep.engine import Credentials, Identity, Reporter, Step, drive, open_backend, plan
from trainstep.engine.drafts import check

RULES = yaml.safe_load((Path(__file__).parents[2] / "deploy/role.yaml").read_text())["rules"]
WITHOUT_SECRETS = [rule for rule in RULES if rule["resources"] != ["secrets"]]
ALL = {"env": {"WORD": PASSWORD}, "env_from": [{"connection": "s3"}, {"connection": "gcs"}]}


class Killed(BaseException):
    pass


@pytest.fixture
def said():
    return []


@pytest.fixture
def step_of(cluster, said):
    def step_of(rules=RULES):
        credentials = Credentials(kubeconfig_path=str(cluster.kubeconfig(token=cluster.account(rules).token())))
        return Step(open_backend("kubernetes", None, credentials), Identity("run", "train"), Reporter(said.append))

    return step_of


def with_connections(word, target=None, **fields):
    return plan(TrainingJob(**JOB, **(fields or ALL)), target, read_connections=lambda _: connections(word))


def with_template(word):
    return plan(TrainingJob(**JOB, env={"WORD": word}), secrets=[word])


def secrets(cluster):
    return [each for each in cluster.api.list("Secret", cluster.namespace) if "data" in each]


def values(secret):
    return {base64.b64decode(value).decode() for value in secret["data"].values()} - {"eu"}


@pytest.mark.parametrize("target", [None, "trainer-2"])
def test_the_secret_goes_with_its_job(target, apiserver, cluster, step_of):
    assert [rule["verbs"] for rule in RULES if "secrets" in rule["resources"]] == [["create"]]
    with apiserver.using(crds.trainer() if target else []):
        drive(step_of().submit(with_connections("FAKE-word", target)))
        (job,), (secret,) = cluster.jobs(), secrets(cluster)
        assert "FAKE" not in json.dumps(job)
        assert values(secret) == {"FAKE-word"}
        cluster.api.delete(job)
        eventually(lambda: not secrets(cluster))


@pytest.mark.parametrize("planned", [with_connections, with_template])
def test_a_rotation_restarts_nothing(planned, cluster, step_of):
    first = drive(step_of().submit(planned("FAKE-first")))
    cluster.next_job().start()
    assert drive(step_of().submit(planned("FAKE-second"))) == first
    assert list(map(values, secrets(cluster))) == [{"FAKE-first"}]


@pytest.mark.parametrize("planned", [with_connections, with_template])
@pytest.mark.parametrize("running", [False, True], ids=["waiting", "another role runs"])
def test_a_worker_that_dies_between_the_job_and_its_secret(planned, running, cluster, step_of, said, monkeypatch):
    def die(*_):
        raise Killed

    with monkeypatch.context() as patched, pytest.raises(Killed):
        patched.setattr(KubernetesBackend, "supply", die)
        drive(step_of().submit(planned("FAKE-first")))
    job = cluster.next_job()
    if running:
        job.start()
    assert secrets(cluster) == []

    step, rotated = step_of(), planned("FAKE-second")
    ref = drive(step.submit(rotated))
    (secret,) = secrets(cluster)
    assert (ref.uid, values(secret)) == (job.uid, {"FAKE-second"})
    assert secret["metadata"]["name"] in json.dumps(job.read()["spec"])
    with ThreadPoolExecutor() as pool:  # as a trigger, which knows only the job
        ending = pool.submit(drive, step.wait(ref, rotated.policy))
        if not running:
            job.start()
        job.pod("master-0").log("logging in with FAKE-second\n")
        job.succeed()
        assert ending.result().result.state == "Succeeded"
    assert "[master-0] logging in with ***" in said


def test_a_job_that_holds_its_masked_value_itself_is_not_restarted(cluster, step_of):
    """As the last release submitted it, for an account that has no right to Secrets."""
    old = drive(step_of(WITHOUT_SECRETS).submit(plan(TrainingJob(**JOB, env={"WORD": "FAKE-word"}))))
    assert drive(step_of(WITHOUT_SECRETS).submit(with_template("FAKE-word"))) == old
    assert not cluster.proxy.seen("POST", "/secrets")


def test_without_the_right_nothing_is_created(cluster, step_of):
    step = step_of(WITHOUT_SECRETS)
    with pytest.raises(ClusterError, match='cannot create resource "secrets"') as refused:
        drive(step.submit(with_connections("FAKE-word")))
    assert refused.value.result.reason is Reason.ACCESS_DENIED
    assert not cluster.proxy.seen("POST", "/pytorchjobs")
    report = check(lambda: with_connections("FAKE-word"), lambda _: step.backend)
    assert [each.message for each in report.findings if each.status == "failed"] == [
        "this account may not create secrets"
    ]


def test_a_refusal_does_not_quote_the_secret(cluster, step_of):
    cluster.proxy.fail(422, method="POST", path="/secrets", message=f"bad: {base64.b64encode(b'FAKE-word').decode()}")
    with pytest.raises(ValueError, match=r"bad: \*\*\*"):
        drive(step_of().submit(with_connections("FAKE-word")))


def test_a_connection_that_cannot_be_read_leaves_a_running_job_alone(cluster, step_of, said):
    def fail(_):
        raise InfrastructureFailed("no such connection", Reason.MISSING_DEPENDENCY)

    first = drive(step_of().submit(with_connections("FAKE-word")))
    job = cluster.next_job().start()
    assert drive(step_of().submit(plan(TrainingJob(**JOB, **ALL), read_connections=fail))) == first
    assert "trainstep: cannot make sure that the job has its Secret: no such connection" in said
    with pytest.raises(InfrastructureFailed):
        drive(step_of().submit(plan(TrainingJob(**JOB, **ALL, args=["changed"]), read_connections=fail)))
    assert job.running_pods()
