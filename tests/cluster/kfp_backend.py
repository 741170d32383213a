"""Runs on a real Kubeflow Pipelines backend. CONTRIBUTING.md says what it must have."""

import base64
import gzip
import json
import os
import tempfile
import uuid
from pathlib import Path

import kfp
import pytest
from kubernetes import client, config

from tests.engines.kfp.backend import compiled_text
from tests.harness.waiting import eventually

SETTINGS = ("TRAINSTEP_TEST_KUBECONFIG", "TRAINSTEP_TEST_KFP_HOST", "TRAINSTEP_TEST_KFP_NAMESPACE")
WORKFLOWS = ("argoproj.io", "v1alpha1")


class Backend:
    def __init__(self):
        if missing := [name for name in SETTINGS if not os.environ.get(name)]:
            pytest.skip(f"needs a Kubeflow Pipelines backend: set {', '.join(missing)}")
        kubeconfig, self.host, self.namespace = (os.environ[name] for name in SETTINGS)
        api = config.new_client_from_config(kubeconfig)
        self.core, self.custom = client.CoreV1Api(api), client.CustomObjectsApi(api)
        self.kfp = kfp.Client(host=self.host)
        self.runs = []

    def start(self, pipeline, **arguments):
        """`pipeline` is a pipeline or a compiled file."""
        with tempfile.NamedTemporaryFile("w", suffix=".yaml") as file:
            file.write(pipeline.read_text() if isinstance(pipeline, Path) else compiled_text(pipeline))
            file.flush()
            created = self.kfp.create_run_from_pipeline_package(file.name, arguments, run_name=uuid.uuid4().hex)
        return self.follow(created.run_id)

    def follow(self, run_id):
        self.runs.append(Run(self, run_id))
        return self.runs[-1]

    def close(self):
        for run in self.runs:
            self.kfp.delete_run(run.id)


class Run:
    def __init__(self, backend, run_id):
        self.backend, self.id = backend, run_id
        self._where = (*WORKFLOWS, backend.namespace, "workflows")
        found = backend.custom.list_namespaced_custom_object(*self._where, label_selector=f"pipeline/runid={run_id}")
        self.name = found["items"][0]["metadata"]["name"]

    @property
    def workflow(self):
        return self.backend.custom.get_namespaced_custom_object(*self._where, self.name)

    def patch(self, spec):
        self.backend.custom.patch_namespaced_custom_object(*self._where, self.name, {"spec": spec})

    def step_pods(self):
        """Oldest first, without KFP's drivers."""
        pods = self._pods(f"workflows.argoproj.io/workflow={self.name}")
        steps = (pod for pod in pods if "container-impl" in pod.metadata.name)
        return sorted(steps, key=lambda pod: pod.metadata.creation_timestamp)

    def logs(self):
        started = (pod for pod in self.step_pods() if pod.status.phase != "Pending")
        return [self._log(pod) for pod in started]

    def says(self, words):
        eventually(lambda: any(words in log for log in self.logs()) or self._phase(), 600, words, pause=2)
        assert any(words in log for log in self.logs()), self.logs()

    def jobs(self):
        """Its PyTorchJobs."""
        found = self.backend.custom.list_namespaced_custom_object(
            "kubeflow.org", "v1", self.backend.namespace, "pytorchjobs", label_selector="trainstep/run"
        )
        return [
            job
            for job in found["items"]
            if json.loads(job["metadata"]["annotations"]["trainstep/step"])["run"] == self.id
        ]

    def replicas(self, job):
        """The UIDs of the job's pods that hold their resources."""
        pods = self._pods(f"trainstep/job={job['metadata']['name']}")
        return {pod.metadata.uid for pod in pods if pod.status.phase not in ("Succeeded", "Failed")}

    def ends(self, seconds=900):
        """Its state, as KFP reports it."""
        eventually(self._phase, seconds, "the run's end", pause=5)
        final = ("SUCCEEDED", "FAILED", "CANCELED")
        return eventually(lambda: {self.backend.kfp.get_run(self.id).state}.intersection(final), 120, pause=1).pop()

    def succeeds(self, seconds=900):
        assert self.ends(seconds) == "SUCCEEDED", "\n".join([self.workflow["status"].get("message", ""), *self.logs()])
        print(f"the Workflow takes {self.size()} bytes")
        return self

    def size(self):
        """As Argo measures it, which compresses the nodes only once they would not fit."""
        workflow = self.workflow
        if nodes := workflow["status"].pop("nodes", None):
            packed = gzip.compress(json.dumps(nodes, separators=(",", ":")).encode(), 6)
            workflow["status"]["compressedNodes"] = base64.b64encode(packed).decode()
        return len(json.dumps(workflow, separators=(",", ":")))

    def _phase(self):
        return self.workflow.get("status", {}).get("phase") in ("Succeeded", "Failed", "Error")

    def _pods(self, selector):
        return self.backend.core.list_namespaced_pod(self.backend.namespace, label_selector=selector).items

    def _log(self, pod):
        try:
            return self.backend.core.read_namespaced_pod_log(
                pod.metadata.name, pod.metadata.namespace, container="main"
            )
        except client.ApiException as error:  # it is being deleted
            return f"no log: {error.reason}"
