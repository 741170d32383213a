"""A mutating webhook that does to a new job what Kueue's does. The real one is in tests/cluster/test_admission.py."""

import base64
import json
import ssl
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.harness.apiserver import HOST
from tests.harness.waiting import eventually

QUEUE = "kueue.x-k8s.io/queue-name"
_CONFIGURATIONS = "/apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations"


class Webhook(BaseHTTPRequestHandler):
    """It manages PyTorchJobs and TrainJobs. The queue `remote` is MultiKueue's."""

    def do_POST(self):
        review = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request = review.pop("request")
        self.server.has_been_asked = True
        patch = base64.b64encode(json.dumps(self._patch(request["object"])).encode()).decode()
        response = {"uid": request["uid"], "allowed": True, "patchType": "JSONPatch", "patch": patch}
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({**review, "response": response}).encode())

    def _patch(self, job):
        labels = job["metadata"].get("labels", {})
        queue = labels.get(QUEUE, self.server.default_queue)
        if not queue or job["kind"] not in ("PyTorchJob", "TrainJob"):
            return []
        policy = "/spec" if job["kind"] == "TrainJob" else "/spec/runPolicy"
        changes = {"/metadata/labels": {**labels, QUEUE: queue}, f"{policy}/suspend": True}
        if queue == "remote":
            changes[f"{policy}/managedBy"] = "kueue.x-k8s.io/multikueue"
        return [{"op": "add", "path": path, "value": value} for path, value in changes.items()]

    def log_message(self, *_):
        pass


@contextmanager
def webhook(cluster):
    """For this test's namespace. Set `default_queue` on what it yields to give the namespace a default LocalQueue."""
    apiserver, api, name = cluster.apiserver, cluster.api, cluster.namespace
    with ThreadingHTTPServer((HOST, 0), Webhook) as server:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(apiserver.certificate_file, apiserver.key_file)
        server.socket = context.wrap_socket(server.socket, server_side=True)
        server.default_queue, server.has_been_asked = None, False
        threading.Thread(target=server.serve_forever, daemon=True).start()
        authority = base64.b64encode(apiserver.certificate_file.read_bytes()).decode()
        groups = ["kubeflow.org", "trainer.kubeflow.org"]
        hook = {
            "name": "kueue.example.com",
            "clientConfig": {"url": f"https://{HOST}:{server.server_port}", "caBundle": authority},
            "rules": [{"operations": ["CREATE"], "apiGroups": groups, "apiVersions": ["*"], "resources": ["*"]}],
            "namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": name}},
            "sideEffects": "None",
            "admissionReviewVersions": ["v1"],
        }
        api.request("POST", _CONFIGURATIONS, {"metadata": {"name": name}, "webhooks": [hook]})
        probe = {"apiVersion": "kubeflow.org/v1", "kind": "PyTorchJob", "metadata": {"name": "probe"}}
        url = f"{api.path('PyTorchJob', None, name)}?dryRun=All"
        try:
            eventually(lambda: api.send("POST", url, probe) and server.has_been_asked)
            yield server
        finally:
            api.request("DELETE", f"{_CONFIGURATIONS}/{name}")
            server.shutdown()
