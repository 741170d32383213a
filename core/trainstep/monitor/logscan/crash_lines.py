"""What a replica's log says about its end: its own exception, a lost peer, or its launcher's report of a dead rank.

Trainers also print exceptions that they survive. So a clue counts only until the log shows that the work went on.
"""

import re
from dataclasses import dataclass, replace
from itertools import takewhile

# An error explains an exit only if little came after it: the other ranks' tracebacks, a launcher's footer.
_MOST_LINES_AFTER = 600
_MOST_SECONDS_AFTER = 120
_MOST_OVERTAKEN = 10_000
_LINES_OF_WORK = 3  # a rank that shares the pod may get a line or two further than the one that raised
_ONE_MESSAGE_SECONDS = 1  # the lines of an exception's own text come together
_LAUNCHER_SECONDS = 30  # for a launcher to notice a dead rank

_PREFIX = r"(?:(?!\w*(?i:warning):)[\w.-]{1,63}: )?(?:\[\S{1,30}\](?:<std\w+>)?: ?)?"  # pdsh's host, and the rank
_EXCEPTION = re.compile(
    rf"{_PREFIX}(terminate called|Fatal Python error|Segmentation fault|[\w.]*(Error|Exception|Exit|Interrupt)(: |$))"
)
_WHAT = re.compile(rf"{_PREFIX}\s*what\(\): +\S")  # the text of a C++ exception, under `terminate called`
# A progress bar leaves its line unfinished, so the next message continues it.
_NATIVE_END = re.compile(r"terminate called (after|without|recursively)|Fatal Python error: |  what\(\):  ")
_JOINT = re.compile(
    r"(?=\[rank\d+]:)|(?:]|[\d.:]\d|/s|/it)(?=Segmentation fault|[A-Za-z][\w.]{0,80}(?:Error|Exception): )"
)
_BAR = re.compile(r"\d%|\d/\d|it/s|s/it")
_HARMLESS_TRACEBACK = re.compile(r"Exception ignored|Exception in thread|--- Logging error ---")
_CHAINED = re.compile(r"During handling of the above exception|was the direct cause of the following")
# A bare socket error may concern a peer, but just as well a data loader or a server. It points nowhere.
_SOCKET_ERROR = re.compile(r"Connection reset by peer|Broken pipe|Connection\w*Error|BrokenPipeError|EOFError")
_COLLECTIVE_BROKE = re.compile(
    r"(gloo|c10d|NCCL|nccl|TCPStore|DistBackendError).*(reset by peer|Broken pipe|timed out)"
)
# Every line is searched, which is four times as quick if each alternative begins with a plain character.
_TIMED_OUT = re.compile(r"Timed out waiting \d+ms|collective operation timeout|Timeout at NCCL work")
_PEER_LOST = re.compile(
    rf"{_TIMED_OUT.pattern}|Connection closed by (remote )?peer|Rendezvous(Connection|Closed|Timeout)Error"
    r"|DistNetworkError(?!: The server socket)|DistStoreError|client socket has (timed out|failed to connect to any)"
    r"|remote process exited|ncclRemoteError|NCCL communicator was aborted|tasks have crashed"
    r"|detected by watchdog at work|watchdog got stuck|dump signal (due to|from)"
    r"|coordination ?[sS]ervice|Coordination ?[sS]ervice|Collective ops? is aborted"
    r"|errors_impl\.(Unavailable|Aborted)|HorovodInternalError|lost communication with a remote daemon"
)
_RANK_KILLED = re.compile(
    r"\(exitcode: -(\d+)\)"  # torchrun
    r"|exits with return code = -(\d+)"  # DeepSpeed
    r"|died with <Signals\.\w+: (\d+)>"  # accelerate
    r"|exited on signal (\d+)"  # Open MPI
    r"|EXIT STRING: .*\(signal (\d+)\)"  # MPICH
)
_RANK_EXITED = re.compile(r"(?:Process \d+ exit with status code|\(exitcode:) (\d+)")  # horovodrun, torchrun
_LAUNCHER_REPORT = re.compile(
    r"ChildFailedError|SignalException|\(exitcode: \d|exits with return code|Killing subprocess"
    r"|CalledProcessError: Command .*(python|\.py)|Horovod detected that|detected that one or more processes exited"
    r"|PID \d+ RUNNING AT|ssh exited with exit code"
)
_DEAD_RANKS_HOST = re.compile(
    r"rank \d+ with PID \d+ on node (\S+)|PID \d+ RUNNING AT (\S+)|^([\w.-]+): .*exits with return code = -"
)
_WORK = re.compile(r"\b(step|epoch|iter|iteration|batch|loss)\W{1,3}\d|\d%\|", re.IGNORECASE)
_AFTERMATH = re.compile(rf"{_PREFIX}(\s|$|Traceback|frame #|wandb|[-=]{{5}}|\[?[WEI]\d{{3,4}} )|.*(?i:warn|nccl)")

