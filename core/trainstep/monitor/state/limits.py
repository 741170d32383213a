"""How long a step waits for things that the user sets no limit on."""

from trainstep.spec.policy import StepPolicy

GRACE = 90.0  # how long something that usually mends itself is given to do so
OPERATOR_RETURNS = 600.0  # how long an operator that was at work is given to restart, or to catch up
SETTLE = 2.0  # jobs and pods arrive on separate watches, so the cause may come after its effect
OUTAGE_TIMEOUT = 600.0
# A refusal can pass: credentials may be in rotation, and a server that is starting has yet to read its roles.
REFUSAL_GRACE = 30.0


def outage_limit(policy: StepPolicy) -> float:
    return policy.outage_timeout or OUTAGE_TIMEOUT


def request_patience(policy: StepPolicy) -> float:
    """For how long one request is tried again."""
    return min(outage_limit(policy), policy.timeout or float("inf"))
