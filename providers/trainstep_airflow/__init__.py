"""The Airflow provider. Its public modules are operators, decorators, sensors, hooks and testing.

An operator only holds its arguments, since DAG files are parsed all the time. When its task runs, `_rendering` turns
them into a plan, and `_training` runs the step on the worker. A deferrable task submits there, and hands each
attempt's wait to a trigger (`triggers`, `_watching`), whose event brings the ending back. So a trigger never submits,
and what Airflow stores of it holds nothing of the job's definition. `_instance` translates Airflow's tries and clears
into the step's identity, `_installation` tells this Airflow from others, and `_results` hands the result to Airflow.
Worker and trigger write the step's story to an XCom (`_stories`), from which the API server draws the Training tabs
(`plugin`, `_tab`, and `_runs` for the DAG's).
"""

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
        "deployment": option("A name for this Airflow, needed if its database is a copy of another's.", "staging"),
    }
    return {
        "package-name": "trainstep",
        "name": "trainstep",
        "description": "Distributed training as a task",
        **{name: modules(name) for name in ("operators", "sensors", "hooks", "triggers")},
        "task-decorators": [
            {"name": name, "class-name": f"trainstep_airflow.decorators.{name}"}
            for name in ("training_job", "pytorch_job", "tf_job", "mxnet_job", "mpi_job")
        ],
        "plugins": [{"name": "trainstep", "plugin-class": "trainstep_airflow.plugin.TrainstepPlugin"}],
        "extra-links": ["trainstep_airflow.links.TrainingJobLink"],
        "config": {"trainstep": {"description": "Distributed training as a task.", "options": options}},
    }
