"""Connections reach a local job's replicas, and nothing that is stored or shown."""

import json
import os
from pathlib import Path

import pytest
from airflow.providers.common.compat.sdk import task

from tests.engines.airflow.running import HOME, new_dag, run, shell
from tests.engines.airflow.test_masking import both_modes, seen_from_outside
from tests.engines.local.jobs import supervisors
from tests.engines.test_docs import blocks
from tests.harness.waiting import eventually
from trainstep import InvalidJob, TrainingJob
from trainstep.backends import open_backend
from trainstep_airflow._connections import read_connections
from trainstep_airflow.hooks import TrainingJobHook
from trainstep_airflow.operators import PyTorchJobOperator
from trainstep_airflow.triggers import TrainingJobTrigger

pytestmark = pytest.mark.slow

PASSWORD = {"connection": "db", "field": "password"}
AWS = {"login": "FAKE-key-id", "password": "FAKE-secret/key"}
GOOGLE_KEY = {"private_key": "FAKE-key", "client_email": "trainer@example.com", "token_uri": "https://example.com/t"}


@pytest.fixture
def define(monkeypatch):
    for name in [name for name in os.environ if name.startswith(("AWS_", "GOOGLE_"))]:
        monkeypatch.delenv(name)

    def define(name, conn_type="generic", **fields):
        monkeypatch.setenv(f"AIRFLOW_CONN_{name.upper()}", json.dumps({"conn_type": conn_type, **fields}))

    return define


def stored_locally():
    """All but what the replicas wrote themselves."""
    files = (path for path in Path(os.environ["TRAINSTEP_LOCAL_DIR"]).rglob("*") if path.is_file())
    return b"".join(path.read_bytes() for path in files if not path.name.startswith(("master-", "worker-")))


def stored_by_airflow():
    return b"".join(path.read_bytes() for path in HOME.rglob("*") if path.is_file())


def job_with(**fields):
    return TrainingJob(kind="pytorch", **shell("true"), **fields)


@both_modes
def test_values_reach_the_trainer_exactly_and_nothing_else(deferrable, define, said, tmp_path, monkeypatch):
    word = f'FAKE-{deferrable}-$$-$(HOME)-"\u00e9'
    define("db", password=word, host="db.example.com", port=5432, extra={"hook": f"FAKE-{deferrable}-hook"})
    extra = {"aws_session_token": f"FAKE-{deferrable}-token", "region_name": "eu-west-1", "endpoint_url": "http://s3"}
    define("s3", "aws", login=f"FAKE-{deferrable}-id", password=f"FAKE-{deferrable}-key", extra=extra)
    triggers, start = [], TrainingJobTrigger.run
    monkeypatch.setattr(TrainingJobTrigger, "run", lambda self: triggers.append(str(self.serialize())) or start(self))
    fields = {"WORD": "password", "HOST": "host", "PORT": "port", "HOOK": "extra.hook"}
    env = {name: {"connection": "db", "field": field} for name, field in fields.items()}
    with new_dag() as dag:
        PyTorchJobOperator(
            task_id="train",
            **shell(f"env | grep -E '^(AWS_|WORD|HOST=|PORT=|HOOK|BOTH)' | tee {tmp_path}/seen"),
            env={**env, "BOTH": "$(WORD)@$(AWS_REGION)"},
            env_from=[{"connection": "s3"}],
            deferrable=deferrable,
        )
    assert run(dag).states() == {"train": "success"}
    seen = dict(line.split("=", 1) for line in (tmp_path / "seen").read_text().splitlines())
    assert seen == {
        "WORD": word,
        "HOST": "db.example.com",
        "PORT": "5432",
        "HOOK": f"FAKE-{deferrable}-hook",
        "BOTH": f"{word}@eu-west-1",
        "AWS_ACCESS_KEY_ID": f"FAKE-{deferrable}-id",
        "AWS_SECRET_ACCESS_KEY": f"FAKE-{deferrable}-key",
        "AWS_SESSION_TOKEN": f"FAKE-{deferrable}-token",
        "AWS_REGION": "eu-west-1",
        "AWS_DEFAULT_REGION": "eu-west-1",
        "AWS_ENDPOINT_URL": "http://s3",
    }
    for shown in ("\n".join(said), seen_from_outside()):
        assert "WORD=***" in shown
        assert "HOST=db.example.com" in shown
        assert "FAKE" not in shown
    assert "ignores: image\n" in "\n".join(said)
    assert bool(triggers) == deferrable
    assert "FAKE" not in "".join(triggers)
    assert b"FAKE" not in stored_locally()
    assert f"FAKE-{deferrable}".encode() not in stored_by_airflow()


