"""`trainstep sweep` against a real API server."""

import json

import pytest

from tests.harness.steps import JOB
from trainstep import render, run
from trainstep.cli import main
from trainstep.spec import marks

GPUS = {**JOB, "gpus_per_node": 2}


@pytest.fixture
def sweep(capsys):
    def rows(*flags, code=0):
        capsys.readouterr()
        assert main(["sweep", "--json", *flags]) == code
        return {row.pop("name"): row for row in json.loads(capsys.readouterr().out)}

    return rows


def abandoned(cluster, job=GPUS, **settings):
    run(job, wait=False, **settings)
    return cluster.next_job().start()


def overdue(cluster):
    job = abandoned(cluster, timeout="1h")
    history = json.loads(job.manifest["metadata"]["annotations"][marks.HISTORY])
    history["started"] -= 7200
    cluster.api.patch(job.manifest, {"metadata": {"annotations": {marks.HISTORY: json.dumps(history)}}})
    return job


def test_only_our_leftovers_are_listed_and_only_delete_removes_them(cluster, sweep, capsys):
    healthy, late, failed = abandoned(cluster, timeout="1h"), overdue(cluster), abandoned(cluster)
    failed.pod("master-0").exit(1)
    failed.fail(clean=False)
    done = abandoned(cluster)
    done.succeed()
    manifest = render({**GPUS, "name": "theirs", "annotations": {marks.DEADLINE: "1"}}, "training-operator-1.8")
    theirs = cluster.submit(manifest).start()
    theirs.fail(clean=False)

    rows = sweep()
    assert {name: (row["replicas"], row["gpus"]) for name, row in rows.items()} == {
        late.name: (2, 4),
        failed.name: (1, 2),
    }
    assert rows[late.name]["why"].endswith("past its deadline")
    assert main(["sweep"]) == 0
    assert capsys.readouterr().out.split()[:5] == ["NAME", "KIND", "REPLICAS", "GPUS", "WHY"]
    assert sweep("-n", cluster.apiserver.namespace(), "--delete") == {}
    assert (len(late.running_pods()), len(failed.running_pods())) == (2, 1)

    assert [row["removed"] for row in sweep("--delete").values()] == [True, True]
    assert [job.exists() for job in (late, failed, healthy, done, theirs)] == [False, True, True, True, True]
    assert [len(job.running_pods()) for job in (late, failed, healthy, theirs)] == [0, 0, 2, 2]
    assert sweep() == {}


def test_a_success_that_no_step_has_collected_loses_only_its_replicas(cluster, sweep):
    job = abandoned(cluster, {**GPUS, "kind": "MPIJob"}, run_id="run")
    job.pod("launcher").log('TRAINSTEP_RESULT={"a": 1}\n')
    job.succeed(clean=False)
    assert sweep("--delete")[job.name]["gpus"] == 4
    assert job.running_pods() == []
    assert run({**GPUS, "kind": "MPIJob"}, run_id="run").outputs == {"a": 1}


def test_it_goes_by_the_limits_of_the_step_that_attached_last(cluster, sweep):
    job = abandoned(cluster, timeout="1h", run_id="run")
    run(GPUS, wait=False, timeout=0.001, run_id="run")
    assert list(sweep()) == [job.name]


def test_without_the_rights_it_says_so(cluster, sweep, monkeypatch):
    job = overdue(cluster)
    account = cluster.account([{"apiGroups": ["kubeflow.org"], "resources": ["*"], "verbs": ["list"]}])
    monkeypatch.setenv("KUBECONFIG", str(cluster.kubeconfig(token=account.token())))
    row = sweep("--delete", code=3)[job.name]
    assert (row["gpus"], row["removed"], job.exists()) == (None, False, True)
