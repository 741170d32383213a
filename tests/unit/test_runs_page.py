"""The page across runs."""

import re
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest

from tests.harness.pages import Page
from trainstep.engine import Story
from trainstep.engine.runs import Run, Task, Trial, runs_page, sweep_page, trials_to_read
from trainstep.result import NOT_FINITE

NOW = datetime(2026, 3, 30, 2, tzinfo=timezone.utc)
RUNS = "Run (UTC)"
HOSTILE = '"></style><script src=//example.com/x></script><img src=x>&amp;'


def trial(name="", *, loss=0.5, hours=2.0, seconds=600, useful=450, **changes):
    attempt = {"number": 1, "name": "job", "reason": "Succeeded"}
    story = {
        "state": "Succeeded",
        "name": "job",
        "told_at": NOW,
        "attempts": [attempt],
        "run_seconds": seconds,
        "metrics": {"val_loss": 9, "loss": loss},
        "gpu_hours": hours,
        "goodput": useful / seconds,
        "time_split": {"useful": useful, "startup": seconds - useful},
    }
    story = Story.model_validate(story | changes)
    return Trial(name, f"to-trial-{name}", story, story.state)


def failed(name="", **changes):
    failure = {"replica": "master-0", "cause": "GpuOutOfMemory"}
    return trial(name, state="Failed", reason="ReplicaFailed", failure=failure, **changes)


def task(*runs, name="train", **changes):
    """Each run is a trial or a list of them, the newest first."""
    trials = (each if isinstance(each, list) else [each] for each in runs)
    made = [Run(f"run-{age}", NOW - timedelta(age), each, f"to-sweep-{age}") for age, each in enumerate(trials)]
    return Task(name, f"to-{name}", made, **changes)


def page(*tasks):
    return Page(runs_page("nightly", tasks))


def dots(shown, tone):
    """For each chart that has any of this tone, their places."""
    paths = (attributes["d"] for tag, attributes in shown.tags if tag == "path" and attributes["class"] == tone)
    return [[(float(x), float(y)) for x, y in re.findall(r"M([^,]+),([^h]+)", path)] for path in paths]


def test_each_run_has_its_figures_and_the_table_their_totals():
    good = trial(loss=0.25, outputs={"f1": 0.9, "eval": {"rows": 12345}, "model": "s3://m", "promoted": True})
    shown = page(task(good, failed(loss=2, hours=1, seconds=1800, useful=150)))
    assert shown.tables(RUNS) == [
        {
            RUNS: ["2026-03-30 02:00", "2026-03-29 02:00", "Total"],
            "Outcome": ["Succeeded", "Failed", "1 succeeded, 1 failed"],
            "Cause": ["", "ReplicaFailed: GpuOutOfMemory", ""],
            "Last loss": ["0.25", "2", ""],
            "f1": ["0.9", "", ""],
            "eval.rows": ["12,345", "", ""],
            "Duration": ["10m", "30m", "40m"],
            "Goodput": ["75%", "8%", "25%"],  # by time, and not the mean of the two
            "GPU-hours": ["2.00", "1.00", "3.00"],
        }
    ]
    assert "Succeeded 1 Failed 1 Goodput 25% GPU-hours 3.00" in shown.text
    assert "Not in these totals" not in shown.text


def test_a_chart_has_the_oldest_run_on_the_left_and_a_gap_for_a_run_without_the_figure():
    shown = page(task(trial(loss=1), Trial("", "", None, "Failed"), failed(loss=5), trial(loss=None), trial(loss=3)))
    assert shown.attributes("svg", "aria-label")[0] == "Last loss, from 1 to 5"
    assert dots(shown, "tone-good")[0] == [(0, 50), (100, 100)]
    assert dots(shown, "tone-bad")[0] == [(50, 0)]


def test_what_is_not_finite_is_called_nan():
    diverged = trial(loss=None, outputs={"f1": None}, warnings=[f"the result {NOT_FINITE}"])
    (table,) = page(task(diverged, [trial("0", outputs={"f1": 1}), trial("1", loss=None)])).tables(RUNS)
    assert table["Last loss"] == ["NaN", "0.5, NaN", ""]
    assert table["f1"] == ["NaN", "1", ""]


def test_numbers_at_the_ends_of_the_range_are_drawn_or_passed_over():
    shown = page(task(*(trial(outputs={"far": far, "too_far": 10**400}) for far in (1.7e308, -1.7e308))))
    assert "too_far" not in shown.text
    assert dots(shown, "tone-good")[1] == [(0, 100), (100, 0)]


def test_a_run_without_a_story_keeps_its_row_and_the_totals_say_that_they_lack_it():
    detached = trial(state="Unwatched", attempts=[], time_split=None, goodput=None, hours=0, metrics={})
    never_ran = Trial("", "", None, "Upstream failed")
    shown = page(task(Trial("", "", None, "Failed", "No report."), never_ran, detached, trial()))
    (table,) = shown.tables(RUNS)
    assert table["Outcome"][:3] == ["Failed", "Upstream failed", "Unwatched"]
    assert table["Cause"][0] == "No report."
    assert table["GPU-hours"] == ["", "", "", "2.00", "2.00"]
    assert "GPU-hours of 2 task instances that left no final figures" in shown.text


