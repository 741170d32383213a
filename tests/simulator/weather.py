"""The faults of a run, each of which has a method here."""

from collections import Counter

from tests.simulator.api import has_ended, name_of, uid_of
from tests.simulator.timeline import HOUR, MINUTE

_LONGEST_OUTAGE = 400  # with the server's start, that is well within `outage_timeout`
_LONGEST_BACK_OFF = 300


class Weather:
    def __init__(self, world):
        self.world, self.api, self.time, self.chance = world, world.api, world.time, world.chance
        self.is_cut_off = self.is_over = False
        self._calm_from, self._moments = 0, Counter()
        for seconds, fault in world.scenario.faults:
            self.time.after(seconds, self.inflict, fault)

    def at(self, moment, sandbox=None):
        self._moments[moment] += 1
        for ambushed, number, fault in self.world.scenario.ambushes:
            if (ambushed, number) == (moment, self._moments[moment]):
                self.time.after(self.chance.choice([0.01, 0.2, 0.6, 1.5, 10]), self.inflict, fault, sandbox)

    def loses_answer(self):
        return self.chance.random() < self.world.scenario.sluggishness / 4

    def inflict(self, fault, sandbox=None):
        if not self.is_over:
            getattr(self, f"_{fault.replace(' ', '_')}")(sandbox)
            self.world.news()

    def end_outage(self, seconds):
        """The server refuses all while it starts. Then each controller and kubelet returns in its own time."""
        self.api.state, starting = "starting", self.chance.choice([0, 3, 12])
        self.time.after(starting, self._serve, seconds)
        self.at("an outage ends")

    def _serve(self, seconds):
        world, self.api.state = self.world, "up"
        world.ledger.tell("the API server is back")
        for controller in (world.operator, world.kueue, world.collector, world.nodes):
            controller.come_back_in(self.chance.choice([0.02, 0.3, 1]) * min(seconds, _LONGEST_BACK_OFF))
        for kubelet in world.nodes.kubelets.values():
            is_late = seconds > MINUTE and self.chance.random() < 0.1
            kubelet.come_back_in(self.chance.uniform(45, 60) if is_late else self.chance.uniform(0, 10))
            if is_late:
                kubelet.fall_silent()
        world.news()

    def _pod(self, sandbox):
        live = [pod for pod in self.api.all("pods") if pod["spec"].get("nodeName") and not has_ended(pod)]
        return self.api.reread(sandbox.pod) if sandbox else self.chance.choice(live or [None])

    def _lose_node(self, sandbox, seconds):
        kubelets, pod = self.world.nodes.kubelets, self._pod(sandbox)
        if pod is None or (kubelet := kubelets[pod["spec"]["nodeName"]]).is_dead:
            return
        if sum(each.is_dead for each in kubelets.values()) < 2:  # with more, Kubernetes stops evicting
            self.world.ledger.tell(f"{kubelet.name} dies, " + (f"for {seconds:.0f} s" if seconds else "for good"))
            kubelet.is_removed = seconds is None
            kubelet.crash()
            if seconds:
                self.time.after(seconds, self._boot, kubelet)

    def _boot(self, kubelet):
        self.world.ledger.tell(f"{kubelet.name} boots")
        kubelet.boot()
        self.world.news()

    def _power_cut(self, sandbox):
        self._lose_node(sandbox, self.chance.uniform(2 * MINUTE, 20 * MINUTE))

    def _reboot(self, sandbox):
        self._lose_node(sandbox, self.chance.uniform(5, 60))

    def _spot_loss(self, sandbox):
        self._lose_node(sandbox, None)

    def _drain(self, sandbox):
        if (pod := self._pod(sandbox)) and self.api.state == "up":
            self.world.ledger.harm(self.api.job_of[uid_of(pod)], f"{name_of(pod)} is drained")
            self.api.evict(pod, "EvictionByEvictionAPI")

    def _deletion(self, sandbox):
        if (pod := self._pod(sandbox)) and self.api.state == "up":
            self.world.ledger.harm(self.api.job_of[uid_of(pod)], f"somebody deletes {name_of(pod)}")
            self.api.delete(pod)

    def _disconnect(self, what):
        """Returns for how long, or 0 if the last one has only just ended."""
        if self.time.now() < self._calm_from or self.api.state != "up":
            return 0
        seconds = self.chance.choice([3, 45, 150, _LONGEST_OUTAGE])
        self._calm_from = self.time.now() + seconds + MINUTE
        self.world.ledger.blind(seconds, f"{what} for {seconds} s")
        for watch in list(self.world.watches):
            watch.cut()
        return seconds

    def _outage(self, _):
        if seconds := self._disconnect("the API server is down"):
            self.api.state = "down"
            self.time.after(seconds, self.end_outage, seconds)
        return seconds

    def _blackout(self, _):
        """The engine runs on the same cluster, so its next waiter has seen nothing of the outage."""
        if seconds := self._outage(None):
            self.world.waiters.replace(after=seconds + 15)

    def _cut(self, _):
        if seconds := self._disconnect("the waiter is cut off from the cluster"):
            self.is_cut_off = True
            self.time.after(seconds, self._reconnect)

    def _reconnect(self):
        self.is_cut_off = False
        self.world.news()

    def _kill(self, _):
        self.world.waiters.replace(after=self.chance.choice([-20, 1, 15, 60]))

    def _absence(self, _):
        self.world.waiters.replace(after=self.chance.choice([2 * MINUTE, 10 * MINUTE, 2 * HOUR]))

    def _preemption(self, _):
        self.world.kueue.preempt(self.chance.choice([2, 20, 5 * MINUTE, HOUR]))

    def _sweep(self, _):
        for seconds in (0, 12 * MINUTE):
            self.time.after(seconds, self.world.waiters.sweep)
