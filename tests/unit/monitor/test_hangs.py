"""Who is named, given the stacks that the wrapper left. tests/matrix has the same with real torch."""

import base64
import json
import zlib

import pytest

from tests.harness.simulation import START, exited, job, output, play, pod
from trainstep.monitor.observe.observations import Output
from trainstep.wrapper.pod import STACKS
from trainstep.wrapper.stacks import Stack, packed

COLLECTIVE = ["/lib/site-packages/torch/distributed/distributed_c10d.py:29 in all_reduce", "train.py:8 in step"]
BARRIER = ["/lib/site-packages/torch/distributed/distributed_c10d.py:48 in barrier", "train.py:12 in step"]
LOADING = ["/lib/python3.12/queue.py:180 in get", "train.py:5 in load"]
OWN = ["train.py:3 in nap"]


def left_by(stacks, first_rank=0):
    """A pod's termination message. A stack is its frames, those and its innermost line's text, or a process state."""
    listed = []
    for rank, stack in enumerate(stacks, first_rank):
        if isinstance(stack, str):
            listed.append([str(rank), stack, []])
        else:
            listed.append([str(rank), "S", *(stack if isinstance(stack, tuple) else [stack])])
    return STACKS + base64.b64encode(zlib.compress(json.dumps(listed).encode())).decode() if listed else ""


def stall(*pods, gpus=0, **policy):
    """`pods` are the stacks of master-0's ranks, those of worker-0's, and so on, or else their messages."""
    names = ["master-0", *(f"worker-{index}" for index in range(len(pods) - 1))]
    left = [each if isinstance(each, str) else left_by(each, number * len(each)) for number, each in enumerate(pods)]
    fields = {name: {"wrapped": True, "node": f"node-of-{name}", "gpus": gpus} for name in names}
    return play(
        job("Running", workers=len(pods) - 1),
        *(pod(name, **fields[name]) for name in names),
        output("master-0", "step 1", 5),
        *(100, *(Output(name, "pytorch", known_until=START + 100) for name in names), 101),
        *(
            exited(name, 143, 101, message=text, deleted=START + 100, **fields[name])
            for name, text in zip(names, left, strict=True)
        ),
        stall_timeout=60,
        **policy,
    )


def stalled(*pods, **settings):
    return stall(*pods, **settings).result


@pytest.mark.parametrize(
    ("pods", "replica", "words"),
    [
        ([[COLLECTIVE], [OWN]], "worker-0", "rank 1 in worker-0 stands at train.py:3 in nap"),
        ([[LOADING], [COLLECTIVE]], "master-0", "stands at train.py:5 in load, inside get"),
        ([[COLLECTIVE], [COLLECTIVE], [BARRIER]], "worker-1", "stands at train.py:12 in step, inside barrier"),
        ([[COLLECTIVE], ["T"], [COLLECTIVE]], "worker-0", "is stopped (state T), while 2 of the 2 other ranks wait"),
        ([[COLLECTIVE, COLLECTIVE], [COLLECTIVE, OWN]], "worker-0", "rank 3 in worker-0"),
        ([[COLLECTIVE]] * 14 + [[OWN]], "worker-13", "while 14 of the 14 other ranks wait in a collective"),
    ],
)
def test_the_odd_one_out_is_named(pods, replica, words):
    result = stalled(*pods)
    failure = result.failure
    assert (result.reason, failure.replica, failure.node, failure.certain) == (
        "Stalled",
        replica,
        f"node-of-{replica}",
        True,
    )
    assert words in result.message
    assert replica in failure.stack.splitlines()[0]
    assert (result.outputs, result.warnings) == ({}, [])


@pytest.mark.parametrize(
    "pods",
    [
        pytest.param([[COLLECTIVE], [BARRIER]], id="two in different collectives"),
        pytest.param([[OWN], [LOADING]], id="two outside"),
        pytest.param([[COLLECTIVE]] * 3, id="all alike"),
        pytest.param([[COLLECTIVE], [LOADING], [LOADING]], id="one waits for many"),
        pytest.param([[COLLECTIVE], [OWN], []], id="one has left no stack"),
    ],
)
def test_without_evidence_the_groups_are_shown_and_nobody_is_named(pods):
    result = stalled(*pods)
    assert (result.failure.replica, result.failure.certain) == ("", False)
    assert "rank 0 in master-0" in result.failure.stack


def test_equal_stacks_are_shown_once():
    assert stalled([COLLECTIVE], [COLLECTIVE], [OWN]).failure.stack.splitlines() == [
        "rank 2 in worker-1: stands at train.py:3 in nap",
        "  train.py:3 in nap",
        "rank 0 in master-0, rank 1 in worker-0: stands at train.py:8 in step, inside all_reduce",
        *(f"  {frame}" for frame in reversed(COLLECTIVE)),
    ]


