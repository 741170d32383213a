"""The replicas' samples, summed up over the replicas and over the step's attempts."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import Any

from trainstep.monitor.figures.advice import findings
from trainstep.monitor.observe.observations import Job
from trainstep.monitor.state.attempt import State, Tracked
from trainstep.monitor.state.history import history_of
from trainstep.result import Attempt, Reason, Usage, UsageGroup
from trainstep.wrapper.samples import Sample

_PEAKS = ("peak_memory_bytes", "peak_shared_bytes")
_MEANS = ("cpu_cores", "cpu_throttled", "gpu_busy")

_Size = tuple[int | None, float | None, int]
_Figures = dict[str, Any]  # the fields of a UsageGroup


def usage_of(state: State, job: Job, attempts: list[Attempt]) -> Usage | None:
    """An earlier attempt counts if its replicas had the same limits."""
    if any(role.idle for role in job.roles):  # MPI's ranks run in these, outside the wrapper
        return None
    earlier, sizes = history_of(job).usage, _by_size(state)
    if not sizes:
        return earlier
    before = {_size(group): [dict(group)] for group in earlier.groups} if earlier else {}
    joined = [_in_turn([*before.get(size, ()), _side_by_side(replicas)]) for size, replicas in sizes.items()]
    groups, whole = [UsageGroup(**each) for each in joined], _side_by_side(joined)
    exits = (ended for tracked in state.pods.values() for ended in tracked.crashes)
    ran_out = any(each.reason == "OOMKilled" for each in exits) or Reason.OUT_OF_MEMORY in (a.reason for a in attempts)
    counts = {role.name: role.count for role in job.roles if role.count}
    return Usage(
        **{name: whole[name] for name in ("peak_memory_bytes", "cpu_cores", "gpu_busy", "seconds", "replicas")},
        of_replicas=max(sum(counts.values()), whole["replicas"]),
        findings=findings(groups, counts, has_seen_peak=attempts[-1].reason is Reason.SUCCEEDED and not ran_out),
        groups=groups,
    )


def _by_size(state: State) -> dict[_Size, list[_Figures]]:
    """One entry for each replica, however many pods and runs it has had."""
    runs: dict[tuple[str, int], list[Sample]] = defaultdict(list)
    for tracked in state.owned():
        runs[state.role(tracked.pod).name, tracked.pod.index] += _last_of_each_run(state, tracked)
    sizes = defaultdict(list)
    for (role, _), samples in runs.items():
        if samples:
            parts = [{**sample._asdict(), "roles": [role], "replicas": 1} for sample in samples]
            sizes[_size(samples[-1])].append(_in_turn(parts))
    return sizes


def _last_of_each_run(state: State, tracked: Tracked) -> Iterable[Sample]:
    pod = tracked.pod
    log = state.transcripts.get((pod.uid, pod.container))
    left = (ended.sample for ended in (*tracked.crashes, pod.last_exit, pod.exit) if ended and ended.sample)
    return {
        sample.began: sample for sample in sorted([*(log.samples.values() if log else ()), *left], key=_age)
    }.values()


def _age(sample: Sample) -> tuple[float, float]:
    return sample.began, sample.seconds


def _size(of: Sample | UsageGroup) -> _Size:
    return of.memory_limit_bytes, of.cpu_limit, of.gpus


def _in_turn(parts: list[_Figures]) -> _Figures:
    """Of the same replicas, at different times. A GPU is unused only if it always was."""
    unused = min(_known(parts, "gpus_unused"), default=None)
    return _joined(parts, seconds=sum(part["seconds"] for part in parts), gpus_unused=unused)


def _side_by_side(parts: list[_Figures]) -> _Figures:
    """Of different replicas, at the same time."""
    replicas, unused = sum(part["replicas"] for part in parts), _known(parts, "gpus_unused")
    return _joined(
        parts,
        roles=sorted({role for part in parts for role in part["roles"]}),
        replicas=replicas,
        seconds=sum(map(_weight, parts)) / replicas,
        gpus_unused=fmean(unused) if len(unused) == len(parts) else None,
    )


def _joined(parts: list[_Figures], *, seconds: float, **others: object) -> _Figures:
    peaks = {name: max(_known(parts, name), default=None) for name in _PEAKS}
    return {
        **parts[-1],
        **peaks,
        **{name: _mean(parts, name) for name in _MEANS},
        "seconds": round(seconds, 1),
        **others,
    }


def _mean(parts: list[_Figures], name: str) -> float | None:
    known = [part for part in parts if part[name] is not None]
    total = sum(map(_weight, known))
    return round(sum(part[name] * _weight(part) for part in known) / total, 3) if total else None


def _weight(part: _Figures) -> float:
    return float(part["seconds"] * part["replicas"])


def _known(parts: list[_Figures], name: str) -> list[float]:
    return [part[name] for part in parts if part[name] is not None]