_RANK = re.compile(r"\[[rR]ank ?(\d+)]")
_FRAME = re.compile(r'\s+File "(.*)", line (\d+), in (.*)')
_MOST_FRAMES = 6
_MOST_LINES_OF_AN_ERROR = 6
_MOST_CHAINED = 4
_MOST_TIMED_OUT = 64


def without_prefix(line: str) -> str:
    found = re.match(r"\[\S{1,30}\](?:<std\w+>)?: ?", line)
    return line[found.end() :] if found else line


def without_bar(line: str) -> str:
    """The message that was printed onto the end of a progress bar, or else the whole line."""
    if "terminate called" in line or "Fatal Python" in line or "what():" in line:
        found = _NATIVE_END.search(line)
        return line[found.start() :] if found else line
    if not ("Error" in line or "Exception" in line or "[rank" in line[1:] or "Segmentation" in line):
        return line  # as nearly all are, and this test is much quicker than the next
    joint = None if _EXCEPTION.match(line) else _JOINT.search(line, 1)
    if joint and (_BAR.search(line, 0, joint.end()) or _WORK.search(line, 0, joint.end())):
        return line[joint.end() :]
    return line


def is_what_line(line: str) -> bool:
    return "what():" in line and bool(_WHAT.match(line))


@dataclass(frozen=True)
class LastWords:
    """What a replica printed since it last showed that it was at work."""

    before: tuple[str, ...]
    error: str | None = None  # the line of its exception, if it raised one
    after: tuple[str, ...] = ()  # the rest of that exception's text
    chain: tuple["LastWords", ...] = ()  # the exceptions that were being handled then, the first one first
    is_direct_cause: bool = False  # the next in its chain was raised `from` it
    lost: str | None = None  # the line in which it reported a lost peer, if it raised nothing of its own


