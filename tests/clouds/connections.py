"""Connections that lead to the stand-ins."""

from tests.clouds.standins import CLUSTER, LOCATION, PROJECT, REGION


def cloud_connection(kind, clouds, **extra):
    """With a new key."""
    if kind == "gke":
        return {"conn_type": "google_cloud_platform", "extra": {"keyfile_dict": clouds.google.new_key(), **extra}}
    key, secret = clouds.aws.new_key()
    services = {name: {"endpoint_url": clouds.url} for name in ("eks", "sts")}
    return {"conn_type": "aws", "login": key, "password": secret, "extra": {"service_config": services, **extra}}


def cluster_connection(kind, clouds, cloud_id, namespace, **fields):
    place = {"eks": {"region": REGION}, "gke": {"project": PROJECT, "location": LOCATION, "api_endpoint": clouds.url}}
    named = {"connection": cloud_id, "cluster": CLUSTER, **place[kind], **fields}
    return {"conn_type": "kubernetes", "extra": {kind: named, "namespace": namespace}}


def revoke_all(clouds):
    clouds.aws.keys.clear()
    clouds.google.keys.clear()
    clouds.google.tokens.clear()


def secrets_of(connection):
    if "password" in connection:
        return [connection["password"]]
    return connection["extra"]["keyfile_dict"]["private_key"].splitlines()[1:3]
