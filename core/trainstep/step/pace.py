"""How often a step asks and speaks, and how long it waits for a log. None of this decides an ending."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pace:
    first_contact: float = 20.0  # a cluster that has never answered is more likely misnamed than down
    heartbeat: float = 60.0
    bookmark: float = 120.0  # between writing to the job how far its logs and its training are
    position: float = 15.0  # between asking Kueue where a queued job stands
    first_bookmark: float = 5.0
    # After the verdict, a log is shown for `drain`. It is then skimmed for `skim`, if it has flowed within `flowing`
    # and has an end. After that only its last lines are asked for, and waited for for `drain_tail`.
    drain: float = 10.0
    flowing: float = 2.0
    skim: float = 60.0
    drain_tail: float = 4.0
    unread_pauses: tuple[float, ...] = (1.0, 3.0)  # before further tries at a log that may hold the result
    needed_pauses: tuple[float, ...] = (1.0, 3.0, 10.0, 30.0, 45.0)  # the same, if the step would fail without it


USUAL_PACE = Pace()
