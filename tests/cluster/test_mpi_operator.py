"""MPIJob v2beta1 under the real mpi-operator. The launcher runs a shell, so the image needs no sshd."""

import pytest

from tests.cluster.commands import HANG

JOB = {"kind": "MPIJob", "roles": {"worker": {"command": ["sleep", "600"]}}}
FIRST_TIME = '[ "$TRAINSTEP_ATTEMPT" != 1 ] || '


@pytest.fixture(autouse=True)
def _operator(real_cluster):
    real_cluster.needs("kubeflow.org/v2beta1", "MPIJob")


def test_a_success_has_logs_and_outputs(user):
    assert user.check(**JOB).items() >= {"kind": "ok", "rights": "ok", "dry run": "ok"}.items()
    step = user.start("""echo training; echo "{\\"hosts\\": $(wc -l </etc/mpi/hostfile)}" >$TRAINSTEP_RESULT""", **JOB)
    result = user.verdict(step)
    assert (result["reason"], result["outputs"]) == ("Succeeded", {"hosts": 2})
    assert "[launcher-0] training" in step.lines


def test_the_launcher_waits_for_slow_workers(user):
    slow = {"spec": {"initContainers": [{"name": "slow", "image": user.cluster.image, "command": ["sleep", "15"]}]}}
    roles = {"worker": {**JOB["roles"]["worker"], "pod_template": slow}}
    script = "for host in `cut -d' ' -f1 /etc/mpi/hostfile`; do getent hosts $host || exit; done"
    assert user.run(script, kind="MPIJob", roles=roles)["reason"] == "Succeeded"


def test_a_crash_names_the_launcher(user):
    result = user.run("sleep 3; echo 'KeyError: label'; exit 3", **JOB)
    failure = result["failure"]
    assert (result["reason"], failure["replica"], failure["exit_code"]) == ("ReplicaFailed", "launcher-0", 3)
    assert "KeyError: label" in failure["log_tail"]


@pytest.mark.parametrize(("script", "reason"), [("exit 3", "ReplicaFailed"), ("sleep 600", "Stalled")])
def test_a_restart(user, script, reason):
    flags = ("--max-restarts", "1", "--restart-backoff", "1", "--stall-timeout", "10")
    result = user.run(FIRST_TIME + script, *flags, **JOB)
    assert [attempt["reason"] for attempt in result["attempts"]] == [reason, "Succeeded"]


def test_a_deleted_launcher_is_a_lost_replica(user, real_cluster):
    step = user.start(HANG, **JOB)
    step.says("[launcher-0] training")
    [launcher] = [name for name in real_cluster.live_pods() if "launcher" in name]
    real_cluster.core.delete_namespaced_pod(launcher, real_cluster.namespace)
    result = user.verdict(step)
    assert (result["reason"], result["failure"]["replica"]) == ("ReplicaLost", "launcher-0")


def test_a_bad_image(user):
    result = user.run("true", "--start-timeout", "15", image="localhost/absent:1", image_pull_policy="Never", **JOB)
    assert result["reason"] == "ImageUnavailable"


def test_a_timeout(user):
    assert user.run(HANG, "--timeout", "15", **JOB)["reason"] == "Timeout"
