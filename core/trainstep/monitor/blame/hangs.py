"""Which rank a hung job is waiting for, from the stacks that the wrapper leaves as its pod is stopped.

A rank is named on evidence of its own. Only where collectives block, as without GPUs, is it enough to be the one that
the others wait for.
"""

import base64
import zlib
from contextlib import suppress
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from trainstep.monitor.blame.activity import Activity, activity_of, is_library, is_runner
from trainstep.monitor.observe.observations import Pod
from trainstep.monitor.state.attempt import State
from trainstep.wrapper.pod import STACKS

_STATES = {
    "T": "is stopped (state T)",
    "t": "is stopped by a debugger (state t)",
    "D": "is stuck in the kernel (state D)",
}
_ITS_OWN = (Activity.LOADING_OR_WRITING, Activity.SLEEPING)
_MOST_GROUPS = 6
_MOST_NAMED = 8
_MOST_BYTES = 1 << 20
# Each rank's number, process state and frames, and perhaps the text of its innermost line.
_Listed = tuple[str | None, str, tuple[str, ...]] | tuple[str | None, str, tuple[str, ...], str]
_LISTED = TypeAdapter(list[_Listed])


@dataclass(frozen=True)
class Rank:
    pod: Pod
    name: str
    frames: tuple[str, ...] = ()  # the innermost first
    state: str = ""
    activity: Activity = Activity.UNKNOWN
    gave_up: bool = False  # it has reported a collective's timeout or a lost peer; `frames` are from its traceback
    timed_out: bool = False

    @property
    def is_frozen(self) -> bool:
        return not self.frames and self.state in _STATES

    @property
    def is_waiting(self) -> bool:
        return self.gave_up or self.activity is Activity.COLLECTIVE

    @property
    def where(self) -> str:
        if self.frames:
            own = next((frame for frame in self.frames if not is_library(frame)), self.frames[0])
            inside = "" if own == self.frames[0] else f", inside {self.frames[0].rpartition(' in ')[2]}"
            return f"stands at {own}{inside}"
        return "gave up waiting for its peers" if self.gave_up else _STATES.get(self.state, "did not answer")


@dataclass(frozen=True)
class Hang:
    culprit: Rank | None
    message: str
    stack: str


def may_leave_stacks(state: State) -> bool:
    return any(tracked.pod.wrapped and tracked.pod.running for tracked in state.replicas())


def explain_hang(state: State) -> Hang | None:
    """None if no rank has left a stack, or a traceback after a timeout."""
    pods = [tracked.pod for tracked in state.replicas() if state.role(tracked.pod).trains or tracked.pod.wrapped]
    by_pod = [_ranks_in(state, pod) for pod in pods if not state.role(pod).idle]
    found = [rank for own in by_pod for rank in own]
    ranks = [_with_whole_stack(rank, found) for rank in found]
    if all(rank.gave_up and not rank.frames for rank in ranks):
        return None
    groups: dict[tuple[str, tuple[str, ...]], list[Rank]] = {}
    for rank in ranks:
        groups.setdefault((rank.where, rank.frames), []).append(rank)
    culprit = _first_in_one_pod([rank for rank in ranks if rank.is_frozen])
    if all(by_pod) and not any(rank.is_frozen for rank in ranks):  # or else the culprit may be one that left no stack
        on_gpus = any(pod.gpus or state.transcript(pod).clues.over_nccl for pod in pods)
        culprit = _stuck_by_itself(ranks) or (None if on_gpus else _awaited(ranks, list(groups.values())))
    ordered = sorted(groups.values(), key=lambda group: (culprit not in group, len(group)))
    stack = "\n".join(_described(group) for group in ordered[:_MOST_GROUPS])
    if culprit is None:
        return Hang(None, "the ranks' stacks single none out", stack)
    others = len(ranks) - 1
    waiting = sum(rank.is_waiting for rank in ranks if rank is not culprit)
    rest = f", while {waiting} of the {others} other ranks wait in a collective" if waiting > 1 else ""
    return Hang(culprit, f"{culprit.name} {culprit.where}{rest}", stack)


