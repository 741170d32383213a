"""`trainstep check` against a real API server."""

import json
from functools import partial

import pytest

from tests.harness import crds
from tests.harness.frameworks import ROOT
from tests.harness.steps import JOB, Running
from trainstep import engine
from trainstep.cli import main
from trainstep.engine import drafts

NEEDY = {
    **JOB,
    "gpus_per_node": 4,
    "source": "train.py",
    "service_account": "trainer",
    "env": {"TOKEN": {"secret": "hub", "key": "token"}},
    "volumes": [{"pvc": "data", "mount_path": "/data"}],
    "run_policy": {"scheduling_policy": {"priority_class": "system-cluster-critical"}},
}
NAMED = {"service account", "secret", "volume", "priority class"}


@pytest.fixture
def check(cluster, tmp_path, capsys):
    node = cluster.api.create({"kind": "Node", "metadata": {"name": "gpus"}})
    cluster.api.patch_status(node, {"allocatable": {"nvidia.com/gpu": "8"}})
    (tmp_path / "train.py").touch()

    def run(job, *flags):
        (tmp_path / "job.json").write_text(json.dumps(job))
        code = main(["check", str(tmp_path / "job.json"), "--json", *flags])
        report = json.loads(capsys.readouterr().out)
        assert report["ok"] == (code == 0)
        assert all(finding["fix"] for finding in report["findings"] if finding["status"] != "ok")
        return code, report["findings"]

    yield run
    cluster.api.delete(node)


def checks(findings, status):
    return {finding["check"] for finding in findings if finding["status"] == status}


def message(findings, check):
    return "\n".join(finding["message"] for finding in findings if finding["check"] == check)


def create(cluster, kind, name, **fields):
    return cluster.api.create({"kind": kind, "metadata": {"name": name}, **fields}, cluster.namespace)


def test_a_job_that_has_all_it_needs_passes_and_nothing_is_created(cluster, proxy, check):
    create(cluster, "ServiceAccount", "trainer")
    create(cluster, "Secret", "hub", stringData={"token": "very-secret"})
    claim = {"accessModes": ["ReadWriteMany"], "resources": {"requests": {"storage": "1Gi"}}}
    create(cluster, "PersistentVolumeClaim", "data", spec=claim)
    create(cluster, "ResourceQuota", "team", spec={"hard": {"requests.nvidia.com/gpu": "8"}})
    code, findings = check(NEEDY)
    assert (code, {finding["status"] for finding in findings}) == (0, {"ok"}), findings
    assert checks(findings, "ok") == {"cluster", "kind", "rights", "dry run", "pod security", "quota", "nodes", *NAMED}
    assert "very-secret" not in json.dumps(findings)
    assert (cluster.jobs(), cluster.api.list("ConfigMap", cluster.namespace)) == ([], [])
    writes = [request.target for request in proxy.seen() if request.method != "GET"]
    assert [path for path in writes if "selfsubjectaccessreviews" not in path and "dryRun=All" not in path] == []


def test_everything_that_is_missing_shows_in_one_pass(cluster, check):
    create(cluster, "Secret", "hub", stringData={"other": "x"})
    create(cluster, "ResourceQuota", "team", spec={"hard": {"requests.nvidia.com/gpu": "8"}})
    policy = {"scheduling_policy": {"priority_class": "../absent", "queue": "gang"}}
    code, findings = check({**NEEDY, "gpus_per_node": 16, "run_policy": policy})
    assert (code, checks(findings, "failed")) == (1, {"quota", "queue", *NAMED})
    assert "nodes" in checks(findings, "warning")  # an autoscaler may add one
    assert "has no key token" in message(findings, "secret")
    assert "needs 32 requests.nvidia.com/gpu; the quota team allows 8" in message(findings, "quota")
    assert "less than 16 nvidia.com/gpu" in message(findings, "nodes")


def test_the_shipped_role_passes_and_what_it_may_not_read_is_unknown(cluster, check, monkeypatch):
    token = cluster.account(ROOT / "deploy/role.yaml").token()
    monkeypatch.setenv("KUBECONFIG", str(cluster.kubeconfig(token=token)))
    code, findings = check(NEEDY)
    assert (code, checks(findings, "unknown")) == (0, {"pod security", "quota", "nodes", *NAMED})
    assert checks(findings, "ok") == {"cluster", "kind", "rights", "dry run"}


