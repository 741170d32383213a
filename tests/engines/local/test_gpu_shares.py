"""Replicas get the GPUs that a stand-in for `nvidia-smi` lists."""

import os

import pytest

from tests.engines.local.jobs import outcome
from tests.harness.usage import recorded_answer

REPORT = """
post(f"sees-{ME}", env.get("CUDA_VISIBLE_DEVICES"))
await_post("sees-master-0", "sees-worker-0")
"""


@pytest.fixture(autouse=True)
def four_gpus(tmp_path, monkeypatch):
    (tmp_path / "nvidia-smi").write_text("#!/bin/sh\nprintf '0\\n1\\n2\\n3\\n'")
    (tmp_path / "nvidia-smi").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    for name in ("CUDA_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("callers", "jobs", "seen"), [(None, None, ["0,1", "2,3"]), ("3,1", None, ["3", "1"]), ("3,1", "2", ["2", "2"])]
)
def test_replicas_see_their_share_unless_the_job_has_a_list(board, monkeypatch, callers, jobs, seen):
    if callers:
        monkeypatch.setenv("CUDA_VISIBLE_DEVICES", callers)
    result = outcome(board.job(REPORT, nodes=2, env={"CUDA_VISIBLE_DEVICES": jobs} if jobs else {}))
    assert result.state == "Succeeded"
    assert list(board.posts("sees-").values()) == seen


def test_a_real_list_of_one_gpu_is_shared_by_all(board, tmp_path):
    (tmp_path / "nvidia-smi").write_text(f"#!/bin/sh\n{recorded_answer('index')}")
    assert outcome(board.job(REPORT, nodes=2)).state == "Succeeded"
    assert list(board.posts("sees-").values()) == ["0", "0"]


def test_the_step_says_when_there_are_too_few(board):
    out, err = board.command(board.job(REPORT, nodes=2, gpus_per_node=4)).communicate(timeout=200)
    assert "there are fewer GPUs (4) than ranks (8)" in out + err
