"""A way for an attempt to end, and the time at which it comes true."""

from dataclasses import dataclass

from trainstep.monitor.observe.observations import Pod
from trainstep.result import Reason

CUT_OFF = (Reason.CLUSTER_UNREACHABLE, Reason.ACCESS_DENIED)  # these say nothing of the job, which may be fine


@dataclass(frozen=True)
class Verdict:
    at: float
    reason: Reason
    message: str
    pod: Pod | None = None  # the replica that it is about
    blames: bool = False  # the cause is to be looked for among the replicas' failures
