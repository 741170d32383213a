"""Checkpoints belong to the work."""

import json
import warnings
from pathlib import Path

import pytest

from trainstep import InvalidJob, JobWarning, load, render
from trainstep.engine import Ending, Work, assemble, plan
from trainstep.engine.drafts import read_job
from trainstep.monitor.outcome.checkpoints import choose_folder, step_key
from trainstep.spec.names import digest

SAMPLES = Path(__file__).parents[1] / "samples"
JOB = {
    "kind": "PyTorchJob",
    "image": "example.com/ranker:7",
    "command": ["torchrun", "train.py"],
    "env": {"RATE": 0.1, "HF_TOKEN": "FAKE-one", "KEY": {"secret": "a", "key": "b"}},
    "volumes": [{"pvc": "data", "mount_path": "/data"}],
    "checkpoint_dir": "/data/checkpoints",
    "source": "https://example.com/code.tar?X-Amz-Signature=1",
}


def train(rate, password="", betas=None):
    pass


def changes(before, after):
    old, new = (plan(assemble(read_job(JOB), None, keywords)).work for keywords in (before, after))
    return [name for name in sorted({*old, *new}) if old.get(name) != new.get(name)]


@pytest.mark.parametrize(
    "keywords",
    [
        {"nodes": 4, "gpus_per_node": 8, "procs_per_node": 2},
        {"replica_resources": {"memory": "1Ti"}, "shm_size": "1Gi"},
        {"kueue_queue": "spot", "node_selector": {"pool": "b"}, "tolerations": [{"operator": "Exists"}]},
        {"timeout": "9h", "save_grace": "1m", "wrapper": True, "run_policy": {"active_deadline_seconds": 9}},
        {"env": {"HF_TOKEN": "FAKE-two", "KEY": {"secret": "c", "key": "d"}}, "env_from": [{"secret": "e"}]},
        {"service_account": "other", "volumes": [{"empty_dir": True, "mount_path": "/scratch"}]},
        {"source": "https://example.com/code.tar?X-Amz-Signature=2"},
        {"pod_template": {"spec": {"priorityClassName": "high", "containers": [{"name": "logs", "image": "l"}]}}},
    ],
)
def test_placement_and_credentials_are_no_part_of_the_work(keywords):
    assert changes({}, keywords) == []


@pytest.mark.parametrize(
    ("keywords", "part"),
    [
        ({"image": "example.com/ranker:8"}, "image"),
        ({"args": ["--fast"]}, "args"),
        ({"env": {"RATE": 0.2}}, "env.RATE"),
        ({"env": {"PARTITION_KEY": "2026-01-01"}}, "env.PARTITION_KEY"),
        ({"env_from": [{"config_map": "rates"}]}, "env_from"),
        ({"packages": ["datasets"]}, "packages"),
        ({"source": "https://example.com/code.tar?versionId=2"}, "source"),
        ({"volumes": [{"pvc": "other-data", "mount_path": "/data"}]}, "volumes"),
        ({"pod_template": {"spec": {"containers": [{"env": [{"name": "SEED", "value": "2"}]}]}}}, "env.SEED"),
        ({"pod_template": {"spec": {"initContainers": [{"name": "get", "image": "g"}]}}}, "init container get"),
        ({"nodes": 2, "roles": {"worker": {"command": ["other"]}}}, "command"),
    ],
)
def test_what_decides_what_is_learnt_is(keywords, part):
    assert changes({}, keywords) == [part]


def test_so_are_a_functions_arguments_but_for_its_credentials():
    before, after = ({"rate": rate, "password": f"FAKE-{rate}"} for rate in (1, 2))
    both = ({"function": train, "function_kwargs": arguments} for arguments in (before, after))
    assert changes(*both) == ["function_kwargs.rate"]


