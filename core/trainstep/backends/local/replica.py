"""One replica of a local job: a process, reported as the pod that it stands for."""

import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Mapping
from pathlib import Path

from trainstep.backends.local import processes
from trainstep.backends.local.environment import Slot, expand, image_variables, pod_variables
from trainstep.backends.local.fit import is_idle, replica_specs
from trainstep.backends.local.store import stamp
from trainstep.builder.runner import program_of, split_runner
from trainstep.logs.times import Timekeeper
from trainstep.monitor.observe.observations import TERMINATION_LOG_BYTES
from trainstep.spec import marks
from trainstep.spec.pods import main_container
from trainstep.spec.templates import Json
from trainstep.wrapper.pod import WRAP, Settings
from trainstep.wrapper.results import RESTARTED
from trainstep.wrapper.storage.layout import POD_VARIABLE

_LONGEST_GRACE = 5


def search_path(program: str, path: str) -> str:
    """`path`, and the environment that trainstep is installed in."""
    own = str(Path(sys.executable).parent)
    # A launcher from that environment needs the Python beside it.
    first = "/" not in program and not shutil.which(program, path=path)
    return os.pathsep.join([own, path] if first else [path, own])


def _for_this_machine(command: list[str]) -> list[str]:
    runner, own = split_runner(command)
    if not runner:
        return own
    settings = Settings.of(runner[-1])._replace(stops_all=1, sample=0)  # no cgroup or GPU here is its own
    python = runner[0] if settings.prepares else sys.executable  # the one on PATH may be a script that sets variables
    return [python, *runner[1:-1], str(settings), *own]


