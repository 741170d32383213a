"""A Kubernetes pod, of any operator generation, as an observation."""

import json
import re

from trainstep.families import FAMILIES
from trainstep.monitor.observe.jobs import conditions_of, timestamp, version_of
from trainstep.monitor.observe.observations import UNSTARTED, Exit, Explanation, Pod
from trainstep.spec import marks
from trainstep.spec.kinds import KINDS
from trainstep.spec.resources import count_gpus
from trainstep.spec.templates import Json
from trainstep.wrapper.pod import VERSION, WRAP
from trainstep.wrapper.samples import split_sample

_JOB_LABELS = (marks.JOB, *(family.job_label for family in FAMILIES))
_ROLE_LABELS = tuple(family.role_label for family in FAMILIES)
_INDEX_LABELS = tuple(family.index_label for family in FAMILIES)
_LAUNCHER_LABELS = {family.launcher_label for family in FAMILIES if family.launcher_label}
_CONTAINERS = {kind.container for kind in KINDS.values()} | {family.container for family in FAMILIES}
_OWNERS = {resource for family in FAMILIES if family.owns_pods for resource in family.resources}
_OPERATORS_WAITS = {name for family in FAMILIES for name in family.lead_waiters}
_WAITS_FOR_LEAD = {*_OPERATORS_WAITS, f"{marks.WAITING_CONTAINER}-master"}
_USUAL_NODE_PATIENCE = 300  # the API server gives it to every pod
_VERSION = re.compile(rf"(?:trainstep: )?{VERSION}(commit [0-9a-f]{{40,64}}|sha256:[0-9a-f]{{64}})\s*")


def job_name_of(pod: Json) -> str:
    labels, owners = pod["metadata"].get("labels") or {}, pod["metadata"].get("ownerReferences") or [{}]
    return str(next((labels[key] for key in _JOB_LABELS if key in labels), owners[0].get("name", "")))


def read_pod(pod: Json, *, gone: bool = False) -> Pod:
    metadata, spec, status = pod["metadata"], pod["spec"], pod.get("status") or {}
    container = next((c for c in spec["containers"] if c["name"] in _CONTAINERS), spec["containers"][0])
    containers, inits = status.get("containerStatuses") or [], status.get("initContainerStatuses") or []
    main: Json = next((c for c in containers if c["name"] == container["name"]), {})
    conditions = conditions_of(pod)
    state, phase = main.get("state") or {}, status.get("phase", "Pending")
    starts = (state.get("running"), state.get("terminated"), (main.get("lastState") or {}).get("terminated"))
    started = min(filter(None, (timestamp((each or {}).get("startedAt")) for each in starts)), default=None)
    sidecars = {each["name"] for each in spec.get("initContainers") or () if each.get("restartPolicy") == "Always"}
    deciding = _deciding_container(
        main, containers, [each for each in inits if each["name"] not in sidecars], phase, started
    )
    failing_sidecar = (
        None if started else next((c for c in inits if c["name"] in sidecars and _sidecar_trouble(c)), None)
    )
    blocked = failing_sidecar or next(filter(_waiting, (deciding, *containers)), deciding)
    ended = _exit(deciding, "state", init=deciding in inits)
    created = timestamp(metadata["creationTimestamp"]) or 0
    scheduling, ready = conditions.get("PodScheduled", {}), conditions.get("Ready", {})
    killed_by = timestamp(metadata.get("deletionTimestamp"))
    ended_by, disrupted = _ended_by(status, conditions.get("DisruptionTarget", {}), ended, bool(killed_by) or gone)
    owner = (metadata.get("ownerReferences") or [{}])[0]
    is_owner_the_job = owner.get("name") in (None, job_name_of(pod))  # and not a batch Job that an operator has made
    role, index = _replica(pod)
    return Pod(
        name=metadata["name"],
        uid=metadata["uid"],
        version=version_of(metadata),
        job_uid=owner.get("uid") if owner.get("kind") in _OWNERS and is_owner_the_job else None,
        role=role,
        index=index,
        created=created,
        container=container["name"],
        image=blocked.get("image") or container.get("image", ""),
        gpus=sum(count_gpus(each.get("resources") or {}) for each in spec["containers"]),
        memory_limit=((container.get("resources") or {}).get("limits") or {}).get("memory"),
        node=spec.get("nodeName"),
        node_terms=_node_terms(spec),
        phase=phase,
        scheduled=(timestamp(scheduling.get("lastTransitionTime")) or created) if spec.get("nodeName") else started,
        unschedulable=scheduling.get("message", "") if scheduling.get("status") == "False" else "",
        in_pod_group="scheduling.k8s.io/group-name" in (metadata.get("annotations") or ()),
        waiting=_sidecar_trouble(failing_sidecar) if failing_sidecar else _waiting(blocked),
        initialising=any(not _waiting(init) or init.get("restartCount") for init in inits),
        between_containers=None if started else _between_containers(inits),
        stranded=None if started else _stranded_since(spec, conditions, [*inits, *containers], created),
        awaits_lead=not started and _awaits_lead(spec, inits),
        wrapped=WRAP in (container.get("command") or ()),
        preparing=_preparing_since(inits),
        source_version=_source_version(inits),
        started=started,
        running="running" in state,
        all_exited=bool(containers) and all(_exit(each, "state") for each in (*containers, *inits)),
        restarts=deciding.get("restartCount", 0),
        exit=ended,
        last_exit=_exit(deciding, "lastState", init=deciding in inits),
        ended_by=ended_by,
        disrupted=disrupted,
        ready_since=timestamp(ready.get("lastTransitionTime")) if ready.get("status") == "True" else None,
        unreachable=_unreachable_since(conditions) if phase == "Running" and not gone else None,
        node_patience=_node_patience(spec),
        deleted=killed_by and killed_by - metadata.get("deletionGracePeriodSeconds", 0),
        killed_by=killed_by,
        gone=gone,
    )


