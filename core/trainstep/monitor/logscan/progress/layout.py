"""Which numbers of a line are its counters, and which its metrics. That depends only on the text between them."""

import re
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import lru_cache
from itertools import islice
from typing import Literal, NamedTuple

from trainstep.metric_names import (
    EVALUATION,
    LOG_LEVELS,
    RESULTS,
    TRAINING,
    Sort,
    is_held_out,
    sort_of,
    vocabulary,
    words_of,
)
from trainstep.monitor.logscan.progress.fields import Field, fields_between
from trainstep.monitor.logscan.progress.plan import noun_in, statements_between

Section = Literal["training", "evaluation"]


class Counts(IntEnum):
    """From the surest sign of the training's step to the least."""

    OVERALL = 0  # it does not start again with each epoch
    STEPS = 1
    UNNAMED = 2
    BATCHES = 3  # without a total, `batch 64` may be a size
    MAYBE = 4  # `steps 100` may be a setting, and `[3]` a rank
    EPOCHS = 5


_MOST_FIELDS = 200
_COUNTERS = {
    Counts.OVERALL: r"(global|total)_?(step|iter|iteration)|global_steps|n(um)?_updates|(total_|num_)?timesteps",
    Counts.STEPS: r"((optim|optimizer|opt)_)?(step|iter|iteration|itr|it|update)|round|episode",
    Counts.BATCHES: r"(mini[-_]?)?batch",
    Counts.MAYBE: r"steps|iters|iterations|updates|batches|episodes|generation|tree|cycle|up",
    Counts.EPOCHS: r"epoch|ep",
}
_AROUND_A_COUNTER = re.compile(
    r"^((train|training|trainer|time(?=/(total_)?(timesteps|iterations))|current|cur)[_/])+"
    r"|(_(train|training|idx|id|num|no)|/(max|total)_\w+)$"
)
_NOT_BEFORE_A_COUNTER = vocabulary(
    "per max min total num best last next micro start skipped warmup log time of size accum accumulation inner fps"
)
_BEFORE_A_FRACTION = TRAINING | EVALUATION | LOG_LEVELS | vocabulary("progress samples examples seen")
_LONGER_THAN_STEPS = ("round", "update", "episode")
_TOTALS = re.compile(r"total|(total|max|num)_?(steps|iters?|iterations)")
_EPOCH_TOTALS = re.compile(r"((total|max|num)_?)?epochs")
_PROSE = re.compile(r"(?<![\w./-])[a-z]+(?:-up)?(?![\w/-]|\.\w)")  # no part of a path or of a logger's name
_OTHER_WORK = re.compile(
    r"sav(e|ed|ing)|resum\w+|restor\w+|checkpoint\w*|best|until|every|improved?|early"
    r"|namespace|config|configuration|args|arguments|hyperparameters|hparams|settings|options"
    r"|predict\w*|inference|sanity|calibrat\w+"
)
# These may also tell how a step spent its time.
_WORK_ON_DATA = re.compile(r"(down|up|re)?load(ed|ing)|(pre)?process(ed|ing)|tokeniz\w+|generating|sampling")
_IN_PASSING = re.compile(r"\b(at|from|to|for|after|in|on|warm-?up)\W*$")
_ENDED = vocabulary("done finished complete completed end ended took time")
_PHASE = re.compile(r"\b(?:mode|phase|split|stage|subset|event|type)['\"]? ?[=:] ?['\"]?([a-z]+)|[(\[]([a-z]+)[)\]] *$")
_DASH_BEFORE_A_PHASE = re.compile(r"^-(?=(?:train|val|valid|test)\b)")
_LOSS_AT = re.compile(r"((?:[a-z]+ )?[a-z_]*(?:loss|cost)) (?:\([a-z ]+\) )?(?:at|after|for|in|on|@) $")
_MEAN_OF_THE_LAST = re.compile(r"((?:[a-z]+ )?(?:loss|reward|score)) \(?(?:[a-z]+ ){0,2}(?:last|past) $")
_BOTH_PHASES = re.compile(r"\btrain(?:ing)? ?/ ?(val|test|dev)")
_ONE_OF_SEVERAL = re.compile(r",| \+ | ?(--?>|→) ?")  # a list, a sum, or a change
_NAME_AFTER = re.compile(r" ((?:[a-z]+ )?loss)(?:,| \||$)|(epoch|batch|step|iter)\b")
_TRAINING_LOSSES = (Sort.LOSS, Sort.NAMED_LOSS)