class LocalReplica:
    def __init__(self, slot: Slot, cwd: Path, checkpoints: str | None) -> None:
        self.role, self.idle = slot.role, is_idle(slot.manifest, slot.role)
        self.name = f"{slot.role.lower()}-{slot.index}"
        self.log = slot.folder.log(self.name)
        self._timekeeper = Timekeeper(self.log)
        self.restarts = 0
        self.exit: Json | None = None
        self.stopped: float | None = None
        self.expired = False
        spec = replica_specs(slot.manifest)[slot.role]
        pod, self._container = spec["template"]["spec"], main_container(spec["template"])
        self._job, self._restart_policy = slot.manifest, spec["restartPolicy"]
        self._created = time.time()
        self._deadline = self._created + pod.get("activeDeadlineSeconds", float("inf"))
        longest = max(int(slot.manifest["metadata"].get("annotations", {}).get(marks.SAVE_GRACE, 0)), _LONGEST_GRACE)
        self._grace = min(pod.get("terminationGracePeriodSeconds", longest), longest)
        self._marker = f"{slot.manifest['metadata']['uid']}/{self.name}/"
        self._result = self.log.with_suffix(".result")
        ours = {marks.RESULT_VARIABLE: str(self._result), processes.MARKER: self._marker}
        if marks.STORED in slot.manifest["metadata"].get("annotations", ()):
            ours[POD_VARIABLE] = self.name
        variables = pod_variables(slot, ours | ({marks.CHECKPOINT_VARIABLE: checkpoints} if checkpoints else {}))
        command = [expand(slot.relocated(word), variables) for word in self._container["command"]]
        self._command = _for_this_machine(command)
        self._wrapper_mark = [WRAP] if WRAP in split_runner(command)[0] else []
        self._program = "" if self.idle else expand(program_of(self._container["command"]), variables)
        self._env = image_variables(os.environ) | variables
        self._folders = (cwd / slot.relocated(self._container.get("workingDir", "")), cwd)
        self._source = slot.folder.source
        self._process: subprocess.Popen[bytes] | None = None
        self._started: float | None = None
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
        wanted, callers = self._folders
        if wanted.is_relative_to(self._source):
            wanted.mkdir(parents=True, exist_ok=True)  # as a container runtime does
        folder = wanted if wanted.is_dir() else callers
        path = search_path(self._program, self._env.get("PATH", os.defpath))
        with self.log.open("ab", buffering=0) as log:
            if self.restarts:
                log.write(f"{RESTARTED}\n".encode())
            if folder != wanted:
                log.write(f"trainstep: this machine has no {wanted}; working in {folder}\n".encode())
            try:
                self._process = subprocess.Popen(
                    self._command,
                    cwd=folder,
                    env={**self._env, "PATH": path, "PWD": str(folder)},
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    start_new_session=True,
                )
            except OSError as error:
                self.end(127, "StartError", f"{error.filename or self._command[0]}: {error.strerror}")

    def tick(self, now: float, exit_codes: Mapping[int, int]) -> None:
        """Does what the kubelet would: notices an exit, restarts, and enforces the pod's deadline."""
        self._timekeeper.note()
        if self._process and (code := exit_codes.get(self._process.pid)) is not None:
            self._process.returncode, self._process = code, None
            self._signal(signal.SIGKILL)  # as when a container's first process exits
            self.end(code, "Error" if code else "Completed", self._read_result())
        if now >= self._deadline and not (self.done or self.stopped):
            self.expired = True
            self.stop()
        if self._process and self.stopped and now >= self.stopped + self._grace:
            self._signal(signal.SIGKILL)
        if self._restart_at and now >= self._restart_at:
            self._last_exit, self.exit, self._restart_at = self.exit, None, None
            self.restarts += 1
            self.start()

    def stop(self) -> None:
        if self.done or self.stopped:
            return
        self.stopped, self._restart_at = time.time(), None
        if self._process:
            self._signal(signal.SIGTERM)
        elif not self.exit:
            self.end(128 + signal.SIGTERM, "Error", "")

    def end(self, code: int, reason: str, message: str) -> None:
        now = time.time()
        times = {"startedAt": stamp(self._started or now), "finishedAt": stamp(now)}
        self.exit = {"exitCode": code, "reason": reason, "message": message, **times}
        again = {"Always": True, "OnFailure": code != 0, "ExitCode": code >= 128}.get(self._restart_policy)
        if again and not self.stopped:
            self._restart_at = now + min(2 ** min(self.restarts, 6) / 2, 30)

    def pod(self) -> Json:
        job, name = self._job["metadata"], self._container["name"]
        metadata: Json = {
            "name": f"{job['name']}-{self.name}",
            "uid": self._marker,
            "labels": {marks.JOB: job["name"]},
            "ownerReferences": [{"kind": self._job["kind"], "uid": job["uid"]}],
            "creationTimestamp": stamp(self._created),
        }
        if self.stopped and not self.expired:
            killed_by = stamp(self.stopped + self._grace)
            metadata |= {"deletionTimestamp": killed_by, "deletionGracePeriodSeconds": self._grace}
        state: Json
        if self.exit:
            phase = "Succeeded" if self.succeeded else "Failed" if self.done else "Running"
            state = {"terminated": self.exit}
        elif self._started:
            phase, state = "Running", {"running": {"startedAt": stamp(self._started)}}
        else:
            phase, state = "Pending", {"waiting": {"reason": "PodInitializing"}}
        last = {"terminated": self._last_exit} if self._last_exit else {}
        return {
            "metadata": metadata,
            "spec": {"nodeName": "localhost", "containers": [{"name": name, "command": self._wrapper_mark}]},
            "status": {
                "phase": phase,
                "reason": "DeadlineExceeded" if self.expired else None,
                "containerStatuses": [{"name": name, "restartCount": self.restarts, "state": state, "lastState": last}],
            },
        }

    def _signal(self, number: signal.Signals) -> None:
        own = processes.family(self._process.pid) if self._process else set()
        targets = own | processes.marked(self._marker)
        if number != signal.SIGKILL and self._process and self._wrapper_mark:
            # The wrapper passes the signal on to all below it, once it has the stacks of a hung job.
            targets -= {each for each in own if each.pid != self._process.pid}
        processes.send(targets, number)

    def _read_result(self) -> str:
        """Cut as a cluster cuts it, so that a result which is too long fails here first."""
        try:
            with self._result.open("rb") as result:
                result.seek(max(self._result.stat().st_size - TERMINATION_LOG_BYTES, 0))
                return result.read(TERMINATION_LOG_BYTES).decode(errors="replace")
        except OSError:
            return ""
