"""Says whether a job will run somewhere, and creates nothing.

`cluster` and `machine` make the requests. What they learn is judged by pure functions: `rights`, `references` to other
objects, `queues`, `pod_security` and `capacity`. Each answer is a `Finding`. One failure does not hide the next, and
what the account may not read is "unknown", which is no failure.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from trainstep.backends.base import Backend
from trainstep.builder.manifest import Submission
from trainstep.errors import TrainstepError
from trainstep.families.base import Target
from trainstep.monitor.state.history import History
from trainstep.preflight.findings import Finding, Report, failure
from trainstep.spec.alternatives import about_entry
from trainstep.step.folders import Folders
from trainstep.step.identity import Identity
from trainstep.step.plan import Plan

__all__ = ["Report", "check"]


def check(make_plan: Callable[[], Plan], open_backend: Callable[[str | None], Backend]) -> Report:
    """It calls both itself, since their errors are findings too. `open_backend` is given the job's namespace."""
    findings: list[Finding] = []
    try:
        planned = make_plan().with_connections()
        backend = open_backend(planned.job.namespace)
        findings.extend(_findings(planned, backend))  # keeps those before an error
        for other in planned.fallbacks:
            findings.extend(_of_a_fallback(other, backend, said=tuple(findings)))
    except TrainstepError as error:
        findings.append(failure(error))
    return Report(ok=all(finding.status != "failed" for finding in findings), findings=findings)


def _of_a_fallback(planned: Plan, backend: Backend, said: tuple[Finding, ...]) -> list[Finding]:
    """Only what is new, and not all right."""
    check, known = f"fallback {planned.fallback}", {each.message for each in said}
    with about_entry(planned.fallback):
        found = _findings(planned.with_connections(), backend)
        news = [each for each in found if each.status != "ok" and each.message not in known]
    return [replace(each, check=check) for each in news] or [Finding(check, "ok", "nothing else stands in its way")]


def _findings(planned: Plan, backend: Backend) -> Iterator[Finding]:
    first_attempt = partial(_first_attempt, planned, backend)
    # Each imports its backend, whose libraries a KFP step installs only when it needs them.
    if backend.name == "local":
        from trainstep.preflight.machine import check_machine

        return check_machine(planned.job, first_attempt(backend.target(planned.job)).manifest)
    from trainstep.backends.kubernetes.backend import KubernetesBackend
    from trainstep.preflight.cluster import check_cluster

    assert isinstance(backend, KubernetesBackend)
    return check_cluster(backend, planned, first_attempt)


def _first_attempt(planned: Plan, backend: Backend, target: Target) -> Submission:
    """What a run would submit, with its name and its labels, which an admission policy may judge."""
    if not planned.fallback:
        planned.preview(target)  # for its warnings, and those of its fallbacks
    now = backend.clock.now()
    identity, history = Identity.of_job(planned.job), History(started=now)
    history = history.model_copy(update={"work": Folders(identity, planned, backend.name).choose(history).work})
    return planned.build(target, identity.stamp(planned, planned.definition, 1, history, now))
