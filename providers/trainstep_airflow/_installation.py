"""Tells this Airflow from others, whose runs have the same ids: by a random id that it keeps in a Variable."""

import time
import uuid

from airflow.providers.common.compat.sdk import AirflowException, Variable, conf
from airflow.providers.common.compat.version_compat import AIRFLOW_V_3_0_PLUS

_KEY = "trainstep_installation"  # it has none of the words for which Airflow masks a value
_DESCRIPTION = "Marks this Airflow's training jobs and checkpoints. Do not change it, or copy it to another Airflow."
_SETTLING_SECONDS = 3.0  # far longer than a task takes from finding no id to writing its own


def deployment() -> str:
    return str(conf.get("trainstep", "deployment", fallback="") or "")


def installation(team: str | None) -> str:
    # A team's tasks cannot read what another team's have written, and would write over it.
    key = f"{_KEY}.{team}" if team else _KEY
    # Asked twice, since Airflow's API server also answers "not found" when its query fails.
    stored = _read(key) or _read(key) or _create(key)
    return "/".join(filter(None, (deployment(), stored)))


def _create(key: str) -> str:
    """Airflow cannot write a Variable only if it is absent. So tasks that start together all take the last id."""
    refused = None
    try:
        Variable.set(key, uuid.uuid4().hex, description=_DESCRIPTION)
    except Exception as error:  # the database may turn away one of two writers
        refused = error
    time.sleep(_SETTLING_SECONDS)
    if stored := _read(key):
        return stored
    raise AirflowException(f"cannot write the Variable {key}; create it, with any text of its own") from refused


def _read(key: str) -> str | None:
    """Not by `Variable.get`, which caches, and takes a failed request for a missing Variable. We would replace it."""
    if not AIRFLOW_V_3_0_PLUS:
        from airflow.secrets.metastore import MetastoreBackend

        return MetastoreBackend().get_variable(key)

    from airflow.sdk.exceptions import AirflowRuntimeError, ErrorType
    from airflow.sdk.execution_time.comms import ErrorResponse, GetVariable, VariableResult
    from airflow.sdk.execution_time.task_runner import SUPERVISOR_COMMS

    try:
        answer = SUPERVISOR_COMMS.send(GetVariable(key=key))
    except AirflowRuntimeError as error:
        answer = error.error
    if isinstance(answer, VariableResult):
        return answer.value
    if isinstance(answer, ErrorResponse) and answer.error == ErrorType.VARIABLE_NOT_FOUND:
        return None
    raise AirflowException(f"cannot read the Variable {key}, by which this task finds its job: {answer}")
