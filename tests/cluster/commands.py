"""The command line as a process, with an account that has only the rights in deploy/role.yaml."""

import json
import os
import subprocess
import sys
import threading
from dataclasses import dataclass, field
from pathlib import Path

from tests.harness.waiting import eventually

HANG = "echo training; sleep 600"


class Command:
    def __init__(self, kubeconfig, *arguments):
        self.lines = []
        self.process = subprocess.Popen(
            [sys.executable, "-m", "trainstep", *arguments, "--json"],
            env={**os.environ, "KUBECONFIG": str(kubeconfig)},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        for line in self.process.stderr:
            print(line, end="")
            self.lines.append(line.rstrip())

    def says(self, words, times=1):
        """Waits for that many lines with these words, and returns the last."""

        def found():
            ended = not self._reader.is_alive()
            lines = [line for line in self.lines if words in line]
            assert len(lines) >= times or not ended, f"it ended without saying {words!r}"
            return lines[times - 1 :]

        return eventually(found, 150, words)[0]

    def answer(self):
        answer = json.load(self.process.stdout)
        self.process.wait()
        self._reader.join()
        return answer


@dataclass
class User:
    cluster: object
    kubeconfig: Path
    commands: list = field(default_factory=list)

    def start(self, script, *flags, **job):
        """`trainstep run` of a job whose replicas run this shell script."""
        return self._command(self.kubeconfig, "run", self._file(script, job), "--timeout", "5m", *flags)

    def run(self, script, *flags, **job):
        return self.verdict(self.start(script, *flags, **job))

    def verdict(self, command):
        """The result, after which nothing of the job may be running."""
        result = command.answer()
        assert [pod for pod in self.cluster.live_pods() if pod.startswith(result["name"] or "")] == []
        return result

    def check(self, *, administrator=False, **job):
        """The status of each finding of `trainstep check`."""
        return {finding["check"]: finding["status"] for finding in self._findings(administrator, job)}

    def statuses(self, check, *, administrator=False, **job):
        """Those of all the findings of one check."""
        return {finding["status"] for finding in self._findings(administrator, job) if finding["check"] == check}

    def _findings(self, administrator, job):
        kubeconfig = self.cluster.kubeconfig if administrator else self.kubeconfig
        command = self._command(kubeconfig, "check", self._file("true", job), "-n", self.cluster.namespace)
        findings = command.answer()["findings"]
        print(*findings, sep="\n")
        return findings

    def close(self):
        for command in self.commands:
            with command.process:
                command.process.kill()

    def _file(self, script, job):
        quick = {"spec": {"terminationGracePeriodSeconds": 1}}
        usual = {"kind": "PyTorchJob", "name": "train", "image": self.cluster.image, "nodes": 2, "pod_template": quick}
        file = self.kubeconfig.with_name(f"job-{len(self.commands)}.json")
        file.write_text(json.dumps({**usual, "command": ["sh", "-c", script], **job}))
        return file

    def _command(self, *arguments):
        self.commands.append(Command(*arguments))
        return self.commands[-1]
