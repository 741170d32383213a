"""`source` on the local backend, which runs the same clone script as a pod."""

import base64
import http.server
import os
import socket
import subprocess
import threading

import pytest

from tests.engines.local.jobs import PRELUDE, local_jobs, outcome
from tests.harness.servers import certificate, serving
from tests.harness.waiting import eventually
from trainstep import render
from trainstep.backends import open_backend


def git(folder, *words):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    return subprocess.check_output(["git", "-C", folder, *identity, *words], text=True).strip()


@pytest.fixture
def repository(tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    folder = tmp_path / "$(HOME);`id`&'repo"
    folder.mkdir()
    git(folder, "init", "--quiet", "--initial-branch=main")
    for version in ("old", "new"):
        (folder / "version").write_text(version)
        git(folder, "add", ".")
        git(folder, "commit", "--quiet", "--message", version)
    return folder


def test_a_folder_is_a_private_copy_at_the_path_that_it_has_in_a_pod(board, tmp_path):
    code = tmp_path / "code"
    (code / "lib/deep").mkdir(parents=True)
    (code / "lib/deep/answer.py").write_text("VALUE = 42")
    (code / "train.py").write_text(PRELUDE + "from deep import answer; Path('out').touch(); post('seen', answer.VALUE)")
    (code / "run.sh").write_text('#!/bin/sh\nexec "$1" "$2"\n')
    (code / "run.sh").chmod(0o755)
    command = ["./run.sh", "python3", "/trainstep/source/train.py"]
    result = outcome(board.job("", source=str(code), command=command, env={"PYTHONPATH": "/trainstep/source/lib"}))
    assert result.reason == "Succeeded", result
    assert board.read("seen") == 42
    assert not (code / "out").exists()


def test_a_url_and_a_ref_that_look_like_shell_stay_text(board, repository, capsys):
    ref = "v1;$(BOARD)`id`$$'\"&"
    git(repository, "tag", ref, "HEAD~")
    job = board.job("post('seen', open('version').read())", source={"git": f"file://{repository}", "ref": ref})
    assert outcome(job).reason == "Succeeded"
    assert board.read("seen") == "old"
    assert f"source is commit {git(repository, 'rev-parse', 'HEAD~')}" in capsys.readouterr().err


def test_a_retry_goes_on_from_the_checkpoints_only_while_the_branch_has_not_moved(repository, tmp_path):
    script = """saved=$TRAINSTEP_CHECKPOINT_DIR; [ -e "$saved/weights" ] || cp version "$saved/weights"
        [ ! -e "$1/crash" ] && echo "TRAINSTEP_RESULT={\\"weights\\": \\"`cat "$saved/weights"`\\"}" """
    job = {"kind": "pytorch", "image": "unused", "command": ["sh", "-c", script, "sh", str(tmp_path)]}
    job |= {"source": {"git": repository.as_uri()}, "checkpoint_dir": str(tmp_path / "checkpoints")}
    (tmp_path / "crash").touch()
    first, second = outcome(job, run_id="night"), outcome(job, run_id="night")
    assert (second.reason, second.checkpoint_dir) == ("ReplicaFailed", first.checkpoint_dir)
    (tmp_path / "crash").unlink()
    (repository / "version").write_text("mended")
    git(repository, "commit", "--quiet", "--all", "--message", "mended")
    assert outcome(job, run_id="night", restart_backoff=0).outputs == {"weights": "mended"}


def test_a_missing_ref_fails_with_gits_words(board, repository):
    result = outcome(board.job("", nodes=2, source={"git": f"file://{repository}", "ref": "absent"}))
    assert (result.reason, result.failure.replica) == ("ReplicaFailed", "master-0")
    assert "cannot fetch the source" in result.message
    assert "absent" in result.failure.log_tail
    assert board.posts("pid-") == {}


def test_a_slow_clone_is_start_up_and_no_stall_and_can_be_stopped(board, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        silent.settimeout(60)
        job = board.job("", source=f"http://127.0.0.1:{silent.getsockname()[1]}/code.git")
        outcome(job, run_id="run", wait=False)
        with silent.accept()[0] as connection:
            backend = open_backend("local", None)
            assert [pod.phase for pod in eventually(lambda: backend.pods(local_jobs()[0].ref))] == ["Pending"]
            assert outcome(job, run_id="run", stall_timeout=0.2, start_timeout=2).reason == "StartTimeout"
            connection.settimeout(60)
            while connection.recv(4096):  # until git is dead
                pass


def test_the_clone_script_sends_a_secrets_credentials_exactly(tmp_path, monkeypatch):
    password, sent = r"p\n$(id) `id` %s'\"", []

    class Locked(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            sent.append(self.headers["Authorization"])
            self.send_response(401)
            self.send_header("WWW-Authenticate", 'Basic realm="git"')
            self.end_headers()

    (tmp_path / "password").write_text(password + "\n")
    (tmp_path / "code").mkdir()
    with http.server.HTTPServer(("127.0.0.1", 0), Locked) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        source = {"git": f"http://127.0.0.1:{server.server_port}/code.git", "secret": "git"}
        manifest = render({"kind": "pytorch", "image": "i", "source": source})
        [init] = manifest["spec"]["pytorchReplicaSpecs"]["Master"]["template"]["spec"]["initContainers"]
        env = {"PATH": os.environ["PATH"], **{variable["name"]: variable["value"] for variable in init["env"]}}
        clone = subprocess.run([*init["command"][:-2], tmp_path / "code", tmp_path], env=env, capture_output=True)
        server.shutdown()
    assert "Basic " + base64.b64encode(f"git:{password}".encode()).decode() in sent
    assert clone.returncode != 0
    assert password.encode() not in clone.stdout + clone.stderr


@pytest.fixture
def served(repository, tmp_path, monkeypatch):
    """A folder with `code.git` in it. git has none of this machine's proxies and certificates."""
    for name in list(os.environ):
        if name.startswith(("GIT_SSL_", "SSL_")) or name.upper().endswith(("_PROXY", "_CA_BUNDLE")):
            monkeypatch.delenv(name)
    git(repository, "clone", "--quiet", "--bare", ".", tmp_path / "served/code.git")
    return tmp_path / "served"


def fetched(board, url, **env):
    result = outcome(board.job("post('seen', sorted(os.listdir('.git')))", source={"git": url}, env=env))
    return result.reason == "Succeeded"


@pytest.mark.parametrize("name", ["http_proxy", "HTTP_PROXY"])
def test_git_gets_the_jobs_proxy(board, served, name):
    with serving(served) as proxy:
        assert fetched(board, "http://127.0.0.1:1/code.git", **{name: proxy.url})


@pytest.mark.parametrize("name", ["GIT_SSL_CAINFO", "SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "SSL_CERT_DIR"])
def test_git_gets_the_jobs_certificates(board, served, tmp_path, name):
    authority, own = certificate(tmp_path)
    with serving(served, own) as server:
        assert not fetched(board, f"{server.url}/code.git")
        assert fetched(board, f"{server.url}/code.git", **{name: str(tmp_path if "DIR" in name else authority)})
    assert "trainstep" not in board.read("seen")


def test_certificates_that_are_for_something_else_take_none_from_git(board, served, tmp_path, monkeypatch):
    (authority, own), (other, _) = certificate(tmp_path), certificate(served)
    (tmp_path / "gitconfig").write_text(f"[http]\nsslCAInfo = {authority}\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    with serving(served, own) as server:
        assert fetched(board, f"{server.url}/code.git", SSL_CERT_FILE=str(other), GIT_SSL_CAINFO="/only/in/the/image")
