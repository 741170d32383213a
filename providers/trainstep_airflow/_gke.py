"""A cluster on GKE, through Google's provider. Its `GKEHook` is not used: that needs the cncf-kubernetes provider."""

from dataclasses import dataclass, field
from datetime import datetime, timezone
from typing import Any

from airflow.providers.common.compat.sdk import AirflowNotFoundException
from airflow.providers.google.common.hooks.base_google import GoogleBaseHook
from google.auth.transport.requests import Request
from google.cloud.container_v1 import ClusterManagerClient

from trainstep.engine import Address, Token
from trainstep_airflow._threads import ask_from_any_thread

_ANSWER_SECONDS = 10
_USUAL_TOKEN_SECONDS = 3600
# Without it the cluster knows a service account only by its number, and a binding to its address does not apply.
_EMAIL_SCOPE = "https://www.googleapis.com/auth/userinfo.email"


@dataclass(frozen=True)
class Cluster:
    connection: str
    cluster: str
    project: str
    location: str
    endpoint: str | None = field(default=None, metadata={"choices": ("public", "private", "dns")})
    api_endpoint: str | None = None

    def __str__(self) -> str:
        return f"the GKE cluster {self.cluster} (connection {self.connection})"

    def address(self) -> Address:
        credentials = ask_from_any_thread(self._hook).get_credentials()
        name = f"projects/{self.project}/locations/{self.location}/clusters/{self.cluster}"
        options = {"api_endpoint": self.api_endpoint}
        # Not gRPC, whose threads do not survive a fork.
        with ClusterManagerClient(credentials=credentials, transport="rest", client_options=options) as api:
            return _address(api.get_cluster(name=name, retry=None, timeout=_ANSWER_SECONDS), self.endpoint)

    def token(self) -> Token:
        credentials = ask_from_any_thread(self._hook).get_credentials()
        credentials.refresh(_ShortRequest())
        if credentials.expiry is None:
            return Token(credentials.token, _USUAL_TOKEN_SECONDS)
        left = credentials.expiry.replace(tzinfo=timezone.utc) - datetime.now(timezone.utc)
        return Token(credentials.token, left.total_seconds())

    def _hook(self) -> Any:
        """A new one each time, since a hook keeps the key that it first read."""
        try:
            hook = GoogleBaseHook(self.connection)
        except AirflowNotFoundException:
            raise LookupError(f"Airflow finds no connection {self.connection!r}") from None
        hook.extras = {**hook.extras, "scope": ",".join(dict.fromkeys([*hook.scopes, _EMAIL_SCOPE]))}
        return hook


class _ShortRequest(Request):  # type: ignore[misc]
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return super().__call__(*args, **{"timeout": _ANSWER_SECONDS, **kwargs})


def _address(cluster: Any, wanted: str | None) -> Address:
    endpoints, older = cluster.control_plane_endpoints_config, cluster.private_cluster_config
    by_ip, dns = endpoints.ip_endpoints_config, endpoints.dns_endpoint_config.endpoint
    hosts = {"dns": dns}
    if by_ip.enabled or "enabled" not in by_ip:
        hosts["private"] = by_ip.private_endpoint or older.private_endpoint
        if cluster.endpoint not in (dns, hosts["private"]):  # it is the public one, if that is switched on
            hosts["public"] = cluster.endpoint
    served = [name for name in ("public", "private", "dns") if hosts.get(name)]
    chosen = wanted or next(iter(served), "")
    if chosen not in served:
        fix = f"set the gke extra's endpoint to {' or '.join(served)}" if served else f"it is {cluster.status.name}"
        raise LookupError(f"it has no {wanted + ' ' if wanted else ''}endpoint; {fix}")
    return Address(f"https://{hosts[chosen]}", None if chosen == "dns" else cluster.master_auth.cluster_ca_certificate)
