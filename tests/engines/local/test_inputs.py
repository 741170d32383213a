"""`inputs`, from a real S3 server and a real web server."""

import hashlib
import json
import random
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

import trainstep
from tests.harness.loopback import Port
from tests.harness.servers import serving
from trainstep import Reason, TrainstepError

LISTS_THEM = """
import hashlib, json, os, pathlib, sys
def seen(path):
    if path.is_file():
        return hashlib.sha256(path.read_bytes()).hexdigest()
    return {each.relative_to(path).as_posix(): each.read_text() for each in path.rglob("*") if each.is_file()}
paths = {name[16:]: pathlib.Path(path) for name, path in os.environ.items() if name.startswith("TRAINSTEP_INPUT_")}
print("TRAINSTEP_RESULT=" + json.dumps({"argv": sys.argv[1:], **{name: seen(path) for name, path in paths.items()}}))
"""


def run(inputs, env=None, script=LISTS_THEM, **fields):
    job = {"kind": "pytorch", "image": "python", "command": ["python3", "-c", script], "inputs": inputs}
    return trainstep.run(job, backend="local", env=env or {}, **fields)


def failure(*arguments, **fields):
    with pytest.raises(TrainstepError) as caught:
        run(*arguments, **fields)
    return caught.value.result


def sha256(data):
    return hashlib.sha256(data).hexdigest()


def test_files_and_folders_are_there_before_training(s3, tmp_path, capsys):
    odd = {"a b/100% [x]#?.csv": "1", "é/ü+&=.txt": "2", "empty": "", "deep/er/file": "3"}
    large = random.Random(0).randbytes(70 << 20)  # in three ranges
    s3.put({**{f"rows $x/{name}": text for name, text in odd.items()}, "rows $x2/other": "no", "w.bin": large})
    (tmp_path / "labels.json").write_text("[]")
    with serving(tmp_path) as web:
        inputs = {"rows": f"{s3.uri}/rows $x", "w": f"{s3.uri}/w.bin", "labels": f"{web.url}/labels.json?sig=hidden"}
        result = run({**inputs, "absent": None}, s3.variables, nodes=2, args=["$(TRAINSTEP_INPUT_LABELS)"])
    assert result.outputs.pop("argv")[0].endswith("/labels.json")
    assert result.outputs == {"ROWS": odd, "W": sha256(large), "LABELS": sha256(b"[]")}
    assert set(result.input_versions) == set(inputs)
    assert (result.progress, result.metrics, result.model_uri, result.checkpoint_dir) == (None, {}, None, None)
    log = "".join(capsys.readouterr())
    assert "downloaded the input rows: 4 files" in log
    assert "hidden" not in log


def test_a_functions_parameter_gets_the_path(s3):
    def train(rows, rate, extra="none", **rest):
        import pathlib

        return {"rows": pathlib.Path(rows, "a").read_text(), "extra": pathlib.Path(extra).read_text(), "rest": rest}

    s3.put({"rows/a": "1", "extra": "2"})
    inputs = {"rows": f"{s3.uri}/rows/", "extra": f"{s3.uri}/extra", "unnamed": f"{s3.uri}/extra"}
    job = {"kind": "pytorch", "image": "python", "function": train, "function_kwargs": {"rate": 1}, "inputs": inputs}
    assert trainstep.run(job, backend="local", env=s3.variables).outputs == {"rows": "1", "extra": "2", "rest": {}}


@pytest.mark.parametrize(
    ("identity", "changed", "name", "why"),
    [
        ("writer", {}, "typo", "there is no such file, and no folder with files in it"),
        ("stranger", {}, "rows", "access is denied"),
        ("writer", {"AWS_SECRET_ACCESS_KEY": "not-the-right-key"}, "rows", "the credentials are wrong"),
        ("writer", {"AWS_ACCESS_KEY_ID": None, "AWS_SECRET_ACCESS_KEY": None}, "rows", "access is denied"),
    ],
)
def test_a_missing_or_forbidden_input_fails_by_name_before_anything_is_downloaded(s3, identity, changed, name, why):
    s3.put({"rows/a": "1"})
    variables = {name: value for name, value in {**s3.server.variables(identity), **changed}.items() if value}
    result = failure({"first": "http://127.0.0.1:1/never-asked", "second": f"{s3.uri}/{name}"}, variables)
    assert f"could not find the input second at {s3.uri}/{name}: {why}" in result.message
    assert (result.reason, len(result.attempts)) == (Reason.REPLICA_FAILED, 1)


