"""What a dry run shows of Kueue. Pure."""

from collections.abc import Iterator

from trainstep import events
from trainstep.builder.manifest import Submission
from trainstep.events import text
from trainstep.monitor.observe.observations import Job
from trainstep.preflight.findings import Finding
from trainstep.spec.job import TrainingJob
from trainstep.step import kueue

ELSEWHERE = Finding(
    "queue",
    "unknown",
    "MultiKueue runs the job on another cluster, whose Secrets, volumes, quotas and nodes cannot be seen from here",
    "check the job there too",
)


def judge(job: TrainingJob, submission: Submission, rehearsed: Job | None) -> Iterator[Finding]:
    if queue := kueue.given_queue(job, rehearsed):
        yield Finding("queue", "ok", text.sentences(events.QueueGiven(queue))[0])
    if rehearsed and (queue := kueue.ignored_queue(rehearsed)):
        kind = rehearsed.ref.kind
        yield Finding("queue", "warning", text.ignored_by_kueue(kind, queue), text.have_kueue_manage(kind))
    if kueue.runs_elsewhere(job, rehearsed) and (why := kueue.left_behind(job, submission)):
        yield Finding("queue", "failed", why, kueue.WITHOUT_OUR_FILES)