def _stuck_by_itself(ranks: list[Rank]) -> Rank | None:
    stuck = [rank for rank in ranks if rank.activity in _ITS_OWN]
    others = [rank for rank in ranks if rank.activity not in _ITS_OWN]
    if not (stuck and others):
        return None
    if busy := [rank for rank in stuck if rank.activity is Activity.LOADING_OR_WRITING]:
        return busy[0] if _first_in_one_pod(stuck) else None
    # Ranks also sleep while they look out for the work of another, such as a file that rank 0 prepares.
    may_be_polling = len(stuck) >= len(others) and any(_is_unexplained(rank) for rank in others)
    return None if may_be_polling else _first_in_one_pod(stuck)


def _awaited(ranks: list[Rank], groups: list[list[Rank]]) -> Rank | None:
    """The one rank that has not come to the collective in which all the others are blocked."""
    if outside := [rank for rank in ranks if not rank.is_waiting]:
        is_the_only_one = len(outside) == 1 and len(ranks) > 1
        return outside[0] if is_the_only_one and _is_unexplained(outside[0]) else None
    alone = [group[0] for group in groups if len(group) == 1]
    if len(groups) != 2 or len(alone) != 1 or not all(rank.frames for rank in ranks):
        return None
    [odd] = alone
    if not odd.gave_up:
        return odd
    # It was in another collective, which broke when its peers timed out and left.
    return odd if not odd.timed_out and all(rank.timed_out for rank in ranks if rank is not odd) else None


def _is_unexplained(rank: Rank) -> bool:
    return rank.activity is Activity.UNKNOWN and not rank.gave_up


def _first_in_one_pod(ranks: list[Rank]) -> Rank | None:
    """Trouble in several pods is more likely that of something they share, such as a file server."""
    return ranks[0] if len({rank.pod.uid for rank in ranks}) == 1 else None


def _with_whole_stack(rank: Rank, ranks: list[Rank]) -> Rank:
    """Only the end of a traceback is kept. A rank that still stands in the same place has the rest."""
    if not (rank.gave_up and rank.frames):
        return rank
    same = (each.frames for each in ranks if not each.gave_up and each.frames[: len(rank.frames)] == rank.frames)
    return replace(rank, frames=next(same, rank.frames))


def _ranks_in(state: State, pod: Pod) -> list[Rank]:
    label, clues = state.label(pod), state.transcript(pod).clues

    def name(number: str | None) -> str:
        return f"rank {number} in {label}" if number else label

    def gave_up(number: str | None, *, timed_out: bool) -> Rank:
        return Rank(pod, name(number), clues.stood, gave_up=True, timed_out=timed_out)

    listed = _listed_by(pod)
    if not listed:
        return [gave_up(None, timed_out=bool(clues.timed_out))] if clues.gave_up else []
    ranks = []
    for number, process_state, frames, *source in listed:
        # The source text may hold a secret, and goes no further than this.
        rank = Rank(pod, name(number), frames, process_state, activity_of(frames, *source))
        may_be_the_unnumbered = len(listed) == 1 and bool(clues.timed_out) and (not number or "" in clues.timed_out)
        # A rank that has timed out is on its way out by the time that it is asked, and its stack shows only that.
        timed_out = number in clues.timed_out or may_be_the_unnumbered
        is_gone = not frames and not rank.is_frozen and clues.gave_up
        ranks.append(gave_up(number, timed_out=timed_out) if timed_out or is_gone else rank)
    numbers = [each[0] for each in listed]
    dead = [number for number in clues.timed_out if number and number not in numbers] if all(numbers) else []
    return [*ranks, *(gave_up(number, timed_out=True) for number in dead)]


def _listed_by(pod: Pod) -> list[_Listed]:
    with suppress(ValueError, zlib.error):
        if pod.exit and pod.exit.message.startswith(STACKS):
            packed = base64.b64decode(pod.exit.message.removeprefix(STACKS))
            return _LISTED.validate_json(zlib.decompressobj().decompress(packed, _MOST_BYTES))
    return []


def _described(group: list[Rank]) -> str:
    names = ", ".join(rank.name for rank in group[:_MOST_NAMED])
    more = f" and {len(group) - _MOST_NAMED} more" if len(group) > _MOST_NAMED else ""
    frames = (f"  {frame}" for frame in reversed(group[0].frames) if not is_runner(frame))
    return "\n".join([f"{names}{more}: {group[0].where}", *frames])
