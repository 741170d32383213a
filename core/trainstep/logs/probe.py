"""Asks a starting pod's kubelet for a log. A refusal shows that its node is alive, with no right to read nodes."""

import re
from collections.abc import Callable

from trainstep.logs.schedulers import Scheduler
from trainstep.monitor.observe.observations import NodeAnswer, Pod
from trainstep.request_errors import Denied, Refused, Unavailable

_FIRST_PAUSE, _PAUSE = 3.0, 15.0
# Not a broken tunnel, or the certificate of a new node that awaits its approval.
_NO_ANSWER = re.compile(r"dial tcp|timed out|i/o timeout")


class Probe:
    def __init__(
        self, ask: Callable[[], object], pod: Pod, deliver: Callable[[NodeAnswer], None], pool: Scheduler
    ) -> None:
        self._ask, self._uid, self._deliver, self._pool = ask, pod.uid, deliver, pool
        self._is_closed = False
        pool.schedule(self, _FIRST_PAUSE)

    def take_turn(self) -> float | None:
        try:
            self._ask()
            self._deliver(NodeAnswer(self._uid, has_answered=True))
        except Refused:
            self._deliver(NodeAnswer(self._uid, has_answered=True))
        except Unavailable as error:
            if _NO_ANSWER.search(str(error)):
                self._deliver(NodeAnswer(self._uid, has_answered=False))
        except Denied:
            return None
        return None if self._is_closed else _PAUSE

    def close(self) -> None:
        self._is_closed = True
        self._pool.cancel(self)
