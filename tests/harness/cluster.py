"""One test's view of the cluster: a namespace of its own, and the jobs that appear in it."""

import threading
from concurrent.futures import Future

from tests.harness.operator import Job
from tests.harness.waiting import eventually


class Closed(Exception):
    """The test ended while a script was waiting for a job."""


class Cluster:
    def __init__(self, apiserver, node, proxy):
        self.apiserver, self.api, self.node, self.proxy = apiserver, apiserver.api, node, proxy
        self.namespace = apiserver.namespace()
        self.closed = threading.Event()
        self._seen = {}
        self._looking = threading.Lock()
        self._scripts = []

    def kubeconfig(self, *, direct=False, **credentials):
        """The path of a kubeconfig for this namespace, through the proxy unless `direct`."""
        return self.apiserver.kubeconfig(self.namespace, server=None if direct else self.proxy.url, **credentials)

    def account(self, rules, name=None):
        return self.apiserver.account(self.namespace, rules, name)

    def jobs(self):
        """The manifests of the jobs that exist now, of every kind, oldest first."""
        kinds = [kind for kind in list(self.api.versions) if kind.endswith("Job")]
        found = [job for kind in kinds for job in self.api.list(kind, self.namespace)]
        return sorted(found, key=lambda job: job["metadata"]["creationTimestamp"])

    def next_job(self, timeout=60):
        """Wait for a job that has not been returned before."""
        return eventually(self._unseen_job, timeout, "a new job")

    def submit(self, manifest):
        """Create a job as somebody else would. next_job() does not return it."""
        with self._looking:
            return self._see(self.api.create(manifest, self.namespace))

    def script(self, play):
        """Call play(next_job()) in a thread, for code under test that blocks. Its errors fail the test."""
        future = Future()

        def run():
            try:
                future.set_result(play(self.next_job()))
            except BaseException as error:
                future.set_exception(error)

        self._scripts.append(future)
        threading.Thread(target=run, daemon=True).start()
        return future

    def close(self):
        self.closed.set()
        self.apiserver.start()
        try:
            errors = [future.exception(timeout=90) for future in self._scripts]
        finally:
            for job in self.jobs():
                self.api.delete(job)
            self.api.request("DELETE", self.api.path("Pod", None, self.namespace), {"gracePeriodSeconds": 0})
            self.node.recover()
        for error in errors:
            if error and not isinstance(error, Closed):
                raise error

    def _unseen_job(self):
        if self.closed.is_set():
            raise Closed
        with self._looking:
            return next((self._see(job) for job in self.jobs() if job["metadata"]["uid"] not in self._seen), None)

    def _see(self, manifest):
        job = self._seen[manifest["metadata"]["uid"]] = Job(self.node, manifest)
        return job
