"""Hands back what a command that has succeeded gave as its result, even if that is nothing."""

from __future__ import annotations

from .results import (
    PRINTED,
    SURELY_KEPT,
    WROTE,
    Given,
    exact_text,
    leave_message,
    message_left,
    pieces_in,
    sealed,
    unsealed,
)
from .streams import Stream


def hand_back(streams: list[Stream]) -> None:
    message = message_left()
    pieces = [*pieces_in(message.decode(errors="replace")), *streams[0].pieces]  # of what a function returned
    given = unsealed(pieces) if pieces else _given(message, streams)
    if given is None:  # the step says what is missing
        return
    lines = sealed(given)
    is_kept = leave_message(lines[0]) and len(lines[0]) <= SURELY_KEPT
    if given and not is_kept:
        for line in lines:
            streams[0].write(line.encode())


def _given(message: bytes, streams: list[Stream]) -> list[Given]:
    # Two pipes show their order only where a whole round of reading lies between two lines.
    latest = max(stream.printed_in_round for stream in streams)
    printed = [stream.printed for stream in streams if stream.printed_in_round >= latest - 1]
    wrote = [Given(WROTE, exact_text(message))] if message.strip() else []
    return wrote + [Given(PRINTED, text) for text in printed if text is not None]