@dataclass(slots=True)
class CrashLines:
    error: tuple[str, ...] = ()  # the lines up to an exception that no peer caused
    raised: bool = False  # that exception speaks against this replica
    lost_peer: bool = False
    gave_up: bool = False  # itself. NCCL also passes another rank's timeout on to the rank that was waited for
    signal: int | None = None  # that killed a rank, by its launcher's account
    host: str | None = None  # on which that rank ran, if the launcher says
    timed_out: tuple[str, ...] = ()  # the ranks that gave up on a collective; "" for one that does not say which
    stood: tuple[str, ...] = ()  # the innermost frames of the rank that first lost a peer
    over_nccl: bool = False  # it was NCCL that reported the lost peer
    _after: tuple[str, ...] = ()
    _chain: tuple[LastWords, ...] = ()
    _loss: LastWords | None = None  # around the first report of a lost peer, which native stacks push out of the tail
    _before_report: tuple[str, ...] | None = None
    _unexplained_lines: int = 0  # since it last got over an error
    _written: float = 0  # the latest clue
    _lines_since: int = 0
    _lines_of_work: int = 0
    _reported: bool = False  # the launcher has begun its report
    _harmless: bool = False  # the next exception is
    _chained: bool = False
    _outlived: tuple[tuple[str, ...], bool, bool, bool] | None = None  # the first four fields, before work went on

    def read(self, tail: tuple[str, ...], written: float) -> None:
        """Takes in the last line of `tail`."""
        text = without_bar(tail[-1])
        self._lines_since += 1
        self._unexplained_lines += 1
        if self._written and self._is_stale(text, written):
            self._forget()
        if _HARMLESS_TRACEBACK.search(text):
            self._harmless = True
        elif _LAUNCHER_REPORT.search(text) or _killing_signal(text):
            if not self._reported:
                self._before_report = self._unexplained(tail)[:-1]
            self._read_report(text, written)
        elif _CHAINED.search(text):
            self._read_chaining(text)
            return
        elif _PEER_LOST.search(text) or _COLLECTIVE_BROKE.search(text):
            self._read_error(tail, text, lost_peer=True)
        elif _EXCEPTION.match(text) or is_what_line(text):
            self._read_error(tail, text, lost_peer=False)
        else:
            if self._written:
                self._read_other(text, written)
            return
        self._written, self._lines_since, self._lines_of_work = written, 0, 0

    def last_words(self, tail: tuple[str, ...]) -> LastWords:
        if self.error:
            return LastWords(_since_work(self.error[:-1]), self.error[-1], self._after, self._chain)
        latest = _since_work(self._unexplained(tail) if self._before_report is None else self._before_report)
        if self.lost_peer and self._loss:
            return LastWords((*self._loss.before, *self._loss.after, *latest), lost=self._loss.lost)
        return LastWords(latest)

    def _is_stale(self, text: str, written: float) -> bool:
        """An error can overtake a pipe full of standard output, so a flood in its own second does not count."""
        since = written - self._written
        is_far_behind = self._lines_since > _MOST_LINES_AFTER
        is_overtaken = (
            since < _ONE_MESSAGE_SECONDS and self._lines_since < _MOST_OVERTAKEN and not _EXCEPTION.match(text)
        )
        return since > _MOST_SECONDS_AFTER or (is_far_behind and not is_overtaken)

    def _unexplained(self, tail: tuple[str, ...]) -> tuple[str, ...]:
        return tail[max(len(tail) - self._unexplained_lines, 0) :]

    def _read_error(self, tail: tuple[str, ...], text: str, *, lost_peer: bool) -> None:
        if self._harmless:
            self._harmless, self._unexplained_lines = False, 0
            return
        self._outlived = None
        is_what = is_what_line(text)
        if is_what and self.error and "terminate called" in self.error[-1]:
            self.error, self.raised = (), False  # that line only announced this one, which says whose fault it is
        own = not _SOCKET_ERROR.search(text)
        # What is raised after a peer was lost is an effect, whatever it is called.
        if lost_peer:
            self._read_loss(tail, text)
        elif not self.lost_peer and (self._chained or not self.error or (own and not self.raised)):
            self.error, self.raised, self._after = tail, own or self.raised, ()
            self._chain = self._chain if self._chained else ()
        else:
            self._continue_error(text)
        if is_what and self.lost_peer and self._loss:
            self._loss = replace(self._loss, lost=text)
        self._chained = False

    def _read_loss(self, tail: tuple[str, ...], text: str) -> None:
        if self.lost_peer:
            self._continue_error(text)
        else:
            self._loss = LastWords(_since_work(self._unexplained(tail)), lost=text)
        self.lost_peer, self.stood = True, self.stood or _frames_before(tail)
        self.gave_up = self.gave_up or "dump signal" not in text
        self.over_nccl = self.over_nccl or "nccl" in text.lower()
        if _TIMED_OUT.search(text):
            rank = found[1] if (found := _RANK.search(text)) else ""
            self.timed_out = tuple(dict.fromkeys((*self.timed_out, rank)))[:_MOST_TIMED_OUT]
        self.error = self.error if self.raised else ()

    def _read_chaining(self, text: str) -> None:
        if self.error and not (self.lost_peer or self._chained):
            handled = replace(self.last_words(()), chain=(), is_direct_cause="direct cause" in text)
            self._chain, self._chained = (*self._chain[: _MOST_CHAINED - 1], handled), True

    def _read_report(self, text: str, written: float) -> None:
        self._reported, self._harmless = True, False
        self.signal = self.signal or _killing_signal(text)
        if host := _DEAD_RANKS_HOST.search(text):
            self.host = self.host or next(filter(None, host.groups()))
        # What looked like work was the pod's other ranks.
        if self._outlived and not self.signal and written - self._written <= _LAUNCHER_SECONDS:
            self.error, self.raised, self.lost_peer, self.gave_up = self._outlived
        self._outlived = None

    def _continue_error(self, text: str) -> None:
        if self._reported:
            return
        if self.error and len(self._after) < _MOST_LINES_OF_AN_ERROR:
            self._after += (text,)
        if self.lost_peer and self._loss and len(self._loss.after) < _MOST_LINES_OF_AN_ERROR:
            self._loss = replace(self._loss, after=(*self._loss.after, text))

    def _read_other(self, text: str, written: float) -> None:
        if written - self._written < _ONE_MESSAGE_SECONDS:
            self._continue_error(text)
        later = written - self._written >= _ONE_MESSAGE_SECONDS and not self._reported
        if not _AFTERMATH.match(text) and (later or _WORK.search(text)):
            self._lines_of_work += 1
            if self._lines_of_work == _LINES_OF_WORK:
                outlived, at = (self.error, self.raised, self.lost_peer, self.gave_up), self._written
                self._forget()
                self._outlived, self._written = outlived, at

    def _forget(self) -> None:
        self.error, self.signal, self.host, self._outlived, self._written = (), None, None, None, 0
        self.timed_out, self.stood, self._before_report, self._unexplained_lines = (), (), None, 1
        self.raised = self.lost_peer = self.gave_up = self.over_nccl = False
        self._reported = self._harmless = self._chained = False


def _since_work(lines: tuple[str, ...]) -> tuple[str, ...]:
    """A bar's line may have an error joined to it, so the last line of work is kept."""
    last = max((index for index, line in enumerate(lines) if _WORK.search(line)), default=0)
    return lines[last:]


def _frames_before(tail: tuple[str, ...]) -> tuple[str, ...]:
    """Those of the traceback that ends the tail. The lines of a pod's ranks may be mixed."""
    prefix = tail[-1].removesuffix(without_prefix(tail[-1]))
    own = [without_prefix(line) for line in reversed(tail[:-1]) if line.startswith(prefix)]
    found = map(_FRAME.match, takewhile(lambda line: line.startswith(" "), own))
    return tuple(f"{frame[1]}:{frame[2]} in {frame[3]}" for frame in found if frame)[:_MOST_FRAMES]


def _killing_signal(text: str) -> int | None:
    if killed := _RANK_KILLED.search(text):
        return int(next(filter(None, killed.groups()))[:3])
    exited = _RANK_EXITED.search(text)
    code = int(exited[1][:4]) if exited else 0
    return code - 128 if 128 < code < 192 else None
