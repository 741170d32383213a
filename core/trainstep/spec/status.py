"""A job's status as the operators report it: one set of types for every kind."""

from datetime import datetime

from pydantic import ConfigDict
from pydantic.alias_generators import to_camel

from trainstep.result import Record

SUCCESS = ("Succeeded", "Complete")  # the second is the word of a TrainJob and of a plain Job


class _Reported(Record):
    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True)


class JobCondition(_Reported):
    type: str
    status: str
    reason: str = ""
    message: str = ""
    last_transition_time: datetime | None = None


class ReplicaStatus(_Reported):
    active: int = 0
    succeeded: int = 0
    failed: int = 0


class JobStatus(_Reported):
    conditions: tuple[JobCondition, ...] = ()
    replica_statuses: dict[str, ReplicaStatus] = {}
    start_time: datetime | None = None
    completion_time: datetime | None = None

    def condition(self, *types: str, status: str = "True") -> JobCondition | None:
        """The condition of one of these types that has this status. Order and reasons mean nothing."""
        return next((c for c in self.conditions if c.type in types and c.status == status), None)

    def since(self, *types: str, status: str = "True") -> float | None:
        """When that condition came to have this status, in Unix time."""
        found = self.condition(*types, status=status)
        return found.last_transition_time.timestamp() if found and found.last_transition_time else None

    @property
    def succeeded(self) -> bool:
        return self.condition(*SUCCESS) is not None and not self.failed

    @property
    def failed(self) -> bool:
        return self.condition("Failed") is not None
