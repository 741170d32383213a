"""The `trainstep` command."""

import os
import sys
import warnings
from collections.abc import Sequence

from trainstep.cli.arguments import parser
from trainstep.errors import ClusterError, InvalidJob, JobWarning, TrainstepError

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """0: succeeded. 1: training did not succeed. 2: bad input. 3: cluster trouble."""
    arguments = parser().parse_args(argv)
    with warnings.catch_warnings():
        warnings.simplefilter("default", JobWarning)
        warnings.showwarning = lambda message, *_, **__: print(f"trainstep: warning: {message}", file=sys.stderr)
        try:
            return int(arguments.command(arguments) or 0)
        except TrainstepError as error:
            print(f"trainstep: error: {error}", file=sys.stderr)
            if getattr(arguments, "json", False):
                print(error.result.model_dump_json(indent=2))
            return 2 if isinstance(error, InvalidJob) else 3 if isinstance(error, ClusterError) else 1
        except KeyboardInterrupt:
            return _INTERRUPTED
        except BrokenPipeError:  # as in `trainstep render job.yaml | head`
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 1
