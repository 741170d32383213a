"""What may be shown of an installer's output, and which part says why it failed."""

from __future__ import annotations

import os
import re

_SHORTEST_SECRET = 6
_FIRST_ERROR = re.compile(r"^\s*(ERROR:|error:|\u00d7)", re.M)  # a cross
_ADVICE = re.compile(r"^\s*(hint:|help:|To fix this you could).*?(\n\s*\n|\Z)", re.M | re.S)
_NOISE = re.compile(
    r"note:|\[notice|\[end of output|\[std|\[\d+ lines of|exit code|See above|File \"|Traceback|[-~^ ]*$"
    r"|error: subprocess-exited|ERROR: Command errored out|command: |cwd: |Complete output"
    r"|.*: (started|still running|finished with status)|Created wheel|Stored in|Successfully built|Running setup.py"
    r"|error: (failed-wheel-build|metadata-generation)|Failed to build installable|Encountered error while"
)
_FRAME = re.compile(r'^( *)File ".*\n(\1 +.*\n)*', re.M)


def without_secrets(output: str, wanted: str) -> str:
    """Installers hide a URL's password in most lines, but not in all, nor what a requirement's `${NAME}` holds."""
    for name in re.findall(r"\$\{(\w+)\}", wanted):
        if len(value := os.environ.get(name, "")) >= _SHORTEST_SECRET:
            output = output.replace(value, "***")
    return re.sub(r"(?<=://)[^/\s]+@", "***@", output)


def explain(output: str) -> str:
    """The first error says what failed, and the last why."""
    first = _FIRST_ERROR.search(output)
    errors = _FRAME.sub("", _ADVICE.sub("", output[first.start() if first else 0 :]))
    # A compiler's options would crowd out its words.
    errors = re.sub(r"(Command '\['[^']*').*\]'", r"\1, ...]'", errors)
    lines = [line.rstrip().lstrip(" \t\u00d7\u2502\u251c\u2570\u2500\u25b6>") for line in errors.splitlines()]
    lines = [_shortened(line, 200, 200) for line in dict.fromkeys(lines) if not _NOISE.match(line)]
    # When pip cannot reach an index, its errors say only that there is no such package.
    lines += [f"({cause[:300]})" for cause in re.findall(r"total=0.*(connection broken by .*)", output)[-1:]]
    return _shortened(" ".join(" ".join(lines).split()), 160, 600)  # a pod's message has room for 1,000 characters


def _shortened(text: str, head: int, tail: int) -> str:
    return text if len(text) <= head + tail else f"{text[:head]} ... {text[-tail:]}"
