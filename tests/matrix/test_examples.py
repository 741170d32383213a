"""Each example trains on the local backend, through its real framework."""

import pytest

from tests.harness.frameworks import ROOT, use_framework
from trainstep import run


def assert_trained(result, ranks):
    assert result.outputs["ranks"] == list(range(ranks))
    assert result.outputs["loss"] < result.outputs["first_loss"] / 2
    assert result.outputs["accuracy"] > 0.9


@pytest.mark.parametrize(
    ("example", "environment"),
    [("mpi", "dev"), ("mpi", "openmpi"), ("mxnet", "mxnet"), ("pytorch", "pytorch"), ("tensorflow", "tensorflow")],
)
def test_the_loss_falls_and_every_rank_takes_part(example, environment, monkeypatch, capsys):
    use_framework(environment, monkeypatch)
    assert_trained(run(ROOT / "examples" / example / "job.yaml", backend="local", timeout=400), 2)
    log = capsys.readouterr().err
    assert "rank 0 of 2" in log
    assert "rank 1 of 2" in log


def test_open_mpi_with_a_capped_job(monkeypatch):
    use_framework("openmpi", monkeypatch)
    monkeypatch.setenv("TRAINSTEP_LOCAL_MAX_NODES", "2")
    command = ["mpirun", "-np", "8", "python", "-m", "mpi4py", "train.py"]
    job = ROOT / "examples/mpi/job.yaml"
    assert_trained(run(job, backend="local", timeout=400, command=command, nodes=4, gpus_per_node=2), 4)


def test_elastic_pytorch_written_for_four_nodes_of_eight_gpus(monkeypatch):
    use_framework("pytorch", monkeypatch)
    monkeypatch.setenv("TRAINSTEP_LOCAL_MAX_NODES", "2")
    monkeypatch.setenv("TRAINSTEP_LOCAL_MAX_PROCS", "1")
    large = {"nodes": 4, "gpus_per_node": 8, "elastic": {"min_replicas": 3, "max_replicas": 4}}
    assert_trained(run(ROOT / "examples/pytorch/job.yaml", backend="local", timeout=400, **large), 2)
