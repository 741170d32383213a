"""What CUDA and NCCL really print, as if each replica had been a pod with a GPU. See tests/recordings/README.md."""

import gzip
import json

import pytest

from tests.harness.recordings import DIRECTORY
from tests.harness.simulation import START, exited, job, output, play, pod, simulate
from trainstep.monitor.observe.observations import Output

JOBS = json.loads(gzip.decompress((DIRECTORY / "gpu/jobs.json.gz").read_bytes()))
SURVIVOR = (DIRECTORY / "gpu/survivor.txt").read_text()
ON_A_GPU = {"wrapped": True, "gpus": 1}


def replayed(name, **policy):
    return replay(JOBS[name], **policy)


def replay(replicas, **policy):
    workers, first_end = len(replicas) - 1, min(replica["ended"] for replica in replicas.values())
    seen = [(1, job("Running", workers=workers)), *((1, pod(label, **ON_A_GPU)) for label in replicas)]
    for label, replica in replicas.items():
        seen += [(at, output(label, text, at)) for at, text in replica["log"]]
        seen += [(at, Output(label, "pytorch", known_until=START + at)) for at in range(2, int(replica["ended"]))]
        fields = ON_A_GPU
        if stopped := next((at for at, text in replica["log"] if "Received 15 death signal" in text), None):
            stopped = min(stopped, first_end + 0.001)  # an operator is quicker than the local backend was
            fields = {**ON_A_GPU, "deleted": START + stopped, "killed_by": START + stopped + 30}
            seen.append((stopped, pod(label, 2, **fields)))
        end = exited(label, replica["code"], replica["ended"], 3, message=replica["message"], **fields)
        seen.append((replica["ended"], end))
    if "stall_timeout" not in policy:
        seen.append((first_end, job(("Failed", "True", first_end), workers=workers, version=2)))
    return simulate([(START + at, each) for at, each in sorted(seen, key=lambda entry: entry[0])], **policy).result


@pytest.mark.parametrize(
    ("name", "replica", "cause", "words"),
    [
        ("out-of-memory", "worker-0", "GpuOutOfMemory", "torch.OutOfMemoryError: CUDA out of memory"),
        ("memory-filled", "master-0", "GpuOutOfMemory", "Tried to allocate 4.00 GiB"),
        ("memory-filled-for-nccl", "master-0", "GpuOutOfMemory", "unhandled cuda error"),
        ("memory-filled-for-cublas", "master-0", "GpuOutOfMemory", "CUBLAS_STATUS_ALLOC_FAILED"),
        ("out-of-memory-in-jax", "master-0", "GpuOutOfMemory", "RESOURCE_EXHAUSTED"),
        ("no-such-gpu", "master-0", "Setup", "invalid device ordinal"),
        ("no-gpu", "master-0", "Setup", "No CUDA GPUs are available"),
        ("wrong-device", "worker-0", "Code", "Expected all tensors to be on the same device"),
        ("illegal-access", "master-0", None, "an illegal memory access"),
        ("device-side-assert", "worker-0", None, "device-side assert triggered"),
        ("raised", "worker-0", None, "ValueError: a bad batch"),
        ("killed", "worker-0", None, "(SIGKILL)"),
        ("timeout-asleep", "worker-0", None, "a collective timed out: rank 1 in worker-0 stands at /code/trainer.py"),
        ("timeout-in-a-queue", "worker-0", None, "inside wait, while 2 of the 2 other ranks wait in a collective"),
    ],
)
def test_the_culprit_and_the_cause(name, replica, cause, words):
    result = replayed(name)
    assert (result.reason, result.failure.replica, result.failure.cause) == ("ReplicaFailed", replica, cause)
    assert result.failure.certain
    assert words in result.message


def test_ranks_that_share_a_gpu_are_told_so():
    assert replayed("shared-gpu").failure.advice.startswith("Give each rank a GPU of its own")


def test_a_stuck_rank_that_leaves_no_stack_is_not_said_to_have_waited():
    replicas = JOBS["timeout-asleep"]
    failure = replay(replicas | {"worker-0": replicas["worker-0"] | {"message": ""}}).failure
    assert not failure.certain
    assert "master-0" in failure.stack
    assert "worker-0" not in failure.stack


@pytest.mark.parametrize(
    ("name", "replica"), [("stall-in-a-queue", "worker-0"), ("stall-frozen", "worker-0"), ("stall-in-a-kernel", "")]
)
def test_a_stall_names_a_rank_only_if_it_stands_apart(name, replica):
    result = replayed(name, stall_timeout=25)
    assert (result.reason, result.failure.replica) == ("Stalled", replica)
    frames = [line for line in result.failure.stack.splitlines() if line.startswith("  ")]
    assert frames[0].startswith("  /code/trainer.py:")  # and not in what ran the function


def test_a_rank_that_nccl_takes_down_for_its_peer_has_no_cause_of_its_own():
    running = (job("Running"), pod("master-0", **ON_A_GPU), pod("worker-0", **ON_A_GPU))
    ends = (output("master-0", SURVIVOR, 99), exited("master-0", 1, 100, **ON_A_GPU), job("Failed", version=2))
    failure = play(*running, 100, *ends).result.failure
    assert (failure.cause, failure.certain) == (None, False)


def test_nor_is_it_blamed_if_the_rank_that_raised_is_slower_to_end():
    raised = "".join(text for _, text in JOBS["raised"]["worker-0"]["log"])
    running = (job("Running"), pod("master-0", **ON_A_GPU), pod("worker-0", **ON_A_GPU))
    said = (output("worker-0", raised, 39), output("master-0", SURVIVOR, 99))
    ends = (exited("master-0", 1, 100, **ON_A_GPU), job("Failed", version=2), 103, exited("worker-0", 1, 103))
    assert play(*running, 100, *said, *ends).result.failure.replica == "worker-0"
