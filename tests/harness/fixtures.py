"""For a conftest.py: `from tests.harness.fixtures import *`."""

import os
import uuid
from contextlib import closing

import pytest

from tests.harness import crds
from tests.harness.apiserver import ApiServer
from tests.harness.cluster import Cluster
from tests.harness.node import Node
from tests.harness.proxy import Proxy

__all__ = ["apiserver", "cluster", "node", "proxy", "s3", "s3_server"]

# Each conftest.py that imports a session fixture gets its own copy, so the servers are kept on the session.
SERVER, NODE, S3 = pytest.StashKey(), pytest.StashKey(), pytest.StashKey()


def _once(config, key, make):
    if key not in config.stash:
        config.stash[key] = make()
        config.add_cleanup(config.stash[key].close)
    return config.stash[key]


@pytest.fixture(scope="session")
def apiserver(pytestconfig, tmp_path_factory):
    return _once(pytestconfig, SERVER, lambda: ApiServer(tmp_path_factory.mktemp("api"), crds.training_operator()))


@pytest.fixture(scope="session")
def node(pytestconfig, apiserver):
    return _once(pytestconfig, NODE, lambda: Node(apiserver))


@pytest.fixture
def proxy(apiserver):
    with closing(Proxy(apiserver)) as started:
        yield started


@pytest.fixture
def cluster(apiserver, node, proxy, monkeypatch):
    with closing(Cluster(apiserver, node, proxy)) as fresh:
        monkeypatch.setenv("KUBECONFIG", str(fresh.kubeconfig()))
        for name in list(os.environ):
            if name.upper() in ("KUBERNETES_SERVICE_HOST", "HTTP_PROXY", "HTTPS_PROXY"):
                monkeypatch.delenv(name)
        yield fresh


@pytest.fixture(scope="session")
def s3_server(pytestconfig, tmp_path_factory):
    from tests.harness.s3 import S3Server  # not every environment has its client

    return _once(pytestconfig, S3, lambda: S3Server(tmp_path_factory.mktemp("s3")))


@pytest.fixture
def s3(s3_server):
    """A folder of its own in a real S3 server. A job reaches it with `env=s3.variables`."""
    return s3_server.folder(uuid.uuid4().hex[:12])
