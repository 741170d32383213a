"""Who is asking for a job, and the marks by which they find it again."""

import json
import uuid
from collections.abc import Mapping
from dataclasses import dataclass

from trainstep.builder.manifest import Stamp
from trainstep.monitor.observe.observations import Job
from trainstep.monitor.outcome.checkpoints import step_key
from trainstep.monitor.state.fallbacks import Entry, Fallbacks
from trainstep.monitor.state.history import Given, History, Limits
from trainstep.spec import marks
from trainstep.spec.job import TrainingJob, groups_of
from trainstep.spec.names import digest, label_value, slug
from trainstep.spec.secrets import fingerprints_of
from trainstep.step.arguments import shown_inputs
from trainstep.step.plan import Plan


@dataclass(frozen=True)
class Identity:
    run: str  # unique within the installation
    step: str  # unique within the run
    generation: int = 0  # a higher one is a deliberate re-run: it stops older jobs and has new checkpoints
    owner: str = ""  # this waiter among others of the same step, such as an engine's try
    epoch: str = ""  # tells apart runs that had the same id: they share neither a job nor checkpoints
    keeps_checkpoints: bool = False  # across generations and epochs, after all
    workflow: str = ""  # the DAG or the pipeline, for labels
    run_id: str = ""  # the engine's own, if `run` has more in it
    installation: str = ""  # for an engine whose runs have the same ids wherever it is installed

    @classmethod
    def of_job(cls, job: TrainingJob, run: str | None = None) -> "Identity":
        """Outside an engine, the job's name stands for the step, and a run that has no id is a new one."""
        return cls(run or uuid.uuid4().hex, job.name or job.kind)

    @property
    def labels(self) -> dict[str, str]:
        return {**run_labels(self.run), marks.KEY: digest(json.dumps([self.run, self.step]), 20)}

    @property
    def task(self) -> str:
        """The step without what tells its repetitions apart: `train[3]` in Airflow, `17/train` in a pipeline."""
        return self.step.rpartition("/")[2].partition("[")[0]

    def shares_installation(self, job: Job) -> bool:
        """A job that does not name its installation is ours only if its run began in the same microsecond as ours."""
        if marks.INSTALLATION in job.labels:
            return job.labels[marks.INSTALLATION] == self._installation_labels.get(marks.INSTALLATION)
        return not self.installation or job.epoch == self.epoch

    def has_tried(self, job: Job) -> bool:
        """Whether a job of this step is of this run too, and not of one that had the same id."""
        return job.generation < self.generation or job.epoch == self.epoch

    @property
    def _installation_labels(self) -> dict[str, str]:
        return {marks.INSTALLATION: digest(self.installation, 20)} if self.installation else {}

    @property
    def _tag(self) -> str:
        """Stands for the step in the names of its jobs and its folders."""
        key = self.labels[marks.KEY]
        return digest(f"{self.installation}/{key}", 10) if self.installation else key[:10]

    @property
    def when(self) -> str:
        """What a clear changes."""
        return f"{self.generation}@{self.epoch}"

    def folder(self, job: TrainingJob, work: Mapping[str, str], *, lasting: bool) -> str:
        """A name that no other step or work has, and unless it is `lasting`, no other generation."""
        mark = digest(json.dumps([work, "" if lasting else self.when], sort_keys=True), 8)
        return f"{slug(job.name or job.kind, 40)}-{self._tag}-{mark}"

    def suffix(self, attempt: int) -> str:
        """The end of that attempt's name."""
        return f"{self._tag}-{self.generation}-{attempt}"

    def note(self, definition: str) -> str:
        """The name of this step's note."""
        return f"trainstep-{self._tag}-{digest(f'{self.generation}/{definition}', 8)}"

    def fingerprints(self, planned: Plan, stored: str = "") -> str:
        read = planned.connections
        return fingerprints_of((*planned.secrets, *read.sure), self._tag, read.likely, stored)

    def stamp(self, planned: Plan, definition: str, attempt: int, history: History, now: float) -> Stamp:
        job, folder = planned.job, history.work.folder if history.work else ""
        chosen = (group for group in groups_of(job) if group.role.type or group.role.wait)
        roles = {group.type: {"name": group.name, "wait": group.role.wait} for group in chosen}
        deadline = job.step.timeout and history.started + job.step.timeout
        code = {
            "source": (job.source and job.source.version) or history.source,
            "function": job.function and job.function.version,
        }
        code = {name: version for name, version in code.items() if version}
        given = Given(values=dict(planned.arguments), inputs=shown_inputs(job, planned.secrets))
        entries = [Entry.of(number, each) for number, each in enumerate(job.fallbacks, 1)]
        fallbacks = Fallbacks(entries=entries, note=self.note(definition))
        annotations = {
            marks.FALLBACKS: fallbacks.model_dump_json(exclude_none=True) if entries else "",
            marks.CODE: json.dumps(code) if code else "",
            marks.ARGUMENTS: given.model_dump_json() if given.values or given.inputs else "",
            marks.STEP: json.dumps({"run": self.run[:500], "step": self.step[:500]}),
            marks.DEFINITION: definition,
            marks.HISTORY: history.model_dump_json(exclude_defaults=True),
            marks.ROLES: json.dumps(roles) if roles else "",
            marks.DEADLINE: f"{deadline:.0f}" if deadline else "",
            marks.LIMITS: Limits.of(job.step).as_annotation(),
            marks.SAVE_GRACE: str(job.save_grace or ""),
            marks.METRIC_PATTERN: job.step.metric_pattern or "",
            marks.OWNER: self.owner,
            marks.PROMISE: "function" if job.function else "result" if planned.needs_result else "",
            marks.SECRETS: self.fingerprints(planned),
        }
        numbers = {marks.GENERATION: str(self.generation), marks.ATTEMPT: str(attempt)}
        names = {marks.WORKFLOW: self.workflow, marks.TASK: self.task, marks.RUN_ID: self.run_id or self.run}
        variables = {
            marks.RUN_ID_VARIABLE: self.run_id or self.run,
            marks.STEP_VARIABLE: self.step,
            marks.FALLBACK_VARIABLE: str(planned.fallback or ""),
            marks.STEP_KEY_VARIABLE: step_key(job.resume_from or folder),
        }
        return Stamp(
            suffix=self.suffix(attempt),
            attempt=attempt,
            began=history.started,
            checkpoint_folder=folder,
            seconds_left=deadline and max(deadline - now, 1),
            bare=history.bare,
            source_version=history.source,
            bad_nodes=history.bad_nodes,
            avoided=history.avoided,
            node_terms=history.node_terms,
            variables=variables,
            names={key: value for key, name in names.items() if (value := label_value(name))},
            labels={**marks.OURS, **self.labels, **self._installation_labels, **numbers},
            annotations={key: value for key, value in annotations.items() if value},
        )


def run_labels(run: str) -> dict[str, str]:
    return {marks.RUN: digest(run, 20)}
