"""The values that a trainer hands back, through the termination log or one printed line."""

import json
import math
from collections.abc import Iterator
from typing import Any

from trainstep.monitor.observations import LINE_CUT, TERMINATION_LOG_BYTES, Pod
from trainstep.monitor.secrets import masked
from trainstep.monitor.state import State
from trainstep.result import Result
from trainstep.spec.marks import STACKS

_MOST_DEPTH = 30
_NOT_FINITE = "holds NaN or an infinity, which JSON lacks; each became null"


def outputs(state: State) -> tuple[dict[str, Any], list[str]]:
    """The first result in role order, and what was wrong with any before it."""
    warnings: list[str] = []
    for tracked in state.replicas():
        for text, where in candidates(state, tracked.pod):
            about = f"the result that {state.label(tracked.pod)} {where}"
            try:
                value, end = json.JSONDecoder().raw_decode(text.strip())
                if not isinstance(value, dict) or (where != "printed" and text.strip()[end:]):
                    raise ValueError("it should be one JSON object")
                odd: list[float] = []
                value = _storable(value, odd, 0)
            except (ValueError, RecursionError) as error:
                warnings.append(f"{about} is unusable: {_explain(text, where, error)}")
                continue
            if odd:
                warnings.append(f"{about} {_NOT_FINITE}")
            shown = masked(value, state.job.secrets if state.job else ())
            if shown != value:
                warnings.append(f"{about} holds the value of a secret variable, which became ***")
            return shown, warnings[:5]
    return {}, warnings[:5]


def not_finite(result: Result) -> list[str]:
    """The outputs that are null in a result which had a NaN or an infinity."""
    had_one = any(warning.endswith(_NOT_FINITE) for warning in result.warnings)
    return [name for name, value in result.outputs.items() if value is None and had_one]


def candidates(state: State, pod: Pod) -> Iterator[tuple[str, str]]:
    # After a failure the kubelet may put its own words, or the end of the log, in this place.
    message = pod.exit.message if pod.exit and not pod.exit.message.startswith(STACKS) else ""
    if pod.exit and message.strip() and (pod.exit.code == 0 or message.lstrip()[:1] == "{"):
        yield message, "wrote to $TRAINSTEP_RESULT"
    if (printed := state.transcript(pod).result) is not None:
        yield printed, "printed"


def _explain(text: str, where: str, error: Exception) -> str:
    # The kubelet keeps the last 4 KiB, and less where a pod has more than three containers.
    if where != "printed" and len(text.encode(errors="replace")) >= TERMINATION_LOG_BYTES - 4:
        return "it was cut at the termination log's 4 KiB; return less, or print it as TRAINSTEP_RESULT={...}"
    if text.endswith(LINE_CUT):
        return "it was cut at 64 KiB; return a path or a URI in place of the data"
    return f"it is not JSON ({error})" if isinstance(error, json.JSONDecodeError) else str(error)


def _storable(value: Any, odd: list[float], depth: int) -> Any:
    """The value as XCom's database and a pipeline's parameters can hold it."""
    if depth > _MOST_DEPTH:
        raise ValueError(f"it is nested more than {_MOST_DEPTH} deep")
    if isinstance(value, dict):
        return {_storable(key, odd, 0): _storable(item, odd, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_storable(item, odd, depth + 1) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        odd.append(value)
        return None
    return value.encode(errors="replace").decode().replace("\0", "?") if isinstance(value, str) else value
