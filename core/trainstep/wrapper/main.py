"""The runner's command line.

    trainstep-run SETTINGS COMMAND...       prepares the pod, and becomes the command
    trainstep-wrapper SETTINGS COMMAND...   does the same in a child, and watches it

Those two run under `python3 -IS`, so that nothing in the image or the job's variables changes what they do. The rest
need the image's packages:

    fetch, install        one piece of the preparation, also for an init container
    client, download      two more pieces: the client of the stores, and the inputs
    function LAUNCHER     becomes the launcher of the job's function
    call                  calls the function, as one rank
    rank                  the same for MPI, whose ranks store the model themselves

`begin`, `save FOLDER` and `finish` are the work on a job's `store`.
"""

from __future__ import annotations

import os
import signal
import sys
from functools import partial
from typing import Callable

from .launch import become, function_command, given_variables
from .pod import FAILED, RUN, WRAP, PreparationError, Settings, say
from .results import leave_message
from .shells import outliving_own_signal


def main() -> None:
    action, *words = sys.argv[1:]
    if os.getpid() == 1:  # a container's first process ignores SIGTERM unless it has a handler
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        if action == WRAP:
            from .init import watch

            settings = Settings.of(words[0])
            sys.exit(watch(partial(_run, settings, words[1:]), settings))
        elif action == RUN:
            _run(Settings.of(words[0]), words[1:])
        elif action == "function":
            variables = given_variables()
            become(function_command(words[0], variables), variables)
        elif action == "call":
            from .call import call

            call()
        elif action in ("rank", "begin", "save", "finish"):
            from .storage import hooks

            sys.exit(hooks.act(action, *words))
        else:
            from .prepare import do

            do(action, *words)
    except PreparationError as error:
        if action == "save":  # the trainer decides what follows
            sys.exit(f"trainstep-save: could not {error}")
        leave_message(f"{FAILED}{error}"[:1000])
        say(f"{FAILED}{error}")
        sys.exit(error.exit_code)


def _run(settings: Settings, command: list[str], tell_parent: Callable[[], None] | None = None) -> None:
    variables = given_variables()
    if settings.prepares:
        from .prepare import prepare

        prepare(command, variables)
    if tell_parent:
        command = outliving_own_signal(command)
        tell_parent()
    become(command, variables)
