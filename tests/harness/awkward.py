"""Awkward commands, which must do the same with the wrapper and without it, and how to compare two runs of one."""

import json
import random
import re
from typing import NamedTuple

from trainstep import render
from trainstep.wrapper.results import SEALED, pieces_in, printed_in, unsealed
from trainstep.wrapper.samples import USAGE, split_sample

_OURS = "PYTHONFAULTHANDLER|PYTHONUNBUFFERED"  # documented
_PER_RUN = "TRAINSTEP_RESULT|PWD|OLDPWD|HOSTNAME"
_PRINT_RESULT = """echo 'TRAINSTEP_RESULT={"ok": 1}'"""

SCRIPTS = {
    "variables": f"env | grep -Ev '^({_OURS}|{_PER_RUN})=' | sort",
    "arguments": 'printf "<%s>\\n" "$0" "$@"',
    "path by default": 'echo "${PYTHONPATH:-none} ${PYTHONPATH+set} ${LC_CTYPE+set} ${TMPDIR+set}"',
    "path appended to": 'mkdir tools; echo "OK = 1" >mine.py; echo "import mine; print(mine.OK)" >tools/t.py\n'
    "PYTHONPATH=$PYTHONPATH:/opt/lib python3 -B tools/t.py",
    "signal masks": "grep -E '^Sig(Blk|Ign)' /proc/self/status",
    "limits": "cat /proc/self/limits; umask",
    "descriptors": "ls /proc/self/fd",
    "standard input": "cat; read line; echo $?",
    "no terminal": "[ -t 0 ] || [ -t 1 ] || [ -t 2 ] || echo none",
    "an unfinished line": "printf 'half'",
    "a bar": r"for i in 1 2 3; do printf '\r%s%%' $i >&2; done; echo >&2",
    "empty lines": r"printf '\n\n\r\n\r\r\n'",
    "reopened streams": "echo out >>/dev/stdout; echo error >>/dev/stderr",
    "closed streams": "exec >&- 2>&-; sleep 0.3; echo done >file; exit 7",
    "all to a file": "exec >log 2>&1; echo out; echo error >&2",
    "swapped streams": "exec 3>&1 1>&2 2>&3; echo out; echo error >&2",
    "a broken pipe": "yes | head -n 2; echo $?",
    "a file too large": "(ulimit -f 1; head -c 9000 /dev/zero >big) 2>/dev/null; echo $?",
    "a flood": "seq 100000; sleep 2",  # a busy container runtime can lose the end of a flood
    "tee": "echo kept | tee copy; exit 3",
    "exit 255": "exit 255",
    "a crash": "ulimit -c 0; sh -c 'kill -SEGV $$$$' 2>/dev/null; exit $?",
    "a missing program": "absent-program 2>/dev/null",
    "exec": "exec python3 -c 'print(1)'",
    "a daemon left behind": "sleep 2 >/dev/null 2>&1 & echo started",
    "a daemon that holds the output": "sleep 1 & echo started",
    "orphans": "for i in `seq 50`; do (true &); done; echo done",
    "wait": "(sleep 0.2; echo late >file) & wait; cat file",
    "a signal to the group": "trap 'echo got' USR1; kill -USR1 0; sleep 0.4; echo once",
    "a group of its own": "[ `cut -d' ' -f5,6 /proc/self/stat | tr ' ' -` = $$$$-$$$$ ] && echo leader",
    "a written result": """echo '{"loss": 0.5}' >$TRAINSTEP_RESULT""",
    "a printed result": f"{_PRINT_RESULT}; echo more",
    "a result on an unfinished line": """printf '50%% TRAINSTEP_RESULT={"ok": 1}' >&2""",
    "two results": """echo 'TRAINSTEP_RESULT={"ok": 0}' >&2; sleep 2; """ + _PRINT_RESULT,
    "a harmless timeout": f"echo 'Timed out waiting 500ms'; python3 -c 'import time; time.sleep(0.5)'; {_PRINT_RESULT}",
}
PROGRAMS = {
    "odd variables": "import os, re\n"
    f"print(ascii(sorted(each for each in os.environ.items() if not re.fullmatch('{_OURS}|{_PER_RUN}', each[0]))))",
    "modules": "import sys; print(sys.path, sys.flags.isolated, sorted(sys.modules.keys() - {'faulthandler'}))",
    "its own sitecustomize": "import os, subprocess, sys; open('sitecustomize.py', 'w').write('print(1)')\n"
    "subprocess.run([sys.executable, '-Bc', ''], env={**os.environ, 'PYTHONPATH': '.'})",
    "first descriptors": "import os; print(os.open('file', os.O_CREAT), os.pipe(), os.get_blocking(1))",
    "every signal's handler": "import signal, time; got = []\n"
    "for n in signal.valid_signals() - {9, 19}: signal.signal(n, lambda n, _: got.append(n))\n"
    "print('Timed out waiting 1ms', flush=True); time.sleep(1); print(got)",
    "signals to itself": "import os, signal, time; got = []\n"
    "for n in 10, 12: signal.signal(n, lambda n, _: got.append(n))\n"
    "for _ in range(3): os.killpg(0, 10); os.kill(os.getpid(), 12); time.sleep(0.15)\n"
    "print(got)",
    "no children": "import os\ntry: os.wait()\nexcept ChildProcessError: print('none')",
    "a traceback": "raise KeyError('label')",
    "an exit with no flush": "import os; os.write(2, b'last words'); os._exit(9)",
    "a long line": "print('x' * 3_000_000)",
    "a pool": "from multiprocessing.pool import ThreadPool; print(ThreadPool(2).map(abs, [-1, -2]))",
    "a long result": "import json, random; random.seed(1)\n"
    "print('TRAINSTEP_RESULT=' + json.dumps({'a': [random.random() for _ in range(600)]}))",
    "random bytes": "import os, random; chance = random.Random(os.environ['SEED'])\n"
    "for _ in range(300): os.write(1, bytes(chance.choices(b'a \\r\\n\\0\\x1b[', k=chance.randrange(300))))",
}
_ON_ITS_WAY_OUT = f"trap 'kill 0' EXIT; sleep 300 & {_PRINT_RESULT}"
# Outside a container, these would not be the first process of their own.
SCRIPTS_OF_PROCESS_ONE = {
    "kill 0": _ON_ITS_WAY_OUT,
    "kill 0 after a failure": f"{_ON_ITS_WAY_OUT}; exit 3",
    "pgrep": "cat /proc/[0-9]*/comm /proc/[0-9]*/cmdline 2>/dev/null | grep -c 'pyth[o]n'; true",
    "zombies": "for i in `seq 300`; do (true &); done; sleep 1; grep -ls '^State:.Z' /proc/[0-9]*/status; true",
}


