"""Leaving a job that has no place, with no more than the shipped Role."""

import json

import pytest

from tests.harness.frameworks import ROOT
from tests.harness.steps import JOB, Running
from tests.harness.waiting import eventually
from trainstep import check, load
from trainstep.engine import Identity, Step, drive, open_backend, page, plan
from trainstep.engine.jobs import Jobs
from trainstep.monitor.state.fallbacks import Fallbacks

HELD = {**JOB, "run_policy": {"suspend": True}, "checkpoint_dir": "s3://bucket/runs"}
HELD["fallbacks"] = [{"after": 1, "nodes": 3}, {"after": 1, "nodes": 1, "run_policy": {"suspend": False}}]


@pytest.fixture(autouse=True)
def with_the_role(cluster, monkeypatch):
    token = cluster.account(ROOT / "deploy/role.yaml").token()
    monkeypatch.setenv("KUBECONFIG", str(cluster.kubeconfig(token=token)))


def new_step():
    return Step(open_backend("kubernetes", None), Identity("run-1", "train"))


def test_the_place_outlasts_a_waiter_that_dies_while_there_is_no_job(cluster):
    planned = plan(load(HELD))
    for _ in HELD["fallbacks"]:
        step = new_step()
        assert drive(step.wait(drive(step.submit(planned)), planned.policy)).restart
        eventually(lambda: not cluster.jobs())
    last = Running(HELD)
    job = cluster.next_job().start()
    assert list(job.roles) == ["Master"]
    last.says("this attempt runs fallback 2, which changes nodes, run_policy, since attempt 2 had waited")
    last.says("running")
    jobs = Jobs(last.step.backend)
    [seen] = drive(jobs.select())
    assert "<b>Fallback 2: </b>attempt 2 had waited" in page(drive(jobs.story(seen)))
    job.succeed()
    assert [attempt.fallback for attempt in last.result().attempts] == [None, 1, 2]
    job.delete()
    eventually(lambda: not cluster.api.list("ConfigMap", cluster.namespace))


def test_the_note_and_the_list_of_version_1_open(cluster):
    stored = json.loads((ROOT / "tests/samples/fallbacks-v1.json").read_text())
    cluster.api.create(stored["note"], cluster.namespace)
    drive(new_step().submit(plan(load(HELD))))
    job = cluster.next_job()
    assert (job.name[-2:], job.roles["Worker"]["replicas"]) == ("-2", 2)
    lists = (stored["annotation"], job.manifest["metadata"]["annotations"]["trainstep/fallbacks"])
    assert Fallbacks.model_validate_json(lists[0]) == Fallbacks.model_validate_json(lists[1])


def test_the_last_entry_waits_on_until_the_queue_timeout(cluster):
    result = Running({**HELD, "fallbacks": [{"after": "1h", "nodes": 3}]}, queue_timeout=2).error().result
    assert [(each.fallback, each.reason) for each in result.attempts] == [(None, "QueueTimeout"), (1, "QueueTimeout")]


def test_check_looks_at_every_entry(cluster):
    fallbacks = [{"after": 60, "nodes": 1}, {"after": 60, "kueue_queue": "spot"}]
    report = check({**JOB, "fallbacks": fallbacks})
    assert check(JOB).ok
    assert not report.ok
    of_entries = [(each.check, each.status) for each in report.findings if each.check.startswith("fallback")]
    assert ("fallback 1", "ok") in of_entries
    assert ("fallback 2", "failed") in of_entries
