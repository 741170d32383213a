"""The numbers of a line, each with the name that the text around it gives it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from trainstep.metric_names import vocabulary

# For a line in lower case. The digits of `acc@1`, `top-5` and `valid_1` belong to a name.
NUMBER = re.compile(
    r"(?=[-+.\dni])(?:(?<![\w.@])(?<!\w-)|(?=\d)(?:(?<=epoch)|(?<=step)|(?<=iter)|(?<=loss)(?=\d+\.\d)"
    r"|(?<=\d-)(?=\d+(?:batch|step|iter))))"
    r"([-+]?(?:(?:\d{1,3}(?:[,_]\d{3}){1,4}(?!\d)|\d+|(?=\.\d))(?:\.\d+)?(?:e[-+]?\d{1,3})?"
    r"|(?<!of )(?:nan|inf(?:inity)?)\b))",
    re.ASCII,
)
_LONGEST_NAME = 80
_UNIT = re.compile(r"[a-z%][\w/]*")
_OF_TIME = re.compile(r" (?:ms|s|secs?|seconds|minutes)(?![\w/]| ?[:=]| $)")  # and not the next number's name
_OUT_OF = re.compile(r"[\]k]? *(?:/|of|out of) *\[? *")
_NO_VALUE = re.compile(r"[-.]\d|-\w| \* ")  # what follows a piece of a date, a version or a formula
_WRAPPING = re.compile(r"(?:tf\.|np\.)?(?:tensor|array|float\d\d)\(\[?$")
_REMARK = re.compile(r" ?[(\[]([\w /%]{1,20})[)\]]$")
_NAME = re.compile(r"(?:[\w/@.-]+ )*[\w/@.-]+")
_COPULAS = (" is", " was", " of", " ->", " =>")
_NO_PART_OF_A_NAME = vocabulary(
    "- -- info debug warning root __main__ the a an and with of at on for in after from to until every "
    "s ms sec secs seconds min gb mb gib mib batches steps iters iterations samples examples done finished completed"
)


@dataclass(frozen=True, slots=True)
class Field:
    place: int  # among the line's numbers
    words: tuple[str, ...]  # of its name, as spaces part them
    lead: str  # the text between the last number and the name
    before: str  # all the text since the last number
    after: str  # the text up to the next field
    is_assigned: bool  # with `=` or `:`
    slash: str = ""  # the text up to the next number, if that is what it is out of

    @property
    def name(self) -> str:
        return "_".join(self.words)

    @property
    def is_fraction(self) -> bool:
        return bool(self.slash)

    @property
    def has_unit(self) -> bool:
        return self.after[:1].isalpha() or bool(_OF_TIME.match(self.after))


def fields_between(texts: tuple[str, ...]) -> Iterator[Field]:
    """`texts` are what is left of a line when its numbers are cut out. Dates and times are no fields."""
    place, count = 0, len(texts) - 1
    while place < count:
        last = place
        while last + 1 < count and (texts[last + 1] == ":" or _OUT_OF.fullmatch(texts[last + 1])):
            last += 1
        after = texts[last + 1]
        is_time = last > place and texts[last] == ":"
        is_date = last > place and texts[last + 1 : last + 3] == (" ", ":")
        if last - place < 2 and not (is_time or is_date) and not _NO_VALUE.match(after):
            yield _field(place, texts[place], after, slash=texts[last] if last > place else "")
        else:
            yield Field(place, (), texts[place], "", "no value", is_assigned=False)
        place = last + 1


def _field(place: int, before: str, after: str, slash: str) -> Field:
    unit = _UNIT.match(before) if place else None
    text = _WRAPPING.sub("", before[unit.end() if unit else 0 :]).rstrip(" \t'\"[(#")
    is_assigned = text.endswith((":", "=", *_COPULAS))
    for copula in _COPULAS:
        text = text.rstrip(":= \t'\"").removesuffix(copula)
    text = _REMARK.sub(r" \1", text.removesuffix(" -")).replace("'s ", " ")
    backwards = _NAME.match(text[: -_LONGEST_NAME - 1 : -1])
    words: list[str] = []
    for word in reversed(backwards[0][::-1].split(" ") if backwards else ()):
        is_filler = word in _NO_PART_OF_A_NAME or word.endswith(("/s", "/sec", ".")) or word.startswith("-")
        if word.endswith(".py") or not word.strip("-./@") or (is_filler and words and word != "min"):
            break
        words.insert(0, word)
    lead = text[: len(text) - len(" ".join(words))]
    return Field(place, tuple(word.strip("/-.") for word in words), lead, before, after, is_assigned, slash)
