"""Progress from what trainers print, through the real step in virtual time."""

import gzip
import math
import random
import re
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

import pytest

from tests.harness.simulation import START, exited, job, output, play, pod, simulate, timeline_of
from trainstep.engine import Story, events, page, story_text
from trainstep.events.text import sentences
from trainstep.logs.lines import Splitter, decode
from trainstep.monitor.logscan.progress.course import Course
from trainstep.monitor.logscan.progress.sightings import sighting_in, tracker_link_in
from trainstep.monitor.logscan.progress.tables import Tables
from trainstep.monitor.observe.observations import Output, Reported
from trainstep.spec import marks
from trainstep.step.pace import Pace

RECORDED = Path(__file__).parents[2] / "trainers"


def running(**fields):
    return job("Running", workers=0, **fields), pod("master-0", gpus=8)


def succeeding(at, **fields):
    return at, exited("master-0", 0, at, gpus=8), job(("Succeeded", "True", at), workers=0, version=9, **fields)


def printed(lines, start=10, seconds=1):
    for number, line in enumerate(lines):
        yield start + number * seconds
        yield output("master-0", line, start + number * seconds)


def trained(*lines, **policy):
    return play(*running(), *printed(lines), *succeeding(10 + len(lines)), **policy).result


def followed(lines):
    """The step and the total after each line."""
    course, tables, seen = Course(), Tables(), []
    for at, line in enumerate(lines):
        if sighting := sighting_in(line, tables):
            course.add(sighting, at)
        seen.append(course.counter and (course.counter.step, course.counter.total))
    return course, seen


def steady(first, last, total=1000):
    return [f"step {step}/{total} loss {1 / step:.5f}" for step in range(first, last + 1)]


def in_epochs(first):
    """Nine epochs of twenty, with a hundred steps in each."""
    return [f"Train: [{first + step // 100}/20][{step % 100 + 1}/100] loss 0.5" for step in range(900)]


def recorded(name, every):
    """The lines in a pod's log, with every so-manyth state of a bar as the wrapper would show it."""
    splitter, pieces = Splitter(), gzip.decompress((RECORDED / f"{name}.log.gz").read_bytes()).split(b"\r")
    for number, piece in enumerate(pieces, 1):
        yield from (decode(line) for line, _ in splitter.feed(b"\r" + piece))
        if number % every == 0:
            yield decode(splitter.unfinished)


@pytest.mark.parametrize("every", [1, 7, 23, 10_000])
@pytest.mark.parametrize(
    ("name", "loss", "last"),
    [
        ("tqdm", "loss", 0.00833),
        ("transformers", "loss", 0.006375),
        ("lightning", "train_loss", 0.000456),
        ("lightning-rich", "train_loss", 0.001),
        ("keras", "loss", 0.0747),
    ],
)
def test_real_trainers(name, loss, last, every):
    course, seen = followed(recorded(name, every))
    steps = [each[0] for each in seen if each and (each[1] or 0) >= 40]
    assert (seen[-1], course.metrics[loss]) == ((120, 120), last)
    assert steps == sorted(steps)
    assert len(set(steps)) >= (100 if every == 1 else 3)
    totals = {each[1] for each in seen if each} - {None}
    assert totals == ({40, 80, 120} if name == "lightning" else {120})  # its bar does not say how many epochs follow


