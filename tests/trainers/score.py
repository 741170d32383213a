"""How well logs are read: python -m tests.trainers.score [FILE], for a file in the format of logs.jsonl."""

import json
import math
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from trainstep import StepPolicy
from trainstep.metric_names import loss_name
from trainstep.monitor.logscan.patterns import Patterns
from trainstep.monitor.logscan.progress.course import Course
from trainstep.monitor.logscan.transcript import Transcript
from trainstep.monitor.observe.observations import Line, Output
from trainstep.spec.secrets import Secrets

LOGS = Path(__file__).with_name("logs.jsonl")
RIGHT, PARTLY, WRONG = "right", "partly or not read", "wrong"


def cases_in(file: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in file.read_text().split("\n") if line]


def course_after(lines: list[Line]) -> Course:
    transcript = Transcript()
    transcript.add(Output("pod", "main", tuple(lines)), Patterns.of(StepPolicy()), Secrets())
    return transcript.course or Course()


def read(texts: list[str]) -> dict[str, Any]:
    course = course_after([Line(text, at, at) for at, text in enumerate(texts, 1)])
    counter = course.counter if course.counter and course.counter.unit != "report" else None
    is_minimum = counter and counter.is_total_a_minimum
    is_step_a_minimum = counter and counter.is_step_a_minimum
    return {
        "step": counter.step if counter and not is_step_a_minimum else None,
        "step_at_least": counter.step if is_step_a_minimum else None,
        "total": counter.total if counter and not is_minimum else None,
        "total_at_least": counter.total if is_minimum else None,
        "loss": course.metrics.get(loss_name(course.metrics)),
        "metrics": list(course.metrics),
    }


def verdict(case: dict[str, Any], found: dict[str, Any]) -> str:
    """A figure that is missing is better than one that is wrong."""
    verdicts = [_verdict(wanted, found) for wanted in (case, {**case, **case.get("or", {})})]
    return min(verdicts, key=[RIGHT, PARTLY, WRONG].index)


def _verdict(case: dict[str, Any], found: dict[str, Any]) -> str:
    pairs = [(case[name], found[name]) for name in ("step", "total", "loss")]
    bounds = [(found[f"{name}_at_least"], case[name] or case.get(f"{name}_at_least")) for name in ("step", "total")]
    is_too_high = any(least and most and least > most for least, most in bounds)
    if is_too_high or any(got is not None and not _is_same(wanted, got) for wanted, got in pairs):
        return WRONG
    is_missing = any(got is None and wanted is not None for wanted, got in pairs)
    return PARTLY if is_missing or set(case.get("metrics", ())) - set(found["metrics"]) else RIGHT


def _is_same(wanted: float | str | None, got: float) -> bool:
    return wanted is not None and (math.isclose(float(wanted), got) or str(wanted) == str(got))


def main(file: Path) -> None:
    tally: Counter[str] = Counter()
    for case in cases_in(file):
        found = read(case["lines"])
        tally[result := verdict(case, found)] += 1
        if result != RIGHT:
            wanted = {name: case.get(name) for name in found}
            print(f"{result}: {case['trainer']}\n  wanted {wanted}\n  read   {found}")
    print(", ".join(f"{tally[result]} {result}" for result in (RIGHT, PARTLY, WRONG)))


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else LOGS)