def test_missing_rights_are_named(cluster, check, monkeypatch):
    account = cluster.account([{"apiGroups": ["kubeflow.org"], "resources": ["*"], "verbs": ["get", "list", "watch"]}])
    monkeypatch.setenv("KUBECONFIG", str(cluster.kubeconfig(token=account.token())))
    code, findings = check(JOB)
    assert (code, checks(findings, "failed"), checks(findings, "warning")) == (3, {"rights"}, {"rights"})
    assert "may not create, delete pytorchjobs" in message(findings, "rights")
    assert "may not get pods/log, so there are no logs" in message(findings, "rights")
    assert "dry run" in checks(findings, "unknown")


@pytest.mark.parametrize(("job", "flags"), [({"kind": "paddle"}, []), ({"kind": "mpi"}, ["--target", "mpi-operator"])])
def test_a_kind_or_version_that_is_not_served_hides_nothing_else(check, job, flags):
    code, findings = check({**JOB, **job, "service_account": "absent"}, *flags)
    assert (code, checks(findings, "failed")) == (3, {"kind", "service account"})


def test_what_the_target_would_drop_or_the_server_refuses_is_bad_input(check):
    code, findings = check({**JOB, "run_policy": {"managed_by": "example.com/x"}, "service_account": "absent"})
    assert (code, checks(findings, "failed")) == (2, {"job", "service account"})
    code, findings = check(JOB, "-n", "absent")
    assert (code, checks(findings, "failed")) == (2, {"dry run"})
    assert '"absent" not found' in message(findings, "dry run")


def test_a_bad_file_and_a_cluster_that_is_down_are_findings_too(check, proxy):
    code, findings = check({**JOB, "nodes": 0})
    assert (code, checks(findings, "failed")) == (2, {"job"})
    proxy.down()
    code, findings = check(JOB)
    assert (code, [finding["check"] for finding in findings]) == (3, ["cluster"])


def test_a_secret_value_needs_the_right_to_create_a_secret(cluster, monkeypatch):
    account = cluster.account([{"apiGroups": ["kubeflow.org"], "resources": ["*"], "verbs": ["*"]}])
    monkeypatch.setenv("KUBECONFIG", str(cluster.kubeconfig(token=account.token())))
    job = engine.assemble({**JOB, "env": {"DATABASE": "a-password"}})
    report = drafts.check(partial(engine.plan, job, secrets=["a-password"]), partial(engine.open_backend, "kubernetes"))
    failed = [finding.message for finding in report.findings if finding.status == "failed"]
    assert failed == ["this account may not create secrets"]


def test_without_kueue_a_queue_holds_nothing_and_costs_no_request(cluster, proxy):
    step = Running(kueue_queue="team")
    step.says("Kueue does not manage this PyTorchJob")
    assert [request.target for request in proxy.seen("POST") if "dryRun" in request.target] == []
    cluster.next_job().delete()
    step.error()


def test_queues(cluster, check):
    job = {**JOB, "kueue_queue": "team", "run_policy": {"scheduling_policy": {"queue": "gang"}}}
    gang = crds.define("scheduling.volcano.sh", "v1beta1", "Queue")
    gang["spec"]["scope"] = "Cluster"
    with cluster.apiserver.using([crds.define("kueue.x-k8s.io", "v1beta1", "LocalQueue"), gang]):
        create(cluster, "LocalQueue", "team")
        queue = cluster.api.create({"kind": "Queue", "metadata": {"name": "gang"}})
        assert message(check(job)[1], "queue").endswith("LocalQueue team exists\nQueue gang exists")
        cluster.api.patch_status(queue, {"state": "Closed"})
        code, findings = check({**job, "kueue_queue": "other"})
    assert code == 1
    assert "there is no LocalQueue other" in message(findings, "queue")
    assert "Queue gang admits no jobs" in message(findings, "queue")
