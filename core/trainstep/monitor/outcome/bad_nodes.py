"""Which nodes later attempts stay off. A trainer's own error follows it to every node, so it marks none."""

from trainstep.monitor.blame.faults import diagnosis_of
from trainstep.monitor.blame.finding import Finding
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.history import History
from trainstep.result import Cause, Failure
from trainstep.spec.policy import Action

OF_THE_HARDWARE = (Cause.GPU_FAULT, Cause.NETWORK)
_MOST_BAD_NODES = 8
_MOST_SUSPECTS = 32
_LOCAL_NODE = "localhost"


def with_bad_node(history: History, state: State, found: Finding, action: Action | None) -> History:
    """A broken GPU marks a node at once, and so does the user's `move`. Other evidence against it must come twice."""
    culprit = found.failure
    if not (culprit and culprit.certain) or culprit.node in (None, _LOCAL_NODE) or action in ("fail", "restart"):
        return history
    has_evidence = action == "move" or found.is_nodes_fault or culprit.cause in OF_THE_HARDWARE
    if not has_evidence or _shows_elsewhere(state, culprit):
        return history
    node = culprit.node
    if not (action or culprit.cause is Cause.GPU_FAULT or node in history.failed_on):
        return history.model_copy(update={"failed_on": [*history.failed_on, node][-_MOST_SUSPECTS:]})
    node_terms = next((each.pod.node_terms for each in state.replicas() if each.pod.node == node), None)
    changes = {
        "bad_nodes": list(dict.fromkeys([*history.bad_nodes, node]))[-_MOST_BAD_NODES:],
        "avoided": list(dict.fromkeys([*history.avoided, node]))[-_MOST_BAD_NODES:],
        "node_terms": history.node_terms or node_terms,
    }
    return history.model_copy(update=changes)


def _shows_elsewhere(state: State, culprit: Failure) -> bool:
    """An NVLink or InfiniBand error can appear on every node at once."""
    others = (tracked.pod for tracked in state.replicas() if tracked.pod.node != culprit.node)
    return culprit.cause in OF_THE_HARDWARE and any(
        diagnosis_of(state, pod, pod.exit).cause is culprit.cause for pod in others
    )
