"""What it costs to choose the statements of a large module that a function needs."""

import runpy
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.goals import goal, table
from trainstep.spec.function import function_of

SIZES, ROUNDS = (250, 1000, 5000), 3


def registry(size: int) -> str:
    start = "MODELS = {}\ndef register(f):\n    MODELS[f.__name__] = f\n    return f\n"
    entries = "".join(f"@register\ndef m{n}(x):\n    return x + {n}\n" for n in range(size))
    return f"{start}{entries}def train():\n    return len(MODELS)\n"


def chain(size: int) -> str:
    helpers = "".join(f"def h{n}(x):\n    return h{n + 1}(x)\n" for n in range(size))
    return f"{helpers}def h{size}(x):\n    return x\ndef train():\n    return h0(1)\n"


def changes(size: int) -> str:
    calls = "".join(f"put(CONFIG, {n})\n" for n in range(size))
    return f"CONFIG = {{}}\ndef put(c, n):\n    c[n] = [len(c)]\n{calls}def train():\n    return CONFIG\n"


def seconds(shape: Callable[[int], str], size: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "module.py")
        file.write_text(shape(size))
        train, before = runpy.run_path(str(file))["train"], time.process_time()
        assert len(function_of(train).statements) > size
        return time.process_time() - before


def main() -> None:
    found = {
        shape.__name__: {size: min(seconds(shape, size) for _ in range(ROUNDS)) for size in SIZES}
        for shape in (registry, chain, changes)
    }
    rows = {name: [f"{cost:.2f}" for cost in costs.values()] for name, costs in found.items()}
    table("Capturing a function, in CPU seconds", [f"{size:,}" for size in SIZES], rows)
    goal("seconds for 1,000 registered functions", found["registry"][1000], at_most=1)
    goal("times as long for five times as many", max(each[5000] / each[1000] for each in found.values()), at_most=8)