def _deciding_container(
    main: Json, containers: list[Json], inits: list[Json], phase: str, started: float | None
) -> Json:
    """The container whose state is the pod's: the training container, unless another stops or fails the pod."""
    if not started:
        counted = (
            each for each in inits if each["name"] not in _OPERATORS_WAITS or phase == "Failed" or _is_blocked(each)
        )
        return next((each for each in counted if _has_failed(each) or _is_held(each)), main)
    if phase == "Failed" and not _has_failed(main):
        return next(filter(_has_failed, containers), main)
    return main


def _ended_by(
    status: Json, disruption: Json, ended: Exit | None, removed: bool
) -> tuple[Explanation | None, float | None]:
    """Why the cluster ended the pod, and when it said that it would."""
    disrupted = timestamp(disruption.get("lastTransitionTime")) if disruption.get("status") == "True" else None
    if status.get("reason") and status.get("phase") in ("Failed", "Succeeded"):
        return Explanation(status["reason"], status.get("message", "")), disrupted
    if disruption.get("status") == "True":
        # The kubelet says so only once it has ended the pod. Others say so first, and may think better of it.
        by_kubelet = disruption.get("reason") == "TerminationByKubelet"
        carried_out = removed or (status.get("phase") == "Failed" and not ended)
        had_ended = ended and not ended.unrecorded and ended.finished < (disrupted or 0)
        if by_kubelet or (carried_out and not had_ended):
            return Explanation(disruption.get("reason", "Disrupted"), disruption.get("message", "")), disrupted
    if ended and ended.unrecorded and (ended.reason == "Unknown" or not removed):
        return Explanation("NodeRestarted", "its container was gone when the kubelet came back"), None
    return None, None


def _unreachable_since(conditions: dict[str, Json]) -> float | None:
    """The node controller turns Ready off and touches nothing else. A kubelet gives a reason."""
    ready = conditions.get("Ready", {})
    containers_ready = conditions.get("ContainersReady", {}).get("status") == "True"
    if ready.get("status") == "False" and containers_ready and ready.get("reason") != "ReadinessGatesNotReady":
        return timestamp(ready.get("lastTransitionTime"))
    return None


def _node_terms(spec: Json) -> str | None:
    affinity = (spec.get("affinity") or {}).get("nodeAffinity") or {}
    terms = (affinity.get("requiredDuringSchedulingIgnoredDuringExecution") or {}).get("nodeSelectorTerms")
    return json.dumps(terms) if terms else None


def _node_patience(spec: Json) -> int | None:
    for toleration in spec.get("tolerations") or ():
        seconds: int | None = toleration.get("tolerationSeconds")
        if toleration.get("key") == "node.kubernetes.io/unreachable" and seconds != _USUAL_NODE_PATIENCE:
            return seconds
    return None


