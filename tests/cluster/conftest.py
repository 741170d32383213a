"""Tests against a real operator. CONTRIBUTING.md says what the cluster must have."""

import os
import shutil
import uuid
from dataclasses import dataclass
from pathlib import Path

import pytest
from kubernetes import client, config

from tests.harness.frameworks import ROOT
from tests.harness.waiting import eventually

SETTINGS = ("TRAINSTEP_TEST_KUBECONFIG", "TRAINSTEP_TEST_IMAGE", "TRAINSTEP_TEST_SHARED_DIR")


@dataclass
class RealCluster:
    kubeconfig: str
    image: str
    shared: Path  # a folder that pods see at the same path, with envs/<framework>/bin in it
    namespace: str
    api: client.ApiClient

    @property
    def core(self):
        return client.CoreV1Api(self.api)

    @property
    def scratch(self):
        """A folder of this test's that pods can read and write, with the examples in it."""
        return self.shared / self.namespace

    def path_with(self, framework):
        return f"{self.shared}/envs/{framework}/bin:/usr/bin:/bin"

    def pods(self):
        return self.core.list_namespaced_pod(self.namespace).items

    def live_pods(self):
        return [pod.metadata.name for pod in self.pods() if pod.status.phase not in ("Succeeded", "Failed")]


@pytest.fixture
def real_cluster(isolated, monkeypatch):
    """A fresh namespace. Jobs must name it: the kubeconfig's own namespace is not ours to use."""
    if missing := [name for name in SETTINGS if not os.environ.get(name)]:
        pytest.skip(f"needs a cluster with a real operator: set {', '.join(missing)}")
    kubeconfig, image, shared = (os.environ[name] for name in SETTINGS)
    monkeypatch.setenv("KUBECONFIG", kubeconfig)
    api = config.new_client_from_config(kubeconfig)
    cluster = RealCluster(kubeconfig, image, Path(shared), f"trainstep-test-{uuid.uuid4().hex[:8]}", api)
    cluster.core.create_namespace({"metadata": {"name": cluster.namespace}})
    shutil.copytree(ROOT / "examples", cluster.scratch / "examples")
    eventually(lambda: cluster.core.list_namespaced_service_account(cluster.namespace).items)
    yield cluster
    cluster.core.delete_namespace(cluster.namespace)
    shutil.rmtree(cluster.scratch, ignore_errors=True)
