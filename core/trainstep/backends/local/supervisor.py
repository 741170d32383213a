"""The process that runs one local job. It outlives whoever submitted the job, and ends with its last replica."""

import json
import os
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from trainstep.backends.local import processes, store
from trainstep.backends.local.environment import Place, expand, hostfiles
from trainstep.backends.local.fit import replica_specs
from trainstep.backends.local.ports import reserve
from trainstep.backends.local.replica import LocalReplica
from trainstep.spec import marks
from trainstep.spec.kinds import KINDS, WORKER
from trainstep.spec.templates import Json

_TICK = 0.05
_LINGER = 2.0  # a cluster is about this slow to end a job, which lets the other replicas finish their writes


def main(path: str) -> None:
    if os.fork():
        os._exit(0)  # leaves the submitter's process tree, which an engine may kill as a whole
    processes.adopt_orphans()
    folder = store.Folder(Path(path))
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, lambda *_: folder.stop.touch())
    try:
        _Supervisor(folder).run()
    finally:
        for _ in range(100):  # a process can fork between our listing it and killing it
            left = processes.descendants()
            processes.send(left, signal.SIGKILL)
            if not left:
                break
            time.sleep(0.01)
            for process in left:
                with suppress(ChildProcessError):
                    os.waitpid(process.pid, os.WNOHANG)


class _Supervisor:
    def __init__(self, folder: store.Folder) -> None:
        record = store.read(folder.job) or {}
        self.folder, self.manifest = folder, record["manifest"]
        self.kind = KINDS[self.manifest["kind"]]
        names = [(role, i) for role, spec in replica_specs(self.manifest).items() for i in range(spec["replicas"])]
        self.port_locks = reserve(len(names))
        ports = {name: lock.getsockname()[1] for name, lock in zip(names, self.port_locks, strict=True)}
        self.replicas = [
            LocalReplica(
                Place(self.manifest, *name, ports, folder.path),
                folder,
                Path(record["cwd"]),
                record["checkpoints"],
            )
            for name in names
        ]
        self.conditions: list[Json] = []
        self.published: tuple[int, object] = (0, None)

    def run(self) -> None:
        self._add_condition("Created")
        self._publish()
        if self.kind.launched:
            for name, text in hostfiles(self.manifest).items():
                (self.folder.path / name).write_text(text)
        if trouble := self._clone():
            self._add_condition("Failed", trouble)
            self._publish()
            return
        for replica in self.replicas:
            replica.start()
        self._add_condition("Running")
        roles = json.loads(self.manifest["metadata"].get("annotations", {}).get(marks.ROLES, "{}"))
        decided = None
        while True:
            now = time.time()
            for replica in self.replicas:
                replica.tick(now)
            if self.folder.stop.exists() or not self.folder.path.exists():
                for replica in self.replicas:
                    replica.stop()
            if not self._finished() and (outcome := self._outcome()):
                decided = decided or now
                training = (r for r in self.replicas if not r.idle and r.role not in self.kind.support)
                if now >= decided + _LINGER or all(replica.exit for replica in training):
                    self._add_condition(*outcome)
            for replica in self.replicas if self._finished() else ():
                if self._finished() == "Failed" or not roles.get(replica.role, {}).get("wait"):
                    replica.stop()
            self._publish(with_pods=True)
            if self._finished() and all(replica.done for replica in self.replicas):
                return
            time.sleep(_TICK)

    def _finished(self) -> str | None:
        last = self.conditions[-1]["type"]
        return last if last in ("Succeeded", "Failed") else None

    def _outcome(self) -> tuple[str, str] | None:
        """The operator's rules for the end of a job."""
        spec = self.manifest["spec"]
        if any(replica.expired for replica in self.replicas):
            return "Failed", "the job ran past its deadline"
        limit, restarts = (
            spec["runPolicy"].get("backoffLimit"),
            sum(replica.restarts for replica in self.replicas),
        )
        if limit is not None and restarts > limit:
            return "Failed", "the job reached its backoff limit"
        for replica in self.replicas:
            tolerated = spec.get("enableDynamicWorker") and replica.role == WORKER and not replica.stopped
            if replica.done and not replica.succeeded and not tolerated:
                return "Failed", f"{replica.role} {replica.index} failed"
        return ("Succeeded", "") if any(self._successes()) else None

    def _successes(self) -> Iterator[bool]:
        spec = self.manifest["spec"]
        leads = [replica for replica in self.replicas if replica.role in self.kind.leads]
        workers = [replica for replica in self.replicas if replica.role not in self.kind.support]
        if leads:
            yield leads[0].succeeded
        elif "elasticPolicy" in spec:
            yield from (replica.succeeded for replica in workers)
        elif self.kind.name == "TFJob" and spec.get("successPolicy") != "AllWorkers":
            yield workers[0].succeeded
        else:
            yield all(replica.succeeded for replica in workers)

    def _clone(self) -> str | None:
        """Runs the init container of a git source. A folder's files are in place already."""
        pod = next(iter(replica_specs(self.manifest).values()))["template"]["spec"]
        init = next((c for c in pod.get("initContainers", ()) if c["name"] == marks.SOURCE_CONTAINER), None)
        if init is None or self.folder.source.exists():
            return None
        self.folder.source.mkdir()
        env = {**os.environ, **{variable["name"]: expand(variable["value"], {}) for variable in init["env"]}}
        log = self.folder.path / "clone.log"
        with log.open("wb") as output:
            command = [*init["command"][:-2], str(self.folder.source), str(self.folder.path)]
            clone = subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
        while clone.poll() is None:
            if self.folder.stop.exists() or not self.folder.path.exists():
                return "the job was stopped"
            time.sleep(_TICK)
        return (
            f"cannot fetch the source: {log.read_text(errors='replace')[-500:].strip()}" if clone.returncode else None
        )

    def _add_condition(self, type_: str, message: str = "") -> None:
        added = {
            "type": type_,
            "status": "True",
            "message": message,
            "lastTransitionTime": store.stamp(time.time()),
        }
        earlier = [{**c, "status": "False"} if c["type"] == "Running" else c for c in self.conditions]
        self.conditions = [*earlier, added]

    def _publish(self, *, with_pods: bool = False) -> None:
        ended = {"completionTime": self.conditions[-1]["lastTransitionTime"]} if self._finished() else {}
        content = {
            "status": {"conditions": self.conditions, **ended},
            "pods": [replica.pod() for replica in self.replicas] if with_pods else [],
        }
        revision, last = self.published
        if content != last and self.folder.path.exists():
            self.published = (revision + 1, content)
            store.write(self.folder.status, {**content, "revision": revision + 1})
