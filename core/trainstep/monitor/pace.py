"""How long a step waits for things that the user sets no limit on."""

from dataclasses import dataclass

from trainstep.spec.policy import StepPolicy

OUTAGE_TIMEOUT = 600.0
# A refusal can pass: credentials may be in rotation, and a server that is starting has yet to read its roles.
REFUSAL_GRACE = 30.0


@dataclass(frozen=True)
class Pace:
    first_contact: float = 20.0  # a cluster that has never answered is more likely misnamed than down
    heartbeat: float = 60.0
    bookmark: float = 120.0  # between writing to the job how far its logs and its training are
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


def outage_limit(policy: StepPolicy) -> float:
    return policy.outage_timeout or OUTAGE_TIMEOUT


def request_patience(policy: StepPolicy) -> float:
    """For how long one request is tried again."""
    return min(outage_limit(policy), policy.timeout or float("inf"))
