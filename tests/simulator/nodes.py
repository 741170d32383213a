"""The nodes, with the scheduler that fills them and the controller that notices when one dies."""

from tests.simulator.api import Controller, condition, has_ended, is_deleting, name_of, phase_of, uid_of
from tests.simulator.kubelet import Kubelet
from tests.simulator.scenario import SPARE

_EVICTS_AFTER = 300


class Nodes(Controller):
    watches = ("pods",)

    def __init__(self, world):
        super().__init__(world)
        self.kubelets = {name: Kubelet(world, name) for name in (f"node-{number}" for number in range(5))}
        self.full_until = 0
        self._noticed = {}  # when each dead node was

    def fill(self, seconds):
        self.full_until = self.time.now() + seconds
        self.poke_at(self.full_until)

    def sync(self):
        now = self.time.now()
        for name, kubelet in self.kubelets.items():
            if kubelet.silent_since is None:
                self._noticed.pop(name, None)
            elif name not in self._noticed and now >= max(kubelet.silent_since, self.back_at) + kubelet.noticed_after:
                self._noticed[name] = now
                self.poke_at(now + _EVICTS_AFTER)
        for pod in self.api.all("pods"):
            node = pod["spec"].get("nodeName")
            if node is None and not is_deleting(pod):
                self._schedule(pod)
            elif node in self._noticed:
                self._give_up(pod, node)

    def come_back_in(self, seconds):
        super().come_back_in(seconds)
        for kubelet in self.kubelets.values():
            self.poke_at(self.back_at + kubelet.noticed_after)

    def log(self, pod, query):
        node = pod["spec"].get("nodeName")
        return self.kubelets[node].log(pod, query) if node else (200, b"")

    def _schedule(self, pod):
        avoided = _avoided(pod)
        fitting = [name for name in self.kubelets if name not in self._noticed and name not in avoided]
        is_full = self.time.now() < self.full_until and pod["spec"].get("nodeSelector") != {"pool": SPARE}
        if is_full or not fitting:
            why = "0/5 nodes are available: 5 Insufficient nvidia.com/gpu."
            self.api.set_condition(pod, "PodScheduled", "False", reason="Unschedulable", message=why)
            return
        conditions = self.api.with_condition([], "PodScheduled", "True")
        if self.kubelets[node := self.chance.choice(fitting)].is_dead:
            self.world.ledger.harm(self.api.job_of[uid_of(pod)], f"{name_of(pod)} is placed on the dead {node}")
        self.api.patch(pod, {"spec": {"nodeName": node}, "status": {"conditions": conditions}})

    def _give_up(self, pod, node):
        """A pod that was not Ready, as one that is starting, shows nothing until it is evicted."""
        if condition(pod, "Ready"):
            self.api.set_condition(pod, "Ready", "False")
            self.api.event(pod, "NodeNotReady", "Node is not ready")
        if self.time.now() < self._noticed[node] + _EVICTS_AFTER:
            return
        if self.kubelets[node].is_removed:
            if not has_ended(pod):
                self.api.set_condition(pod, "DisruptionTarget", "True", reason="DeletionByPodGC", message="")
                self.api.patch(pod, {"status": {"phase": "Failed"}})
            self.api.delete(pod, grace=0)
        elif not is_deleting(pod):
            self.world.ledger.harm(self.api.job_of[uid_of(pod)], f"{name_of(pod)} ({phase_of(pod)}) is evicted")
            self.api.evict(pod, "DeletionByTaintManager")


def _avoided(pod):
    affinity = pod["spec"].get("affinity", {}).get("nodeAffinity", {})
    terms = affinity.get("requiredDuringSchedulingIgnoredDuringExecution", {}).get("nodeSelectorTerms", ())
    return {name for term in terms for field in term.get("matchFields", ()) for name in field["values"]}
