"""Airflow's connections in real pods, for an account with the rights in deploy/role.yaml."""

import json

import pytest
from airflow.providers.common.compat.sdk import task

from tests.cluster.test_airflow import both_modes
from tests.cluster.test_functions import target  # noqa: F401
from tests.engines.airflow.running import new_dag, run
from tests.harness.connections import PASSWORD, connections
from tests.harness.waiting import eventually
from trainstep import TrainingJob
from trainstep.backends.kubernetes.backend import KubernetesBackend
from trainstep.engine import Identity, Reporter, Step, drive, open_backend, plan
from trainstep.monitor.state.waiting import is_about_our_files

pytestmark = pytest.mark.timeout(900)
WORD = "FAKE-$$-$(HOME)"


def own_secrets(cluster):
    return cluster.core.list_namespaced_secret(cluster.namespace).items


@both_modes
def test_they_reach_the_trainer_and_go_with_the_job(real_cluster, target, deferrable, monkeypatch, tmp_path):  # noqa: F811
    real_cluster.add_account()
    kubeconfig = real_cluster.write_kubeconfig(tmp_path / "kubeconfig", {"token": real_cluster.token()})
    key = {"private_key": "FAKE-private", "client_email": "trainer@example.com", "token_uri": "https://example.com/t"}
    defined = {
        "GPUS": {"conn_type": "kubernetes", "extra": {"kube_config_path": str(kubeconfig)}},
        "DB": {"conn_type": "generic", "password": WORD},
        "S3": {"conn_type": "aws", "login": "FAKE-id", "password": "FAKE-key"},
        "GCS": {"conn_type": "google_cloud_platform", "extra": {"keyfile_dict": key}},
    }
    for name, connection in defined.items():
        monkeypatch.setenv(f"AIRFLOW_CONN_{name}", json.dumps(connection))
    where = {"kubernetes_conn_id": "gpus", "image": real_cluster.image, "target": target, "deferrable": deferrable}
    with new_dag() as dag:

        @task.pytorch_job(**where, nodes=2, env={"WORD": PASSWORD}, env_from=[{"connection": c} for c in ("s3", "gcs")])
        def train(word):
            import json
            import os
            from pathlib import Path

            key = json.loads(Path(os.environ["GOOGLE_APPLICATION_CREDENTIALS"]).read_text())["private_key"]
            return [each[::-1] for each in (word, os.environ["WORD"], os.environ["AWS_SECRET_ACCESS_KEY"], key)]

        train("{{ conn.db.password }}")
    assert [each[::-1] for each in run(dag).xcom()] == [WORD, WORD, "FAKE-key", "FAKE-private"]
    config_maps = real_cluster.core.list_namespaced_config_map(real_cluster.namespace)
    assert "FAKE" not in f"{real_cluster.pods()} {config_maps}"
    assert len(own_secrets(real_cluster)) == 1
    backend = open_backend(None, real_cluster.namespace)
    backend.delete(backend.find()[0].ref)
    eventually(lambda: not own_secrets(real_cluster), timeout=120)


@pytest.mark.parametrize(
    "fields", [{"env": {"WORD": PASSWORD}}, {"env_from": [{"connection": "gcs"}]}], ids=["variable", "file"]
)
def test_pods_wait_for_the_secret_that_the_next_try_brings(real_cluster, target, fields, monkeypatch):  # noqa: F811
    command = ["sh", "-c", 'echo "got ${WORD:-`cat $KEY_FILE`}."']
    job, said = TrainingJob(kind="pytorch", image=real_cluster.image, command=command, **fields), []
    step = Step(open_backend(None, real_cluster.namespace), Identity("night", "train"), Reporter(said.append))
    with monkeypatch.context() as patched:
        patched.setattr(KubernetesBackend, "supply", lambda *_: None)
        first = drive(step.submit(plan(job, target, read_connections=lambda _: connections("FAKE-first"))))

    def complaints():
        events = real_cluster.core.list_namespaced_event(real_cluster.namespace).items
        return [event.message for event in events if "-secret-" in event.message]

    assert all(map(is_about_our_files, eventually(complaints, timeout=240)))
    result = step.run_or_stop(plan(job, target, read_connections=lambda _: connections("FAKE-second")))
    assert (result.uid, len(result.attempts)) == (first.uid, 1)
    assert any(line.endswith("] got ***.") for line in said)
