"""What `trainstep check` has to say."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from trainstep.errors import InvalidJob, TrainstepError
from trainstep.result import Reason

Status = Literal["ok", "warning", "unknown", "failed"]
# Of the checks that are not about something that the job lacks, the gravest first.
_EXIT_CODES = {"job": 2, "dry run": 2, "cluster": 3, "kind": 3, "rights": 3}
_FIXES = {
    Reason.INVALID_JOB: "correct the job",
    Reason.KIND_NOT_SERVED: "install an operator that serves it, or change the job",
    Reason.ACCESS_DENIED: "use credentials that the cluster accepts, with the rights in deploy/role.yaml",
}


@dataclass(frozen=True)
class Finding:
    check: str
    status: Status
    message: str
    fix: str = ""


@dataclass(frozen=True)
class Unread:
    """An answer that the cluster would not give."""

    why: str

    def finding(self, check: str, what: str, command: str) -> Finding:
        return Finding(check, "unknown", f"{what}: {self.why}", f"have someone with the right run: {command}")


def failure(error: TrainstepError) -> Finding:
    reason = error.result.reason
    check = "job" if isinstance(error, InvalidJob) else "kind" if reason is Reason.KIND_NOT_SERVED else "cluster"
    return Finding(check, "failed", str(error), _FIXES.get(reason, "check $KUBECONFIG and the way to the cluster"))


def exit_code(findings: Sequence[Finding]) -> int:
    failed = {finding.check for finding in findings if finding.status == "failed"}
    return next((code for check, code in _EXIT_CODES.items() if check in failed), 1 if failed else 0)