@pytest.mark.parametrize(
    ("line", "step", "total", "metrics"),
    [
        ("step=4200 loss=0.31 lr=3e-4", 4200, None, {"loss": 0.31, "lr": 3e-4}),
        ('{"step": 7, "max_steps": 90, "reward": -1.5, "rank": 0}', 7, 90, {"reward": -1.5}),
        ("[rank0]: 2027-01-01 10:00:00 INFO Step 1,200 of 5,000 | loss: 2.5", 1200, 5000, {"loss": 2.5}),
        ("iter 10: loss 4.1234, time 100.21ms", 10, None, {"loss": 4.1234}),
        ("Epoch [2/5], Step [100/600], Loss: 0.25", 700, 3000, {"loss": 0.25}),
        ("epoch 3 loss=tensor(0.5000, grad_fn=<Mean>)", 3, None, {"loss": 0.5}),
        ("step 500: train loss 1.5, val loss 1.75", 500, None, {"train_loss": 1.5, "val_loss": 1.75}),
        (" iteration       20/  500000 | lm loss: 8.5E+00 |", 20, 500000, {"lm_loss": 8.5}),
        ("step 3 loss nan", 3, None, {"loss": None}),
    ],
)
def test_plain_lines(line, step, total, metrics):
    result = trained(line)
    assert (result.progress.step, result.progress.total, result.metrics) == (step, total, metrics)


@pytest.mark.parametrize(
    "line",
    [
        "saved step 900",
        "Resuming from step 900",
        "eval step 900/1000 loss 7",
        "Validation loss: 7",
        "warm-up until step 900",
        "model.safetensors:  40%|████      | 200M/500M [00:02<00:03, 99MB/s]",
        "Evaluating:  90%|█████████ | 900/1000 [00:02<00:00, 9it/s, loss=7]",
        " 90%|█████████ | 9/10 [00:02<00:00, 9it/s]",
        'TRAINSTEP_RESULT={"step": 900, "loss": 7}',
    ],
)
def test_other_work_is_not_the_trainings(line):
    result = trained("step 5/1000 loss 0.5", line)
    assert (result.progress.step, result.progress.total, result.metrics["loss"]) == (5, 1000, 0.5)


def test_a_count_that_starts_again_is_added_up_and_one_that_goes_on_is_not():
    again = [f"epoch {epoch} step {step} loss 1" for epoch in (0, 1) for step in (50, 100)]
    going_on = [f"epoch {step // 101 + 1}/2 step {step}/200 loss 1" for step in (50, 100, 150, 200)]
    assert (followed(again)[1][-1], followed(going_on)[1][-1]) == ((200, None), (200, 200))


def test_the_lines_of_slower_ranks_do_not_count_twice():
    assert followed(f"step {step}/10 loss 1" for step in (1, 2, 1, 3, 2, 3))[1][-1] == (3, 10)


