"""A job names an engine's connections, and holds none of their values. The engine reads those for each attempt."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from trainstep.errors import FieldPath, Problem, invalid
from trainstep.spec.job import TrainingJob
from trainstep.spec.settings import ConnectionField, ConnectionSource, Settings


@dataclass(frozen=True, repr=False)
class CloudAccess:
    """What a cloud's own libraries need, to act as one identity."""

    variables: Mapping[str, str]
    files: Mapping[str, str] = field(default_factory=dict)  # the text of each, by the variable that has its path
    identity: frozenset[str] = frozenset()  # variables that would change who acts, or where; it may set only some


@dataclass(frozen=True, repr=False)
class Connections:
    """What a job takes from its connections, as they were at one moment."""

    fields: Mapping[ConnectionField, str] = field(default_factory=dict)
    clouds: Mapping[str, CloudAccess] = field(default_factory=dict)  # by the connection's id
    sure: tuple[str, ...] = ()  # to be masked, and refused in an output
    likely: tuple[str, ...] = ()  # only to be masked


UNREAD = Connections()
ReadConnections = Callable[[TrainingJob], Connections]


def connections_in(job: TrainingJob) -> Iterator[tuple[FieldPath, ConnectionField | ConnectionSource]]:
    everywhere: list[tuple[FieldPath, Settings]] = [((), job)]
    everywhere += ((("roles", key), role) for key, role in job.roles.items())
    for path, settings in everywhere:
        for name, value in settings.env.items():
            if isinstance(value, ConnectionField):
                yield (*path, "env", name), value
        for index, source in enumerate(settings.env_from):
            if isinstance(source, ConnectionSource):
                yield (*path, "env_from", index), source


def refuse_connections(job: TrainingJob) -> None:
    """For an engine that has none."""
    problems = []
    for path, reference in connections_in(job):
        instead = "{secret: NAME, key: KEY}" if isinstance(reference, ConnectionField) else "{secret: NAME}"
        advice = f"put its values in a Kubernetes Secret, and write {instead}"
        problems.append(Problem(path, f"only an Airflow task can read the connection {reference.connection}; {advice}"))
    if problems:
        raise invalid(problems)
