"""The Airflow provider."""

from typing import Any


def get_provider_info() -> dict[str, Any]:
    return {"package-name": "trainstep", "name": "trainstep", "description": "Distributed training as a task"}
