"""The simulated cluster goes through the states that the real one did, in the same order."""

from itertools import groupby

import pytest

from tests.harness import recordings
from tests.simulator.scenario import Scenario
from tests.simulator.world import World
from trainstep.monitor.observe.jobs import read_job
from trainstep.monitor.observe.pods import read_pod
from trainstep.spec import marks

TRAINJOB = {"kind": "TrainJob"}
PREEMPTED = {"queued": True, "queue_seconds": 1, "faults": ((12, "preemption"),)}
# What to simulate, the replica to follow, and the fault that it meets.
SITUATIONS = {
    "worker-ends-last": ({"upload_seconds": 5}, "worker-0", None),
    "kueue-preempts-pytorchjob": (PREEMPTED, "worker-0", None),
    "node-power-cut": ({}, "worker-0", "power cut"),
    "node-reboot": ({}, "worker-0", "reboot"),
    "trainjob-success": (TRAINJOB, "node-1", None),
    # The recorded replicas did not need each other, and the model's do.
    "trainjob-pod-deleted": (TRAINJOB | {"nodes": 1}, "node-1", "drain"),
    "kueue-preempts-trainjob": (TRAINJOB | PREEMPTED, "node-1", None),
}


def job_state(item):
    true = sorted(each.type for each in read_job(item).status.conditions if each.status == "True")
    return ["suspend"] * bool(item["spec"].get("runPolicy", item["spec"]).get("suspend")) + true


def pod_state(pod):
    signs = {"placed": pod.node, "running": pod.running, "unreachable": pod.unreachable, "deleted": pod.deleted}
    ended = [f"exit {pod.exit.code}"] if pod.exit and not pod.deleted else []
    return [pod.phase, *ended, *(sign for sign, holds in signs.items() if holds)]


def outline(changes, replica):
    """Until the step ends the job: the states of the job, and those of each of one replica's pods."""
    job, pods = [], {}
    for item in changes:
        if item["kind"].endswith("Job"):
            if marks.OUTCOME in item["metadata"].get("annotations", ()):
                break
            job.append(job_state(item))
        elif item["kind"] == "Pod" and f"{(pod := read_pod(item)).role}-{pod.index}" == replica:
            pods.setdefault(pod.uid, []).append(pod_state(pod))
    return [[state for state, _ in groupby(states)] for states in (job, *pods.values())]


def simulated(seed, fields, replica, fault):
    world, changes = World(Scenario(seed, **fields)), []
    world.api.listeners.append(lambda plural, change, item: changes.append(item))

    def strike():
        world.weather.inflict(fault, max(world.training.ranks, key=lambda rank: rank.number).sandbox)

    if fault:
        world.time.after(12, strike)
    world.play()
    return outline(changes, replica if world.scenario.nodes > 1 else "node-0")


@pytest.mark.parametrize("name", SITUATIONS)
def test_the_model_can_do_just_what_was_recorded(name):
    """Where things race, the model has several ways to go, and a recording shows one."""
    fields, replica, fault = SITUATIONS[name]
    recorded = outline([row["object"] for row in recordings.rows(f"troubles/{name}") if "watch" in row], replica)
    assert recorded in (simulated(seed, fields, replica, fault) for seed in range(40))
