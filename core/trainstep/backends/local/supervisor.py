"""The process that runs one local job. It outlives whoever submitted the job, and ends with its last replica."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

from trainstep.backends.local import processes, secrets, store
from trainstep.backends.local.environment import Slot, hostfiles, value_of
from trainstep.backends.local.fit import first_template, replica_specs
from trainstep.backends.local.ports import reserve
from trainstep.backends.local.replica import LocalReplica
from trainstep.builder.code import VERSION_FILE_VARIABLE
from trainstep.spec import marks
from trainstep.spec.kinds import KINDS, WORKER
from trainstep.spec.templates import Json

_TICK = 0.05
_LINGER = 2.0  # a cluster is about this slow to end a job, which lets the other replicas finish their writes
# Trainers that the operator would leave alone are the step's to stop. These are for when there is no step.
_AFTER_FAILURE = 90.0
_AFTER_SUCCESS = 24 * 3600.0


def main(draft: str, path: str) -> None:
    """The texts of the job's Secret come on standard input."""
    folder, texts = store.Folder(Path(path)), json.load(sys.stdin)
    try:
        Path(draft).rename(path)  # atomic, and fails if the name is taken
    except OSError:
        if not folder.job.exists():
            raise
        sys.exit(store.NAME_TAKEN)
    if os.fork():
        os._exit(0)  # leaves the submitter's process tree, which an engine may kill as a whole
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, lambda *_: folder.ask_to_stop())
    specs = replica_specs((store.read(folder.job) or {})["manifest"]).values()
    volumes = [volume for spec in specs for volume in spec["template"]["spec"].get("volumes", ())]
    private = secrets.write_files(folder, volumes, texts)
    # Two processes, so that whichever is killed, the other inherits the replicas and ends them.
    processes.adopt_orphans()
    supervisor = os.fork()
    try:
        if supervisor:
            os.waitpid(supervisor, 0)
        else:
            processes.adopt_orphans()
            _Supervisor(folder, texts).run()
    finally:
        processes.kill_descendants()
        if private:
            shutil.rmtree(private, ignore_errors=True)
    os._exit(0)  # at once: waiters take the end of the lock for the end of the job


