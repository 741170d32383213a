"""The base of every model in a job: frozen, closed to unknown fields, and plain about mistakes."""

import difflib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from trainstep.errors import InvalidJob, Problem, invalid, refusal

MOST_PROBLEMS = 50
_EXPECTED = {
    "missing": "is required",
    **dict.fromkeys(("model_type", "dict_type"), "should be a mapping"),
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "should be a whole number"),
    **dict.fromkeys(("bool_type", "bool_parsing"), "should be true or false"),
    "list_type": "should be a list",
}


def fold(name: str) -> str:
    """A name without its letter case and separators, so that snake_case equals camelCase."""
    return name.replace("_", "").replace("-", "").replace(" ", "").lower()


def any_spelling(name: str) -> str:
    """A regular expression, without flags, for the names that fold as `name` does."""
    return "[-_ ]*".join(f"[{letter}{letter.upper()}]" for letter in fold(name))


def closest(name: str, choices: Iterable[str]) -> str | None:
    """The choice that `name` is a slip for: one that is spelt alike, has the same letters, or starts with it."""
    slip, by_fold = fold(name[:100]), {fold(choice): choice for choice in choices}
    close = difflib.get_close_matches(slip, by_fold, n=1, cutoff=0.75) or [
        each for each in by_fold if sorted(each) == sorted(slip) or (len(slip) > 2 and each.startswith(slip))
    ]
    return by_fold[close[0]] if close else None


def is_slip(name: str, meant: str) -> bool:
    """Whether `name` is so near to `meant` that it cannot be a name of its own."""
    typed, wanted = fold(name[:100]), fold(meant)
    return sorted(typed) == sorted(wanted) or difflib.SequenceMatcher(None, typed, wanted).ratio() >= 0.85


def nearest(name: str, choices: Iterable[str]) -> str:
    """The half of an error message that says what to write in place of `name`."""
    choices = list(choices)
    meant = closest(name, choices)
    return f"did you mean {meant}?" if meant else f"expected one of: {', '.join(choices)}"


def problems_in(error: ValueError, *path: str | int) -> list[Problem]:
    """What `error` says of a value, as problems of the field at `path` that holds the value."""
    found = error.problems if isinstance(error, InvalidJob) else [Problem((), str(error))]
    return [Problem((*path, *each.path), each.message) for each in found]


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, hide_input_in_errors=True)

    _synonyms: ClassVar[Mapping[str, str]] = {}
    _misplaced: ClassVar[Mapping[str, str]] = {}  # names that people try here, and what they are after

    def __init__(self, /, **fields: Any) -> None:
        # Pydantic calls this for nested models too, so each explains mistakes in its own fields.
        try:
            super().__init__(**fields)
        except ValidationError as error:
            raise invalid(_problems(error, type(self))) from None

    @model_validator(mode="wrap")
    @classmethod
    def _respell(cls, data: Any, validate: Any) -> Any:
        if not isinstance(data, Mapping):
            return validate(data)
        respelt = {}
        for key, value in data.items():
            name = field_name(cls, str(key))
            if name in respelt:
                raise refusal((str(key),), f"repeats {name} in another spelling; keep one")
            respelt[name] = value
        # `env:` with nothing after it means the same as leaving it out.
        return validate({k: v for k, v in respelt.items() if v is not None or k not in cls.model_fields})


def field_name(model: type[Model], key: str) -> str:
    """The field of `model` that `key` spells, or `key` itself if there is none."""
    return spellings(model).get(fold(key), key)


def written(model: BaseModel, *, without: Iterable[str] = ()) -> dict[str, Any]:
    """What the user set, as JSON data that the model reads back."""
    return model.model_dump(mode="json", exclude_defaults=True, exclude=set(without))


@cache
def spellings(model: type[Model]) -> dict[str, str]:
    """Fields by every folded name that they go by."""
    names = {**{name: name for name in model.model_fields}, **model._synonyms}
    return {fold(spelling): name for spelling, name in names.items()}


def _problems(error: ValidationError, model: type[Model]) -> Iterator[Problem]:
    misplaced = {fold(name): meant for name, meant in model._misplaced.items()}
    for detail in error.errors(include_url=False, include_input=False)[:MOST_PROBLEMS]:
        path = tuple(part for part in detail["loc"] if part != "[key]")
        if cause := detail.get("ctx", {}).get("error"):
            yield from problems_in(cause, *path) if isinstance(cause, ValueError) else [Problem(path, str(cause))]
        elif detail["type"] == "extra_forbidden":
            meant = misplaced.get(fold(str(path[-1])))
            advice = f"did you mean {meant}?" if meant else nearest(str(path[-1]), model.model_fields)
            yield Problem(path, f"unknown field; {advice}")
        else:
            yield Problem(path, _EXPECTED.get(detail["type"], detail["msg"].removeprefix("Input ")))
