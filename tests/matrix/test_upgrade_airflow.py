"""A job of the last release names no installation, and is still its Airflow task's own."""

import signal
from contextlib import closing

from tests.engines.airflow.services import Services
from tests.harness.frameworks import ROOT
from tests.matrix.test_upgrade import path_of, released  # noqa: F401


def test_a_retry_attaches_to_a_job_of_the_last_release_and_stops_it(released, tmp_path):  # noqa: F811
    with closing(Services(tmp_path, **released, AIRFLOW__CORE__PARALLELISM="2")) as airflow:
        airflow.start()
        run = airflow.trigger("blocking_with_retry").waiting()
        airflow.api("PATCH", f"/dags/{run.dag}", {"is_paused": True})  # so that the old release does not retry
        run.signal_worker(signal.SIGTERM)
        run.until(lambda: run.state() == "up_for_retry")
        airflow.environment |= path_of(ROOT)
        airflow.stop("scheduler")  # its children are the workers
        airflow.launch("scheduler")
        airflow.api("PATCH", f"/dags/{run.dag}", {"is_paused": False})
        run.until(lambda: "attached to" in run.log(2))
        assert airflow.query("SELECT key FROM variable") == [("trainstep_installation",)]
        run.mark("failed")
        run.until(lambda: not run.alive())
    assert len(run.starts()) == 1
