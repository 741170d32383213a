"""The four examples train under the real operator, from the command line."""

import json
import subprocess
import sys

import pytest
import yaml

from tests.harness.frameworks import ROOT

FRAMEWORKS = {"pytorch": "pytorch", "tensorflow": "tensorflow", "mxnet": "mxnet", "mpi": "openmpi"}


def run_example(cluster, example, **changes):
    job = yaml.safe_load((ROOT / "examples" / example / "job.yaml").read_text())
    job |= {"image": cluster.image, "env": {"PATH": cluster.path_with(FRAMEWORKS[example])}, **changes}
    file = cluster.scratch / "examples" / example / "job.yaml"
    file.write_text(yaml.safe_dump(job))
    command = [sys.executable, "-m", "trainstep", "run", file, "-n", cluster.namespace, "--json", "--timeout", "6m"]
    done = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    assert cluster.live_pods() == []
    return done.returncode, json.loads(done.stdout)


@pytest.mark.parametrize("example", FRAMEWORKS)
def test_an_example_trains_with_a_rank_in_each_pod(real_cluster, example):
    code, result = run_example(real_cluster, example)
    outputs = result["outputs"]
    assert (code, outputs["ranks"], len(set(outputs["hosts"]))) == (0, [0, 1], 2)
    assert not any("launcher" in host for host in outputs["hosts"])
    assert outputs["loss"] < outputs["first_loss"] / 2


@pytest.mark.parametrize("example", FRAMEWORKS)
def test_a_script_that_crashes_fails_the_step(real_cluster, example):
    (real_cluster.scratch / "examples" / example / "train.py").write_text("raise KeyError('label')\n")
    code, result = run_example(real_cluster, example, pod_template={"spec": {"terminationGracePeriodSeconds": 2}})
    assert (code, result["reason"]) == (1, "ReplicaFailed")
    assert "KeyError: 'label'" in result["failure"]["log_tail"]