class Run(NamedTuple):
    output: object
    code: int
    result: object
    files: dict


def commands(shell=("sh",), *, as_process_one=False):
    scripts = {**SCRIPTS, **(SCRIPTS_OF_PROCESS_ONE if as_process_one else {})}
    return {name: [*shell, "-c", script] for name, script in scripts.items()}


def programs():
    return {name: ["python3", "-c", program] for name, program in PROGRAMS.items()}


def container(name, command, *, wrapper, **env):
    """As it is rendered, with variables and arguments that depend only on `name`."""
    chance = random.Random(name)

    def text():
        return "".join(chance.choices(" \t'\"\\`*;&|<>=-#a1é€", k=chance.randrange(12)))

    env |= {"model.lr": text(), "batch-size": text(), "IFS": "", "EMPTY": "", "SEED": str(chance.random())}
    job = {"kind": "pytorch", "image": "i", "command": command, "args": [text(), "", text()], "env": env}
    pod = render({**job, "wrapper": wrapper})["spec"]["pytorchReplicaSpecs"]["Master"]["template"]["spec"]
    return pod["containers"][0]


def run_of(output, code, message, folder, *, apart=False):
    """`output` has one text for each stream. If they went `apart`, no order holds between their lines."""
    whole, message = "\n".join(output), split_sample(message)[0]
    if pieces := pieces_in(message) + pieces_in(whole):
        given = [each.text for each in unsealed(pieces)]
    else:
        printed = [found for text in reversed(output) for line in text.split("\n") if (found := printed_in(line))]
        given = [message] if message else printed[-1:]
    shown = [re.sub(f"({re.escape(SEALED)}|{USAGE}).*\n", "", text) for text in output]
    shown = [re.sub(r" +\d+ (?=Segmentation fault)", " PID ", text) for text in shown]  # as bash tells of a child
    files = {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}
    result = [json.loads(text) for text in given] if code == 0 else None
    return Run(sorted("".join(shown).split("\n")) if apart else shown, code, result, files)
