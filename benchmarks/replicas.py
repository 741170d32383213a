"""What each change of a pod costs the waiter of one large job."""

import time
from contextlib import closing

from benchmarks.goals import goal, table
from benchmarks.stage import Stage, Waiters
from tests.harness.apiserver import ApiServer
from tests.harness.node import Node

CHANGES = 5  # each pod is created, bound, starts its container, runs it, and exits
PODS_PER_UPDATE = 10  # of the job's own status


def measure(stage: Stage, replicas: int) -> float:
    """Processor seconds for each change, from the job's first pod to the step's return."""
    with closing(Waiters(stage)) as waiters:
        stage.warm_up(waiters)
        waiters.wait_for((entry := stage.submit(replicas)).told)
        time.sleep(2)
        before, job = waiters.cpu, entry.job
        for pod in job.create_pods().pods():
            pod.waiting("ContainerCreating")
        for active, pod in enumerate(job.pods()):
            pod.start()
            if active % PODS_PER_UPDATE == 0:
                job.api.patch_status(job.manifest, {"replicaStatuses": {"Worker": {"active": active}}})
        job.start().pod("master-0").log('TRAINSTEP_RESULT={"done": true}\n')
        job.succeed()
        waiters.until("returned", [entry.name])
        assert waiters.reports["returned"][entry.name][1] == {"done": True}
        return (waiters.cpu - before) / replicas / CHANGES


def main(server: ApiServer, node: Node) -> None:
    few, many = (measure(Stage(server, node, "blocking_step"), replicas) for replicas in (100, 1000))
    rows = {"100 replicas": [f"{few * 1000:.2f}"], "1,000 replicas": [f"{many * 1000:.2f}"]}
    table("One large job", ["CPU ms for each change of a pod"], rows)
    goal("cost of a change among 1,000 replicas, times that among 100", many / few, at_most=1.5)