class Count(NamedTuple):
    counts: Counts
    place: int
    total: int | None  # its place
    noun: str = "step"
    scales: tuple[int, int] = (1, 1)  # of the count and of the total


@dataclass(frozen=True, slots=True)
class Layout:
    steps: tuple[Count, ...] = ()  # the likeliest first
    epoch: Count | None = None
    metrics: tuple[tuple[str, int], ...] = ()
    section: Section | None = None  # if the line as a whole says so
    has_loss: bool = False  # of training, or a part of it
    has_result: bool = False  # any loss or score
    ends_epoch: bool = False
    unsure: tuple[int, ...] = ()  # in "loss 100: 0.3", a whole number is no loss
    is_other_work: bool = False  # such as "saved step 500"
    plan: tuple[tuple[str, int], ...] = ()


@lru_cache(maxsize=512)
def layout_of(texts: tuple[str, ...]) -> Layout:
    texts = tuple(_DASH_BEFORE_A_PHASE.sub(" ", text) for text in texts)
    fields = _with_late_names(list(islice(fields_between(texts), _MOST_FIELDS)))
    counts = {field.place: count for field in fields if (count := _count(field))}
    metrics = _metrics([field for field in fields if field.place not in counts], fields, _phase(texts))
    results = [place for name, place in metrics.items() if sort_of(name) in RESULTS]
    prose = _opening(fields, results[0], counts) if results else _PROSE.findall(" ".join(texts))
    heading = _prose_up_to(fields, min(counts, default=results[0])) if results else prose
    if any(map(_OTHER_WORK.fullmatch, prose)) or any(map(_WORK_ON_DATA.fullmatch, heading)):
        return Layout(is_other_work=True, plan=tuple(statements_between(texts[:_MOST_FIELDS])))
    named = [count for count in counts.values() if results or not _is_in_passing(fields, count)]
    has_loss = any(sort_of(name) in _TRAINING_LOSSES for name in metrics)
    steps, epoch = _counters(named, fields, may_be_unnamed=bool(results))
    last_counter = max((count.place for count in (*steps[:1], epoch) if count), default=None)
    section = None if has_loss else _section(_prose_up_to(fields, last_counter) if results else prose)
    if section == "evaluation":  # a value with its mean beside it is that of one batch
        is_running = {field.place for field in fields if field.after.strip() == "("}
        metrics = {name: place for name, place in metrics.items() if place not in is_running}
    ends_epoch = bool(results) or not _ENDED.isdisjoint(prose)
    plan = () if has_loss or epoch or section == "evaluation" else tuple(statements_between(texts[:_MOST_FIELDS]))
    unsure = tuple(f.place for f in fields[:-1] if f.place in results and not f.is_assigned and not f.after.strip(": "))
    return Layout(steps, epoch, tuple(metrics.items()), section, has_loss, bool(results), ends_epoch, unsure, plan=plan)


