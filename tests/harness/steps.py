"""A step that runs beside the test, which meanwhile plays the cluster."""

import asyncio
import threading
from concurrent.futures import Future
from dataclasses import replace

from tests.harness.waiting import eventually
from trainstep import TrainstepError
from trainstep.backends.kubernetes.backend import KubernetesBackend
from trainstep.backends.kubernetes.session import session_for
from trainstep.engine import Credentials, Identity, Reporter, Step, assemble, drive, drive_async, plan
from trainstep.engine.drafts import read_job
from trainstep.step.pace import USUAL_PACE
from trainstep.step.step import finish

JOB = {"kind": "PyTorchJob", "name": "train", "image": "example.com/train:1", "nodes": 2}


class Running:
    """`deferred` runs it as a trigger would: on an event loop, with polled logs."""

    def __init__(
        self,
        job=JOB,
        *,
        run="run-1",
        generation=0,
        owner="",
        deferred=False,
        credentials=None,
        session=None,
        pace=USUAL_PACE,
        target=None,
        needs_result=False,
        **settings,
    ):
        self.lines = []
        self.planned = replace(plan(assemble(read_job(job), None, settings), target), needs_result=needs_result)
        backend = KubernetesBackend(session or session_for(credentials or Credentials()), self.planned.job.namespace)
        self.step = Step(backend, Identity(run, "train", generation, owner), Reporter(self.lines.append), pace)
        self._outcome = Future()
        threading.Thread(target=self._run, args=(deferred,), daemon=True).start()

    def _run(self, deferred):
        try:
            if deferred:
                ref = drive(self.step.submit(self.planned))
                ending = asyncio.run(drive_async(self.step.wait(ref, self.planned.policy, deferred=True)))
                self._outcome.set_result(finish(ending.result, self.step.reporter))
            else:
                self._outcome.set_result(drive(self.step.run(self.planned)))
        except Exception as error:
            self._outcome.set_exception(error)

    @property
    def done(self):
        return self._outcome.done()

    def result(self, timeout=120):
        return self._outcome.result(timeout)

    def error(self, timeout=120):
        error = self._outcome.exception(timeout)
        assert isinstance(error, TrainstepError), error or f"the step succeeded: {self.lines}"
        return error

    def reason(self, timeout=120):
        """Why it ended, whether well or badly."""
        return (self.error().result if self._outcome.exception(timeout) else self.result()).reason

    def says(self, words, timeout=60):
        try:
            return eventually(lambda: next((line for line in self.lines if words in line), None), timeout=timeout)
        except AssertionError:
            raise AssertionError(f"the step never said {words!r}: {self.lines}, {self._outcome}") from None

    def output(self, replica):
        return [line.removeprefix(f"[{replica}] ") for line in self.lines if line.startswith(f"[{replica}] ")]