def test_an_image_needs_no_certificates_of_its_own(s3, tmp_path):
    s3.put({"rows": "1"})
    (tmp_path / "none").touch()
    variables = {**s3.variables, "SSL_CERT_FILE": str(tmp_path / "none"), "SSL_CERT_DIR": str(tmp_path)}
    assert run({"rows": f"{s3.uri}/rows"}, variables).outputs["ROWS"] == sha256(b"1")


def test_a_store_that_never_answers_is_given_up():
    port = Port()
    variables = {"AWS_ENDPOINT_URL": f"http://127.0.0.1:{port.number}"}
    result = failure({"rows": "s3://models/rows"}, variables, outage_timeout=1)
    assert re.search(r"could not find the input rows at s3://models/rows: .*127.0.0.1", result.message)


def test_a_missing_page_fails_at_once_and_its_signature_is_not_shown(tmp_path):
    with serving(tmp_path) as web:
        result = failure({"rows": f"{web.url}/rows.csv?sig=hidden"})
    assert f"could not download the input rows from {web.url}/rows.csv: HTTP Error 404" in result.message
    assert "hidden" not in result.model_dump_json()
    assert len(web.requests) == 1


@pytest.fixture
def answering():
    """A web server that gives these answers in turn: a status, the length that it claims, and the body."""
    answers = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            status, length, body = answers.pop(0)
            self.wfile.write(b"HTTP/1.0 %d -\r\nContent-Length: %d\r\n\r\n%b" % (status, length, body))

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield lambda *given: answers.extend(given) or f"http://127.0.0.1:{server.server_port}/rows"
        server.shutdown()


def test_a_download_that_fails_or_is_cut_short_is_tried_again(answering):
    url = answering((503, 0, b""), (200, 5, b"wh"), (200, 5, b"whole"))
    assert run({"rows": url}).outputs["ROWS"] == sha256(b"whole")


CRASHES_ONCE = "import os, sys; sys.exit(os.environ['TRAINSTEP_ATTEMPT'] == '1')"
AGAIN = {"script": CRASHES_ONCE, "max_restarts": 3, "restart_backoff": 0}


def test_checkpoints_on_a_volume_are_not_trained_on_with_other_data(answering, tmp_path):
    url = answering((200, 3, b"old"), (200, 3, b"new"))
    result = failure({"rows": url}, checkpoint_dir=str(tmp_path), **AGAIN)
    assert "the input rows has changed since an earlier attempt wrote checkpoints" in result.message
    assert (result.reason, len(result.attempts)) == (Reason.START_FAILED, 2)


def test_with_no_checkpoints_a_restart_trains_on_the_new_data(answering):
    result = run({"rows": answering((200, 3, b"old"), (200, 3, b"new"))}, **AGAIN)
    assert result.input_versions == {"rows": sha256(b"new")[:12]}


def test_a_model_is_an_input_only_if_it_is_whole(s3):
    record = json.dumps({"version": 1, "files": {"weights": {"size": 1}}})
    s3.put({"whole/weights": "1", "whole/left-over": "2", "whole/.trainstep/whole.json": record})
    s3.put({"torn/weights": "1", "torn/.trainstep/master-0.begun": "{}", "robbed/.trainstep/whole.json": record})
    assert run({"base": f"{s3.uri}/whole"}, s3.variables).outputs["BASE"] == {"weights": "1"}
    assert "a model that was never stored whole" in failure({"base": f"{s3.uri}/torn"}, s3.variables).message
    assert "the model's weights is missing" in failure({"base": f"{s3.uri}/robbed"}, s3.variables).message
