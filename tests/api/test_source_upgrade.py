"""A job that was given a folder's credentials and ignored files, as jobs once were, is not restarted for them."""

import base64

import pytest

from tests.harness.steps import JOB, Running
from tests.unit.test_source_left_out import repository
from trainstep import run

pytestmark = pytest.mark.filterwarnings("ignore::trainstep.JobWarning")
FILES = {"id_rsa": "made up", "notes.log": "ignored from above", "train.py": "print(1)"}


@pytest.fixture
def folder(tmp_path):
    return repository(tmp_path / "repo", {".gitignore": "*.log", **{f"code/{k}": v for k, v in FILES.items()}}) / "code"


@pytest.fixture
def old_job(cluster):
    files = {name: {"base64": base64.b64encode(text.encode()).decode()} for name, text in FILES.items()}
    run({**JOB, "source": {"files": files}}, run_id="run-1", wait=False)
    return cluster.next_job().start()


def shipped(job):
    volumes = job.roles["Master"]["template"]["spec"]["volumes"]
    return [
        item["path"]
        for volume in volumes
        if volume["name"] == "trainstep-given"
        for item in volume["configMap"]["items"]
    ]


def test_a_retry_attaches_and_a_restart_ships_no_credential(cluster, folder, old_job):
    step = Running(source=folder, max_restarts=1, restart_backoff=0)
    assert "attached to" in step.says("PyTorchJob")
    old_job.pod("master-0").exit(1)
    old_job.fail()
    second = cluster.next_job().start()
    second.succeed()
    assert [attempt.reason for attempt in step.result().attempts] == ["ReplicaFailed", "Succeeded"]
    assert shipped(second) == ["train.py"]
    assert step.result().code["source"] == step.planned.job.source.version


def test_changed_code_still_replaces_it(cluster, folder, old_job):
    (folder / "train.py").write_text("print(2)")
    step = Running(source=folder)
    step.says("the job's definition has changed")
    cluster.next_job().start().succeed()
    assert step.result().uid != old_job.uid
