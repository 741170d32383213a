"""The one rule for results, on made-up pods."""

import json
import random
from dataclasses import replace

import pytest

from tests.harness.simulation import REF, START, exited, job, output, play, pod
from trainstep.monitor.observe.observations import Access, Contact, Exit, Output
from trainstep.wrapper.results import RETURNED, Given, sealed

PRINTS = 'TRAINSTEP_RESULT={"from": "master"}'
WORKERS = exited("worker-0", 0, 5, message='{"from": "worker"}')


def result_of(*steps, **fields):
    ended = exited("master-0", 0, 5), exited("worker-0", 0, 5)
    return play(job("Running", **fields), *ended, *steps, job("Succeeded", version=2, **fields)).result


def wrote(message, replica="master-0"):
    return exited(replica, 0, 5, message=message)


def returned(value):
    return sealed([Given(RETURNED, json.dumps(value))])


@pytest.mark.parametrize(
    "log",
    [
        'TRAINSTEP_RESULT={"a": 1}',
        '[1,0]<stdout>:TRAINSTEP_RESULT={"a": 1}',
        'TRAINSTEP_RESULT={"a": 1}rank 3 done',
        'TRAINSTEP_RESULT={"a": 0}TRAINSTEP_RESULT={"a": 1}',
        "saved 'model'TRAINSTEP_RESULT={\"a\": 1}",
        'TRAINSTEP_RESULT={"a": 0}\nTRAINSTEP_RESULT={"a": 1}\nTRAINSTEP_RESULT=/dev/termination-log',
        'TRAINSTEP_RESULT={"a": 1}\n+ echo \'TRAINSTEP_RESULT={"a": $A}\'',
        'TRAINSTEP_RESULT={"a": 1}\n    print(f"TRAINSTEP_RESULT={text}")\ndeclare -x TRAINSTEP_RESULT="/dev/log"',
    ],
)
def test_the_last_printed_result_is_read(log):
    result = result_of(output("master-0", log, 3))
    assert (result.outputs, result.warnings) == ({"a": 1}, [])


def test_the_first_result_in_role_order_wins():
    assert result_of(WORKERS, wrote('{"from": "master"}')).outputs == {"from": "master"}
    assert result_of(WORKERS).outputs == {"from": "worker"}


def test_no_result_is_no_warning():
    result = result_of(wrote(""))
    assert (result.outputs, result.warnings, result.message) == ({}, [], "")


def test_a_file_and_a_line_may_say_the_same():
    assert result_of(wrote('\ufeff{\n  "from": "master"\n}\n'), output("master-0", PRINTS, 3)).outputs == {
        "from": "master"
    }


@pytest.mark.parametrize(
    ("step", "words"),
    [
        (wrote("accuracy=0.9"), "not JSON"),
        (wrote("[1, 2]"), "one JSON object"),
        (wrote('{"a": 1}{"a": 2}'), "one JSON object"),
        (wrote('{"a": 1, "a": 2}'), "'a' twice"),
        (wrote('{"a": "caf\ufffd"}'), "not all UTF-8"),
        (wrote('{"a": "\\ud800"}'), "surrogate"),
        (wrote('{"a": "\\u0000"}'), "NUL"),
        (wrote(json.dumps({"a": "x" * 5000})[-4096:]), "4,096 bytes"),
        (wrote(json.dumps({"a": "x" * 5000})[:3072]), "3,072 bytes"),
        (wrote('{"a":' * 500 + "1" + "}" * 500), "nested"),
        (output("master-0", "TRAINSTEP_RESULT={'a': 1}", 3), "not JSON"),
        (output("master-0", "TRAINSTEP_RESULT=0.9", 3), "one JSON object"),
        (output("master-0", 'TRAINSTEP_RESULT={"a": "xx [line cut]', 3), "64 KiB"),
    ],
)
def test_an_unusable_result_fails_the_step(step, words):
    result = result_of(WORKERS, step)
    assert (result.reason, result.outputs, result.failure.replica) == ("BadResult", {}, "master-0")
    assert words in result.message


def test_what_is_not_finite_becomes_null_and_is_reported():
    result = result_of(wrote('{"loss": NaN, "best": [1e999]}'))
    assert result.outputs == {"loss": None, "best": [None]}
    assert "NaN" in result.warnings[0]


def test_somebody_elses_termination_message_is_no_result():
    assert result_of(wrote("all done"), ref=REF.model_copy(update={"ours": False})).state == "Succeeded"


