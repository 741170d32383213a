"""Jobs, of every operator generation, and Events as observations."""

import json
from contextlib import suppress
from datetime import datetime
from typing import Any, Literal

from trainstep.families import family_of
from trainstep.families.base import StatusReport
from trainstep.monitor.observe.observations import ClusterEvent, Job, Reported
from trainstep.result import JobRef, Stored
from trainstep.spec import marks
from trainstep.spec.secrets import Secrets, variables
from trainstep.spec.status import JobStatus
from trainstep.spec.templates import Json


def timestamp(text: str | None) -> float | None:
    if not text:
        return None
    seconds = datetime.fromisoformat(text.replace("Z", "+00:00")).timestamp()
    return seconds if seconds > 0 else None  # a container that never ran has the epoch


def read_job(job: Json, *, gone: bool = False) -> Job:
    metadata, spec = job["metadata"], job.get("spec") or {}
    family = family_of(job["apiVersion"])
    status = JobStatus.model_validate(_without_nulls(family.status(job)))
    controls = family.controls(spec)
    ours = {k: v for k, v in (metadata.get("annotations") or {}).items() if k.startswith("trainstep/")}
    roles = tuple(family.roles(job["kind"], spec, _chosen_roles(ours)))
    needed = sum(role.count for role in roles)
    stored, folders = _stored(ours), (value for name, value in variables(spec) if name == marks.CHECKPOINT_VARIABLE)
    return Job(
        ref=JobRef(
            api_version=job["apiVersion"],
            kind=job["kind"],
            namespace=metadata["namespace"],
            name=metadata["name"],
            uid=metadata["uid"],
            ours=marks.KEY in (metadata.get("labels") or ()),
        ),
        version=version_of(metadata),
        created=timestamp(metadata["creationTimestamp"]) or 0,
        status=status,
        roles=roles,
        needed=max(min(needed, controls.fewest_replicas or needed), 1),
        labels=metadata.get("labels") or {},
        annotations=ours,
        reacted=bool(job.get("status")),
        suspended=bool(controls.suspended or status.condition("Suspended")) and marks.ENDED not in ours,
        spec_changes=metadata.get("generation", 1) - 1,
        deleting="deletionTimestamp" in metadata,
        gone=gone,
        elastic=controls.elastic,
        deadline=controls.deadline,
        backoff_limit=controls.backoff_limit,
        cleans_up=controls.cleans_up,
        removes_failed_pods=controls.removes_failed_pods,
        remote=controls.managed_by == marks.MULTI_KUEUE,
        checkpoint_dir=(stored and stored.saves) or next(folders, None),
        stored=stored,
        reported=_reported(family.status_report(job)),
        secrets=Secrets.of(spec, ours.get(marks.SECRETS, "")),
        promise=_promise(ours),
    )


def _promise(annotations: dict[str, str]) -> Literal["", "result", "function"]:
    """A function whose job has no such annotation hands its value back as any command does."""
    if annotations.get(marks.PROMISE) == "function":
        return "function"
    return "result" if marks.PROMISE in annotations or '"function"' in annotations.get(marks.CODE, "") else ""


def _stored(annotations: dict[str, str]) -> Stored | None:
    with suppress(KeyError, ValueError):
        return Stored.model_validate_json(annotations[marks.STORED])
    return None


def _reported(report: StatusReport | None) -> Reported | None:
    if not (report and (at := timestamp(report.updated))):
        return None
    return Reported(at, report.percent, report.seconds_left, report.metrics)


def read_event(event: Json) -> ClusterEvent:
    first = timestamp(event.get("firstTimestamp") or event.get("eventTime") or event["metadata"]["creationTimestamp"])
    last = timestamp(event.get("lastTimestamp") or (event.get("series") or {}).get("lastObservedTime"))
    return ClusterEvent(
        about=event["involvedObject"].get("uid", ""),
        reason=event.get("reason") or "",
        message=(event.get("message") or "").strip(),
        first=first or 0,
        last=last or first or 0,
    )


def conditions_of(item: Json) -> dict[str, Json]:
    return {condition.get("type"): condition for condition in (item.get("status") or {}).get("conditions") or ()}


def version_of(metadata: Json) -> int:
    version = metadata.get("resourceVersion", "")
    return int(version) if version.isdecimal() else 0


def _without_nulls(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _without_nulls(value) for key, value in data.items() if value is not None}
    return [_without_nulls(item) for item in data] if isinstance(data, list) else data


def _chosen_roles(annotations: dict[str, str]) -> dict[str, Json]:
    with suppress(ValueError):
        return dict(json.loads(annotations.get(marks.ROLES, "{}")))
    return {}
