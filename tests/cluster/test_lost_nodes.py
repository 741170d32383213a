"""Real PyTorch replicas on two nodes, of which the worker's is taken away."""

import os
import time

import pytest

from tests.cluster.nodes import SPARE, TRAINER
from tests.harness.steps import Running
from tests.harness.waiting import eventually

pytestmark = pytest.mark.timeout(900)

FOR_EVER = {"key": "node.kubernetes.io/unreachable", "operator": "Exists", "effect": "NoExecute"}


def train(cluster, node, *, notices=10, steps=900, tolerations=(), **policy):
    """A step whose worker is training on that node. Its peer `notices` a silence of so many seconds."""
    there = {"matchFields": [{"key": "metadata.name", "operator": "In", "values": [node.name]}]}
    placement = {"preferredDuringSchedulingIgnoredDuringExecution": [{"weight": 100, "preference": there}]}
    # Other tests are crashing the other spare nodes, so the next attempt must stay off them.
    if elsewhere := [{"key": "metadata.name", "operator": "NotIn", "values": [name]} for name in node.neighbours]:
        placement["requiredDuringSchedulingIgnoredDuringExecution"] = {
            "nodeSelectorTerms": [{"matchFields": elsewhere}]
        }
    worker = {"spec": {"affinity": {"nodeAffinity": placement}, "tolerations": [SPARE, *tolerations]}}
    job = {
        "kind": "PyTorchJob",
        "name": "train",
        "image": cluster.image,
        "command": ["python", "-c", TRAINER, notices, steps],
        "env": {"PATH": cluster.path_with("pytorch")},
        "nodes": 2,
        "gpus_per_node": 1,
        "roles": {"Worker": {"pod_template": worker}},
    }
    step = Running(job, namespace=cluster.namespace, **policy)
    step.says("[worker-0] step 3", 180)
    assert [pod.spec.node_name == node.name for pod in cluster.pods()] == [False, True]
    return step


def has_second_attempt(cluster):
    where = ("kubeflow.org", "v1", cluster.namespace, "pytorchjobs")
    return cluster.custom.list_namespaced_custom_object(*where, label_selector="trainstep/attempt=2")["items"]


@pytest.mark.parametrize(
    ("loss", "action", "job"),
    [
        ("power-cut", "crash", {}),
        ("reset", "reset", {}),
        ("reboot", "crash", {}),
        ("never-evicted", "crash", {"notices": 1800, "tolerations": [FOR_EVER]}),
    ],
)
def test_a_lost_node_is_named_and_costs_one_infrastructure_restart(real_cluster, node, record, loss, action, job):
    step = train(real_cluster, node, max_infra_restarts=1, **job)
    began = time.monotonic()
    node.suffer(action)
    if loss == "reboot":
        time.sleep(15)
        node.recover()
    eventually(lambda: has_second_attempt(real_cluster) or step.done, 300)
    print(f"the next attempt was submitted after {time.monotonic() - began:.0f} s", *step.lines, sep="\n")
    record(f"node-{loss}")
    lost, second = step.result(300).attempts
    assert (lost.reason, second.reason) == ("ReplicaLost", "Succeeded")
    assert f"worker-0 was lost with its node {node.name}" in lost.message


def test_a_node_that_comes_back_in_time_costs_nothing(real_cluster, node, record):
    step = train(real_cluster, node, steps=110, max_infra_restarts=1)
    node.suffer("pause")
    eventually(lambda: not node.ready(), 120, "Kubernetes to notice", pause=1)
    node.recover()
    result = step.result(300)
    record("node-comes-back")
    assert ([attempt.reason for attempt in result.attempts], result.warnings) == (["Succeeded"], [])