UNKNOWN = {
    "unreadable": ([Output("master-0", "pytorch", trouble="the kubelet does not answer")], "ReplicaLost"),
    "forbidden": ([Access("logs", allowed=False), Output("master-0", "pytorch", trouble="403")], "BadResult"),
    "rotated": ([Output("master-0", "pytorch", rotated=True)], "BadResult"),
    "skipped": ([Output("master-0", "pytorch", jumped=True)], "BadResult"),
    "deleted": ([exited("master-0", 0, 5, version=3, gone=True, deleted=START + 6)], "ReplicaLost"),
    "cut off": ([Output("master-0", "pytorch", trouble="reset"), Contact("refused")], "ClusterUnreachable"),
}


@pytest.mark.parametrize(("steps", "reason"), UNKNOWN.values(), ids=UNKNOWN)
class TestALeadWhoseLogIsNotKnown:
    def test_is_not_stood_in_for(self, steps, reason):
        result = result_of(WORKERS, *steps)
        assert (result.reason, result.outputs) == (reason, {})

    def test_fails_a_step_that_has_promised_outputs(self, steps, reason):
        assert result_of(*steps, promise="result").reason == reason

    def test_is_only_a_warning_for_a_command_that_promised_nothing(self, steps, reason):
        result = result_of(*steps)
        assert result.reason == "Succeeded"
        assert result.warnings[0].startswith("if master-0 gave a result, that is lost")

    def test_may_have_printed_a_later_result(self, steps, reason):
        early = job("Running"), pod("master-0"), output("master-0", PRINTS, 2), 5
        ended = exited("master-0", 0, 5), exited("worker-0", 0, 5)
        assert play(*early, *ended, *steps, job("Succeeded", version=2)).result.reason == reason


def test_a_lost_value_is_paid_from_the_budget_for_the_clusters_faults():
    lost = 200, job(("Succeeded", "True", 50), promise="function"), exited("worker-0", 0, 50)
    assert play(*lost, max_infra_restarts=1).ending.restart.infra_restarts == 1
    assert play(*lost, max_restarts=1).ending.restart is None


def test_a_log_that_the_step_needs_is_waited_for():
    steps = Output("master-0", "pytorch", trouble="reset"), job("Succeeded", version=2, promise="result")
    assert result_of(*steps, 40, output("master-0", PRINTS, 4), promise="result").outputs == {"from": "master"}


def test_a_result_after_a_gap_counts():
    assert result_of(replace(output("master-0", PRINTS, 3), rotated=True)).outputs == {"from": "master"}


@pytest.mark.parametrize(
    ("printed", "crashed", "reason", "outputs"),
    [(2.5, 3, "Succeeded", {}), (4.5, 3, "Succeeded", {"from": "master"}), (4.5, 4, "BadResult", {})],
    ids=["by the run that crashed", "by the last run", "in the second between them"],
)
def test_only_what_the_last_run_printed_counts(printed, crashed, reason, outputs):
    crash = Exit("pytorch", 1, "Error", START + 1, START + crashed)
    last = exited("master-0", 0, 9, version=3, ran=5, restarts=1, last_exit=crash)
    result = result_of(last, output("master-0", PRINTS, printed), restarts=True)
    assert (result.reason, result.outputs) == (reason, outputs)


def test_what_a_replica_prints_before_it_is_stopped_may_not_be_its_last():
    running = job("Running", cleans_up=True), pod("worker-0"), output("worker-0", PRINTS, 2), exited("master-0", 0, 5)
    result = play(*running, job("Succeeded", version=2, cleans_up=True)).result
    assert (result.reason, result.failure.replica) == ("BadResult", "worker-0")


def test_a_functions_value_is_put_together_from_the_file_and_the_log():
    value = {"pad": random.Random(1).randbytes(7000).hex()}
    first, *rest = returned(value)
    assert rest
    assert result_of(wrote(first), output("master-0", "".join(rest), 4), promise="function").outputs == value
    torn = result_of(wrote(first), output("master-0", "".join(rest[1:]), 4), promise="function")
    assert (torn.reason, torn.outputs) == ("BadResult", {})


def test_a_value_that_version_1_sealed_opens():
    message = (
        "TRAINSTEP_RESULT={sealed1 a02b77b7631647b8 0 eJyLjlYqSi0pLcpLTVHSUVCqjlFKTE4uLUpMroxRslIw0LM0rlWKjQUA9xMMEQ==}"
    )
    assert result_of(wrote(message), promise="function").outputs == {"accuracy": 0.93}


def test_replicas_that_ran_two_versions_of_the_source_are_no_success():
    pods = (exited(name, 0, 5, source_version=f"commit {name}") for name in ("master-0", "worker-0"))
    run = play(job("Succeeded"), *pods)
    assert (run.result.reason, run.ending.restart.excused) == ("StartFailed", 1)
