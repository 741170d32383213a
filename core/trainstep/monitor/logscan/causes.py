"""Why a replica failed, from its own last words. No cause is better than a wrong one."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from trainstep.monitor.logscan.crash_lines import LastWords, is_what_line, without_bar, without_prefix
from trainstep.monitor.logscan.signatures import SIGNATURES
from trainstep.result import Cause

_LONGEST_ERROR = 300
# What libraries say when they go on: a warning of TensorFlow's or Python's, NCCL's commentary, a retry.
_NO_FAILURE = re.compile(r"(^|\s)\[?[WI](\d{3,4})? \S|\w*Warning: |NCCL INFO|not a failure|[Rr]etrying|trying again")
_FAILURE_AS_WARNING = re.compile(r"Data loss: |OP_REQUIRES failed")  # TensorFlow's
_QUOTED_CODE = re.compile(r"\s+(raise |except |File \")")  # in a traceback; it may mention anything
# No handler recovers from these, so whatever is raised in one is an effect.
_ENDS_THE_WORK = re.compile(
    r"(?<!OutOf)MemoryError|an(no|')t allocate memory|KeyboardInterrupt|SystemExit|(CUDA|HIP) error: "
)
# `torch.save` closes its file whatever went wrong, and that fails too.
_FAILED_TO_CLOSE = re.compile(r"unexpected pos \d+ vs")


@dataclass(frozen=True)
class Diagnosis:
    error: str | None = None
    cause: Cause | None = None
    advice: str | None = None


def diagnose(words: LastWords) -> Diagnosis:
    """The exception itself counts most. Native libraries print their reason before a vague exception, or with none."""
    if words.error is None:
        return _without_exception(words)
    *handled, last = _up_to_the_failure([*words.chain, words])
    texts = [(link, _text_of(link)) for link in (last, *reversed(handled))]
    for signature in SIGNATURES:
        for link, text in texts:
            # Programs catch a KeyError or an ImportError as a matter of course.
            counts = link is last or link.is_direct_cause or signature.cause is not Cause.CODE
            if counts and signature.pattern.search(text):
                return Diagnosis(_shown(link.error or ""), signature.cause, signature.advice)
    earlier = _first_match(_complaints(last.before), as_error=False) or Diagnosis()
    return replace(earlier, error=_shown(last.error or ""))


def _without_exception(words: LastWords) -> Diagnosis:
    found = _first_match(_complaints(words.before))
    if words.lost is None:
        return found or Diagnosis()
    lost = _shown(words.lost)
    if found is None:
        return Diagnosis(lost)
    if is_what_line(words.lost) and found.error != lost:
        return replace(found, error=f"{lost}; {found.error}")
    return found


def _up_to_the_failure(chain: list[LastWords]) -> list[LastWords]:
    """A chain of exceptions, without those that came of tidying up after the failure."""
    for count, (link, following) in enumerate(pairwise(chain), 1):
        if _ENDS_THE_WORK.search(link.error or "") or _FAILED_TO_CLOSE.search(following.error or ""):
            return chain[:count]
    return chain


def _text_of(link: LastWords) -> str:
    text = "\n".join([link.error or "", *(line for line in link.after if not _NO_FAILURE.search(line))])
    if "EOFError" in text:  # only the frames say what was being read
        return "\n".join([*link.before[-6:], text])
    return text


def _complaints(lines: tuple[str, ...]) -> list[str]:
    """Those that may report a failure, the latest first."""
    said = (without_bar(line) for line in reversed(lines) if not _is_code(line))
    return [line for line in said if not _NO_FAILURE.search(line) or _FAILURE_AS_WARNING.search(line)]


def _first_match(lines: list[str], *, as_error: bool = True) -> Diagnosis | None:
    """By the table's order, since one failure often prints several lines."""
    for signature in SIGNATURES:
        if as_error or not signature.only_as_error:
            for line in filter(signature.pattern.search, lines):
                return Diagnosis(_shown(line), signature.cause, signature.advice)
    return None


def _is_code(line: str) -> bool:
    return bool(_QUOTED_CODE.match(without_prefix(line)))


def _shown(line: str) -> str:
    text = " ".join(without_prefix(without_bar(line)).split())
    return text if len(text) <= _LONGEST_ERROR else f"{text[:_LONGEST_ERROR]}..."
