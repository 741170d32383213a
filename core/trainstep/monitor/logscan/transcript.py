"""The little that is kept of a replica's log: its end, the clues in it, and the result that it printed."""

import logging
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from trainstep.monitor.logscan.crash_lines import CrashLines
from trainstep.monitor.logscan.patterns import Patterns
from trainstep.monitor.logscan.progress.course import Course
from trainstep.monitor.logscan.progress.epochs import Epochs
from trainstep.monitor.logscan.progress.sightings import sighting_in, sighting_of, tracker_link_in
from trainstep.monitor.logscan.progress.tables import Tables
from trainstep.monitor.observe.observations import Line, Output
from trainstep.monitor.observe.pods import version_in
from trainstep.spec.policy import Action
from trainstep.spec.secrets import Secrets
from trainstep.wrapper.pod import FAILED, PREPARING, VERSION
from trainstep.wrapper.results import MARK, RESTARTED, SEALED, Piece, joined, pieces_in, printed_in
from trainstep.wrapper.samples import Sample
from trainstep.wrapper.storage.layout import DOWNLOADING, INPUTS_ARE, TRANSFERS, WARNING

_log = logging.getLogger(__name__)

MOST_LINKS = 4
_TAIL_LINES = 25
_TAIL_WIDTH = 500
_MOST_WARNINGS = 5
_INPUT_VERSION = re.compile(r'"(\w+)": "(\w+)"')
# Launchers and libraries speak before the trainer does.
_SAID_WHILE_STARTING = re.compile(r"^\W*$|^trainstep: |(^|\s)\[?[WI](\d{3,4})? \S|(?i:warn)|OMP_NUM_THREADS|^\[Gloo]")


def is_from_tools(line: str) -> bool:
    return line.startswith(("trainstep: ", VERSION))


def without_seal(line: str) -> str:
    """A piece is of no use to a reader, and would carry a secret past the masking."""
    return line.partition(SEALED)[0]


class Matched(NamedTuple):
    """The first line that one of the user's rules matched."""

    at: float
    tail: tuple[str, ...]  # it ends with that line
    action: Action


