"""A job made ready to submit."""

import json
import warnings
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from trainstep.builder.advice import advice
from trainstep.builder.manifest import Stamp, Submission, build
from trainstep.errors import InvalidJob, JobWarning, refusal
from trainstep.families import LOCAL, default_target, families_for, target_named
from trainstep.families.base import Target
from trainstep.monitor.logscan.patterns import Patterns
from trainstep.spec.alternatives import about_entry, alternatives
from trainstep.spec.connections import UNREAD, Connections, ReadConnections, connections_in, refuse_connections
from trainstep.spec.job import TrainingJob, policy_of
from trainstep.spec.model import written
from trainstep.spec.names import digest
from trainstep.spec.overrides import fields_of, lay_over, plain
from trainstep.spec.policy import StepPolicy
from trainstep.spec.secrets import in_order_of_use, secret_arguments, without_values
from trainstep.spec.shipping import read_source, read_unscreened
from trainstep.step.arguments import shown_arguments
from trainstep.step.work import work_of


@dataclass(frozen=True)
class Plan:
    job: TrainingJob
    definition: str
    target: Target | None  # None: ask the backend
    work: Mapping[str, str] = field(default_factory=dict)
    secrets: tuple[str, ...] = field(default=(), repr=False)  # those that no variable's name gives away
    withheld: tuple[str, ...] = field(default=(), repr=False)  # those of them that the engine keeps secret
    needs_result: bool = False  # the engine has promised outputs to other steps
    # The definition with `source`'s credentials and the withheld values, as an earlier release wrote it on its jobs.
    unscreened: str = ""
    arguments: Mapping[str, Any] = field(default_factory=dict)  # as they may be shown
    read_connections: ReadConnections | None = None  # None if the job names none
    connections: Connections = field(default=UNREAD, repr=False)
    alternatives: Sequence[TrainingJob] = field(default=(), repr=False)  # the job as it was given, then each fallback's
    fallback: int = 0  # which of them `job` is

    @property
    def policy(self) -> StepPolicy:
        return policy_of(self.job)

    def at(self, fallback: int) -> "Plan":
        """For another entry of `fallbacks`. The definition and the work stay, and with them the checkpoints."""
        if fallback == self.fallback:
            return self
        job = self.alternatives[fallback]
        return replace(
            self, job=job, fallback=fallback, arguments=shown_arguments(job, self.secrets), connections=UNREAD
        )

    @property
    def fallbacks(self) -> list["Plan"]:
        return [self.at(number) for number in range(1, len(self.alternatives))]

    def with_connections(self) -> "Plan":
        """With their values of this moment, which may take a request. A preview does without."""
        return replace(self, connections=self.read_connections(self.job)) if self.read_connections else self

    def assumed_target(self, backend: str | None = None) -> Target:
        """The target where no cluster may be asked."""
        return LOCAL if backend == "local" else self.target or default_target(self.job)

    def build(self, target: Target, stamp: Stamp | None = None) -> Submission:
        """What would be submitted. Without a stamp, it has no marks of a run."""
        return build(self.job, target, stamp, self.withheld, self.connections)

    def preview(self, target: Target | None = None) -> Submission:
        """As `build`, and it warns of what is probably not meant. It refuses a fallback that could not be built."""
        target = target or self.assumed_target()
        submission, texts = self.build(target), list(advice(self.job, target))
        for other in self.fallbacks:
            with about_entry(other.fallback):
                other.build(target)
            texts += [
                f"fallbacks[{other.fallback - 1}].{text}" for text in advice(other.job, target) if text not in texts
            ]
        for text in texts:
            warnings.warn(text, JobWarning, stacklevel=1)
        return submission

    def preview_somewhere(self) -> Submission:
        """Where no cluster may be asked, a job is wrong only if no target that it could get takes it."""
        try:
            return self.preview()
        except InvalidJob:
            families = [] if self.target else families_for(self.job)
            for target in (target for family in families for target in family.targets):
                with suppress(InvalidJob):
                    return self.preview(target)
            raise


def plan(
    job: TrainingJob,
    target: str | None = None,
    defaults: Mapping[str, Any] | None = None,
    secrets: Iterable[str] = (),
    read_connections: ReadConnections | None = None,
) -> Plan:
    """Reads the job's source. `secrets` are values in the job that the engine knows to be secret.

    `defaults` are a platform's: editing them does not restart a running job.
    """
    whole = job.source and read_unscreened(job.source)
    if job.source:
        job = job.model_copy(update={"source": read_source(job.source)})
    withheld = in_order_of_use(secrets, _defining(job))
    definition = definition_of(job, withheld)
    unscreened = definition_of(job.model_copy(update={"source": whole or job.source})) if whole or withheld else ""
    secrets = tuple(sorted({*withheld, *secret_arguments(job.function_kwargs)}))
    work = work_of(job, secrets)
    if defaults:
        job = TrainingJob(**lay_over(fields_of(defaults), plain(job)))
    jobs = alternatives(job)
    for number, each in enumerate(jobs):
        with about_entry(number):
            _check_files(each)
            if not read_connections:
                refuse_connections(each)
    secrets = tuple(sorted({*secrets, *(secret for each in jobs for secret in secret_arguments(each.function_kwargs))}))
    Patterns.of(job.step)  # or the waiter would be the first to refuse one, with the job running
    named, arguments = target_named(target) if target else None, shown_arguments(job, secrets)
    planned = Plan(job, definition, named, work, secrets, withheld, unscreened=unscreened, arguments=arguments)
    names_connections = any(any(connections_in(each)) for each in jobs)
    return replace(planned, alternatives=jobs, read_connections=read_connections if names_connections else None)


def definition_of(job: TrainingJob, withheld: Sequence[str] = ()) -> str:
    """A digest of what the user set. Limits of the wait, trainstep's defaults and rotated secrets do not change it."""
    return digest(json.dumps(without_values(_defining(job), withheld), sort_keys=True), 20)


def _defining(job: TrainingJob) -> dict[str, Any]:
    fields = written(job, without=("step", "namespace", "imported_from", "filled_parameters"))
    if job.function:
        fields["function"] = job.function.version
    return fields


def _check_files(job: TrainingJob) -> None:
    """That a folder has what the rest of the job looks for in it."""
    files = job.source and job.source.files
    if not files:
        return
    if isinstance(job.packages, str) and job.packages not in files:
        raise refusal(("packages",), f"`source` has no file {job.packages}; for one requirement, give a list of one")
    if job.function and job.function.relative_import:
        package = job.function.package.partition(".")[0]
        if not any(package in path.split("/")[:-1] for path in files):
            advice = f"make it the folder that holds {package or 'the package'}"
            raise refusal(("source",), f"lacks the package of {job.function.relative_import}; {advice}")