def _awaits_lead(spec: Json, inits: list[Json]) -> bool:
    """A pod that has no node yet has no statuses either."""
    passed = {each["name"] for each in inits if (ended := _exit(each, "state")) and not ended.code}
    return any(
        each["name"] in _WAITS_FOR_LEAD and each["name"] not in passed for each in spec.get("initContainers", ())
    )


def _between_containers(inits: list[Json]) -> float | None:
    if any("running" in (each.get("state") or {}) for each in inits):
        return None
    return max(_times_of_exits(inits), default=None)


def _stranded_since(spec: Json, conditions: dict[str, Json], statuses: list[Json], created: float) -> float | None:
    """Under `Never`, the kubelet makes no second sandbox for a pod that has had a container, even an unstarted one."""
    if spec.get("restartPolicy") != "Never" or conditions.get("PodReadyToStartContainers", {}).get("status") != "False":
        return None
    ends = _times_of_exits(statuses)
    has_unstarted = any(waiting.reason == UNSTARTED for waiting in map(_waiting, statuses) if waiting)
    return max([created, *ends]) if ends or has_unstarted else None


def _times_of_exits(statuses: list[Json]) -> list[float]:
    return [ended.finished for each in statuses for which in ("state", "lastState") if (ended := _exit(each, which))]


def _preparing_since(inits: list[Json]) -> float | None:
    ours = (each for each in inits if each["name"] in (marks.SOURCE_CONTAINER, marks.PACKAGES_CONTAINER))
    running = ((each.get("state") or {}).get("running") for each in ours)
    return next((timestamp(each.get("startedAt")) for each in running if each), None)


def version_in(text: str) -> str | None:
    found = _VERSION.fullmatch(text)
    return found[1] if found else None


def _source_version(inits: list[Json]) -> str | None:
    ends = (_exit(each, "state") for each in inits if each["name"] == marks.SOURCE_CONTAINER)
    return next((version_in(ended.message) for ended in ends if ended), None)


def _sidecar_trouble(status: Json) -> Explanation | None:
    """A sidecar's exits do no harm, but training cannot start before it has."""
    if _is_blocked(status):
        return _waiting(status)
    if status.get("restartCount") and not status.get("started"):
        return Explanation("SidecarRestarting", f"its sidecar {status['name']} keeps exiting")
    return None


def _replica(pod: Json) -> tuple[str, int]:
    """From the labels of recent operators, or else from the name, which is `<job>-<role>[-<index>]`."""
    if known := next(filter(None, (family.replica(pod["metadata"]) for family in FAMILIES)), None):
        return known
    labels = pod["metadata"].get("labels") or {}
    role, _, index = pod["metadata"]["name"].removeprefix(f"{job_name_of(pod)}-").partition("-")
    if "launcher" in map(labels.get, _LAUNCHER_LABELS):
        return "launcher", 0
    role = next((labels[key] for key in _ROLE_LABELS if key in labels), role)
    index = next((labels[key] for key in _INDEX_LABELS if key in labels), index)
    return role.lower(), int(index) if index.isdecimal() else 0


def _waiting(status: Json) -> Explanation | None:
    waiting = (status.get("state") or {}).get("waiting")
    return None if waiting is None else Explanation(waiting.get("reason", ""), waiting.get("message", ""))


def _exit(status: Json, which: str, *, init: bool = False) -> Exit | None:
    ended = (status.get(which) or {}).get("terminated")
    if ended is None:
        return None
    finished = timestamp(ended.get("finishedAt")) or 0
    started = timestamp(ended.get("startedAt")) or finished
    message, sample = split_sample(ended.get("message", ""))
    return Exit(status["name"], ended["exitCode"], ended.get("reason", ""), started, finished, message, init, sample)


def _has_failed(status: Json) -> bool:
    return bool(((status.get("state") or {}).get("terminated") or {}).get("exitCode"))


def _is_held(status: Json) -> bool:
    waiting = _waiting(status)
    return waiting is not None and waiting.reason != "PodInitializing"


def _is_blocked(status: Json) -> bool:
    """The kubelet cannot make the container, as opposed to pausing before it runs it again."""
    return _is_held(status) and status["state"]["waiting"].get("reason") != "CrashLoopBackOff"