def _with_late_names(fields: list[Field]) -> list[Field]:
    """As in "loss at step 5: 0.3", "loss train 0.3 valid 0.4", "train/val loss 0.3/0.4" and "0.3 avg loss"."""
    named = []
    for previous, field in zip([None, *fields], fields, strict=False):
        words = field.words
        if field.is_fraction and "loss" in field.name and (both := _BOTH_PHASES.search(field.before)):
            named.append(replace(field, words=("train", "loss"), slash=""))
            named.append(replace(field, place=field.place + 1, words=(both[1], "loss"), slash=""))
            continue
        if previous and not words and field.is_assigned and (loss := _LOSS_AT.search(previous.lead[-60:])):
            words = tuple(loss[1].split())
        elif previous and field.is_assigned and (mean := _MEAN_OF_THE_LAST.search(previous.before[-60:])):
            words = tuple(mean[1].split())
        elif previous and field.name in EVALUATION and "loss" in previous.words:
            words = (field.name, "loss")
        elif words == ("after",) and (counted := re.match(r" (?:training )?(step|iteration|epoch|batch)", field.after)):
            words = (counted[1],)
        elif (not words or field.has_unit) and (name := _NAME_AFTER.match(field.after)):
            words, field = tuple(name[0].strip(" ,|").split()), replace(field, after=field.after[name.end() :])
        named.append(replace(field, words=words))
    return named


def _count(field: Field) -> Count | None:
    scales = _scales(field)
    if not field.words or (field.has_unit and scales == (1, 1)) or re.match(r" ?%| (ms|s|sec)\b", field.after):
        return None
    words = [word for word in field.words if word not in TRAINING and word not in EVALUATION]
    is_of_its_own = _NOT_BEFORE_A_COUNTER.isdisjoint(words[-2:-1])
    for name in ("_".join(words[-2:]), *(words[-1:] if is_of_its_own else ())):
        bare = _AROUND_A_COUNTER.sub("", name)
        if counts := [counts for counts, pattern in _COUNTERS.items() if re.fullmatch(pattern, bare)]:
            return Count(counts[0], field.place, field.place + 1 if field.is_fraction else None, noun_in(bare), scales)
    return None


def _scales(field: Field) -> tuple[int, int]:
    own, total = (field.slash, field.after) if field.is_fraction else (field.after, "")
    return 1000 if re.match(r"k\b", own) else 1, 1000 if re.match(r"k\b", total) else 1


def _is_in_passing(fields: list[Field], count: Count) -> bool:
    return any(field.place == count.place and _IN_PASSING.search(field.lead[-20:]) for field in fields)


def _counters(
    named: list[Count], fields: list[Field], *, may_be_unnamed: bool
) -> tuple[tuple[Count, ...], Count | None]:
    epoch = next((count for count in named if count.counts is Counts.EPOCHS), None)
    steps = [count for count in named if count.counts is not Counts.EPOCHS]
    may_be_unnamed |= epoch is not None and len(fields) > 2  # a bare "epoch 3: 91/100" may be right answers
    if may_be_unnamed and not any(Counts.OVERALL < count.counts < Counts.MAYBE for count in steps):
        unnamed = _unnamed_counts(fields)
        if epoch:
            unnamed = [count for count in unnamed if count.total is not None and count.place > epoch.place]
        elif len(unnamed) > 1 and _are_neighbours(unnamed[-2], unnamed[-1], fields):
            epoch = unnamed[-2]  # `[2][100/600]`, or `[2, 100]`
            unnamed[-1] = unnamed[-1]._replace(counts=Counts.UNNAMED)
        steps += unnamed[-1:]
    steps.sort(key=lambda count: (count.counts > Counts.OVERALL, count.total is None, count.counts))
    # `{'epoch': '1'}` is a fraction that happens to be whole, as Transformers prints it.
    if epoch and any(f.place == epoch.place and not f.is_fraction and f.before.endswith("'") for f in fields):
        epoch = None
    if epoch and steps and steps[0].noun in _LONGER_THAN_STEPS and steps[0].place < epoch.place:
        epoch = None  # each round has epochs of its own
    steps = [count if count.noun == "episode" else _with_total(count, fields, _TOTALS) for count in steps]
    return tuple(steps), epoch and _with_total(epoch, fields, _EPOCH_TOTALS)


def _are_neighbours(first: Count, second: Count, fields: list[Field]) -> bool:
    return all(field.after.startswith("%") for field in fields if first.place < field.place < second.place)


