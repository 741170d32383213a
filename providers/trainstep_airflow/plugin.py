"""The Training tab of Airflow 3.1 and later. Every Airflow process loads this module, so it is light."""

from typing import Any
from urllib.parse import urlsplit

from airflow.plugins_manager import AirflowPlugin
from airflow.providers.common.compat.sdk import conf
from airflow.providers.common.compat.version_compat import AIRFLOW_V_3_1_PLUS

_PREFIX = "/trainstep"


async def _app(scope: Any, receive: Any, send: Any) -> None:
    """Only the API server calls it, and so imports what it needs."""
    from trainstep_airflow._tab import app

    await app(scope, receive, send)


def _tab() -> dict[str, Any]:
    root = urlsplit(conf.get("api", "base_url", fallback="") or "").path.rstrip("/")
    return {
        "name": "Training",
        "destination": "task_instance",
        "url_route": "training",
        "href": root + _PREFIX + "/dags/{DAG_ID}/training?run_id={RUN_ID}&task_id={TASK_ID}&map_index={MAP_INDEX}",
        # From Airflow 3.4. These fields mark our operators, their subclasses, the decorators and the sensor.
        "applies_to": {"task.template_fields": ["replica_resources", "logs"]},
    }


class TrainstepPlugin(AirflowPlugin):
    name = "trainstep"
    if AIRFLOW_V_3_1_PLUS:
        fastapi_apps = [{"name": "trainstep", "url_prefix": _PREFIX, "app": _app}]
        external_views = [_tab()]
