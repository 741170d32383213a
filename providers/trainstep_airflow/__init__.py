"""The Airflow provider. Its public modules are operators, sensors and hooks."""

from typing import Any


def get_provider_info() -> dict[str, Any]:
    def modules(name: str) -> list[dict[str, Any]]:
        return [{"integration-name": "trainstep", "python-modules": [f"trainstep_airflow.{name}"]}]

    def option(description: str, example: str) -> dict[str, str]:
        usual = {"type": "string", "default": "", "version_added": "0.1.0"}
        return {"description": description, "example": example, **usual}

    options = {
        "dashboard_url": option(
            "Where a task's link leads. {kind}, {namespace}, {name} and {uid} stand for the job's.",
            "https://grafana.example.com/d/training?var-namespace={namespace}&var-job={name}",
        ),
        "deployment": option("A name for this Airflow, needed if another submits to the same namespace.", "staging"),
    }
    return {
        "package-name": "trainstep",
        "name": "trainstep",
        "description": "Distributed training as a task",
        **{name: modules(name) for name in ("operators", "sensors", "hooks", "triggers")},
        "extra-links": ["trainstep_airflow.links.TrainingJobLink"],
        "config": {"trainstep": {"description": "Distributed training as a task.", "options": options}},
    }
