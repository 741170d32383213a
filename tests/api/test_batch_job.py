"""Choosing a plain Job, and what comes with one. Kubernetes' own controller runs it in tests/cluster."""

import pytest
import yaml

from tests.harness import crds
from tests.harness.frameworks import ROOT
from tests.harness.steps import JOB
from tests.harness.waiting import eventually
from trainstep import ClusterError, check, load
from trainstep.engine import Identity, Jobs, Reporter, Step, drive, open_backend, plan

RULES = yaml.safe_load((ROOT / "deploy/role.yaml").read_text())["rules"]


@pytest.fixture(scope="module")
def no_operator(apiserver):
    with apiserver.using([], only=True):
        yield


@pytest.fixture
def log_in(no_operator, cluster, monkeypatch):
    def without(*resources):
        rules = [rule for rule in RULES if not set(resources) & set(rule["resources"])]
        monkeypatch.setenv("KUBECONFIG", str(cluster.kubeconfig(token=cluster.account(rules).token())))

    return without


def submit(job=JOB):
    lines = []
    step = Step(open_backend("kubernetes", None), Identity("run", "train"), Reporter(lines.append))
    return drive(step.submit(plan(load(job)))), "\n".join(lines)


def stored(cluster, kind="Job"):
    version = "batch/v1" if kind == "Job" else "v1"
    return cluster.api.request("GET", cluster.api.path(kind, None, cluster.namespace, version))["items"]


@pytest.mark.parametrize("kind", ["PyTorchJob", "TFJob", "JAXJob"])
def test_it_is_chosen_where_there_is_no_operator_and_owns_its_service(cluster, log_in, kind):
    log_in()
    job = {**JOB, "kind": kind, "command": ["train"]}
    assert check(job).ok
    ref, log = submit(job)
    assert f"the cluster has no operator for a {kind}, so it runs as a plain Job" in log
    assert [job["metadata"]["uid"] for job in stored(cluster)] == [ref.uid]
    [service] = stored(cluster, "Service")
    assert [owner["uid"] for owner in service["metadata"]["ownerReferences"]] == [ref.uid]
    open_backend("kubernetes", None).delete(ref)
    eventually(lambda: not stored(cluster, "Service"))


def test_an_operator_is_the_first_choice_and_a_retry_still_finds_its_plain_job(apiserver, cluster, log_in):
    log_in()
    ref, _ = submit()
    cluster.api.request("DELETE", cluster.api.path("Service", ref.name, cluster.namespace))
    with apiserver.using([crds.define("kubeflow.org", "v1", "PyTorchJob")]):
        assert open_backend("kubernetes", None).target(load(JOB)).api_version == "kubeflow.org/v1"
        again, log = submit()
        assert (again, cluster.jobs()) == (ref, [])
    assert "no operator" not in log
    assert len(stored(cluster, "Service")) == 1


def test_a_server_that_is_not_ready_is_not_taken_to_have_no_operator(cluster, log_in, proxy):
    log_in()
    proxy.fail(500, path="/readyz", times=2)
    submit()
    assert len(proxy.seen(path="/readyz")) == 3


@pytest.mark.parametrize("lacking", ["jobs", "services"])
def test_without_the_rights_both_ways_forward_are_named(cluster, log_in, lacking):
    log_in(lacking)
    with pytest.raises(ClusterError, match=r"deploy/role\.yaml has .* Jobs and Services, or install training-operator"):
        submit()
    assert stored(cluster) == stored(cluster, "Service") == []
    [finding] = (each for each in check(JOB).findings if each.status == "failed")
    assert lacking in finding.message
    assert "deploy/role.yaml" in finding.fix
    assert "install training-operator" in finding.fix


def test_a_kind_that_needs_an_operator_still_says_which(log_in):
    log_in()
    with pytest.raises(ClusterError, match=r"does not serve MPIJob\. It serves no training kind\. Install"):
        submit({**JOB, "kind": "MPIJob"})


def test_other_plain_jobs_are_not_ours_even_with_our_labels(cluster, log_in):
    """An operator hands a job's labels down to the Jobs that it makes."""
    log_in()
    template = {"spec": {"restartPolicy": "Never", "containers": [{"name": "a", "image": "i"}]}}
    other = {"metadata": {"name": "other", "labels": Identity("run", "train").labels}, "spec": {"template": template}}
    cluster.api.request("POST", cluster.api.path("Job", None, cluster.namespace, "batch/v1"), other)
    ref, _ = submit()
    jobs = Jobs(open_backend("kubernetes", None))
    assert [job.ref for job in drive(jobs.select())] == [ref]
    assert drive(jobs.select(name="other")) == []
    assert len(stored(cluster)) == 2
