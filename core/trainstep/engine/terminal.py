"""What only the command line needs: the choices of its flags, and the parts of its tables and its live display."""

from trainstep.events.text import standing_text
from trainstep.families import TARGETS
from trainstep.monitor.observe.observations import Job
from trainstep.report.lines import loss_curve
from trainstep.result import Replica
from trainstep.spec.keywords import STEP_KEYWORDS
from trainstep.spec.loader import located
from trainstep.spec.schema import job_schema
from trainstep.step.outlet import standard_error

__all__ = [  # noqa: RUF022 (grouped by use)
    "STEP_KEYWORDS", "TARGETS", "job_schema", "located",
    "Job", "Replica", "loss_curve", "standing_text", "standard_error",
]  # fmt: skip
