"""What counts as evidence in a log."""

import pytest

from trainstep.monitor.logscan.crash_lines import CrashLines
from trainstep.spec.secrets import Secrets, spellings

WORK = [f"epoch 2 step {step}" for step in range(5)]


def clues_in(*lines):
    clues = CrashLines()
    for count in range(1, len(lines) + 1):
        clues.read(lines[:count], 1000 + count / 100)
    return clues


@pytest.mark.parametrize(
    ("lines", "raised"),
    [
        (["ValueError: loss is NaN"], True),
        (["[rank3]: ValueError: loss is NaN", *WORK, "torch.distributed.elastic.ChildFailedError: "], True),
        (["OSError: cannot read shard 7, skipping it", *WORK], False),
        (["Exception ignored in: <function Handle.__del__>", "Traceback:", "FileNotFoundError: gone"], False),
        (["Exception in thread Thread-2:", "KeyError: 'loss'"], False),
        (["ConnectionResetError: [Errno 104] Connection reset by peer"], False),
    ],
)
def test_only_an_exception_that_ended_the_work_speaks_against_a_replica(lines, raised):
    clues = clues_in(*lines)
    assert (clues.raised, clues.lost_peer) == (raised, False)


def test_what_is_raised_after_a_peer_was_lost_is_an_effect():
    clues = clues_in("RuntimeError: [gloo/pair.cc:534] Connection closed by peer", "ValueError: no process group")
    assert (clues.raised, clues.lost_peer) == (False, True)


@pytest.mark.parametrize(
    ("line", "host"),
    [
        ("E0105 api.py:869] failed (exitcode: -9) local_rank: 1 (pid: 71) of binary: python", None),
        ("[ERROR] [launch.py:321:sigkill_handler] ['python', 'fit.py'] exits with return code = -9", None),
        ("train-worker-1: [ERROR] [launch.py:321] ['python'] exits with return code = -9", "train-worker-1"),
        ("subprocess.CalledProcessError: Command '['python', 'fit.py']' died with <Signals.SIGKILL: 9>.", None),
        ("mpirun noticed that process rank 1 with PID 39 on node train-worker-1 exited on signal 9", "train-worker-1"),
        ("Process 1 exit with status code 137.", None),
    ],
    ids=["torchrun", "DeepSpeed", "DeepSpeed over pdsh", "accelerate", "mpirun", "horovodrun"],
)
def test_each_launchers_report_of_a_killed_rank(line, host):
    clues = clues_in(*WORK, line)
    assert (clues.signal, clues.host, clues.raised) == (9, host, False)


@pytest.mark.parametrize(
    "printed", ["pa$$ w/ord-7", "pa$ w/ord-7", "pa%24%20w%2Ford-7", "pa%24+w%2Ford-7", "cGEkIHcvb3JkLTc", "second-line"]
)
def test_a_secret_is_masked_however_it_is_spelt(printed):
    secrets = spellings(["pa$$ w/ord-7\n", "first-line\nsecond-line"])
    assert Secrets(secrets).masked_data({"config": [f"is {printed}."]}) == {"config": ["is ***."]}
