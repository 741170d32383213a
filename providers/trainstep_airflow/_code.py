"""Keeps a deferred task's code for its restarts, so that new code never meets this try's checkpoints.

The operator is made anew each time that the task resumes. XCom lasts for exactly one try.
"""

import base64
import zlib

from airflow.providers.common.compat.sdk import Context

from trainstep.engine import Plan, Record
from trainstep.engine.drafts import Function, Source
from trainstep_airflow._instance import forget_xcom, own_xcom

_KEY = "trainstep_code"


class KeptCode(Record):
    source: Source | None = None
    function: Function | None = None


def keep_code(context: Context, planned: Plan) -> None:
    job = planned.job
    code = KeptCode(source=job.source if job.source and job.source.files else None, function=job.function)
    if code.source or code.function:
        packed = zlib.compress(code.model_dump_json(exclude_defaults=True).encode())
        context["ti"].xcom_push(_KEY, base64.b64encode(packed).decode())


def kept_code(context: Context) -> KeptCode | None:
    packed = own_xcom(context, _KEY)
    return KeptCode.model_validate_json(zlib.decompress(base64.b64decode(packed))) if packed else None


def forget_code(context: Context) -> None:
    """It may take megabytes of Airflow's database, every night."""
    forget_xcom(context, _KEY)
