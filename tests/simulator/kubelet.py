"""A node's kubelet. Its pods go on while the server is away, and it reports on them when it can."""

from tests.harness.waiting import timestamp
from tests.simulator.api import Controller, condition, has_ended, is_deleting, name_of, phase_of, uid_of
from tests.simulator.timeline import seconds_of

_NOT_FOUND = 'rpc error: code = NotFound desc = failed to pull and unpack image "image": not found'
_EVENTS_ARE_RETRIED_FOR = 120
_BUSY = 'failed to pull and unpack image "image": 503 Service Unavailable'


class Kubelet(Controller):
    watches = ()

    def __init__(self, world, name):
        super().__init__(world)
        self.name, self.sandboxes = name, {}
        self.is_dead = self.is_removed = False
        self.silent_since, self.noticed_after = None, self.chance.uniform(40, 55)

    @property
    def is_away(self):
        return self.is_dead or super().is_away

    def crash(self):
        self.is_dead = True
        self.fall_silent()
        for pod in self._pods():  # even a finished one, whose log may still be needed
            self.world.ledger.harm(self.api.job_of[uid_of(pod)], f"{name_of(pod)} loses its node")
            if phase_of(pod) == "Pending":
                self.world.ledger.jobs[self.api.job_of[uid_of(pod)]].mishaps.add("unreported start")
        for sandbox in list(self.sandboxes.values()):
            sandbox.lose_power()

    def boot(self):
        self.is_dead = False
        self.poke()

    def fall_silent(self):
        self.silent_since = self.silent_since or self.time.now()
        self.world.nodes.poke_at(self.time.now() + self.noticed_after)

    def sync(self):
        if self.silent_since:
            self.silent_since = None
            self.world.nodes.poke()
        pods = {uid_of(pod): pod for pod in self._pods()}
        for uid in [uid for uid in self.sandboxes if uid not in pods]:
            self.sandboxes.pop(uid).stop(0)
        for uid, pod in pods.items():
            if uid not in self.sandboxes and not has_ended(pod):
                self.sandboxes[uid] = Sandbox(self, pod)
            if uid in self.sandboxes:
                self._report(self.sandboxes[uid], pod)

    def log(self, pod, query):
        sandbox = self.sandboxes.get(uid_of(pod))
        if self.is_dead:
            return 500, {
                "message": f'Get "https://{self.name}:10250/containerLogs": dial tcp: connect: no route to host'
            }
        if sandbox is None or not sandbox.logs or (query.get("previous") and len(sandbox.logs) < 2):
            return 400, {"message": f'container "{query["container"]}" is waiting to start: ContainerCreating'}
        since = seconds_of(query["sinceTime"]) if "sinceTime" in query else 0
        lines = [line for at, line in sandbox.logs[-2 if query.get("previous") else -1] if at >= since]
        return 200, "".join(lines[-int(query.get("tailLines", len(lines))) :]).encode()

    def _changed(self, plural, change, item):
        if plural == "pods" and item["spec"].get("nodeName") == self.name:
            self.poke()

    def _pods(self):
        return [pod for pod in self.api.all("pods") if pod["spec"].get("nodeName") == self.name]

    def _report(self, sandbox, pod):
        if not sandbox.has_power:
            sandbox.regain_power(is_wanted=not is_deleting(pod))
        if is_deleting(pod):
            sandbox.stop(pod["metadata"]["deletionGracePeriodSeconds"])
        while sandbox.events:
            at, *said = sandbox.events.pop(0)
            if self.time.now() < at + _EVENTS_ARE_RETRIED_FOR:
                self.api.event(pod, *said, at=at)
        if sandbox.is_dying:  # it reports the exit together with the pod's end
            return
        status = sandbox.status(pod["status"].get("conditions", []))
        if status != pod["status"]:
            pod = self.api.patch(pod, {"status": status})
        if is_deleting(pod) and has_ended(pod):
            self.api.delete(pod, grace=0)


