"""Jobs held by the real Kueue and the real Volcano, under each operator that the cluster has.

Kueue must manage those kinds. For Volcano, the operators must have gang scheduling on. A job takes two GPUs, which
need only be counted by the node.
"""

import time

import pytest

from tests.cluster.queues import GPU, KUEUE, add_kueue_queue
from tests.harness.waiting import eventually

VOLCANO = "scheduling.volcano.sh/v1beta1"
MPI = {"kind": "MPIJob", "roles": {"worker": {"command": ["sleep", "600"]}}}
WITH_EMPTY_FIELDS = {"env": {"EMPTY": ""}, "volumes": [{"mount_path": "/tmp", "empty_dir": True, "read_only": False}]}
TRAINER = {"runtime": "torch-distributed", "pod_template": {}, **WITH_EMPTY_FIELDS}
OPERATORS = {
    "training-operator": ("kubeflow.org/v1", "PyTorchJob", {}),
    "mpi-operator": ("kubeflow.org/v2beta1", "MPIJob", MPI),
    "trainer": ("trainer.kubeflow.org/v1alpha1", "TrainJob", TRAINER),
}


@pytest.fixture(params=OPERATORS)
def operator(request, real_cluster):
    api_version, kind, _ = OPERATORS[request.param]
    real_cluster.needs(api_version, kind)
    return request.param


@pytest.fixture
def in_kueue(real_cluster, create, operator):
    """The fields of a job in a queue that has room for one."""
    add_kueue_queue(real_cluster, create, gpus=2)
    return {**OPERATORS[operator][2], "gpus_per_node": 1, "kueue_queue": "team"}


@pytest.fixture
def in_volcano(real_cluster, create, operator):
    """The same. A TrainJob has its queue from its runtime."""
    real_cluster.needs(VOLCANO, "Queue")
    name = real_cluster.namespace
    create(VOLCANO, "Queue", "queues", spec={"weight": 1, "capability": {GPU: "2"}})
    if operator != "trainer":
        return {**OPERATORS[operator][2], "gpus_per_node": 1, "run_policy": {"scheduling_policy": {"queue": name}}}
    api_version, plural = OPERATORS[operator][0], "clustertrainingruntimes"
    spec = real_cluster.custom.get_cluster_custom_object(*api_version.split("/"), plural, "torch-distributed")["spec"]
    spec["podGroupPolicy"] = {"volcano": {}}
    spec["template"]["metadata"] = {"annotations": {"scheduling.volcano.sh/queue-name": name}}
    spec["template"]["spec"]["replicatedJobs"][0]["template"]["spec"]["template"]["spec"]["schedulerName"] = "volcano"
    create(api_version, "ClusterTrainingRuntime", plural, spec=spec)
    return {"runtime": name, "gpus_per_node": 1}


def until(file):
    return f"trap 'exit 143' TERM; echo training; until [ -e {file} ]; do sleep 1; done"


def names(cluster, api_version, kind):
    listed = cluster.custom.list_namespaced_custom_object(
        *api_version.split("/"), cluster.namespace, f"{kind.lower()}s"
    )
    return [item["metadata"]["name"] for item in listed["items"]]


@pytest.mark.parametrize(
    ("queue", "explanation", "holder"),
    [
        ("in_kueue", "queued: Kueue: couldn't assign flavors", (KUEUE, "Workload")),
        ("in_volcano", "queued: PodGroup: pending in the queue trainstep-test-", (VOLCANO, "PodGroup")),
    ],
    ids=["kueue", "volcano"],
)
def test_a_full_queue_holds_a_job_until_its_turn_or_its_limit(request, user, operator, queue, explanation, holder):
    job, cluster = request.getfixturevalue(queue), user.cluster
    go = cluster.scratch / "go"
    first = user.start(until(go), name="first", **job)
    first.says("-0] training")
    assert "failed" not in user.check(**job).values()
    assert set(user.check(administrator=True, **job).values()) == {"ok"}

    result = user.run("true", "--queue-timeout", "15", name="hasty", **job)
    assert result["reason"] == "QueueTimeout"
    assert explanation in result["message"]
    for api_version, kind in (OPERATORS[operator][:2], holder):
        eventually(lambda: not [name for name in names(cluster, api_version, kind) if "hasty" in name])  # noqa: B023

    patient = user.start("echo training", "--start-timeout", "30", name="patient", **job)
    patient.says(explanation)
    time.sleep(95)  # longer than a job without pods is given, unless a queue explains it
    go.touch()
    assert user.verdict(first)["reason"] == "Succeeded"
    result = user.verdict(patient)
    assert result["reason"] == "Succeeded"
    assert result["queue_seconds"] > 90


def test_a_preemption_by_kueue_is_no_failure(user, in_kueue, operator, record):
    go, urgent = user.cluster.scratch / "go", {"kueue.x-k8s.io/priority-class": user.cluster.namespace}
    victim = user.start(until(go), name="victim", **in_kueue)
    trainers = 1 if operator == "mpi-operator" else 2
    victim.says("] training", times=trainers)
    old_pods, done = set(user.cluster.live_pods()), user.cluster.scratch / "done"
    rival = user.start(until(done), name="urgent", job_template={"metadata": {"labels": urgent}}, **in_kueue)
    rival.says("-0] training")
    eventually(lambda: not old_pods & {pod.metadata.name for pod in user.cluster.pods()})
    done.touch()
    assert user.verdict(rival)["reason"] == "Succeeded"
    victim.says("] training", times=2 * trainers)
    go.touch()
    result = user.verdict(victim)
    record(f"kueue-preempts-{OPERATORS[operator][1].lower()}")
    assert [attempt["reason"] for attempt in result["attempts"]] == ["Succeeded"]
    assert any("Kueue" in line for line in victim.lines[victim.lines.index(victim.says("-0] training")) :])


def test_a_job_that_has_run_for_longer_than_its_queue_timeout_outlives_a_preemption(user, in_kueue):
    go, urgent = user.cluster.scratch / "go", {"kueue.x-k8s.io/priority-class": user.cluster.namespace}
    victim = user.start(until(go), "--queue-timeout", "90", name="victim", **in_kueue)
    victim.says("-0] training")
    time.sleep(95)
    user.run("true", name="urgent", job_template={"metadata": {"labels": urgent}}, **in_kueue)
    go.touch()
    assert user.verdict(victim)["reason"] == "Succeeded"
    assert any("Kueue" in line for line in victim.lines[victim.lines.index(victim.says("-0] training")) :])


def test_a_local_queue_that_does_not_exist(user, in_kueue):
    job = {**in_kueue, "kueue_queue": "absent"}
    assert user.check(administrator=True, **job)["queue"] == "failed"
    result = user.run("true", "--queue-timeout", "10", **job)
    assert result["reason"] == "QueueTimeout"
    assert "LocalQueue absent doesn't exist" in result["message"]
