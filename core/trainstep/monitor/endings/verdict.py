"""A way for an attempt to end, and the time at which it comes true."""

import math
from dataclasses import dataclass

from trainstep.monitor.observe.observations import Pod
from trainstep.monitor.state.fallbacks import Entry
from trainstep.result import Reason

CUT_OFF = (Reason.CLUSTER_UNREACHABLE, Reason.ACCESS_DENIED)  # these say nothing of the job, which may be fine
AT_ONCE = 0.0


@dataclass(frozen=True)
class Verdict:
    at: float
    reason: Reason
    message: str = ""
    pod: Pod | None = None  # the replica that it is about
    blames: bool = False
    fallback: Entry | None = None  # the step leaves the job for this, for want of a place

    @classmethod
    def blaming(cls, at: float, reason: Reason, message: str = "the operator did not fail the job") -> "Verdict":
        """The replica that failed first will give the reason and the message. These are for when none is found."""
        return cls(at, reason, message, blames=True)


NEVER = Verdict(math.inf, Reason.SUBMITTED)
