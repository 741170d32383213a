"""TrainJobs under the real Kubeflow Trainer and JobSet, with Trainer's own `torch-distributed` runtime."""

import time

import pytest

from tests.cluster.commands import HANG
from tests.harness.waiting import eventually
from trainstep.monitor.state.limits import CANNOT_PASS

JOB = {"runtime": "torch-distributed"}


@pytest.fixture(autouse=True)
def _trainer(real_cluster):
    real_cluster.needs("trainer.kubeflow.org/v1alpha1", "TrainJob")


def test_a_success_has_logs_and_outputs(user):
    assert user.check(**JOB).items() >= {"kind": "ok", "rights": "ok", "dry run": "ok"}.items()
    step = user.start("""echo rank $PET_NODE_RANK; echo "{\\"nodes\\": $PET_NNODES}" >$TRAINSTEP_RESULT""", **JOB)
    result = user.verdict(step)
    assert (result["reason"], result["outputs"]) == ("Succeeded", {"nodes": 2})
    assert {"[node-0] rank 0", "[node-1] rank 1"} <= set(step.lines)


def test_a_crash_names_its_node(user):
    result = user.run("[ $PET_NODE_RANK = 1 ] || sleep 600; sleep 3; echo 'KeyError: label'; exit 3", **JOB)
    failure = result["failure"]
    assert (result["reason"], failure["replica"], failure["exit_code"]) == ("ReplicaFailed", "node-1", 3)
    assert max(replica["restarts"] for replica in result["replicas"]) <= 1
    assert "KeyError: label" in failure["log_tail"]


@pytest.mark.parametrize(("script", "stall", "reason"), [("exit 3", "5m", "ReplicaFailed"), (HANG, "10", "Stalled")])
def test_a_restart(user, script, stall, reason):
    flags = ("--max-restarts", "1", "--restart-backoff", "1", "--stall-timeout", stall)
    result = user.run(f'[ "$TRAINSTEP_ATTEMPT" != 1 ] || {{ {script}; }}', *flags, **JOB)
    assert [attempt["reason"] for attempt in result["attempts"]] == [reason, "Succeeded"]


def test_on_failure_leaves_restarts_to_the_runtime(user):
    assert user.run("sleep 2; exit 3", restart_policy="OnFailure", **JOB)["reason"] == "CrashLoop"


def test_a_deleted_pod_is_replaced(user, real_cluster):
    go = real_cluster.scratch / "go"
    step = user.start(f"echo training; until [ -e {go} ]; do sleep 1; done", **JOB)
    step.says("[node-1] training")
    [pod] = [name for name in real_cluster.live_pods() if "-node-0-1-" in name]
    real_cluster.core.delete_namespaced_pod(pod, real_cluster.namespace)
    step.says("[node-1] training", times=2)
    go.touch()
    assert user.verdict(step)["reason"] == "Succeeded"


def test_a_spare_pod_for_a_finished_lead_does_not_cost_the_result(user, real_cluster):
    """The Job controller makes one when its cache lags. Here the test does, and the controller deletes it as then."""
    first, go = real_cluster.scratch / "first", real_cluster.scratch / "go"
    finish = """echo '{"loss": 0.1}' >$TRAINSTEP_RESULT"""
    step = user.start(
        f"if [ $PET_NODE_RANK = 0 ] && mkdir {first}; then {finish}; else until [ -e {go} ]; do sleep 1; done; fi",
        **JOB,
    )
    lead = eventually(lambda: next((pod for pod in real_cluster.pods() if pod.status.phase == "Succeeded"), None), 120)
    metadata = {"name": "spare", "labels": lead.metadata.labels, "annotations": lead.metadata.annotations}
    spare = {"metadata": metadata | {"ownerReferences": lead.metadata.owner_references}, "spec": lead.spec}
    real_cluster.core.create_namespaced_pod(real_cluster.namespace, spare)
    eventually(lambda: "spare" not in real_cluster.live_pods(), 120)
    go.touch()
    result = user.verdict(step)
    assert (result["reason"], result["outputs"], result["warnings"]) == ("Succeeded", {"loss": 0.1}, [])


@pytest.mark.timeout(600)
def test_a_webhook_that_is_slow_to_hear_of_the_job(user, real_cluster, create):
    """After an outage, Kueue refuses a JobSet until its cache has the TrainJob. Here a policy refuses in its words."""
    admission, namespace = "admissionregistration.k8s.io/v1", real_cluster.namespace
    jobsets = {"apiGroups": ["*"], "apiVersions": ["*"], "operations": ["CREATE"], "resources": ["jobsets"]}
    lagging = {"matchLabels": {"lagging": namespace}}
    policy = {
        "matchConstraints": {"resourceRules": [jobsets], "namespaceSelector": lagging},
        "validations": [{"expression": "false", "message": 'TrainJob.trainer.kubeflow.org "train" not found'}],
    }
    binding = {"policyName": namespace, "validationActions": ["Deny"]}
    real_cluster.core.patch_namespace(namespace, {"metadata": {"labels": lagging["matchLabels"]}})
    create(admission, "ValidatingAdmissionPolicy", "validatingadmissionpolicies", spec=policy)
    create(admission, "ValidatingAdmissionPolicyBinding", "validatingadmissionpolicybindings", spec=binding)
    step = user.start("true", **JOB)
    events = real_cluster.core.list_namespaced_event
    eventually(lambda: any('"train" not found' in event.message for event in events(namespace).items), 60)
    time.sleep(CANNOT_PASS.default + 10)
    real_cluster.core.patch_namespace(namespace, {"metadata": {"labels": {"lagging": None}}})
    assert user.verdict(step)["reason"] == "Succeeded"


def test_expired_jobs_go_with_their_config_maps(user, real_cluster):
    def left():
        where = ("trainer.kubeflow.org", "v1alpha1", real_cluster.namespace, "trainjobs")
        jobs = real_cluster.custom.list_namespaced_custom_object(*where)["items"]
        maps = real_cluster.core.list_namespaced_config_map(real_cluster.namespace).items
        owners = {owner.name for each in maps for owner in each.metadata.owner_references or ()}
        return {job["metadata"]["name"] for job in jobs}, owners

    shipping = {**JOB, "nodes": 1, "source": {"files": {"a.txt": {"base64": "YQ=="}}}}
    brief = {**shipping, "run_policy": {"ttl_seconds_after_finished": 1}}
    steps = [user.start("true", **shipping), user.start("true", **brief), user.start("exit 3", **brief)]
    kept, complete, suspended = (step.answer()["name"] for step in steps)
    assert left() == ({kept, complete, suspended},) * 2
    time.sleep(62)  # no job is removed sooner
    later = user.run("true", **shipping)["name"]
    eventually(lambda: left() == ({kept, later},) * 2)


def test_a_bad_image(user):
    result = user.run("true", "--start-timeout", "15", image="Not:An:Image", **JOB)
    assert result["reason"] == "ImageUnavailable"


def test_a_missing_runtime(user):
    assert user.check(runtime="absent")["dry run"] == "failed"
    assert user.check(runtime="absent", administrator=True)["runtime"] == "failed"
    result = user.run("true", runtime="absent")
    assert result["reason"] == "InvalidJob"
    assert "absent" in result["message"]


def test_a_timeout(user):
    assert user.run(HANG, "--timeout", "15", **JOB)["reason"] == "Timeout"
