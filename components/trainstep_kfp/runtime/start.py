"""A step's whole command, in place of kfp.dsl.executor_main (kfp.local looks for that name). Keep it short."""

from __future__ import annotations

import atexit
import base64
import bz2
import hashlib
import json
import os
import ssl
import sys
import tempfile
import time
from http.client import HTTPException, HTTPResponse, HTTPSConnection
from importlib import import_module, invalidate_caches, util
from pathlib import Path
from typing import Any

ACCOUNT = "/var/run/secrets/kubernetes.io/serviceaccount"


class Refused(OSError):
    pass


class Pod:
    """The step's own pod, with its account."""

    def open(self, url: str, timeout: float, patch: str | None = None) -> HTTPResponse:
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        tls.load_verify_locations(f"{ACCOUNT}/ca.crt")
        host, port = os.environ["KUBERNETES_SERVICE_HOST"], int(os.environ["KUBERNETES_SERVICE_PORT"])
        server = HTTPSConnection(host, port, timeout=timeout, context=tls)
        method, token = "PATCH" if patch else "GET", Path(ACCOUNT, "token").read_text()
        headers = {"Authorization": "Bearer " + token, "Content-Type": "application/json-patch+json"}
        server.request(method, url, patch, headers)
        response = server.getresponse()
        if response.status != 200:
            error = Refused if response.status in (403, 404) else OSError
            raise error(response.status, f"{method} {url}: {response.reason}")
        return response

    def get(self, url: str, tries: int = 60) -> Any:
        while True:
            try:
                return json.load(self.open(url, 10))
            except (OSError, HTTPException) as error:
                tries -= 1
                if not tries or isinstance(error, (Refused, FileNotFoundError)):
                    raise
                print("trainstep: still trying:", error, flush=True)
                time.sleep(5)

    def own(self, tries: int = 60) -> Any:
        namespace = Path(ACCOUNT, "namespace").read_text()
        return self.get(f"/api/v1/namespaces/{namespace}/pods/{os.environ['KFP_POD_NAME']}", tries)

    def read(self) -> tuple[Any, Any]:
        """The pod and its Workflow."""
        pod = self.own()
        within = "namespaces/" + pod["metadata"]["namespace"]
        name = pod["metadata"]["labels"]["workflows.argoproj.io/workflow"]
        return pod, self.get(f"/apis/argoproj.io/v1alpha1/{within}/workflows/{name}")


def digest_of(content: Any) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]


def installed_code() -> dict[str, str]:
    packages = map(util.find_spec, ("trainstep", "trainstep_kfp"))
    roots = [Path(package.origin).parent for package in packages if package and package.origin]
    return {f.relative_to(root.parent).as_posix(): f.read_text("utf-8") for root in roots for f in root.rglob("*.py")}


def cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "trainstep/kfp")  # noqa: PTH111


def keep(digest: str, *pieces: str) -> None:
    """kfp.local has no Workflow, so its steps read bundles from the cache."""
    cache().mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", dir=cache(), delete=False) as draft:
        draft.writelines(pieces)
    Path(draft.name).replace(cache() / digest)


def load(digest: str, pod: Pod | None) -> Any:
    text = _from_workflow(digest, pod.read()[1]) if pod else (cache() / digest).read_text()
    return json.loads(bz2.decompress(base64.b64decode(text)))


def _from_workflow(digest: str, workflow: Any) -> str:
    for parameter in workflow["spec"]["arguments"]["parameters"]:
        words = json.loads(parameter["value"]).get("args", []) if digest in parameter.get("value", "") else []
        if words[:2] == ["keep", digest]:
            return "".join(words[2:])
    raise LookupError("its Workflow holds no copy")


def run(program: str, digest: str, _interface: str, *arguments: str) -> None:
    sys.path[:] = filter(None, sys.path)
    pod = Pod() if "KFP_POD_NAME" in os.environ else None
    installed = installed_code()
    if digest_of(installed) != digest:
        try:
            code = load(digest, pod)
        except (OSError, HTTPException, LookupError) as error:
            found = f"version {digest_of(installed)}" if installed else "no trainstep"
            sys.exit(
                f"trainstep: this step was compiled with version {digest}. Its image has {found}, and it cannot get "
                f"the code ({error}). Let its account get pods and workflows, or build deploy/Dockerfile from the "
                "trainstep that compiles the pipeline, and compile with that image in TRAINSTEP_KFP_PREBUILT_IMAGE"
            )
        folder = tempfile.TemporaryDirectory(prefix="trainstep-")
        atexit.register(folder.cleanup)  # after any traceback has quoted its files
        for name, text in code.items():
            Path(folder.name, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder.name, name).write_text(text, "utf-8")
        sys.path.insert(0, folder.name)
        invalidate_caches()
    import_module("trainstep_kfp.runtime.packages").ensure("pydantic", "pyyaml")
    import_module(f"trainstep_kfp.runtime.{program}").main(pod, *arguments)


if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("trainstep: the step's image needs Python 3.10 or later")
    if sys.argv[1] == "keep":
        keep(*sys.argv[2:])
    else:
        run(*sys.argv[1:])
