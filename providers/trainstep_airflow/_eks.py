"""A cluster on EKS, through Amazon's provider."""

import base64
import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from airflow.providers.amazon.aws.hooks.eks import EksHook
from botocore.config import Config

from trainstep.engine import Address, Token
from trainstep_airflow._threads import ask_from_any_thread

_TOKEN_SECONDS = 14 * 60  # EKS takes a signature for 15 minutes, whatever expiry the URL states
_ONE_SHORT_TRY = Config(connect_timeout=10, read_timeout=10, retries={"total_max_attempts": 1})  # the step retries


@dataclass(frozen=True)
class Cluster:
    connection: str
    cluster: str
    region: str

    def __str__(self) -> str:
        return f"the EKS cluster {self.cluster} (connection {self.connection})"

    def address(self) -> Address:
        found = ask_from_any_thread(self._hook).describe_cluster(self.cluster)["cluster"]
        if not found.get("endpoint"):
            raise LookupError(f"it has none; its status is {found.get('status')}")
        return Address(found["endpoint"], found["certificateAuthority"]["data"])

    def token(self) -> Token:
        """A signed request to STS, which the cluster makes in order to learn who we are."""

        def name_the_cluster(request: Any, **_: Any) -> None:
            request.headers["x-k8s-aws-id"] = self.cluster

        hook = ask_from_any_thread(self._hook)
        # EKS takes only STS's own name, whichever endpoints we use ourselves.
        sts = hook.get_session(self.region).client("sts", config=Config(ignore_configured_endpoint_urls=True))
        sts.meta.events.register("before-sign.sts.GetCallerIdentity", name_the_cluster)
        with _signature_unlogged():
            url = sts.generate_presigned_url("get_caller_identity", ExpiresIn=60, HttpMethod="GET")
        return Token(f"k8s-aws-v1.{base64.urlsafe_b64encode(url.encode()).decode().rstrip('=')}", _TOKEN_SECONDS)

    def _hook(self) -> Any:
        """A new one each time, since a hook keeps the keys that it first read."""
        hook = EksHook(self.connection, region_name=self.region)
        if not hook.conn_config:  # it would go on with the machine's own identity, also when Airflow is only down
            raise LookupError(f"Airflow finds no connection {self.connection!r}")
        hook.conn_config.botocore_config = _ONE_SHORT_TRY.merge(hook.config)
        return hook


@contextmanager
def _signature_unlogged() -> Iterator[None]:
    """At the level DEBUG, botocore would log all the parts of the token."""
    log, this_thread = logging.getLogger("botocore.auth"), threading.get_ident()

    def is_of_another_thread(record: logging.LogRecord) -> bool:
        return record.thread != this_thread

    log.addFilter(is_of_another_thread)
    try:
        yield
    finally:
        log.removeFilter(is_of_another_thread)