class Sandbox:
    """What really goes on in one pod."""

    def __init__(self, kubelet, pod):
        self.kubelet, self.world, self.time, self.chance = kubelet, kubelet.world, kubelet.time, kubelet.chance
        self.pod, self.job = pod, kubelet.api.job_of[uid_of(pod)]
        self.process, self.logs, self.events = None, [], []
        self.is_stopping, self.has_network, self.has_container, self.has_power = False, False, False, True
        self._inits = [each["name"] for each in pod["spec"].get("initContainers", ())]
        self._state, self._last_state, self._init_state = self._waiting(), {}, self._waiting()
        self._end, self._reason, self._boots, self._back_off = None, {}, 0, 0
        self._later(self.chance.uniform(0.1, 1), self._pull, self.world.scenario.failed_pulls)
        if deadline := pod["spec"].get("activeDeadlineSeconds"):
            self.time.after(deadline, self._pass_deadline)

    @property
    def is_dying(self):
        return self.is_stopping and not (self.process or self._end)

    def write(self, text):
        now = self.time.now()
        self.logs[-1] += [(now, f"{timestamp(int(now * 1e9), 9)} {line}\n") for line in text.splitlines()]
        self.world.news()

    def exit(self, code, message="", reason=None):
        started, self.process = self._state["running"]["startedAt"], None
        reason = reason or ("Error" if code else "Completed")
        ended = {"exitCode": code, "reason": reason, "startedAt": started, "finishedAt": self.time.stamp()}
        self._state = {"terminated": {**ended, "message": message} if message else ended}
        if code and self.pod["spec"]["restartPolicy"] != "Never" and not self.is_stopping:
            self._back_off = 0 if self.time.now() - seconds_of(started) > 600 else self._back_off
            self._later(self._back_off or 1, self._start)
            self._back_off = min(2 * self._back_off or 10, 300)
        else:
            self._later(self.chance.uniform(0.3, 2), self._finish, "Failed" if code else "Succeeded")
        self.kubelet.poke()

    def stop(self, grace):
        if self.is_stopping or self._end:
            return
        self.is_stopping = True
        if process := self.process:
            self._later(grace, process.kill)
            process.terminate()
        else:
            has_succeeded = self._state.get("terminated", {}).get("exitCode") == 0
            self._later(0.5, self._finish, "Succeeded" if has_succeeded else "Failed")

    def lose_power(self):
        self._boots, self.has_power = self._boots + 1, False
        if self.process:
            self.process.vanish()

    def regain_power(self, *, is_wanted):
        """Under `Never`, the kubelet makes no second sandbox for a pod that has had a container."""
        self.is_stopping, self.has_power = False, True
        never, ended = self.pod["spec"]["restartPolicy"] == "Never", self._state.get("terminated")
        if self._end:
            return
        if "running" in self._state:
            self.is_stopping = not is_wanted
            self.exit(255, reason="Unknown")
        elif ended and (never or not ended["exitCode"]):
            self._finish("Failed" if ended["exitCode"] else "Succeeded")
        elif never and self.has_container:
            self.has_network = False
            if "running" in self._init_state:
                self._finish("Failed")
                self._init_state = self._ended_init(255, "Unknown")
            else:
                self._state = self._waiting("")
        else:
            self._later(1, self._start if ended else lambda: self._pull(0))

    def status(self, conditions):
        is_running = "running" in self._state
        own = {"PodReadyToStartContainers": self.has_network, "Ready": is_running, "ContainersReady": is_running}
        for type_, holds in own.items():
            conditions = self.kubelet.api.with_condition(conditions, type_, str(holds))
        main = {"name": self.pod["spec"]["containers"][0]["name"], "restartCount": max(len(self.logs) - 1, 0)}
        return {
            "phase": self._end or ("Running" if self.logs else "Pending"),
            "conditions": conditions,
            "containerStatuses": [{**main, "state": self._state, "lastState": self._last_state}],
            "initContainerStatuses": [{"name": name, "state": self._init_state} for name in self._inits],
            **self._reason,
        }

    def _later(self, seconds, action, *arguments):
        boots = self._boots

        def act():
            if boots == self._boots and self.has_power and not self._end:
                action(*arguments)
                self.kubelet.poke()

        self.time.after(seconds, act)

    def _waiting(self, reason=None, message=""):
        usual = "PodInitializing" if self._inits else "ContainerCreating"
        return {"waiting": {"reason": usual if reason is None else reason, "message": message}}

    def _pull(self, failures):
        scenario, self.has_network = self.world.scenario, True
        self.events.append((self.time.now(), "Pulling", 'Pulling image "image"', "Normal"))
        self.world.weather.at("a pod pulls", self)
        if scenario.flaw == "no such image" or failures:
            self._later(2, self._fail_pull, _NOT_FOUND if scenario.flaw == "no such image" else _BUSY, failures - 1)
        else:
            self._later(scenario.pull_seconds * self.chance.uniform(0.8, 1), self._initialise)

    def _fail_pull(self, why, failures):
        self.events.append((self.time.now(), "Failed", f'Failed to pull image "image": {why}'))
        state = self._waiting("ImagePullBackOff", f'Back-off pulling image "image": ErrImagePull: {why}')
        self._init_state, self._state = (state, self._state) if self._inits else (self._init_state, state)
        self._later(self.chance.uniform(10, 60), self._pull, failures)

    def _initialise(self):
        self.has_container = True
        if self._inits:
            self._init_state = {"running": {"startedAt": self.time.stamp()}}
            self.world.on_ready.append(lambda: self._later(self.chance.uniform(1, 2), self._look_for_master))
            self._look_for_master()
            if self.world.scenario.kind == "Job":  # its name comes with its address, and the wait has a limit
                self._later(self.chance.choice([1, 1, 2, 6, 60]), self._look_for_master, True)
        else:
            self._create()

    def _look_for_master(self, has_given_up=False):
        pods = self.kubelet.api.pods_of({"metadata": {"uid": self.job}})
        is_found = any(name_of(pod).endswith("master-0") and condition(pod, "Ready") for pod in pods)
        if "running" in self._init_state and (is_found or has_given_up):
            self._init_state = self._ended_init(0, "Completed")
            self._create()

    def _ended_init(self, code, reason):
        times = {"startedAt": self._init_state["running"]["startedAt"], "finishedAt": self.time.stamp()}
        return {"terminated": {"exitCode": code, "reason": reason, **times}}

    def _create(self):
        self._later(self.chance.uniform(0.3, 1), self._start)
        self.world.weather.at("a container is made", self)

    def _start(self):
        if self.is_stopping:
            return
        self._last_state = self._state if self.logs else {}
        self._state = {"running": {"startedAt": self.time.stamp()}}
        self.logs.append([])
        self.process = self.world.training.start(self)

    def _finish(self, phase):
        self._end, self.has_network = "Failed" if self._reason else phase, False
        self.kubelet.poke()

    def _pass_deadline(self):
        if self.has_power and not self._end:
            self._reason = {
                "reason": "DeadlineExceeded",
                "message": "Pod was active on the node longer than its deadline",
            }
            self.stop(self.pod["spec"].get("terminationGracePeriodSeconds", 30))
