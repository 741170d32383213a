"""Staying off bad nodes, getting spot nodes, and the time to save."""

import json

import pytest

from trainstep import TrainingJob, render
from trainstep.builder.manifest import Stamp, build
from trainstep.builder.placement import can_exclude_nodes
from trainstep.families import target_named

JOB = {"kind": "pytorch", "image": "i", "command": ["torchrun", "train.py"], "nodes": 2}
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"
SAFE_TO_EVICT = "cluster-autoscaler.kubernetes.io/safe-to-evict"
SPOT, CLASS = "cloud.google.com/gke-spot", "cloud.google.com/compute-class"
ZONES = [{"matchExpressions": [{"key": "zone", "operator": "In", "values": [zone]}]} for zone in "ab"]
OFF = [{"key": "metadata.name", "operator": "NotIn", "values": [node]} for node in ("n1", "n2")]


def pods(manifest):
    return [role["template"]["spec"] for role in manifest["spec"]["pytorchReplicaSpecs"].values()]


def test_each_of_the_users_own_terms_gets_the_exclusions():
    preferred = {"preferredDuringSchedulingIgnoredDuringExecution": [{"weight": 1, "preference": ZONES[0]}]}
    affinity = {"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": ZONES}, **preferred}}
    job = TrainingJob(**JOB, pod_template={"spec": {"affinity": affinity}})
    manifest = build(job, target_named("training-operator-1.9"), Stamp(avoided=["n1", "n2"])).manifest
    terms = [{**zone, "matchFields": OFF} for zone in ZONES]
    expected = {"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": terms}, **preferred}}
    assert [pod["affinity"] for pod in pods(manifest)] == [expected] * 2


def test_a_trainjob_keeps_the_terms_of_its_runtime():
    stamp = Stamp(avoided=["n1", "n2"], node_terms=json.dumps(ZONES))
    manifest = build(TrainingJob(**JOB), target_named("trainer-2"), stamp).manifest
    assert json.dumps([{**zone, "matchFields": OFF} for zone in ZONES]) in json.dumps(manifest)


def asking(key, operator, *values, how=REQUIRED):
    term = {"matchExpressions": [{"key": key, "operator": operator, "values": list(values)}]}
    terms = {"nodeSelectorTerms": [term]} if how == REQUIRED else [{"weight": 30, "preference": term}]
    return {"pod_template": {"spec": {"affinity": {"nodeAffinity": {how: terms}}}}}


def test_the_users_preference_stays_the_one_that_karpenter_heeds():
    job = TrainingJob(**JOB, **asking("zone", "In", "a", how=PREFERRED))
    manifest = build(job, target_named("training-operator-1.9"), Stamp(bad_nodes=["n1", "n2"])).manifest
    theirs, ours = {**ZONES[0], "matchFields": OFF}, {"matchFields": OFF}
    expected = {PREFERRED: [{"weight": 30, "preference": theirs}, {"weight": 30, "preference": ours}]}
    assert pods(manifest)[0]["affinity"] == {"nodeAffinity": expected}


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"node_selector": {"zone": "a"}}, True),
        (asking("karpenter.sh/nodepool", "DoesNotExist"), True),
        ({"node_selector": {"karpenter.sh/capacity-type": "spot"}}, False),
        ({"roles": {"worker": asking("karpenter.k8s.aws/instance-family", "In", "p5")}}, False),
    ],
)
def test_no_node_is_ruled_out_for_a_job_that_asks_for_karpenters(fields, expected):
    assert can_exclude_nodes(TrainingJob(**JOB, **fields), target_named("training-operator-1.9")) is expected


@pytest.mark.parametrize("target", ["training-operator-1.9", "trainer-2"])
@pytest.mark.parametrize(
    ("fields", "is_protected"),
    [
        ({"node_selector": {SPOT: "true"}}, False),
        ({"node_selector": {"cloud.google.com/gke-preemptible": "true"}}, False),
        ({"node_selector": {"cloud.google.com/gke-provisioning": "spot"}}, False),
        ({"node_selector": {CLASS: "autopilot-spot"}}, False),
        ({"node_selector": {CLASS: "cheap-gpus"}}, False),
        ({"node_selector": {CLASS: "Accelerator", SPOT: "true"}}, False),
        ({"tolerations": [{"key": SPOT, "operator": "Exists"}]}, False),
        (asking(SPOT, "In", "true"), False),
        (asking(SPOT, "Exists"), False),
        (asking(SPOT, "In", "true", how=PREFERRED), False),
        ({"node_selector": {SPOT: "true"}, "annotations": {SAFE_TO_EVICT: "false"}}, True),
        ({}, True),
        ({"node_selector": {CLASS: "Accelerator"}}, True),
        ({"node_selector": {"cloud.google.com/gke-provisioning": "standard"}}, True),
        ({"node_selector": {"eks.amazonaws.com/capacityType": "SPOT"}}, True),
        (asking(SPOT, "NotIn", "true"), True),
        (asking(SPOT, "DoesNotExist"), True),
        ({"pod_template": {"spec": {"affinity": ["nonsense"]}}}, True),
    ],
)
def test_autopilot_is_not_told_to_keep_a_pod_that_may_want_a_spot_node(target, fields, is_protected):
    text = json.dumps(render({**JOB, **fields}, target))
    assert (SAFE_TO_EVICT in text) is is_protected
    assert "karpenter.sh/do-not-disrupt" in text


def test_save_grace_is_the_pods_grace_period_and_torchruns():
    for pod in pods(render({**JOB, "save_grace": "5m"})):
        assert pod["terminationGracePeriodSeconds"] == 300
        assert {"name": "TORCH_ELASTIC_SHUTDOWN_TIMEOUT", "value": "300"} in pod["containers"][0]["env"]


def test_a_longer_grace_period_of_the_users_stays():
    job = {**JOB, "save_grace": 60, "pod_template": {"spec": {"terminationGracePeriodSeconds": 900}}}
    assert [pod["terminationGracePeriodSeconds"] for pod in pods(render(job))] == [900, 900]