def test_a_reboot_between_two_containers_loses_the_pod_and_a_slow_pull_there_does_not(real_cluster, node):
    if not (registry := os.environ.get("TRAINSTEP_TEST_REGISTRY")):
        pytest.skip("needs a registry whose pulls are slow: set TRAINSTEP_TEST_REGISTRY")
    first = {"name": "first", "image": real_cluster.image, "command": ["true"]}
    job = {
        "kind": "PyTorchJob",
        "image": f"{registry}/python:slow240-{real_cluster.namespace[-8:]}",
        "command": ["true"],
        "pod_template": {"spec": {"nodeName": node.name, "tolerations": [SPARE], "initContainers": [first]}},
    }
    step = Running(job, namespace=real_cluster.namespace)
    step.says("starting: pulling images")
    time.sleep(110)
    assert not step.done
    node.suffer("crash")
    node.recover()
    result = step.error(120).result
    assert (result.reason, result.failure.node) == ("ReplicaLost", node.name)


def test_a_pod_that_is_pulling_when_its_node_dies_is_given_up_before_kubernetes_evicts_it(real_cluster, node):
    if not (registry := os.environ.get("TRAINSTEP_TEST_REGISTRY")):
        pytest.skip("needs a registry whose pulls are slow: set TRAINSTEP_TEST_REGISTRY")
    job = {
        "kind": "PyTorchJob",
        "image": f"{registry}/python:slow240-{real_cluster.namespace[-8:]}",
        "command": ["true"],
        "pod_template": {"spec": {"nodeName": node.name, "tolerations": [SPARE]}},
    }
    step = Running(job, namespace=real_cluster.namespace, max_infra_restarts=1, timeout=330)
    step.says("starting: pulling images")
    time.sleep(10)
    began = time.monotonic()
    node.suffer("crash")
    step.says(f"master-0 was starting on its node {node.name}, which stopped answering", 300)
    eventually(lambda: has_second_attempt(real_cluster))
    print(f"the next attempt was submitted after {time.monotonic() - began:.0f} s")


def test_a_reboot_at_any_moment_of_a_pods_start_is_blamed_on_the_node(real_cluster, node):
    """So many containers start at once that the cut finds them at every stage: absent, made, running and ended."""
    brief = {"image": real_cluster.image, "command": ["true"]}
    inits = [{"name": f"init-{number}", **brief} for number in range(12)]
    spec = {"nodeName": node.name, "tolerations": [SPARE], "initContainers": inits}
    job = {"kind": "PyTorchJob", "pod_template": {"spec": spec}, **brief}
    steps = [Running(job, namespace=real_cluster.namespace, run=f"run-{number}") for number in range(20)]
    eventually(lambda: any(map(has_passed_an_init_container, real_cluster.pods())), 60)
    node.suffer("crash")
    node.recover()
    reasons = {step.reason(240) for step in steps}
    assert reasons - {"Succeeded"} == {"ReplicaLost"}  # a pod that had no container yet simply starts afterwards


def test_a_drain_between_the_leads_exit_and_its_pods_end_costs_one_infrastructure_restart(real_cluster):
    """A second container makes that moment last."""
    lingering = {"name": "lingering", "image": real_cluster.image, "command": ["sleep", "20"]}
    job = {
        "kind": "PyTorchJob",
        "image": real_cluster.image,
        "command": ["true"],
        "pod_template": {"spec": {"containers": [{"name": "pytorch"}, lingering]}},
    }
    step = Running(job, namespace=real_cluster.namespace, max_infra_restarts=1)
    name = eventually(lambda: next(filter(has_an_ended_container, real_cluster.pods()), None), 120).metadata.name
    time.sleep(1)  # a pod's times are whole seconds
    real_cluster.core.create_namespaced_pod_eviction(name, real_cluster.namespace, {"metadata": {"name": name}})
    assert [attempt.reason for attempt in step.result(300).attempts] == ["ReplicaLost", "Succeeded"]


def has_an_ended_container(pod):
    return any(each.state.terminated for each in pod.status.container_statuses or ())


def has_passed_an_init_container(pod):
    return any(each.state.terminated for each in pod.status.init_container_statuses or ())