def test_a_sensor_is_shown_and_adds_nothing_to_the_totals():
    sensor = task(failed(hours=50, useful=0, only_watched=True), Trial("", "", None, "Failed"), name="sense")
    shown = page(sensor, task(trial()))
    assert "Succeeded 1 Goodput 75% GPU-hours 2.00" in shown.text
    assert "Not in these totals: the jobs that 1 sensor only watched." in shown.text
    assert shown.tables("Task")[0]["GPU-hours"] == ["only watches", "2.00"]
    assert shown.tables(RUNS)[0]["GPU-hours"] == ["50", "", ""]


def test_a_story_of_the_last_release_is_shown():
    story = Story.model_validate_json((Path(__file__).parents[1] / "samples/story-v1.json").read_text())
    (table,) = page(task(Trial("", "", story, "Running"))).tables(RUNS)
    assert [cell for (cell,) in table.values()] == ["2026-03-30 02:00", "Running", "0.2996", "12m50s", "78%", "1.67"]


def test_a_sweep_has_ranges_in_its_row_and_the_arguments_that_differ_beside_each_trial():
    same = {"rows": "s3://rows"}
    trials = [
        trial("0", loss=0.4, arguments={**same, "rate": 0.1, "net": {"depth": 2, "width": 8}}),
        failed("1", loss=0.7, arguments={**same, "rate": 0.2, "net": {"depth": 2, "width": 16}, "note": None}),
        Trial("2", "to-trial-2", None, "Skipped"),
    ]
    shown = page(task(trials, [trial("0"), trial("1")]))
    (runs,), (sweep,) = shown.tables(RUNS), shown.tables("Trial")
    assert runs["Outcome"][0] == "1 succeeded, 1 failed, 1 skipped"
    assert runs["Cause"][0] == "ReplicaFailed: GpuOutOfMemory (1)"
    assert runs["Last loss"] == ["0.4 to 0.7", "0.5", ""]
    assert runs["GPU-hours"] == ["4.00", "4.00", "8.00"]
    assert list(sweep)[:7] == ["Trial", "Outcome", "Cause", "rate", "net.width", "note", "Last loss"]
    assert sweep["rate"] == ["0.1", "0.2", "", ""]
    assert sweep["note"] == ["", "null", "", ""]
    assert sweep["Last loss"] == ["0.4", "0.7", "", ""]
    assert {"to-sweep-0", "to-sweep-1", "to-trial-0", "to-trial-2"} <= set(shown.attributes("a", "href"))


def test_trials_with_the_same_arguments_are_said_to_have_them():
    alike = [trial(name, arguments={"rate": 1}) for name in "01"]
    assert "No recorded argument differs" in sweep_page(task(alike), back="to-all")


def test_whatever_is_left_out_is_said():
    trials = [
        trial(str(number), arguments={f"a{n}": number for n in range(11)}, outputs={f"o{n}": n for n in range(8)})
        for number in range(2)
    ]
    shown = page(Task("train", "", [Run("big", NOW, trials, "to-sweep", 1022)], 29, "to-older"))
    for words in ("29 runs", "1,022 more trials", "3 more differing arguments", "2 more outputs"):
        assert f"Left out: {words}." in shown.text
    assert "Not in these totals: 29 runs that did not fit on this page; 1,022 trials that did not fit." in shown.text
    assert "to-older" in shown.attributes("a", "href")


def test_a_task_of_which_nothing_fits_is_still_named():
    shown = page(task(trial()), task(name="crowded_out", runs_left_out=30, older_link="to-older"))
    assert shown.tables("Task")[0]["Task"] == ["train", "crowded_out"]
    assert "Left out: 30 runs." in shown.text


@pytest.mark.parametrize(
    ("sizes", "read"),
    [
        ({"a": [1, 1], "b": [4, 4]}, {"a": [1, 1], "b": [4, 4]}),
        ({"sweep": [3, 3, 3, 1], "plain": [1, 1]}, {"sweep": [3, 3], "plain": [1, 1]}),
        ({"sweep": [1000, 1], "plain": [1, 1]}, {"sweep": [8], "plain": [1, 1]}),
        ({"a": [50], "b": [60]}, {"a": [5], "b": [5]}),
        ({"a": []}, {"a": []}),
    ],
    ids=["all fit", "whole runs", "a sweep is cut", "equal shares", "no runs"],
)
def test_tasks_share_what_a_page_reads(sizes, read):
    assert trials_to_read(sizes, 10) == read


def test_more_tasks_than_a_page_reads_do_not_exceed_it():
    assert sum(map(sum, trials_to_read({str(number): [2, 2] for number in range(25)}, 10).values())) == 10


def test_users_text_stays_text():
    trials = [trial(HOSTILE[:40], arguments={HOSTILE: HOSTILE + end}, outputs={HOSTILE: 1}) for end in "ab"]
    hostile = Task(HOSTILE, "", [Run(HOSTILE, NOW, trials, "")] * 2)
    for html in (runs_page(HOSTILE, [hostile] * 2), sweep_page(hostile, back="")):
        shown = Page(html)
        assert shown.attributes("script", "src") == shown.attributes("img", "src") == []
        assert HOSTILE in shown.text
