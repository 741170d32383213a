"""dags/four_kinds.py, with the real frameworks as local processes."""

from tests.engines.airflow.running import load, run
from tests.harness.frameworks import ROOT, use_framework

FRAMEWORKS = {"pytorch": "pytorch", "tensorflow": "tensorflow", "mxnet": "mxnet", "mpi": "openmpi"}


def test_four_kinds_train(monkeypatch):
    for name in FRAMEWORKS.values():
        use_framework(name, monkeypatch)  # a missing one shows here, and not inside a task
    monkeypatch.setenv("TRAINSTEP_BACKEND", "local")
    dag = load(ROOT / "dags/four_kinds.py")
    for task in dag.tasks:
        task.on_execute_callback = [lambda context: use_framework(FRAMEWORKS[context["ti"].task_id], monkeypatch)]
    finished = run(dag)
    assert finished.states() == dict.fromkeys(FRAMEWORKS, "success")
    for outputs in map(finished.outputs, FRAMEWORKS):
        assert outputs["ranks"] == [0, 1]
        assert outputs["loss"] < outputs["first_loss"] / 2
