"""A tiny JSON client with an administrator's rights. Objects are plain dicts."""

import json
from urllib.parse import urlencode

import urllib3

RBAC = "rbac.authorization.k8s.io/v1"
CLUSTER_WIDE = {"Namespace", "Node", "CustomResourceDefinition", "ClusterRole", "ClusterRoleBinding"}


class ApiError(Exception):
    def __init__(self, status, text):
        super().__init__(f"{status}: {text}")
        self.status = status


class Client:
    def __init__(self, url, certificate_file, token):
        self.url = url
        self._token = token
        self._pool = urllib3.PoolManager(ca_certs=str(certificate_file), maxsize=32, retries=False, timeout=60)
        # The API version of each kind that is not in the core group. Installing a CRD adds to it.
        self.versions = dict.fromkeys(["Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding"], RBAC)
        self.versions["CustomResourceDefinition"] = "apiextensions.k8s.io/v1"

    def send(self, method, path, body=None, *, content_type="application/json", token=None, **options):
        """The urllib3 response, whatever its status."""
        headers = {"Authorization": f"Bearer {token or self._token}", "Content-Type": content_type}
        data = None if body is None else json.dumps(body).encode()
        return self._pool.request(method, self.url + path, body=data, headers=headers, **options)

    def request(self, method, path, body=None, **options):
        response = self.send(method, path, body, **options)
        if response.status >= 300:
            raise ApiError(response.status, f"{method} {path}: {response.data.decode()}")
        return json.loads(response.data)

    def path(self, kind, name=None, namespace=None, version=None):
        version = version or self.versions.get(kind, "v1")
        root = "/api/v1" if version == "v1" else f"/apis/{version}"
        scope = f"/namespaces/{namespace}" if namespace and kind not in CLUSTER_WIDE else ""
        return f"{root}{scope}/{kind.lower()}s" + (f"/{name}" if name else "")

    def path_of(self, obj):
        metadata = obj["metadata"]
        return self.path(obj["kind"], metadata["name"], metadata.get("namespace"), obj.get("apiVersion"))

    def get(self, kind, name, namespace=None):
        """The object, or None."""
        return self._unless((404,), "GET", self.path(kind, name, namespace))

    def reread(self, obj):
        """The object as it is now; None if it is gone, even if another has taken its name."""
        found = self._unless((404,), "GET", self.path_of(obj))
        return found if found and found["metadata"]["uid"] == obj["metadata"]["uid"] else None

    def list(self, kind, namespace=None, **query):
        found = self.request("GET", f"{self.path(kind, None, namespace)}?{urlencode(query)}")
        return [{"apiVersion": found["apiVersion"], "kind": kind, **item} for item in found["items"]]

    def create(self, obj, namespace=None):
        version = obj.get("apiVersion") or self.versions.get(obj["kind"], "v1")
        path = self.path(obj["kind"], None, namespace or obj["metadata"].get("namespace"), version)
        return self.request("POST", path, {**obj, "apiVersion": version})

    def patch(self, obj, changes, subresource=""):
        path = self.path_of(obj) + subresource
        return self.request("PATCH", path, changes, content_type="application/merge-patch+json")

    def patch_status(self, obj, changes):
        return self.patch(obj, {"status": changes}, "/status")

    def set_status(self, obj, status):
        """Replace the whole status of this very object."""
        steps = [
            {"op": "test", "path": "/metadata/uid", "value": obj["metadata"]["uid"]},
            {"op": "add", "path": "/status", "value": status},
        ]
        path = f"{self.path_of(obj)}/status"
        return self.request("PATCH", path, steps, content_type="application/json-patch+json")

    def delete(self, obj, **options):
        """Delete this very object, if it is still there. The options are those of DeleteOptions."""
        body = {"preconditions": {"uid": obj["metadata"]["uid"]}, **options}
        self._unless((404, 409), "DELETE", self.path_of(obj), body)

    def _unless(self, statuses, *request):
        try:
            return self.request(*request)
        except ApiError as error:
            if error.status in statuses:
                return None
            raise

    def close(self):
        self._pool.clear()
