"""The differential test: a command does the same with the wrapper and without it. tests/cluster has it in pods."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.harness import awkward
from trainstep.backends.local.environment import expand

COMMANDS = {**awkward.commands(), **awkward.programs()}


def run(name, command, folder, *, wrapper, errors=subprocess.PIPE):
    container = awkward.container(name, command, wrapper=wrapper, PATH=f"{Path(sys.executable).parent}:{os.defpath}")
    (work := folder / str(wrapper)).mkdir()
    (message := folder / f"{wrapper}.result").touch()
    variables = {each["name"]: each["value"] for each in container["env"]} | {"TRAINSTEP_RESULT": str(message)}
    done = subprocess.run(
        [expand(word, variables) for word in container["command"] + container["args"]],
        env=variables,
        cwd=work,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=errors,
        start_new_session=True,
        check=False,
    )
    output = [stream.decode("latin-1") for stream in (done.stdout, done.stderr or b"")]
    return awkward.run_of(output, done.returncode, message.read_text(), work)


@pytest.mark.parametrize("name", COMMANDS)
def test_output_exit_code_result_and_files(name, tmp_path):
    bare, wrapped = (run(name, COMMANDS[name], tmp_path, wrapper=wrapper) for wrapper in (False, True))
    assert wrapped == bare
    assert any((*bare.output, bare.code, bare.result, bare.files))


def test_two_streams_that_lead_to_one_place_keep_their_order(tmp_path):
    command = ["sh", "-c", "for i in `seq 500`; do echo out $i; echo error $i >&2; done"]
    bare, wrapped = (run("", command, tmp_path, wrapper=each, errors=subprocess.STDOUT) for each in (False, True))
    assert wrapped == bare


@pytest.mark.parametrize("shell", ["sh", "bash"])
@pytest.mark.parametrize("way", ["text", "file", "program"])
@pytest.mark.parametrize("code", [0, 3])
def test_a_script_outlives_its_own_kill_0_as_a_first_process_does(tmp_path, shell, way, code):
    script = f"trap 'kill 0' EXIT\nsleep 300 &\necho $# $0 | grep -c '^[23] '\nexit {code}\n"
    (file := tmp_path / "train.sh").write_text(f"#!/usr/bin/env {shell}\n{script}")
    file.chmod(0o755)
    command = {"text": [shell, "-ec", script], "file": [shell, "-e", str(file)], "program": [str(file)]}[way]
    done = run("", command, tmp_path, wrapper=True)
    assert (done.code, done.output[0]) == (code, "1\n")