def test_no_release_may_change_the_digests_of_a_jobs_work():
    assert plan(load(JOB)).work == {
        "checkpoint_dir": "9c482e32",
        "command": "9d67e970",
        "env.HF_TOKEN": "0955dc1e",
        "env.RATE": "098a7673",
        "image": "34f4ef6c",
        "kind": "ece26eb5",
        "source": "2e23767f",
        "volumes": "3e47e929",
    }


def work(rate, generation, folder, **fields):
    return Work(parts={"env.RATE": rate}, generation=generation, folder=folder, path=f"/c/{folder}", **fields)


@pytest.mark.parametrize(
    ("rate", "generation", "keeps", "succeeded", "folder", "said"),
    [
        ("a", "0@", False, False, "old", None),
        ("b", "0@", False, False, "new", ("env.RATE",)),
        ("b", "0@", True, False, "new", ("env.RATE",)),
        ("a", "1@", False, False, "new", ()),
        ("a", "1@", True, True, "old", ()),
        ("b", "1@", True, False, "old", ("env.RATE",)),
        ("b", "1@", True, True, "new", ("env.RATE",)),
    ],
    ids=["retry", "changed", "changed, not cleared", "cleared", "resumed", "resumed after a fix", "other work is done"],
)
def test_which_folder_an_attempt_gets(rate, generation, keeps, succeeded, folder, said):
    earlier = work("a", "0@", "old", has_succeeded=succeeded)
    choice = choose_folder(work(rate, generation, "new"), earlier, keeps=keeps)
    assert choice.work.folder == folder
    assert (choice.notice and choice.notice.changed) == said
    assert choice.work.has_succeeded == (succeeded and folder == "old")


def test_an_ending_that_has_its_folder_only_in_its_result_hands_it_to_the_next_attempt():
    result = {"state": "Failed", "reason": "ReplicaLost", "checkpoint_dir": "/c/train-0123456789-0"}
    ending = Ending.model_validate_json(json.dumps({"result": result, "restart": {"started": 1}}))
    assert ending.restart.work.folder == "train-0123456789-0"


def test_a_trackers_key_follows_the_folder_as_it_always_has():
    assert step_key("s3://b/my-job-0123456789-2-abcdef/") == digest("0123456789-2-abcdef", 12)


def test_a_work_of_version_1_opens_whole():
    stored = json.loads((SAMPLES / "work-v1.json").read_text())
    assert Work.model_validate(stored).model_dump(exclude_unset=True) == stored


@pytest.mark.parametrize(
    ("fields", "is_lost"),
    [
        ({}, False),
        ({"checkpoint_dir": "s3://bucket"}, False),
        ({"checkpoint_dir": "/database"}, True),
        ({"checkpoint_dir": "/data/../tmp"}, True),
        ({"resume_from": "/tmp/run-1"}, True),
        ({"volumes": [{"pvc": "data", "mount_path": "/data", "read_only": True}]}, True),
        ({"volumes": [*JOB["volumes"], {"empty_dir": True, "mount_path": "/data/checkpoints"}]}, True),
        ({"volumes": [], "nodes": 2, "roles": {"master": {"volumes": JOB["volumes"]}}}, True),
    ],
)
def test_a_folder_on_no_volume_is_noticed_before_submission(fields, is_lost):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", JobWarning)
        render({**JOB, **fields})
    assert ["on no lasting, writable volume" in str(each.message) for each in caught] == [True] * is_lost


def test_an_empty_resume_from_is_not_given():
    assert plan(load({**JOB, "resume_from": " "})).definition == plan(load(JOB)).definition


@pytest.mark.parametrize(
    ("betas", "words"),
    [
        ({0: "cat"}, "betas: has the key 0"),
        ([{"a": {None: 1}}], r"betas\[0\].a: has the key None"),
        ((1, 2), "a tuple"),
    ],
)
def test_arguments_that_json_would_alter_are_refused(betas, words):
    with pytest.raises(InvalidJob, match=words):
        assemble(read_job(JOB), None, {"function": train, "function_kwargs": {"rate": 1, "betas": betas}})
