"""One job for each run and step, and the budgets of its restarts."""

import pytest

from tests.harness.simulation import START, exited, job, play, pod
from trainstep.monitor.outcome.claim import Attach, Create, GiveWay, Judge, Stop, claim
from trainstep.monitor.state.history import History
from trainstep.result import Attempt
from trainstep.spec import marks

FRESH = History(started=START)
AFTER_ONE = History(started=START, restarts=1, attempts=[Attempt(number=1, name="train", reason="ReplicaFailed")])


def ours(*conditions, attempt=1, generation=0, definition="same", history=FRESH, **fields):
    labels = {marks.ATTEMPT: str(attempt), marks.GENERATION: str(generation)}
    return job(
        *conditions,
        labels=labels,
        annotations={marks.DEFINITION: definition, marks.HISTORY: history.model_dump_json()},
        **fields,
    )


@pytest.mark.parametrize(
    ("jobs", "move"),
    [
        ([ours("Running")], Attach),
        ([ours("Succeeded")], Attach),
        ([ours("Failed")], Judge),
        ([ours("Running", deleting=True)], Judge),
        ([ours("Running", definition="other")], Stop),
        ([ours("Succeeded", definition="other")], Stop),
        ([ours("Running", generation=-1)], Stop),
        ([ours("Running", generation=1)], GiveWay),
        ([ours("Running"), ours("Running", attempt=2)], Stop),
    ],
)
def test_what_is_done_about_the_job_that_is_there(jobs, move):
    chosen = claim(jobs, 0, "same", None, START)
    assert (type(chosen), chosen.job) == (move, jobs[0])


def test_the_first_attempt_is_number_one():
    assert claim([], 0, "same", None, START) == Create(1, FRESH)


@pytest.mark.parametrize("jobs", [[], [ours("Failed")]])
def test_a_restart_follows_its_predecessor_whether_or_not_that_is_gone(jobs):
    assert claim(jobs, 0, "same", AFTER_ONE, START + 99) == Create(2, AFTER_ONE)


def test_a_second_waiter_shares_the_outcome_of_a_restart_that_the_first_made():
    second = ours("Failed", attempt=2)
    assert claim([second], 0, "same", AFTER_ONE, START) == Attach(second)


def ending(fault, history=FRESH, **policy):
    return play(
        ours("Running", history=history),
        pod("master-0"),
        pod("worker-0"),
        5,
        fault,
        ours("Failed", history=history, version=2),
        **policy,
    ).ending


CRASH, LOSS = exited("worker-0", 3, 5), pod("worker-0", 2, gone=True)


@pytest.mark.parametrize(
    ("fault", "policy", "used"),
    [
        (CRASH, {}, None),
        (CRASH, {"max_infra_restarts": 2}, None),
        (CRASH, {"max_restarts": 1}, (1, 0)),
        (CRASH, {"max_restarts": 1, "retry_on_exit_codes": [3]}, (1, 0)),
        (CRASH, {"max_restarts": 1, "retry_on_exit_codes": [4]}, None),
        (CRASH, {"max_restarts": 1, "timeout": 12}, None),
        (LOSS, {"max_restarts": 1}, None),
        (LOSS, {"max_infra_restarts": 1, "retry_on_exit_codes": [4]}, (0, 1)),
    ],
)
def test_each_fault_draws_on_its_own_budget(fault, policy, used):
    restart = ending(fault, **policy).restart
    assert (restart and (restart.restarts, restart.infra_restarts)) == used


def test_the_budget_and_the_back_off_go_by_the_history_on_the_job():
    assert ending(CRASH, AFTER_ONE, max_restarts=1).restart is None
    assert (ending(CRASH, max_restarts=2).pause, ending(CRASH, AFTER_ONE, max_restarts=2).pause) == (10, 20)
    assert len(ending(CRASH, AFTER_ONE).result.attempts) == 2
