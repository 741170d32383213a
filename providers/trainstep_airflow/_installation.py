"""Tells this Airflow from others, whose runs have the same ids: by a random id that it keeps in a Variable."""

import time
import uuid

from airflow.providers.common.compat.sdk import AirflowException, Variable

from trainstep_airflow._conf import conf
from trainstep_airflow._variables import read_variable

_KEY = "trainstep_installation"  # it has none of the words for which Airflow masks a value
_DESCRIPTION = "Marks this Airflow's training jobs and checkpoints. Do not change it, or copy it to another Airflow."
_SETTLING_SECONDS = 3.0  # far longer than a task takes from finding no id to writing its own


def deployment() -> str:
    return str(conf.get("trainstep", "deployment", fallback="") or "")


def installation(team: str | None) -> str:
    # A team's tasks cannot read what another team's have written, and would write over it.
    key = f"{_KEY}.{team}" if team else _KEY
    # Asked twice, since Airflow's API server also answers "not found" when its query fails.
    stored = read_variable(key) or read_variable(key) or _create(key)
    return "/".join(filter(None, (deployment(), stored)))


def _create(key: str) -> str:
    """Airflow cannot write a Variable only if it is absent. So tasks that start together all take the last id."""
    refused = None
    try:
        Variable.set(key, uuid.uuid4().hex, description=_DESCRIPTION)
    except Exception as error:  # the database may turn away one of two writers
        refused = error
    time.sleep(_SETTLING_SECONDS)
    if stored := read_variable(key):
        return stored
    raise AirflowException(f"cannot write the Variable {key}; create it, with any text of its own") from refused
