"""One replica of a local job: a process, reported as the pod that it stands for."""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil

from trainstep.backends.local import processes
from trainstep.backends.local.environment import Place, environment, expand
from trainstep.backends.local.fit import is_idle, replica_specs
from trainstep.backends.local.store import Folder, stamp
from trainstep.builder.code import CODE_PATH
from trainstep.builder.pods import main_container
from trainstep.spec import marks
from trainstep.spec.templates import Json

_LONGEST_GRACE = 5
_TERMINATION_LOG_BYTES = 4096


class LocalReplica:
    def __init__(self, place: Place, folder: Folder, cwd: Path, checkpoints: str | None) -> None:
        self.role, self.index = place.role, place.index
        self.idle = is_idle(place.manifest, place.role)
        self.restarts = 0
        self.exit: Json | None = None
        self.stopped: float | None = None
        self.expired = False
        self._spec = replica_specs(place.manifest)[place.role]
        self._container = main_container(self._spec["template"])
        self._job, self._folder = place.manifest, folder
        self._name = f"{place.role.lower()}-{place.index}"
        self._marker = f"{place.manifest['metadata']['uid']}/{self._name}/"
        self._result = folder.path / f"{self._name}.result"
        ours = {marks.RESULT_VARIABLE: str(self._result), processes.MARKER: self._marker}
        self._env = environment(
            place, os.environ, ours | ({marks.CHECKPOINT_VARIABLE: checkpoints} if checkpoints else {})
        )
        self._cwd = self._working_dir(cwd)
        self._process: subprocess.Popen[bytes] | None = None
        self._created = self._started = time.time()
        self._last_exit: Json | None = None
        self._restart_at: float | None = None

    @property
    def done(self) -> bool:
        return self.exit is not None and self._restart_at is None

    @property
    def succeeded(self) -> bool:
        return self.done and not self.stopped and self.exit is not None and self.exit["exitCode"] == 0

    def start(self) -> None:
        self._started = time.time()
        if self.idle:
            return
        self._result.write_bytes(b"")
        command = [expand(word, self._env) for word in self._container["command"]]
        with self._folder.log(self._name).open("ab") as log:
            try:
                self._process = subprocess.Popen(
                    command,
                    cwd=self._cwd,
                    env={**self._env, "PATH": self._path(command[0])},
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    start_new_session=True,
                )
            except OSError as error:
                self.end(127, "StartError", f"{command[0]}: {error.strerror}")

    def tick(self, now: float) -> None:
        """Does what the kubelet would: notices an exit, restarts, and enforces the pod's deadline."""
        deadline = self._spec["template"]["spec"].get("activeDeadlineSeconds")
        if deadline and now >= self._created + deadline and not (self.done or self.stopped):
            self.expired = True
            self.stop()
        if self._process and (code := self._process.poll()) is not None:
            self._process = None
            processes.send(self._processes(), signal.SIGKILL)  # as when a container's first process exits
            self.end(128 - code if code < 0 else code, "Error" if code else "Completed", self._read_result())
        elif self._process and self.stopped and now >= self.stopped + self._grace():
            processes.send(self._processes(), signal.SIGKILL)
        if self._restart_at and now >= self._restart_at:
            self._last_exit, self.exit, self._restart_at = self.exit, None, None
            self.restarts += 1
            self.start()

    def stop(self) -> None:
        if self.done or self.stopped:
            return
        self.stopped, self._restart_at = time.time(), None
        if self._process:
            processes.send(self._processes(), signal.SIGTERM)
        elif not self.exit:
            self.end(128 + signal.SIGTERM, "Error", "")

    def end(self, code: int, reason: str, message: str) -> None:
        times = {"startedAt": stamp(self._started), "finishedAt": stamp(time.time())}
        self.exit = {"exitCode": code, "reason": reason, "message": message, **times}
        policy = self._spec["restartPolicy"]
        again = {"Always": True, "OnFailure": code != 0, "ExitCode": code >= 128}.get(policy)
        if again and not self.stopped:
            self._restart_at = time.time() + min(2**self.restarts / 2, 30)

    def pod(self) -> Json:
        job = self._job["metadata"]
        deletion = {"deletionTimestamp": stamp(self.stopped)} if self.stopped and not self.expired else {}
        phase = "Succeeded" if self.succeeded else "Failed" if self.done else "Running"
        container = {
            "name": self._container["name"],
            "restartCount": self.restarts,
            "state": {"terminated": self.exit} if self.exit else {"running": {"startedAt": stamp(self._started)}},
            "lastState": {"terminated": self._last_exit} if self._last_exit else {},
        }
        return {
            "metadata": {
                "name": f"{job['name']}-{self._name}",
                "uid": self._marker,
                "labels": {marks.JOB: job["name"]},
                "ownerReferences": [{"kind": self._job["kind"], "uid": job["uid"]}],
                "creationTimestamp": stamp(self._created),
                **deletion,
            },
            "spec": {"nodeName": "localhost", "containers": [{"name": container["name"]}]},
            "status": {
                "phase": phase,
                "reason": "DeadlineExceeded" if self.expired else None,
                "containerStatuses": [container],
            },
        }

    def _processes(self) -> list[psutil.Process]:
        found = processes.marked(self._marker, processes.descendants())
        if self._process:
            found += [psutil.Process(self._process.pid), *processes.descendants(self._process.pid)]
        return list(set(found))

    def _grace(self) -> float:
        return float(min(self._spec["template"]["spec"].get("terminationGracePeriodSeconds", 30), _LONGEST_GRACE))

    def _read_result(self) -> str:
        """Cut as a cluster cuts it, so that a result which is too long fails here first."""
        try:
            with self._result.open("rb") as result:
                result.seek(max(self._result.stat().st_size - _TERMINATION_LOG_BYTES, 0))
                return result.read(_TERMINATION_LOG_BYTES).decode(errors="replace")
        except OSError:
            return ""

    def _working_dir(self, callers: Path) -> Path:
        wanted = Path(self._container.get("workingDir", ""))
        if wanted.is_relative_to(CODE_PATH):
            return self._folder.source / wanted.relative_to(CODE_PATH)
        return callers / wanted if (callers / wanted).is_dir() else callers

    def _path(self, program: str) -> str:
        """The caller's PATH, and then the environment that trainstep is installed in."""
        path, own = self._env.get("PATH", os.defpath), str(Path(sys.executable).parent)
        # A launcher from that environment needs the Python beside it.
        first = not shutil.which(program, path=path) and "/" not in program
        return os.pathsep.join([own, path] if first else [path, own])