@dataclass(slots=True)
class Transcript:
    tail: tuple[str, ...] = ()
    clues: CrashLines = field(default_factory=CrashLines)
    printed: str | None = None  # the last result
    printed_at: float = 0
    pieces: list[Piece] = field(default_factory=list)  # of the last sealed one
    sealed_at: float = 0
    has_gap_after_result: bool = False  # or anywhere, if there is no result
    gap_began: float = 0  # if that is known, and there is only one
    ended_run: int | None = None
    written: float | None = None
    progressed: float | None = None
    known_until: float = 0
    trouble: str | None = None
    source_version: str | None = None
    preparing: bool = False  # our tools are at work or have failed, so the command has yet to start
    prepared: float | None = None
    transferred: float = 0  # when our tools last said that they had moved data
    input_versions: dict[str, str] | None = None
    warnings: tuple[str, ...] = ()  # of our tools
    trained: float = 0  # when the trainer itself last made progress, as opposed to its imports or its launcher
    course: Course | None = None
    first_epoch: int | None = None  # if that is known from an earlier part of the log
    links: tuple[str, ...] = ()
    _tables: Tables = field(default_factory=Tables)
    _heard_at: float | None = None
    matched: Matched | None = None
    samples: dict[float, Sample] = field(default_factory=dict)  # the last of each run of the container

    def add(self, output: Output, patterns: Patterns, secrets: Secrets) -> None:
        if output.rotated or output.jumped:
            self.gap_began = self.known_until if output.rotated and not self.has_gap_after_result else 0
            self.has_gap_after_result = True
        if output.lines or output.ended_run is not None:
            self.ended_run = output.ended_run
        for line in output.lines:
            if MARK in line.text:
                self._read_result(line)
            # Masked first, or the cut could leave half of a secret.
            text = secrets.masked(without_seal(line.text))
            self.tail = (*self.tail[1 - _TAIL_LINES :], text[:_TAIL_WIDTH])
            self.clues.read(self.tail, line.written)
            if self.preparing or is_from_tools(line.text):
                self._read_tools(line)
            if "trainstep: " in text and self._read_storage(text[text.index("trainstep: ") :], line.written):
                continue
            if line.wiped:
                self._read_wipes(line.wiped, line.written, patterns, secrets)
            self._read_progress(text, line.written, patterns)
            if "http" in text and len(self.links) < MOST_LINKS and (link := tracker_link_in(text)):
                self.links = tuple(dict.fromkeys((*self.links, link)))
            if patterns.rules and not self.matched and (action := patterns.action_for(line.text)):
                self.matched = Matched(line.written, self.tail, action)
        if output.wiped and output.written:
            self._read_wipes(output.wiped, output.written, patterns, secrets)
        if output.drawn and output.written:
            self._read_progress(secrets.masked(without_seal(output.drawn)), output.written, patterns)
        if output.written:
            self.written = max(self.written or 0, output.written)
            if not patterns.progress or output.skipped:  # a line that was skipped may have matched
                self.progressed = self.written
            if output.skipped or not output.lines:  # a flood, or a bar
                self.trained = self.written
        self.known_until = max(self.known_until, output.known_until or 0, output.written or 0)
        self.trouble = output.trouble
        for sample in output.samples:
            self.samples[sample.began] = sample

    def _read_result(self, line: Line) -> None:
        if RESTARTED in line.text:
            self.printed, self.pieces = None, []
        elif pieces := pieces_in(line.text):
            self.pieces, self.sealed_at = joined(self.pieces, pieces), line.written
        elif (printed := printed_in(line.text)) is not None:
            self.printed, self.printed_at = printed, line.written
        else:
            return
        self.has_gap_after_result = False

    def _read_progress(self, text: str, written: float, patterns: Patterns) -> None:
        try:
            has_risen = self._has_risen(text, written, patterns)
        except Exception:  # whatever a trainer prints, a fault in reading its progress must not end the wait
            _log.debug("cannot read progress from a line", exc_info=True)
            has_risen = False
        self._heard_at = written
        if has_risen or patterns.is_progress(text):
            self.progressed = written
            # The search is slow, and once a second is enough.
            if has_risen or (written > self.trained + 1 and not _SAID_WHILE_STARTING.search(text)):
                self.trained = written

    def _read_wipes(self, wiped: tuple[str, ...], written: float, patterns: Patterns, secrets: Secrets) -> None:
        if patterns.metric:
            return
        try:
            bars = [seen for bar in wiped if (seen := sighting_in(secrets.masked(without_seal(bar)), self._tables))]
            self.course = self.course or Course(epochs=Epochs(self.first_epoch))
            if self.course.add_wipes(bars, written):
                self.progressed = self.trained = written
        except Exception:  # as for any line
            _log.debug("cannot read progress from a bar", exc_info=True)

    def _has_risen(self, text: str, written: float, patterns: Patterns) -> bool:
        seen = (
            sighting_of(patterns.metric.groups_in(text) or {}) if patterns.metric else sighting_in(text, self._tables)
        )
        if seen is None:
            return False
        self.course = self.course or Course(epochs=Epochs(self.first_epoch))
        return self.course.add(seen, written, silence=written - (self._heard_at or written))

    def _read_tools(self, line: Line) -> None:
        """They are silent while they work, so any other line means that they are done."""
        if self.preparing:
            self.prepared = line.written
        self.preparing = line.text.startswith((PREPARING, DOWNLOADING, FAILED))
        self.source_version = self.source_version or version_in(line.text)

    def _read_storage(self, text: str, written: float) -> bool:
        """Whether it is a line about that, whose figures are not the trainer's. It may follow an unfinished bar."""
        if text.startswith(TRANSFERS):
            self.transferred = self.progressed = written
        elif text.startswith(INPUTS_ARE):
            self.input_versions = dict(_INPUT_VERSION.findall(text))
        elif text.startswith(WARNING):
            self.warnings = tuple(dict.fromkeys((*self.warnings, text.removeprefix(WARNING))))[:_MOST_WARNINGS]
        return text.startswith((*TRANSFERS, INPUTS_ARE, WARNING))

    @property
    def excerpt(self) -> str:
        """The lines that matter. A launcher's footer would push the exception out of a plain tail."""
        return "\n".join(self.clues.error or self.tail)
