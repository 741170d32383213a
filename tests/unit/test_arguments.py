"""The arguments that a run shows."""

import json

import pytest

from trainstep import load
from trainstep.engine import assemble, plan
from trainstep.step.plan import definition_of

JOB = {"kind": "PyTorchJob", "image": "example.com/train:1"}


def train(**_):
    pass


def of_function(secrets=(), **arguments):
    return plan(assemble(JOB, None, {"function": train, "function_kwargs": arguments}), secrets=secrets).arguments


def test_a_files_parameters_are_there_with_their_defaults_also_after_load():
    job = {**JOB, "parameters": {"epochs": 3, "rate": 0.1}, "args": ["{{ epochs }}", "{{ rate }}"]}
    loaded = load(job, {"epochs": "5"})
    assert plan(assemble(loaded, None, {"nodes": 2})).arguments == {"epochs": 5, "rate": 0.1}
    assert definition_of(loaded) == definition_of(load({**JOB, "args": ["5", "0.1"]}))


def test_plain_arguments_are_shown_as_they_are():
    given = {"max_tokens": 512, "eos_token": "</s>", "layers": [1, 2], "data": {"path": "s3://ml/größe"}, "seed": None}
    assert of_function(**given) == given


@pytest.mark.parametrize(
    "given",
    [
        {"hf_token": "FAKE-one-two"},
        {"db": {"password": "FAKE"}},
        {"api_keys": {"api_key": ["FAKE-one-two"]}},
        {"dsn": "host=db user=FAKE-user"},
        {"rows": "postgresql://ml:FAKE-one@db/rows"},
        {"rows": "https://example.com/rows.tar?X-Amz-Signature=FAKE"},
        {"pin": "FAKE-known-to-the-engine"},
        {"header": "Bearer FAKE-known-to-the-engine"},
    ],
    ids=str,
)
def test_no_secret_is_shown(given):
    shown = of_function(["FAKE-known-to-the-engine"], **given)
    assert list(shown) == list(given)
    assert "FAKE" not in json.dumps(shown)


def test_nor_is_a_parameter_that_became_part_of_a_secret():
    job = {**JOB, "parameters": {"login": "FAKE-one-two"}, "env": {"AUTH_TOKEN": "Bearer {{ login }}"}}
    assert plan(assemble(job)).arguments == {"login": "***"}


def test_they_are_bounded_and_say_what_is_left_out():
    assert of_function(rows=[0] * 1000, rate=1) == {"rows": "(3,000 bytes, left out)", "rate": 1}
    many = of_function(**{f"name{number}": "x" * 20 for number in range(2000)})
    assert len(json.dumps(many)) < 9000
    assert many["..."] == f"({2001 - len(many):,} more, left out)"
