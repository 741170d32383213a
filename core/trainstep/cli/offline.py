"""Commands that need no cluster."""

import json
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

import yaml

from trainstep import InvalidJob
from trainstep.engine import Plan, assemble, plan
from trainstep.engine.terminal import STEP_KEYWORDS, job_schema, located


def plan_of(arguments: Namespace) -> Plan:
    """The job in the file, with the flags laid over it."""
    names = ("namespace", "resume_from", *(keyword.name for keyword in STEP_KEYWORDS))
    flags = {name: getattr(arguments, name, None) for name in names}
    return plan(assemble(arguments.file, dict(arguments.set), flags), arguments.target)


@contextmanager
def placing_errors(arguments: Namespace) -> Iterator[None]:
    """Adds the file and the line to what the target refuses."""
    try:
        yield
    except InvalidJob as error:
        raise (located(arguments.file, error) if error.problems else error) from None


def render(arguments: Namespace) -> None:
    """Print the job's manifest, without a cluster."""
    planned = plan_of(arguments)
    with placing_errors(arguments):
        submission = planned.preview()
    documents = [submission.manifest, *submission.services, *submission.config_maps]
    yaml.dump_all(documents, sys.stdout, _Dumper, sort_keys=False, width=1000)


def schema(arguments: Namespace) -> None:
    """Print a JSON Schema of job files, for editors."""
    print(json.dumps(job_schema(), indent=2))


class _Dumper(yaml.SafeDumper):
    """Also quotes the text that PyYAML reads as text but kubectl does not, such as `1e-3` and `y`."""


_Dumper.add_implicit_resolver("!quoted", re.compile(r"([-+._]*[0-9][-+.0-9a-fA-FoOxX_]*|[yYnN])$"), None)
