"""Job names that Kubernetes accepts, with room left for what the operators append."""

import hashlib
import re
import unicodedata

from trainstep.builder.targets import TRAINER, Target
from trainstep.spec.job import TrainingJob, groups_of

_LABEL_LIMIT = 63


def digest(text: str | bytes, length: int) -> str:
    raw = text.encode(errors="backslashreplace") if isinstance(text, str) else text
    return hashlib.sha256(raw).hexdigest()[:length]


def slug(text: str, length: int) -> str:
    """The start of `text` as a DNS-1035 label."""
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    words = "-".join(re.findall("[a-z0-9]+", letters))
    return (words if words[:1].isalpha() else f"job-{words}")[:length].rstrip("-")


def name_room(job: TrainingJob, target: Target) -> int:
    """The longest name whose pods and Services are still valid. A longer one is accepted, and then hangs."""
    groups = groups_of(job)
    most = max(*(group.count for group in groups), (job.elastic and job.elastic.max_replicas) or 0)
    if target is TRAINER:
        initialised = "initializer" in job.job_template.get("spec", ())
        return _LABEL_LIMIT - len(f"-{'dataset-initializer' if initialised else 'launcher'}-0-{most}-xxxxx")
    return _LABEL_LIMIT - max(len(f"-{group.type}-{most}") for group in groups)


def job_name(job: TrainingJob, target: Target, suffix: str = "") -> str:
    """The user's name if it will do; otherwise its start, kept distinct by a digest or by `suffix`."""
    wanted, room = job.name or job.kind.lower(), name_room(job, target)
    if not suffix:
        if wanted == slug(wanted, room):
            return wanted
        suffix = digest(wanted, 8)
    return f"{slug(wanted, room - len(suffix) - 1)}-{suffix}"
