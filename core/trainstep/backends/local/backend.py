"""The local backend."""

import base64
import fcntl
import os
import shlex
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
import uuid
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from trainstep.backends.base import Deliver
from trainstep.backends.local import processes, store
from trainstep.backends.local.fit import Caps, fit, ignored, replica_specs, size
from trainstep.backends.local.logs import FileLog
from trainstep.builder.manifest import Submission
from trainstep.builder.pods import main_container
from trainstep.builder.targets import LOCAL, Target
from trainstep.errors import ClusterError
from trainstep.monitor.objects import read_job, read_pod
from trainstep.monitor.observations import Access, Job, JobRef, Pod, Unlisted
from trainstep.spec import marks
from trainstep.spec.job import TrainingJob
from trainstep.spec.templates import Json, merge

_SUPERVISE = (
    "import sys; sys.path[:] = sys.argv[2:]; import trainstep.backends.local.supervisor as s; s.main(sys.argv[1])"
)
_POLL_SECONDS = 0.05
_STOP_SECONDS = 15


class LocalBackend:
    name = "local"

    def __init__(self, namespace: str) -> None:
        self.namespace = namespace
        self._jobs = store.root() / "jobs" / namespace
        self._folders: dict[str, store.Folder] = {}  # by the job's UID

    def now(self) -> float:
        return time.time()

    def target(self, job: TrainingJob) -> Target:
        return LOCAL

    def find(self, labels: Mapping[str, str] | None = None, name: str | None = None) -> list[Job]:
        jobs = []
        for folder in map(store.Folder, sorted(self._jobs.glob("[a-z]*"))):
            if name in (None, folder.path.name) and (job := self._read(folder)[0]):
                if _is_due(folder, job):
                    self.delete(job.ref)
                elif (labels or {}).items() <= job.labels.items():
                    jobs.append(job)
        return jobs

    def create(self, submission: Submission, say: Callable[[str], None]) -> Job | None:
        manifest = fit(submission.manifest, Caps.of(os.environ))
        created = {
            "uid": str(uuid.uuid4()),
            "namespace": self.namespace,
            "creationTimestamp": store.stamp(time.time()),
        }
        manifest = merge(manifest, {"metadata": created})
        folder = store.Folder(self._jobs / manifest["metadata"]["name"])
        try:
            checkpoints = _checkpoints(manifest, say)
            if not self._start(folder, manifest, submission, checkpoints):
                return None
        except OSError as error:
            raise ClusterError(f"cannot start a local job: {error}; is $TRAINSTEP_LOCAL_DIR writable?") from None
        wanted, given = size(submission.manifest), size(manifest)
        capped = "" if wanted == given else " (capped from {} x {})".format(*wanted)
        say("on this machine, as {} nodes x {} processes".format(*given) + capped)
        say(f"the local backend ignores: {', '.join(ignored(submission.manifest))}")
        return read_job(manifest)

    def supply(self, job: Job, submission: Submission) -> None:
        """A local job's files are written with it."""

    def get(self, ref: JobRef) -> Job | None:
        return self._read_ref(ref)[0]

    def pods(self, job: Job) -> list[Pod]:
        return self._read_ref(job.ref)[1]

    def observe(self, ref: JobRef, deliver: Deliver) -> "_Poller":
        return _Poller(lambda: self._read_ref(ref), deliver)

    def log(self, pod: Pod, container: str) -> FileLog:
        return FileLog(self._folders[pod.job_uid or ""].log(f"{pod.role}-{pod.index}"), container)

    def annotate(self, ref: JobRef, annotations: Mapping[str, str]) -> None:
        folder = store.Folder(self._jobs / ref.name)
        with suppress(FileNotFoundError), (folder.path / "annotations.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if (record := store.read(folder.job)) and record["manifest"]["metadata"]["uid"] == ref.uid:
                store.write(folder.job, merge(record, {"manifest": {"metadata": {"annotations": dict(annotations)}}}))

    def delete(self, ref: JobRef, *, pods_first: bool = False) -> None:
        if self.get(ref) is None:
            return
        folder = self._folders[ref.uid]
        with suppress(FileNotFoundError):  # somebody else is deleting it too
            folder.deleted.touch()
            folder.stop.touch()
            give_up = time.monotonic() + _STOP_SECONDS
            while folder.is_supervised() and time.monotonic() < give_up:
                time.sleep(_POLL_SECONDS)
            processes.send(processes.marked(f"{ref.uid}/"), signal.SIGKILL)
            if self.get(ref):
                shutil.rmtree(folder.path.rename(self._jobs / f".deleted-{ref.uid}"), ignore_errors=True)

    def delete_pod(self, pod: Pod) -> None:
        """A step stops one replica only when it stops them all."""
        folder = self._folders[pod.job_uid or ""]
        with suppress(FileNotFoundError):
            folder.stop.touch()
        if not folder.is_supervised():
            processes.send(processes.marked(pod.uid), signal.SIGKILL)

    def removal_command(self, ref: JobRef) -> str:
        return shlex.join(["trainstep", "cancel", "--local", "--namespace", ref.namespace, ref.name])

    def _start(self, folder: store.Folder, manifest: Json, submission: Submission, checkpoints: str | None) -> bool:
        self._jobs.mkdir(parents=True, exist_ok=True)
        draft = store.Folder(Path(tempfile.mkdtemp(dir=self._jobs, prefix=".draft-")))  # private: it holds env values
        record = {
            "manifest": manifest,
            "host": socket.gethostname(),
            "cwd": str(Path.cwd()),
            "checkpoints": checkpoints,
        }
        store.write(draft.job, record)
        _unpack(submission, draft.source)
        with draft.lock.open("w") as lock, (draft.path / "supervisor.log").open("w") as log:
            fcntl.flock(lock, fcntl.LOCK_EX)
            try:
                draft.path.rename(folder.path)  # atomic, and fails if the name is taken
            except OSError:
                shutil.rmtree(draft.path)
                return False
            subprocess.run(
                [sys.executable, "-c", _SUPERVISE, str(folder.path), *filter(None, sys.path)],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=[lock.fileno()],
                start_new_session=True,
                check=False,  # a supervisor that could not start shows as a lost one
            )
        return True

    def _read_ref(self, ref: JobRef) -> tuple[Job | None, list[Pod]]:
        job, pods = self._read(store.Folder(self._jobs / ref.name))
        return (job, pods) if job and job.ref.uid == ref.uid else (None, [])

    def _read(self, folder: store.Folder) -> tuple[Job | None, list[Pod]]:
        # In this order, a supervisor that has just ended is not taken for a lost one.
        supervised, status, record = (
            folder.is_supervised(),
            store.read(folder.status) or {},
            store.read(folder.job),
        )
        if record is None:
            return None, []
        if record["host"] != socket.gethostname() and supervised:
            raise ClusterError(f"the local job {folder.path.name} runs on {record['host']}, not on this host")
        uid = record["manifest"]["metadata"]["uid"]
        self._folders[uid] = folder
        reported, pods = status.get("status", {}), status.get("pods", [])
        revision = status.get("revision", 0)
        if not supervised and (
            "completionTime" not in reported or any(p["status"]["phase"] == "Running" for p in pods)
        ):
            processes.send(processes.marked(f"{uid}/"), signal.SIGKILL)
            reported, pods, revision = *_abandoned(reported, pods, folder), revision + 1
        version = {"metadata": {"resourceVersion": str(revision)}}
        job = read_job({**merge(record["manifest"], version), "status": reported})
        return replace(job, deleting=folder.deleted.exists()), [read_pod(merge(pod, version)) for pod in pods]


def _abandoned(status: Json, pods: list[Json], folder: store.Folder) -> tuple[Json, list[Json]]:
    """What a job comes to when its supervisor was killed, or the machine restarted."""
    message = f"the job's supervisor died; see {folder.path / 'supervisor.log'}"
    lost = {"status": {"phase": "Failed", "reason": "NodeLost", "message": message}}
    failed = {"conditions": [{"type": "Failed", "status": "True", "message": message}]}
    pods = [merge(pod, lost) if pod["status"]["phase"] == "Running" else pod for pod in pods]
    return status if "completionTime" in status else failed, pods


def _is_due(folder: store.Folder, job: Job) -> bool:
    """Whether the job's TTL has passed, or whoever was deleting it did not finish."""
    record = store.read(folder.job)
    if record is None or folder.is_supervised():
        return False
    ended = job.status.completion_time.timestamp() if job.status.completion_time else job.created
    # Not at once: a waiter may still be reading it.
    ttl = max(record["manifest"]["spec"]["runPolicy"].get("ttlSecondsAfterFinished", 0), 60)
    return job.deleting or time.time() > ended + ttl


def _checkpoints(manifest: Json, say: Callable[[str], None]) -> str | None:
    """Creates the checkpoint folder. One under a cluster's mount, which this machine lacks, is moved."""
    variables = main_container(next(iter(replica_specs(manifest).values()))["template"])["env"]
    wanted = next((v.get("value", "") for v in variables if v.get("name") == marks.CHECKPOINT_VARIABLE), "")
    if not wanted.startswith("/"):
        return None
    folder = Path(wanted)
    base = next(parent for parent in folder.parents if parent.exists())
    if not os.access(base, os.W_OK) or (base != folder.parent and base in (Path("/"), Path("/mnt"))):
        folder = store.root() / "checkpoints" / folder.name
        say(f"checkpoint_dir is not on this machine; checkpoints go to {folder}")
    folder.mkdir(parents=True, exist_ok=True)
    return str(folder)


def _unpack(submission: Submission, source: Path) -> None:
    if submission.config_map is None:
        return
    volumes = next(iter(replica_specs(submission.manifest).values()))["template"]["spec"]["volumes"]
    name = submission.config_map["metadata"]["name"]
    for item in next(v["configMap"]["items"] for v in volumes if v.get("configMap", {}).get("name") == name):
        file = source / item["path"]
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(base64.b64decode(submission.config_map["binaryData"][item["key"]]))
        file.chmod(item["mode"])


class _Poller:
    def __init__(self, read: Callable[[], tuple[Job | None, list[Pod]]], deliver: Deliver) -> None:
        self._closed = threading.Event()
        threading.Thread(target=self._run, args=(read, deliver), name="trainstep-local", daemon=True).start()

    def saw_job(self, job: Job) -> None:
        """The next poll sees the same."""

    def close(self) -> None:
        self._closed.set()

    def _run(self, read: Callable[[], tuple[Job | None, list[Pod]]], deliver: Deliver) -> None:
        last = None
        while not self._closed.is_set():
            try:
                job, pods = read()
            except (OSError, ClusterError):  # the waiter will meet the same error, and can raise it
                job, pods = None, []
            if (job, pods) != last:
                for observation in (*pods, job or Unlisted(), Access("pods", allowed=True)):
                    deliver(observation)
            last = (job, pods)
            self._closed.wait(_POLL_SECONDS)
