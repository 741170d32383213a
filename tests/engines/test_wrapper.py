"""The wrapper, as the process that a pod would start."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from trainstep import render
from trainstep.wrapper.results import pieces_in, unsealed

PATH = f"{Path(sys.executable).parent}:{os.defpath}"


def start(*command, path=PATH, **variables):
    job = {"kind": "pytorch", "image": "i", "command": command, "step": {"stall_timeout": 1}}
    [container] = render(job)["spec"]["pytorchReplicaSpecs"]["Master"]["template"]["spec"]["containers"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(container["command"], env={"PATH": path, **variables}, **pipes)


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
    assert process.stdout.readline() == b"20%\n"
    assert finish(process, b"\n") == (b"20% done\n", b"", 0)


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


def test_the_commands_variables_are_its_own_but_for_the_path_that_arms_its_stacks():
    plain = subprocess.check_output(["sh", "-c", "env"], env={"PATH": PATH}).split()
    added = set(finish(start("sh", "-c", "env"))[0].split()) ^ set(plain)
    assert [variable.partition(b"=")[0] for variable in added] == [b"PYTHONPATH"]


def test_the_images_own_path_and_sitecustomize_still_count(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("print('customised')")
    script = "import sys, sitecustomize; print(sitecustomize.__file__, sys.path[1])"
    out, _, _ = finish(start("python3", "-c", script, PYTHONPATH=str(tmp_path)))
    assert out.decode().splitlines()[-2:] == ["customised", f"{tmp_path}/sitecustomize.py {tmp_path}"]


def test_a_result_in_the_termination_log_is_not_replaced_by_stacks(tmp_path):
    (result := tmp_path / "result").write_text('{"loss": 1}')
    with start("python3", "-c", "print(flush=True); input()", TRAINSTEP_RESULT=str(result)) as process:
        process.stdout.readline()
        process.terminate()
        assert (process.wait(60), result.read_text()) == (143, '{"loss": 1}')


def test_without_python_the_command_runs_all_the_same(tmp_path):
    (tmp_path / "sh").symlink_to(shutil.which("sh"))
    out, err, code = finish(start("sh", "-c", "echo training; exit 5", path=str(tmp_path)))
    assert (out, b"stall_timeout sees only whole lines" in err, code) == (b"training\n", True, 5)


def test_a_command_that_is_not_there():
    assert finish(start("absent")) == (b"", b"trainstep: cannot start absent: No such file or directory\n", 127)
