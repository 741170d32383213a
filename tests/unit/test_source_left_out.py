"""What a `source` folder keeps back: credentials, and what git ignores from above. Every secret here is made up."""

import random
import subprocess
import warnings

import pytest

from tests.unit.test_source import JOB, read, write
from trainstep import InvalidJob, JobWarning, load
from trainstep.step.plan import plan

KEY = "-----BEGIN OPENSSH PRIVATE KEY-----\nbWFkZSB1cA==\n-----END OPENSSH PRIVATE KEY-----\n"
CERTIFICATE = "-----BEGIN CERTIFICATE-----\nbWFkZSB1cA==\n-----END CERTIFICATE-----\n"
NAMES = """
    id_rsa keys/id_ed25519 id_rsa.bak .ssh/deploy .aws/credentials sub/.aws/config .netrc _netrc .git-credentials .envrc
    prod.env .env .env.local .kube/config kubeconfig prod.kubeconfig .docker/config.json .pypirc .npmrc .pgpass .s3cfg
    .config/gcloud/credentials.db .azure/msal_token_cache.json .gnupg/x server.key key.pem store.p12 KEYS.PFX
    credentials.json .streamlit/secrets.toml secrets/wandb kaggle.json .cache/huggingface/token terraform.tfstate
"""
CREDENTIALS = dict.fromkeys(NAMES.split(), "made up") | {
    "deploy": KEY,
    "both.pem": CERTIFICATE + KEY,
    "values.yaml": "key: |\n  -----BEGIN RSA PRIVATE KEY-----\r\n  bWFkZSB1cA==\n",
    "project-1a2b.json": '{"type": "service_account", "private_key": "made up"}',
    "adc.json": '{"refresh_token": "made up", "type": "authorized_user"}',
    "cluster.yaml": "clusters: []\nkind: Config\nusers:\n- name: a\n  user:\n    token: made-up\n",
    "pull.json": '{"auths": {"example.com": {"auth": "bWFkZSB1cA=="}}}',
    "s3.ini": "[default]\naws_secret_access_key = madeupmadeupmadeupmadeupmadeupmadeup0000\n",
    "pip.conf": "[global]\nindex-url = https://me:made-up@example.com/simple\n",
    "db.yaml": "apiVersion: v1\nkind: Secret\nstringData:\n  password: made-up\n",
}
ORDINARY = {
    **dict.fromkeys(["credentials.py", "env.py", "env/__init__.py", "secrets/vault.py", "credentials/notes.txt"], ""),
    **dict.fromkeys(["id_rsa.pub", "id_rsa.py", "tokenizer.json", "tokens.txt", ".docker/Dockerfile"], ""),
    "ca.pem": CERTIFICATE,
    "ca.crt": CERTIFICATE,
    "keys.py": f'EXAMPLE = """{KEY}"""',
    "notes.txt": "A key starts with -----BEGIN PRIVATE KEY----- and goes on.",
    "pip.conf": "[global]\nindex-url = https://example.com/simple\n",
    "config.yaml": "aws_secret_access_key: ${oc.env:AWS_SECRET_ACCESS_KEY}\ntoken: word\n",
}


def git(folder, *words):
    identity = ["-c", "user.name=a", "-c", "user.email=a@example.com", "-c", "core.excludesFile=/dev/null"]
    return subprocess.check_output(["git", *identity, *words], cwd=folder, text=True, stderr=subprocess.PIPE)


def repository(folder, files):
    git(write(folder, files), "init")
    return folder


def shipped(folder):
    """The files' names, and what was said."""
    with warnings.catch_warnings(record=True) as said:
        warnings.simplefilter("always", JobWarning)
        return set(read(folder)), " ".join(str(each.message) for each in said if each.category is JobWarning)


@pytest.mark.parametrize("name", CREDENTIALS)
def test_a_credential_is_left_out_and_named_and_can_be_brought_back(tmp_path, name):
    files, said = shipped(write(tmp_path, {"train.py": "", name: CREDENTIALS[name]}))
    assert files == {"train.py"}
    assert f"credentials: {name.partition('/')[0]}" in said
    assert shipped(write(tmp_path, {".trainstepignore": f"!{name}"})) == ({"train.py", name}, "")


def test_ordinary_files_are_shipped_with_nothing_said(tmp_path):
    assert shipped(write(tmp_path, ORDINARY | {"__pycache__/a.pyc": ""})) == (set(ORDINARY), "")


@pytest.mark.parametrize(
    ("rules", "back"),
    [
        ({".trainstepignore": "!.aws/config"}, {".aws/config"}),
        ({".trainstepignore": "!.aws/config", ".gitignore": ".aws/"}, {".aws/config"}),
        ({".trainstepignore": "!.aws/"}, {".aws/config", ".aws/credentials"}),
        ({".trainstepignore": "!.aws/\n.aws/credentials"}, {".aws/config"}),
        ({".trainstepignore": "!id_rsa"}, {"keys/id_rsa"}),
        ({".trainstepignore": "!keys/"}, set()),
        ({".trainstepignore": "!.aws/*"}, {".aws/config", ".aws/credentials"}),
        ({".trainstepignore": "!keys/**"}, set()),
        ({".trainstepignore": "*\n!*/\n!*.py\n!*.json"}, set()),
        ({".gitignore": "!id_rsa\n!.aws/\n!.env"}, set()),
    ],
)
def test_only_a_line_that_names_a_credential_brings_it_back(tmp_path, rules, back):
    files = dict.fromkeys(["train.py", ".aws/config", ".aws/credentials", "keys/id_rsa", ".env", "kaggle.json"], "")
    assert shipped(write(tmp_path, files | rules))[0] == {"train.py", *back}


