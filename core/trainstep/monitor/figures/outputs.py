"""The one rule for results: the last of the run that succeeded, from the first replica in role order that gave one."""

import json
import math
import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from trainstep.monitor.figures.answers import Answer, answers
from trainstep.monitor.observe.observations import TERMINATION_LOG_BYTES, Job
from trainstep.monitor.state.attempt import State
from trainstep.result import NOT_FINITE, Reason
from trainstep.wrapper.results import CUT, PRINTED, RETURNED, WROTE, Given, printed_in

_MOST_DEPTH = 30

_WAYS = {RETURNED: "returned", WROTE: "wrote to $TRAINSTEP_RESULT", PRINTED: "printed"}
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
# A pod's containers share 12 KiB for their termination messages.
_KEPT_OF_A_FILE = {3 * TERMINATION_LOG_BYTES // containers for containers in range(3, 13)}
_NONE_GIVEN = {
    "function": "the function ended without returning, so it has no value; use `return`, not an exit",
    "result": "the step needs a result, and no replica gave one; write a JSON object to $TRAINSTEP_RESULT",
}


@dataclass(frozen=True)
class Outputs:
    """What a succeeded job hands on. If `reason` is another than Succeeded, `message` says why it cannot."""

    values: dict[str, Any] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()
    reason: Reason = Reason.SUCCEEDED
    message: str = ""
    replica: str = ""


def outputs(state: State, job: Job) -> Outputs:
    found = list(answers(state, job))
    giver = found[-1] if found and found[-1].has_one else None
    unknown = next((answer for answer in found if answer.doubt), None)
    if unknown and unknown.doubt:
        reason, why, _ = unknown.doubt
        if not (giver or job.promise):
            return Outputs(warnings=(f"if {unknown.replica} gave a result, that is lost: {why}",))
        instead = f", so that of {giver.replica} does not count" if giver and giver is not unknown else ""
        message = f"the result of {unknown.replica} is not known{instead}: {why}"
        return Outputs(reason=reason, message=message, replica=unknown.replica)
    if giver:
        return _read(giver, job)
    return Outputs(reason=Reason.BAD_RESULT, message=_NONE_GIVEN[job.promise]) if job.promise else Outputs()


def _read(answer: Answer, job: Job) -> Outputs:
    def bad(message: str) -> Outputs:
        return Outputs(reason=Reason.BAD_RESULT, message=message, replica=answer.replica)

    values: list[dict[str, Any]] = []
    odd: list[float] = []
    for given in answer.given:
        about = f"the result that {answer.replica} {_WAYS.get(given.way, 'gave')}"
        try:
            values.append(_storable(_object_in(given), odd, 0))
        except (ValueError, RecursionError) as error:
            return bad(f"{about} {_explain(given, error)}")
    if any(value != values[0] for value in values):
        if answer.given[0].way == WROTE:
            return bad(f"{answer.replica} wrote one result to $TRAINSTEP_RESULT and printed another; use one way")
        return bad(f"{answer.replica} printed different results on its two streams at once; use one of them")
    if secret := next((name for name, value in values[0].items() if job.secrets.is_surely_in({name: value})), None):
        return bad(f"the output {secret} holds the value of a secret, and is not handed on; leave that value out")
    return Outputs(values[0], (f"{about} {NOT_FINITE}",) if odd else ())


def _object_in(given: Given) -> dict[str, Any]:
    """Another process's words may follow a printed result on its line, and so may a later result."""
    decoder, text = json.JSONDecoder(object_pairs_hook=_without_repeats), given.text.lstrip("\ufeff").strip()
    value, end = decoder.raw_decode(text)
    while given.way == PRINTED and (later := printed_in(text[end:])) is not None:
        value, end = decoder.raw_decode(text := later.strip())
    if not isinstance(value, dict) or (given.way != PRINTED and text[end:]):
        raise ValueError('should be one JSON object, such as {"accuracy": 0.9}')
    if given.way == WROTE and "\ufffd" in text:  # Kubernetes puts it in place of a byte that is not UTF-8
        raise ValueError("is not all UTF-8; write it with json.dump, which escapes what is not ASCII")
    return value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise ValueError(f"has the key {key[:60]!r} twice; keep one")
    return dict(pairs)


def _explain(given: Given, error: Exception) -> str:
    if given.text.endswith(CUT):
        return "was cut at 64 KiB; return a path or a URI in place of the data"
    # A character that was cut in two comes back longer.
    length = len(given.text.replace("\ufffd", "?").encode(errors="replace"))
    if given.way == WROTE and length in _KEPT_OF_A_FILE:
        return f"was cut at the {length:,} bytes that Kubernetes keeps; set `wrapper: true`, with which it holds 64 KiB"
    if isinstance(error, json.JSONDecodeError):
        return f"is not JSON ({error}); make it with json.dumps"
    return f"is nested more than {_MOST_DEPTH} deep; flatten it" if isinstance(error, RecursionError) else str(error)


def _storable(value: Any, odd: list[float], depth: int) -> Any:
    """The value, if XCom's database and a pipeline's parameters can hold it. `odd` gathers what became null."""
    if depth > _MOST_DEPTH:
        raise RecursionError
    if isinstance(value, dict):
        return {_storable(key, odd, 0): _storable(item, odd, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_storable(item, odd, depth + 1) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        odd.append(value)
        return None
    if isinstance(value, str) and _UNSTORABLE.search(value):
        raise ValueError("holds a NUL or half of a surrogate pair, which no engine can store; encode such text")
    return value
