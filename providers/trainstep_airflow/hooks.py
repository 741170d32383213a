"""Reads an ordinary `kubernetes` connection."""

import json
import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any
from urllib.parse import quote

from airflow.providers.common.compat.sdk import AirflowNotFoundException, BaseHook

from trainstep import ClusterError, InvalidJob
from trainstep.engine import Backend, Credentials, JobRef, Plan, assemble, backend_name, open_backend, plan
from trainstep.engine.drafts import JobLike, Report, check
from trainstep_airflow._clouds import CLOUDS, cloud_of
from trainstep_airflow._conf import conf
from trainstep_airflow._connections import read_connections

_DEFAULT_CONNECTION = "kubernetes_default"
_SOURCES = ("in_cluster", "kube_config_path", "kube_config")


class TrainingJobHook(BaseHook):
    """A cluster, and a platform's settings for it. The local backend reads no connection."""

    def __init__(self, kubernetes_conn_id: str | None = None, backend: str | None = None) -> None:
        super().__init__()
        self.kubernetes_conn_id = kubernetes_conn_id or _DEFAULT_CONNECTION
        self.backend = backend_name(backend)

    def get_conn(self, namespace: str | None = None) -> Backend:
        """The backend, in the job's namespace, or else the connection's, or else the kubeconfig's."""
        return open_backend(self.backend, namespace or self._extras.get("namespace"), self.credentials)

    def check(
        self, job: JobLike, *, target: str | None = None, parameters: Mapping[str, Any] | None = None, **overrides: Any
    ) -> Report:
        """As `trainstep.check`, with this connection's cluster, namespace and `job_defaults`."""

        def make_plan() -> Plan:
            return plan(assemble(job, parameters, overrides), target, self.job_defaults, (), read_connections)

        return check(make_plan, self.get_conn)

    @property
    def credentials(self) -> Credentials:
        extras = {**self._extras, "in_cluster": self._flag("in_cluster")}
        clouds = [name for name in CLOUDS if name in extras]  # even an empty one: it must not lead to another cluster
        rivals = (*_SOURCES, "cluster_context") if clouds else _SOURCES
        if len(given := clouds + [name for name in rivals if extras.get(name)]) > 1:
            raise self._refusal(" and ".join(given), "exclude each other; keep one")
        text = extras.get("kube_config")
        return Credentials(
            in_cluster=extras["in_cluster"] or None,  # the connection form stores an unticked box as false
            kubeconfig_path=extras.get("kube_config_path"),
            kubeconfig=json.dumps(text) if isinstance(text, Mapping) else text,
            context=extras.get("cluster_context"),
            verify_tls=not self._flag("disable_verify_ssl"),
            tcp_keepalive=not self._flag("disable_tcp_keepalive"),
            cloud=cloud_of(clouds[0], extras[clouds[0]], self._refusal) if clouds else None,
        )

    @property
    def job_defaults(self) -> dict[str, Any]:
        defaults = self._extras.get("job_defaults", {})
        if not isinstance(defaults, dict):
            raise self._refusal("job_defaults", 'should be an object, such as {"kueue_queue": "research"}')
        return defaults

    def dashboard_url(self, job: JobRef) -> str:
        template = str(self._extras.get("dashboard_url") or conf.get("trainstep", "dashboard_url", fallback=""))
        # Not str.format: dashboards put JSON in their URLs.
        return re.sub(r"\{(kind|namespace|name|uid)\}", lambda found: quote(getattr(job, found[1]), safe=""), template)

    @cached_property
    def _extras(self) -> dict[str, Any]:
        if self.backend == "local":
            return {}
        try:
            connection = self.get_connection(self.kubernetes_conn_id)
        except AirflowNotFoundException:
            if self.kubernetes_conn_id == _DEFAULT_CONNECTION:
                return {}
            # Not bad input: a secrets backend that is down looks the same.
            raise ClusterError(f"kubernetes_conn_id: there is no connection {self.kubernetes_conn_id!r}") from None
        extras = connection.extra_dejson.items()
        return {name.removeprefix("extra__kubernetes__"): value for name, value in extras if value not in ("", None)}

    def _flag(self, name: str) -> bool:
        word = str(self._extras.get(name, False)).lower()
        if word not in ("true", "false", "1", "0"):
            raise self._refusal(name, "should be true or false")
        return word in ("true", "1")

    def _refusal(self, extra: str, problem: str) -> InvalidJob:
        return InvalidJob(f"connection {self.kubernetes_conn_id}: {extra}: {problem}")
