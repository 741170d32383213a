"""What a check has to say."""

import textwrap
from dataclasses import dataclass
from typing import Literal

from trainstep.errors import TrainstepError
from trainstep.result import Reason, Record

Status = Literal["ok", "warning", "unknown", "failed"]
_CHECKS = {Reason.INVALID_JOB: "job", Reason.MISSING_DEPENDENCY: "connection", Reason.KIND_NOT_SERVED: "kind"}
_FIXES = {
    Reason.INVALID_JOB: "correct the job",
    Reason.MISSING_DEPENDENCY: "correct the connection, or the job",
    Reason.KIND_NOT_SERVED: "install an operator that serves it, or change the job",
    Reason.ACCESS_DENIED: "use credentials that the cluster accepts, with the rights in deploy/role.yaml",
}


@dataclass(frozen=True)
class Finding:
    check: str
    status: Status
    message: str
    fix: str = ""


class Report(Record):
    """It is true if nothing failed, and prints as a table."""

    version: int = 1
    ok: bool
    findings: list[Finding]

    def __bool__(self) -> bool:
        return self.ok

    def __str__(self) -> str:
        width, rows = max(len(finding.check) for finding in self.findings), []
        for finding in self.findings:
            head = f"{finding.status:<9}{finding.check:<{width}}  "
            text = f"{finding.message}\nfix: {finding.fix}" if finding.fix else finding.message
            rows.append(head + textwrap.indent(text, " " * len(head)).lstrip())
        return "\n".join(rows)


@dataclass(frozen=True)
class Unread:
    """An answer that the cluster would not give."""

    why: str

    def finding(self, check: str, what: str, command: str) -> Finding:
        return Finding(check, "unknown", f"{what}: {self.why}", f"have someone with the right run: {command}")


def failure(error: TrainstepError) -> Finding:
    reason = error.result.reason
    fix = _FIXES.get(reason, "check $KUBECONFIG and the way to the cluster")
    return Finding(_CHECKS.get(reason, "cluster"), "failed", str(error), fix)
