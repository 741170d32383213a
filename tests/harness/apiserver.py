"""A real etcd, kube-apiserver and garbage collector on loopback."""

import base64
import itertools
import secrets
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
import urllib3
import yaml

from tests.harness.client import Client
from tests.harness.loopback import HOST, Port, write_certificate
from tests.harness.waiting import eventually

PROGRAMS = Path(__file__).resolve().parents[2] / ".tools" / "kubernetes" / "bin"

# Becomes the program, and kills it if our end of its standard input closes: a killed test run leaves nothing.
TETHER = 'exec 3<&0; (read -r _ <&3 || kill -9 $$) & exec "$@"'

EXEC_PLUGIN = """
import json, sys, time
status = {"token": open(sys.argv[1]).read().strip()}
if sys.argv[2:]:
    expiry = time.gmtime(time.time() + float(sys.argv[2]))
    status["expirationTimestamp"] = time.strftime("%Y-%m-%dT%H:%M:%SZ", expiry)
version = "client.authentication.k8s.io/v1"
print(json.dumps({"apiVersion": version, "kind": "ExecCredential", "status": status}))
"""


class ApiServer:
    def __init__(self, directory, crds, flags=()):
        for program in ("etcd", "kube-apiserver", "kube-controller-manager"):
            if not (PROGRAMS / program).exists():
                pytest.skip(f"{program} is not in .tools/kubernetes/bin")
        self.directory, self._flags = directory, flags
        self.certificate_file, self.key_file = directory / "tls.crt", directory / "tls.key"
        write_certificate(self.certificate_file, self.key_file)
        self.token = secrets.token_hex(16)
        (directory / "tokens.csv").write_text(f"{self.token},admin,admin,system:masters\n")
        self._ports = Port(), Port(), Port()
        self.port, etcd, peer = (port.number for port in self._ports)
        self.url, self._etcd_url = f"https://{HOST}:{self.port}", f"http://{HOST}:{etcd}"
        self.api = Client(self.url, self.certificate_file, self.token)
        self.crds = {}
        self._processes = {}
        self._serial = itertools.count(1)
        try:
            self._spawn(
                "etcd",
                f"--data-dir={directory / 'etcd'}",
                f"--listen-client-urls={self._etcd_url}",
                f"--advertise-client-urls={self._etcd_url}",
                f"--listen-peer-urls=http://{HOST}:{peer}",
                "--heartbeat-interval=10",
                "--election-timeout=100",
                # Without it, watches on etcd 3.4 end in "Too large resource version". More often, it keeps an idle
                # server busy.
                "--experimental-watch-progress-notify-interval=1s",
            )
            self._start_server()
            self.install(crds)
        except BaseException:
            self.close()
            raise

    def stop(self):
        """Kill the API server. etcd keeps its data."""
        self._kill("kube-controller-manager")
        self._kill("kube-apiserver")

    def start(self):
        """Bring the API server back on the same port, if it is down."""
        if "kube-apiserver" not in self._processes:
            self._start_server()
            self._restart_collector()

    def close(self):
        self.stop()
        self._kill("etcd")
        shutil.rmtree(self.directory / "etcd", ignore_errors=True)
        self.api.close()
        for port in self._ports:
            port.release()

    def namespace(self):
        name = f"test-{next(self._serial)}"
        self.api.create({"kind": "Namespace", "metadata": {"name": name}})
        return name

    def install(self, crds):
        for crd in crds:
            self.api.create(crd)
            self.crds[crd["metadata"]["name"]] = crd
            self.api.versions[crd["spec"]["names"]["kind"]] = _api_version(crd)
        eventually(lambda: all(self._published(crd) == {True} for crd in crds), what="the CRDs")
        self._restart_collector()

    def remove(self, crds):
        """Remove the CRDs, and with them their objects."""
        names = [crd["metadata"]["name"] for crd in crds]
        for name in names:
            self.api.request("DELETE", self.api.path("CustomResourceDefinition", name))
            del self.api.versions[self.crds.pop(name)["spec"]["names"]["kind"]]
        eventually(lambda: not any(self.api.get("CustomResourceDefinition", name) for name in names))
        eventually(lambda: all(self._published(crd) == {False} for crd in crds), what="the CRDs to go")

    @contextmanager
    def using(self, crds, *, only=False):
        """Have these CRDs for a while: in place of those of their API groups, or with `only`, of all."""
        groups = {crd["spec"]["group"] for crd in crds}
        displaced = [crd for crd in self.crds.values() if only or crd["spec"]["group"] in groups]
        self.remove(displaced)
        try:
            self.install(crds)
            yield
        finally:
            self.remove([crd for crd in crds if crd["metadata"]["name"] in self.crds])
            self.install(displaced)

    def account(self, namespace, rules, name=None):
        """A service account with these RBAC rules, or with those of the Role in this YAML file."""
        if not isinstance(rules, list):
            documents = yaml.safe_load_all(Path(rules).read_text())
            [rules] = [document["rules"] for document in documents if document and document["kind"] == "Role"]
        return Account(self.api, namespace, name or f"account-{next(self._serial)}", rules)

    def kubeconfig(self, namespace, *, server=None, token=None, token_file=None, plugin=None, lifetime=None):
        """Write a kubeconfig, by default the administrator's, and return its path.

        `plugin` is a file whose content an exec plugin gives as the token, valid for `lifetime` seconds.
        """
        user = {"token": token or self.token}
        if token_file:
            user = {"tokenFile": str(token_file)}
        if plugin:
            run = {
                "apiVersion": "client.authentication.k8s.io/v1",
                "interactiveMode": "Never",
                "command": sys.executable,
                "args": ["-c", EXEC_PLUGIN, str(plugin), *([] if lifetime is None else [str(lifetime)])],
            }
            user = {"exec": run}
        authority = base64.b64encode(self.certificate_file.read_bytes()).decode()
        cluster = {"server": server or self.url, "certificate-authority-data": authority}
        config = {
            "apiVersion": "v1",
            "kind": "Config",
            "current-context": "test",
            "clusters": [{"name": "test", "cluster": cluster}],
            "users": [{"name": "test", "user": user}],
            "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test", "namespace": namespace}}],
        }
        path = self.directory / f"kubeconfig-{next(self._serial)}"
        path.write_text(yaml.safe_dump(config))
        return path

    def _start_server(self):
        self._spawn(
            "kube-apiserver",
            f"--etcd-servers={self._etcd_url}",
            f"--bind-address={HOST}",
            f"--advertise-address={HOST}",
            f"--secure-port={self.port}",
            f"--tls-cert-file={self.certificate_file}",
            f"--tls-private-key-file={self.key_file}",
            f"--token-auth-file={self.directory / 'tokens.csv'}",
            f"--service-account-key-file={self.key_file}",
            f"--service-account-signing-key-file={self.key_file}",
            "--service-account-issuer=test",
            "--service-cluster-ip-range=10.0.0.0/24",
            "--endpoint-reconciler-type=none",
            "--authorization-mode=RBAC",
            "--kubelet-preferred-address-types=InternalIP",
            "--disable-admission-plugins=ServiceAccount,Priority,RuntimeClass",
            *self._flags,
        )
        self._await("kube-apiserver", self._ready)

    def _ready(self):
        try:
            return self.api.send("GET", "/readyz").status == 200
        except urllib3.exceptions.HTTPError:
            return False

    def _restart_collector(self):
        """A running collector takes up to 30 s to notice new kinds, or that the API server is back."""
        self._kill("kube-controller-manager")
        self._spawn(
            "kube-controller-manager",
            f"--kubeconfig={self.kubeconfig('default')}",
            "--controllers=garbagecollector",
            "--leader-elect=false",
            "--secure-port=0",
            "--kube-api-qps=1000",
            "--kube-api-burst=1000",
        )
        absent = {"apiVersion": "v1", "kind": "ConfigMap", "name": "absent", "uid": "absent"}
        metadata = {"generateName": "orphan-", "ownerReferences": [absent]}
        orphan = self.api.create({"kind": "ConfigMap", "metadata": metadata}, self.namespace())
        self._await("kube-controller-manager", lambda: not self.api.reread(orphan))

    def _published(self, crd):
        """Whether discovery and OpenAPI, which follow a CRD separately, each show it."""
        version, kind = _api_version(crd), f'"{crd["spec"]["names"]["kind"]}"'.encode()
        return {kind in self.api.send("GET", f"{root}/apis/{version}").data for root in ("", "/openapi/v3")}

    def _spawn(self, program, *arguments):
        with (self.directory / f"{program}.log").open("ab") as log:
            command = ["/bin/sh", "-c", TETHER, "sh", PROGRAMS / program, *arguments]
            # An empty environment, so that none of them finds a real cluster, a proxy or ETCD_* settings.
            self._processes[program] = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=log, stderr=log, env={}, cwd=self.directory
            )

    def _await(self, program, ready):
        def alive_and_ready():
            for name, process in self._processes.items():
                if process.poll() is not None:
                    raise RuntimeError(f"{name} exited:\n{(self.directory / f'{name}.log').read_text()[-2000:]}")
            return ready()

        eventually(alive_and_ready, timeout=180, what=f"{program} (its log is in {self.directory})")

    def _kill(self, program):
        if process := self._processes.pop(program, None):
            process.kill()
            process.communicate(b"\n")


