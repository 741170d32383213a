"""Finds a cluster and its credentials. This is all that the `kubernetes` package is used for."""

import json
import os
import socket
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import urllib3
import yaml
from kubernetes.client import Configuration
from kubernetes.client.rest import RESTClientObject
from kubernetes.config.incluster_config import load_incluster_config
from kubernetes.config.kube_config import KubeConfigLoader, KubeConfigMerger
from requests.utils import get_environ_proxies, select_proxy

from trainstep.backends.base import Address, Credentials
from trainstep.errors import ClusterError

_OWN_NAMESPACE = Path("/var/run/secrets/kubernetes.io/serviceaccount/namespace")
_CONNECTIONS = 20  # for a triggerer's watches and its threads


@dataclass(frozen=True)
class Connection:
    namespace: str
    configuration: Any
    pool: urllib3.PoolManager

    @property
    def host(self) -> str:
        return str(self.configuration.host).rstrip("/")


def with_source(credentials: Credentials) -> Credentials:
    """Fills in where to look, as kubectl would, if the credentials do not say."""
    if credentials.in_cluster or credentials.kubeconfig or credentials.kubeconfig_path or credentials.cloud:
        return credentials
    files = os.environ.get("KUBECONFIG")
    in_pod = "KUBERNETES_SERVICE_HOST" in os.environ and credentials.in_cluster is None
    if in_pod and not files and not credentials.context:
        return replace(credentials, in_cluster=True)
    return replace(credentials, kubeconfig_path=files or "~/.kube/config")


def last_edited(credentials: Credentials) -> float:
    files = (Path(name).expanduser() for name in (credentials.kubeconfig_path or "").split(os.pathsep) if name)
    return max((file.stat().st_mtime for file in files if file.is_file()), default=0)


def connect(credentials: Credentials) -> Connection:
    configuration = Configuration()  # our own: the process-wide default is never read or written
    source = "the pod's service account" if credentials.in_cluster else credentials.kubeconfig_path or "kube_config"
    try:
        namespace = _load(credentials, configuration)
    except Exception as error:
        # A parser's message quotes the file, which holds tokens.
        detail = "it is not valid YAML" if isinstance(error, yaml.YAMLError) else str(error).partition("\n")[0][:200]
        advice = "set $KUBECONFIG, or choose the local backend to run on this machine"
        raise ClusterError(f"cannot read a cluster's credentials from {source}: {detail}; {advice}") from None
    configuration.verify_ssl = configuration.verify_ssl and credentials.verify_tls
    configuration.connection_pool_maxsize = _CONNECTIONS
    pool: urllib3.PoolManager = RESTClientObject(configuration).pool_manager
    if credentials.tcp_keepalive:
        pool.connection_pool_kw["socket_options"] = [
            (socket.IPPROTO_TCP, socket.TCP_NODELAY, 1),
            (socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1),
        ]
    return Connection(namespace or "default", configuration, pool)


def connect_to(address: Address, credentials: Credentials) -> Connection:
    """As nobody. Of the credentials, only the settings for TLS and TCP are used."""
    authority = {"certificate-authority-data": address.authority} if address.authority else {}
    kubeconfig = {
        "clusters": [{"name": "cloud", "cluster": {"server": address.url, **authority}}],
        "contexts": [{"name": "cloud", "context": {"cluster": "cloud"}}],
    }
    return connect(replace(credentials, kubeconfig=json.dumps(kubeconfig), context="cloud"))


def _load(credentials: Credentials, configuration: Any) -> str | None:
    """Fills in `configuration`, and returns the namespace that goes with the credentials."""
    if credentials.in_cluster:
        load_incluster_config(configuration)
        configuration.proxy = None
        return _OWN_NAMESPACE.read_text().strip()
    if credentials.kubeconfig:
        content = yaml.safe_load(credentials.kubeconfig)
    else:
        content = KubeConfigMerger(credentials.kubeconfig_path).config
    if content is None:
        raise FileNotFoundError("there is no such file")
    loader = KubeConfigLoader(content, active_context=credentials.context, config_base_path=None)
    loader.load_and_set(configuration)
    context = loader.current_context["context"]
    clusters = (each["cluster"] for each in content["clusters"] if each["name"] == context["cluster"])
    configuration.proxy = _proxy(next(clusters), configuration.host)
    if configuration.proxy and (user := urllib3.util.parse_url(configuration.proxy).auth):
        configuration.proxy_headers = urllib3.make_headers(proxy_basic_auth=unquote(user))
    namespace: str | None = context.get("namespace")
    return namespace


def _proxy(cluster: Any, server: str) -> str | None:
    """As kubectl chooses it. Only some releases of the `kubernetes` package do."""
    if "proxy-url" in getattr(cluster, "value", cluster):
        return str(cluster["proxy-url"])
    if urlsplit(server).hostname in ("localhost", "127.0.0.1", "::1"):
        return None
    proxy: str | None = select_proxy(server, get_environ_proxies(server))
    return proxy
