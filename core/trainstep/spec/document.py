"""A job file as plain data, with the line of every field."""

import codecs
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import yaml

from trainstep.errors import FieldPath, InvalidJob, Problem, invalid
from trainstep.spec.model import fold

MAX_BYTES = 1024 * 1024
MAX_DEPTH = 50
MAX_VALUES = 50_000  # counted with every alias expanded
_CHARACTERS_PER_VALUE = 40  # long text behind many aliases is large too

_TOO_DEEP = f"is nested over {MAX_DEPTH} deep"
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_JSON_START = re.compile(r'\s*(?:(?://[^\n]*\n|/\*[^*]*\*/)\s*){0,100}\{\s*["/]')
_JSON_NOISE = re.compile(r'("(?:[^"\\\n]+|\\.)*"?)|(?<![^\s,{}\[\]"\d])(?://[^\n]*|/\*.*?(?:\*/|\Z))|\t', re.DOTALL)
_LOOKALIKES = {
    "\t": "indent with spaces, not tabs",
    "\xa0": "it has a no-break space; type a plain one",
    "```": "remove the Markdown fence",
}
_TAGS = [f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq")]
_ESCAPE = re.compile(r"\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|\\.")
_NULLS = ("", "~", "null", "Null", "NULL")
# Inside raw Kubernetes data YAML means what it means to kubectl (`0644`, `yes`), except under
# the keys where Kubernetes wants text.
_RAW_KEYS = {"template", "podtemplate", "jobtemplate", "runtimepatches", "podtemplateoverrides", "podspecoverrides"}
_TEXT_LISTS = {"env", "envvars", "command", "args", "labels", "annotations", "nodeselector"}
_TEXT_KEYS = {"value", "values", "name", "key"}
_BOOLEANS = {**dict.fromkeys(("true", "yes", "on"), True), **dict.fromkeys(("false", "no", "off"), False)}


@dataclass(frozen=True)
class Document:
    data: Any
    file: Path | None = None
    lines: Mapping[FieldPath, int] = field(default_factory=dict)
    beside: tuple[str, ...] = ()  # the other objects in its file, such as "Service rendezvous"

    def line_of(self, path: FieldPath) -> int:
        """The line of a field, or of the nearest field around it."""
        path = tuple(fold(part) if isinstance(part, str) else part for part in path)
        return next((self.lines[path[:n]] for n in range(len(path), -1, -1) if path[:n] in self.lines), 1)

    def locate(self, problem: Problem) -> Problem:
        return replace(problem, place=f"{self.file}:{self.line_of(problem.path)}") if self.file else problem

    def refusal(self, path: FieldPath, message: str) -> InvalidJob:
        return invalid([self.locate(Problem(path, message))])


def read_documents(file: Path) -> list[Document]:
    """Every YAML or JSON document in a file."""
    try:
        with file.open("rb") as stream:
            raw = stream.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise _refusal(file, f"cannot read it: {getattr(error, 'strerror', error)}") from None
    if len(raw) > MAX_BYTES:
        raise _refusal(file, "is over 1 MiB; keep code and data out of the job file")
    return parse_documents(_decode(raw, file), file)


def parse_documents(text: str, file: Path) -> list[Document]:
    if _JSON_START.match(text):
        text = _JSON_NOISE.sub(_json_as_yaml, text)
    try:
        return list(_Reader(text, file).documents())
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if "nesting" in str(error.problem):  # the parser reads ahead, and may meet a limit of its own first
            raise _refusal(f"{file}:{line}", _TOO_DEEP) from None
        nearby = "".join(text.split("\n")[max(line - 2, 0) : line])
        advice = "".join(f" ({advice})" for sign, advice in _LOOKALIKES.items() if sign in nearby)
        raise _refusal(f"{file}:{line}", f"is not valid YAML or JSON: {error.problem}{advice}") from None
    except (yaml.YAMLError, UnicodeError):
        raise _refusal(file, "holds control characters; save it as plain text") from None


def _refusal(place: object, message: str, path: FieldPath = ()) -> InvalidJob:
    return invalid([Problem(path, message, str(place))])


def _decode(raw: bytes, file: Path) -> str:
    try:
        # JSON's rule tells UTF-8, -16 and -32 apart with or without a byte order mark.
        text = codecs.decode(raw, json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        line = raw[: error.start].count(b"\n") + 1
        raise _refusal(f"{file}:{line}", "is not UTF-8 or UTF-16; save it as UTF-8") from None
    return re.sub(r"\r\n?", "\n", text).lstrip("\ufeff").removesuffix("\x1a")


def _json_as_yaml(match: re.Match[str]) -> str:
    """JSON is YAML but for tabs, comments and surrogate pairs."""
    if match[1] is None:
        return " " + "\n" * match[0].count("\n")
    return _ESCAPE.sub(lambda escape: _join_surrogates(escape[0]), match[1])


def _join_surrogates(escape: str) -> str:
    try:
        return str(json.loads(f'"{escape}"')) if len(escape) > 2 else escape
    except ValueError:
        return escape


def _scalar(text: str, path: FieldPath) -> Any:
    """An unquoted value: a number or boolean only if no spelling is lost, so `3.10` stays text."""
    keys = [part for part in path if isinstance(part, str)]
    raw = not _RAW_KEYS.isdisjoint(keys)
    if text in _NULLS:
        return text if path[-1:] == ("value",) or _TEXT_LISTS.intersection(path[-2:-1]) else None
    if raw and keys[-1] in _TEXT_KEYS:
        return text
    if text in ("true", "false"):
        return text == "true"
    if re.fullmatch(r"-?[0-9]{1,18}(\.[0-9]{1,18})?", text):
        number = float(text) if "." in text else int(text)
        if str(number) == text:
            return number
    if raw and (keys[-1] == "optional" or _TEXT_LISTS.isdisjoint(keys)):
        return int(text, 8) if re.fullmatch("0o?[0-7]{1,10}", text) else _BOOLEANS.get(text.lower(), text)
    return text


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _Reader:
    """Builds data from parser events, where limits can be applied before anything has grown."""

    def __init__(self, text: str, file: Path) -> None:
        self.events: Iterator[Any] = yaml.parse(text, _Loader)
        self.file = file
        self.values = 0
        self.anchors: dict[str, tuple[list[Any], int]] = {}  # events, and how many values they count as
        self.lines: dict[FieldPath, int] = {}
        self.problems: list[Problem] = []

    def documents(self) -> Iterator[Document]:
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                events = self._expanded(next(self.events), 0)
                self.lines = {(): _line(events[0])}
                stream = iter(events)
                yield Document(self._value(next(stream), stream, (), ()), self.file, self.lines)
        if self.problems:
            raise invalid(self.problems)

    def _expanded(self, event: Any, depth: int) -> list[Any]:
        """The events of one value, with each alias replaced by the events of its anchor."""
        self._check_depth(event, depth)
        # Neither an alias nor a tag is named in a message: either may be a password without its quotes.
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self._refusal(
                    event, "has an alias of no finished anchor; put quotes around text that starts with *"
                )
            events, size = self.anchors[event.anchor]
            self._count(event, size)
            return events
        if event.tag and event.tag not in _TAGS:
            raise self._refusal(event, "has a YAML tag; put quotes around text that starts with !")
        events, before = [event], self.values
        self._count(event, 1 + len(getattr(event, "value", "")) // _CHARACTERS_PER_VALUE)
        if isinstance(event, yaml.CollectionStartEvent):
            while not isinstance(inner := next(self.events), yaml.CollectionEndEvent):
                events += self._expanded(inner, depth + 1)
            events.append(inner)
        if event.anchor:
            self.anchors[event.anchor] = events, self.values - before
        return events

    def _refusal(self, event: Any, message: str, path: FieldPath = ()) -> InvalidJob:
        return _refusal(f"{self.file}:{_line(event)}", message, path)

    def _count(self, event: Any, size: int) -> None:
        self.values += size
        if self.values > MAX_VALUES:
            raise self._refusal(event, f"has more than {MAX_VALUES:,} values once its aliases are expanded")

    def _check_depth(self, event: Any, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise self._refusal(event, _TOO_DEEP)

    def _value(self, event: Any, rest: Iterator[Any], path: FieldPath, folded: FieldPath, depth: int = 0) -> Any:
        self._check_depth(event, depth)
        if isinstance(event, yaml.ScalarEvent):
            is_text = event.style or (event.tag or "").endswith(":str")
            return event.value if is_text else _scalar(event.value, folded)
        if isinstance(event, yaml.MappingStartEvent):
            return self._mapping(rest, path, folded, depth + 1)
        items: list[Any] = []
        while not isinstance(item := next(rest), yaml.SequenceEndEvent):
            step = () if folded[-1:] == ("<<",) else (len(items),)
            self.lines[folded + step] = _line(item)
            items.append(self._value(item, rest, path + step, folded + step, depth + 1))
        return items

    def _mapping(self, rest: Iterator[Any], path: FieldPath, folded: FieldPath, depth: int) -> dict[str, Any]:
        if folded[-1:] == ("<<",):
            path, folded = path[:-1], folded[:-1]
        own: dict[str, Any] = {}
        inherited: dict[str, Any] = {}
        while not isinstance(key := next(rest), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self._refusal(key, 'is not valid YAML; put quotes around a "{{ template }}"', path)
            inner = (*folded, fold(key.value))
            self.lines[inner] = _line(key)
            value = self._value(next(rest), rest, (*path, key.value), inner, depth)
            if key.value == "<<" and not key.style:
                for base in reversed(value) if isinstance(value, list) else [value]:
                    if not isinstance(base, dict):
                        raise self._refusal(key, "<< should refer to a mapping", path)
                    inherited.update(base)
                continue
            if key.value in own:
                self.problems += self._refusal(key, "is given twice; keep one", (*path, key.value)).problems
            own[key.value] = value
        return {**inherited, **own}