def test_a_deep_stack_keeps_both_its_ends():
    deep = [f"/{hash((n, 7)):x}/{hash((7, n)):x}.py:{n} in f{n}" for n in range(300)]
    stack = stalled([COLLECTIVE], packed([Stack("1", "S", deep)])).failure.stack
    assert ("in f0\n" in stack, "in f150\n" in stack, "in f299\n" in stack) == (True, False, True)


def gave_up(line, call, words):
    frames = (
        f'File "train.py", line {line}, in step',
        f'File "/site-packages/torch/distributed/a.py", line 1, in {call}',
    )
    return "\n".join(
        ["[rank1]: Traceback", *(f"[rank1]:   {each}" for each in frames), f"[rank1]: RuntimeError: {words}"]
    )


TIMED_OUT, CUT_OFF = "Timed out waiting 15000ms for recv", "Connection closed by peer"


@pytest.mark.parametrize(
    ("last_words", "replica"),
    [
        pytest.param(gave_up(12, "barrier", CUT_OFF), "worker-1", id="it had gone on to another collective"),
        pytest.param(gave_up(8, "all_reduce", CUT_OFF), "master-0", id="it was in the same one"),
        pytest.param(gave_up(12, "barrier", TIMED_OUT), "master-0", id="it timed out too"),
    ],
)
def test_when_all_have_exited_their_tracebacks_show_who_skipped_a_collective(last_words, replica):
    said = dict.fromkeys(("master-0", "worker-0"), gave_up(8, "all_reduce", TIMED_OUT)) | {"worker-1": last_words}
    ends = (step for name, text in said.items() for step in (output(name, text, 50), exited(name, 1, 50)))
    failure = play(
        job("Running", workers=2), *map(pod, said), 50, *ends, job("Failed", workers=2, version=2)
    ).result.failure
    assert (failure.replica, failure.certain) == (replica, replica == "worker-1")
    assert "train.py:8 in step" in failure.stack


@pytest.mark.parametrize("text", ["[" * 2000, '[["0", "S", ["\\ud800"]]]', '[["0", "S", 7]]'], ids=len)
def test_stacks_that_cannot_be_read_are_left_out(text):
    message = STACKS + base64.b64encode(zlib.compress(text.encode())).decode()
    running = (job("Running", workers=0), pod("master-0", wrapped=True), output("master-0", "step 1", 5))
    stopped = exited("master-0", 143, 101, message=message, wrapped=True, deleted=START + 100)
    silence = Output("master-0", "pytorch", known_until=START + 100)
    result = play(*running, 100, silence, 101, stopped, stall_timeout=60).result
    assert (result.reason, result.failure.stack) == ("Stalled", None)


def inside(*frames):
    """A library's frames, under a line of the trainer's."""
    return [*(f"/usr/lib/python3.12/{frame}" for frame in frames), "train.py:20 in train"]


def at(text, line=30):
    return [f"train.py:{line} in train"], text


BACKWARD = inside("site-packages/torch/autograd/graph.py:8 in _engine_run_backward")
CLIPPING = inside("site-packages/torch/nn/utils/clip_grad.py:9 in clip_grad_norm_")
SYNCHRONIZING = inside("site-packages/torch/cuda/__init__.py:9 in synchronize")
LOADER = "site-packages/torch/utils/data/dataloader.py:9 in __next__"
SAVE = "site-packages/torch/serialization.py:9 in _save"
FORMAT = "site-packages/torch/_tensor.py:9 in __format__"
ITEM = at("total += loss.item()", 31)
UNTOLD = ["train.py:31 in train"]
VICTIMS = {"item": ITEM, "no text": UNTOLD, "backward": BACKWARD, "clip": CLIPPING, "sync": SYNCHRONIZING}
INNOCENT = {
    "print": inside("site-packages/torch/_tensor_str.py:9 in __init__"),
    "logging": inside(FORMAT, "logging/__init__.py:9 in getMessage"),
    "a logger's write": (inside("logging/__init__.py:9 in emit"), "stream.write(msg + self.terminator)"),
    "tqdm": inside("site-packages/tqdm/std.py:9 in set_postfix"),
    "a tracker": inside("threading.py:9 in wait", "site-packages/wandb/sdk/wandb_run.py:9 in log"),
    "its own logger": ["train.py:9 in log_metrics", "train.py:20 in train"],
    "a write that reads": at('file.write(f"{loss.item()}")'),
    "a write that converts": at('file.write("%f" % loss)'),
    "a save that copies": inside("site-packages/torch/storage.py:9 in cpu", SAVE),
    "a save that copies in place": (inside(SAVE), "new_storage.copy_(storage)"),
    "a loader that copies": (["data.py:9 in collate", *inside(LOADER)], "return rows.to(device)"),
}
STUCK = {
    "loader": inside("selectors.py:9 in select", LOADER, "site-packages/tqdm/std.py:9 in __iter__"),
    "data set": ["data.py:9 in __getitem__", *inside(LOADER)],
    "save": (inside(SAVE), "zip_file.write_record(name, storage, num_bytes)"),
    "sharded save": (inside("site-packages/torch/distributed/checkpoint/filesystem.py:9 in _write"), "os.fsync(fd)"),
    "upload": inside("ssl.py:9 in read", "site-packages/mlflow/store.py:9 in log_artifact"),
    "write": at("file.write(row)"),
    "sleep": at("time.sleep(int(seconds))"),
    "lock": at("with lock, lock:"),
    "acquire": at("self._lock.acquire()"),
    "queue": at("rows = queue.get()"),
}