def _unnamed_counts(fields: list[Field]) -> list[Count]:
    """A fraction before the results leaves no room for one after them. "accuracy 90% (9/10)" counts no steps."""
    counts: list[Count] = []
    for field in fields:
        sort = sort_of(field.name)
        if sort is Sort.SCORE or (sort in RESULTS and counts and counts[-1].total is not None):
            break
        is_rank = field.after == ": " and fields[1:] and fields[1].has_unit  # a launcher's, before the time
        if not is_rank and (count := _unnamed(field)):
            counts.append(count)
    return counts


def _unnamed(field: Field) -> Count | None:
    if field.has_unit or not _BEFORE_A_FRACTION.issuperset(field.words):
        return None
    if field.is_fraction:
        return Count(Counts.UNNAMED, field.place, field.place + 1, scales=_scales(field))
    opens, closes = field.before.rstrip()[-1:], field.after[:1]
    is_bracketed = (opens, closes) in (("[", "]"), ("[", ","), (",", "]")) and not field.after.startswith("]<")
    is_first = not field.place and not field.before.strip() and bool(re.match(r":?\t| +[|\[]? *[a-z]|: $", field.after))
    is_of_section = field.name in TRAINING and field.after.strip() == "["
    return Count(Counts.MAYBE, field.place, None) if is_bracketed or is_first or is_of_section else None


def _with_total(count: Count, fields: list[Field], name: re.Pattern[str]) -> Count:
    if count.total is not None:
        return count
    return count._replace(total=next((f.place for f in fields if name.fullmatch(f.name) and not f.has_unit), None))


def _metrics(candidates: list[Field], fields: list[Field], section: str | None) -> dict[str, int]:
    """A word such as "Val:" holds for the losses and scores that follow it, until "Train:" does."""
    metrics: dict[str, int] = {}
    places = {field.place for field in candidates if field.words and _is_a_plain_value(field, fields[-1])}
    for field in fields:
        marks = [word for word in _PROSE.findall(field.before) if word in EVALUATION or word in TRAINING]
        section = marks[-1] if marks else section
        if field.place not in places:
            continue
        name, sort = field.name, sort_of(field.name)
        if sort is Sort.BOOKKEEPING or (sort is Sort.OTHER and ("." in name or not field.is_assigned)):
            continue
        is_unmarked = not is_held_out(name) and TRAINING.isdisjoint(words_of(name))
        is_second = sort is Sort.LOSS and f"{section}_{name}" in metrics  # "val loss 2, loss 1"
        if section and section in EVALUATION and is_unmarked and sort in RESULTS and not is_second:
            name = f"{'test' if section.startswith('test') else 'val'}_{name}"
        metrics.setdefault(name, field.place)
    return metrics


def _is_a_plain_value(field: Field, last: Field) -> bool:
    is_listed = _ONE_OF_SEVERAL.fullmatch(field.after) or (field.after == ", " and field.before.endswith(("[", "(")))
    is_lost_share = field.after.startswith("%") and "loss" in field.name
    return not (field.has_unit or field.is_fraction or (is_listed and field is not last) or is_lost_share)


def _phase(texts: tuple[str, ...]) -> str | None:
    said = _PHASE.search(" ".join(texts))
    return said[1] or said[2] if said else None


def _opening(fields: list[Field], first_result: int, counts: dict[int, Count]) -> list[str]:
    """The words that name no metric, up to the first result. What follows is an aside, as in "loss 0.3, saving"."""
    said = []
    for field in fields:
        is_metric = field.place not in counts and (field.is_assigned or "loss" in field.name)
        if field.place <= first_result:
            said.append(field.lead if is_metric else field.before)
    return _PROSE.findall(" ".join(said))


def _prose_up_to(fields: list[Field], place: int | None) -> list[str]:
    return _PROSE.findall(" ".join(field.before for field in fields if place is not None and field.place <= place))


def _section(words: list[str]) -> Section | None:
    if not EVALUATION.isdisjoint(words):
        return "evaluation"
    return None if TRAINING.isdisjoint(words) else "training"
