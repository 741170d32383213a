"""The rights that a step uses, and what it loses without each. Pure."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from trainstep.preflight.findings import Finding, Unread


@dataclass(frozen=True)
class Right:
    verbs: tuple[str, ...]
    resource: str  # `pods/log` for a subresource
    group: str = ""
    loss: str = ""  # empty if the step cannot do without it


_FOR_OWNED = {
    "Service": Right(("create", "patch"), "services"),
    "ConfigMap": Right(("create", "patch"), "configmaps"),
    "Secret": Right(("create",), "secrets"),
}


def rights(group: str, plural: str, owned: Collection[str]) -> list[Right]:
    """`owned` are the kinds of the objects that come with the job."""
    essential = [Right(("create", "get", "list", "watch", "delete"), plural, group)]
    essential += (right for kind, right in _FOR_OWNED.items() if kind in owned)
    return [
        *essential,
        Right(("patch",), plural, group, "a later waiter may not learn how an attempt ended"),
        Right(("list", "watch"), "pods", loss="there are no logs, outputs or causes of failure"),
        Right(("get",), "pods/log", loss="there are no logs or printed outputs, and no stall is caught"),
        Right(("delete",), "pods", loss="replicas that outlive their job are stopped only by deleting it"),
        Right(("list", "watch"), "events", loss="a quota or a missing volume is not named as the cause of a wait"),
    ]


def judge(answers: Mapping[tuple[Right, str], bool | Unread], namespace: str, instead: str = "") -> Iterator[Finding]:
    """`answers` has one for each right and each of its verbs. `instead` is another way, if one is essential."""
    for right in dict.fromkeys(right for right, _ in answers):
        if denied := [verb for verb in right.verbs if answers[right, verb] is False]:
            message = f"this account may not {', '.join(denied)} {right.resource}"
            fix = f"bind the Role in deploy/role.yaml to it, in the namespace {namespace}"
            if right.loss:
                yield Finding("rights", "warning", f"{message}, so {right.loss}", fix)
            else:
                yield Finding("rights", "failed", message, f"{fix}, or {instead}" if instead else fix)
    if unread := next((answer for answer in answers.values() if isinstance(answer, Unread)), None):
        yield unread.finding("rights", "this account's rights", f"kubectl auth can-i --list --namespace {namespace}")
    elif all(answers.values()):
        yield Finding("rights", "ok", "this account has every right that a step uses")
