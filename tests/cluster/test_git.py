"""Git as a user who is not in /etc/passwd, on a read-only root. The cluster's image needs git, ssh and Python."""

import shutil
import subprocess

import pytest

from tests.cluster.test_functions import LOCKED_DOWN, target  # noqa: F401
from tests.cluster.test_source import publish
from tests.harness import servers
from tests.harness.waiting import eventually
from tests.harness.wheels import only_index, sdist
from trainstep import TrainingFailed, run

pytestmark = [pytest.mark.timeout(900), pytest.mark.filterwarnings("ignore::trainstep.JobWarning")]
# The certificate names the pod's address, so it comes later.
SERVE = """
until [ -e ready ]; do sleep 0.2; done
if sshd=`PATH=$PATH:/usr/sbin command -v sshd`; then
  mkdir -p /run/sshd; echo sshd:x:99:99::/:/bin/false >>/etc/passwd
  $sshd -f /dev/null -h $PWD/host -o AuthorizedKeysFile=$PWD/user.pub -o StrictModes=no && touch has-ssh
fi
exec python3 -c '
import servers, time
with servers.serving(".", address=("", 8000)), servers.serving(".", "server.pem", ("", 8443)):
    open("serving", "w").close()
    time.sleep(900)'
"""


@pytest.fixture
def address(real_cluster, tmp_path):
    """Of a pod that serves `code.git` over HTTP, HTTPS and SSH."""
    core, namespace, scratch = real_cluster.core, real_cluster.namespace, real_cluster.scratch
    (code := tmp_path / "code").mkdir()
    (code / "run me.sh").write_text('set -e; touch new; test ! -e .git/trainstep; PYTHONPATH=. python3 -c "$1"')
    publish(real_cluster, code, "code.git", "v1")
    shutil.copy(servers.__file__, scratch)
    for name in ("host", "user"):
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", scratch / name], check=True)
    container = {"name": "git", "image": real_cluster.image, "command": ["sh", "-c", SERVE], "workingDir": str(scratch)}
    spec = {"containers": [container], "terminationGracePeriodSeconds": 0}
    core.create_namespaced_pod(namespace, {"metadata": {"name": "git"}, "spec": spec})
    found = eventually(lambda: core.read_namespaced_pod("git", namespace).status.pod_ip, 200)
    servers.certificate(scratch, f"IP:{found}")
    (scratch / "ready").touch()
    eventually((scratch / "serving").exists, 200)
    return found


@pytest.fixture
def train(real_cluster, target):  # noqa: F811
    def train(url, secret=None, script="pass", security=None, **fields):
        source = {"git": url, "ref": "v1", "image": real_cluster.image, "secret": secret}
        job = {"kind": "pytorch", "image": real_cluster.image, "command": ["sh", "run me.sh", script], "source": source}
        job["pod_template"] = {"spec": {"containers": [{"securityContext": {**LOCKED_DOWN, **(security or {})}}]}}
        return run({**job, **fields}, namespace=real_cluster.namespace, target=target, timeout=300)

    return train


def test_a_proxy_and_then_an_sdist(real_cluster, address, train, target):  # noqa: F811
    proxy, index = {"HTTP_PROXY": f"http://{address}:8000"}, only_index(real_cluster.scratch / "wheels")
    real_cluster.core.create_namespaced_config_map(
        real_cluster.namespace, {"metadata": {"name": "site"}, "data": proxy}
    )
    sdist(real_cluster.scratch / "wheels", "unbuilt")
    # A TrainJob has no env_from.
    fields = {"env": proxy | index} if target else {"env": index, "env_from": [{"config_map": "site"}]}
    result = train(f"http://{address}:1/code.git", script="import unbuilt", packages=["unbuilt"], **fields)
    assert result.code["source"].startswith("commit ")


def test_certificates_from_a_volume(real_cluster, address, train):
    authority = {"metadata": {"name": "ca"}, "data": {"ca.crt": (real_cluster.scratch / "authority.crt").read_text()}}
    real_cluster.core.create_namespaced_config_map(real_cluster.namespace, authority)
    url, volumes = f"https://{address}:8443/code.git", [{"config_map": "ca", "mount_path": "/ca"}]
    assert train(url, volumes=volumes, env={"SSL_CERT_FILE": "/ca/ca.crt"}).code["source"].startswith("commit ")


@pytest.mark.parametrize("seccomp", ["Unconfined", "RuntimeDefault"])
def test_an_ssh_key(real_cluster, address, train, target, seccomp):  # noqa: F811
    scratch = real_cluster.scratch
    if not (scratch / "has-ssh").exists():
        pytest.skip("needs sshd in the cluster's image")
    keys = {"ssh-privatekey": (scratch / "user").read_text()}
    keys["known_hosts"] = f"{address} {(scratch / 'host.pub').read_text()}"
    real_cluster.core.create_namespaced_secret(
        real_cluster.namespace, {"metadata": {"name": "git"}, "stringData": keys}
    )
    url, security = f"root@{address}:{scratch}/code.git", {"seccompProfile": {"type": seccomp}}
    if target and seccomp == "RuntimeDefault":  # no init container, and no user namespace
        with pytest.raises(TrainingFailed, match="ssh needs user 4321 in /etc/passwd"):
            train(url, "git", security=security)
    else:
        assert train(url, "git", security=security).code["source"].startswith("commit ")
