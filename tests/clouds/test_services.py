"""Keys are rotated under running tasks, in Airflow's real scheduler, triggerer and API server."""

import json
from contextlib import closing
from pathlib import Path

from tests.clouds.connections import cloud_connection, cluster_connection, revoke_all, secrets_of
from tests.engines.airflow.services import PATIENCE, Services
from tests.harness.waiting import eventually

KINDS = ("eks", "gke")
DAGS = [f"{kind}_{mode}" for kind in KINDS for mode in ("blocking", "deferred")]


def store(airflow, name, connection, *, exists=False):
    body = {**connection, "connection_id": name, "extra": json.dumps(connection["extra"])}
    airflow.api(*(("PATCH", f"/connections/{name}") if exists else ("POST", "/connections")), body)


def test_tasks_outlive_their_keys(clouds, cluster, proxy, sealed, tmp_path):
    (home := tmp_path / "airflow").mkdir()
    dags = str(Path(__file__).with_name("cloud_dags.py"))
    variables = {**sealed, "AIRFLOW__CORE__DAGS_FOLDER": dags, "TRAINSTEP_BACKEND": "kubernetes"}
    hidden = []

    def hand_out_keys(*, exists):
        for kind in KINDS:
            store(airflow, f"{kind}_keys", connection := cloud_connection(kind, clouds), exists=exists)
            hidden.extend(secrets_of(connection))

    def all_say(words):
        for run in runs:
            run.until(lambda run=run: words in run.log(1) or run.state() == "failed")
            assert words in run.log(1)

    def all_print(line):
        for job in jobs:
            job.pod("master-0").log(f"{line}\n")
        all_say(line)

    with closing(Services(home, **variables, AIRFLOW__CORE__PARALLELISM="4")) as airflow:
        airflow.start()
        hand_out_keys(exists=False)
        for kind in KINDS:
            store(airflow, kind, cluster_connection(kind, clouds, f"{kind}_keys", cluster.namespace))
        runs = [airflow.trigger(dag) for dag in DAGS]
        jobs = [cluster.next_job(PATIENCE).start() for _ in runs]
        all_print("with the first keys")
        triggers = eventually(lambda: airflow.query('SELECT kwargs FROM "trigger"'))
        assert [run.state() for run in runs] == ["running", "deferred"] * 2

        revoke_all(clouds)
        for token in {request.token for request in proxy.requests}:
            eventually(lambda token=token: cluster.api.send("GET", "/apis", token=token).status == 401, pause=1)
        proxy.cut_streams()
        all_say("no contact with the cluster")
        hand_out_keys(exists=True)
        all_print("with the second keys")

        for job in jobs:
            job.succeed()
        for run in runs:
            run.until(lambda run=run: run.state() in ("success", "failed"))
        assert [run.state() for run in runs] == ["success"] * 4
        assert (len(cluster.jobs()), proxy.seen("DELETE", "pytorchjobs")) == (4, [])

    hidden += {request.token for request in proxy.requests}
    files = [file for file in home.rglob("*") if file.is_file() and ".log" in file.name]
    shown = "\n".join([*(file.read_text() for file in files), str(triggers), str(airflow.query("SELECT * FROM xcom"))])
    assert [secret for secret in hidden if secret in shown] == []
