import base64
import os

import pytest

from trainstep import InvalidJob, load, render
from trainstep.spec.shipping import read_source
from trainstep.spec.source import MAX_BYTES, MAX_FILES, Source

JOB = {"kind": "PyTorchJob", "image": "example.com/train:1"}


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


def read(path):
    return read_source(Source(path=str(path))).files


def pod(**fields):
    return render({**JOB, **fields})["spec"]["pytorchReplicaSpecs"]["Master"]["template"]["spec"]


@pytest.mark.filterwarnings("ignore::trainstep.JobWarning")
def test_ignore_rules_are_gits_and_secrets_stay_behind(tmp_path):
    kept = ["train.py", "keep.log", "sub/top.txt", "sub/wanted.log"]
    dropped = ["a.log", "top.txt", "data/x", "sub/own", ".env", "sub/.env.local", ".git/config", "__pycache__/x.pyc"]
    rules = {
        ".gitignore": "*.log\n/top.txt\ndata/",
        ".trainstepignore": "!keep.log",
        "sub/.gitignore": "own\n!wanted.log",
    }
    assert set(read(write(tmp_path, dict.fromkeys(kept + dropped, "") | rules))) == set(kept)


def test_a_file_keeps_its_name_bytes_and_executable_bit(tmp_path):
    (tmp_path / "run").write_bytes(b"\x00\xff")
    (tmp_path / "run").chmod(0o700)
    [(name, file)] = read(tmp_path / "run").items()
    assert (name, base64.b64decode(file.base64), file.executable) == ("run", b"\x00\xff", True)


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (
            {"weights.bin": "x" * MAX_BYTES, "a": "x"},
            "over the limit of 10 MiB; the largest files are weights.bin",
        ),
        (dict.fromkeys(map(str, range(MAX_FILES + 1)), ""), "has 5,001 files, and the limit is 5,000"),
        ({".DS_Store": ""}, "no files that are not ignored"),
        ({"..data": ""}, "cannot be shipped under its name"),
        ({os.fsdecode(b"\xff"): ""}, "cannot be shipped under its name"),
        ({"a": "", ".gitignore": "a\\"}, "has a bad rule"),
    ],
)
def test_a_folder_that_cannot_be_shipped_is_refused(tmp_path, files, words):
    with pytest.raises(InvalidJob, match=f"^source: .*{words}"):
        read(write(tmp_path, files))


def test_links_are_followed_only_to_files_inside(tmp_path):
    code = write(tmp_path, {"code/train.py": "x", "private": "y"}) / "code"
    (code / "same.py").symlink_to("train.py")
    assert read(code)["same.py"] == read(code)["train.py"]
    (code / "out").symlink_to("../private")
    with pytest.raises(InvalidJob, match="out is a link"):
        read(code)


@pytest.mark.parametrize(
    "source",
    [
        "",
        "/no/such/folder",
        "~no-such-user/code",
        "https://user:hunter2@example.com/code.git",
        "ssh://user:hunter2@example.com/code.git",
        {"git": "--upload-pack=touch x"},
        {"git": "ext::sh"},
        {"git": "https://example.com/a.git", "ref": "--upload-pack=x"},
        {"git": "https://example.com/a.git", "ref": "main:other"},
        {"git": "https://example.com/a.git", "path": "."},
        {"path": ".", "secret": "git"},
        {"files": {}},
        {"files": {"../{{ x }}": {"base64": ""}}},
        {"files": {"/etc/x": {"base64": ""}}},
        {"files": {"a": {"base64": "not base64"}}},
        {"files": {"a": {"base64": "AAAA" * (MAX_BYTES // 3 + 1)}}},
    ],
    ids=lambda source: str(source)[:50],
)
def test_bad_input_names_the_field_and_no_password(source):
    with pytest.raises(InvalidJob, match=r"^source") as refused:
        pod(source=source)
    assert "hunter2" not in str(refused.value)


def test_a_path_in_a_job_file_is_relative_to_that_file(tmp_path):
    write(tmp_path, {"job.yaml": "{kind: mpi, image: i, source: code}", "code/train.py": ""})
    assert list(read_source(load(tmp_path / "job.yaml").source).files) == ["train.py"]


def test_a_url_and_a_ref_reach_the_clone_only_as_variables():
    url, ref = "https://example.com/$(X);`id`.git", "v1$(Y)'"
    [init] = pod(source={"git": url, "ref": ref})["initContainers"]
    assert init["command"] == pod(source="git@example.com:other.git")["initContainers"][-1]["command"]
    assert "$(" not in init["command"][2]  # which the kubelet would expand
    assert [variable["value"] for variable in init["env"][:2]] == ["https://example.com/$$(X);`id`.git", "v1$$(Y)'"]


def test_the_copy_takes_no_gpu_and_the_users_init_containers_come_after_it(tmp_path):
    own = {"spec": {"initContainers": [{"name": "mine", "image": "i"}]}}
    spec = pod(
        source=str(write(tmp_path, {"a": ""})), resources={"gpu": 1, "cpu": 2}, pod_template=own, working_dir="sub"
    )
    assert [each["name"] for each in spec["initContainers"]] == ["trainstep-source", "mine"]
    assert spec["initContainers"][0]["resources"]["limits"] == {"cpu": "2"}
    assert spec["containers"][0]["workingDir"] == "/trainstep/source/sub"


def test_submarines_git_sync_becomes_a_source():
    submarine = {
        "meta": {"name": "m", "framework": "PyTorch", "cmd": "python train.py"},
        "environment": {"image": "i"},
        "spec": {"Master": {"replicas": 1}},
        "code": {"syncMode": "git", "url": "https://example.com/code.git", "branch": "v1"},
    }
    assert load(submarine).source == Source(git="https://example.com/code.git", ref="v1")


@pytest.mark.parametrize("template", ["{{ params.Digest }}", "{% include 'Digest.txt' %}"])
def test_a_digest_that_is_a_template_is_left_for_the_engine(template):
    assert Source(archive="https://example.com/code.zip", digest=template).digest == template
