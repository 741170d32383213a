"""The seam between the core and its front ends: the command line, the Airflow provider and the KFP components.

A front end imports `trainstep` and this module, and nothing deeper. It is for our own front ends, and is not promised:
any name here may change in any release.

A whole front end is little more than this:

    planned = plan(assemble(read_job(job), parameters, keywords))
    backend = open_backend(backend_name, planned.job.namespace, credentials)
    step = Step(backend, Identity(run=..., step=...), Reporter(write_to_log))
    result = drive(step.run(planned))

A retry with the same `Identity` attaches to the same job. When the engine is told to stop, the front end drives
`step.cancel()`; for all the jobs of a run, `Jobs(backend).cancel(why, run=...)`. Methods that return a `Program` do
nothing until they are given to `drive`, or to `drive_async` on an event loop.
"""

from trainstep import events
from trainstep.backends import backend_name, open_backend
from trainstep.backends.base import Backend, Credentials
from trainstep.backends.local.store import root as local_folder
from trainstep.engine.jobs import Jobs, Wanted
from trainstep.engine.listing import JobListing
from trainstep.errors import FieldPath, Problem, error_for, invalid, refusal
from trainstep.events.text import describe, evidence, hours_text, standing_text, summary
from trainstep.families import TARGETS, target_named
from trainstep.families.base import Target
from trainstep.monitor.figures.outputs import not_finite
from trainstep.monitor.figures.summary import result_about
from trainstep.monitor.observe.observations import Job
from trainstep.monitor.observe.secrets import named_texts, secrets_in
from trainstep.monitor.outcome.checkpoints import with_way_back
from trainstep.monitor.state.history import Ending, History, Work
from trainstep.preflight import Report, check
from trainstep.report.lines import loss_curve, story_text
from trainstep.report.page import notice_page, page
from trainstep.result import JobRef, Record, Replica
from trainstep.spec.document import Document
from trainstep.spec.function import Function, function_of
from trainstep.spec.keywords import KEYWORDS, STEP_KEYWORDS
from trainstep.spec.loader import JobLike, assemble, located, read_job
from trainstep.spec.model import fold, nearest, written
from trainstep.spec.names import slug
from trainstep.spec.overrides import fields_of, plain
from trainstep.spec.parameters import PLACEHOLDER, declared_parameters
from trainstep.spec.schema import job_schema
from trainstep.spec.shipping import read_source
from trainstep.spec.source import Source, source_of
from trainstep.spec.values import format_duration, to_text
from trainstep.step.asynchronous import drive as drive_async
from trainstep.step.blocking import drive
from trainstep.step.identity import Identity
from trainstep.step.outlet import standard_error, to_standard_error
from trainstep.step.plan import Plan, plan
from trainstep.step.program import Program
from trainstep.step.reporter import Reporter
from trainstep.step.step import Step, finish, run_or_stop
from trainstep.story import Story, Trail
from trainstep.wrapper.pod import RETURN_VALUE

__all__ = [  # noqa: RUF022 (grouped by use)
    # Planning: from what the user wrote to a `Plan`
    "JobLike",
    "Document",
    "read_job",
    "assemble",
    "located",
    "Plan",
    "plan",
    "Target",
    "TARGETS",
    "target_named",
    "KEYWORDS",
    "STEP_KEYWORDS",
    "Source",
    "source_of",
    "read_source",
    "Function",
    "function_of",
    "RETURN_VALUE",
    "job_schema",
    # Holding a job whose values are not all known yet
    "PLACEHOLDER",
    "declared_parameters",
    "fields_of",
    "fold",
    "plain",
    "written",
    # Where it runs
    "Backend",
    "Credentials",
    "backend_name",
    "open_backend",
    "local_folder",
    # One step
    "Identity",
    "Step",
    "JobRef",
    "Ending",
    "History",
    "Work",
    "with_way_back",
    "Record",
    "finish",
    "run_or_stop",
    "result_about",
    "error_for",
    "not_finite",
    # Drivers
    "Program",
    "drive",
    "drive_async",
    # Jobs that exist already
    "Jobs",
    "Job",
    "JobListing",
    "Wanted",
    # Checking
    "check",
    "Report",
    # Showing what happens
    "events",
    "Reporter",
    "Replica",
    "describe",
    "evidence",
    "summary",
    "secrets_in",
    "named_texts",
    "standard_error",
    "to_standard_error",
    # Reports
    "Story",
    "Trail",
    "page",
    "notice_page",
    "story_text",
    "standing_text",
    "hours_text",
    "loss_curve",
    # Wording
    "FieldPath",
    "Problem",
    "invalid",
    "refusal",
    "nearest",
    "format_duration",
    "slug",
    "to_text",
]
