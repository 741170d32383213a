"""Which commands get the runner, and how."""

import pytest

from trainstep import TrainingJob, load, render
from trainstep.builder.runner import split_runner
from trainstep.families import target_named
from trainstep.step.plan import plan
from trainstep.wrapper.pod import RUN, WRAP


def train():
    return 1


def commands(**fields):
    manifest = render({"kind": "tf", "image": "i", **fields})
    roles = manifest["spec"]["tfReplicaSpecs"]
    return {role: each["template"]["spec"]["containers"][0]["command"] for role, each in roles.items()}


def action(command):
    return split_runner(command)[0][3:4]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"command": ["train"]}, []),
        ({"command": ["train"], "step": {"stall_timeout": 60}, "env": {"model.lr": 1}}, [WRAP]),
        ({"command": ["train"], "packages": ["six"]}, [RUN]),
        ({"function": train}, [WRAP]),
        ({"function": train, "wrapper": False}, [RUN]),
    ],
)
def test_who_gets_the_wrapper(fields, expected):
    assert action(commands(**fields)["Chief"]) == expected


def test_a_command_beside_a_function_stays_without_it():
    found = commands(function=train, roles={"worker": {"replicas": 1}, "evaluator": {"command": ["score"]}})
    assert (action(found["Worker"]), action(found["Evaluator"])) == ([WRAP], [RUN])


def test_the_wrapper_alone_needs_no_config_map():
    job = TrainingJob(kind="pytorch", image="i", command=["train"], wrapper=True)
    assert plan(job).build(target_named("trainer-2")).config_maps == []


def test_a_manifest_that_we_rendered_keeps_one_wrapper():
    once = render({"kind": "tf", "image": "i", "command": ["train"], "wrapper": True})
    twice = render(load(once).model_copy(update={"wrapper": "true"}))
    command = twice["spec"]["tfReplicaSpecs"]["Chief"]["template"]["spec"]["containers"][0]["command"]
    assert split_runner(command)[1] == ["train"]
