"""No state of the command's own output keeps it from its job."""

import json
import os
import pty
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.harness.waiting import eventually

CHATTY = """
sys.stdout.reconfigure(encoding="utf-8")
for _ in range(3000):
    print("é" * 100, flush=True)
print('TRAINSTEP_RESULT={"word": "é"}', flush=True)
"""


def heed_signals():
    """Under nohup or in the background, they are ignored, and the command would leave them so."""
    for number in (signal.SIGHUP, signal.SIGINT):
        signal.signal(number, signal.SIG_DFL)


def command(board, job, *flags, **streams):
    file = board.folder / "job.json"
    file.write_text(json.dumps(job))
    words = [sys.executable, "-m", "trainstep", "run", file, "--local", "--json", *flags]
    board.commands.append(subprocess.Popen(words, stdout=subprocess.PIPE, preexec_fn=heed_signals, **streams))
    return board.commands[-1]


@pytest.mark.parametrize("trouble", ["closed", "full", "ascii"])
def test_the_result_is_printed_whatever_becomes_of_standard_error(board, trouble):
    read, write = os.pipe()
    os.close(read)
    with os.fdopen(write, "wb") as closed, Path("/dev/full").open("wb") as full:
        stderr = {"closed": closed, "full": full, "ascii": subprocess.DEVNULL}[trouble]
        process = command(board, board.job(CHATTY), stderr=stderr, env={**os.environ, "PYTHONIOENCODING": "ascii"})
    assert (json.loads(process.communicate(timeout=200)[0])["outputs"], process.returncode) == ({"word": "é"}, 0)


def test_a_reader_that_has_stopped_does_not_stop_the_watchdog(board):
    process = command(board, board.job(CHATTY + "hang()"), "--stall-timeout", "2s", stderr=subprocess.PIPE)
    assert (json.load(process.stdout)["reason"], board.alive()) == ("Stalled", [])


def test_closing_the_terminal_stops_the_job(board):
    terminal, line = pty.openpty()
    process = command(board, board.job("post('up'), hang()"), stderr=line)
    os.close(line)
    board.read("up")
    os.close(terminal)
    for _ in range(2):  # from the kernel, and from the shell
        process.send_signal(signal.SIGHUP)
    process.wait(200)
    assert board.alive() == []


def test_a_second_interrupt_says_how_to_stop_the_job(board):
    job = board.job("signal.signal(signal.SIGTERM, lambda *_: post('stopping')), post('up'), hang(), hang()")
    process = command(board, job, stderr=subprocess.PIPE, text=True)
    for moment in ("up", "stopping"):
        board.read(moment)
        process.send_signal(signal.SIGINT)
    assert "stop the jobs of its run with: trainstep cancel --local" in process.communicate(timeout=200)[1]
    eventually(lambda: not board.alive())
