"""For any mix of writing, printing, crashing, restarting and vanishing replicas: the right result, or not green.

Each seed makes up what the replicas really did, and what of that the step gets to see. The right result follows from
the first alone.
"""

import json
import random
from collections import Counter
from dataclasses import dataclass, field, replace

import pytest

from tests.harness.simulation import START, exited, job, output, play, pod
from trainstep.monitor.observe.observations import Exit, Output
from trainstep.wrapper.results import PRINTED, RETURNED, WROTE, Given, sealed

SEEDS = 600
END = 100  # of every replica's last run


@dataclass
class Replica:
    name: str
    right: dict | None = None  # the last result of its last run
    is_seen_whole: bool = True
    is_sound: bool = True  # it gave JSON, and in one way
    steps: list = field(default_factory=list)  # of (seconds, observation)


def make_up(rng, name, way):
    replica, ids = Replica(name), iter(range(100))
    fate = rng.choice(["stays"] * 6 + ["deleted", "vanished", "unreadable", "rotated"])

    def some_result():
        return {"by": name, "id": next(ids), "pad": rng.randbytes(rng.choice([1, 1, 1, 6000])).hex()}

    def line(value):
        return f"TRAINSTEP_RESULT={json.dumps(value)}"

    log, state, began = [], {}, 1
    for restarts in range(1, rng.choice([0, 0, 1, 2]) + 1):  # runs that crashed, some of them after giving a result
        crashed = began + 10
        if rng.random() < 0.6:
            text = (
                "".join(sealed([Given(RETURNED, json.dumps(some_result()))]))
                if way == "function"
                else line(some_result())
            )
            log.append((crashed - 1, text))
        state = {"restarts": restarts, "last_exit": Exit("pytorch", 1, "Error", START + began, START + crashed)}
        began = crashed + 2

    prints = [some_result() for _ in range(rng.choice([0, 0, 1, 2]))]
    log += [(50 + 40 * place // max(len(prints) - 1, 1), line(value)) for place, value in enumerate(prints)]
    given = [Given(PRINTED, json.dumps(value)) for value in prints[-1:]]
    replica.right, message = (prints[-1] if prints else None), ""
    # A file that differs from a line which was never read cannot be told from a file alone.
    may_differ = way != "command" or fate == "stays"
    if rng.random() < 0.3:
        written = some_result() if not prints or (may_differ and rng.random() < 0.5) else prints[-1]
        message = json.dumps(written) if rng.random() < 0.9 else repr(written)
        replica.is_sound = message == json.dumps(written) and replica.right in (None, written)
        replica.right = rng.choice([written, replica.right or written])  # whichever came last
        given.insert(0, Given(WROTE, message))
    if way == "function":
        replica.right, replica.is_sound = some_result() if name == "master-0" and rng.random() < 0.9 else None, True
        given = [Given(RETURNED, json.dumps(replica.right))] if replica.right else None
    if way != "command" and given is not None:
        pieces = sealed(given)
        message = "".join(pieces) if way == "function" else pieces[0]
        log.append((END - 1, "".join(pieces)))
    replica.is_sound = replica.is_sound and (way != "command" or len(message) <= 4096)

    ended = exited(name, 0, END, version=9, message=message[-4096:], ran=END - began, **state)
    seen = [(at, output(name, text, at)) for at, text in log if fate == "stays" or at < 60]
    replica.is_seen_whole = fate == "stays"
    replica.steps = [(1, pod(name)), *seen]
    if fate in ("unreadable", "rotated"):
        trouble = "no answer" if fate == "unreadable" else None
        replica.steps.append((70, Output(name, "pytorch", trouble=trouble, rotated=fate == "rotated")))
    replica.steps.append((END, replace(ended, gone=True, deleted=START + END) if fate == "deleted" else ended))
    if fate == "vanished":  # before any waiter came
        replica.steps = []
    return replica


def judge(seed):
    """How the step ended, once that has been held to the rule."""
    rng = random.Random(seed)
    way = rng.choice(["command", "command", "wrapped", "function"])
    promise = "function" if way == "function" else rng.choice(["", "result"])
    replicas = [make_up(rng, name, way) for name in ["master-0", "worker-0", "worker-1"][: rng.randint(1, 3)]]
    fields = {"workers": len(replicas) - 1, "restarts": True, "promise": promise, "backoff_limit": 100}
    steps = sorted((step for replica in replicas for step in replica.steps), key=lambda step: step[0])
    if not all(replica.steps for replica in replicas):  # only a waiter that comes late finds a pod missing
        steps = [(END, seen) for _, seen in steps]
    succeeded = job(("Succeeded", "True", END), version=2, **fields)
    result = play(
        steps[0][0] if steps else END,
        job("Running", **fields),
        *(each for step in steps for each in step),
        END,
        succeeded,
    ).result

    giver = next((replica for replica in replicas if replica.right is not None), None)
    deciding = replicas[: replicas.index(giver) + 1] if giver else replicas
    is_known = all(replica.is_seen_whole for replica in deciding)
    if result.state != "Succeeded":
        assert result.outputs == {}
        is_healthy = is_known and (giver.is_sound if giver else not promise)
        assert not is_healthy, f"a healthy job failed: {result.message}"
        return str(result.reason)
    if giver and result.outputs != giver.right:  # the one exception, which the step has to own up to
        assert (result.outputs, promise, is_known) == ({}, "", False)
        assert "that is lost" in result.warnings[0]
        return "lost"
    assert result.outputs == (giver.right if giver else {})
    assert result.outputs or not promise
    return "right" if giver else "none"


def test_the_step_has_the_right_result_or_is_not_green():
    endings = Counter()
    for seed in range(SEEDS):
        try:
            endings[judge(seed)] += 1
        except AssertionError as error:
            pytest.fail(f"seed {seed}: {error}")
    assert endings.keys() == {"right", "none", "lost", "BadResult", "ReplicaLost"}
    assert endings["right"] > SEEDS / 3