def _api_version(crd):
    [version] = [version["name"] for version in crd["spec"]["versions"] if version["storage"]]
    return f"{crd['spec']['group']}/{version}"


class Account:
    def __init__(self, api, namespace, name, rules):
        self.name, self.user = name, f"system:serviceaccount:{namespace}:{name}"
        self._api, self._namespace, self._secrets = api, namespace, {}
        # The last rule is ours: once it is in force, so are the others.
        marker = {"apiGroups": ["example.com"], "resources": ["markers"], "verbs": ["get"]}
        metadata = {"name": name, "namespace": namespace}
        self._object = api.create({"kind": "ServiceAccount", "metadata": metadata})
        api.create({"kind": "Role", "metadata": metadata, "rules": [*rules, marker]})
        subjects = [{"kind": "ServiceAccount", **metadata}]
        role = {"apiGroup": "rbac.authorization.k8s.io", "kind": "Role", "name": name}
        api.create({"kind": "RoleBinding", "metadata": metadata, "subjects": subjects, "roleRef": role})
        path, token = f"/apis/example.com/v1/namespaces/{namespace}/markers/one", self.token()
        eventually(lambda: api.send("GET", path, token=token).status == 404, what="the Role to apply")

    def token(self):
        """A new token, bound to a Secret of its own so that it can be revoked alone."""
        secret = self._api.create({"kind": "Secret", "metadata": {"generateName": "token-"}}, self._namespace)
        bound = {"apiVersion": "v1", "kind": "Secret", "name": secret["metadata"]["name"]}
        path = f"{self._api.path_of(self._object)}/token"
        token = self._api.request("POST", path, {"spec": {"boundObjectRef": bound}})["status"]["token"]
        self._secrets[token] = secret
        return token

    def revoke(self, token):
        """Returns once the token gets 401: up to 10 s after its last use, as the server caches it."""
        self._api.delete(self._secrets.pop(token))
        eventually(lambda: self._api.send("GET", "/apis", token=token).status == 401, what="a 401")
