"""A job names a connection, and only its Secret holds the values."""

import base64
import json

import pytest

from tests.harness.connections import PASSWORD, connections
from tests.unit.builder.test_secrets import as_the_kubelet_starts, log_in
from trainstep import InvalidJob, TrainingJob, check, render
from trainstep.families import target_named
from trainstep.step.plan import plan

ALL = {"env": {"WORD": PASSWORD}, "env_from": [{"connection": "s3"}, {"connection": "gcs"}]}
EXPORTED = "OMPI_MCA_mca_base_env_list"


def planned(word="FAKE-word", kind="pytorch", **fields):
    job = TrainingJob(kind=kind, image="i", **fields)
    return plan(job, read_connections=lambda _: connections(word)).with_connections()


def started(target="training-operator-1.9", role="Master", **fields):
    submission = planned(**fields).build(target_named(target))
    assert "FAKE" not in json.dumps([submission.manifest, submission.config_maps])
    spec = submission.manifest["spec"]
    roles = spec.get("pytorchReplicaSpecs") or spec.get("mpiReplicaSpecs")
    container = spec.get("trainer") or roles[role]["template"]["spec"]["containers"][0]
    return as_the_kubelet_starts({"command": [], "args": [], **container}, submission.secret)


@pytest.mark.parametrize("target", ["training-operator-1.9", "trainer-2"])
def test_variables_and_a_key_file(target):
    variables, _ = started(target, **ALL)
    assert (variables["WORD"], variables["AWS_SECRET_ACCESS_KEY"]) == ("FAKE-word", "FAKE-word")
    submission = planned(**ALL).build(target_named(target))
    folder, _, key = variables["KEY_FILE"].rpartition("/")
    assert base64.b64decode(submission.secret["data"][key]) == b"FAKE-word"
    volume = {"secretName": submission.secret["metadata"]["name"], "items": [{"key": key, "path": key}]}
    assert json.dumps({"name": "trainstep-secrets", "secret": volume}) in json.dumps(submission.manifest)
    assert json.dumps({"name": "trainstep-secrets", "mountPath": folder}) in json.dumps(submission.manifest)
    assert "optional" not in json.dumps(submission.manifest)


def test_a_connection_is_no_part_of_the_work_and_its_values_none_of_the_definition():
    assert planned("FAKE-first", **ALL).definition == planned("FAKE-second", **ALL).definition
    assert planned(**ALL).definition != planned().definition
    assert planned(**ALL).work == planned().work


def test_env_may_change_the_region_and_a_prefix_keeps_two_apart():
    sources = [{"connection": "s3"}, {"connection": "other", "prefix": "TO_"}, {"connection": "s3"}]
    variables, _ = started(env={"AWS_REGION": "us"}, env_from=sources)
    assert (variables["AWS_REGION"], variables["TO_AWS_REGION"]) == ("us", "eu")


@pytest.mark.parametrize(
    ("fields", "other"),
    [
        ({"env": {"AWS_SECRET_ACCESS_KEY": "mine"}, "env_from": [{"connection": "s3"}]}, "`env`"),
        ({"env_from": [{"connection": "other"}, {"connection": "s3"}]}, "the connection other"),
    ],
)
def test_two_identities_are_not_mixed(fields, other):
    with pytest.raises(InvalidJob, match=f"env_from: the connection s3 and {other} both decide AWS_SECRET_ACCESS_KEY"):
        started(**fields)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"env": {"A": PASSWORD}}, "env.A: only an Airflow task can read the connection db; put its values in a"),
        ({"roles": {"Master": {"env_from": [{"connection": "s3"}]}}}, "roles.Master.env_from[0]: only an Airflow"),
        ({"env": {"A": {"connection": "db"}}}, "env.A.field: is required"),
        ({"env": {"A": {**PASSWORD, "secret": "s"}}}, "env.A.secret: unknown field"),
        ({"env_from": [PASSWORD]}, "env_from[0].field: unknown field"),
        ({"env_from": [{"conn_id": "s3"}]}, "env_from[0].connection: is required"),
        ({"env_from": ["s3"]}, "env_from[0]: should be a mapping"),
    ],
)
def test_bad_input_and_an_engine_without_connections(fields, message):
    job = {"kind": "pytorch", "image": "i", **fields}
    with pytest.raises(InvalidJob) as refused:
        render(job)
    assert message in str(refused.value)
    assert message in str(check(job, backend="local"))


NAMES = ["WORD", "AWS_SECRET_ACCESS_KEY", "AWS_REGION", "KEY_FILE"]
FLAGS = [word for name in NAMES for word in ("-x", name)]


@pytest.mark.parametrize("target", ["mpi-operator", "trainer-2"])
@pytest.mark.parametrize(
    ("command", "becomes", "exported"),
    [
        (["mpirun", "train"], None, ";".join(NAMES)),
        (["sh", "-x", "-c", "mpirun train"], None, ";".join(NAMES)),
        (["/bin/mpirun", "-x", "A", "train"], ["/bin/mpirun", *FLAGS, "-x", "A", "train"], None),
        (["sh", "-c", "mpirun -x A train"], ["sh", "-c", f"mpirun {' '.join(FLAGS)} -x A train"], None),
        (["horovodrun", "train"], None, None),
    ],
)
def test_ranks_that_are_started_over_ssh(target, command, becomes, exported):
    variables, words = started(target, "Launcher", kind="mpi", command=command, **ALL)
    assert (words, variables.get(EXPORTED)) == (becomes or command, exported)


def test_the_ranks_of_a_function():
    job = {"kind": "mpi", "function": log_in, "function_kwargs": {"word": 1}, **ALL}
    variables, _ = started("mpi-operator", "Launcher", **job)
    (tools,) = planned(**job).build(target_named("mpi-operator")).config_maps
    assert {*variables[EXPORTED].split(";"), *json.loads(tools["data"]["setup.json"])["forwarded"]} >= set(NAMES)


def test_ranks_that_are_started_in_their_pods_container_have_its_variables():
    variables, _ = started(role="Worker", kind="mpi", command=["mpirun", "train"], **ALL)
    assert variables.keys() >= set(NAMES)
