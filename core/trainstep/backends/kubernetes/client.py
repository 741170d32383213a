"""Requests to one API server. The `kubernetes` package supplies credentials and TLS; the rest is plain HTTP."""

import json
import os
import socket
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from email.utils import parsedate_to_datetime
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlencode, urlsplit
from weakref import WeakSet

import urllib3
import yaml
from kubernetes.client import Configuration
from kubernetes.client.rest import RESTClientObject
from kubernetes.config.incluster_config import load_incluster_config
from kubernetes.config.kube_config import KubeConfigLoader, KubeConfigMerger
from requests.utils import get_environ_proxies, select_proxy

from trainstep.backends.base import Credentials, Denied, Unavailable
from trainstep.backends.lines import CHUNK
from trainstep.errors import ClusterError
from trainstep.result import Reason
from trainstep.spec.templates import Json

_OWN_NAMESPACE = Path("/var/run/secrets/kubernetes.io/serviceaccount/namespace")
_CONNECT_SECONDS = 10
_READ_SECONDS = 20
_CONNECTIONS = 20  # for a triggerer's watches and its threads
_MOST_CLIENTS = 16
_NETWORK_ERRORS = (urllib3.exceptions.HTTPError, HTTPException, OSError)


class Refused(Exception):
    """The server understood the request and will not do it."""

    def __init__(self, status: int, message: str, about_object: bool) -> None:
        super().__init__(message)
        self.status = status
        self.about_object = about_object  # a 404 for the object, as opposed to one for its whole kind


class Silence(Unavailable):
    """Nothing arrived for as long as we were willing to wait."""


def path(api_version: str, namespace: str | None = None, *rest: str) -> str:
    parts = [*(("namespaces", namespace) if namespace else ()), *rest]
    root = f"/apis/{api_version}" if "/" in api_version else f"/api/{api_version}"
    return "/".join([root, *(quote(part, safe="") for part in parts)])


class Client:
    def __init__(self, credentials: Credentials) -> None:
        self.credentials = credentials
        self.skew = 0.0  # the server's clock less ours
        self._lock = threading.Lock()
        self._has_answered = False
        self.namespace, self._configuration, self._pool = _connect(credentials)
        self.host: str = self._configuration.host.rstrip("/")

    def get(self, url: str, **query: Any) -> Json:
        return self.send("GET", url, **query)

    def send(self, method: str, url: str, body: Json | None = None, **query: Any) -> Json:
        response = self.open(method, url, body, query)
        try:
            with self._translating():
                answer = json.loads(response.read())
        except ValueError:
            answer = None
        finally:
            release(response)
        if not isinstance(answer, dict):
            raise Unavailable(f"{self.host} sent something that is not a Kubernetes object")
        return answer

    def open(
        self,
        method: str,
        url: str,
        body: Json | None,
        query: Mapping[str, Any],
        silence: float | None = None,
    ) -> urllib3.BaseHTTPResponse:
        given = urlencode({name: value for name, value in query.items() if value is not None})
        url = f"{url}?{given}" if given else url
        silence = silence or _READ_SECONDS
        response = self._request(method, url, body, silence)
        self._has_answered = True
        if response.status == 401:
            release(response)
            self._reload()
            response = self._request(method, url, body, silence)
        with suppress(KeyError, ValueError):
            skew = parsedate_to_datetime(response.headers["Date"]).timestamp() + 0.5 - time.time()
            self.skew = skew if abs(skew) > 3 else 0  # the header has whole seconds
        if response.status >= 300:
            try:
                with self._translating():
                    raise self._error(response, response.read(CHUNK), method, url)
            finally:
                release(response)
        return response

    def chunks(self, response: urllib3.BaseHTTPResponse) -> Iterator[bytes]:
        try:
            with self._translating():
                while (chunk := response.read1(CHUNK)) and response not in _interrupted:
                    yield chunk
            if response in _interrupted:
                raise Unavailable("the reading was interrupted")
        finally:
            release(response)

    def _request(self, method: str, url: str, body: Json | None, silence: float) -> urllib3.BaseHTTPResponse:
        content = "application/merge-patch+json" if method == "PATCH" else "application/json"
        headers = {"Accept": "application/json, */*", "Content-Type": content, "User-Agent": "trainstep"}
        with self._lock:  # reading the token may run an exec plugin to refresh it
            token, pool = self._configuration.auth_settings().get("BearerToken", {}).get("value"), self._pool
        if token:
            headers["Authorization"] = token.strip()
        with self._translating(answered=False):
            return pool.request(
                method,
                self.host + url,
                body=None if body is None else json.dumps(body).encode(),
                headers=headers,
                preload_content=False,
                retries=False,
                timeout=urllib3.Timeout(connect=_CONNECT_SECONDS, read=silence),
            )

    def _reload(self) -> None:
        with self._lock, suppress(ClusterError):  # a file that is being rewritten will be whole next time
            _, self._configuration, self._pool = _connect(self.credentials)

    @contextmanager
    def _translating(self, *, answered: bool = True) -> Iterator[None]:
        try:
            yield
        except _NETWORK_ERRORS as error:
            if answered and isinstance(error, urllib3.exceptions.ReadTimeoutError):
                raise Silence(f"{self.host} stopped answering") from None
            if isinstance(error, urllib3.exceptions.SSLError):
                self._reload()  # a client certificate may have been renewed
            detail = error.__cause__ or error.__context__ or error
            unreachable = Unavailable(f"cannot reach the cluster at {self.host}: {detail}")
            unreachable.never_answered = not self._has_answered
            raise unreachable from None

    def _error(self, response: urllib3.BaseHTTPResponse, raw: bytes, method: str, url: str) -> Exception:
        status: Json = {}
        with suppress(ValueError, TypeError):
            status = dict(json.loads(raw))
        code, said = response.status, str(status.get("message") or response.reason)
        if code == 401:
            return Unavailable(f"{self.host} does not accept our credentials (401)", reason=Reason.ACCESS_DENIED)
        if code == 403 and '"system:anonymous"' in said:  # as after an exec plugin has failed
            self._reload()
            return Unavailable(f"{self.host} got no credentials from us: {said}", reason=Reason.ACCESS_DENIED)
        if code == 403 and "admission webhook" not in said and "exceeded quota" not in said:
            # The server's own sentence names the account, the verb, the resource and the namespace.
            asked = "" if " cannot " in said else f" ({method} {url.partition('?')[0]})"
            return Denied(f"{said}{asked}; deploy/role.yaml has the rights that trainstep needs")
        if code in (408, 429) or code >= 500 or code < 400:
            wait = response.headers.get("Retry-After", "")
            return Unavailable(f"{self.host} answered {code}: {said}", float(wait) if wait.isdecimal() else 0)
        return Refused(code, said, bool((status.get("details") or {}).get("name")))


