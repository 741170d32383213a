"""How long each sort of trouble may last. docs/failures.md shows this table, and a test holds the two together."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

from trainstep.spec.policy import StepPolicy

# Facts of Kubernetes, in seconds.
NOTICING_A_NODE = 50.0  # from a node's last word until its pods show that it is silent
BETWEEN_WATCHES = 2.0  # jobs and pods arrive on separate watches, so a cause may come after its effect
_LONGEST_BACK_OFF = 300.0  # the kubelet's, for a controller that exits when it cannot renew its lease
_CATCHING_UP = 90.0  # for whoever is back after an outage to do its overdue work


@dataclass(frozen=True)
class Limit:
    name: str
    default: float  # in seconds
    setting: str | None = None  # the field of `StepPolicy` that overrides it
    awaits: Literal["kubelets", "controllers"] | None = None  # whose silence it measures: see `Gap`

    def seconds(self, policy: StepPolicy, otherwise: float | None = None) -> float:
        chosen: float | None = getattr(policy, self.setting) if self.setting else None
        return (otherwise or self.default) if chosen is None else chosen


# The user's own. A queue or a training may rightly take any time, so most have no default.
WHOLE_STEP = Limit("The whole step", math.inf, "timeout")
QUEUED = Limit("Waiting for nodes", math.inf, "queue_timeout")
STARTING = Limit("Starting", math.inf, "start_timeout", "kubelets")
SILENCE = Limit("Silence", math.inf, "stall_timeout", "kubelets")
# On top of the silence. A large framework takes minutes to import from a network disk.
IMPORTS = Limit("Imports", 600, "start_timeout")
# Enough to upload a shard, and little enough that an idle worker does not hold its GPUs for long.
FINISHING = Limit("Finishing", 600, "finish_timeout", "kubelets")
# An upgrade of the control plane takes a few minutes.
OUTAGE = Limit("An outage", 600, "outage_timeout")
# Credentials may be in rotation.
REFUSED_CREDENTIALS = Limit("Refused credentials", 30)

# Somebody may be creating the missing Secret this minute.
CANNOT_PASS = Limit("Trouble that cannot pass", 90, "start_timeout", "controllers")
# The kubelet pauses for up to 5 minutes between two tries, so this allows it a few.
MAY_PASS = Limit("Trouble that may pass", 900, "start_timeout", "controllers")
# Without Events, a volume that never mounts looks like the pull of a very large image.
SLOW_START = Limit("A slow start", 3600, "start_timeout", "controllers")
# It may be restarting, or backing off after an outage of which a new step cannot know.
NO_PODS = Limit("No pods", 600, "start_timeout", "controllers")
NO_SUCCESS = Limit("No success", 600, None, "controllers")
# An operator that is at work needs only seconds to fail a job or to replace a pod.
NO_FAILURE = Limit("No failure", 90, None, "controllers")

# Both count from the node's last word. Without a restart to gain, we wait for as long as Kubernetes does.
LOST_NODE = Limit("A lost node", NOTICING_A_NODE + 20, None, "kubelets")
LAST_LOST_NODE = Limit("A lost node, with no restart left", NOTICING_A_NODE + 300, None, "kubelets")
# Long enough for Kubernetes to notice a dead node, or for one to reboot.
UNKNOWN_CAUSE = Limit("An unknown cause", NOTICING_A_NODE + 25, None, "controllers")
# A node that is only suspect is better than none, unless going back to one has failed before.
NO_GOOD_NODE = Limit("No good node", 120, None, "controllers")
NO_GOOD_NODE_AGAIN = Limit("No good node, again", 1800, None, "controllers")
# Mixed precision overflows now and then, and gets over it.
DIVERGENCE = Limit("A loss that is not finite", 10)

# A run that lasts longer has got somewhere, and has got over any fault before it.
SHORT_RUN = Limit("A short run", 600)
# A job that trains for weeks may crash now and then.
CRASH_WINDOW = Limit("Crashes that count", 86400)


class Gap(NamedTuple):
    """The latest stretch in which the cluster was, or may have been, out of reach.

    Nobody could report or mend anything during it, so a silence that began before it proves nothing just after it.
    """

    kubelets_back: float = 0
    controllers_back: float = 0  # they back off for about as long again as it lasted

    def followed_by(self, began: float, ended: float) -> "Gap":
        return Gap(ended, max(self.controllers_back, ended + min(ended - began, _LONGEST_BACK_OFF)))

    def earliest_end(self, limit: Limit, policy: StepPolicy) -> float:
        back = {"kubelets": self.kubelets_back, "controllers": self.controllers_back, None: 0}[limit.awaits]
        return back + min(_CATCHING_UP, limit.seconds(policy, otherwise=math.inf))


def request_patience(policy: StepPolicy) -> float:
    """For how long one request is tried again."""
    return min(OUTAGE.seconds(policy), WHOLE_STEP.seconds(policy))
