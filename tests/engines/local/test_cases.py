"""The files in tests/cases that need no cluster."""

import pytest

from tests.engines.local.jobs import local_jobs, outcome
from tests.harness.cases import case

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore::trainstep.JobWarning")]


def test_a_pattern_that_backtracks_does_not_hang_the_step():
    result = outcome(case("backtracking-pattern"), timeout=10)
    assert result.reason in ("Stalled", "Timeout")


@pytest.mark.parametrize("pattern", ["(a|aa)+$", "a" * 5000], ids=["it backtracks", "it is long"])
def test_a_pattern_that_is_too_slow_is_given_up_with_a_warning(board, pattern):
    result = outcome(board.job("print('a' * 6000 + '!')"), stall_timeout=100, progress_pattern=pattern)
    assert (result.state, "progress_pattern took too long" in result.warnings[0]) == ("Succeeded", True)


@pytest.mark.parametrize("teardown", [0, 4])
def test_deepspeeds_report_names_the_killed_rank(teardown):
    failure = outcome(case("deepspeed-killed"), env={"TEARDOWN": teardown}).failure
    assert failure.replica == "worker-0"
    assert teardown or failure.signal == "SIGKILL"


def test_an_exception_that_was_ignored_blames_nobody():
    failure = outcome(case("ignored-exception")).failure
    assert (failure.replica, failure.log_tail.endswith("Tried to allocate 2.00 GiB.")) == ("worker-0", True)


def test_a_hang_with_no_evidence_has_no_culprit_and_everyones_last_lines():
    result = outcome(case("lead-hangs"), stall_timeout=8)
    assert (result.reason, result.failure.replica, result.failure.certain) == ("Stalled", "", False)
    assert {"[master-0] step 5", "[worker-0] loaded"} <= set(result.failure.log_tail.splitlines())


@pytest.mark.parametrize(("wrapper", "reason"), [("auto", "Succeeded"), (False, "Stalled")])
def test_a_progress_bar_is_seen_only_where_a_cluster_would_show_it(wrapper, reason):
    assert outcome(case("progress-bar"), wrapper=wrapper, start_timeout=8).reason == reason


def test_a_result_that_follows_a_bar():
    assert outcome(case("result-after-a-bar")).outputs == {"acc": 0.9}


def test_the_error_after_a_burst_of_output():
    result = outcome(case("log-burst"), parameters={"code": 1, "quiet": 0, "n": 100_000}, logs="none")
    assert result.failure.log_tail.endswith("ValueError: the real cause")


def test_secrets_are_nowhere(capsys):
    result = outcome(case("secrets"))
    said = capsys.readouterr().err
    assert "DB_PASSWORD is ***" in said
    assert "FAKE" not in str([said, result, local_jobs()[0].annotations])


@pytest.mark.parametrize(("code", "reason"), [(0, "Succeeded"), (1, "ReplicaFailed")])
def test_a_worker_that_ends_after_the_lead_counts(board, code, reason):
    script = f"""
    if ME == "master-0":
        await_post("worker")
        sys.exit(post("lead"))
    post("worker"), await_post("lead"), time.sleep(4), post("shard"), sys.exit({code})
    """
    assert (outcome(board.job(script, nodes=2)).reason, board.posts("shard")) == (reason, {"shard": None})