def release(response: urllib3.BaseHTTPResponse) -> None:
    response.close()  # of a response that was read to its end, this leaves the connection open
    response.release_conn()


def interrupt(response: urllib3.BaseHTTPResponse | None) -> None:
    """Makes `chunks` end in another thread. This drops the socket's TLS, so what is read after it is ciphertext."""
    with suppress(ValueError, RuntimeError, OSError):
        if response is not None:
            _interrupted.add(response)
            response.shutdown()


_interrupted: "WeakSet[urllib3.BaseHTTPResponse]" = WeakSet()
_clients: dict[tuple[Credentials, float], Client] = {}
_clients_lock = threading.Lock()
os.register_at_fork(after_in_child=_clients.clear)


def client_for(credentials: Credentials) -> Client:
    """One client for each set of credentials, so that waiters share connections and watches."""
    if not (credentials.in_cluster or credentials.kubeconfig or credentials.kubeconfig_path):
        files = os.environ.get("KUBECONFIG")
        in_pod = "KUBERNETES_SERVICE_HOST" in os.environ and credentials.in_cluster is None
        if in_pod and not files and not credentials.context:
            credentials = replace(credentials, in_cluster=True)
        else:
            credentials = replace(credentials, kubeconfig_path=files or "~/.kube/config")
    # A kubeconfig that has been edited may name another cluster.
    files_read = (Path(name).expanduser() for name in (credentials.kubeconfig_path or "").split(os.pathsep) if name)
    key = (credentials, max((file.stat().st_mtime for file in files_read if file.is_file()), default=0))
    with _clients_lock:
        client = _clients.pop(key) if key in _clients else Client(credentials)
        _clients[key] = client  # the last used is the last here
        if len(_clients) > _MOST_CLIENTS:
            del _clients[next(iter(_clients))]  # whoever still uses it keeps it
        return client


def _connect(credentials: Credentials) -> tuple[str, Any, urllib3.PoolManager]:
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
    return namespace or "default", configuration, pool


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
