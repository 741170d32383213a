"""Who is named, given the stacks that the wrapper left. tests/matrix has the same with real torch."""

import base64
import zlib

import pytest

from tests.harness.simulation import START, exited, job, output, play, pod
from trainstep.monitor.observations import Output
from trainstep.wrapper.stacks import STACKS, Stack, packed

COLLECTIVE = ["/lib/site-packages/torch/distributed/distributed_c10d.py:29 in all_reduce", "train.py:8 in step"]
BARRIER = ["/lib/site-packages/torch/distributed/distributed_c10d.py:48 in barrier", "train.py:12 in step"]
LOADING = ["/lib/python3.12/queue.py:180 in get", "train.py:5 in load"]
OWN = ["train.py:3 in nap"]


@pytest.fixture
def stalled():
    """stalled(stacks of master-0's ranks, those of worker-0's, ...). A letter for a stack is a process state."""

    def message(first_rank, stacks):
        states = [(each, []) if isinstance(each, str) else ("S", each) for each in stacks]
        return packed([Stack(str(rank), *each) for rank, each in enumerate(states, first_rank)])

    def stall(*pods, **policy):
        names = ["master-0", *(f"worker-{index}" for index in range(len(pods) - 1))]
        left = [message(number * len(stacks), stacks) for number, stacks in enumerate(pods)]
        return play(
            job("Running", workers=len(pods) - 1),
            *(pod(name, wrapped=True, node=f"node-of-{name}") for name in names),
            output("master-0", "step 1", 5),
            *(100, *(Output(name, "pytorch", known_until=START + 100) for name in names), 101),
            *(
                exited(name, 143, 101, message=text, wrapped=True, node=f"node-of-{name}", deleted=START + 100)
                for name, text in zip(names, left, strict=True)
            ),
            stall_timeout=60,
            **policy,
        ).result

    return stall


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
def test_the_odd_one_out_is_named(stalled, pods, replica, words):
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
def test_without_evidence_the_groups_are_shown_and_nobody_is_named(stalled, pods):
    result = stalled(*pods)
    assert (result.failure.replica, result.failure.certain) == ("", False)
    assert "rank 0 in master-0" in result.failure.stack


def test_equal_stacks_are_shown_once(stalled):
    assert stalled([COLLECTIVE], [COLLECTIVE], [OWN]).failure.stack.splitlines() == [
        "rank 2 in worker-1: stands at train.py:3 in nap",
        "  train.py:3 in nap",
        "rank 0 in master-0, rank 1 in worker-0: stands at train.py:8 in step, inside all_reduce",
        *(f"  {frame}" for frame in reversed(COLLECTIVE)),
    ]


def test_a_deep_stack_keeps_both_its_ends(stalled):
    deep = [f"/{hash((n, 7)):x}/{hash((7, n)):x}.py:{n} in f{n}" for n in range(300)]
    stack = stalled([COLLECTIVE], [deep]).failure.stack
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
