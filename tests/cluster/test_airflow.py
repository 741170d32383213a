"""Airflow tasks under the real operator."""

import pytest

from tests.engines.airflow.running import load, new_dag, run
from tests.harness.frameworks import ROOT
from trainstep_airflow.operators import TrainingJobOperator

FRAMEWORKS = {"pytorch": "pytorch", "tensorflow": "tensorflow", "mxnet": "mxnet", "mpi": "openmpi"}
both_modes = pytest.mark.parametrize("deferrable", [False, True], ids=["blocking", "deferred"])


def aim(task, cluster):
    task.image, task.namespace = cluster.image, cluster.namespace
    task.env = {"PATH": cluster.path_with(FRAMEWORKS[task.task_id])}
    task.pod_template = {"spec": {"terminationGracePeriodSeconds": 2}}


@both_modes
@pytest.mark.timeout(900)
def test_four_kinds_train_with_a_rank_in_each_pod(real_cluster, deferrable):
    dag = load(ROOT / "dags/four_kinds.py")
    for task in dag.tasks:
        aim(task, real_cluster)
        task.deferrable = deferrable
    finished = run(dag)
    assert finished.states() == dict.fromkeys(FRAMEWORKS, "success")
    for outputs in map(finished.outputs, FRAMEWORKS):
        assert (outputs["ranks"], len(set(outputs["hosts"]))) == ([0, 1], 2)
        assert not any("launcher" in host for host in outputs["hosts"])
        assert outputs["loss"] < outputs["first_loss"] / 2
    assert real_cluster.live_pods() == []


@both_modes
def test_a_script_that_crashes_fails_the_task(real_cluster, deferrable, tmp_path):
    (script := tmp_path / "train.py").write_text("raise KeyError('label')\n")
    with new_dag(default_args={"source": script, "deferrable": deferrable}) as dag:
        for name in FRAMEWORKS:
            aim(TrainingJobOperator(task_id=name, job=ROOT / "examples" / name / "job.yaml"), real_cluster)
    finished = run(dag)
    assert finished.states() == dict.fromkeys(FRAMEWORKS, "failed")
    for result in map(finished.xcom, FRAMEWORKS):
        assert result["reason"] == "ReplicaFailed"
        assert "KeyError: 'label'" in result["failure"]["log_tail"]
    assert real_cluster.live_pods() == []
