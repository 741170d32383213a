"""Files as people save them."""

import json

import pytest
import yaml

from trainstep import InvalidJob, JobWarning, load, render

CLEAN = """\
kind: PyTorchJob
name: ranker
image: example.com/ranker:7
nodes: 2
env:
  CITY: Zürich 🙂
  URL: https://example.com//a
"""
DATA = yaml.safe_load(CLEAN)
JSON = json.dumps(DATA, indent="\t")
HEAD = "kind: pytorch\nimage: i\n"
PVC = "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: data}\n"
SAVED = {
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-be"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "comments": "# a job\n" + CLEAN.replace("\n", "  # why\n"),
    "markers": f"---\n{CLEAN}...\n---\n",
    "among others": f"{PVC}---\n{CLEAN}---\n{PVC}",
    "anchors": "x-base: &base {nodes: 9, name: ranker}\nx-more: &more {name: other}\n"
    + CLEAN.replace("name: ranker", "<<: [*base, *more]"),
    "float count": CLEAN.replace(": 2", ": 2.0"),
    "quoted count": CLEAN.replace(": 2", ': "2"'),
    "spaces around the name": CLEAN.replace("name: ranker", 'name: " ranker "'),
    "other spellings": CLEAN.replace("kind: PyTorchJob", "Kind: pytorch"),
    "json with tabs": JSON,
    "json with comments": "// a job\n" + JSON.replace(",\n", ", // why\n").replace("{\n", "{ /* b */\n"),
    "json as utf-16": JSON.replace("\n", "\r\n").encode("utf-16"),
    "flow yaml that starts as json": JSON.replace('"https://example.com//a"', "https://example.com//a"),
}


@pytest.mark.parametrize("how", SAVED)
def test_gives_the_manifest_of_a_clean_file(how, save):
    assert render(save(SAVED[how])) == render(DATA)


@pytest.mark.parametrize(
    "text", ["3.10", "007", "no", "1e-3", "True", "true", "1.0", "0x1F", "1:30", "null", "2024-01-02"]
)
def test_values_keep_their_spelling(text, save):
    job = load(
        save(
            f"{HEAD}env:\n  A: {text}\nargs:\n- {text}\n"
            f"pod_template:\n  spec:\n    containers:\n    - env:\n      - name: B\n        value: {text}\n"
        )
    )
    assert (job.env, job.args) == ({"A": text}, [text])
    assert job.pod_template["spec"]["containers"][0]["env"] == [{"name": "B", "value": text}]


def test_a_pod_template_means_what_it_means_to_kubectl(save):
    spec = "{hostIPC: yes, hostPID: off, volumes: [{name: 7, secret: {defaultMode: 0400}}]}"
    assert load(save(f"{HEAD}pod_template: {{spec: {spec}}}")).pod_template["spec"] == {
        "hostIPC": True,
        "hostPID": False,
        "volumes": [{"name": "7", "secret": {"defaultMode": 0o400}}],
    }


def aliases(first):
    return f"x-0: &a0 {first}\n" + "".join(f"x-{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 9))


REFUSED = {
    "duplicate": (HEAD + "env: {A: 1}\nenv: {B: 2}", "job.yaml:4: env: is given twice"),
    "duplicate in json": ('{"kind": "tf",\n"kind": "mpi"}', "job.yaml:2: kind: is given twice"),
    "two spellings": (HEAD + "run_policy: {}\nrunPolicy: {}", "repeats run_policy"),
    "two jobs": (f"{HEAD}---\n{HEAD}", "job.yaml:4: is a second job"),
    "no job": (PVC, "holds no training job, only PersistentVolumeClaim (v1)"),
    "empty": ("", "holds no training job"),
    "tab": (HEAD + "env:\n\tA: 1", "not tabs"),
    "no-break space": ("kind:\xa0tf\nimage: i", "no-break space"),
    "fence": (f"```yaml\n{HEAD}```", "Markdown fence"),
    "latin-1": (CLEAN.encode("latin-1", "ignore"), "job.yaml:6: is not UTF-8"),
    "tag": (HEAD + "name: !!python/name:os.getcwd ''", "job.yaml:3: has a YAML tag"),
    "bare template": (HEAD + "nodes: {{ nodes }}", "job.yaml:3: nodes: is not valid YAML; put quotes"),
    "large": (HEAD + "#" * 2**20, "over 1 MiB"),
    "deep": ("[" * 100_000, "nested over 50 deep"),
    "deep through aliases": (f"a: &a {'[' * 40}{']' * 40}\nb: {'[' * 40}*a{']' * 40}", "nested over 50 deep"),
    "alias of itself": ("a: &a [*a]", "no finished anchor"),
    "many aliases": (aliases("x"), "more than 50,000 values"),
    "long key behind aliases": (f"a: &a {{? {'k' * 500_000} : 1}}\nb: [{'*a,' * 9}]", "more than 50,000 values"),
    "replicas": (HEAD + "nodes: 10001", "job.yaml:3: nodes: a job may have 10,000 replicas at most"),
    "replicas of roles": (HEAD + "roles: {Master: 1, Worker: 10000}", "10,000 replicas at most"),
}


@pytest.mark.parametrize("what", REFUSED)
def test_refuses(what, refusal):
    content, message = REFUSED[what]
    assert message in refusal(content)


def test_python_data_has_the_same_limits():
    with pytest.raises(InvalidJob, match="50,000 values"):
        load(yaml.safe_load(aliases("x")))
    with pytest.raises(InvalidJob, match="nested over 50"):
        load(yaml.safe_load("a: &a [*a]"))


@pytest.mark.parametrize("line", ["resources: {memory: 512m}", "resources: memory=512m", "shm_size: 512m"])
def test_warns_of_millibytes(line, save):
    with pytest.warns(JobWarning, match="512m is half a byte.*write 512Mi"):
        load(save(HEAD + line))


def test_a_source_is_beside_its_file(tmp_path):
    (tmp_path / "job.yaml").write_text(HEAD + "source: code")
    assert load(tmp_path / "job.yaml").source.path == str(tmp_path / "code")
