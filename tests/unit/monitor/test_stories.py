"""What a reporter is told at each turn of an attempt, through the real step in virtual time."""

import json
from contextlib import suppress
from dataclasses import replace
from itertools import chain

import pytest

from tests.harness.memory import WaitsForEver
from tests.harness.simulation import START, Run, exited, job, output, pod, timeline_of
from trainstep import StepPolicy
from trainstep.engine import Identity, Step, Story, events, page, story_text, with_progress_of
from trainstep.events.text import sentences
from trainstep.monitor.observe.observations import Output
from trainstep.monitor.state.history import History
from trainstep.report.states import hang_advice, state_word
from trainstep.result import Attempt, Reason
from trainstep.spec import marks

RUNNING = (job("Running", workers=0), pod("master-0", gpus=8))


class Listening(Run):
    def seconds_between_stories(self):
        return 10

    @property
    def stories(self):
        """As a page gets them, which is by way of a database."""
        told = (event.story for _, event in self.events if isinstance(event, events.Told))
        return [Story.model_validate_json(story.model_dump_json(exclude_defaults=True)) for story in told]

    @property
    def words(self):
        words = [state_word(story) for story in self.stories]
        return [word for word, before in zip(words, [None, *words], strict=False) if word != before]

    @property
    def heartbeats(self):
        return [sentences(event)[0] for _, event in self.events if isinstance(event, events.Heartbeat)]


def listen(*steps, **policy):
    run = Listening(timeline_of(*steps))
    waiting = Step(run.backend, Identity("run", "train"), run).wait(run.first_job.ref, StepPolicy(**policy))
    with suppress(WaitsForEver):
        run.ending = run.backend.clock.drive(waiting)
    return run


def training(first, last, *, at, every=2, loss=0.5):
    for step in range(first, last + 1):
        yield (when := at + (step - first) * every)
        yield output("master-0", f"step {step}/100 loss {loss}", when)


def read_in_vain(first, last):
    for at in range(first, last, 10):
        yield at
        yield Output("master-0", "pytorch", known_until=START + at)


def ending(at, code=0):
    how = "Failed" if code else "Succeeded"
    return at, exited("master-0", code, at, gpus=8), job((how, "True", at), workers=0, version=9)


def test_a_crashed_job_is_never_running_and_has_no_time_left():
    run = listen(*RUNNING, *training(1, 30, at=10), *ending(70, code=1), max_restarts=1, restart_backoff=120)
    assert run.words == ["Running", "Ending", "Restarting"]
    *_, running, over, pausing = run.stories
    assert running.seconds_left > 100
    assert over.seconds_left is pausing.seconds_left is None
    assert "after a pause of 2m" in pausing.waiting
    assert [replica.state for replica in pausing.replicas] == ["Failed"]


def test_a_silence_is_told_for_as_long_as_it_lasts():
    run = listen(*RUNNING, *training(1, 30, at=10), *read_in_vain(70, 400), *training(31, 100, at=400), *ending(540))
    assert run.words == ["Running", "Silent", "Running", "Succeeded"]
    assert not any(story.seconds_left for story in run.stories if story.is_silent)
    during = [line for line in run.heartbeats if "step 30 of" in line]
    assert len(during) > 3
    assert not any("left" in line for line in during)


def test_a_trainer_that_is_always_slow_is_not_silent():
    steps = [(*training(n, n, at=n * 200), *read_in_vain(n * 200, n * 200 + 200)) for n in range(1, 9)]
    assert listen(*RUNNING, *chain(*steps), *ending(1800)).words == ["Running", "Succeeded"]


def test_nor_is_a_log_that_has_not_been_read():
    assert listen(*RUNNING, *training(1, 30, at=10), *ending(1800)).words == ["Running", "Succeeded"]


def test_a_trainer_that_evaluates_aloud_is_running_with_no_time_left():
    chatter = [each for at in range(80, 400, 10) for each in (at, output("master-0", "evaluating", at))]
    run = listen(*RUNNING, *training(1, 30, at=10), *chatter, *ending(400))
    assert run.words == ["Running", "Succeeded"]
    assert "no new step" in run.stories[-2].waiting
    assert run.stories[-2].seconds_left is None


def test_a_hang_gets_advice_and_a_crash_does_not():
    hung = listen(*RUNNING, *training(1, 30, at=10), *read_in_vain(70, 500), stall_timeout=300).stories[-1]
    assert "raise stall_timeout" in page(hung)
    assert "raise stall_timeout" in story_text(hung)
    assert hang_advice(listen(*RUNNING, *ending(70, code=1)).stories[-1]) == ""


def test_a_timeout_leaves_no_replica_running():
    last = listen(*RUNNING, *training(1, 100, at=10), timeout=100).stories[-1]
    assert state_word(last) == "Timed out"
    assert [replica.state for replica in last.replicas] == ["Stopped"]


@pytest.mark.parametrize("loss", ["nan", "inf"])
def test_a_loss_that_is_not_finite_does_not_show_as_the_last_good_one(loss):
    run = listen(*RUNNING, *training(1, 20, at=10, loss=0.625), *training(21, 80, at=50, loss=loss), *ending(170))
    shown = page(run.stories[-2])
    assert "<dt>Loss</dt><dd>NaN</dd>" in shown
    assert "loss <b>NaN</b>" in shown
    assert "loss NaN" in run.heartbeats[-1]


def test_the_log_the_page_and_the_result_agree_on_the_queue_and_the_cost():
    def attempt(number, at, **figures):
        times = {"submitted_at": START + at, "ended_at": START + at + 100}
        return Attempt(number=number, name=f"a{at}", reason=Reason.REPLICA_FAILED, **times, **figures)

    history = History(
        started=START - 400,
        earlier_attempts=[attempt(1, -9000, run_seconds=100, gpu_hours=12.5)],
        attempts=[attempt(1, -400, queue_seconds=40, run_seconds=60, gpu_hours=0.25)],
    )
    marked = {"annotations": {marks.HISTORY: history.model_dump_json()}, "labels": {marks.ATTEMPT: "2"}}
    steps = (*RUNNING, *training(1, 100, at=10), *ending(450))
    run = listen(*(replace(step, **marked) if hasattr(step, "roles") else step for step in steps))
    assert run.result.gpu_hours == 12.5 + 0.25 + 1
    assert run.result.queue_seconds == 40
    logged, shown = sentences(events.Ended(run.result))[-1], page(run.stories[-1])
    assert "queued 40s" in logged
    assert "queued 40s" in shown
    assert "between attempts 5m" in shown
    assert "14 GPU-hours (13 in failed attempts, 12 in earlier tries)" in logged
    assert "<dt>GPU-hours</dt><dd>14</dd>" in shown
    assert "13 GPU-hours so far" in run.heartbeats[0]


def test_a_cancelled_job_keeps_the_progress_that_its_waiter_last_saw():
    live = listen(*RUNNING, *training(1, 30, at=10), *ending(70)).stories[-2]
    stopped = {"state": "Failed", "reason": "Cancelled", "curves": [], "progress": None, "metrics": {}}
    cancelled = Story.model_validate({**json.loads(live.model_dump_json()), **stopped})
    assert with_progress_of(live, cancelled).standing.step == live.standing.step > 20
    assert state_word(with_progress_of(live, cancelled)) == "Stopped"
    assert with_progress_of(live.model_copy(update={"uid": "another"}), cancelled) == cancelled