@both_modes
def test_a_restart_reads_the_connection_anew(deferrable, define, tmp_path, monkeypatch):
    define("db", password="FAKE-first")
    backend, create = type(open_backend("local", None)), type(open_backend("local", None)).create

    def create_and_rotate(*arguments):
        define("db", password="FAKE-second")
        return create(*arguments)

    monkeypatch.setattr(backend, "create", create_and_rotate)
    with new_dag() as dag:
        script = shell(f"echo $WORD >>{tmp_path}/seen; [ $TRAINSTEP_ATTEMPT = 2 ]")
        settings = {"max_restarts": 1, "restart_backoff": 0, "deferrable": deferrable}
        PyTorchJobOperator(task_id="train", **script, env={"WORD": PASSWORD}, **settings)
    assert run(dag).states() == {"train": "success"}
    assert (tmp_path / "seen").read_text().split() == ["FAKE-first", "FAKE-second"]


def test_an_output_may_hold_an_extra_and_not_the_password(define):
    define("db", password="FAKE-word", extra={"bucket": "ml-bucket"})
    env = {"WORD": PASSWORD, "BUCKET": {"connection": "db", "field": "bucket"}}
    with new_dag() as dag:
        for name in env:
            report = shell(f"""echo "TRAINSTEP_RESULT={{\\"at\\": \\"s3://${name}\\"}}" """)
            PyTorchJobOperator(task_id=name, **report, env=env)
    finished = run(dag)
    assert finished.xcom("WORD")["reason"] == "BadResult"
    assert finished.outputs("BUCKET") == {"at": "s3://ml-bucket"}


def test_the_example_in_the_docs(define, written_module):
    define("warehouse", password="FAKE-word")
    define("s3_ml", "aws", **AWS, extra={"region_name": "eu-west-1"})
    [code] = blocks("docs/connections.md", "python")
    with new_dag() as dag:
        written_module("from airflow.providers.common.compat.sdk import task", code).train()
    assert run(dag).xcom() == {"region": "eu-west-1", "has_password": True}


def test_a_key_file_goes_even_if_the_jobs_supervisors_are_killed(define, tmp_path):
    define("gcs", "google_cloud_platform", extra={"keyfile_dict": GOOGLE_KEY})
    script = shell(
        f"realpath $GOOGLE_APPLICATION_CREDENTIALS >{tmp_path}/draft; mv {tmp_path}/draft {tmp_path}/at; sleep 600"
    )
    with new_dag() as dag:
        PyTorchJobOperator(task_id="train", **script, env_from=[{"connection": "gcs"}], wait=False)
    run(dag)
    eventually((tmp_path / "at").exists)
    file, both = Path((tmp_path / "at").read_text().strip()), supervisors()
    assert file.parent.stat().st_mode & 0o777 == 0o700
    for action in ("suspend", "kill"):
        for process in both:
            getattr(process, action)()
    eventually(lambda: open_backend("local", None).find()[0].status.failed)
    assert not file.parent.exists()


def test_the_workers_own_identity_is_not_mixed_in(define, monkeypatch):
    define("s3", "aws", **AWS)
    monkeypatch.setenv("AWS_SESSION_TOKEN", "of-the-worker")
    with new_dag() as dag:
        PyTorchJobOperator(task_id="train", **shell('[ -z "$AWS_SESSION_TOKEN" ]'), env_from=[{"connection": "s3"}])
    assert run(dag).states() == {"train": "success"}


