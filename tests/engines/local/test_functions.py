"""A function as the job: its arguments, its ranks and its value."""

import collections
import dataclasses
import json
import os
import pathlib
import runpy

import pytest

from tests.engines.local.jobs import local_jobs, outcome
from trainstep import InvalidJob, TrainingJob, render
from trainstep.backends.local import store
from trainstep.step.plan import plan

JOB = {"kind": "TFJob", "image": "unused"}
Point = collections.namedtuple("Point", "x y")


@dataclasses.dataclass
class Saved:
    where: pathlib.PurePath


def echo(value, *, unused=None):
    return value


def who(folder):
    name = os.environ["TRAINSTEP_LOCAL_REPLICA"].split("/")[1]
    pathlib.Path(folder, name).touch()
    while len(os.listdir(folder)) < 3:  # noqa: PTH208
        pass
    return {"replica": name}


def make(what):
    return {"records": [Point(1, 2), Saved(pathlib.PurePath("/m"))], "set": {1}, "big": "x" * 70_000}[what]


@pytest.mark.parametrize(
    ("value", "outputs"),
    [
        ({"a": [1, None, 0.5], "text": "$(HOME) $$ {{ ds }} '\"\n中"},) * 2,
        ({}, {}),
        (None, {"return_value": None}),
        ("x" * 50_000, {"return_value": "x" * 50_000}),
        ({"return_value": 1}, {"return_value": {"return_value": 1}}),
    ],
    ids=["a dict", "empty", "None", "long", "like the envelope"],
)
def test_a_value_goes_there_and_back(value, outputs):
    result = outcome(JOB, function=echo, function_kwargs={"value": value})
    assert (result.reason, result.outputs, result.warnings) == ("Succeeded", outputs, [])


@pytest.mark.parametrize(
    ("job", "lead"),
    [
        ({"kind": "PyTorchJob", "nodes": 3}, "master-0"),
        ({"kind": "TFJob", "nodes": 3}, "chief-0"),
        ({"kind": "TFJob", "roles": {"worker": 3}}, "worker-0"),
        ({"kind": "MXJob", "nodes": 1}, "worker-0"),
    ],
)
def test_every_rank_runs_it_and_only_the_first_answers(job, lead, tmp_path):
    result = outcome({**JOB, **job}, function=who, function_kwargs={"folder": str(tmp_path)})
    assert result.outputs == {"replica": lead}
    assert [log.stem for log in store.root().rglob("*.log") if "TRAINSTEP_RESULT=" in log.read_text()] == [lead]


def test_a_function_that_version_1_shipped_runs_and_keeps_its_digest():
    shipped = json.loads((pathlib.Path(__file__).parents[2] / "samples/function-v1.json").read_text())
    result = outcome(JOB, function=shipped, function_kwargs={"epochs": 2})
    assert result.outputs == {"loss": 0.5}
    assert result.code == {"function": "654237298d95c74eabe0"}


def test_records_become_json():
    result = outcome(JOB, function=make, function_kwargs={"what": "records"})
    assert result.outputs == {"return_value": [{"x": 1, "y": 2}, {"where": "/m"}]}


@pytest.mark.parametrize(("what", "words"), [("set", "returned a set, which is not JSON"), ("big", "returned 68 KiB")])
def test_a_value_that_cannot_go_back_fails_the_step(what, words):
    result = outcome(JOB, function=make, function_kwargs={"what": what})
    assert result.reason == "ReplicaFailed"
    assert words in result.failure.log_tail


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({}, "function_kwargs.value: is required by echo"),
        ({"function_kwargs": {"value": 1, "unsed": 2}}, "function_kwargs.unsed: .*did you mean unused"),
        ({"function_kwargs": {"value": [pathlib.Path()]}}, r"function_kwargs.value\[0\]: is a PosixPath"),
        ({"function_kwargs": {"value": float("nan")}}, "function_kwargs.value: is nan"),
        ({"function_kwargs": {"value": "x" * 300_000}}, "over 256 KiB"),
        ({"function_kwargs": {"value": 1}, "command": ["python"]}, "command: cannot go with `function`"),
        ({"function_kwargs": {"value": 1}, "roles": {"worker": {"command": ["a"]}}}, "no replica would run it"),
        ({"function": None, "function_kwargs": {"value": 1}}, "function_kwargs: goes with `function` only"),
        ({"function": "train.py"}, "function: should be a function"),
    ],
)
def test_a_mistake_is_named(fields, words):
    with pytest.raises(InvalidJob, match=words):
        render({**JOB, "function": echo, **fields})
    assert local_jobs() == []


def test_the_keyword_takes_the_place_of_a_manifests_command():
    manifest = render({**JOB, "command": ["false"], "args": ["x"], "nodes": 2})
    assert outcome(manifest, function=echo, function_kwargs={"value": 1}).outputs == {"return_value": 1}


def test_only_the_functions_own_text_decides_whether_a_retry_attaches(tmp_path):
    def definition(file, text):
        (tmp_path / file).write_text(text)
        planned = plan(TrainingJob(**JOB, function=runpy.run_path(str(tmp_path / file))["train"]))
        return planned.definition, planned.preview().manifest

    first = definition("a.py", "RATE = 1\ndef train(): return RATE")
    assert definition("moved.py", "OTHER = 2\n\nRATE = 1\n\ndef train(): return RATE") == first
    changed = definition("changed.py", "RATE = 2\ndef train(): return RATE")
    assert changed[0] != first[0] and changed[1] != first[1]
