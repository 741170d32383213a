"""Removes other steps' expired jobs, since no controller does. `outcome.expiry` says which they are."""

import logging
from collections.abc import Iterator
from functools import partial
from itertools import chain

from trainstep.backends.base import Backend
from trainstep.errors import ClusterError
from trainstep.monitor.observe.observations import Job
from trainstep.monitor.outcome.expiry import KINDS_WITHOUT_TTL, has_expired
from trainstep.request_errors import Refused, Unavailable
from trainstep.spec import marks
from trainstep.step.identity import Identity
from trainstep.step.program import Program, call

_log = logging.getLogger(__name__)

_MOST_JOBS = 20  # a step leaves one behind, so a pile shrinks
_SECONDS = 2.0  # after which it goes on to no other job or page


def remove_expired(backend: Backend, identity: Identity, own_kinds: list[str]) -> Program[None]:
    """Looks at `own_kinds` and at those that never have a TTL. At the first trouble it leaves the rest for later."""
    kinds = dict.fromkeys([*own_kinds, *sorted(KINDS_WITHOUT_TTL)])
    pages = chain.from_iterable(backend.pages(kind, marks.OURS) for kind in kinds)
    try:
        yield from _remove_from(pages, backend, identity.labels[marks.KEY])
    except (ClusterError, Unavailable, Refused, ValueError) as error:  # the last: a job that we cannot read
        _log.debug("leaving expired jobs to a later step: %s", error)


def _remove_from(pages: Iterator[list[Job]], backend: Backend, own_key: str) -> Program[None]:
    clock, removed = backend.clock, 0
    give_up_at = clock.elapsed() + _SECONDS
    while (jobs := (yield from call(partial(next, pages, None)))) is not None:
        for job in jobs:
            if job.labels.get(marks.KEY) != own_key and has_expired(job, clock.now()):
                _log.debug("removing %s, which has outlived its TTL", job.ref)
                yield from call(partial(backend.delete, job.ref))
                removed += 1
                if removed == _MOST_JOBS or clock.elapsed() > give_up_at:
                    return
        if clock.elapsed() > give_up_at:
            return
