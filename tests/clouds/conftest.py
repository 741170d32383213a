"""A real API server that takes the stand-ins' word for who has a token."""

import os
from contextlib import closing
from importlib.metadata import distributions
from pathlib import Path

import pytest
import yaml

from tests.clouds.standins import AWS_ROLE, AWS_USER, GOOGLE_USER, Clouds
from tests.engines.airflow import running  # noqa: F401 (it gives Airflow a home of its own)
from tests.harness import crds
from tests.harness.apiserver import ApiServer
from tests.harness.cluster import Cluster
from tests.harness.node import Node
from tests.harness.proxy import Proxy
from tests.harness.servers import serving

ROLE = Path(__file__).parents[2] / "deploy" / "role.yaml"


@pytest.fixture(scope="session")
def standins(tmp_path_factory):
    for provider in ("amazon", "google"):
        if not any(distributions(name=f"apache-airflow-providers-{provider}")):
            pytest.skip(f"the {provider} provider is not installed: run these in .tools/airflow-clouds")
    with closing(Clouds(tmp_path_factory.mktemp("clouds"))) as started:
        yield started


@pytest.fixture(scope="session")
def apiserver(standins, tmp_path_factory):
    folder = tmp_path_factory.mktemp("api")
    with closing(ApiServer(folder, crds.training_operator(), standins.apiserver_flags)) as started:
        yield started


@pytest.fixture(scope="session")
def node(apiserver):
    with closing(Node(apiserver)) as started:
        yield started


@pytest.fixture
def proxy(apiserver):
    with closing(Proxy(apiserver)) as started:
        yield started


@pytest.fixture
def cluster(apiserver, node, proxy):
    """The clouds' identities have only the documented Role."""
    with closing(Cluster(apiserver, node, proxy)) as fresh:
        metadata = {"name": "clouds", "namespace": fresh.namespace}
        users = [{"kind": "User", "name": name} for name in (AWS_USER, AWS_ROLE, GOOGLE_USER)]
        role = {"apiGroup": "rbac.authorization.k8s.io", "kind": "Role", "name": "trainstep"}
        fresh.api.create({"kind": "RoleBinding", "metadata": metadata, "subjects": users, "roleRef": role})
        fresh.account(yaml.safe_load(ROLE.read_text())["rules"], "trainstep")  # returns once the Role applies
        yield fresh


@pytest.fixture
def clouds(standins, cluster, sealed):
    standins.reset()
    standins.lead_to(cluster.proxy.url, cluster.apiserver.certificate_file)
    return standins


@pytest.fixture
def sealed(standins, tmp_path, monkeypatch):
    """Variables by which the clouds' libraries read nobody's files, and ask no metadata server or other host."""
    for name in list(os.environ):
        if name.startswith(("AWS_", "GOOGLE_", "GCE_", "GCLOUD_", "CLOUDSDK_")) or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    with serving(tmp_path) as dead_end:
        absent = ("AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE", "BOTO_CONFIG", "CLOUDSDK_CONFIG", "NETRC")
        variables = {
            **dict.fromkeys(absent, str(tmp_path / "absent")),
            **dict.fromkeys(("AWS_CA_BUNDLE", "REQUESTS_CA_BUNDLE"), str(standins.certificate_file)),
            **dict.fromkeys(("HTTP_PROXY", "HTTPS_PROXY"), dead_end.url),
            "NO_PROXY": "127.0.0.1,localhost",
            "HOME": str(tmp_path),
            "AWS_EC2_METADATA_DISABLED": "true",
            "NO_GCE_CHECK": "true",
        }
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        yield variables
        assert dead_end.requests == []