@pytest.mark.parametrize("gpus", [0, 1])  # a pod with a resource claim shows none
@pytest.mark.parametrize("victim", VICTIMS)
def test_rank_0_is_not_named_for_logging(victim, gpus):
    others = [[VICTIMS[victim]]] * 2
    named = {name: stalled([lead], *others, gpus=gpus).failure.replica for name, lead in INNOCENT.items()}
    assert named == dict.fromkeys(INNOCENT, "")


@pytest.mark.parametrize("victim", VICTIMS)
def test_under_nccl_a_rank_is_named_on_evidence_of_its_own(victim):
    others = [[INNOCENT["print"]], [VICTIMS[victim]], [BARRIER]]
    named = {name: stalled(*others, [own], gpus=1).failure.replica for name, own in STUCK.items()}
    assert named == dict.fromkeys(STUCK, "worker-2")


@pytest.mark.parametrize(
    "pods",
    [
        pytest.param([[at("if loss < best:")], [BACKWARD], [BACKWARD]], id="any line may read a tensor"),
        pytest.param([[BARRIER], [BACKWARD], [BACKWARD]], id="one has got as far as a barrier"),
        pytest.param([[BARRIER, BARRIER], [UNTOLD, UNTOLD]], id="one pod has"),
        pytest.param([[at("file.write(" + "x" * 69)], [ITEM], [ITEM]], id="the line was cut"),
        pytest.param([[at("with block:")], [ITEM], [ITEM]], id="no lock"),
        pytest.param([[STUCK["loader"]], [STUCK["loader"]], [ITEM]], id="two pods are loading"),
        pytest.param([["D"], ["D"], [ITEM]], id="two pods are stuck in the kernel"),
        pytest.param([[at("prepare(rows)")], [STUCK["sleep"]]], id="one may be polling for the other"),
        pytest.param([[STUCK["loader"]], [ITEM], []], id="one has left no stack"),
    ],
)
def test_under_nccl_nobody_else_is_named_and_no_node_is_marked(pods):
    ending = stall(*pods, gpus=1, max_restarts=1).ending
    assert (ending.result.failure.replica, ending.result.failure.node) == ("", None)
    assert (ending.restart.failed_on, ending.restart.bad_nodes) == ([], [])


def test_the_text_of_a_line_is_neither_shown_nor_stored():
    ending = stall([ITEM], [at('file.write("hunter2")')], gpus=1, max_restarts=1).ending
    assert "hunter2" not in repr(ending)


def watchdog(rank):
    return f"[rank{rank}]:[E ProcessGroupNCCL.cpp:607] Watchdog caught collective operation timeout: WorkNCCL"


@pytest.mark.parametrize(("stack", "is_named"), [(STUCK["loader"], True), (UNTOLD, False)])
@pytest.mark.parametrize("workers", [0, 1])
def test_a_rank_that_outlives_those_that_nccl_timed_out(workers, stack, is_named):
    names = ["master-0", "worker-0"][: workers + 1]
    left = {"master-0": left_by([stack], first_rank=1), "worker-0": ""}
    ending = play(
        job("Running", workers=workers),
        *(pod(name, wrapped=True) for name in names),
        *(50, *(output(name, watchdog(2 * number), 50) for number, name in enumerate(names))),
        *(exited(name, 1, 50, message=left[name], wrapped=True) for name in names),
        job("Failed", workers=workers, version=2),
        max_restarts=1,
    ).ending
    assert ("a collective timed out: rank 1 in master-0" in ending.result.message) == is_named
    assert ending.restart.failed_on == []
