"""A local log that is read late."""

import os
import time
from pathlib import Path

import pytest

from tests.trainers.score import course_after
from trainstep import TrainingJob
from trainstep.backends.local import store
from trainstep.engine import Identity, Step, drive, open_backend, plan
from trainstep.logs.control import Control, Orders, Request
from trainstep.logs.file import FileLog
from trainstep.logs.times import Timekeeper
from trainstep.monitor.observe.observations import Pod


def lines_of(log: Path):
    orders = Orders(Pod(name="p", uid="p", version=1, job_uid=None, role="master", index=0, created=0, container="c"))
    return [line for output in FileLog(log, "c").read(Request(orders), Control(orders)) for line in output.lines]


def write(log: Path, data: bytes, at: float):
    with log.open("ab") as file:
        file.write(data)
    os.utime(log, (at, at))


def test_a_job_that_ended_unwatched_has_its_goodput():
    # Each step waits for the supervisor's note of the last, so that no two can share one.
    script = """
        for step in 1 2 3 4; do
            noted=$(cat "$0"/jobs/*/*/master-0.times1 2>/dev/null | wc -c)
            echo step $step/4 loss 1
            until [ $(cat "$0"/jobs/*/*/master-0.times1 2>/dev/null | wc -c) -gt $noted ]; do sleep 0.05; done
            sleep 0.2
        done"""
    planned = plan(
        TrainingJob(kind="PyTorchJob", image="example.com/sh:1", command=["sh", "-c", script, str(store.root())])
    )
    step = Step(open_backend("local", None), Identity("run", "job"))
    submitted = drive(step.submit(planned))
    [folder] = store.root().glob("jobs/*/*")
    while store.Folder(folder).is_supervised():
        time.sleep(0.05)
    ending = drive(step.wait(submitted, planned.policy))
    assert len(set(ending.trail.curves[0].times)) == 5
    assert ending.result.goodput > 0


def test_each_line_has_the_time_at_which_it_ended(tmp_path):
    log = tmp_path / "master-0.log"
    keeper = Timekeeper(log)
    keeper.note()
    for at in range(1, 600):
        write(log, b"ends\nbegins, and ", at)
        keeper.note()
    write(log, b"has no note yet\n", 700)
    assert [line.written for line in lines_of(log)] == [*range(1, 600), 700]


@pytest.mark.parametrize(
    ("notes", "times"),
    [
        (None, [9, 9]),
        ("0200000000000000 0000000000001040 0400000000000000 0000000000001440", [4, 5]),
        ("0200000000000000 0000000000001040 04000000", [4, 9]),
    ],
    ids=["of an earlier release", "version 1", "cut short"],
)
def test_stored_notes(tmp_path, notes, times):
    write(tmp_path / "master-0.log", b"a\nb\n", 9)
    if notes:
        (tmp_path / "master-0.times1").write_bytes(bytes.fromhex(notes))
    assert [line.written for line in lines_of(tmp_path / "master-0.log")] == times


def test_a_bar_that_was_wiped_for_a_line_gives_it_its_step(tmp_path):
    log = tmp_path / "master-0.log"
    keeper = Timekeeper(log)
    for step in (10, 20, 30):
        write(log, f"\r 1%|█| {step}/90 [00:01<00:09, 9it/s]\r    \r{{'loss': {step}}}\n".encode(), step)
        keeper.note()
    series = course_after(lines_of(log)).series
    assert list(series.steps) == list(series.values["loss"]) == [10, 20, 30]
