"""Which roles a job has, and how many replicas of each."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from trainstep.errors import Problem, invalid, refusal
from trainstep.spec.kinds import WORKER, Kind, role_type
from trainstep.spec.model import MOST_PROBLEMS, nearest
from trainstep.spec.settings import Role

MAX_REPLICAS = 10_000
_PLAIN = Role.model_construct()


@dataclass(frozen=True)
class Group:
    """A role with its type and size settled."""

    type: str
    key: str  # in the job's `roles`
    count: int
    role: Role

    @property
    def name(self) -> str:
        """What logs and failures call it."""
        return self.key if self.role.type else self.type.lower()


def groups(kind: Kind, roles: Mapping[str, Role], nodes: int | None, *, elastic: bool) -> list[Group]:
    """The job's roles in role order, without those of no replicas."""
    keys = _keys_by_type(kind, roles)
    given = {type_: roles[key] for type_, key in keys.items()}
    counts = {type_: 1 if role.replicas is None else role.replicas for type_, role in given.items()}
    if nodes is not None or not roles:
        has_lead = elastic or any(lead in counts for lead in kind.leads)
        counts = {**{t: 1 for t in kind.usual if not (has_lead and t in kind.leads)}, **counts}
        others = sum(count for type_, count in counts.items() if type_ not in (WORKER, *kind.support))
        workers = (nodes or 1) - others
        if workers < 0 or given.get(WORKER, _PLAIN).replicas not in (None, workers):
            raise refusal(("nodes",), "disagrees with the replicas under roles; drop one of them")
        counts[WORKER] = workers
    found = [Group(t, keys.get(t, t), counts[t], given.get(t) or _PLAIN) for t in kind.roles if counts.get(t)]
    if problems := list(_problems(kind, found, "nodes" if nodes else "roles")):
        raise invalid(problems)
    return found


def count_nodes(kind: Kind, found: list[Group]) -> int:
    return sum(group.count for group in found if group.type not in kind.support)


def _keys_by_type(kind: Kind, roles: Mapping[str, Role]) -> dict[str, str]:
    keys: dict[str, str] = {}
    problems = []
    for key, role in list(roles.items())[:MOST_PROBLEMS]:
        path = ("roles", key, "type") if role.type else ("roles", key)
        type_ = role_type(kind, role.type or key)
        if type_ is None:
            hint = "" if role.type else " (a name of your own needs a `type`)"
            advice = nearest(role.type or key, kind.roles)
            problems.append(Problem(path, f"{kind.name} has no such role{hint}; {advice}"))
        elif keys.setdefault(type_, key) != key:
            advice = "a manifest holds one role of each type, so merge them"
            problems.append(Problem(path, f"has the type {type_}, and so has {keys[type_]}; {advice}"))
    if problems:
        raise invalid(problems)
    return keys


def _problems(kind: Kind, found: list[Group], size_field: str) -> Iterator[Problem]:
    types = [group.type for group in found]
    leads = [group for group in found if group.type in kind.leads]
    for lead in leads:
        if lead.count > 1 and kind.one_lead:
            yield Problem(("roles", lead.key, "replicas"), f"should be 1; add replicas to {WORKER}")
    if len(leads) > 1:
        yield Problem(("roles", leads[1].key), f"a job has one lead; keep this or {leads[0].key}")
    for missing in set(kind.required) - set(types):
        yield Problem(("roles",), f"every {kind.name} needs a {missing}; add `{missing}: 1`, or use `nodes`")
    if not kind.launched and not count_nodes(kind, found):
        yield Problem(("roles",), f"no replica trains, so the job would never end; add a {WORKER}")
    if sum(group.count for group in found) > MAX_REPLICAS:
        yield Problem((size_field,), f"a job may have {MAX_REPLICAS:,} replicas at most")
    for group in found:
        if group.role.wait and kind.is_idle(group.type):
            yield Problem(("roles", group.key, "wait"), "MPI workers never exit; remove this")
