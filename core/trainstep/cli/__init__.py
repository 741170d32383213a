"""The `trainstep` command. `arguments` has its grammar, and each command is a function that takes the parsed flags.

Like the other front ends it only translates: flags in, and text and exit codes out.
"""

import logging
import os
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from trainstep import ClusterError, InvalidJob, JobWarning, TrainstepError
from trainstep.cli.arguments import parser
from trainstep.cli.running import print_result
from trainstep.engine import Reporter

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """0: succeeded. 1: training did not succeed. 2: bad input. 3: cluster trouble."""
    arguments = parser().parse_args(argv)
    with warnings.catch_warnings(), _debug_log(enabled=arguments.verbose):
        warnings.simplefilter("default", JobWarning)
        warnings.showwarning = lambda message, *_, **__: Reporter().note(f"warning: {message}")
        try:
            return int(arguments.command(arguments) or 0)
        except TrainstepError as error:
            for text in (*error.result.evidence(), f"error: {error.result.message}"):
                Reporter().note(text)
            if getattr(arguments, "json", False):
                print_result(error.result)
            return _exit_code(error)
        except KeyboardInterrupt:
            return _INTERRUPTED
        except BrokenPipeError:  # as in `trainstep render job.yaml | head`
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 1


def _exit_code(error: TrainstepError) -> int:
    if isinstance(error, InvalidJob):
        return 2
    return 3 if isinstance(error, ClusterError) else 1


class _StandardErrorHandler(logging.Handler):
    """Unlike a StreamHandler, it cannot be blocked by whatever reads standard error."""

    def emit(self, record: logging.LogRecord) -> None:
        Reporter().write(self.format(record))


@contextmanager
def _debug_log(*, enabled: bool) -> Iterator[None]:
    logger, handler = logging.getLogger("trainstep"), _StandardErrorHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(name)s: %(message)s"))
    level = logger.level
    if enabled:
        logger.setLevel(logging.DEBUG)
        logger.addHandler(handler)
    try:
        yield
    finally:
        logger.setLevel(level)
        logger.removeHandler(handler)
