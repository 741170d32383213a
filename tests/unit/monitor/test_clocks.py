"""What starts a clock anew, and what does not."""

import math
import re
from dataclasses import replace

import pytest

from tests.harness.frameworks import ROOT
from tests.harness.simulation import START, exited, job, output, pending, play, pod
from trainstep import StepPolicy
from trainstep.monitor.observe.observations import Exit, NodeAnswer, Output
from trainstep.monitor.outcome.cleanup import why_left_over
from trainstep.monitor.state import limits
from trainstep.monitor.state.history import Limits
from trainstep.spec import marks
from trainstep.spec.values import format_duration

MINUTE, HOUR, DAY = 60, 3600, 86400
PULLING = {"waiting": ("ContainerCreating", "")}
UNPLACED = {"node": None, "scheduled": None, "unschedulable": "no room"}


def test_the_page_on_clocks_is_the_table_of_limits():
    section = (ROOT / "docs/failures.md").read_text().partition("## Clocks\n")[2].partition("\n## ")[0]
    documented = [row.split(" | ") for row in re.findall(r"^\| (.*) \|$", section, re.MULTILINE)[1:]]
    rows = [each for each in vars(limits).values() if isinstance(each, limits.Limit)]
    assert [(name, default, setting, awaits) for name, _, default, setting, awaits in documented] == [
        (
            row.name,
            "none" if row.default == math.inf else format_duration(row.default),
            f"`{row.setting}`" if row.setting else "",
            row.awaits or "",
        )
        for row in rows
    ]


def admission(at, until, make=pending, **fields):
    """A queue admits the job, whose pods stay as `fields` say, and evicts it again."""
    times = {"created": START + at, "scheduled": START + at, "started": START + at + 1 if make is pod else None}
    pods = [make(name, uid=f"{name}@{at}", **times | fields) for name in ("master-0", "worker-0")]
    gone = [replace(each, version=2, deleted=START + until, gone=True) for each in pods]
    resumed = job(("Suspended", "False", at), version=at + 1)
    being_suspended = replace(resumed, version=until, suspended=True)
    suspended = job(("Suspended", "True", until + 1), version=until + 1, suspended=True)
    return at, resumed, *pods, until, being_suspended, until + 1, *gone, suspended


def requeued(times, **fields):
    """As under Kueue's waitForPodsReady: half an hour of each 40 minutes."""
    starts = range(10 * MINUTE, times * 40 * MINUTE, 40 * MINUTE)
    cycles = (step for at in starts for step in admission(at, at + 30 * MINUTE - 1, **fields))
    return 0, job(("Suspended", "True", 0), suspended=True), *cycles


class TestAQueueThatEvicts:
    def test_a_job_that_has_run_has_its_whole_queue_timeout_again(self):
        run = play(*requeued(0), *admission(HOUR, DAY - 1, pod), queue_timeout="2h")
        assert (run.result.reason, run.seconds) == ("QueueTimeout", DAY + 2 * HOUR)

    @pytest.mark.parametrize(
        ("fields", "policy", "reason", "minutes"),
        [
            (UNPLACED, {"queue_timeout": "130m"}, "QueueTimeout", 130),
            (PULLING, {"start_timeout": "45m"}, "StartTimeout", 10 + 30 + 10 + 15),
            (PULLING, {"start_timeout": "9h", "queue_timeout": "25m"}, "QueueTimeout", 2 * 40 + 5),
        ],
    )
    def test_the_clocks_of_one_that_has_not_run_go_on(self, fields, policy, reason, minutes):
        run = play(*requeued(9, **fields), **policy)
        assert (run.result.reason, run.seconds) == (reason, minutes * MINUTE)

    def test_so_does_the_hour_for_a_pull(self):
        run = play(*requeued(9, **PULLING))
        assert run.result.reason == "StartFailed"
        assert run.seconds == pytest.approx(90 * MINUTE, abs=10 * MINUTE)

    def test_but_not_through_an_init_container_of_the_users(self):
        again = admission(3 * HOUR, 3 * HOUR + 10 * MINUTE, **PULLING)
        assert play(*requeued(0), *admission(1, 2 * HOUR, initialising=True, **PULLING), *again).ending is None

    def test_the_next_waiter_takes_the_clocks_over(self):
        stored = play(*requeued(2, **UNPLACED)).backend.annotations
        found = job(("Suspended", "True", 80 * MINUTE), suspended=True, annotations=stored)
        assert play(90 * MINUTE, found, queue_timeout="2h").seconds == 2 * HOUR

    def test_unless_the_job_may_have_run_in_between(self):
        stored = play(*requeued(2, **UNPLACED)).backend.annotations
        found = job(("Suspended", "True", DAY), suspended=True, annotations=stored)
        assert play(DAY + 5, found, queue_timeout="2h").seconds == DAY + 2 * HOUR

    def test_the_first_version_of_the_stored_clocks(self):
        stored = {marks.WAITED: f'{{"version":1,"until":{START + HOUR},"queued":600.0,"starting":3000.0}}'}
        found = job(("Suspended", "True", HOUR), suspended=True, annotations=stored)
        assert play(HOUR + 5, found, queue_timeout="1h").seconds == 2 * HOUR - 600

    @pytest.mark.parametrize(("silence", "is_stalled"), [(5 * MINUTE, False), (11 * MINUTE, True)])
    def test_new_pods_may_import_again(self, silence, is_stalled):
        first, second = admission(1, HOUR, pod), admission(2 * HOUR, DAY, pod)
        read = [Output(each.uid, "pytorch", known_until=START + 2 * HOUR + silence) for each in second[2:4]]
        trained = output(first[2], "step 1 loss 2", 10)
        steps = *first[:4], 10, trained, *first[4:], *second[:4], 2 * HOUR + silence, *read
        assert bool(play(*requeued(0), *steps, stall_timeout=60).ending) is is_stalled


