"""The seam between the core and its front ends: the command line, the Airflow provider and the KFP components.

It is for our own front ends, and is not promised: any name here may change in any release. This module has all that
it takes to run a step. `drafts` is for holding and checking a job before that, `terminal` for the command line, and
`runs` for the page across runs. A front end imports `trainstep` and these four, and nothing deeper.

A whole front end is little more than this:

    planned = plan(assemble(job, parameters, keywords))
    backend = open_backend(backend_name, planned.job.namespace, credentials)
    step = Step(backend, Identity(run=..., step=...), Reporter(write_to_log))
    result = drive(step.run(planned))

A retry with the same `Identity` attaches to the same job. When the engine is told to stop, the front end drives
`step.cancel()`; for all the jobs of a run, `Jobs(backend).cancel(why, run=...)`. Methods that return a `Program` do
nothing until they are given to `drive`, or to `drive_async` on an event loop.
"""

from trainstep import events
from trainstep.backends import backend_name, open_backend
from trainstep.backends.base import Address, Backend, Cloud, Credentials, Token
from trainstep.backends.local.store import root as local_folder
from trainstep.engine.jobs import Jobs, Wanted
from trainstep.errors import refusal
from trainstep.events.text import describe
from trainstep.monitor.figures.story import with_progress_of
from trainstep.monitor.outcome.tries import merged
from trainstep.monitor.state.history import Ending, Work
from trainstep.report.lines import story_text
from trainstep.report.page import page
from trainstep.result import Attempt, JobRef, Record
from trainstep.spec.loader import assemble
from trainstep.spec.values import format_duration
from trainstep.step.asynchronous import drive as drive_async
from trainstep.step.blocking import drive
from trainstep.step.identity import Identity
from trainstep.step.plan import Plan, plan
from trainstep.step.program import Program
from trainstep.step.reporter import Reporter
from trainstep.step.step import Step, unwatched_result
from trainstep.story import Story
from trainstep.wrapper.pod import ARTIFACTS, RETURN_VALUE
from trainstep.wrapper.storage.layout import ENGINE_STORE

__all__ = [  # noqa: RUF022 (grouped by use)
    "assemble", "plan", "Plan", "refusal",  # what to run
    "open_backend", "backend_name", "Backend", "Credentials", "Cloud", "Address", "Token", "local_folder",  # where
    "Step", "Identity", "Program", "drive", "drive_async", "unwatched_result", "RETURN_VALUE",  # running it
    "ARTIFACTS", "ENGINE_STORE",  # an engine that has a store of its own
    "Record", "JobRef", "Ending", "Work", "Attempt", "merged",  # what an engine stores between its processes
    "Jobs", "Wanted",  # jobs that exist already
    "Reporter", "events", "describe", "format_duration",  # telling what happens
    "Story", "with_progress_of", "page", "story_text",  # showing all of it
]  # fmt: skip
