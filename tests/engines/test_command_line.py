"""`trainstep` as a user runs it, on the local backend."""

import json
import os
import pty
import re
import signal
import subprocess
import sys
from contextlib import suppress
from datetime import datetime

import psutil
import pytest
import yaml

from tests.harness.waiting import eventually

pytestmark = pytest.mark.slow

TRAINSTEP = [sys.executable, "-m", "trainstep"]
TWO_STEPS = "echo step 1/4 loss 0.5; sleep 1; echo step 2/4 loss 0.25"
FOREVER = 'echo "pid $$$$"; exec sleep 300'


@pytest.fixture
def job_file(tmp_path):
    def write(script, **fields):
        job = {"kind": "pytorch", "name": "demo", "image": "x", "nodes": 2, "command": ["sh", "-c", script], **fields}
        (tmp_path / "job.yaml").write_text(yaml.safe_dump(job))
        return tmp_path / "job.yaml"

    return write


def trainstep(*arguments):
    return subprocess.run([*TRAINSTEP, *arguments], capture_output=True, text=True, check=False)


def start(*arguments):
    """The running command, and the processes of its two replicas."""
    command = subprocess.Popen([*TRAINSTEP, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    pids = (int(line.split()[-1]) for line in command.stderr if "] pid " in line)
    return command, [psutil.Process(next(pids)), psutil.Process(next(pids))]


def alive(processes):
    return [process for process in processes if process.is_running()]


def test_the_result_goes_to_standard_output_and_the_rest_to_standard_error(job_file):
    done = trainstep("run", "--local", "--json", job_file('echo "rank $RANK"; echo \'{"a": 1}\' >$TRAINSTEP_RESULT'))
    assert (done.returncode, json.loads(done.stdout)["outputs"]) == (0, {"a": 1})
    assert {"[master-0] rank 0", "[worker-0] rank 1"} <= set(done.stderr.splitlines())
    assert "\x1b" not in done.stderr


@pytest.mark.parametrize(
    ("script", "flags", "code", "reason"),
    [
        ("exit $RANK", ["--local"], 1, "ReplicaFailed"),
        ("sleep 300", ["--local", "--timeout", "1s"], 1, "Timeout"),
        ("true", ["--local", "--timeout", "soon"], 2, "InvalidJob"),
        ("true", ["--local", "-n", "../up"], 2, "InvalidJob"),
        ("true", [], 3, "ClusterUnreachable"),
    ],
)
def test_exit_codes_and_a_result_whatever_the_outcome(job_file, script, flags, code, reason):
    done = trainstep("run", "--json", job_file(script), *flags)
    assert (done.returncode, json.loads(done.stdout)["reason"]) == (code, reason)
    assert "Traceback" not in done.stderr


def test_decisions_are_shown_only_on_request(job_file):
    file = job_file("true", nodes=1)
    assert "verdict on" not in trainstep("run", "--local", file).stderr
    shown = trainstep("-v", "run", "--local", file).stderr
    assert all(words in shown for words in ("the next move is Create", "verdict on", "cleaning up"))


def test_what_the_backend_refuses_is_placed_in_the_file(job_file):
    done = trainstep("run", "--local", file := job_file("true", kind="jax"))
    assert (done.returncode, f"{file}:6: kind: " in done.stderr) == (2, True)


def test_the_environment_can_choose_the_backend(job_file, monkeypatch):
    monkeypatch.setenv("TRAINSTEP_BACKEND", "local")
    assert trainstep("run", job_file("true")).returncode == 0
    monkeypatch.setenv("TRAINSTEP_BACKEND", "locl")
    assert "TRAINSTEP_BACKEND: unknown backend 'locl'; did you mean local?" in trainstep("run", job_file("true")).stderr


@pytest.mark.parametrize(("number", "flags"), [(signal.SIGINT, ["--run-id", "r"]), (signal.SIGTERM, [])])
def test_an_interrupt_stops_the_job_and_is_no_success(job_file, number, flags):
    command, replicas = start("run", "--local", "--json", job_file(FOREVER), *flags)
    command.send_signal(number)
    result = json.loads(command.communicate()[0])
    assert (command.returncode, result["reason"], alive(replicas)) == (1, "Cancelled", [])
    assert result["name"].startswith("demo-")


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_a_job_with_a_run_id_outlives_its_waiter(job_file, number):
    arguments = ("run", "--local", "--json", "--run-id", "night 1", job_file(FOREVER))
    first, replicas = start(*arguments)
    first.send_signal(number)
    first.communicate()
    second, same = start(*arguments)
    assert (first.returncode != 0, set(alive(same))) == (True, set(replicas))
    assert trainstep("cancel", "--local", "--run-id", "night 1").returncode == 0
    assert (json.loads(second.communicate()[0])["reason"], alive(replicas)) == ("Cancelled", [])


def test_detach_list_logs_and_cancel(job_file):
    name = trainstep(
        "run", "--local", "--detach", "--run-id", "r", job_file("echo rank $RANK; sleep 300")
    ).stdout.strip()
    eventually(lambda: trainstep("logs", "--local", name).stdout == "[master-0] rank 0\n[worker-0] rank 1\n")
    assert trainstep("logs", "--local", name, "--replica", "worker-0").stdout == "[worker-0] rank 1\n"
    assert "did you mean worker-0?" in trainstep("logs", "--local", name, "--replica", "worker0x").stderr
    [listed] = json.loads(trainstep("list", "--local", "--json").stdout)
    assert (listed["name"], listed["state"], listed["run"], listed["step"]) == (name, "Running", "r", "demo")
    assert name in trainstep("list", "--local").stdout
    assert trainstep("cancel", "--local", name).returncode == 0
    assert trainstep("list", "--local").stdout == ""
    assert trainstep("cancel", "--local", name).returncode == 2


def test_logs_can_be_followed_to_the_jobs_end(job_file):
    name = trainstep("run", "--local", "--detach", job_file("echo a; sleep 3; echo b", nodes=1)).stdout.strip()
    assert trainstep("logs", "--local", "-f", name).stdout == "[master-0] a\n[master-0] b\n"


def test_a_terminal_shows_the_replicas_states_and_the_progress(job_file, monkeypatch, tmp_path):
    monkeypatch.setenv("TERM", "xterm")
    script = f"echo '[red]text'; {TWO_STEPS}; until [ -e {tmp_path}/seen ]; do sleep 0.1; done"
    ours, theirs = pty.openpty()
    command = subprocess.Popen([*TRAINSTEP, "run", "--local", job_file(script)], stderr=theirs)
    os.close(theirs)
    screen = b""
    with suppress(OSError):  # how Linux reports the other end's closing
        while chunk := os.read(ours, 4096):
            screen += chunk
            if b"step 2 of 4, loss 0.25" in screen:
                (tmp_path / "seen").touch()
    os.close(ours)
    assert command.wait() == 0
    assert all(words in screen for words in (b"restarts", b"Running", b"[worker-0] [red]text", "━".encode()))


def test_the_story_of_a_job_that_runs_with_no_waiter(job_file):
    name = trainstep("run", "--local", "--detach", job_file(f"{TWO_STEPS}; sleep 300")).stdout.strip()
    eventually(lambda: "step 2 of 4, loss 0.25" in trainstep("status", "--local", name).stdout)
    story = json.loads(trainstep("status", "--local", name, "--json").stdout)
    assert (story["state"], story["reason"], story["progress"]) == ("Running", None, {"step": 2, "total": 4})
    assert trainstep("cancel", "--local", name).returncode == 0


def test_the_story_of_a_job_that_the_step_had_to_stop(job_file, tmp_path):
    file = job_file(f"{TWO_STEPS}; exec sleep 300", step={"stall_timeout": 4, "max_restarts": 1, "restart_backoff": 0})
    result = json.loads(trainstep("run", "--local", "--run-id", "night", "-n", "ml", "--json", file).stdout)
    [story] = json.loads(trainstep("status", "--local", "--run-id", "night", "-n", "ml", "--json").stdout)
    assert (story["reason"], [curve["attempt"] for curve in story["curves"]]) == ("Stalled", [1, 2])
    assert [story[name] for name in ("attempts", "goodput", "replicas")] == [
        result[name] for name in ("attempts", "goodput", "replicas")
    ]
    assert trainstep("status", "--local", "-n", "ml", story["name"], "--html", tmp_path / "page.html").returncode == 0
    assert "no replica has written anything" in (tmp_path / "page.html").read_text()
    assert trainstep("status", "--local", "-n", "ml", story["name"], "--html", tmp_path / "no/page").returncode == 2
    [row] = json.loads(trainstep("list", "--local", "-A", "--json").stdout)
    assert (row["namespace"], row["reason"], row["progress"]) == ("ml", "Stalled", {"step": 2, "total": 4})
    assert datetime.fromisoformat(row["created_at"]) < datetime.fromisoformat(row["ended_at"])
    assert trainstep("list", "--local").stdout == ""


def test_airflows_own_run_id_will_do_but_stops_no_more_than_one_dag(job_file):
    for dag in ("ranker", "tagger"):
        trainstep("run", "--local", "--detach", "--run-id", f"{dag}/scheduled__2027", job_file("sleep 300", nodes=1))
    assert len(json.loads(trainstep("status", "--local", "--run-id", "scheduled__2027", "--json").stdout)) == 2
    refused = trainstep("cancel", "--local", "--run-id", "scheduled__2027")
    assert (refused.returncode, "ranker/scheduled__2027, tagger/scheduled__2027" in refused.stderr) == (2, True)
    for run_id in ("ranker/scheduled__2027", "scheduled__2027"):
        assert trainstep("cancel", "--local", "--run-id", run_id).returncode == 0
    assert trainstep("list", "--local").stdout == ""


def test_restarts_share_one_key_for_a_tracker_and_another_run_has_its_own(job_file):
    script = 'echo "$WANDB_RUN_ID|$TRAINSTEP_STEP|$TRAINSTEP_RUN_ID"; [ $TRAINSTEP_ATTEMPT = 2 ]'
    step = {"max_restarts": 1, "restart_backoff": 0}
    file = job_file(script, nodes=1, env={"WANDB_RUN_ID": "$(TRAINSTEP_STEP_KEY)"}, step=step)
    keys = set()
    for run_id in ("a $(HOME) $$", "b"):
        said = trainstep("run", "--local", "--run-id", run_id, file).stderr
        first, second = re.findall(r"^\[master-0] (\w{12})\|demo\|(.*)", said, re.MULTILINE)
        assert first == second == (first[0], run_id)
        keys.add(first[0])
    assert len(keys) == 2
