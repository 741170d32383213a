"""The restart after a node's fault, against a real API server and a real scheduler."""

import subprocess
from contextlib import nullcontext

import pytest

from tests.harness import crds
from tests.harness.apiserver import PROGRAMS, TETHER
from tests.harness.steps import JOB, Running
from tests.harness.waiting import eventually
from trainstep import load
from trainstep.backends import open_backend
from trainstep.engine import Identity, Step, drive, plan
from trainstep.monitor.observe.jobs import read_job
from trainstep.monitor.state.history import History, history_of

ECC = "RuntimeError: CUDA error: uncorrectable ECC error encountered\n"
REQUIRED, PREFERRED = (f"{how}DuringSchedulingIgnoredDuringExecution" for how in ("required", "preferred"))
IMAGE = {"names": [JOB["image"]], "sizeBytes": 20 * 2**30}


def submit(cluster, history, target=None, **fields):
    step = Step(open_backend("kubernetes", None), Identity("run-1", "train"))
    drive(step.submit(plan(load({**JOB, **fields}), target), history))
    return cluster.next_job()


def node_affinity(job):
    return job.roles["Worker"]["template"]["spec"]["affinity"]["nodeAffinity"]


@pytest.mark.parametrize("karpenter", [False, True])
def test_the_node_is_ruled_out_unless_karpenter_would_then_ignore_the_pods(apiserver, cluster, node, karpenter):
    with apiserver.using(crds.karpenter()) if karpenter else nullcontext():
        step = Running(max_infra_restarts=1, restart_backoff=0)
        first = cluster.next_job().start()
        first.pod("worker-0").log(ECC).exit(1)
        first.fail()
        second = cluster.next_job()
        assert list(node_affinity(second)) == [PREFERRED if karpenter else REQUIRED]
        assert node.name in str(node_affinity(second))
        # A job that waits for Karpenter is not crowded out, so it must not be submitted again for that.
        assert history_of(read_job(second.manifest)).avoided == ([] if karpenter else [node.name])
        second.start().succeed()
        assert step.result().bad_nodes == [node.name]


def test_karpenter_is_also_seen_if_the_target_is_named(apiserver, cluster):
    with apiserver.using(crds.karpenter()):
        job = submit(cluster, History(started=0, bad_nodes=["bad"], avoided=["bad"]), "training-operator-1.7")
    assert list(node_affinity(job)) == [PREFERRED]


@pytest.fixture
def scheduler(cluster):
    """With a bad node that it likes better than the good one, since that is larger and has the image."""
    nodes = []
    for name, cores, images in [("bad", "64", [IMAGE]), ("good", "4", [])]:
        room = {"cpu": cores, "memory": "64Gi", "pods": "10"}
        status = {"capacity": room, "allocatable": room, "images": images}
        metadata = {"name": name, "labels": {"pool": "test"}}
        nodes.append(cluster.api.create({"kind": "Node", "metadata": metadata, "status": status}))
    flags = [f"--kubeconfig={cluster.kubeconfig(direct=True)}", "--leader-elect=false", "--secure-port=0"]
    command = ["/bin/sh", "-c", TETHER, "sh", PROGRAMS / "kube-scheduler", *flags]
    with subprocess.Popen(command, stdin=subprocess.PIPE, env={}):
        yield
    for each in nodes:
        cluster.api.delete(each)


@pytest.mark.usefixtures("scheduler")
@pytest.mark.parametrize("own_preference", [False, True])
@pytest.mark.parametrize(("bad_nodes", "expected"), [([], ["bad", "bad"]), (["bad"], ["good", "bad"])])
def test_a_bad_node_that_is_not_ruled_out_is_the_last_resort(cluster, bad_nodes, expected, own_preference):
    liked = {"weight": 100, "preference": {"matchExpressions": [{"key": "pool", "operator": "Exists"}]}}
    job = submit(
        cluster,
        History(started=0, bad_nodes=bad_nodes),
        resources={"cpu": 3},
        node_selector={"pool": "test"},
        tolerations=[{"operator": "Exists"}],
        pod_template={"spec": {"affinity": {"nodeAffinity": {PREFERRED: [liked]}}}} if own_preference else {},
    )

    def place(role):
        manifest = {"kind": "Pod", "metadata": {"name": role.lower()}, "spec": job.roles[role]["template"]["spec"]}
        pod = cluster.api.create(manifest, cluster.namespace)
        return eventually(lambda: cluster.api.reread(pod)["spec"].get("nodeName"))

    assert [place("Master"), place("Worker")] == expected
