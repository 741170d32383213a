"""What an engine keeps secret reaches the trainer exactly, and is in nothing but the job's Secret."""

import base64
import json

import pytest

from trainstep import TrainingJob
from trainstep.backends.local.environment import expand
from trainstep.builder.manifest import Stamp
from trainstep.families import target_named
from trainstep.step.plan import plan

PASSWORD = 'FAKE-$$-$(HOME)-"\u00e9'


def built(target="training-operator-1.9", stamp=None, secrets=(PASSWORD,), **fields):
    job = TrainingJob(kind="pytorch", image="i", **fields)
    return plan(job, secrets=secrets).build(target_named(target), stamp)


def as_the_kubelet_starts(container, secret):
    variables = {}
    for each in container["env"]:
        if reference := each.get("valueFrom", {}).get("secretKeyRef"):
            assert reference["name"] == secret["metadata"]["name"]
            variables[each["name"]] = base64.b64decode(secret["data"][reference["key"]]).decode()
        else:
            variables[each["name"]] = expand(each["value"], variables)
    return variables, [expand(word, variables) for word in container["command"] + container["args"]]


@pytest.mark.parametrize("target", ["training-operator-1.9", "trainer-2"])
def test_in_a_variable_in_a_longer_text_and_in_a_command(target):
    env = {"USER": "me", "WORD": PASSWORD, "DSN": f"db://$(USER):{PASSWORD}@host/$$", "PRICED": f"${PASSWORD}"}
    submission = built(target, env=env, command=["train", PASSWORD], args=[f"--key={PASSWORD}"])
    assert "FAKE" not in json.dumps(submission.manifest)
    spec = submission.manifest["spec"]
    container = spec.get("trainer") or spec["pytorchReplicaSpecs"]["Master"]["template"]["spec"]["containers"][0]
    variables, command = as_the_kubelet_starts(container, submission.secret)
    assert {name: variables[name] for name in env} == {**env, "DSN": f"db://me:{PASSWORD}@host/$"}
    assert command == ["train", PASSWORD, f"--key={PASSWORD}"]


def log_in(word):
    return word


def test_in_a_functions_arguments_an_archives_url_and_an_init_container():
    init = {"spec": {"initContainers": [{"name": "fetch", "image": "i", "args": [PASSWORD]}]}}
    submission = built(
        function=log_in,
        function_kwargs={"word": PASSWORD},
        source="https://example.com/code.zip?signature=FAKE-token",
        pod_template=init,
        secrets=(PASSWORD, "FAKE-token", "trainstep"),
    )
    assert "FAKE" not in json.dumps([submission.manifest, submission.config_maps])
    assert json.loads(base64.b64decode(submission.secret["data"]["arguments.json"])) == {"word": PASSWORD}


def test_rotation_changes_only_the_secret():
    """Even if the values change their order: a later try may have to supply the Secret of this one's job."""

    def planned(first, second, image="i"):
        fields = {"env": {"A": first, "B": f"db://{second}"}, "function": log_in, "function_kwargs": {"word": second}}
        return plan(TrainingJob(kind="pytorch", image=image, **fields), secrets=[first, second])

    before, after = planned("FAKE-a", "FAKE-b"), planned("FAKE-z", "FAKE-y")
    assert (before.definition, before.work) == (after.definition, after.work)
    old, new = (each.build(target_named("training-operator-1.9")) for each in (before, after))
    assert (old.manifest, old.config_maps) == (new.manifest, new.config_maps)
    container = old.manifest["spec"]["pytorchReplicaSpecs"]["Master"]["template"]["spec"]["containers"][0]
    variables, _ = as_the_kubelet_starts({**container, "args": []}, new.secret)
    assert (variables["A"], variables["B"]) == ("FAKE-z", "db://FAKE-y")


def test_a_masked_value_that_no_secret_can_carry_stays_in_the_definition():
    plans = (plan(TrainingJob(kind="pytorch", image=image), secrets=[image]) for image in ("FAKE-a", "FAKE-b"))
    assert len({each.definition for each in plans}) == 2


def test_a_job_that_holds_none_needs_no_secret():
    assert built(command=["train"], env={"HF_TOKEN": "written-into-the-job"}).secret is None


def test_a_later_job_of_the_same_name_never_finds_the_secret_of_an_earlier_one():
    names = {built(stamp=Stamp(began=began), env={"A": PASSWORD}).secret["metadata"]["name"] for began in (1, 2)}
    assert len(names) == 2
