"""Run by tests/matrix/test_airflow_tab.py: trains in two DAGs, and makes a user who may read only the first."""

import sys

from airflow.sdk import DAG

from trainstep_airflow.operators import PyTorchJobOperator

dags = {}
for name in ("ours", "theirs"):
    with DAG(name, schedule=None) as dags[name]:
        report = f"""echo 'TRAINSTEP_RESULT={{"model": "model of {name}"}}'"""
        PyTorchJobOperator(task_id="train", image="example.com/shell:1", command=["sh", "-c", report])
ours, theirs = dags.values()  # Airflow looks for DAGs among a module's names


def add_users(password):
    from airflow.providers.fab.auth_manager.cli_commands.utils import get_application_builder

    everywhere = ("Plugins", "Task Instances", "DAG Runs")
    rights = {
        "reader": (*everywhere, "XComs", "DAG:ours"),
        "other_reader": (*everywhere, "XComs", "DAG:theirs"),
        "without_xcoms": (*everywhere, "DAG:ours"),
    }
    with get_application_builder() as builder:
        manager = builder.sm
        for user, resources in rights.items():
            role = manager.add_role(user)
            for resource in resources:
                manager.add_permission_to_role(role, manager.create_permission("can_read", resource))
            assert manager.add_user(user, user, user, f"{user}@example.com", role, password)


if __name__ == "__main__":
    for dag in dags.values():
        assert dag.test().state == "success"
    add_users(sys.argv[1])
