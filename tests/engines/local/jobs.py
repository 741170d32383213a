"""Local jobs of a few lines of Python, which tell the test what they do through files in one folder."""

import json
import subprocess
import sys
import textwrap
from contextlib import suppress

import psutil

from tests.harness.waiting import eventually
from trainstep import TrainstepError, run
from trainstep.backends import open_backend
from trainstep.backends.local import store

PRELUDE = """
import json, os, signal, socket, subprocess, sys, time
from pathlib import Path
env, BOARD = os.environ, Path(os.environ["BOARD"])
ME, ATTEMPT = env["TRAINSTEP_LOCAL_REPLICA"].split("/")[1], int(env["TRAINSTEP_ATTEMPT"])
def post(name, value=None):
    draft = BOARD / f".{os.getpid()}"
    draft.write_text(json.dumps(value))
    draft.rename(BOARD / name)
def await_post(*names):
    while not all((BOARD / name).exists() for name in names):
        time.sleep(0.02)
def sign_in():
    post(f"pid-{os.getpid()}", os.getpid())
def hang():
    time.sleep(300)
sign_in()
"""


class Board:
    def __init__(self, folder):
        self.folder = folder
        self.commands = []
        folder.mkdir()

    def job(self, script, **fields):
        command = [sys.executable, "-S", "-c", PRELUDE + textwrap.dedent(script)]
        env = {"BOARD": str(self.folder), **fields.pop("env", {})}
        return {"kind": "PyTorchJob", "name": "job", "image": "unused", "command": command, "env": env, **fields}

    def post(self, name):
        (self.folder / name).write_text("null")

    def read(self, name):
        eventually((self.folder / name).exists, what=f"a replica to post {name}")
        return json.loads((self.folder / name).read_text())

    def posts(self, prefix):
        return {file.name: json.loads(file.read_text()) for file in sorted(self.folder.glob(f"{prefix}*"))}

    def alive(self):
        """The processes that signed in and still run."""
        found = []
        for file in self.folder.glob("pid-*"):
            with suppress(psutil.NoSuchProcess):
                process = psutil.Process(int(file.read_text()))
                if process.status() != psutil.STATUS_ZOMBIE and process.create_time() < file.stat().st_mtime + 2:
                    found.append(process)
        return found

    def command(self, job, *flags):
        """`trainstep run --local --json`, as a process."""
        file = self.folder / f"job-{len(self.commands)}.json"
        file.write_text(json.dumps(job))
        words = [sys.executable, "-m", "trainstep", "run", str(file), "--local", "--json", *flags]
        self.commands.append(subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True))
        return self.commands[-1]

    def close(self):
        for command in self.commands:
            command.kill()
            command.communicate()
        for process in self.alive():
            with suppress(psutil.NoSuchProcess):
                process.kill()


def outcome(job, **settings):
    """The result, whether the step succeeds or not."""
    try:
        return run(job, backend="local", **{"timeout": 200, **settings})
    except TrainstepError as error:
        return error.result


def result_of(command):
    out, err = command.communicate(timeout=200)
    assert out, err
    return json.loads(out)


def local_jobs():
    return open_backend("local", None).find()


def supervisors():
    """The two processes that run this test's one job: the parent first."""
    folder = str(store.root() / "jobs" / "default" / local_jobs()[0].ref.name)
    found = {p.pid: p for p in psutil.process_iter(["cmdline", "ppid"]) if folder in (p.info["cmdline"] or ())}
    return sorted(found.values(), key=lambda process: process.info["ppid"] in found)
