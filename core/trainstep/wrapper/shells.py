"""A script that ends its helpers with `kill 0` counts on being process 1, which that signal does not kill."""

from __future__ import annotations

import re
import shutil
from contextlib import suppress
from pathlib import Path

_SHELLS = ("sh", "dash", "ash", "bash")
_KILLS_OWN_GROUP = re.compile(r"""\bkill( +-(s +)?[A-Z0-9]+)?( +--)? +["']?(0|-\$\$)(?![\w.])""")
_SURVIVE = "trap : TERM; "  # on the script's first line, so that the others keep their numbers
_MOST_READ = 1 << 18


def outliving_own_signal(command: list[str]) -> list[str]:
    """The same command, unless it is such a script."""
    words = [*_interpreter(command[0]), *command[1:]]
    start = 2 if Path(words[0]).name in ("env", "busybox") else 1
    at = next((index for index in range(start, len(words)) if _is_operand(words, index)), None)
    if at is None or Path(words[start - 1]).name not in _SHELLS:
        return command
    shell, script, arguments = words[:at], words[at], words[at + 1 :]
    if any(re.fullmatch("-[a-z]*c[a-z]*", option) for option in shell):
        return [*shell, _SURVIVE + script, *arguments] if _KILLS_OWN_GROUP.search(script) else command
    if not _KILLS_OWN_GROUP.search(_start_of(script)):
        return command
    return [*shell, "-c", _SURVIVE + ('. "$0"' if "/" in script else '. "./$0"'), script, *arguments]


def _is_operand(words: list[str], index: int) -> bool:
    return not words[index].startswith(("-", "+")) and not re.fullmatch("[-+][a-z]*o", words[index - 1])


def _interpreter(program: str) -> list[str]:
    """The words that the kernel puts in the program's place."""
    file = shutil.which(program) or program
    text = _start_of(file)
    return [*text[2:].partition("\n")[0].split(), file] if text.startswith("#!") else [program]


def _start_of(file: str) -> str:
    with suppress(OSError):
        if Path(file).is_file():  # reading a pipe would take the script away
            with Path(file).open("rb") as opened:
                return opened.read(_MOST_READ).decode(errors="replace")
    return ""
