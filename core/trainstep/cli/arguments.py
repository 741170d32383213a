"""The command line's grammar."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from typing import Any

import yaml

from trainstep.cli import checking, jobs, offline, running
from trainstep.engine.terminal import STEP_KEYWORDS, TARGETS

_METAVARS = {"duration": "DURATION", "count": "N", "list": "A,B,...", "text": "TEXT", "records": "YAML"}


def parser() -> ArgumentParser:
    # No abbreviations: a flag that is added later must not break a script.
    top = ArgumentParser(prog="trainstep", description="Distributed training as one step.", allow_abbrev=False)
    _verbose(top, default=False)
    commands = top.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, handler: Callable[[Any], int | None], *groups: Callable[[ArgumentParser], None]) -> Any:
        summary = (handler.__doc__ or "").partition("\n")[0]
        sub = commands.add_parser(name, help=summary, description=handler.__doc__, allow_abbrev=False)
        sub.set_defaults(command=handler)
        _verbose(sub, default=SUPPRESS)  # so that it may stand before the command or after it
        for add in groups:
            add(sub)
        return sub

    command("render", offline.render, _job_file, _namespace)
    run = command("run", running.run, _job_file, _namespace, _local, _json, _step_flags)
    run.add_argument("--run-id", metavar="ID", help="attach to this run's job if it has one")
    run.add_argument("--resume-from", metavar="FOLDER", help="go on in the checkpoint folder of an earlier run")
    run.add_argument("--detach", action="store_true", help="submit the job, and leave it running")
    command("check", checking.check, _job_file, _namespace, _local, _json)
    listing = command("list", jobs.list_jobs, _namespace, _local, _json)
    listing.add_argument("-A", "--all-namespaces", action="store_true", help="list the jobs of every namespace")
    status = command("status", jobs.status, _namespace, _local, _json, _which_jobs)
    status.add_argument("--html", metavar="FILE", help="write the report page to this file")
    logs = command("logs", jobs.logs, _namespace, _local, _which_jobs)
    logs.add_argument("-f", "--follow", action="store_true", help="keep printing until the job ends")
    logs.add_argument("--replica", metavar="NAME", help="only this replica, such as worker-1")
    command("cancel", jobs.cancel, _namespace, _local, _which_jobs)
    tidy = command("sweep", jobs.sweep, _namespace, _local, _json)
    tidy.add_argument("--delete", action="store_true", help="remove the jobs that are listed")
    command("schema", offline.schema)
    return top


def _verbose(command: ArgumentParser, default: object) -> None:
    text = "also show requests, reconnects and decisions"
    command.add_argument("-v", "--verbose", action="store_true", default=default, help=text)


def _step_flags(command: ArgumentParser) -> None:
    for keyword in STEP_KEYWORDS:
        flag = f"--{keyword.name.replace('_', '-')}"
        if keyword.form == "switch":
            command.add_argument(flag, action="store_const", const=True, help=keyword.help)
        else:
            read = {"list": _comma_separated, "records": _yaml}.get(keyword.form, str)
            command.add_argument(flag, metavar=_METAVARS[keyword.form], help=keyword.help, type=read)


def _yaml(text: str) -> Any:
    try:
        return yaml.safe_load(text)
    except yaml.YAMLError:
        raise ArgumentTypeError("should be YAML or JSON; quote a pattern inside it") from None


def _comma_separated(text: str) -> list[str]:
    return text.split(",")


def _job_file(command: ArgumentParser) -> None:
    command.add_argument("file", metavar="FILE", help="a job, as YAML or JSON")
    command.add_argument("--target", metavar="T", help=f"the operator to build for: {', '.join(TARGETS)}")
    command.add_argument(
        "--set", metavar="NAME=VALUE", action="append", default=[], type=_assignment, help="a parameter's value"
    )


def _namespace(command: ArgumentParser) -> None:
    command.add_argument("-n", "--namespace", metavar="NS")


def _local(command: ArgumentParser) -> None:
    command.add_argument(
        "--local", dest="backend", action="store_const", const="local", help="use this machine, not a cluster"
    )


def _json(command: ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="print JSON on standard output")


def _which_jobs(command: ArgumentParser) -> None:
    which = command.add_mutually_exclusive_group(required=True)
    which.add_argument("name", metavar="NAME", nargs="?", help="a job's name, as `trainstep list` shows it")
    which.add_argument("--run-id", metavar="ID", help="the jobs of this run; Airflow's own run id will do")


def _assignment(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not (name and equals):
        raise ArgumentTypeError("should be NAME=VALUE")
    return name, value
