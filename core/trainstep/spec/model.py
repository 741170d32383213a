"""The base of every model in a job: frozen, closed to unknown fields, and plain about mistakes."""

import difflib
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from trainstep.errors import InvalidJob, Problem, invalid

_EXPECTED = {
    "missing": "is required",
    "model_type": "should be a mapping",
    "dict_type": "should be a mapping",
    "list_type": "should be a list",
}


def fold(name: str) -> str:
    """A name without its letter case and separators, so that snake_case equals camelCase."""
    return re.sub(r"[-_ ]", "", name).lower()


def nearest(name: str, choices: Iterable[str]) -> str:
    """The half of an error message that says what to write in place of `name`."""
    by_fold = {fold(choice): choice for choice in choices}
    if close := difflib.get_close_matches(fold(name[:100]), by_fold, n=1):
        return f"did you mean {by_fold[close[0]]}?"
    return f"expected one of: {', '.join(by_fold.values())}"


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, hide_input_in_errors=True)

    _synonyms: ClassVar[Mapping[str, str]] = {}

    def __init__(self, /, **fields: Any) -> None:
        # Pydantic calls this for nested models too, so each explains mistakes in its own fields.
        try:
            super().__init__(**fields)
        except ValidationError as error:
            raise invalid(_problems(error, type(self))) from None

    @model_validator(mode="before")
    @classmethod
    def _respell(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        respelt = {}
        for key, value in data.items():
            name = field_name(cls, key)
            if name in respelt:
                raise invalid([Problem((key,), f"repeats {name} in another spelling; keep one")])
            respelt[name] = value
        # `env:` with nothing after it means the same as leaving it out.
        return {k: v for k, v in respelt.items() if v is not None or k not in cls.model_fields}


def field_name(model: type[Model], key: str) -> str:
    """The field of `model` that `key` spells, or `key` itself if there is none."""
    return _spellings(model).get(fold(key), key)


def written(model: BaseModel, *, without: Iterable[str] = ()) -> dict[str, Any]:
    """What the user set, as JSON data that the model reads back."""
    return model.model_dump(mode="json", exclude_defaults=True, exclude=set(without))


@cache
def _spellings(model: type[Model]) -> dict[str, str]:
    names = {**{name: name for name in model.model_fields}, **model._synonyms}
    return {fold(spelling): name for spelling, name in names.items()}


def _problems(error: ValidationError, model: type[Model]) -> Iterator[Problem]:
    for detail in error.errors(include_url=False, include_input=False):
        path = tuple(part for part in detail["loc"] if part != "[key]")
        cause = detail.get("ctx", {}).get("error")
        if isinstance(cause, InvalidJob):
            yield from (Problem(path + inner.path, inner.message) for inner in cause.problems)
        elif cause is not None:
            yield Problem(path, str(cause))
        elif detail["type"] == "extra_forbidden":
            yield Problem(path, f"unknown field; {nearest(str(path[-1]), model.model_fields)}")
        else:
            yield Problem(path, _EXPECTED.get(detail["type"], detail["msg"].removeprefix("Input ")))
