"""What one line of a log costs: from the API server's bytes, past every parser, to the text that is shown."""

import io
import logging
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from benchmarks.goals import goal, table
from tests.harness.waiting import timestamp
from trainstep import StepPolicy
from trainstep.clock import Clock
from trainstep.logs.control import Control, Orders, Request
from trainstep.logs.lines import CHUNK
from trainstep.logs.pod import PodLog
from trainstep.logs.reader import LogReader
from trainstep.monitor.observe.observations import Pod
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.followed_logs import Reading
from trainstep.result import JobRef
from trainstep.step.reporter import Reporter

LINES, ROUNDS = 20_000, 5
FORMATS: dict[str, Callable[[int], str]] = {
    "no progress": lambda n: f"INFO data: read shard {n} of s3://datasets/clicks in {1 / n:.3f} s",
    "step and loss": lambda n: f"step {n}: loss {1 / n:.4f}, 1830 samples/s",
    "JSON": lambda n: f'{{"step": {n}, "loss": {1 / n:.4f}, "lr": 5e-05, "grad_norm": 1.25}}',
    "tqdm": lambda n: f"train:  48%|████▊     | {n}/{LINES} [00:02<00:02, 8.53it/s, loss={1 / n:.4f}]",
}


@dataclass
class Answer:
    content: bytes
    was_cut: bool = False

    def chunks(self) -> Iterator[bytes]:
        return (self.content[start : start + CHUNK] for start in range(0, len(self.content), CHUNK))

    def cut(self) -> None: ...


class NoFeed:
    def update(self, pod: Pod) -> None: ...


def microseconds(line: Callable[[int], str]) -> float:
    began, shown, clock = time.time_ns(), [], Clock()
    answer = Answer("".join(f"{timestamp(began + n * 10**7, 9)} {line(n)}\n" for n in range(1, LINES + 1)).encode())
    pod = Pod(name="p", uid="p", version=1, job_uid=None, role="master", index=0, created=0, container="main")
    state = State(JobRef(api_version="", kind="", namespace="", name="", uid=""), StepPolicy())
    state.record(pod, 0)
    reader = LogReader(lambda *_: NoFeed(), state, Reporter(shown.append).report, clock, follow=False)
    reader.open([Reading(pod, "main", whole=True, shown=True)])
    orders, before = Orders(pod), time.process_time()
    for output in PodLog(lambda *_: answer, "main", clock).read(Request(orders), Control(orders)):
        reader.take(output)
    seconds, course = time.process_time() - before, state.transcript(pod).course
    assert (len(shown), course and course.counter.step) == (LINES, LINES if "loss" in line(1) else None)
    return seconds / LINES * 1e6


def microseconds_to_log(line: Callable[[int], str]) -> float:
    """The yardstick, since the time of the same code differs twofold between machines."""
    logger, handler = logging.Logger("yardstick"), logging.StreamHandler(io.StringIO())
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    logger.addHandler(handler)
    texts, before = [line(n) for n in range(1, LINES + 1)], time.process_time()
    for text in texts:
        logger.info(text)
    return (time.process_time() - before) / LINES * 1e6


def main() -> None:
    found = {
        name: [min(measure(line) for _ in range(ROUNDS)) for measure in (microseconds, microseconds_to_log)]
        for name, line in FORMATS.items()
    }
    rows = {name: [f"{cost:.1f}" for cost in costs] for name, costs in found.items()}
    table("One line of a log, in CPU microseconds", ["trainstep", "logging.info"], rows)
    goal(
        "the dearest line, times a call of logging.info",
        max(ours / theirs for ours, theirs in found.values()),
        at_most=4.5,
    )
