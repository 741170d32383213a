"""The three findings on what a job used. Each needs evidence, and names the setting to change."""

import math
from collections.abc import Mapping

from trainstep.events.usage import bytes_text
from trainstep.result import UsageFinding, UsageGroup
from trainstep.spec.values import format_duration

_SHORTEST_SECONDS = 300  # a shorter run is mostly start-up
_STARVED_BELOW, _THROTTLED_FROM = 0.7, 0.5
_FAR_BELOW, _NEAR = 0.5, 0.9
_HEADROOM = 1.2
_GIB = 1 << 30


def findings(groups: list[UsageGroup], counts: Mapping[str, int], *, has_seen_peak: bool) -> list[UsageFinding]:
    """`counts` has the replicas of each role. A run that has not reached its end may have its peak still ahead."""
    found: dict[str, UsageFinding] = {}
    for group in (group for group in groups if group.seconds >= _SHORTEST_SECONDS):
        whose = "" if set(group.roles) >= set(counts) else f" of {' and '.join(group.roles)}"
        is_whole = has_seen_peak and group.replicas >= sum(counts.get(role, 0) for role in group.roles)
        memory = _near_limit(group, whose) or (_far_below_limit(group, whose) if is_whole else None)
        for finding in filter(None, (_unused(group, whose), _starved(group, whose), memory)):
            found.setdefault(finding.kind, finding)
    if "MemoryNearLimit" in found:  # one finding on memory, and this one can cost a run
        found.pop("MemoryFarBelowLimit", None)
    return list(found.values())


def _unused(group: UsageGroup, whose: str) -> UsageFinding | None:
    gpus = group.gpus * group.replicas
    if not (unused := round((group.gpus_unused or 0) * gpus)):
        return None
    remedy = "see that the trainer uses CUDA" if unused == gpus else "start a rank on each, as torchrun does"
    fact = f"{unused} of {gpus} GPUs went unused for all of {format_duration(group.seconds)}"
    return UsageFinding(
        kind="GpusUnused", setting="gpus_per_node", message=f"{fact}; {remedy}, or lower `gpus_per_node`{whose}"
    )


def _starved(group: UsageGroup, whose: str) -> UsageFinding | None:
    used, throttled = 1 - (group.gpus_unused or 0), group.cpu_throttled or 0
    if group.gpu_busy is None or not group.cpu_limit or throttled < _THROTTLED_FROM:
        return None
    if group.gpu_busy >= _STARVED_BELOW * used:
        return None
    message = (
        f"the GPUs in use were busy {group.gpu_busy / used:.0%} of the time, and the CPU limit of {group.cpu_limit:g} "
        f"held the trainer back {throttled:.0%} of the time; raise `resources.cpu`{whose}"
    )
    return UsageFinding(kind="GpusStarved", setting="resources.cpu", message=message)


def _near_limit(group: UsageGroup, whose: str) -> UsageFinding | None:
    peak, limit = group.peak_memory_bytes, group.memory_limit_bytes
    if not (peak and limit and peak >= _NEAR * limit):
        return None
    message = f"{_memory_fact(peak, limit)}; raise `resources.memory`{whose} to {_enough(peak)}Gi"
    return UsageFinding(kind="MemoryNearLimit", setting="resources.memory", message=message)


def _far_below_limit(group: UsageGroup, whose: str) -> UsageFinding | None:
    peak, limit = group.peak_memory_bytes, group.memory_limit_bytes
    if not (peak and limit and peak < _FAR_BELOW * limit):
        return None
    enough = _enough(max(peak, 2 * (group.peak_shared_bytes or 0)))  # /dev/shm is by default half of the limit
    if (enough + 1) * _GIB > limit:
        return None
    message = f"{_memory_fact(peak, limit)}; lower `resources.memory`{whose} to {enough}Gi"
    return UsageFinding(kind="MemoryFarBelowLimit", setting="resources.memory", message=message)


def _memory_fact(peak: int, limit: int) -> str:
    return f"memory peaked at {bytes_text(peak)}, {peak / limit:.0%} of its limit of {bytes_text(limit)}"


def _enough(needed: int) -> int:
    return math.ceil(_HEADROOM * needed / _GIB)
