"""Faults that were found on a real cluster, each as the changes that put it back."""

import math
import re
from contextlib import ExitStack, contextmanager
from unittest import mock

from trainstep.backends.kubernetes.client import Client
from trainstep.families.trainjob import Trainer
from trainstep.monitor.blame import culprit
from trainstep.monitor.blame.faults import Sign
from trainstep.monitor.endings import assess, cannot_start
from trainstep.monitor.observe import pods
from trainstep.monitor.observe.observations import UNSTARTED
from trainstep.monitor.outcome import cleanup
from trainstep.monitor.state import attempt
from trainstep.step import wait


def _stranded_only_after_an_exit(spec, conditions, statuses, created, stranded_since=pods._stranded_since):
    return stranded_since(spec, conditions, statuses, created) if pods._times_of_exits(statuses) else None


def _nothing_kept(*_):
    yield from ()


def _timed_from_the_outage(state, outage, out_of_contact=assess._out_of_contact):
    return out_of_contact(state, outage._replace(same_reason_since=outage.since))


KNOWN_FAULTS = {
    # A preempted job's time in the queue counted from before it had run.
    "preemption": [(assess, "_is_being_suspended", lambda job: False)],
    # A container that a reboot had left unstarted was taken for one that cannot start.
    "unstarted-container": [
        (pods, "_stranded_since", _stranded_only_after_an_exit),
        (attempt, "_ON_ITS_WAY", tuple(each for each in attempt._ON_ITS_WAY if each != UNSTARTED)),
    ],
    # A trigger died as it deleted its job, and the next one failed the task for that deletion.
    "own-deletion": [(wait, "_kept_ending", _nothing_kept)],
    # After a long outage, the first 403 of the starting server ended the wait.
    "refusal-after-outage": [
        (Client, "_may_be_starting", lambda client: False),
        (assess, "_out_of_contact", _timed_from_the_outage),
    ],
    # An attempt stayed in deletion behind a lost node, and Trainer made a pod for it again.
    "revived-attempt": [
        (Trainer, "revives_deleted_jobs", False),
        (
            cleanup,
            "once_superseded",
            lambda job, patience: cleanup.CleanUp(patience, delete=job.finished, stop_pods=job.finished),
        ),
    ],
    # A lead that was drained between its exit and the end of its pod failed the job for good.
    "drained-after-exit": [(culprit, "_deleted_as_it_ended", lambda state: None)],
    # A webhook that had yet to catch up after an outage made the job invalid.
    "lagging-webhook": [(cannot_start, "_PASSING", re.compile("timed out"))],
    # The result was read from a second pod that Kubernetes had started for a finished replica.
    "spare-pod": [(attempt, "_without_spares", lambda tracked: tracked)],
    # A waiter that took over just after an outage gave the controllers no time to catch up.
    "latecomer": [(attempt, "_JUST_SUBMITTED", math.inf)],
    # Ranks that saved and stopped with a peer that was evicted unwatched were taken to have crashed.
    "orderly-exit": [(culprit, "_followed_a_peer", lambda state, fault: fault.sign is Sign.VICTIM)],
}


@contextmanager
def put_back(name):
    with ExitStack() as patches:
        for change in KNOWN_FAULTS[name] if name else ():
            patches.enter_context(mock.patch.object(*change))
        yield
