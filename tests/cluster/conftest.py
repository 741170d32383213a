"""Tests against real controllers. CONTRIBUTING.md says what the cluster must have."""

import json
import os
import shlex
import shutil
import uuid
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml
from kubernetes import client, config

from tests.cluster.buckets import Bucket
from tests.cluster.commands import User
from tests.cluster.nodes import Node
from tests.cluster.recorder import Recorder
from tests.harness.frameworks import ROOT
from tests.harness.s3 import BUCKET, S3Server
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
    def custom(self):
        return client.CustomObjectsApi(self.api)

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

    def kinds(self, api_version):
        """The kinds that are served in this version of a group."""
        try:
            resources = self.custom.get_api_resources(*api_version.split("/")).resources
        except client.ApiException as error:
            if error.status != 404:
                raise
            return set()
        return {resource.kind for resource in resources}

    def needs(self, api_version, kind):
        if kind not in self.kinds(api_version):
            pytest.skip(f"needs the controller of {kind} {api_version}")

    def add_account(self):
        """An account with the rights in deploy/role.yaml and no others."""
        rbac, named = client.RbacAuthorizationV1Api(self.api), {"metadata": {"name": "trainstep"}}
        self.core.create_namespaced_service_account(self.namespace, named)
        rbac.create_namespaced_role(self.namespace, yaml.safe_load((ROOT / "deploy/role.yaml").read_text()))
        binding = {
            "roleRef": {"kind": "Role", "name": "trainstep"},
            "subjects": [{"kind": "ServiceAccount", "name": "trainstep"}],
        }
        rbac.create_namespaced_role_binding(self.namespace, named | binding)

    def token(self):
        """A new token of that account."""
        request = {"spec": {"audiences": [], "expirationSeconds": 4 * 3600}}
        return self.core.create_namespaced_service_account_token("trainstep", self.namespace, request).status.token

    def write_kubeconfig(self, path, user, server=None, authority=None):
        settings = self.api.configuration
        cluster = {"server": server or settings.host, "certificate-authority": str(authority or settings.ssl_ca_cert)}
        context = {"cluster": "test", "user": "test", "namespace": self.namespace}
        parts = {"cluster": cluster, "user": user, "context": context}
        named = {f"{part}s": [{"name": "test", part: value}] for part, value in parts.items()}
        path.write_text(json.dumps({"apiVersion": "v1", "kind": "Config", "current-context": "test", **named}))
        return path


@pytest.fixture
def real_cluster(isolated, monkeypatch):
    """A fresh namespace. Jobs must name it: the kubeconfig's own namespace is not ours to use."""
    if missing := [name for name in SETTINGS if not os.environ.get(name)]:
        pytest.skip(f"needs a real cluster: set {', '.join(missing)}")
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


@pytest.fixture
def user(real_cluster, tmp_path):
    real_cluster.add_account()
    kubeconfig = real_cluster.write_kubeconfig(tmp_path / "kubeconfig", {"token": real_cluster.token()})
    with closing(User(real_cluster, kubeconfig)) as fresh:
        yield fresh


@pytest.fixture
def record(real_cluster):
    """record(name) keeps what this test's first job did, if TRAINSTEP_TEST_RECORD names a folder."""
    if not (folder := os.environ.get("TRAINSTEP_TEST_RECORD")):
        return lambda _: None
    recorder = Recorder(real_cluster)
    nodes = sorted(node.metadata.name for node in real_cluster.core.list_node().items)
    names = {name: f"node-{number}" for number, name in enumerate(nodes, 1)}
    names[real_cluster.image] = "example.com/python:1"
    names[str(real_cluster.shared)] = "/shared"
    names[os.environ.get("TRAINSTEP_TEST_REGISTRY", "registry.example.com")] = "registry.example.com"
    return lambda name: recorder.save(Path(folder, f"{name}.jsonl.gz"), names)


@pytest.fixture
def create(real_cluster):
    """Makes cluster-wide objects that are named after the test's namespace, and removes them."""
    made = []

    def make(api_version, kind, plural, name=real_cluster.namespace, **fields):
        where = (*api_version.split("/"), plural)
        body = {"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, **fields}
        real_cluster.custom.create_cluster_custom_object(*where, body)
        made.append((*where, name))

    yield make
    for where in reversed(made):
        real_cluster.custom.delete_cluster_custom_object(*where)


@pytest.fixture
def node(real_cluster):
    command, names = (os.environ.get(f"TRAINSTEP_TEST_{name}") for name in ("NODE_COMMAND", "SPARE_NODES"))
    if not (command and names):
        pytest.skip("needs nodes that it may crash: set TRAINSTEP_TEST_NODE_COMMAND and TRAINSTEP_TEST_SPARE_NODES")
    number = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    spares = names.split(",")
    spare = Node(real_cluster, shlex.split(command), spares[number], spares)
    eventually(lambda: len(real_cluster.core.read_node(spare.name).spec.taints) == 1, 180, "the node to be well")
    yield spare
    spare.recover()


@pytest.fixture(scope="session")
def s3_address(tmp_path_factory):
    if address := os.environ.get("TRAINSTEP_TEST_S3"):
        yield address
    elif host := os.environ.get("TRAINSTEP_TEST_HOST_ADDRESS"):
        with closing(S3Server(tmp_path_factory.mktemp("s3"), host)) as server:
            yield f"http://writer:{server.variables()['AWS_SECRET_ACCESS_KEY']}@{host}:{server.port}/{BUCKET}"
    else:
        pytest.skip("needs an S3 server: set TRAINSTEP_TEST_S3 or TRAINSTEP_TEST_HOST_ADDRESS")


@pytest.fixture
def bucket(real_cluster, s3_address):
    made = Bucket(real_cluster, s3_address)
    yield made
    for each in made.files.list().collect():
        made.files.delete(each["path"])
