"""The Training tabs of Airflow 3.1 and later. Every Airflow process loads this module, so it is light."""

from typing import Any
from urllib.parse import urlsplit

from airflow.plugins_manager import AirflowPlugin
from airflow.providers.common.compat.version_compat import AIRFLOW_V_3_1_PLUS

from trainstep_airflow._conf import conf

_PREFIX = "/trainstep"


async def _app(scope: Any, receive: Any, send: Any) -> None:
    """Only the API server calls it, and so imports what it needs."""
    from trainstep_airflow._tab import app

    await app(scope, receive, send)


def _of_the_dag(page: str) -> str:
    root = urlsplit(conf.get("api", "base_url", fallback="") or "").path.rstrip("/")
    return root + _PREFIX + "/dags/{DAG_ID}/" + page


def _task_tab() -> dict[str, Any]:
    return {
        "name": "Training",
        "destination": "task_instance",
        "url_route": "training",
        "href": _of_the_dag("training?run_id={RUN_ID}&task_id={TASK_ID}&map_index={MAP_INDEX}"),
        # From Airflow 3.4. These fields mark our operators, their subclasses, the decorators and the sensor.
        "applies_to": {"task.template_fields": ["replica_resources", "logs"]},
    }


def _dag_tab() -> dict[str, Any]:
    """Every DAG has it, since `applies_to` cannot ask about a DAG's tasks."""
    return {"name": "Training", "destination": "dag", "url_route": "training-runs", "href": _of_the_dag("runs")}


class TrainstepPlugin(AirflowPlugin):
    name = "trainstep"
    if AIRFLOW_V_3_1_PLUS:
        fastapi_apps = [{"name": "trainstep", "url_prefix": _PREFIX, "app": _app}]
        external_views = [_task_tab(), _dag_tab()]
