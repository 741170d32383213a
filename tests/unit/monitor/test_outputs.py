import json

import pytest

from tests.harness.simulation import exited, job, output, play


def result_of(*steps):
    return play(
        job("Running"), exited("master-0", 0, 5), exited("worker-0", 0, 5), *steps, job("Succeeded", version=2)
    ).result


def wrote(message, replica="master-0"):
    return exited(replica, 0, 5, message=message)


@pytest.mark.parametrize(
    "log",
    [
        'TRAINSTEP_RESULT={"a": 1}',
        '[1,0]<stdout>:TRAINSTEP_RESULT={"a": 1}',
        'TRAINSTEP_RESULT={"a": 1}rank 3 done',
        'TRAINSTEP_RESULT={"a": 0}\nTRAINSTEP_RESULT={"a": 1}\nTRAINSTEP_RESULT=/dev/termination-log',
        'TRAINSTEP_RESULT={"a": 1}\n+ echo \'TRAINSTEP_RESULT={"a": $A}\'',
    ],
)
def test_the_last_printed_result_is_read(log):
    result = result_of(output("master-0", log, 3))
    assert (result.outputs, result.warnings) == ({"a": 1}, [])


def test_the_first_result_in_role_order_wins():
    assert result_of(wrote('{"from": "worker"}', "worker-0"), wrote('{"from": "master"}')).outputs == {"from": "master"}


def test_no_result_is_no_warning():
    result = result_of(wrote(""))
    assert (result.outputs, result.warnings, result.message) == ({}, [], "")


@pytest.mark.parametrize(
    ("step", "words"),
    [
        (wrote("accuracy=0.9"), "not JSON"),
        (wrote("[1, 2]"), "one JSON object"),
        (wrote('{"a": 1}{"a": 2}'), "one JSON object"),
        (wrote(json.dumps({"a": "x" * 5000})[-4096:]), "4 KiB"),
        (wrote(json.dumps({"a": "x" * 5000})[:4096]), "4 KiB"),
        (wrote('{"a":' * 500 + "1" + "}" * 500), "nested"),
        (output("master-0", "TRAINSTEP_RESULT={'a': 1}", 3), "not JSON"),
        (output("master-0", 'TRAINSTEP_RESULT={"a": "xx [line cut]', 3), "64 KiB"),
    ],
)
def test_an_unusable_result_is_reported(step, words):
    result = result_of(step)
    assert (result.state, result.outputs) == ("Succeeded", {})
    assert words in result.warnings[0]
    assert "master-0" in result.message


def test_values_that_a_database_refuses_are_mended_and_reported():
    result = result_of(wrote('{"loss": NaN, "best": [1e999], "note": "\\ud800\\u0000"}'))
    assert result.outputs == {"loss": None, "best": [None], "note": "??"}
    assert "NaN" in result.warnings[0]
