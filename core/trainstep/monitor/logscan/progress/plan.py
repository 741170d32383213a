"""How long a trainer says that it will train, in a line at its start or among its settings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from trainstep.metric_names import LOG_LEVELS, vocabulary

PER_EPOCH = "per_epoch"
_NOUN = re.compile(r"step|iter|update|episode|round|epoch|batch")
_NAME_BACKWARDS = re.compile(r"[a-z_]+(?:[ .-][a-z_]+)*")
# Any other word, as in `warmup_steps`, makes it another setting.
_QUALIFIERS = vocabulary(
    "max maximum total num number n nb of train training trainer optimization optim solver config cfg param args"
)
_PLURALS = re.compile(r"(time)?steps|iters|iterations|updates|episodes|rounds|epochs")
_SINGULARS = re.compile(r"(max|num|n|total) (train )?(step|iter|iteration|update|epoch)|(epoch|iter) num")
_IN_AN_EPOCH = re.compile(r"(steps|iters?|iterations|batches) per epoch")
_TRAINING_FOR = re.compile(r"\b(?:train|training|tuning) (?:(?:the )?model |will run )?for (?:a total of )?$|\bmax: $")
_TRAINING_UNTIL = re.compile(r"\btraining until (step|iteration) $")


@dataclass(slots=True)
class Plan:
    _stated: dict[str, int | None] = field(default_factory=dict)

    def note(self, noun: str, number: int) -> None:
        """Of two different numbers for one thing, neither is believed."""
        self._stated[noun] = number if self._stated.get(noun, number) == number else None

    def of(self, noun: str) -> int | None:
        return self._stated.get(noun)


def noun_in(name: str) -> str:
    """What a counter or a setting of this name counts. `max_steps` says nothing of episodes."""
    found = _NOUN.search(name)
    return found[0] if found else "iter"


def statements_between(texts: tuple[str, ...]) -> Iterator[tuple[str, int]]:
    """The noun and the place of each number that says how many of them there will be."""
    for place, (before, after) in enumerate(pairwise(texts)):
        if noun := _stated_noun(before[-80:], after[:30]):
            yield noun, place


def _stated_noun(before: str, after: str) -> str | None:
    if _IN_AN_EPOCH.match(after.lstrip()):
        return PER_EPOCH
    if _PLURALS.match(after.lstrip()) and _TRAINING_FOR.search(before):
        return noun_in(after)
    if until := _TRAINING_UNTIL.search(before):
        return noun_in(until[1])
    backwards = _NAME_BACKWARDS.match(before.rstrip(" \t'\":=.|│")[::-1])
    if not backwards or after.startswith("/") or after[:1].isalpha():
        return None
    name = backwards[0][::-1]
    if name == "steps" and before[0].isspace():  # nested under something unknown, such as a sampler
        return None
    last = name.split()[-1]  # an identifier needs none of the words before it
    words = [word for word in re.findall("[a-z]+", last if "_" in last else name) if word not in LOG_LEVELS]
    rest = " ".join(word for word in words if word not in _QUALIFIERS)
    if _IN_AN_EPOCH.fullmatch(rest):
        return PER_EPOCH
    return noun_in(rest) if _PLURALS.fullmatch(rest) or _SINGULARS.fullmatch(" ".join(words)) else None
