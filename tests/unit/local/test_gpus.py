"""Which replica sees which GPU. `nvidia-smi` is a stand-in."""

import time

import pytest

from tests.unit.local.test_fit import manifest
from trainstep.backends.local import gpus
from trainstep.backends.local.fit import Caps, fit

CUDA, HIP = "CUDA_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES"
TENSORFLOW = {"kind": "TFJob", "nodes": None}


def shared(listed, caps=(None, None), variable=CUDA, **fields):
    """What the replicas see in role order, and what the step says."""
    shares = gpus.share_gpus(fit(manifest(**{"nodes": 2, **fields}), Caps(*caps)), {variable: listed})
    return [each[variable] for role in shares.variables.values() for each in role], shares.note


@pytest.mark.parametrize(
    ("listed", "fields", "seen"),
    [
        ("0,1", {}, ["0", "1"]),
        ("0,1,2,3,4", {}, ["0,1", "2,3"]),
        ("0,1,2,3", {"gpus_per_node": 1}, ["0", "1"]),
        ("7, 5,3,1", {"gpus_per_node": 2}, ["7,5", "3,1"]),
        ("GPU-a1,GPU-b2", {}, ["GPU-a1", "GPU-b2"]),
        ("2,3", {"variable": HIP}, ["2", "3"]),
        ("0,1", {"nodes": 4, "gpus_per_node": 8, "caps": (2, 1)}, ["0", "1"]),
        ("", {}, []),
        ("-1,0,1", {}, []),
        ("0,1", {"env": {CUDA: "1"}}, []),
        ("0,1", {"nodes": None, "roles": {"master": {"env": {CUDA: "0"}}, "worker": {"replicas": 1}}}, ["1"]),
        ("0,1", {**TENSORFLOW, "roles": {"worker": {"replicas": 2}, "ps": {"replicas": 1}}}, ["0", "1", ""]),
        (
            "0,1,2",
            {
                **TENSORFLOW,
                "gpus_per_node": 1,
                "roles": {"worker": {}, "evaluator": {"resources": {"nvidia.com/gpu": 1}}},
            },
            ["0", "1"],
        ),
        ("0,1", {"kind": "MPIJob", "command": ["mpirun"]}, []),
    ],
)
def test_each_replica_has_gpus_of_its_own(listed, fields, seen):
    assert shared(listed, **fields) == (seen, "")


@pytest.mark.parametrize(
    ("listed", "fields", "seen", "words"),
    [
        ("0", {}, ["0", "0"], "fewer GPUs (1) than ranks (2)"),
        ("0,1,2", {"gpus_per_node": 2}, ["0,1", "2,0"], "fewer GPUs (3) than ranks (4)"),
        ("0,1", {"gpus_per_node": 8}, ["0,1", "0,1"], "fewer GPUs (2) than ranks (16)"),
        ("0,1", {"kind": "MPIJob", "command": ["mpirun"], "gpus_per_node": 2}, [], "fewer GPUs (2) than ranks (4)"),
    ],
)
def test_too_few_gpus_are_shared_and_the_step_says_so(listed, fields, seen, words):
    found, note = shared(listed, **fields)
    assert found == seen
    assert words in note


@pytest.mark.parametrize(
    "program",
    ["#!/bin/sh\necho 0; echo 1; exit 9", "#!/bin/sh\nprintf '\\377 mismatch'", "#!/bin/sh\nexec /bin/sleep 60", "\0"],
    ids=["fails", "prints something else", "hangs", "cannot be run"],
)
def test_a_broken_nvidia_smi_changes_nothing(program, tmp_path, monkeypatch):
    (tmp_path / "nvidia-smi").write_text(program)
    (tmp_path / "nvidia-smi").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(gpus, "_NVIDIA_SMI_SECONDS", 0.5)
    began = time.monotonic()
    shares = gpus.share_gpus(manifest(), {})
    assert time.monotonic() - began < 30
    assert shares.variables == {}
    assert shares.note.startswith("nvidia-smi lists no GPUs")


def test_a_machine_without_nvidia_smi_is_not_remarked_on(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert gpus.share_gpus(manifest(), {}) == gpus.Shares()
