"""The exit handler: stops whatever jobs the run still has."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from trainstep.errors import ClusterError
from trainstep.step import stopping
from trainstep.step.blocking import drive
from trainstep.step.identity import run_labels
from trainstep.step.program import persist
from trainstep.step.reporter import Reporter
from trainstep_kfp.runtime.program import backend_for, execution
from trainstep_kfp.runtime.start import Pod

_PATIENCE = 120.0
_AT_ONCE = 32  # each waits for its pods to go, which must not hold up the others


def main(pod: Pod | None, executor_input: str) -> None:
    with execution(pod, executor_input) as (arguments, _):
        note = Reporter().note
        backend = backend_for(arguments.get("backend"), arguments.get("namespace"))
        jobs = drive(persist(partial(backend.find, run_labels(arguments["run_id"])), _PATIENCE, note))
        jobs.sort(key=lambda job: job.finished)
        running = ", ".join(str(job.ref) for job in jobs if not job.finished)
        note(f"stopping {running}" if running else f"no job of this run is running in {backend.namespace}")
        with ThreadPoolExecutor(_AT_ONCE) as pool:
            remains = pool.map(drive, [stopping.cancel(backend, job, "the run ended", _PATIENCE) for job in jobs])
        if left := [each.message for each in remains if each]:
            raise ClusterError("\n".join(left))
