"""Each attempt of an earlier try counts once, however many accounts there are of it."""

import random

import pytest

from trainstep.monitor.outcome.tries import earlier_than
from trainstep.result import Attempt, Reason


def attempt(at, name="train", reason=Reason.CANCELLED, hours=1):
    return Attempt(number=1, name=name, reason=reason, submitted_at=1_800_000_000 + at, gpu_hours=hours)


@pytest.mark.parametrize("seed", range(50))
def test_accounts_that_overlap_come_to_one(seed):
    chance = random.Random(seed)
    truth = [attempt(number * 10, chance.choice("ab")) for number in range(chance.randint(1, 12))]
    own = chance.randint(0, len(truth))
    # Each job knew what came before it, and its own end only if somebody saw that.
    unended = [[*truth[:last], attempt(last * 10, truth[last].name, Reason.SUBMITTED, 0)] for last in range(len(truth))]
    accounts = [truth, *chance.sample(unended, chance.randint(0, len(truth))), truth[: chance.randint(0, len(truth))]]
    chance.shuffle(accounts)
    assert earlier_than(truth[own:], accounts) == truth[:own]


def test_two_tries_within_one_second_are_two():
    first, second = attempt(0, "train-0-1"), attempt(0, "train-1-1")
    assert earlier_than([second], [[first, second]]) == [first]


def test_the_sum_stays_right_when_the_list_is_cut():
    known = []
    for number in range(200):
        known = earlier_than([], [known, [*known, attempt(number)]])
    assert len(known) == 50
    assert sum(each.gpu_hours for each in known) == 200