def test_a_link_does_not_ship_a_credential_under_another_name(tmp_path):
    (write(tmp_path, {"train.py": "", ".aws/config": ""}) / "settings").symlink_to(".aws/config")
    assert shipped(tmp_path)[0] == {"train.py"}


def test_a_credential_that_is_named_as_the_source_is_shipped(tmp_path):
    assert shipped(write(tmp_path, {"id_rsa": KEY}) / "id_rsa") == ({"id_rsa"}, "")


def test_what_git_ignores_from_above_is_left_out_and_named(tmp_path):
    rules = {
        ".gitignore": "wandb_key.txt\noutputs/\n*.log\n/top",
        "a/.gitignore": "/code/near",
        "a/code/.gitignore": "!b.log",
    }
    names = ["train.py", "top", "b.log", "a.log", "near", "mine", "wandb_key.txt", "outputs/1", "outputs/2"]
    repository(tmp_path, rules | {f"a/code/{name}": "" for name in names})
    code = write(tmp_path, {".git/info/exclude": "mine"}) / "a/code"
    (code / "outputs/latest").symlink_to(tmp_path)
    files, said = shipped(code)
    assert files == {"train.py", "top", "b.log"}
    assert "git ignores: a.log, mine, near, outputs/, wandb_key.txt" in said
    assert shipped(write(code, {".trainstepignore": "!outputs/1\n!mine"}))[0] == files | {"outputs/1", "mine"}


def test_a_worktree_has_its_repositorys_excludes_and_what_git_tracks_is_shipped(tmp_path):
    main = repository(tmp_path / "main", {".gitignore": "lib/", "code/train.py": "", "code/lib/model.py": ""})
    git(main, "add", "--force", ".")
    git(main, "commit", "-m", "first")
    git(write(main, {".git/info/exclude": "mine"}), "worktree", "add", "../other")
    code = write(tmp_path / "other/code", {"mine": "", "lib/built.so": ""})
    assert shipped(code)[0] == {"train.py", "lib/model.py"}


def test_rules_outside_the_repository_do_not_count(tmp_path):
    write(tmp_path, {".gitignore": "*.txt", "loose/a.txt": ""})
    assert shipped(tmp_path / "loose") == ({"a.txt"}, "")
    git(tmp_path, "init")
    assert shipped(repository(tmp_path / "inner", {"code/a.txt": ""}) / "code") == ({"a.txt"}, "")


@pytest.mark.parametrize("rule", ["build/", "*", "/build/code", "build/*", "build/**"])
def test_a_folder_that_is_itself_ignored_is_shipped(tmp_path, rule):
    files = {".gitignore": f"{rule}\n*.log", "build/code/sub/train.py": "", "build/code/a.log": ""}
    assert shipped(repository(tmp_path, files) / "build/code")[0] == {"sub/train.py"}


def test_a_folder_with_nothing_left_says_why(tmp_path):
    with pytest.warns(JobWarning, match="id_rsa"), pytest.raises(InvalidJob, match="no files that are not ignored"):
        read(write(tmp_path, {"id_rsa": ""}))


def test_many_are_named_briefly(tmp_path):
    said = shipped(write(tmp_path, {"a.py": "", **{f"{index}.key": "" for index in range(100)}}))[1]
    assert "and 90 more" in said


def test_rules_from_above_mean_what_they_mean_to_git(tmp_path):
    names = [f"{folder}{name}" for folder in ("", "a/", "a/b/", "b/") for name in ("x.log", "y", "#z", "w ", "[v]")]
    words = "*.log y a a/ b/ /y a/* a/** **/b a/**/y code/y code/a/ code/*/y code/b/* [xy]* [^x]* ? \\#z #z"
    patterns = [*words.split(), "w\\ ", "y  ", "\\[v]", "a\\", "[", "/", "*/y", "**/a/*.log", "code/a/**"]
    repository(tmp_path, {f"code/{name}": "" for name in names})
    draw = random.Random(0)
    for _ in range(150):
        lines = [draw.choice(["", "", "!"]) + pattern for pattern in draw.sample(patterns, 4)]
        write(tmp_path, {".gitignore": "\n".join([*lines, "!/code/", "!/code/x.log"])})
        listed = git(tmp_path / "code", "ls-files", "-z", "--others", "--exclude-standard")
        assert shipped(tmp_path / "code")[0] == set(filter(None, listed.split("\0"))), lines


@pytest.mark.filterwarnings("ignore::trainstep.JobWarning")
def test_editing_what_is_left_out_does_not_change_the_definition(tmp_path):
    repository(tmp_path, {".gitignore": "*.log", "code/train.py": "", "code/a.log": "1", "code/id_rsa": "1"})
    job = load({**JOB, "source": tmp_path / "code"})
    before = plan(job).definition
    write(tmp_path, {"code/a.log": "2", "code/id_rsa": "2"})
    assert plan(job).definition == before
