"""A step's result, handed to Airflow: XCom, asset events, metrics, the log and the task's fate."""

from datetime import timedelta
from typing import Any, TypeVar, cast

from airflow.providers.common.compat.assets import Asset
from airflow.providers.common.compat.sdk import AirflowFailException, Context, Stats, redact
from airflow.providers.common.compat.version_compat import AIRFLOW_V_3_0_PLUS, AIRFLOW_V_3_1_PLUS

from trainstep import Reason, Result, TrainstepError
from trainstep.engine import RETURN_VALUE, JobRef, Reporter, Story, events
from trainstep_airflow.hooks import TrainingJobHook
from trainstep_airflow.links import TrainingJobLink

_RESULT_KEY = "trainstep_result"
_FREE_TEXT = ("message", "log_tail", "error", "stack", "waiting", "links")
_TAKES_NULL = AIRFLOW_V_3_1_PLUS or not AIRFLOW_V_3_0_PLUS  # Airflow 3.0 fails a task that pushes one to XCom

Told = TypeVar("Told", bound=Result)


def reporter_for(log: Any) -> Reporter:
    return Reporter(lambda text: log.info("%s", text))


def publish_link(context: Context, hook: TrainingJobHook, job: JobRef) -> None:
    if url := hook.dashboard_url(job):
        context["ti"].xcom_push(TrainingJobLink.xcom_key, url)


def redacted(result: Told) -> Told:
    """Free text can quote what Airflow masks. Outputs are data in a result, and only shown in a story."""

    def masked(part: Any) -> Any:
        texts = {name: getattr(part, name, None) for name in _FREE_TEXT}
        return part.model_copy(update={name: redact(text) for name, text in texts.items() if text})

    parts: dict[str, Any] = {
        "attempts": list(map(masked, result.attempts)),
        "earlier_attempts": list(map(masked, result.earlier_attempts)),
        "failure": result.failure and masked(result.failure),
    }
    if isinstance(result, Story):
        # Text by text: given the whole, Airflow would hide `max_tokens` for its name, and stop at a depth of five.
        parts["outputs"] = result.masked_outputs(redact)
    return cast(Told, masked(result).model_copy(update=parts))


def conclude(task: Any, context: Context, result: Result, *, decorated: bool = False) -> Any:
    """Publishes the result, and raises or returns the task's value: the result, or else a decorated function's."""
    result = redacted(result)
    data = result.model_dump(mode="json")
    if task.do_xcom_push:
        # Airflow 3 tells the next task that a null was not found, so a NaN goes as the text that float() reads.
        singly = {**data["outputs"], **dict.fromkeys(result.not_finite(), "NaN")}
        by_key = {**data, **{f"outputs.{name}": value for name, value in singly.items()}}
        if decorated:  # the other keys are the function's, through `multiple_outputs`
            by_key = {_RESULT_KEY: data}
        for key, value in by_key.items():
            if value is not None or _TAKES_NULL:
                context["ti"].xcom_push(key, value)
    if result.attempts:
        tags = {"dag_id": task.dag_id, "task_id": task.task_id, "kind": result.kind, "reason": str(result.reason)}
        for phase in ("queue", "startup", "run"):
            Stats.timing(f"trainstep.{phase}_duration", timedelta(seconds=data[f"{phase}_seconds"]), tags=tags)
    reporter_for(task.log).report(events.Ended(result))
    if result.state != "Failed":
        for asset in (outlet for outlet in task.outlets if isinstance(outlet, Asset)):
            context["outlet_events"][asset].extra.update(data)
        return _returned(result) if decorated else data
    if task.do_xcom_push and not decorated:
        context["ti"].xcom_push("return_value", data)
    error = TrainstepError.of(result)
    for text in (*result.evidence(), result.message):
        task.log.error("%s", text)
    task.log.info("::group::Airflow's traceback")  # the UI folds what follows, so the log ends with the cause
    raise (AirflowFailException(str(error)) if result.reason is Reason.INVALID_JOB else error) from None


def _returned(result: Result) -> Any:
    return result.outputs[RETURN_VALUE] if list(result.outputs) == [RETURN_VALUE] else result.outputs
