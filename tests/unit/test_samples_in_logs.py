"""A sample is no sign of life, however it arrives, and makes no log be read more often."""

from types import SimpleNamespace

import pytest

from tests.harness.simulation import pod
from tests.harness.usage import sample
from trainstep.logs.feed import FeedOptions, LogFeed
from trainstep.logs.pod import PodLog

CLOCK = SimpleNamespace(now=lambda: 2e9, elapsed=lambda: 0)
EPOCH_1 = 1_798_761_600  # the first of the timestamps below


def stamped(second, text):
    return f"2027-01-01T00:00:{second:02}.000000000Z {text}".encode()


def read(*answers, searched=False):
    """Gives the pause after each answer, and all that was delivered. An answer is a list of chunks."""
    left, turns, delivered = iter(answers), [], []

    def open_stream(query, seconds):
        return SimpleNamespace(was_cut=False, cut=None, chunks=lambda: next(left))

    options = FeedOptions("pytorch", whole=True, follow=False, idle=120, searched=searched)
    pool = SimpleNamespace(schedule=lambda reader, pause: turns.append(reader.take_turn))
    LogFeed(PodLog(open_stream, "pytorch", CLOCK), pod("master-0"), options, delivered.append, pool)
    return [turns[0]() for _ in answers], delivered


def last_written(delivered):
    return max(output.written or 0 for output in delivered)


def test_a_log_with_only_samples_is_polled_as_a_silent_one_is():
    pauses, delivered = read(*([stamped(second, sample().line())] for second in range(6)))
    assert (pauses, last_written(delivered)) == (read(*[[]] * 6)[0], 0)
    assert sum(len(output.samples) for output in delivered) == 6


@pytest.mark.parametrize("arrived", [5, 60])
def test_half_a_sample_is_no_bar_that_moves(arrived):
    _, delivered = read([stamped(0, "epoch 1\n"), stamped(30, sample().line()[:arrived])])
    assert last_written(delivered) == EPOCH_1


def test_a_sample_does_not_give_its_time_to_a_flood_that_is_skimmed():
    flood = stamped(0, "y" * 200 + "\n") * 5000
    _, delivered = read(
        [stamped(0, "epoch 1\n"), stamped(0, "more\n"), flood + stamped(30, sample().line())], searched=True
    )
    assert (any(output.skipped for output in delivered), last_written(delivered)) == (True, EPOCH_1)
