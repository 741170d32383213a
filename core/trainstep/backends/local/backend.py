"""The local backend."""

import os
import shlex
import shutil
import signal
import time
import uuid
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, suppress
from functools import cache

from trainstep.backends.base import Deliver
from trainstep.backends.local import checkpoints, processes, store
from trainstep.backends.local.fit import Caps, fit, notes
from trainstep.backends.local.gpus import share_gpus
from trainstep.backends.local.launch import launch
from trainstep.backends.local.observe import Poller, Snapshot, read_snapshot
from trainstep.builder.manifest import Submission
from trainstep.clock import Clock
from trainstep.errors import ClusterError
from trainstep.families import LOCAL
from trainstep.families.base import Target
from trainstep.logs.feed import FeedOptions, LogFeed
from trainstep.logs.file import FileLog
from trainstep.logs.schedulers import Pool
from trainstep.monitor.observe.jobs import read_job
from trainstep.monitor.observe.observations import Job, Pod
from trainstep.result import JobRef
from trainstep.spec.job import TrainingJob
from trainstep.spec.templates import merge


@cache
def _log_pool(process: int) -> Pool:
    """One for all the waiters of a process. A forked child has none of its parent's threads."""
    return Pool()


class LocalBackend:
    name = "local"

    def __init__(self, namespace: str, stop_seconds: float = 15) -> None:
        """A supervisor that has not ended its job `stop_seconds` after it was asked to is taken to be frozen."""
        self.namespace, self.clock, self._stop_seconds = namespace, Clock(), stop_seconds
        self._jobs = store.root() / "jobs" / namespace
        self._said: set[str] = set()

    def target(self, job: TrainingJob, wanted: Target | None = None) -> Target:
        return LOCAL

    def find(self, labels: Mapping[str, str] | None = None, name: str | None = None, kind: str = "") -> list[Job]:
        store.remove_litter(self._jobs)
        jobs = []
        for path in sorted(self._jobs.glob("[a-z]*")):
            if name in (None, path.name) and (seen := read_snapshot(store.Folder(path))):
                if seen.expired:  # there is no operator to do this
                    self.delete(seen.job.ref)
                elif (labels or {}).items() <= seen.job.labels.items():
                    jobs.append(seen.job)
        return jobs

    def pages(self, kind: str, labels: Mapping[str, str]) -> Iterator[list[Job]]:
        yield [job for job in self.find(labels) if job.ref.kind == kind]

    def namespaces(self) -> list[str]:
        return sorted(path.name for path in self._jobs.parent.glob("[!.]*"))

    def rehearse(self, submission: Submission) -> Job | None:
        return None

    def create(self, submission: Submission, say: Callable[[str], None]) -> Job | None:
        given = {"uid": str(uuid.uuid4()), "namespace": self.namespace, "creationTimestamp": store.stamp(time.time())}
        manifest = merge(fit(submission.manifest, Caps.of(os.environ)), {"metadata": given})
        saved_in, moved = checkpoints.folder_for(manifest)
        folder, gpus = self._folder(manifest["metadata"]["name"]), share_gpus(manifest, os.environ)
        try:
            if saved_in:
                checkpoints.move(manifest, saved_in)
                saved_in.mkdir(parents=True, exist_ok=True)
            if not launch(folder, manifest, submission, saved_in, gpus.variables):
                return None
        except OSError as error:
            raise ClusterError(f"cannot start a local job: {error}; is $TRAINSTEP_LOCAL_DIR writable?") from None
        for note in (*notes(submission.manifest, manifest), moved, gpus.note):
            if note and note not in self._said:
                self._said.add(note)
                say(note)
        return read_job(manifest)

    def supply(self, job: Job, submission: Submission) -> None:
        """A local job's files are written with it."""

    def get(self, ref: JobRef) -> Job | None:
        return seen.job if (seen := self._snapshot(ref)) else None

    def pods(self, ref: JobRef) -> list[Pod]:
        return seen.pods if (seen := self._snapshot(ref)) else []

    def observe(self, ref: JobRef, deliver: Deliver) -> Poller:
        return Poller(lambda: self._snapshot(ref), deliver)

    def feed(self, pod: Pod, options: FeedOptions, deliver: Deliver) -> LogFeed:
        log = FileLog(self._folder_of(pod).log(f"{pod.role}-{pod.index}"), options.container)
        return LogFeed(log, pod, options, deliver, _log_pool(os.getpid()))

    def probe(self, pod: Pod, deliver: Deliver) -> ExitStack:
        """The only node is this machine."""
        return ExitStack()

    def has_pod(self, name: str, uid: str) -> bool:
        return False

    def position(self, job: Job) -> int | None:
        return None

    def leave_note(self, name: str, text: str) -> None:
        """No local job is queued, so each ends in place and holds its own history."""

    def take_note(self, name: str, owner: JobRef | None = None) -> str | None:
        return None

    def annotate(self, ref: JobRef, annotations: Mapping[str, str], *, routine: bool = False) -> None:
        folder = self._folder(ref.name)
        with suppress(FileNotFoundError), store.locked(folder.path / "job.lock"):
            if (record := store.read(folder.job)) and store.uid_in(record) == ref.uid:
                store.write(folder.job, merge(record, {"manifest": {"metadata": {"annotations": dict(annotations)}}}))

    def ask_to_end(self, ref: JobRef) -> bool:
        if is_there := self._snapshot(ref) is not None:
            self._stop(self._folder(ref.name), ref.uid)
        return is_there

    def delete(self, ref: JobRef, *, keep_record: bool = False) -> None:
        """It returns when no replica runs, so there is no time in which a record could be kept."""
        folder = self._folder(ref.name)
        if not self._snapshot(ref):
            return
        with suppress(FileNotFoundError):  # somebody else is deleting it too
            folder.deleted.touch()
            self._stop(folder, ref.uid)
            if self._snapshot(ref):
                shutil.rmtree(folder.path.rename(self._jobs / f".deleted-{ref.uid}"), ignore_errors=True)

    def delete_pod(self, pod: Pod) -> None:
        """A step stops one replica only when it stops them all."""
        if (seen := read_snapshot(self._folder_of(pod))) and seen.job.owns(pod):
            self._stop(self._folder_of(pod), seen.job.ref.uid)

    def removal_command(self, ref: JobRef) -> str:
        return shlex.join(["trainstep", "cancel", "--local", "--namespace", ref.namespace, ref.name])

    def cancel_command(self, run: str) -> str:
        return shlex.join(["trainstep", "cancel", "--local", "--namespace", self.namespace, f"--run-id={run}"])

    def _stop(self, folder: store.Folder, uid: str) -> None:
        folder.ask_to_stop()
        seen = read_snapshot(folder)
        if not folder.ends_within(self._stop_seconds + ((seen and seen.job.save_grace) or 0)):
            processes.send(processes.marked(f"{uid}/"), signal.SIGKILL)
            folder.ends_within(self._stop_seconds)

    def _folder(self, name: str) -> store.Folder:
        return store.Folder(self._jobs / name)

    def _folder_of(self, pod: Pod) -> store.Folder:
        return self._folder(pod.name.removesuffix(f"-{pod.role}-{pod.index}"))

    def _snapshot(self, ref: JobRef) -> Snapshot | None:
        seen = read_snapshot(self._folder(ref.name))
        return seen if seen and seen.job.ref.uid == ref.uid else None
