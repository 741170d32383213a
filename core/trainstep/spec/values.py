"""Scalar types of a job, each read in the spellings that people use."""

import re
from collections.abc import Iterable
from datetime import timedelta
from os import PathLike, fspath
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema

from trainstep.spec.model import fold, nearest

MAX_INT32 = 2**31 - 1
NAMESPACE = r"[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?"
_UNITS = {"d": 86400, "h": 3600, "m": 60, "s": 1}
_DURATION_PART = r"(\d+(?:\.\d+)?) *([dhms]) *"
_LABEL = r"[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?"


def to_text(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str | int | float | PathLike):
        raise ValueError("should be text (in YAML, put quotes around a value that starts with { or [)")
    text = str(fspath(value) if isinstance(value, PathLike) else value)
    if re.search("[\0\ud800-\udfff]", text):
        raise ValueError("holds a NUL or half of a surrogate pair; remove it")
    return text


def to_seconds(value: Any) -> float:
    """Seconds from a number, a timedelta, or text such as `90`, `10m` and `1h30m`."""
    if isinstance(value, timedelta):
        return value.total_seconds()
    if isinstance(value, int | float) and not isinstance(value, bool) and abs(value) <= MAX_INT32:
        return value
    text = value.strip().lower() if isinstance(value, str) else ""
    if len(text) < 40 and re.fullmatch(r"-?\d+(\.\d+)?", text):
        return float(text)
    if len(text) < 40 and re.fullmatch(f"({_DURATION_PART})+", text):
        return sum(float(amount) * _UNITS[unit] for amount, unit in re.findall(_DURATION_PART, text))
    raise ValueError("should be a duration such as 90, 45s, 10m, 6h or 1h30m")


def format_duration(seconds: float) -> str:
    """The two largest units of a duration: `1h30m`, `45s`."""
    left, parts = round(seconds), []
    for unit, size in _UNITS.items():
        amount, left = divmod(left, size)
        parts += [f"{amount}{unit}"] if amount else []
    return "".join(parts[:2]) or "0s"


def one_of(choices: Iterable[str]) -> BeforeValidator:
    """Reads any of `choices` in any letter case."""
    by_fold = {fold(choice): choice for choice in choices}

    def choose(value: Any) -> str:
        text = to_text(value)
        if fold(text) not in by_fold:
            raise ValueError(f"unknown value {text[:60]!r}; {nearest(text, by_fold.values())}")
        return by_fold[fold(text)]

    return BeforeValidator(choose)


def is_template(text: str) -> bool:
    """Whether an engine has yet to render it."""
    return "{{" in text or "{%" in text


def matching(pattern: str, expectation: str) -> AfterValidator:
    """Checks text against a pattern, unless it is a template."""

    def check(text: str) -> str:
        if not is_template(text) and not re.fullmatch(pattern, text):
            raise ValueError(f"{text[:80]!r} should be {expectation}")
        return text

    return AfterValidator(check)


def to_whole(value: Any) -> int:
    if not (found := re.fullmatch(r"(-?[0-9]{1,18})(\.0*)?", to_text(value).strip())):
        raise ValueError("should be a whole number")
    return int(found[1])


def _not_boolean(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("should be a whole number")
    return value


def _not_one_line(value: Any) -> Any:
    if isinstance(value, str):
        if len(value.split()) > 1:
            raise ValueError("should be a list of words, as in [python, train.py]; no shell splits it")
        return [value]
    return value


_SCALAR = WithJsonSchema({"type": ["string", "number", "boolean"]})
_NUMBER = WithJsonSchema({"type": ["number", "string"]})

Text = Annotated[str, BeforeValidator(to_text), _SCALAR]
Name = Annotated[Text, matching("[!-~]+", "one word, in ASCII and without spaces")]
Words = Annotated[list[Text], BeforeValidator(_not_one_line, json_schema_input_type=list[Text] | str)]
AbsolutePath = Annotated[Text, matching("/.*", "an absolute path")]
Namespace = Annotated[Text, matching(NAMESPACE, "up to 63 lower-case letters, digits and dashes")]
LabelKey = Annotated[
    Text, matching(rf"([a-z0-9][-a-z0-9.]{{0,252}}/)?{_LABEL}", "a key such as team or example.com/team")
]
LabelValue = Annotated[
    Text,
    matching(f"({_LABEL})?", "up to 63 letters, digits, '-', '_' and '.' (an annotation takes any text)"),
]
EnvName = Annotated[Text, matching("[ -~]+", "a variable's name, in ASCII")]
Count = Annotated[int, Field(ge=0, le=MAX_INT32), BeforeValidator(_not_boolean), _NUMBER]
PositiveCount = Annotated[int, Field(ge=1, le=MAX_INT32), BeforeValidator(_not_boolean), _NUMBER]
Seconds = Annotated[int, Field(ge=0, le=MAX_INT32), BeforeValidator(to_seconds), _NUMBER]
PositiveSeconds = Annotated[int, Field(ge=1, le=MAX_INT32), BeforeValidator(to_seconds), _NUMBER]
Pause = Annotated[float, Field(ge=0, le=MAX_INT32), BeforeValidator(to_seconds), _NUMBER]
Duration = Annotated[float, Field(gt=0, le=MAX_INT32), BeforeValidator(to_seconds), _NUMBER]
