"""Reads Airflow's Variables as they are now."""

from airflow.providers.common.compat.sdk import AirflowException
from airflow.providers.common.compat.version_compat import AIRFLOW_V_3_0_PLUS


def read_variable(key: str) -> str | None:
    """Not by `Variable.get`, which caches, and takes a failed request for a missing Variable."""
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
    raise AirflowException(f"cannot read the Variable {key}: {answer}")
