"""What the step and `check` make of Kueue's webhooks, with no more than the shipped Role."""

import pytest

from tests.harness import crds
from tests.harness.frameworks import ROOT
from tests.harness.kueue import QUEUE, webhook
from tests.harness.steps import JOB
from trainstep import InvalidJob, JobWarning
from trainstep.engine import Identity, Reporter, Step, assemble, drafts, drive, open_backend, plan

TRAIN_JOB = {**JOB, "runtime": "torch-distributed", "command": ["train"], "save_grace": "2m"}
SECRET = "a-password"
WITH_OUR_FILES = {
    "`source`": {"source": __file__},
    "`packages`": {"packages": ["numpy"], "command": ["train"]},
    "the Secret": {"env": {"DATABASE": SECRET}},
}


@pytest.fixture(scope="module")
def kinds(apiserver):
    jobs = [crds.define("kubeflow.org", "v1", kind) for kind in ("PyTorchJob", "TFJob")]
    train_job = crds.define("trainer.kubeflow.org", "v1alpha1", "TrainJob")
    with apiserver.using([*jobs, train_job, *crds.kueue(), crds.define("kueue.x-k8s.io", "v1beta2", "LocalQueue")]):
        yield


@pytest.fixture
def kueue(kinds, cluster, monkeypatch):
    token = cluster.account(ROOT / "deploy/role.yaml").token()
    monkeypatch.setenv("KUBECONFIG", str(cluster.kubeconfig(token=token)))
    with webhook(cluster) as server:
        yield server


def planned(job):
    target = "trainer-2" if "runtime" in job else "training-operator-1.9"
    return plan(assemble(drafts.read_job(job), None, {}), target, secrets=[SECRET])


def submit(job):
    """The step's log."""
    lines = []
    drive(Step(open_backend("kubernetes", None), Identity("run", "train"), Reporter(lines.append)).submit(planned(job)))
    return "\n".join(lines)


def check(job, status):
    report = drafts.check(lambda: planned(job), lambda namespace: open_backend("kubernetes", namespace))
    assert SECRET not in str(report)
    return "\n".join(f"{each.message}; {each.fix}" for each in report.findings if each.status == status)


def test_a_job_in_the_default_queue_is_built_for_kueue(cluster, kueue):
    kueue.default_queue = "default"
    with pytest.warns(JobWarning, match="save_grace: under Kueue"):
        assert "puts it into the LocalQueue default" in check(TRAIN_JOB, "ok")
    assert "LocalQueue default" in check(JOB, "unknown")  # it is looked up, as a named one is
    with pytest.warns(JobWarning, match="save_grace: under Kueue"):
        assert "puts it into the LocalQueue default" in submit(TRAIN_JOB)
    [job] = cluster.jobs()
    assert job["metadata"]["labels"][QUEUE] == "default"
    assert "terminationGracePeriodSeconds" not in str(job["spec"])
    assert "attached to" in submit(TRAIN_JOB)


def test_a_job_in_no_queue_keeps_its_time_to_save(cluster, kueue):
    assert "queue" not in submit(TRAIN_JOB)
    assert "terminationGracePeriodSeconds" in str(cluster.jobs()[0]["spec"])


@pytest.mark.parametrize(("kind", "is_ignored"), [("TFJob", True), ("PyTorchJob", False)])
def test_a_kind_that_kueue_ignores_is_named(kueue, kind, is_ignored):
    job = {**JOB, "kind": kind, "kueue_queue": "team"}
    words = f"Kueue does not manage this {kind}, so the job runs at once, outside the quota of the queue team"
    assert (words in submit(job)) == is_ignored
    assert (words in check(job, "warning")) == is_ignored


@pytest.mark.parametrize("lost", WITH_OUR_FILES)
def test_a_job_whose_files_multikueue_would_leave_behind_is_never_created(cluster, proxy, kueue, lost):
    kueue.default_queue = "remote"
    job = {**JOB, **WITH_OUR_FILES[lost]}
    with pytest.raises(InvalidJob, match=f"MultiKueue .* without .*{lost}.* use a queue that runs jobs on this"):
        submit(job)
    assert lost in check(job, "failed")
    writes = [request.target for request in proxy.seen("POST") if "selfsubjectaccessreviews" not in request.target]
    assert [target for target in writes if "dryRun=All" not in target] == []


def test_multikueue_may_have_a_job_that_needs_no_files(cluster, kueue):
    job = {**JOB, "kueue_queue": "remote"}
    assert "MultiKueue runs the job on another cluster" in check(job, "unknown")
    assert check(job, "failed") == ""
    assert "submitted" in submit(job)


def test_a_dry_run_that_is_refused_stops_nothing(cluster, kueue, proxy):
    proxy.fail(422, method="POST", path="pytorchjobs", times=1, message="only the dry run")
    assert "submitted" in submit(JOB)
