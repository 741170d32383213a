"""The little that is kept of a replica's log: its end, its own error, and the result that it printed."""

import re
from dataclasses import dataclass

from trainstep.monitor.observations import Output

_TAIL_LINES = 25
_TAIL_WIDTH = 500
# An error explains an exit only if little came after it: the other ranks' tracebacks, a launcher's footer.
_ERROR_LINES = 600
_ERROR_SECONDS = 120

_EXCEPTION = re.compile(
    r"(\[\S{1,30}\](<std\w+>)?: ?)?(terminate called|Fatal Python error|Segmentation fault"
    r"|[\w.]*(Error|Exception|Exit|Interrupt)(: |$))"
)
_CHAINED = re.compile(r"During handling of the above exception|was the direct cause of the following")
_PEER_LOST = re.compile(
    r"Connection (closed|reset) by peer|Broken pipe|Rendezvous(Connection|Closed|Timeout)Error|DistNetworkError"
    r"|DistStoreError|Timed out waiting \d+ms|remote process exited|ncclRemoteError|collective operation timeout"
    r"|tasks have crashed|[cC]oordination ?[sS]ervice|Collective ops? is aborted|errors_impl\.(Unavailable|Aborted)"
)
_LAUNCHER_ERROR = re.compile(r"ChildFailedError|SignalException")
_RANK_KILLED = re.compile(r"\(exitcode: -(\d+)\)|exited on signal (\d+)|EXIT STRING: .*\(signal (\d+)\)")
# Not `TRAINSTEP_RESULT=/dev/termination-log` from `env`, nor the command as `set -x` echoes it.
_RESULT = re.compile(r"(?<![\w'\"$])(?<!echo )TRAINSTEP_RESULT=(?!/)(.*)")


@dataclass(slots=True)
class Transcript:
    tail: tuple[str, ...] = ()
    error: tuple[str, ...] = ()  # the lines up to an exception that no peer caused
    lost_peer: bool = False
    signal: int | None = None  # that killed a rank, by its launcher's account
    result: str | None = None
    written: float | None = None
    progressed: float | None = None
    known_until: float = 0
    trouble: str | None = None
    _lines_since_clue: int = 0
    _clue_written: float = 0
    _chained: bool = False

    def add(self, output: Output, progress: re.Pattern[str] | None) -> None:
        for line in output.lines:
            self.tail = (*self.tail[1 - _TAIL_LINES :], line.text[:_TAIL_WIDTH])
            self._look_for_clues(self.tail[-1], line.written)
            if "TRAINSTEP_RESULT=" in line.text and (found := _RESULT.search(line.text)):
                self.result = found[1]
            if progress and progress.search(line.text):
                self.progressed = line.written
        if output.written:
            self.written = max(self.written or 0, output.written)
            self.progressed = self.progressed if progress else self.written
        self.known_until = max(self.known_until, output.known_until or 0, output.written or 0)
        self.trouble = output.trouble

    @property
    def excerpt(self) -> str:
        """The lines that matter. A launcher's footer would push the exception out of a plain tail."""
        return "\n".join(self.error or self.tail)

    def _look_for_clues(self, text: str, written: float) -> None:
        self._lines_since_clue += 1
        if self._lines_since_clue > _ERROR_LINES or written - self._clue_written > _ERROR_SECONDS:
            self.error, self.lost_peer, self.signal, self._chained = (), False, None, False
        if _PEER_LOST.search(text):
            self.lost_peer = True
        elif _CHAINED.search(text):
            self._chained = bool(self.error) and not self.lost_peer
        elif _EXCEPTION.match(text) and not _LAUNCHER_ERROR.search(text):
            # What is raised after a peer was lost is an effect, whatever it is called.
            if self._chained or not (self.error or self.lost_peer):
                self.error, self._chained = self.tail, False
        elif killed := _RANK_KILLED.search(text):
            self.signal = self.signal or int(next(filter(None, killed.groups())))
        else:
            return
        self._lines_since_clue, self._clue_written = 0, written
