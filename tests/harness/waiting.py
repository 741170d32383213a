"""Waiting for a condition, and time as Kubernetes writes it."""

import time
from datetime import datetime, timezone


def eventually(predicate, timeout=60, what=None, *, pause=0.2):
    """Return the first truthy value of predicate(). The bound only keeps a broken test from hanging."""
    deadline = time.monotonic() + timeout
    next_pause = 0.01
    while not (value := predicate()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited {timeout} s for {what or predicate}")
        time.sleep(next_pause)
        next_pause = min(next_pause * 1.5, pause)
    return value


def timestamp(ns=None, digits=0):
    """RFC 3339 for nanoseconds since the epoch (default: now), with that many digits of a second."""
    seconds, fraction = divmod(time.time_ns() if ns is None else ns, 10**9)
    whole = time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(seconds))
    return f"{whole}.{f'{fraction:09}'[:digits]}Z" if digits else f"{whole}Z"


def nanoseconds(text):
    """The inverse of timestamp()."""
    whole, _, fraction = text.removesuffix("Z").partition(".")
    seconds = datetime.fromisoformat(whole).replace(tzinfo=timezone.utc).timestamp()
    return int(seconds) * 10**9 + int(fraction.ljust(9, "0"))
