"""What one line says of the training's progress."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from trainstep.metric_names import Sort, loss_name, sort_of
from trainstep.monitor.logscan.progress.fields import NUMBER
from trainstep.monitor.logscan.progress.layout import Count, Counts, Layout, Section, layout_of
from trainstep.monitor.logscan.progress.tables import Tables
from trainstep.wrapper.results import MARK

_LONGEST_LINE = 6000  # a trainer of reinforcement learning prints a hundred metrics
# It spares most lines any further work. The `train` of a path is no hint.
_HINTS = re.compile(
    r"loss|cost|step|epoch|iter|batch|acc|reward|episode|round|nll|ppl|lr|learn|%\||━|it \[|^\||^\[\d+\]\t"
    r"|train(?<![/._-].{5})|test(?<![/._-].{4})|val(?<![/._-].{3})"
)
_TQDM = re.compile(r"%\|[^|]{0,400}\| *(\d{1,12})/(\d{1,12}) \[[^,\]]{0,30}(?:,[^,\]]{0,30})?")
# Where a container's log gives out 16 KiB of a bar, the other stream's next line goes on from there.
_TORN = re.compile(r"\{['\"]")
_ENDLESS_TQDM = re.compile(r"(?<![^ ])(\d{1,12})()it \[[^,\]]{0,30},[^,\]]{0,30}")
_KERAS = re.compile(r" *(\d{1,12})/(?:(\d{1,12}) (?:[━─=.>\[\]]{5,}|- \d+s -)|unknown )")
_RICH = re.compile(r"[━╸╺─] {1,60}(\d{1,12})/(\d{1,12}) ")
_OTHER_BAR = re.compile(
    r"sav|writ|load|fetch|eval|\bval|test|predict|sanity|infer|generat|sampl|\bmap\b|filter|tokeni|extract|process"
    r"|resolv|copy|dataset"
)
_TRAINING_BAR = re.compile(r"train|epoch|step|iter|batch|progress|fit|tun|^[^a-z]*$|^\[\w+\]\W*$")
_MONTH, _DAY = "(0[1-9]|1[0-2])", r"(0[1-9]|[12]\d|3[01])"
_DATE = re.compile(rf"\W*({_MONTH}/{_DAY}|{_DAY}/{_MONTH})\b")
_UNIX_TIME = 10**9  # or more
_TRACKER = re.compile(r"View run|live on comet|Open in the app|ClearML results page|(?:Run|Tracking) (?:URL|page)")
_ADDRESS = re.compile(r"https?://[\w.:-]{1,200}/[\w/#?=&%.~:+-]{0,400}[\w/=]", re.ASCII)


@dataclass(slots=True)
class Sighting:
    step: int | None = None
    total: int | None = None
    epoch: int | None = None
    epochs: int | None = None
    metrics: dict[str, float] = field(default_factory=dict)
    has_loss: bool = False  # of training, or a part of it
    is_given: bool = False  # by the user's pattern or the job's status, so it is surely of the training
    is_bar: bool = False
    is_overall: bool = False  # its step does not start again with each epoch
    in_epoch: tuple[int, int] | None = None  # a second count and its total, beside an overall step
    is_total_a_minimum: bool = False  # of an overall step
    is_doubtful: bool = False  # it may be a setting or a rank, until a later line has a higher one
    may_be_a_date: bool = False  # its step and total, as in `01/05 loss 0.5`
    is_untimed: bool = False  # it has the time of the bar that it follows
    ends_epoch: bool = False
    first_epoch: int | None = None  # if the kind of bar tells it
    section: Section | None = None  # that a heading opens
    wording: tuple[str, ...] = ()  # of a line, without its numbers
    noun: str = ""  # what its step counts
    plan: tuple[tuple[str, int], ...] = ()  # how many steps or epochs it says that there will be


def sighting_in(line: str, tables: Tables) -> Sighting | None:
    """`tables` holds what earlier lines of the same log have said."""
    if len(line) > _LONGEST_LINE or MARK in line:
        return None
    line = line.lower()  # a pattern that ignores case is much slower
    if not (_HINTS.search(line) or tables.is_open):
        return None
    if "%|" in line and (torn := _TORN.search(line, line.index("%|"))):
        seen = sighting_in(line[torn.start() :].replace("%|", ""), tables)
        return seen and replace(seen, is_untimed=True)
    if bar := _bar_in(line):
        rest, _, printed = line[bar.end() :].partition("]") if bar.re is _TQDM else (line[bar.end() :], "", "")
        seen = _of_bar(line[: bar.start()], bar, rest, tables)
        return _with_printed(seen, sighting_in(printed.replace("%|", ""), tables)) if printed else seen
    if "%|" in line:  # it counts bytes
        return None
    pieces = NUMBER.split(tables.spelled_out(line))
    if len(pieces) == 1 and tables.note_header(line):
        return None
    wording, numbers = tuple(pieces[::2]), pieces[1::2]
    layout = layout_of(wording)
    if layout.unsure and any(numbers[place].strip("0").isdigit() for place in layout.unsure):
        return None
    seen = _of_line(layout, wording, numbers)
    if seen and layout.steps and layout.steps[0].place == 0:
        seen.may_be_a_date = bool(_DATE.match(line))
    return _with_plan(seen, layout, numbers) if layout.plan else seen


def sighting_of(named: Mapping[str, str | None]) -> Sighting | None:
    """From names and the text of their numbers: the groups of a `metric_pattern`, or what a trainer reports."""
    texts = {name: text.replace(",", "").strip().rstrip(".").lower() for name, text in named.items() if text}
    numbers = {name: float(text) for name, text in texts.items() if NUMBER.fullmatch(text)}
    step, total = (_count(numbers.pop(name, math.nan)) for name in ("step", "total"))
    if step is None and not numbers:
        return None
    return Sighting(step, total, metrics=numbers, has_loss=loss_name(numbers) is not None, is_given=True)


def tracker_link_in(line: str) -> str | None:
    """The address of this run, as Weights & Biases, MLflow, Comet, Neptune and ClearML print it."""
    said = _TRACKER.search(line)
    address = said and _ADDRESS.search(line, said.end())
    return address[0] if address and not line.startswith("*", address.end()) else None


def _bar_in(line: str) -> re.Match[str] | None:
    if "%|" in line:
        return _TQDM.search(line)
    if "it [" in line:
        return _ENDLESS_TQDM.search(line)
    return _KERAS.match(line) or (None if line.isascii() else _RICH.search(line))


def _of_bar(title: str, bar: re.Match[str], rest: str, tables: Tables) -> Sighting | None:
    title = title.rstrip("━╸╺─ ")
    if bar.re is _TQDM or title.endswith("%"):
        title = title.rstrip("%").rstrip("0123456789").rstrip(": ")
    if "  " in title and tables.note_header(title):
        return None
    pieces = NUMBER.split(f"{tables.spelled_out(title) if tables.is_open else title} | {rest}")
    layout, numbers = layout_of(tuple(pieces[::2])), pieces[1::2]
    if layout.is_other_work or layout.section == "evaluation":
        return None
    if _OTHER_BAR.search(pieces[0][: len(title)]) or not (layout.has_result or _TRAINING_BAR.search(title)):
        return None
    seen = _with_metrics(layout, numbers)
    seen.step, seen.total, seen.is_bar = int(bar[1]), int(bar[2] or 0) or None, True
    if title.split()[-1:] in (["epoch"], ["epochs"]):
        seen.noun = "epoch"
    if "v_num" in rest or (bar.re is _RICH and title.startswith("epoch")):
        # Lightning numbers its epochs from 0, and gives the last one's number in place of their count.
        seen.first_epoch, seen.epochs = 0, None if seen.epochs is None else seen.epochs + 1
    elif bar.re is _KERAS:
        seen.first_epoch = 1
    return seen


def _with_printed(bar: Sighting | None, printed: Sighting | None) -> Sighting | None:
    """A line that was printed beside a bar, which had not ended its own."""
    if printed is None or not printed.metrics:
        return bar
    if bar is None or (not bar.has_loss and (printed.step, printed.epoch) != (None, None)):
        return printed
    return replace(bar, metrics={**printed.metrics, **bar.metrics})


def _of_line(layout: Layout, wording: tuple[str, ...], numbers: list[str]) -> Sighting | None:
    seen = _with_metrics(layout, numbers)
    counts = [(count.counts, *read, count.noun) for count in layout.steps if (read := _read(count, numbers))]
    counts = [each for each in counts if each[0] is not Counts.MAYBE or each[1] < _UNIX_TIME]
    if layout.section == "evaluation":
        is_under_way = any(total and step < total for _, step, total, _ in counts)
        return Sighting(metrics={} if is_under_way or not layout.has_result else seen.metrics, section="evaluation")
    if counts:
        sort, seen.step, seen.total, seen.noun = counts[0]
        seen.is_overall = sort is Counts.OVERALL
        if not seen.total:
            seen.in_epoch = next(((step, total) for _, step, total, _ in counts if total), None)
        if seen.in_epoch and seen.in_epoch[0] == seen.step:
            seen.total, seen.is_total_a_minimum = seen.in_epoch[1], True
        seen.is_doubtful = not seen.total and (sort >= Counts.BATCHES or not layout.has_result)
    elif not layout.has_result:
        seen.metrics = {name: value for name, value in seen.metrics.items() if sort_of(name) is Sort.HEALTH}
    seen.section, seen.ends_epoch, seen.wording = layout.section, layout.ends_epoch, wording
    return seen if counts or seen.metrics or seen.epoch is not None or seen.section else None


def _with_plan(seen: Sighting | None, layout: Layout, numbers: list[str]) -> Sighting:
    stated = ((noun, _count(float(numbers[place].replace(",", "")))) for noun, place in layout.plan)
    return replace(seen or Sighting(), plan=tuple((noun, number) for noun, number in stated if number))


def _with_metrics(layout: Layout, numbers: list[str]) -> Sighting:
    metrics = {name: float(numbers[place].replace(",", "")) for name, place in layout.metrics}
    seen = Sighting(metrics=metrics, has_loss=layout.has_loss)
    if layout.epoch and (read := _read(layout.epoch, numbers)) and read[0] < _UNIX_TIME:
        seen.epoch, seen.epochs = read
    return seen


def _read(count: Count, numbers: list[str]) -> tuple[int, int | None] | None:
    """None if it is no whole number, such as the time that a step took."""
    text, (scale, scale_of_total) = numbers[count.place].replace(",", ""), count.scales
    if scale > 1:
        text = f"{float(text) * scale:.0f}"
    if not text.replace("_", "").isdigit() or len(text) > 15:
        return None
    total = None if count.total is None else _count(float(numbers[count.total].replace(",", "")) * scale_of_total)
    return int(text), total


def _count(number: float) -> int | None:
    return int(number) if 0 <= number < 1e15 and number.is_integer() else None
