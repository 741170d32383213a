"""A script that is in no image trains, from a folder and from git. The cluster's image needs git and Python."""

import shutil
import subprocess

import pytest
from kubernetes.client import CustomObjectsApi

from tests.harness.frameworks import ROOT
from tests.harness.waiting import eventually
from trainstep import TrainingFailed, run

PASSWORD = r"p\n$(id) `id` %s'"
# git's own HTTP server, behind a password.
SERVER = """
import base64, http.server, os, subprocess, sys
class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        if self.headers["Authorization"] != "Basic " + base64.b64encode(open(sys.argv[2], "rb").read()).decode():
            return self.wfile.write(b'HTTP/1.0 401 No\\r\\nWWW-Authenticate: Basic realm="git"\\r\\n\\r\\n')
        path, _, query = self.path.partition("?")
        env = dict(os.environ, GIT_PROJECT_ROOT=sys.argv[1], GIT_HTTP_EXPORT_ALL="1", PATH_INFO=path,
                   QUERY_STRING=query, REQUEST_METHOD=self.command, CONTENT_TYPE=self.headers["Content-Type"] or "")
        body = self.rfile.read(int(self.headers["Content-Length"] or 0))
        answer = subprocess.run(["git", "http-backend"], input=body, env=env, stdout=subprocess.PIPE).stdout
        self.wfile.write(b"HTTP/1.0 200 OK\\r\\n" + answer)
    do_POST = do_GET
http.server.ThreadingHTTPServer(("", 8000), Handler).serve_forever()
"""


@pytest.fixture
def code(tmp_path):
    """Outside the shared folder, so that pods can have it only through `source`."""
    folder = tmp_path / "code"
    (folder / "lib/deep").mkdir(parents=True)
    shutil.copy(ROOT / "examples/mpi/train.py", folder / "lib/deep")
    (folder / "run me.sh").write_text("#!/bin/sh\ntouch new lib/deep/new && exec python -m mpi4py lib/deep/train.py\n")
    (folder / "run me.sh").chmod(0o755)
    return folder


def publish(cluster, code, name, ref):
    def git(*words):
        subprocess.run(["git", "-C", code, "-c", "user.name=t", "-c", "user.email=t@example.com", *words], check=True)

    git("init", "--quiet")
    git("add", ".")
    git("commit", "--quiet", "--message", "Train")
    git("tag", ref)
    git("rm", "--quiet", "run me.sh")
    git("commit", "--quiet", "--message", "Break the default branch")
    git("clone", "--quiet", "--bare", ".", cluster.scratch / name)


def train(cluster, source):
    job = {"kind": "MPIJob", "image": cluster.image, "nodes": 2, "command": ["mpirun", "./run me.sh"], "source": source}
    result = run(job, namespace=cluster.namespace, env={"PATH": cluster.path_with("openmpi")}, timeout=300)
    assert result.outputs["loss"] < result.outputs["first_loss"] / 2
    assert result.outputs["hosts"] == [f"{result.name}-worker-{index}" for index in (0, 1)]
    return result


def test_a_folder_whose_config_map_goes_with_the_job(real_cluster, code):
    def shipped(name):
        maps = real_cluster.core.list_namespaced_config_map(real_cluster.namespace).items
        return [each for each in maps if each.metadata.name.startswith(name) and each.binary_data]

    result = train(real_cluster, str(code))
    assert [owner.uid for each in shipped(result.name) for owner in each.metadata.owner_references] == [result.uid]
    jobs = CustomObjectsApi(real_cluster.api)
    jobs.delete_namespaced_custom_object("kubeflow.org", "v1", real_cluster.namespace, "mpijobs", result.name)
    eventually(lambda: not shipped(result.name), what="the ConfigMap to be collected")


def test_git_with_a_url_and_a_ref_that_look_like_shell(real_cluster, code):
    name, ref = "$(SOURCE_REF);`id`&'.git", "v1;$(SOURCE_URL)`id`$$'\"&"
    publish(real_cluster, code, name, ref)
    train(real_cluster, {"git": f"file://{real_cluster.scratch / name}", "ref": ref, "image": real_cluster.image})


def test_git_with_credentials_from_a_secret(real_cluster, code, capsys):
    core, namespace, scratch = real_cluster.core, real_cluster.namespace, real_cluster.scratch
    publish(real_cluster, code, "private.git", "v1")
    (scratch / "login").write_text(f"reader:{PASSWORD}")
    container = {
        "name": "git",
        "image": real_cluster.image,
        "command": ["python", "-c", SERVER, str(scratch), str(scratch / "login")],
        "env": [{"name": "PATH", "value": real_cluster.path_with("openmpi")}],
        "readinessProbe": {"tcpSocket": {"port": 8000}, "periodSeconds": 1},
    }
    spec = {"containers": [container], "terminationGracePeriodSeconds": 0}
    core.create_namespaced_pod(namespace, {"metadata": {"name": "git"}, "spec": spec})
    secret = {"metadata": {"name": "git"}, "stringData": {"username": "reader", "password": PASSWORD}}
    core.create_namespaced_secret(namespace, secret)

    def address():
        status = core.read_namespaced_pod("git", namespace).status
        return status.container_statuses and status.container_statuses[0].ready and status.pod_ip

    source = {"git": f"http://{eventually(address, 200)}:8000/private.git", "ref": "v1", "image": real_cluster.image}
    train(real_cluster, {**source, "secret": "git"})
    with pytest.raises(TrainingFailed, match="init container trainstep-source") as refused:
        train(real_cluster, source)
    assert "could not read Username" in refused.value.result.failure.log_tail
    assert PASSWORD not in capsys.readouterr().err
