"""Samples in the wrapper's real process. Outside a container it has no cgroup, so they are of a stand-in's GPUs."""

import subprocess
import sys

import psutil
import pytest

from tests.harness.usage import answers, nvidia_smi
from tests.harness.waiting import eventually
from trainstep import render, run
from trainstep.builder.runner import split_runner
from trainstep.wrapper.pod import Settings
from trainstep.wrapper.results import pieces_in, unsealed
from trainstep.wrapper.samples import USAGE, split_sample

BUSY = answers((90, 9000), (0, 4))


def start(folder, smi, script, stderr=subprocess.STDOUT, unshown=600):
    job = {"kind": "pytorch", "image": "i", "command": ["sh", "-c", script], "gpus_per_node": 2, "wrapper": True}
    [container] = render(job)["spec"]["pytorchReplicaSpecs"]["Master"]["template"]["spec"]["containers"]
    (_, *runner, settings), own = split_runner(container["command"])
    often = Settings.of(settings)._replace(sample=0.01, unshown=unshown)
    (folder / "message").touch()
    return subprocess.Popen(
        [sys.executable, *runner, str(often), *own],
        env={"PATH": nvidia_smi(folder, smi), "TRAINSTEP_RESULT": str(folder / "message")},
        cwd=folder,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=stderr,
    )


def calls(folder):
    return [int(pid) for pid in (folder / "calls").read_text().split()]


def until_asked(times):
    return f"until [ `wc -l <calls` -gt {times} ]; do sleep 0.05; done"


def apart(output):
    lines = output.decode().split("\n")
    return "\n".join(line for line in lines if not line.startswith(USAGE)), any(USAGE in line for line in lines)


@pytest.mark.parametrize("code", [0, 3])
def test_the_last_sample_is_in_the_message_beside_the_result(tmp_path, code):
    process = start(tmp_path, BUSY, f"""{until_asked(3)}; echo 'TRAINSTEP_RESULT={{"a": 1}}'; exit {code}""")
    process.communicate(timeout=60)
    message, last = split_sample((tmp_path / "message").read_text())
    assert (process.returncode, last.gpus, last.gpu_busy, last.gpus_unused) == (code, 2, 0.45, 0.5)
    assert message == "" if code else unsealed(pieces_in(message)) == [("printed", '{"a": 1}')]


def test_a_silent_trainer_has_live_samples(tmp_path):
    with start(tmp_path, BUSY, "read go") as process:
        assert split_sample(process.stdout.readline().decode())[1].gpu_busy == 0.45


@pytest.mark.parametrize("stderr", [subprocess.STDOUT, subprocess.PIPE], ids=["one pipe", "two"])
def test_a_sample_waits_for_the_end_of_the_trainers_line(tmp_path, stderr):
    script = rf"printf 'one '; {until_asked(6)}; printf 'line\nand '; {until_asked(9)}; printf another"
    out, error = start(tmp_path, BUSY, script, stderr).communicate(timeout=60)
    assert (*apart(out), error or b"") == ("one line\nand another", True, b"")


def test_a_bar_that_never_ends_its_line_does_not_keep_samples_back(tmp_path):
    with start(tmp_path, BUSY, r"while printf '\r10%%'; do sleep 0.05; done", unshown=0.1) as process:
        while USAGE.encode() not in (line := process.stdout.readline()):
            assert line.replace(b"\r10%", b"") == b"\n"
        assert split_sample(line.decode())[0] == ""
        process.terminate()


def test_a_hung_nvidia_smi_harms_nothing(tmp_path):
    hangs = "trap '' TERM; echo noise >&2; exec sleep 600"
    process = start(tmp_path, hangs, f"{until_asked(0)}; for i in `seq 20`; do (true &); done; echo said; cat; exit 7")
    assert process.stdout.readline() == b"said\n"
    eventually(lambda: len(psutil.Process(process.pid).children()) == 2)
    hung = psutil.Process(*calls(tmp_path))
    assert (process.communicate(b"in\n", timeout=60)[0], process.returncode) == (b"in\n", 7)
    eventually(lambda: not hung.is_running() or hung.status() == psutil.STATUS_ZOMBIE)
    assert (calls(tmp_path), (tmp_path / "message").read_text()) == ([hung.pid], "")


def test_each_nvidia_smi_is_reaped_and_its_exit_code_is_not_the_commands(tmp_path):
    with start(tmp_path, "exit 9", f"{until_asked(3)}; echo; cat") as process:
        process.stdout.readline()
        eventually(lambda: not any(map(psutil.pid_exists, calls(tmp_path)[:3])))
        assert (process.communicate(timeout=60)[0], process.returncode) == (b"", 0)


@pytest.mark.filterwarnings("ignore::trainstep.JobWarning")
def test_a_local_job_shares_its_machine_and_so_has_no_usage(isolated):
    job = {"kind": "pytorch", "image": "i", "command": ["true"], "wrapper": True}
    assert run(job, backend="local").usage is None
