"""`trainstep check`."""

import json
from argparse import Namespace
from functools import partial

from trainstep.cli.offline import plan_of
from trainstep.engine import drafts, open_backend

# Of the checks that are not about something that the job lacks, the gravest first.
_EXIT_CODES = {"job": 2, "dry run": 2, "cluster": 3, "kind": 3, "rights": 3}


def check(arguments: Namespace) -> int:
    """Say whether a job will run here, and create nothing.

    What this account may not read is "unknown", which is no failure.
    """
    report = drafts.check(partial(plan_of, arguments), partial(open_backend, arguments.backend))
    print(json.dumps(report.model_dump(), indent=2) if arguments.json else report)
    failed = {finding.check for finding in report.findings if finding.status == "failed"}
    return next((code for name, code in _EXIT_CODES.items() if name in failed), 0 if report.ok else 1)