@pytest.mark.parametrize(("hours", "is_loop"), [(24, False), (1, True)])
def test_crashes_count_within_a_day(hours, is_loop):
    steps = []
    for number in range(1, 10):
        at = number * hours * HOUR
        crash = Exit("pytorch", 1, "Error", START + at - hours * HOUR + 1, START + at)
        steps += [at, pod("worker-0", number + 1, restarts=number, last_exit=crash)]
    run = play(job("Running", restarts=True, elastic=True), pod("master-0"), pod("worker-0"), *steps)
    assert (run.ending and run.result.reason) == ("CrashLoop" if is_loop else None)


class TestAPodThatStartsOnADeadNode:
    STARTING = job(), pod("master-0"), pending("worker-0", **PULLING)
    ANSWER = NodeAnswer("worker-0", has_answered=True)

    def silence(self, since, until):
        return [step for at in range(since, until, 15) for step in (at, NodeAnswer("worker-0", has_answered=False))]

    def test_is_given_up_as_soon_as_a_running_one(self):
        run = play(*self.STARTING, 3, self.ANSWER, *self.silence(20, 300), max_infra_restarts=1)
        assert (run.result.reason, run.seconds, run.result.failure.node) == ("ReplicaLost", 95, "node-1")

    def test_but_not_if_the_node_answers_again(self):
        steps = 3, self.ANSWER, *self.silence(20, 70), 80, self.ANSWER, *self.silence(95, 150), 160, pod("worker-0", 2)
        assert play(*self.STARTING, *steps, max_infra_restarts=1).ending is None

    def test_nor_where_the_server_could_never_reach_its_kubelet(self):
        assert play(*self.STARTING, *self.silence(3, 600), pod("worker-0", 2), max_infra_restarts=1).ending is None


class TestSweep:
    def finishing(self, annotations):
        done = job(("Succeeded", "True", 10), annotations=annotations)
        ended = done.status.model_copy(update={"completion_time": done.status.conditions[-1].last_transition_time})
        return replace(done, status=ended), [exited("master-0", 0, 10), pod("worker-0")]

    @pytest.mark.parametrize(
        ("annotations", "seconds"), [({marks.LIMITS: '{"version":1,"finish_timeout":3600.0}'}, HOUR), ({}, 600)]
    )
    def test_leaves_a_worker_for_the_steps_own_finish_timeout(self, annotations, seconds):
        assert why_left_over(*self.finishing(annotations), START + seconds) is None
        assert why_left_over(*self.finishing(annotations), START + seconds + 20)

    def test_goes_by_the_timeout_of_the_step_that_attached_last(self):
        first = {marks.DEADLINE: str(START + HOUR)}
        raised = first | {marks.LIMITS: Limits.of(StepPolicy(timeout="3h")).as_annotation()}
        pods, now = [pod("master-0"), pod("worker-0")], START + 2 * HOUR
        assert why_left_over(job("Running", annotations=first, deadline=HOUR), pods, now) == "1h past its deadline"
        assert why_left_over(job("Running", annotations=raised, deadline=HOUR), pods, now) is None
