"""What every part of a step works with."""

import logging
import math
from collections.abc import Callable
from dataclasses import dataclass

from trainstep import events
from trainstep.backends.base import Backend
from trainstep.errors import ClusterError
from trainstep.monitor.state.limits import REFUSED_CREDENTIALS
from trainstep.request_errors import Unavailable, backoff
from trainstep.result import Reason
from trainstep.step.pace import USUAL_PACE, Pace
from trainstep.step.program import Program, Sleep, T, call
from trainstep.story import Story

_log = logging.getLogger(__name__)

_FAILURES_BEFORE_REPORTING = 3


@dataclass(frozen=True, slots=True)
class Context:
    backend: Backend
    report: Callable[[events.Event], None]
    pace: Pace = USUAL_PACE
    seconds_between_stories: Callable[[], float] = lambda: math.inf

    def tell(self, story: Callable[[], Story]) -> None:
        """A story is costly, so it is made only for a reporter that asks for them."""
        if self.seconds_between_stories() < math.inf:
            self.report(events.Told(story()))

    def retry(self, request: Callable[[], T], seconds: float, *, unanswered: float = math.inf) -> Program[T]:
        """Makes a request until it gets through, for about this long; or for `unanswered` if the server never has."""
        elapsed = self.backend.clock.elapsed
        began, failures, refused_since = elapsed(), 0, math.inf
        while True:
            try:
                return (yield from call(request))
            except Unavailable as error:
                failures += 1
                refused_since = min(refused_since, elapsed()) if error.reason is Reason.ACCESS_DENIED else math.inf
                limit = min(seconds, unanswered) if error.never_answered else seconds
                left = min(began + limit, refused_since + REFUSED_CREDENTIALS.default) - elapsed()
                if left <= 0:
                    raise ClusterError(str(error), error.reason) from None
                if failures == _FAILURES_BEFORE_REPORTING:
                    self.report(events.Retrying(str(error)))
                pause = min(backoff(failures, error), left)
                _log.debug("trying again in %.1f s: %s", pause, error)
            yield Sleep(pause)