@pytest.mark.parametrize(
    "form",
    [
        "step {0}/100000 loss 1",
        "epoch {1} step {0}/100000 loss 1",
        "epoch {1} step {0} loss 1",
        " 1%|█| {0}/100000 [00:01<00:09, 9it/s, loss=1]",
    ],
)
def test_a_step_that_falls_now_and_then_adds_nothing(form):
    steps = [step - 15 * (step % 70 == 0) for step in range(10, 3001, 10)]
    lines = [form.format(step, number // 20 + 1) for number, step in enumerate(steps)]
    assert followed(lines)[1][-1][0] == 3000


def test_a_slower_ranks_line_of_the_last_epoch_adds_nothing():
    lines = [f"epoch {epoch} step {step} loss 1" for epoch, step in ((1, 50), (1, 99), (2, 1), (1, 99), (2, 2))]
    assert followed(lines)[1][-1] == (101, None)


def test_a_pattern_takes_the_place_of_the_usual_ones():
    pattern = r"round (?P<step>\S+) of (?P<total>\d+): (?P<error>\S+)"
    result = trained("round 1,200 of 9000: 0.25", "step 5 loss 1", metric_pattern=pattern)
    assert (result.progress.step, result.progress.total, result.metrics) == (1200, 9000, {"error": 0.25})


def test_a_patterns_lines_are_believed_whatever_they_leave_out():
    pattern = r"round (?P<step>\d+)(?: of (?P<total>\d+))?|gap (?P<gap>\S+)"
    result = trained("round 1 of 9", "round 2", "gap 0.5", metric_pattern=pattern)
    assert (result.progress.step, result.progress.total, result.metrics) == (2, 9, {"gap": 0.5})
    assert trained("gap 0.5", metric_pattern=pattern).metrics == {"gap": 0.5}


def test_a_bar_whose_line_has_not_ended_counts():
    bar = Output("master-0", "pytorch", written=START + 5, drawn=" 40%|████  | 40/100 [00:02<00:03, 9it/s, loss=0.5]")
    assert play(*running(), 5, bar, *succeeding(9)).result.progress.step == 40


def test_what_a_trainjob_reports_counts_and_feeds_the_watchdog():
    def reporting(at):
        reported = Reported(START + at, at // 50, None, {"loss": "0.25", "note": "fine"})
        quiet = Output("master-0", "pytorch", known_until=START + at)
        return at, job("Running", workers=0, version=at, reported=reported), quiet

    reports = (step for at in range(50, 2000, 50) for step in reporting(at))
    result = play(*running(), *reports, 3000, Output("master-0", "pytorch", known_until=START + 3000), stall_timeout=60)
    assert (result.result.reason, result.seconds) == ("Stalled", 3000)
    assert (result.result.progress.step, result.result.progress.total, result.result.metrics) == (
        39,
        100,
        {"loss": 0.25},
    )


def test_a_rising_step_is_progress_whatever_the_pattern_and_a_repeated_one_is_not():
    policy = {"stall_timeout": 5, "progress_pattern": "never"}
    assert trained(*steady(1, 30), **policy).reason == "Succeeded"
    assert trained(*steady(1, 1) * 30, **policy).reason == "Stalled"


def test_the_heartbeat_comes_through_a_wall_of_log():
    lines = [f"step {step:,} of 10,000, loss 0.31" for step in range(10, 4301, 10)]
    run = simulate(timeline_of(*running(), *printed(lines, seconds=10), *succeeding(4400)), Pace())
    beats = [sentences(event)[0] for _, event in run.events if isinstance(event, events.Heartbeat)]
    assert beats[69] == "step 4,200 of 10,000, loss 0.31, about 1h37m left, 9.34 GPU-hours so far"


@pytest.mark.parametrize("seed", range(5))
def test_the_time_left_is_within_a_tenth_from_a_fifth_of_a_steady_run(seed):
    chance, course = random.Random(seed), Course()
    times = list(accumulate([130, *(chance.uniform(0.7, 1.3) for _ in range(999))]))
    for step, (line, at) in enumerate(zip(steady(1, 1000), times, strict=True), 1):
        course.add(sighting_in(line, Tables()), at)
        if 200 <= step <= 950:
            assert course.series.seconds_to(1000, at) == pytest.approx(times[-1] - at, rel=0.1)


class TestAcrossRestarts:
    def crashed(self, lines, **fields):
        end = 20 + len(lines) + 30
        steps = (*running(**fields), *printed(lines, start=21), end, exited("master-0", 1, end, gpus=8))
        return play(*steps, job("Failed", workers=0, version=2, **fields), max_restarts=1, restart_backoff=0).ending

    def resumed(self, history, lines):
        """This attempt begins when the first has ended."""
        fields = {"annotations": {marks.HISTORY: history.model_dump_json()}, "labels": {marks.ATTEMPT: "2"}}
        began = 350
        submitted, started = (replace(each, created=START + began) for each in running(**fields))
        started = replace(started, scheduled=START + began + 10, started=START + began + 11)
        end, lead, done = succeeding(began + 20 + len(lines), **fields)
        lead = replace(started, version=2, phase="Succeeded", running=False, exit=lead.exit)
        steps = (began, submitted, started, *printed(lines, start=began + 21))
        return play(*steps, end, lead, replace(done, created=START + began)).ending

    def test_the_time_is_split(self):
        result = self.resumed(self.crashed(steady(1, 300)).restart, steady(201, 1000)).result
        assert result.time_split.model_dump() == {
            "queue": 10,
            "startup": 30,
            "useful": 1000,
            "redone": 100,
            "stalled": 30,
        }
        assert result.goodput == round(1000 / 1170, 3)

    @pytest.mark.parametrize("first", [0, 1])
    def test_an_earlier_attempt_tells_how_the_epochs_are_numbered(self, first):
        lines = in_epochs(first)
        ending = self.resumed(self.crashed(lines[:300]).restart, lines[200:])
        assert [(curve.steps[0], curve.steps[-1]) for curve in ending.trail.curves] == [(0, 300), (200, 900)]
        assert not ending.trail.curves[-1].is_step_a_minimum
        assert ending.result.time_split.redone == 100

    def test_the_curves_go_on_and_are_bounded(self):
        curves = self.resumed(self.crashed(steady(1, 300)).restart, steady(201, 1000)).trail.curves
        assert [(curve.attempt, curve.steps[0], curve.steps[-1]) for curve in curves] == [(1, 0, 300), (2, 200, 1000)]
        assert 100 < sum(len(curve.steps) for curve in curves) <= 240
        assert curves[0].values["loss"][-1] == 0.00333

    def test_a_new_waiter_keeps_what_was_rotated_away(self):
        first = play(*running(), *printed(steady(1, 400)))
        stored = {"annotations": {marks.TRAIL: first.backend.annotations[marks.TRAIL]}}
        later = (*running(**stored), *printed(steady(701, 1000), start=710), *succeeding(1010, **stored))
        ending = play(*later).ending
        [curve] = ending.trail.curves
        assert (curve.steps[0], curve.steps[-1], curve.values["loss"][1]) == (0, 1000, 1)
        assert ending.result.goodput > 0.98


class TestALogThatBeginsInMidRun:
    def last_beat(self, lines, **fields):
        steps = (*running(**fields), *printed(lines, start=710), *succeeding(710 + len(lines), **fields))
        run = simulate(timeline_of(*steps), Pace())
        return [sentences(event)[0] for _, event in run.events if isinstance(event, events.Heartbeat)][-1]

    def test_its_step_is_a_minimum(self):
        ending = play(*running(), *printed(in_epochs(0)[700:]), *succeeding(300)).ending
        assert "at least step 800 of 2,000" in story_text(Story.of(ending.result, ending.trail, START))

    def test_it_has_a_time_left_only_while_an_epoch_hardly_matters(self):
        near_the_end = [line.replace("/20]", "/10]") for line in in_epochs(0)[700:]]
        assert re.match(r"at least step \d+ of 2,000, loss 0.5, about 20m left", self.last_beat(in_epochs(0)[700:]))
        assert re.match(r"at least step \d+ of 1,000, loss 0.5, [\d.]+ GPU-hours", self.last_beat(near_the_end))

    def test_an_earlier_waiter_tells_how_the_epochs_are_numbered(self):
        trail = play(*running(), *printed(in_epochs(0)[:400])).backend.annotations[marks.TRAIL]
        assert re.match(r"step 8\d\d of 2,000", self.last_beat(in_epochs(0)[700:], annotations={marks.TRAIL: trail}))


def test_a_rare_metric_has_only_its_own_points_however_long_the_run():
    lines = [line + f" val_loss {step}" * (step % 333 == 0) for step, line in enumerate(steady(1, 1000), 1)]
    [curve] = play(*running(), *printed(lines), *succeeding(1020)).ending.trail.curves
    points = [point for point in zip(curve.steps, curve.values["val_loss"], strict=True) if point[1] is not None]
    assert points == [(333, 333), (666, 666), (999, 999)]


def test_the_last_values_are_stored_even_without_a_step():
    lines = [" 1%|█| 10/1000 [00:01<00:09, 9it/s]", *["{'loss': 0.25, 'epoch': 0.2}"] * 300]
    stored = {"annotations": {marks.TRAIL: play(*running(), *printed(lines)).backend.annotations[marks.TRAIL]}}
    ending = play(*running(**stored), *succeeding(500, **stored)).ending
    assert (ending.result.metrics, ending.trail.curves[0].values) == ({"loss": 0.25}, {})


def test_a_long_silence_is_a_stall():
    steps = (*running(), *printed(steady(1, 100), start=2), *printed(steady(101, 200), start=152))
    split = play(*steps, *succeeding(251)).result.time_split
    assert (split.useful, split.stalled) == (200, 50)


def test_without_steps_there_is_no_goodput():
    result = trained("loss=0.5", "loss=0.25")
    assert (result.goodput, result.time_split, result.progress, result.metrics) == (None, None, None, {"loss": 0.25})


class TestDivergence:
    LINES = [*steady(1, 5), *(f"step {step}/1000 loss nan" for step in range(6, 100))]

    def test_it_is_a_warning(self):
        result = trained(*self.LINES)
        assert (result.state, result.metrics) == ("Succeeded", {"loss": None})
        assert result.warnings == ["the loss is not finite at step 99, as in the last 94 reports"]

    def test_stop_on_nan_ends_the_job_and_does_not_restart_it(self):
        run = play(*running(), *printed(self.LINES), stop_on_nan=True, max_restarts=3)
        assert (run.result.reason, run.seconds, run.ending.restart, run.backend.deleted) == ("Diverged", 25, None, True)

    @pytest.mark.parametrize(
        "form",
        [
            "step={} train_loss=0.5 best_loss=inf",
            "step={} train/loss=0.5 min_loss=inf",
            "step={} nll=0.5 best_val_loss=inf",
            "step {} Train Loss: 0.5, Validation Loss: nan",
            "step {} | lm loss: 0.5 | z loss: nan | loss scale: inf",
            "step {} box_loss=nan cls_loss=0.5",
            "step {} | Val: loss nan",
        ],
    )
    def test_no_other_loss_ends_a_run(self, form):
        result = trained(*(form.format(step) for step in range(1, 40)), stop_on_nan=True)
        assert (result.state, result.warnings) == ("Succeeded", [])

    def test_an_overflow_that_passes_is_neither(self):
        result = trained(*self.LINES[:12], *steady(13, 40), stop_on_nan=True)
        assert (result.state, result.warnings) == ("Succeeded", [])


@pytest.mark.parametrize(
    ("line", "link"),
    [
        ("wandb: 🚀 View run at https://wandb.example/a/b/runs/c1", "https://wandb.example/a/b/runs/c1"),
        (
            "🏃 View run fox-1 at: http://mlflow:5000/#/experiments/0/runs/ab",
            "http://mlflow:5000/#/experiments/0/runs/ab",
        ),
        ("Downloading https://example.com/data.zip", None),
        ("View run at https://user:password@example.com/runs/1", None),
        ('View run at https://example.com/r"><script>', "https://example.com/r"),
    ],
)
def test_trackers(line, link):
    assert tracker_link_in(line) == link
    assert play(*running(), *printed([line]), *succeeding(20)).ending.trail.links == ([link] if link else [])


@pytest.mark.parametrize("seed", range(30))
def test_no_jumble_of_lines_changes_the_verdict_or_breaks_a_report(seed):
    chance = random.Random(seed)
    numbers = ["0", "1", "7", "40", "999999999999", "nan", "-inf", "1.797e308", "-1.797e308", "1e-320"]
    forms = [
        "step {}/{} loss {}",
        "Epoch {}/{} {}",
        "epoch {} step {} loss={}",
        "Epoch 1: 5%|█| {}/{} [0<0, v_num=0, loss={}]",
        "{}/{} ━━━━━━ - loss: {}",
        "loss={} a={} total={}",
    ]
    forms = chance.sample(forms, chance.randint(1, 3))
    lines = [chance.choice(forms).format(*chance.choices(numbers, k=3)) for _ in range(200)]
    followed(lines)  # which does not catch what the step would
    ending = play(*running(), *printed(lines), *succeeding(300)).ending
    story = Story.model_validate_json(Story.of(ending.result, ending.trail, START).model_dump_json())
    assert story.state == "Succeeded"
    assert story.goodput is None or 0 <= story.goodput <= 1
    assert all(value is None or math.isfinite(value) for value in story.metrics.values())
    assert "Succeeded" in page(story)
    assert "Succeeded" in story_text(story)