class _Supervisor:
    def __init__(self, folder: store.Folder, secret: dict[str, str]) -> None:
        record = store.read(folder.job) or {}
        self.folder, self.manifest, self.secret = folder, record["manifest"], secret
        self.kind = KINDS[self.manifest["kind"]]
        names = [(role, i) for role, spec in replica_specs(self.manifest).items() for i in range(spec["replicas"])]
        self.port_locks = reserve(len(names))
        ports = {name: lock.getsockname()[1] for name, lock in zip(names, self.port_locks, strict=True)}
        slots = (Slot(self.manifest, *name, ports, folder, record["gpus"], secret) for name in names)
        self.replicas = [LocalReplica(slot, Path(record["cwd"]), record["checkpoints"]) for slot in slots]
        self.trainers = [
            replica for replica in self.replicas if not (replica.idle or replica.role in self.kind.support)
        ]
        roles = json.loads(self.manifest["metadata"].get("annotations", {}).get(marks.ROLES, "{}"))
        self.awaited = [replica for replica in self.replicas if roles.get(replica.role, {}).get("wait")]
        types = list(replica_specs(self.manifest))
        left_alone = self.manifest["spec"]["runPolicy"].get("cleanPodPolicy") == "None"
        self.finishing = [each for each in self.replicas if left_alone and self.kind.finishes(each.role, types)]
        self.conditions: list[Json] = []
        self.published: tuple[int, object] = (0, None)

    def run(self) -> None:
        self._add_condition("Created")
        if self.kind.launched:
            for name, text in hostfiles(self.manifest).items():
                (self.folder.path / name).write_text(text)
        self._clone()
        if not self._outcome():
            for replica in self.replicas:
                replica.start()
            self._add_condition("Running")
        while not self._outcome():
            self._tick()
        until = time.time() + _LINGER
        while time.time() < until and not all(replica.exit for replica in self.trainers):
            self._tick()
        ending, message = self._outcome() or ("Failed", "")
        self._add_condition(ending, message)
        until = time.time() + (_AFTER_SUCCESS if ending == "Succeeded" else _AFTER_FAILURE)
        while not all(replica.done for replica in self.finishing) and time.time() < until:
            self._tick()
        while ending == "Succeeded" and not all(replica.done for replica in self.awaited):
            self._tick()
        for replica in self.replicas:
            replica.stop()
        while not all(replica.done for replica in self.replicas):
            self._tick()
        processes.kill_descendants()  # before anybody hears that the last replica has ended
        secrets.remove_files(self.folder)
        self._publish()

    def _tick(self) -> dict[int, int]:
        """Publishes the state so far, and moves on. Returns the exit codes of the processes that ended."""
        self._publish()
        time.sleep(_TICK)
        exit_codes = processes.reap()
        stopping = self.folder.stop.exists() or not self.folder.path.exists()
        for replica in self.replicas:
            replica.tick(time.time(), exit_codes)
            if stopping:
                replica.stop()
        return exit_codes

    def _outcome(self) -> tuple[str, str] | None:
        """The operator's rules for the end of a job."""
        spec = self.manifest["spec"]
        if any(replica.expired for replica in self.replicas):
            return "Failed", "the job ran past its deadline"
        if sum(replica.restarts for replica in self.replicas) > spec["runPolicy"].get("backoffLimit", float("inf")):
            return "Failed", "the job reached its backoff limit"
        for replica in self.replicas:
            tolerated = spec.get("enableDynamicWorker") and replica.role == WORKER and not replica.stopped
            if replica.done and not replica.succeeded and not tolerated:
                return "Failed", f"{replica.name} failed"
        if self._has_succeeded():
            return "Succeeded", ""
        given_up = spec.get("enableDynamicWorker") and all(replica.done for replica in self.trainers)
        return ("Failed", "no worker is left") if given_up else None

    def _has_succeeded(self) -> bool:
        spec = self.manifest["spec"]
        if lead := next((replica for replica in self.replicas if replica.role in self.kind.leads), None):
            return lead.succeeded
        if "elasticPolicy" in spec:
            return any(replica.succeeded for replica in self.trainers)
        first_decides = self.kind.first_worker_decides and spec.get("successPolicy") != "AllWorkers"
        return all(replica.succeeded for replica in self.trainers[: 1 if first_decides else None])

    def _clone(self) -> None:
        """Runs the init container of a git source, once for all replicas. A folder's files are in place already."""
        containers = first_template(self.manifest)["spec"].get("initContainers", ())
        init = next((each for each in containers if each["name"] == marks.SOURCE_CONTAINER), None)
        if init is None or self.folder.source.exists():
            return
        self.folder.source.mkdir()
        lead = self.replicas[0]
        command = [*init["command"][:-2], str(self.folder.source), str(self.folder.path)]
        declared: dict[str, str] = {}
        for variable in init["env"]:
            if (value := value_of(variable, declared, self.secret)) is not None:
                declared[variable["name"]] = value
        env = {**os.environ, **declared}
        env.pop(VERSION_FILE_VARIABLE, None)  # the lead's log has the version
        with lead.log.open("ab") as log:
            clone = subprocess.Popen(command, env=env, stdout=log, stderr=log)
        while clone.returncode is None and not self._outcome():
            clone.returncode = self._tick().get(clone.pid)
        if clone.returncode and not lead.exit:
            lead.end(clone.returncode, "StartError", "cannot fetch the source")
            for replica in self.replicas:
                replica.stop()

    def _add_condition(self, type_: str, message: str = "") -> None:
        added = {"type": type_, "status": "True", "message": message, "lastTransitionTime": store.stamp(time.time())}
        earlier = [{**c, "status": "False"} if c["type"] == "Running" else c for c in self.conditions]
        self.conditions = [*earlier, added]

    def _publish(self) -> None:
        last = self.conditions[-1]
        ended = {"completionTime": last["lastTransitionTime"]} if last["type"] in ("Succeeded", "Failed") else {}
        content = {"status": {"conditions": self.conditions, **ended}, "pods": [r.pod() for r in self.replicas]}
        revision, published = self.published
        if content != published and self.folder.path.exists():
            self.published = (revision + 1, content)
            store.write(self.folder.status, {**content, "revision": revision + 1})