def test_a_key_file_and_a_secret_argument_go_with_the_job(define, said):
    pem = "FAKE-first-line\nFAKE-second-line\n"
    key = json.dumps({**GOOGLE_KEY, "type": "service_account", "private_key": pem}, indent=2)
    define("gcs", "google_cloud_platform", extra={"keyfile_dict": key, "project": "ranking"})
    define("db", password="FAKE-argument")
    with new_dag() as dag:

        @task.pytorch_job(image="i", env_from=[{"connection": "gcs"}])
        def train(word):
            import json
            import os
            from pathlib import Path

            file = Path(os.environ["GOOGLE_APPLICATION_CREDENTIALS"])
            print(file.read_text(), json.loads(file.read_text())["private_key"], sep="\n")
            return [
                json.loads(file.read_text())["client_email"],
                os.environ["GOOGLE_CLOUD_PROJECT"],
                word[::-1],
                str(file.resolve().parent),
            ]

        train("{{ conn.db.password }}")
    *found, folder = run(dag).xcom()
    assert found == ["trainer@example.com", "ranking", "FAKE-argument"[::-1]]
    eventually(lambda: not Path(folder).exists())
    assert "[master-0] ***" in said
    assert "FAKE" not in "\n".join(said)
    assert b"FAKE" not in stored_locally()


@pytest.mark.parametrize(
    ("fields", "reason", "message"),
    [
        (
            {"env": {"A": {"connection": "absent", "field": "host"}}},
            "MissingDependency",
            "env.A: Airflow has no connection 'absent'; add it, or correct its id",
        ),
        (
            {"roles": {"Master": {"env": {"A": {"connection": "db", "field": "pasword"}}}}},
            "MissingDependency",
            "roles.Master.env.A: the connection db has no pasword; did you mean password?",
        ),
        (
            {"env": {"A": {"connection": "db", "field": "login"}}},
            "MissingDependency",
            "env.A: the connection db has no login; fill it in",
        ),
        ({"env_from": [{"connection": "db"}]}, "InvalidJob", "env_from[0]: the connection db is of the type generic"),
    ],
)
def test_what_is_missing_is_named_and_nothing_is_created(fields, reason, message, define):
    define("db", password="FAKE-word")
    with new_dag() as dag:
        PyTorchJobOperator(task_id="train", **shell("true"), **fields)
    result = run(dag).xcom()
    assert result["reason"] == reason
    assert result["message"].startswith(message)
    assert open_backend("local", None).find() == []
    (finding,) = TrainingJobHook().check(job_with(**fields)).findings
    assert (finding.status, finding.message) == ("failed", result["message"])


@pytest.mark.parametrize(
    ("conn_type", "fields", "variables"),
    [
        (
            "aws",
            {"login": "only-a-login", "extra": {"aws_access_key_id": "id", "aws_secret_access_key": "key"}},
            {"AWS_ACCESS_KEY_ID": "id", "AWS_SECRET_ACCESS_KEY": "key"},
        ),
        (
            "aws",
            {
                "login": "id",
                "password": "key",
                "extra": {"role_arn": "", "service_config": {"s3": {"endpoint_url": "http://s3"}, "sts": {}}},
            },
            {"AWS_ACCESS_KEY_ID": "id", "AWS_SECRET_ACCESS_KEY": "key", "AWS_ENDPOINT_URL_S3": "http://s3"},
        ),
        (
            "google_cloud_platform",
            {"extra": {"extra__google_cloud_platform__keyfile_dict": GOOGLE_KEY, "is_anonymous": False}},
            {},
        ),
        (
            "wasb",
            {"login": "models", "password": "key"},
            {"AZURE_STORAGE_ACCOUNT_NAME": "models", "AZURE_STORAGE_ACCOUNT_KEY": "key"},
        ),
        (
            "wasb",
            {"host": "https://models.blob.core.windows.net/", "extra": {"sas_token": "?sig=1"}},
            {"AZURE_STORAGE_ACCOUNT_NAME": "models", "AZURE_STORAGE_SAS_TOKEN": "sig=1"},
        ),
    ],
)
def test_each_way_to_write_a_key(conn_type, fields, variables, define):
    define("cloud", conn_type, **fields)
    assert read_connections(job_with(env_from=[{"connection": "cloud"}])).clouds["cloud"].variables == variables


