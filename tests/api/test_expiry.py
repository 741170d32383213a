"""Finished jobs that no operator removes, against a real API server and its garbage collector."""

import json
import math
import time
from datetime import datetime, timezone

import pytest

from tests.harness import crds
from tests.harness.steps import JOB
from tests.harness.waiting import eventually, timestamp
from trainstep import Reason, Result, render, run
from trainstep.cli import main
from trainstep.monitor.state.history import Ending, History
from trainstep.result import Attempt
from trainstep.spec import marks
from trainstep.step import tidying

HOUR, DAY = 3600, 24 * 3600
TRAINJOB = {**JOB, "runtime": "torch-distributed", "command": ["true"]}
COLLECTED = Ending(result=Result(state="Succeeded", reason=Reason.SUCCEEDED))


@pytest.fixture(scope="module", autouse=True)
def _trainer(apiserver):
    with apiserver.using(crds.trainer()):
        yield


@pytest.fixture(autouse=True)
def _no_hurry(monkeypatch):
    monkeypatch.setattr(tidying, "_SECONDS", math.inf)


def submitted(cluster, name, job=TRAINJOB, ttl=None, **fields):
    policy = {} if ttl is None else {"run_policy": {"ttl_seconds_after_finished": ttl}}
    run({**job, "name": name, **policy, **fields}, wait=False, run_id=name)
    return cluster.next_job()


def end(job, ago, condition="Complete", ending=COLLECTED, annotations=None):
    outcome = {marks.OUTCOME: ending.without_logs()} if ending else {}
    job.api.patch(job.manifest, {"metadata": {"annotations": {**outcome, **(annotations or {})}}})
    at = timestamp(time.time_ns() - ago * 10**9)
    job.api.set_status(job.manifest, {"conditions": [{"type": condition, "status": "True", "lastTransitionTime": at}]})


def given_up(ago):
    at = datetime.fromtimestamp(time.time() - ago, timezone.utc)
    attempt = Attempt(number=1, name="train", reason=Reason.TIMEOUT, ended_at=at)
    return Ending(result=Result(state="Failed", reason=Reason.TIMEOUT, attempts=[attempt]))


def copies(cluster, job, names):
    metadata = {field: job.manifest["metadata"][field] for field in ("labels", "annotations")}
    manifests = ({**job.manifest, "metadata": {**metadata, "name": name}} for name in names)
    return [cluster.submit({**manifest, "status": {}}) for manifest in manifests]


@pytest.mark.parametrize("remover", ["a later step", "sweep"])
def test_only_our_jobs_that_have_outlived_their_ttl_are_removed(cluster, remover, capsys):
    suspended, stopped = {"run_policy": {"suspend": True}}, {marks.ENDED: "true"}
    restarting = given_up(HOUR).model_copy(update={"restart": History(started=0), "pause": 2 * HOUR})
    cases = {  # the job's fields, its end, and whether it stays
        "old": ({}, (DAY + HOUR,), False),
        "failed": ({}, (DAY + HOUR, "Failed"), False),
        "unmarked": ({}, (DAY + HOUR, "Complete", COLLECTED, {marks.TTL: None}), False),
        "stopped": (suspended, (DAY + HOUR, "Suspended", given_up(DAY + HOUR), stopped), False),
        "brief": ({"ttl": 600}, (HOUR,), False),
        "none": ({"ttl": 0}, (HOUR,), False),
        "forgotten": ({}, (DAY + HOUR, "Complete", None), False),
        "young": ({}, (DAY - HOUR,), True),
        "young-unmarked": ({}, (DAY - HOUR, "Complete", COLLECTED, {marks.TTL: None}), True),
        "lasting": ({"ttl": 7 * DAY}, (2 * DAY,), True),
        "queued": (suspended, (2 * DAY, "Suspended", None), True),
        "just-stopped": (suspended, (2 * DAY, "Suspended", given_up(HOUR), stopped), True),
        "uncollected": ({"ttl": 0}, (HOUR, "Complete", None), True),
        "restarting": ({"ttl": 0}, (HOUR, "Failed", restarting), True),
        "saving": ({"ttl": 0, "save_grace": 2 * HOUR}, (HOUR, "Failed"), True),
        "the-operators": ({"job": JOB}, (2 * DAY, "Succeeded"), True),
    }
    jobs = {name: submitted(cluster, name, **fields) for name, (fields, _, _) in cases.items()}
    for name, (_, how, _) in cases.items():
        end(jobs[name], *how)
    theirs = cluster.submit(render({**TRAINJOB, "name": "theirs"}))
    end(theirs, 2 * DAY, annotations={marks.TTL: "0"})

    if remover == "sweep":
        capsys.readouterr()
        assert main(["sweep", "--json"]) == 0
        assert {row["why"] for row in json.loads(capsys.readouterr().out)} == {"finished, and past its TTL"}
        assert jobs["old"].exists()
        assert main(["sweep", "--delete"]) == 0
    else:
        submitted(cluster, "later", JOB)
    assert {name: job.exists() for name, job in jobs.items()} == {name: case[2] for name, case in cases.items()}
    assert theirs.exists()


def test_its_config_maps_go_with_it(cluster):
    job = submitted(cluster, "old", source={"files": {"a.txt": {"base64": "YQ=="}}})
    assert cluster.api.list("ConfigMap", cluster.namespace)
    end(job, 2 * DAY)
    submitted(cluster, "later")
    eventually(lambda: not cluster.api.list("ConfigMap", cluster.namespace))


def test_so_does_a_job_whose_operator_could_not_be_given_the_ttl(cluster):
    job = submitted(cluster, "old", JOB, kueue_queue="q")
    assert "ttlSecondsAfterFinished" not in job.manifest["spec"]["runPolicy"]
    end(job, 2 * DAY, "Succeeded")
    submitted(cluster, "later", JOB, kueue_queue="q")
    assert not job.exists()


def test_a_step_that_comes_back_late_keeps_its_own_job(cluster):
    job = submitted(cluster, "train")
    end(job, 2 * DAY)
    assert run(TRAINJOB, wait=False, run_id="train").uid == job.uid
    assert job.exists()


def test_a_step_takes_a_share_of_a_pile_even_from_a_later_page(cluster, monkeypatch):
    job = submitted(cluster, "train")
    copies(cluster, job, [f"a-{number}" for number in range(100)])
    pile = copies(cluster, job, [f"z-{number}" for number in range(25)])
    for each in pile:
        end(each, 2 * DAY)
    submitted(cluster, "later")
    assert sum(each.exists() for each in pile) == 5
    monkeypatch.setattr(tidying, "_SECONDS", 0)
    submitted(cluster, "hurried")
    assert sum(each.exists() for each in pile) == 5


@pytest.mark.parametrize("status", [403, 410, 503])
@pytest.mark.parametrize("request_", [{"method": "DELETE"}, {"method": "GET", "path": r"trainjobs\?.*format"}])
def test_trouble_with_it_is_tried_once_and_does_not_fail_the_step(cluster, status, request_):
    job = submitted(cluster, "old")
    end(job, 2 * DAY)
    fault = cluster.proxy.fail(status, times=None, **request_)
    submitted(cluster, "later")
    assert fault.hits == (2 if status == 403 else 1)  # the client itself confirms a 403
    assert job.exists()
