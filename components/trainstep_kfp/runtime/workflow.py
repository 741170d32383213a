"""Ties a step's job to its run, which on a backend is an Argo Workflow.

Argo sends a step the same SIGTERM when its run is terminated as when its pod is evicted, and the container ends
within a second. Only the first may stop the job: after the second, a retry attaches to it. The Workflow tells them
apart, and it changes some seconds before the signal comes, so the step watches it.
"""

import json
import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from http.client import HTTPException
from typing import Any

from trainstep import ClusterError, InfrastructureFailed, Reason, TrainstepError
from trainstep.engine import JobRef, Jobs, Step, drive, format_duration
from trainstep_kfp.runtime.start import Pod

_DELETED = "the run was deleted"
_OVERDUE = (
    "Argo is about to kill this step; raise the pipeline's active_deadline_seconds, or the backoff_max_duration "
    "of set_retry"
)
_BEFORE_DEADLINE = 10.0
_WATCH_SECONDS = 60  # short, so that a connection which has died in silence is soon replaced
_RELEASE_SECONDS = 5.0
_TROUBLE = (OSError, HTTPException, ValueError)


class _Interrupted(SystemExit):
    """Unlike other exceptions, a SystemExit leaves the job running."""


@dataclass(frozen=True)
class Workflow:
    pod: Pod
    name: str
    namespace: str
    uid: str
    runs_exit_handler: bool  # this step is one, so Argo lets it run after a termination
    ended_at_start: str
    pipeline: str

    @staticmethod
    def of(pod: Pod) -> "Workflow":
        own, workflow = pod.read()
        name, namespace, uid = (workflow["metadata"][key] for key in ("name", "namespace", "uid"))
        exit_handler = "workflows.argoproj.io/on-exit" in own["metadata"]["labels"]
        pipeline = workflow["metadata"].get("generateName", name).rstrip("-")
        return Workflow(pod, name, namespace, uid, exit_handler, why_ended(workflow, exit_handler), pipeline)

    @property
    def as_owner(self) -> dict[str, str]:
        return {"apiVersion": "argoproj.io/v1alpha1", "kind": "Workflow", "name": self.name, "uid": self.uid}

    def release(self, job: JobRef) -> None:
        """Takes this owner off the job, and leaves any other."""
        url = f"/apis/{job.api_version}/namespaces/{job.namespace}/{job.kind.lower()}s/{job.name}"
        for index, owner in enumerate(self.pod.get(url, tries=2)["metadata"].get("ownerReferences", ())):
            if owner["uid"] == self.uid:
                at = f"/metadata/ownerReferences/{index}"
                patch = [
                    {"op": "test", "path": "/metadata/uid", "value": job.uid},
                    {"op": "test", "path": f"{at}/uid", "value": self.uid},
                    {"op": "remove", "path": at},
                ]
                self.pod.open(url, _RELEASE_SECONDS, json.dumps(patch)).close()

    def ended_now(self) -> str:
        try:
            return why_ended(json.load(self.pod.open(f"{self._url}/{self.name}", 5)), self.runs_exit_handler)
        except _TROUBLE as error:
            return _DELETED if getattr(error, "errno", None) == 404 else ""

    def wait_for_end(self) -> str:
        """Each watch begins with the Workflow as it is, and so says nothing of one that has gone meanwhile."""
        url = f"{self._url}?watch=true&timeoutSeconds={_WATCH_SECONDS}&fieldSelector=metadata.name%3D{self.name}"
        while True:
            with suppress(*_TROUBLE), self.pod.open(url, _WATCH_SECONDS + 10) as lines:
                if why := self.ended_now():
                    return why
                for event in map(json.loads, lines):
                    if event["type"] == "DELETED":
                        return _DELETED
                    if why := why_ended(event["object"], self.runs_exit_handler):
                        return why
            time.sleep(1)

    @property
    def _url(self) -> str:
        return f"/apis/argoproj.io/v1alpha1/namespaces/{self.namespace}/workflows"


def why_ended(workflow: dict[str, Any], for_exit_handler: bool) -> str:
    """Empty while the run goes on. KFP terminates one by its deadline, and Argo's own tools by `shutdown`."""
    spec = workflow.get("spec", {})
    if workflow["metadata"].get("deletionTimestamp"):
        return _DELETED
    spares_exit_handlers = spec.get("activeDeadlineSeconds") == 0 or spec.get("shutdown") == "Stop"
    if spec.get("shutdown") == "Terminate" or (spares_exit_handlers and not for_exit_handler):
        return "the run was terminated"
    return ""


@contextmanager
def stopping_with(workflow: Workflow | None, step: Step) -> Iterator[None]:
    """If the run ends while the block waits, stops the step's job and fails. Any other SIGTERM leaves the job."""
    if workflow is None:
        yield
        return
    reasons: list[str] = []
    main_thread = threading.get_ident()

    def end(why: str) -> None:
        reasons.append(why)
        signal.pthread_kill(main_thread, signal.SIGTERM)  # only a signal wakes it from any wait

    try:
        signal.signal(signal.SIGTERM, _interrupt)
        if workflow.ended_at_start:
            end(workflow.ended_at_start)
        threading.Thread(target=lambda: end(workflow.wait_for_end()), daemon=True).start()
        if (left := _seconds_to_deadline()) is not None:
            timer = threading.Timer(left - _BEFORE_DEADLINE, end, [_OVERDUE])
            timer.daemon = True
            timer.start()
            if left < 7 * 24 * 3600:
                step.reporter.note(f"Argo gives this step {format_duration(max(left, 0))} more")
        yield
    except _Interrupted:
        why = reasons[0] if reasons else workflow.ended_now()
        if not why:
            raise
        left_over = drive(step.cancel(why))
        raise InfrastructureFailed("; ".join([why, *left_over]), Reason.CANCELLED) from None
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)


@contextmanager
def owning(workflow: Workflow, step: Step) -> Iterator[None]:
    """The Workflow owns the job, so that deleting the run frees its GPUs. KFP also deletes it an hour after its end.

    So when the step ends, a job that holds nothing any more is left to its own TTL.
    """
    try:
        yield
    except TrainstepError as error:
        if error.result.attempts:
            _release(workflow, step)
        raise
    _release(workflow, step)


def _release(workflow: Workflow, step: Step) -> None:
    try:
        for job in drive(Jobs(step.backend, patience=_RELEASE_SECONDS).at_rest(step.identity)):
            workflow.release(job)
    except (ClusterError, *_TROUBLE) as error:
        step.reporter.note(f"warning: the job will be deleted with this run's Workflow, whatever its TTL ({error})")


def _interrupt(number: int, _frame: object) -> None:
    signal.signal(number, signal.SIG_IGN)  # Argo's own must not cut the clean-up short
    raise _Interrupted(128 + number)


def _seconds_to_deadline() -> float | None:
    """Argo writes the year 1 for none."""
    deadline = os.environ.get("ARGO_DEADLINE", "0001")
    if deadline.startswith("0001"):
        return None
    return datetime.strptime(deadline, "%Y-%m-%dT%H:%M:%S%z").timestamp() - time.time()
