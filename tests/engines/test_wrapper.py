"""The wrapper, as the process that a pod would start."""

import base64
import json
import os
import signal
import subprocess
import sys
import time
import zlib
from pathlib import Path

import psutil
import pytest

from tests.harness.waiting import eventually
from trainstep import render
from trainstep.wrapper.results import pieces_in, unsealed
from trainstep.wrapper.stacks import STACKS

PATH = f"{Path(sys.executable).parent}:{os.defpath}"


def start(*command, path=PATH, fields=None, **variables):
    job = {"kind": "pytorch", "image": "i", "command": command, "step": {"stall_timeout": 1}, **(fields or {})}
    [container] = render(job)["spec"]["pytorchReplicaSpecs"]["Master"]["template"]["spec"]["containers"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    ours = {each["name"]: each["value"] for each in container["env"] if each["name"] != "TRAINSTEP_RESULT"}
    return subprocess.Popen(container["command"], env={"PATH": path, **ours, **variables}, **pipes)


def finish(process, given=None):
    return (*process.communicate(given, timeout=60), process.returncode)


@pytest.mark.parametrize(
    ("end", "code"), [("exit 0", 0), ("exit 3", 3), ("kill -KILL $$", 137), ("kill -SEGV $$", 139)]
)
def test_streams_arguments_and_exit_codes_are_the_commands(end, code):
    process = start("sh", "-c", f'cat; printf "%s\\377\\n" "$0" >&2; {end}', "a 'b' $c")
    assert finish(process, b"in\n") == (b"in\n", b"a 'b' $c\xff\n", code)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGUSR1])
def test_signals_reach_the_command(number):
    script = f"import signal, sys; signal.signal({number}, lambda n, _: sys.exit(n)); print(flush=True); input()"
    with start("python3", "-c", script) as process:
        process.stdout.readline()
        process.send_signal(number)
        assert process.wait(60) == number


def test_an_unfinished_line_is_shown_and_is_still_whole_when_it_ends():
    process = start("sh", "-c", r"printf '\r10%%\r20%%'; read go; echo ' done'")
    assert process.stdout.raw.readline() == b"\r10%\r20%\n"
    assert finish(process, b"\n") == (b"\r20% done\n", b"", 0)


def test_the_result_is_said_again_after_a_log_that_may_have_been_rotated():
    process = start("python3", "-c", """print('TRAINSTEP_RESULT={"a": 1}'); print("x\\n" * (3 << 20))""")
    assert unsealed(pieces_in(finish(process)[0][-200:].decode())) == [("printed", '{"a": 1}')]


def test_two_results_that_come_on_two_streams_at_once_are_both_handed_back():
    both = (
        """kill -STOP $PPID; echo 'TRAINSTEP_RESULT={"a": 1}' >&2; echo 'TRAINSTEP_RESULT={"a": 2}'; kill -CONT $PPID"""
    )
    assert len(unsealed(pieces_in(finish(start("sh", "-c", both))[0].decode()))) == 2


def test_a_daemon_that_keeps_the_output_open_is_not_waited_for():
    with start("sh", "-c", "exec 3<&0; cat <&3 & exit 4") as process:
        assert process.wait(60) == 4


def test_a_result_in_the_termination_log_is_not_replaced_by_stacks(tmp_path):
    (result := tmp_path / "result").write_text('{"loss": 1}')
    with start("python3", "-c", "print(flush=True); input()", TRAINSTEP_RESULT=str(result)) as process:
        process.stdout.readline()
        process.terminate()
        assert (process.wait(60), result.read_text()) == (143, '{"loss": 1}')


def test_a_script_that_looks_for_its_own_processes_does_not_find_the_wrapper():
    with start("python3", "-c", "print(flush=True); input()", "train.py") as process:
        process.stdout.readline()
        own = psutil.Process(process.pid)
        assert (own.name(), "".join(own.cmdline())) == ("step-init", "step-init")
        finish(process, b"\n")


def test_a_command_that_is_not_there():
    assert finish(start("absent")) == (b"", b"trainstep: could not start absent: No such file or directory\n", 127)


HANGS = """
import os, signal, sys, threading, time
def nap():
    print(flush=True)
    time.sleep(300)
threading.Thread(target=time.sleep, args=[300], daemon=True).start()
"""
SAVES = "signal.signal(15, lambda *_: (time.sleep(1), print('saved', flush=True), os._exit(143)))"


