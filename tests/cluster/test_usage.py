"""Usage from real cgroups, against what the trainer knows that it took."""

import asyncio

import pytest

from tests.cluster.test_functions import target  # noqa: F401
from tests.cluster.test_progress import Stories
from tests.harness.usage import MIB
from trainstep import TrainingFailed, TrainingJob, run
from trainstep.engine import Identity, Jobs, Step, drive, drive_async, open_backend, plan
from trainstep.wrapper.samples import USAGE

pytestmark = [pytest.mark.timeout(900), pytest.mark.filterwarnings("ignore::trainstep.JobWarning")]

# The last replica takes the most: 300 MiB of its own, and 50 in /dev/shm. Each fills the page cache with twice that.
TRAINER = """
import os, pathlib, sys, time
folder, rank = pathlib.Path(sys.argv[1]), int(os.environ.get("RANK") or os.environ["PET_NODE_RANK"])
own = b"x" * ((300 if rank == int(os.environ["TRAINSTEP_NODES"]) - 1 else 100) << 20)
with open("/dev/shm/batches", "wb") as shared, open(folder / f"rows-{rank}", "wb+") as rows:
    for _ in range(50):
        shared.write(bytes(1 << 20))
    rows.truncate(700 << 20)
    while rows.read(1 << 20):
        pass
print("step 1", flush=True)
while not (folder / "go").exists() or len(list(folder.glob("rows-*"))) < int(os.environ["TRAINSTEP_NODES"]):
    time.sleep(0.2)
print('TRAINSTEP_RESULT={"a": 1}')
"""
TAKEN = 350 * MIB


def job_of(cluster, script, **fields):
    command = ["python3", "-c", script, str(cluster.scratch)]
    return TrainingJob(kind="pytorch", image=cluster.image, command=command, wrapper=True, **fields)


def status(backend):
    jobs = Jobs(backend)
    return drive(jobs.story(*drive(jobs.select())))


def shown(usage, taken=TAKEN):
    print(f"peak {usage.peak_memory_bytes / MIB:.1f} MiB, of {taken / MIB:.0f} taken: {usage}")
    return usage


def test_the_peak_is_what_the_trainer_took_and_not_what_it_read(real_cluster, target):  # noqa: F811
    (real_cluster.scratch / "go").touch()
    job = job_of(real_cluster, TRAINER, nodes=2, shm_size="64Mi", resources={"limits": {"memory": "2Gi"}})
    result = run(job, namespace=real_cluster.namespace, target=target)
    usage = shown(result.usage)
    assert usage.peak_memory_bytes == pytest.approx(TAKEN, rel=0.1)
    assert (usage.replicas, usage.groups[0].memory_limit_bytes, result.outputs) == (2, 2048 * MIB, {"a": 1})


def test_a_deferred_wait_has_the_leads_figures_live_and_everyones_at_the_end(real_cluster):
    class Live(Stories):
        def report(self, event):
            super().report(event)
            said.append(str(event))
            if self.told and self.told[-1].usage and not (real_cluster.scratch / "go").exists():
                statuses.append(status(backend))
                (real_cluster.scratch / "go").touch()

    job, said, statuses = job_of(real_cluster, TRAINER, nodes=3, shm_size="64Mi"), [], []
    planned, stories, backend = plan(job), Live(), open_backend(None, real_cluster.namespace)
    step = Step(backend, Identity.of_job(job), stories)
    ending = asyncio.run(drive_async(step.wait(drive(step.submit(planned)), planned.policy, deferred=True)))
    for live in (next(story.usage for story in stories.told if story.usage), statuses[0].usage):
        assert (shown(live, 150 * MIB).replicas, live.of_replicas) == (1, 3)
    assert shown(ending.result.usage).peak_memory_bytes == pytest.approx(TAKEN, rel=0.1)
    assert (ending.result.usage.replicas, USAGE in "".join(said)) == (3, False)
    assert status(backend).usage == ending.result.usage


def test_a_brief_peak_before_a_crash_is_seen(real_cluster):
    with pytest.raises(TrainingFailed) as failed:
        run(job_of(real_cluster, f"b'x' * {TAKEN}; raise KeyError('label')"), namespace=real_cluster.namespace)
    assert shown(failed.value.result.usage).peak_memory_bytes == pytest.approx(TAKEN, rel=0.1)


def test_a_cpu_limit_that_holds_the_trainer_back(real_cluster):
    spins = "import time\nwhile time.process_time() < 2: pass"
    job = job_of(real_cluster, spins, resources={"cpu": "100m"})
    [group] = run(job, namespace=real_cluster.namespace).usage.groups
    print(group)
    assert group.cpu_cores * group.seconds == pytest.approx(2, rel=0.15)
    assert (group.cpu_limit, group.cpu_throttled > 0.5) == (0.1, True)
