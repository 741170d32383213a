"""Kubernetes objects, of every operator generation, as observations."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any

from trainstep.monitor.observations import Event, Exit, Job, JobRef, Pod, Role
from trainstep.spec import marks
from trainstep.spec.kinds import KINDS, TRAIN_JOB, WORKER, Kind
from trainstep.spec.resources import count_gpus
from trainstep.spec.status import JobStatus
from trainstep.spec.templates import Json

JOBSET_LABEL = "jobset.sigs.k8s.io/jobset-name"
_JOB_LABELS = (marks.JOB, "training.kubeflow.org/job-name", JOBSET_LABEL)
_ROLE_LABELS = ("training.kubeflow.org/replica-type", "jobset.sigs.k8s.io/replicatedjob-name")
_INDEX_LABELS = ("training.kubeflow.org/replica-index", "batch.kubernetes.io/job-completion-index")
_CONTAINERS = {kind.container for kind in (*KINDS.values(), TRAIN_JOB)}
_SECRET_NAME = re.compile(r"TOKEN(?!IZ)|SECRET|PASSW|CREDENTIAL|(^|_)(API)?KEY($|_)|DSN", re.IGNORECASE)


def timestamp(text: str | None) -> float | None:
    if not text:
        return None
    seconds = datetime.fromisoformat(text.replace("Z", "+00:00")).timestamp()
    return seconds if seconds > 0 else None  # a container that never ran has the epoch


def read_job(job: Json, *, gone: bool = False) -> Job:
    metadata, spec = job["metadata"], job.get("spec") or {}
    kind = KINDS.get(job["kind"], TRAIN_JOB)
    status = JobStatus.model_validate(_without_nulls(job.get("status") or {}))
    policy = {**spec, **(spec.get("runPolicy") or {})}
    ours = {k: v for k, v in (metadata.get("annotations") or {}).items() if k.startswith("trainstep/")}
    roles = tuple(_roles(job, kind, ours, policy.get("backoffLimit")))
    elastic = spec.get("elasticPolicy")
    needed = sum(role.count for role in roles if kind is not TRAIN_JOB or role.type == "node")
    return Job(
        ref=JobRef(
            api_version=job["apiVersion"],
            kind=job["kind"],
            namespace=metadata["namespace"],
            name=metadata["name"],
            uid=metadata["uid"],
            ours=marks.KEY in (metadata.get("labels") or ()),
        ),
        version=_version(metadata),
        created=timestamp(metadata["creationTimestamp"]) or 0,
        status=status,
        roles=roles,
        needed=max(min(needed, (elastic or {}).get("minReplicas") or needed), 1),
        labels=metadata.get("labels") or {},
        marks=ours,
        reacted=bool(job.get("status")),
        suspended=bool(policy.get("suspend") or status.condition("Suspended")),
        deleting="deletionTimestamp" in metadata,
        gone=gone,
        elastic=elastic is not None or bool(spec.get("enableDynamicWorker")),
        deadline=policy.get("activeDeadlineSeconds"),
        backoff_limit=policy.get("backoffLimit"),
        cleans_up=kind is TRAIN_JOB or policy.get("cleanPodPolicy") in ("Running", "All"),
        secrets=secrets_in(spec),
    )


def secrets_in(manifest: Json) -> tuple[str, ...]:
    """The values of variables whose names say that they are secret."""
    return tuple({value for name, value in variables(manifest) if _SECRET_NAME.search(name) and len(value) >= 6})


def variables(data: Any) -> Iterator[tuple[str, str]]:
    """The literal environment variables anywhere in a manifest."""
    if isinstance(data, dict):
        for key, value in data.items():
            if key == "env" and isinstance(value, list):
                named = (item for item in value if isinstance(item, dict) and item.get("value"))
                yield from ((str(item.get("name")), str(item["value"])) for item in named)
            else:
                yield from variables(value)
    elif isinstance(data, list):
        for item in data:
            yield from variables(item)


def job_name_of(pod: Json) -> str:
    labels, owners = pod["metadata"].get("labels") or {}, pod["metadata"].get("ownerReferences") or [{}]
    return str(next((labels[key] for key in _JOB_LABELS if key in labels), owners[0].get("name", "")))


def read_pod(pod: Json, *, gone: bool = False) -> Pod:
    metadata, spec, status = pod["metadata"], pod["spec"], pod.get("status") or {}
    container = next((c for c in spec["containers"] if c["name"] in _CONTAINERS), spec["containers"][0])
    main: Json = next((c for c in status.get("containerStatuses") or () if c["name"] == container["name"]), {})
    conditions = {condition["type"]: condition for condition in status.get("conditions") or ()}
    state, last_exit = main.get("state") or {}, _exit(main, "lastState")
    starts = (state.get("running"), state.get("terminated"), (main.get("lastState") or {}).get("terminated"))
    started = min(filter(None, (timestamp((each or {}).get("startedAt")) for each in starts)), default=None)
    # Until training starts, an init container that is in trouble speaks for the pod.
    troubled = next(filter(_in_trouble, status.get("initContainerStatuses") or ()), None)
    speaker = troubled if troubled and not started else main
    others = (c for c in status.get("containerStatuses") or () if _waiting(c))
    created = timestamp(metadata["creationTimestamp"]) or 0
    scheduling = conditions.get("PodScheduled", {})
    disruption = conditions.get("DisruptionTarget", {})
    disruption = disruption if disruption.get("status") == "True" else {}
    ending = status if status.get("reason") and status.get("phase") == "Failed" else disruption
    killed_by = timestamp(metadata.get("deletionTimestamp"))
    owner = (metadata.get("ownerReferences") or [{}])[0]
    role, index = _replica(pod)
    return Pod(
        name=metadata["name"],
        uid=metadata["uid"],
        version=_version(metadata),
        job_uid=owner.get("uid") if owner.get("kind") in KINDS else None,
        role=role,
        index=index,
        created=created,
        container=container["name"],
        image=speaker.get("image") or container.get("image", ""),
        gpus=sum(count_gpus(each.get("resources") or {}) for each in spec["containers"]),
        memory_limit=((container.get("resources") or {}).get("limits") or {}).get("memory"),
        node=spec.get("nodeName"),
        phase=status.get("phase", "Pending"),
        scheduled=(timestamp(scheduling.get("lastTransitionTime")) or created) if spec.get("nodeName") else started,
        unschedulable=scheduling.get("message", "") if scheduling.get("status") == "False" else "",
        waiting=_waiting(speaker) or _waiting(next(others, {})),
        initialising=any(not _waiting(init) for init in status.get("initContainerStatuses") or ()),
        started=started,
        running="running" in state,
        restarts=speaker.get("restartCount", 0),
        exit=_exit(speaker, "state"),
        last_exit=last_exit if speaker is main else _exit(speaker, "lastState"),
        ended_by=(ending.get("reason", "Disrupted"), ending.get("message", "")) if ending else None,
        disrupted=timestamp(disruption.get("lastTransitionTime")),
        deleted=killed_by and killed_by - metadata.get("deletionGracePeriodSeconds", 0),
        killed_by=killed_by,
        gone=gone,
    )


def read_event(event: Json) -> Event:
    first = timestamp(event.get("firstTimestamp") or event.get("eventTime") or event["metadata"]["creationTimestamp"])
    last = timestamp(event.get("lastTimestamp") or (event.get("series") or {}).get("lastObservedTime"))
    return Event(
        about=event["involvedObject"].get("uid", ""),
        reason=event.get("reason") or "",
        message=(event.get("message") or "").strip(),
        first=first or 0,
        last=last or first or 0,
    )


def _version(metadata: Json) -> int:
    version = metadata.get("resourceVersion", "")
    return int(version) if version.isdecimal() else 0


def _without_nulls(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _without_nulls(value) for key, value in data.items() if value is not None}
    return [_without_nulls(item) for item in data] if isinstance(data, list) else data


def _roles(job: Json, kind: Kind, ours: dict[str, str], backoff_limit: int | None) -> Iterator[Role]:
    spec = job.get("spec") or {}
    if kind is TRAIN_JOB:  # its runtime, which we do not read, decides on a launcher and on restarts
        yield Role("launcher", "launcher", 0, restarts=True)
        yield Role("node", "node", (spec.get("trainer") or {}).get("numNodes", 1), restarts=True, decides=True)
        return
    chosen: dict[str, Json] = {}
    with suppress(ValueError):
        chosen = json.loads(ours.get(marks.ROLES, "{}"))
    replicas = {name.lower(): replica for name, replica in (spec.get(kind.replica_key) or {}).items()}
    lead = next((name for name in kind.leads if name.lower() in replicas), WORKER)
    for name in (name for name in kind.roles if name.lower() in replicas):
        replica, own = replicas[name.lower()], chosen.get(name, {})
        policy = replica.get("restartPolicy") or ("OnFailure" if kind.name in ("PyTorchJob", "PaddleJob") else "Never")
        # mpi-operator recreates workers, and runs the launcher as a batch Job that has retries of its own.
        recreated = job["apiVersion"].endswith("/v2beta1") and (name == WORKER or backoff_limit != 0)
        yield Role(
            type=name.lower(),
            name=own.get("name", name.lower()),
            count=replica.get("replicas", 1),
            restarts=policy != "Never" or recreated,
            decides=name == lead,
            trains=name not in kind.support,
            awaited=own.get("wait", False),
        )


def _replica(pod: Json) -> tuple[str, int]:
    """From the labels of recent operators, or else from the name, which is `<job>-<role>[-<index>]`."""
    labels = pod["metadata"].get("labels") or {}
    role, _, index = pod["metadata"]["name"].removeprefix(f"{job_name_of(pod)}-").partition("-")
    if labels.get("training.kubeflow.org/job-role") == "launcher":
        return "launcher", 0
    role = next((labels[key] for key in _ROLE_LABELS if key in labels), role)
    index = next((labels[key] for key in _INDEX_LABELS if key in labels), index)
    return role.lower(), int(index) if index.isdecimal() else 0


def _waiting(status: Json) -> tuple[str, str] | None:
    waiting = (status.get("state") or {}).get("waiting")
    return None if waiting is None else (waiting.get("reason", ""), waiting.get("message", ""))


def _exit(status: Json, which: str) -> Exit | None:
    ended = (status.get(which) or {}).get("terminated")
    if ended is None:
        return None
    finished = timestamp(ended.get("finishedAt")) or 0
    started = timestamp(ended.get("startedAt")) or finished
    return Exit(
        status["name"],
        ended["exitCode"],
        ended.get("reason", ""),
        started,
        finished,
        ended.get("message", ""),
    )


def _in_trouble(status: Json) -> bool:
    ended, waiting = _exit(status, "state"), _waiting(status)
    return bool(ended.code) if ended else bool(waiting and waiting[0] != "PodInitializing")
