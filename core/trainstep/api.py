"""The step for a plain Python program."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from trainstep.engine import Identity, Plan, Step, assemble, drafts, drive, open_backend, plan
from trainstep.engine.drafts import JobLike, Report
from trainstep.result import Result
from trainstep.spec.loader import load


def render(job: JobLike, target: str | None = None, *, parameters: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """The manifest for `target`, made offline. A submitted job also has the marks of its run."""
    return plan(load(job, parameters), target).preview().manifest


def run(
    job: JobLike,
    *,
    namespace: str | None = None,
    target: str | None = None,
    backend: str | None = None,
    run_id: str | None = None,
    parameters: Mapping[str, Any] | None = None,
    wait: bool = True,
    **overrides: Any,
) -> Result:
    """Runs the job to its end, or attaches to the job of `run_id`. Raises a TrainstepError unless it succeeds.

    `overrides` are fields of the job or of its StepPolicy. A KeyboardInterrupt stops the job.
    """
    planned = _plan(job, target, parameters, {**overrides, "namespace": namespace})
    step = Step(open_backend(backend, planned.job.namespace), Identity.of_job(planned.job, run_id))
    return step.run_or_stop(planned) if wait else drive(step.detach(planned))


def check(
    job: JobLike,
    *,
    namespace: str | None = None,
    target: str | None = None,
    backend: str | None = None,
    parameters: Mapping[str, Any] | None = None,
    **overrides: Any,
) -> Report:
    """Says whether `run` would be able to start the job, and creates nothing. A bad job is a finding, not an error.

    The report has `ok` and `findings`. It is true if nothing failed, and prints as a table.
    """
    make_plan = partial(_plan, job, target, parameters, {**overrides, "namespace": namespace})
    return drafts.check(make_plan, partial(open_backend, backend))


def _plan(job: JobLike, target: str | None, parameters: Mapping[str, Any] | None, keywords: Mapping[str, Any]) -> Plan:
    return plan(assemble(job, parameters, keywords), target)
