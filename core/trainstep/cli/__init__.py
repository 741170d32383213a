"""The `trainstep` command."""

import os
import sys
import warnings
from collections.abc import Sequence

from trainstep.cli.arguments import parser
from trainstep.cli.running import print_result
from trainstep.errors import ClusterError, InvalidJob, JobWarning, TrainstepError
from trainstep.step.reporter import Reporter

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """0: succeeded. 1: training did not succeed. 2: bad input. 3: cluster trouble."""
    arguments = parser().parse_args(argv)
    with warnings.catch_warnings():
        warnings.simplefilter("default", JobWarning)
        warnings.showwarning = lambda message, *_, **__: Reporter().note(f"warning: {message}")
        try:
            return int(arguments.command(arguments) or 0)
        except TrainstepError as error:
            Reporter().note(f"error: {error}")
            if getattr(arguments, "json", False):
                print_result(error.result)
            return 2 if isinstance(error, InvalidJob) else 3 if isinstance(error, ClusterError) else 1
        except KeyboardInterrupt:
            return _INTERRUPTED
        except BrokenPipeError:  # as in `trainstep render job.yaml | head`
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 1
