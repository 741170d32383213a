"""What one line says of the training's progress."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

_LONGEST_LINE = 1000
_HINTS = re.compile(r"[Ll]oss|[Ss]tep|[Ee]poch|[Ii]ter|%\||━")
_NUMBER = r"[-+]?(?:(?:\d{1,18}(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d{1,3})?|nan|NaN|inf|Infinity)"
# `loss=0.3`, `loss: 0.3`, `"loss": 0.3`, `'loss': '0.3'` and `loss=tensor(0.3)`; or for a few names, `loss 0.3`
_METRIC = re.compile(
    r"(?<![\w./-])(?:([A-Za-z][\w/]{0,39})['\"]? ?[=:] *['\"]?(?:tensor\()?"
    r"|((?:(?:val|eval|test|train)[ _])?(?i:loss|acc|accuracy|lr)):? +)"
    rf"({_NUMBER})(?![\w:/-]|\.\d)"
)
_COUNT = r"\d{1,3}(?:,\d{3}){1,3}(?!\d)|\d{1,12}"
_COUNTER = re.compile(
    rf"(?<![\w/])(global[_ ]step|step|iter|iteration|batch|epoch)['\"]?[ =:]{{1,3}}\[? {{0,12}}({_COUNT})(?!\w|\.\d)"
    rf"(?: ?(?:/|of) *({_COUNT}))?"
)
_TOTALS = ("total", "total_steps", "max_steps", "num_steps")
_NO_METRIC = re.compile(
    rf"(global_)?step|iter(ation)?|batch|epochs?|{'|'.join(_TOTALS)}|(local_)?rank|world_size|pid|v_num|exitcode|line"
    r"|port|time(stamp)?|eta|\w*(runtime|per_second|flos)"
)
_TQDM = re.compile(r"\| *(\d{1,12})/(\d{1,12}) \[")
_KERAS = re.compile(r" *(\d{1,12})/(\d{1,12}) (?:[━─=.>\[\]]{5,}|- \d+s -)")
_RICH = re.compile(r"(Epoch \d+(?:/\d+)?) [━╸╺ ]+(\d{1,12})/(\d{1,12}) ")
_OTHER_BAR = re.compile(
    r"sav|writ|load|fetch|eval|\bval|test|predict|sanity|infer|generat|sampl|map|filter|token|extract|process|resolv"
    r"|copy"
)
_OTHER_WORK = re.compile(
    r"\b(sav(e|ed|ing)|eval|evaluat\w+|val|valid|validat\w+|test|testing|(down)?load(ed|ing)|resum\w+|checkpoint\w*"
    r"|warm-?up|best|until|every)\b(?![./])"
)
_MOST_BEFORE_A_BARE_COUNTER = 80  # room for a logger's prefix
_MOST_EPOCHS = 10**6  # more is a Unix time
_TRACKER = re.compile(r"View run|live on comet|Open in the app|ClearML results page|(?:Run|Tracking) (?:URL|page)")
_ADDRESS = re.compile(r"https?://[\w.:-]{1,200}/[\w/#?=&%.~:+-]{0,400}[\w/=]", re.ASCII)


@dataclass(slots=True)
class Sighting:
    step: int | None = None
    total: int | None = None
    epoch: int | None = None
    epochs: int | None = None
    is_bar: bool = False
    first_epoch: int = 1
    metrics: dict[str, float] = field(default_factory=dict)


def sighting_in(line: str) -> Sighting | None:
    if len(line) > _LONGEST_LINE or not _HINTS.search(line) or "TRAINSTEP_RESULT=" in line:
        return None
    if "%|" in line:
        return _tqdm(line)
    if bar := _KERAS.match(line):
        return _bar("", bar[1], bar[2], line[bar.end() :])
    if bar := _RICH.match(line):
        return _of_lightning(_bar(bar[1], bar[2], bar[3], line[bar.end() :]))
    return _plain(line)


def sighting_of(named: Mapping[str, str | None]) -> Sighting | None:
    """From names and the text of their numbers: the groups of a `metric_pattern`, or what a trainer reports."""
    texts = {name: text.replace(",", "").strip() for name, text in named.items() if text}
    numbers = {name: float(text) for name, text in texts.items() if re.fullmatch(_NUMBER, text)}
    step, total = (_count(numbers.pop(name, math.nan)) for name in ("step", "total"))
    return Sighting(step, total, metrics=numbers) if numbers or step is not None else None


def tracker_link_in(line: str) -> str | None:
    """The address of this run, as Weights & Biases, MLflow, Comet, Neptune and ClearML print it."""
    said = _TRACKER.search(line)
    address = said and _ADDRESS.search(line, said.end())
    return address[0] if address and not line.startswith("*", address.end()) else None


def _tqdm(line: str) -> Sighting | None:
    title, bar = line[: line.index("%|")], _TQDM.search(line)
    if bar is None or _OTHER_BAR.search(title.lower()):  # it counts bytes, or is about something else
        return None
    seen = _bar(title, bar[1], bar[2], line[bar.end() :])
    return _of_lightning(seen) if "v_num=" in line else seen


def _bar(title: str, step: str, total: str, rest: str) -> Sighting:
    titled = _counters(_COUNTER.finditer(title.lower()))
    return Sighting(int(step), int(total), titled.epoch, titled.epochs, is_bar=True, metrics=_metrics(_numbers(rest)))


def _of_lightning(seen: Sighting) -> Sighting:
    """It numbers its epochs from 0, and gives the last one's number in place of their count."""
    return replace(seen, first_epoch=0, epochs=None if seen.epochs is None else seen.epochs + 1)


def _plain(line: str) -> Sighting | None:
    lowered = line.lower()  # a pattern that ignores case is much slower
    counters, numbers = list(_COUNTER.finditer(lowered)), _numbers(line)
    metrics = _metrics(numbers)
    has_loss = any("loss" in name for name in metrics)
    # "saved step 500" and "eval step 3 loss 0.2" are not where the training is.
    opening = lowered[: counters[-1].start()] if counters else lowered.partition("loss")[0].rpartition(" ")[0]
    if _OTHER_WORK.search(opening if has_loss else lowered):
        of_evaluation = {name: value for name, value in metrics.items() if name.startswith(("val", "eval", "test"))}
        return Sighting(metrics=of_evaluation) if of_evaluation else None
    if not has_loss and not (counters and counters[0].start() <= _MOST_BEFORE_A_BARE_COUNTER):
        return None
    seen = _counters(counters)
    seen.total = seen.total or next((_count(numbers[name]) for name in _TOTALS if name in numbers), None)
    seen.metrics = metrics
    return seen


def _counters(found: Iterable[re.Match[str]]) -> Sighting:
    seen = Sighting()
    for each in found:
        word, count, total = each[1], int(each[2].replace(",", "")), int((each[3] or "0").replace(",", ""))
        if word == "epoch":
            if count < _MOST_EPOCHS:
                seen.epoch, seen.epochs = count, total if each[3] else None
        elif seen.step is None or word.startswith("global"):
            seen.step, seen.total = count, total or None
    return seen


def _numbers(text: str) -> dict[str, float]:
    found = _METRIC.findall(text)
    return {(name or spoken.replace(" ", "_")).lower(): float(number) for name, spoken, number in found}


def _metrics(numbers: dict[str, float]) -> dict[str, float]:
    return {name: value for name, value in numbers.items() if _is_metric(name)}


@lru_cache(maxsize=256)
def _is_metric(name: str) -> bool:
    return not _NO_METRIC.fullmatch(name)


def _count(number: float) -> int | None:
    return int(number) if 0 <= number < 1e15 else None