@pytest.fixture
def stopped(tmp_path):
    """Stops a trainer that has been silent for its stall_timeout. Gives its output, exit code and stacks."""

    def stop(first="", command='exec python3 "$0"', silence=1.2, **fields):
        (file := tmp_path / "train.py").write_text(f"{HANGS}{first}\nnap()\n")
        (message := tmp_path / "message").touch()
        process = start("sh", "-c", command, str(file), fields=fields, TRAINSTEP_RESULT=str(message))
        process.stdout.readline()
        time.sleep(silence)
        process.terminate()
        return *finish(process), stacks_in(message)

    return stop


def stacks_in(message):
    packed = message.read_text().removeprefix(STACKS)
    stacks = json.loads(zlib.decompress(base64.b64decode(packed))) if packed else []
    return [(rank, frames[0].rpartition(" in ")[2] if frames else state, line) for rank, state, frames, line in stacks]


@pytest.mark.parametrize(
    "command", ['exec python3 "$0"', 'python3 "$0"; echo went on', 'python3 "$0" 2>"$0.log"', 'python3 "$0" 2>&1 | cat']
)
def test_a_trainer_that_sigterm_would_kill_leaves_its_stack_and_seems_to_die_of_sigterm(stopped, command):
    assert stopped(command=command) == (b"", b"", 143, [(None, "nap", "time.sleep(300)")])


def test_a_silent_trainer_that_saves_on_sigterm_is_left_to_do_so(stopped):
    assert stopped(SAVES) == (b"saved\n", b"", 143, [])


def test_so_is_one_whose_script_asks_it_to_save(stopped):
    first = "print(flush=True)\nwhile not os.path.exists(__file__ + '.stop'): time.sleep(0.05)\nsys.exit('saved')"
    command = """trap 'touch "$0.stop"; wait' TERM; python3 "$0" & wait"""
    assert stopped(first, command)[1:] == (b"saved\n", 143, [])


def test_a_save_may_outlast_the_grace_period_that_the_job_declares_since_a_drain_can_give_more(stopped):
    quick = {"spec": {"terminationGracePeriodSeconds": 1}}
    assert stopped(SAVES, pod_template=quick) == (b"saved\n", b"", 143, [])


def test_a_trainer_that_has_not_been_silent_is_not_asked(stopped):
    assert stopped(silence=0, step={"stall_timeout": 600}) == (b"", b"", 143, [])


def test_a_frozen_trainer_is_reported_and_thawed_to_die(stopped):
    assert stopped("print(flush=True); os.kill(os.getpid(), signal.SIGSTOP)")[2:] == (143, [(None, "T", "")])


LAUNCHER = """
import os, subprocess, sys, time
ranks = [subprocess.Popen([sys.executable, sys.argv[1]], env={**os.environ, "RANK": rank}) for rank in "01"]
input()  # it notices late, so that the test has no race
sys.exit(max(abs(rank.wait()) for rank in ranks))
"""
GIVES_UP = """
if os.environ["RANK"] == "0":
    while not os.path.exists(__file__ + ".ready"): time.sleep(0.05)
    print("Timed out waiting 15000ms", flush=True)
    time.sleep(2)
    sys.exit(int(os.environ["CODE"]))
open(__file__ + ".ready", "w").close()
time.sleep(5)
"""


@pytest.mark.parametrize(("code", "stacks"), [(1, [("0", "Z", ""), ("1", "<module>", "time.sleep(5)")]), (0, [])])
def test_after_a_timeout_a_rank_is_asked_only_once_its_peer_has_failed(tmp_path, code, stacks):
    (launcher := tmp_path / "torchrun").write_text(LAUNCHER)
    (file := tmp_path / "train.py").write_text(HANGS + GIVES_UP)
    (message := tmp_path / "message").touch()
    process = start("python3", str(launcher), str(file), TRAINSTEP_RESULT=str(message), CODE=str(code))
    process.stdout.readline()
    ranks = psutil.Process(process.pid).children()[0].children()
    eventually(lambda: all(rank.status() == psutil.STATUS_ZOMBIE for rank in ranks))
    assert bool(finish(process, b"\n")[2]) == bool(code)
    assert (stacks_in(message) if code else []) == stacks
