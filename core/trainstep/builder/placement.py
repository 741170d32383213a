"""Which nodes a job's pods ask for, and keeping them off those on which earlier attempts have failed."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from trainstep.families.base import Target
from trainstep.spec.job import TrainingJob, groups_of
from trainstep.spec.lowering import pod_template
from trainstep.spec.templates import Json, merge

_REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
_PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"
_HEAVIEST = 100
_KARPENTER_DOMAINS = ("karpenter.sh/", "karpenter.k8s.aws/", "karpenter.azure.com/")
_GKE_SPOT = {
    "cloud.google.com/gke-spot": ("true",),
    "cloud.google.com/gke-preemptible": ("true",),
    "cloud.google.com/gke-provisioning": ("spot", "preemptible"),
}
_GKE_COMPUTE_CLASS = "cloud.google.com/compute-class"
_GKE_CLASSES_WITHOUT_SPOT = ("autopilot", "Balanced", "Scale-Out", "Performance", "Accelerator")


def can_exclude_nodes(job: TrainingJob, target: Target) -> bool:
    """Karpenter makes no node for a pod whose required affinity names a node, be it by field or by label."""
    labels = (label for group in groups_of(job) for label, _ in _wanted_labels(pod_template(job, group)))
    return not (target.has_karpenter or any(label.startswith(_KARPENTER_DOMAINS) for label in labels))


def may_want_gke_spot(template: Json) -> bool:
    """A compute class of the user's own may hold spot nodes, and we cannot read it."""
    tolerated = {toleration.get("key") for toleration in template["spec"].get("tolerations", ())}
    if tolerated & _GKE_SPOT.keys():
        return True
    for label, value in _wanted_labels(template):
        if label in _GKE_SPOT and value in (None, *_GKE_SPOT[label]):
            return True
        if label == _GKE_COMPUTE_CLASS and value not in _GKE_CLASSES_WITHOUT_SPOT:
            return True
    return False


def avoiding(template: Json, nodes: Sequence[str], runtimes_terms: str | None) -> Json:
    """A pod may go wherever one of its terms allows, so each of the user's terms gets the exclusions.

    `runtimes_terms` are those that a TrainJob's pods had from their runtime, which our patch replaces.
    """
    own = _node_affinity(template).get(_REQUIRED, {}).get("nodeSelectorTerms")
    terms = [_excluding(term, nodes) for term in own or json.loads(runtimes_terms or "[{}]")]
    return _with_node_affinity(template, {_REQUIRED: {"nodeSelectorTerms": terms}})


def preferring_others(template: Json, nodes: Sequence[str]) -> Json:
    """These nodes meet none of the pod's preferences, so that any other node scores higher.

    Karpenter heeds only the heaviest preference, so ours must not outweigh one of the user's.
    """
    own = _node_affinity(template).get(_PREFERRED, [])
    any_other: Json = {"weight": min((term["weight"] for term in own), default=_HEAVIEST), "preference": {}}
    terms = [{**term, "preference": _excluding(term["preference"], nodes)} for term in (*own, any_other)]
    return _with_node_affinity(template, {_PREFERRED: terms})


def _excluding(term: Json, nodes: Sequence[str]) -> Json:
    # By field, since the label kubernetes.io/hostname need not be the node's name. A field takes only one value.
    excluded = [{"key": "metadata.name", "operator": "NotIn", "values": [node]} for node in nodes]
    return {**term, "matchFields": [*term.get("matchFields", ()), *excluded]}


def _node_affinity(template: Json) -> Json:
    affinity: Json = template["spec"].get("affinity", {}).get("nodeAffinity", {})
    return affinity


def _with_node_affinity(template: Json, fields: Json) -> Json:
    merged: Json = merge(template, {"spec": {"affinity": {"nodeAffinity": fields}}})
    return merged


def _wanted_labels(template: Json) -> Iterator[tuple[str, Any]]:
    """The labels of nodes that a pod requires or prefers, with each value that will do. None stands for any."""
    yield from template["spec"].get("nodeSelector", {}).items()
    yield from _labels_in(template["spec"].get("affinity"))


def _labels_in(affinity: Any) -> Iterator[tuple[str, Any]]:
    """Only the server checks an affinity, so this one may have any shape."""
    match affinity:
        case {"key": str(label), "operator": "In", "values": list(values)}:
            yield from ((label, value) for value in values)
        case {"key": str(label), "operator": "Exists"}:
            yield label, None
        case dict():
            for inner in affinity.values():
                yield from _labels_in(inner)
        case list():
            for inner in affinity:
                yield from _labels_in(inner)
