"""A cloud's connection as the variables that the cloud's own libraries read. No provider of Airflow's is needed.

A connection whose identity cannot be put so is refused: without it, a pod would act as its node or its account.
"""

import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from trainstep.engine.drafts import CloudAccess

_OWN_IDENTITY = "use a connection with a key, or give the job a `service_account` that has the rights"
_AWS_KEY = ("aws_access_key_id", "aws_secret_access_key")
_AWS_IDENTITY = frozenset(
    {"AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN", "AWS_SECURITY_TOKEN"}
    | {"AWS_PROFILE", "AWS_DEFAULT_PROFILE"}
)
_GOOGLE_IDENTITY = frozenset(
    {"GOOGLE_APPLICATION_CREDENTIALS", "GOOGLE_SERVICE_ACCOUNT"}
    | {"GOOGLE_SERVICE_ACCOUNT_KEY", "GOOGLE_SERVICE_ACCOUNT_PATH"}
)
_AZURE_IDENTITY = frozenset(
    f"AZURE_STORAGE_{name}" for name in ("ACCOUNT_NAME", "ACCOUNT_KEY", "SAS_TOKEN", "SAS_KEY", "CONNECTION_STRING")
)


class Unusable(Exception):
    """Its text goes on from "the connection NAME", and quotes no value."""


def cloud_access(connection: Any) -> CloudAccess:
    if read := _CLOUDS.get(connection.conn_type):
        return read(connection, extras_of(connection))
    advice = "take its values one by one in `env`, as in {connection: ID, field: password}"
    raise Unusable(f"is of the type {connection.conn_type}, and `env_from` knows only {', '.join(_CLOUDS)}; {advice}")


def extras_of(connection: Any) -> dict[str, Any]:
    """Airflow's form stores a blank for each box, and its older forms put a prefix before each name."""
    extras = connection.extra_dejson
    pairs = (
        sorted(extras.items(), key=lambda pair: not pair[0].startswith("extra__")) if isinstance(extras, dict) else []
    )
    return {re.sub(r"^extra__\w+?__", "", name): value for name, value in pairs if value not in ("", None)}


def _aws(connection: Any, extras: dict[str, Any]) -> CloudAccess:
    session = _mapping(extras, "session_kwargs")
    _refuse({**session, **extras}, "role_arn", "profile_name", "s3_config_file")
    keys = [(connection.login, connection.password), *(tuple(map(each.get, _AWS_KEY)) for each in (extras, session))]
    if not (key := next(filter(all, keys), None)):
        raise Unusable(f"has no access key and secret, so it stands for the worker's own identity; {_OWN_IDENTITY}")
    services = _mapping(extras, "service_config")
    endpoints = {
        f"AWS_ENDPOINT_URL_{re.sub(r'[^A-Z0-9]', '_', name.upper())}": _mapping(services, name).get("endpoint_url")
        for name in services
    }
    variables = _set(
        AWS_ACCESS_KEY_ID=key[0],
        AWS_SECRET_ACCESS_KEY=key[1],
        AWS_SESSION_TOKEN=extras.get("aws_session_token") or session.get("aws_session_token"),
        AWS_REGION=extras.get("region_name"),
        AWS_DEFAULT_REGION=extras.get("region_name"),
        AWS_ENDPOINT_URL=extras.get("endpoint_url"),
        **endpoints,
    )
    return CloudAccess(variables, identity=_AWS_IDENTITY)


def _google(connection: Any, extras: dict[str, Any]) -> CloudAccess:
    _refuse(extras, "impersonation_chain", "key_secret_name", "credential_config_file", "idp_issuer_url")
    if str(extras.get("is_anonymous")).lower() == "true":
        raise Unusable("is anonymous, which no variable can say; leave it out")
    if "key_path" in extras and "keyfile_dict" in extras:
        raise Unusable("has both key_path and keyfile_dict; keep one")
    if "key_path" in extras:
        try:
            extras = {**extras, "keyfile_dict": Path(str(extras["key_path"])).read_text("utf-8")}
        except (OSError, ValueError):
            raise Unusable("has a key_path that this worker cannot read as text; put a JSON key there") from None
    if "keyfile_dict" not in extras:
        raise Unusable(f"has no key, so it stands for the worker's own identity; {_OWN_IDENTITY}")
    key = _mapping(extras, "keyfile_dict")
    if not all(isinstance(key.get(name), str) for name in ("private_key", "client_email", "token_uri")):
        raise Unusable("has a key without private_key, client_email or token_uri; give a service account's JSON key")
    # Airflow takes a key whose line ends were escaped twice, and Google's libraries do not.
    key = {"type": "service_account", **key, "private_key": key["private_key"].replace("\\n", "\n")}
    projects = _set(
        GOOGLE_CLOUD_PROJECT=extras.get("project"), GOOGLE_CLOUD_QUOTA_PROJECT=extras.get("quota_project_id")
    )
    return CloudAccess(projects, {"GOOGLE_APPLICATION_CREDENTIALS": json.dumps(key)}, _GOOGLE_IDENTITY)


def _azure(connection: Any, extras: dict[str, Any]) -> CloudAccess:
    _refuse(extras, "connection_string", "tenant_id")
    host = urlsplit(f"//{(connection.host or connection.login or '').rpartition('://')[2]}").hostname or ""
    if not (account := re.fullmatch(r"([a-z0-9]+)(\.blob\.core\.windows\.net)?", host)):
        raise Unusable("names no account in Azure's public cloud; make its login the account's name, with no host")
    shared, token = extras.get("shared_access_key"), str(extras.get("sas_token", ""))
    if token and not shared:
        if token.startswith("https"):
            raise Unusable("has a URL as its sas_token; keep only what follows the `?`")
        secret = _set(AZURE_STORAGE_SAS_TOKEN=token.removeprefix("?"))
    else:
        secret = _set(AZURE_STORAGE_ACCOUNT_KEY=shared or connection.password or extras.get("account_key"))
    if not secret:
        raise Unusable(f"has no key or SAS token, so it stands for the worker's own identity; {_OWN_IDENTITY}")
    return CloudAccess({"AZURE_STORAGE_ACCOUNT_NAME": account[1], **secret}, identity=_AZURE_IDENTITY)


_CLOUDS: dict[str, Callable[[Any, dict[str, Any]], CloudAccess]] = {
    "aws": _aws,
    "google_cloud_platform": _google,
    "wasb": _azure,
}


def _refuse(extras: Mapping[str, Any], *names: str) -> None:
    if name := next((name for name in names if extras.get(name)), None):
        raise Unusable(f"gets its identity from {name}, which cannot be handed to a pod; {_OWN_IDENTITY}")


def _mapping(extras: Mapping[str, Any], name: str) -> dict[str, Any]:
    value = extras.get(name) or {}
    try:
        value = json.loads(value) if isinstance(value, str) else value
    except ValueError:
        value = None
    if not isinstance(value, dict):
        raise Unusable(f"has a {name} that is no JSON object; correct it")
    return value


def _set(**variables: Any) -> dict[str, str]:
    return {name: str(value) for name, value in variables.items() if value}
