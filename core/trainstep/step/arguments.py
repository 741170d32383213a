"""What a run was given, in a form that may be shown and stored: arguments, parameters and inputs."""

import json
import re
from typing import Any

from trainstep.spec.job import TrainingJob, groups_of
from trainstep.spec.lowering import pod_template
from trainstep.spec.secrets import Secrets, named_texts, secrecy, spellings, sure_secrets, variables
from trainstep.wrapper.storage import layout

_MOST_BYTES = 8000  # they are an annotation, and part of every story
_MOST_BYTES_EACH = 1000
_SHORTEST_PART = 6
_QUERY = re.compile(r"(://[^\s?]*\?)\S+")  # that of a signed URL is a credential


def shown_arguments(job: TrainingJob, secrets: tuple[str, ...]) -> dict[str, Any]:
    """`secrets` are those that no name gives away."""
    given = {**job.filled_parameters, **job.function_kwargs}
    if not given:
        return {}
    without_function = job.model_copy(update={"function": None})
    named = [*variables([pod_template(without_function, group) for group in groups_of(job)]), *named_texts(given)]
    by_name = (value for name, value in named if secrecy(name, value) != "none")
    hidden = Secrets(sure=spellings([*secrets, *sure_secrets(named), *by_name]))
    shown, room = {}, _MOST_BYTES
    for name, value in given.items():
        masked = _masked(name, value, hidden)
        size = len(json.dumps(masked))
        shown[name] = masked if size <= min(room, _MOST_BYTES_EACH) else f"({size:,} bytes, left out)"
        room -= len(json.dumps([name, shown[name]]))
        if room < 0 and len(shown) < len(given):
            return {**shown, "...": f"({len(given) - len(shown):,} more, left out)"}
    return shown


def shown_inputs(job: TrainingJob, secrets: tuple[str, ...]) -> dict[str, str]:
    hidden = Secrets(sure=spellings(secrets))
    return {name: hidden.masked(layout.shown(uri)) for name, uri in job.inputs.items()}


def _masked(name: str, value: Any, hidden: Secrets) -> Any:
    if isinstance(value, dict):
        return {hidden.masked(key): _masked(key, item, hidden) for key, item in value.items()}
    if isinstance(value, list):
        return [_masked(name, item, hidden) for item in value]
    text = str(value)
    is_part_of_a_secret = len(text) >= _SHORTEST_PART and any(text in secret for secret in hidden.sure)
    if is_part_of_a_secret or (isinstance(value, str) and secrecy(name, value) != "none"):
        return "***"
    return _QUERY.sub(r"\1***", hidden.masked(value)) if isinstance(value, str) else value
