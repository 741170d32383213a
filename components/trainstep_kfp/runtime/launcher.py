"""Tells a job's pods how to reach KFP's own store, by the rules that KFP's launcher follows.

Keys are only ever references to KFP's Secret.
"""

import socket
from collections.abc import Callable, Mapping
from contextlib import suppress
from http.client import HTTPException
from typing import Any
from urllib.parse import parse_qsl

import yaml

from trainstep import ClusterError, Reason, TrainingJob
from trainstep.engine import ENGINE_STORE, Reporter
from trainstep_kfp.runtime.start import Pod
from trainstep_kfp.runtime.storage import is_local

_STOCK_HOSTS = ("seaweedfs.kubeflow", "minio-service.kubeflow")  # since KFP 2.16, and before it
_STOCK_SECRET = {"secretname": "mlpipeline-minio-artifact", "accesskeykey": "accesskey", "secretkeykey": "secretkey"}
_KEYS = {
    "accesskeykey": "AWS_ACCESS_KEY_ID",
    "secretkeykey": "AWS_SECRET_ACCESS_KEY",
    "tokenkey": "GOOGLE_SERVICE_ACCOUNT_KEY",
}


def access_for(job: TrainingJob, offered: str, pod: Pod | None, reporter: Reporter) -> dict[str, Any]:
    """The job's variables. One that names no URI of KFP's gets none."""
    uris = filter(None, (*job.inputs.values(), job.store, job.resume_from if job.store else None))
    if not pod or is_local(offered) or not any(f"{uri}/".startswith(scope_of(offered)) for uri in uris):
        return {}
    return variables(offered, _settings(pod, reporter), _stock_host)


def scope_of(offered: str) -> str:
    """All of minio://, or else the pipeline root. `offered` is <root>/<pipeline>/<run>/<task>/<random>/<name>."""
    scheme, _, rest = offered.partition("://")
    return "minio://" if scheme == "minio" else f"{scheme}://{rest.rsplit('/', 5)[0]}/"


def variables(offered: str, settings: Mapping[str, str], stock_host: Callable[[], str]) -> dict[str, Any]:
    """`settings` are the ConfigMap's data. Where they name no Secret, the job's own credentials count."""
    session = _session(offered, settings, stock_host)
    credentials = session.get("credentials") or {}
    secret = {} if credentials.get("fromenv") else credentials.get("secretref") or {}
    found: dict[str, Any] = {
        name: {"secret": secret["secretname"], "key": secret[key]} for key, name in _KEYS.items() if secret.get(key)
    }
    endpoint = session.get("endpoint", "")
    if endpoint and not endpoint.partition("//")[2 if "//" in endpoint else 0].endswith(".amazonaws.com"):
        plain = str(session.get("disablessl")).lower() == "true"
        found["AWS_ENDPOINT_URL"] = endpoint if "://" in endpoint else f"{'http' if plain else 'https'}://{endpoint}"
    if session.get("region"):
        found["AWS_REGION"] = session["region"]
    own = {f"{ENGINE_STORE}_{name}": value for name, value in found.items()}
    return {ENGINE_STORE: scope_of(offered), **own} if own else {}


def _session(offered: str, settings: Mapping[str, str], stock_host: Callable[[], str]) -> dict[str, Any]:
    root, _, query = settings.get("defaultPipelineRoot", "").partition("?")
    if query and offered.startswith(root):
        return dict(_lowered(dict(parse_qsl(query))))
    scheme, _, rest = offered.partition("://")
    provider = _lowered(yaml.safe_load(settings.get("providers", "")) or {}).get(scheme) or {}
    if scheme == "minio" and not provider:
        return {
            "endpoint": f"http://{stock_host()}:9000",
            "region": "minio",
            "credentials": {"secretref": _STOCK_SECRET},
        }
    bucket, _, key = rest.partition("/")
    overrides = (each for each in provider.get("overrides") or () if each.get("bucketname") == bucket)
    override: dict[str, Any] = next((each for each in overrides if key.startswith(each.get("keyprefix") or "")), {})
    layers = (provider.get("default") or {}, override)
    return {name: value for layer in layers for name, value in layer.items() if value not in (None, "")}


def _lowered(data: Any) -> Any:
    """KFP reads these keys in any letter case."""
    if isinstance(data, dict):
        return {str(key).lower(): _lowered(value) for key, value in data.items()}
    return [_lowered(item) for item in data] if isinstance(data, list) else data


def _settings(pod: Pod, reporter: Reporter) -> Mapping[str, str]:
    try:
        namespace = pod.own()["metadata"]["namespace"]
        return pod.get(f"/api/v1/namespaces/{namespace}/configmaps/kfp-launcher").get("data") or {}
    except (OSError, HTTPException) as error:
        status = getattr(error, "errno", None)
        if status not in (403, 404):
            raise ClusterError(f"cannot read where KFP's store is ({error})", Reason.CLUSTER_UNREACHABLE) from None
        if status == 403:
            reporter.note("warning: this step may not read the ConfigMap kfp-launcher, so it assumes KFP's stock store")
        return {}


def _stock_host() -> str:
    for host in _STOCK_HOSTS:
        with suppress(OSError):
            socket.getaddrinfo(host, None)
            return host
    return _STOCK_HOSTS[0]
