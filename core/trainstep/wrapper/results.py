"""The forms in which a result leaves a pod. Our code in the pod writes them, and the monitor reads them.

A trainer writes its result to the termination log, or prints it. The first holds little, and the second can be lost
in part, mixed with other output, or left over from a run that crashed. So where our own code sees the trainer end, it
*seals* all that the trainer gave: packed, and cut into pieces that each carry a digest of the whole. They go both ways,
and the monitor puts together what arrives.
"""

from __future__ import annotations

import base64
import hashlib
import json
import os
import re
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

MARK = "TRAINSTEP_RESULT="
MOST_RESULT_BYTES = 64 * 1024
CUT = " [line cut]"
RETURNED, WROTE, PRINTED = "returned", "wrote", "printed"
TERMINATION_LOG = Path(os.environ.get("TRAINSTEP_RESULT", "/"))  # read now, since a function may change its variables

SEALED = MARK + "{sealed1 "  # the number is the format's version
RESTARTED = SEALED + "anew}"  # between two runs of a local replica, which share a log
SURELY_KEPT = 1024  # of a termination log, in a pod of up to 12 containers
PIECE_LENGTH = 3000  # a pipe keeps a write of up to 4096 bytes in one piece
PIECE = re.compile(re.escape(SEALED) + r"([0-9a-f]{16}) (\d\d?) ([A-Za-z0-9+/=]*)")
COLOUR = re.compile(r"\x1b\[[0-9;?]*[ -/]*[@-~]")
# What stands before the mark in code that a shell or a traceback quotes, and in another variable's name.
BEFORE_A_MENTION = re.compile(r"""((^|[\s(\[{=,+:])[bfr]{0,2}\\?['"]|\b(echo|printf) |[_$])\Z""")
FILE_NAME = re.compile(r"""['"]?/""")  # as `env` and `set` show the variable


class Given(NamedTuple):
    way: str
    text: str


class Piece(NamedTuple):
    digest: str
    number: int
    data: str


def sealed(given: list[Given]) -> list[str]:
    """The lines of the pieces."""
    data = base64.b64encode(zlib.compress(json.dumps(given).encode())).decode()
    parts = [data[start : start + PIECE_LENGTH] for start in range(0, len(data), PIECE_LENGTH)]
    return [f"{SEALED}{digest_of(data)} {number} {part}" + "}\n" for number, part in enumerate(parts)]


def unsealed(pieces: list[Piece]) -> list[Given] | None:
    """What the first piece is a part of, or None if some of that is missing. A later copy of a piece counts."""
    parts = {piece.number: piece.data for piece in pieces if piece.digest == pieces[0].digest}
    data = "".join(parts[number] for number in sorted(parts))
    if digest_of(data) == pieces[0].digest:
        with suppress(ValueError, TypeError, zlib.error):
            text = zlib.decompressobj().decompress(base64.b64decode(data), 32 * MOST_RESULT_BYTES)
            return [Given(str(way), str(result)) for way, result in json.loads(text)]
    return None


def digest_of(data: str) -> str:
    return hashlib.sha256(data.encode()).hexdigest()[:16]


def pieces_in(text: str) -> list[Piece]:
    return [Piece(digest, int(number), data) for digest, number, data in PIECE.findall(text)]


def joined(known: list[Piece], new: list[Piece]) -> list[Piece]:
    """The pieces of the last seal among these."""
    return list({piece.number: piece for piece in known + new if piece.digest == new[-1].digest}.values())


def printed_in(line: str) -> str | None:
    """What follows the mark. That may come straight after anything, such as a line that was never finished."""
    for found in re.finditer(MARK, line):
        is_mention = BEFORE_A_MENTION.search(line, max(found.start() - 10, 0), found.start())
        if not (is_mention or FILE_NAME.match(line, found.end())):
            return line[found.end() :]
    return None


def leave_message(text: str) -> bool:
    """In the container's termination log, which the step reads from the pod's status. Returns whether it could."""
    with suppress(OSError):
        TERMINATION_LOG.write_text(text, "utf-8", "replace")
        return True
    return False


def message_left() -> bytes:
    with suppress(OSError), TERMINATION_LOG.open("rb") as file:
        return file.read(2 * MOST_RESULT_BYTES)  # a function's sealed value is longer than its text
    return b""


def exact_text(raw: bytes) -> str:
    """Without colours. A byte that is not UTF-8 leaves text that is not JSON, where a stand-in would alter a value."""
    text = COLOUR.sub("", raw[:MOST_RESULT_BYTES].decode("utf-8-sig", "backslashreplace"))
    return text + CUT if len(raw) > MOST_RESULT_BYTES else text