def test_a_key_file_of_the_worker_is_sent_with_its_line_ends_mended(define, tmp_path):
    (tmp_path / "key.json").write_text(json.dumps({**GOOGLE_KEY, "private_key": "FAKE-one\\nFAKE-two"}))
    define("cloud", "google_cloud_platform", extra={"key_path": str(tmp_path / "key.json")})
    files = read_connections(job_with(env_from=[{"connection": "cloud"}])).clouds["cloud"].files
    assert json.loads(files["GOOGLE_APPLICATION_CREDENTIALS"])["private_key"] == "FAKE-one\nFAKE-two"


@pytest.mark.parametrize(
    ("conn_type", "fields", "why"),
    [
        ("aws", {**AWS, "extra": {"role_arn": "arn:aws:iam::1:role/r"}}, "gets its identity from role_arn"),
        ("aws", {**AWS, "extra": {"profile_name": "ml"}}, "gets its identity from profile_name"),
        ("aws", {**AWS, "extra": {"session_kwargs": {"profile_name": "ml"}}}, "gets its identity from profile_name"),
        ("aws", {"extra": {"region_name": "eu-west-1"}}, "stands for the worker's own identity"),
        ("aws", {**AWS, "extra": {"service_config": [1]}}, "service_config that is no JSON object"),
        ("aws", {**AWS, "password": "FAKE-\0"}, "holds a NUL"),
        ("google_cloud_platform", {"extra": {"project": "p"}}, "stands for the worker's own identity"),
        ("google_cloud_platform", {"extra": {"keyfile_dict": GOOGLE_KEY, "impersonation_chain": "a"}}, "impersonation"),
        ("google_cloud_platform", {"extra": {"keyfile_dict": GOOGLE_KEY, "is_anonymous": True}}, "is anonymous"),
        ("google_cloud_platform", {"extra": {"keyfile_dict": "FAKE-cut-of"}}, "keyfile_dict that is no JSON object"),
        ("google_cloud_platform", {"extra": {"keyfile_dict": {"private_key": "FAKE"}}}, "a service account's JSON key"),
        ("google_cloud_platform", {"extra": {"key_path": "/absent/key.json"}}, "key_path that this worker cannot read"),
        ("wasb", {"login": "app", "password": "FAKE-word", "extra": {"tenant_id": "t"}}, "identity from tenant_id"),
        ("wasb", {"login": "models"}, "stands for the worker's own identity"),
        ("wasb", {"host": "store.example.com", "password": "FAKE-word"}, "names no account"),
    ],
)
def test_an_identity_that_variables_cannot_express_is_refused(conn_type, fields, why, define):
    define("cloud", conn_type, **fields)
    with pytest.raises(InvalidJob, match=rf"^env_from\[0\]: the connection.*{why}") as refused:
        read_connections(job_with(env_from=[{"connection": "cloud"}]))
    assert "FAKE" not in str(refused.value)


def test_the_password_in_a_uri_is_masked_on_its_own_too(define):
    define("db", "postgres", login="me", password="FAKE-a/b", host="store")
    read = read_connections(job_with(env={"DB": {"connection": "db", "field": "uri"}}))
    assert list(read.fields.values()) == ["postgres://me:FAKE-a%2Fb@store"]
    assert {"FAKE-a/b", "FAKE-a%2Fb"} <= set(read.sure)
