import json

import pytest

from tests.harness.simulation import exited, job, output, play
from trainstep.engine import events
from trainstep.spec.secrets import Secrets, fingerprints_of


def secrets_of(**variables):
    return Secrets.of({"env": [{"name": name, "value": value} for name, value in variables.items()]})


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PARTITION_KEY", "region=eu-west"),
        ("DATE_KEY", "2026-01-01"),
        ("MAX_TOKENS", "1000000"),
        ("SECRET_NAME", "ranker-credentials"),
        ("METRIC_KEY", "accuracy"),
        ("EOS_TOKEN", "<|endoftext|>"),
        ("TOKENIZER", "bert-base-uncased"),
        ("PASSWORD_FILE", "/run/secrets/db"),
        ("TRAINSTEP_STEP_KEY", "0123456789ab"),
    ],
)
def test_names_that_hold_no_secret(name, value):
    secrets = secrets_of(**{name: value})
    assert secrets.masked(value) == value
    assert not secrets.is_surely_in(value)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("HF_TOKEN", "hf-FAKE"),
        ("PGPASSWORD", "12345678"),
        ("wandb.apiKey", "FAKE-FAKE"),
        ("AWS_SECRET_ACCESS_KEY", "/FAKE/FAKE"),
        ("OPENAI_KEY", "sk-FAKE0123456789FAKE0123"),
        ("DATABASE_URL", "postgres://me:FAKE-word@db/runs"),
    ],
)
def test_what_is_surely_a_secret(name, value):
    secrets = secrets_of(**{name: value})
    assert secrets.is_surely_in({"config": [f"with {value}."]})
    assert secrets.is_surely_in({value: 1})
    assert "FAKE" not in secrets.masked(value)


def test_what_may_be_a_secret_is_masked_in_the_log_and_handed_on_as_it_is():
    secrets, printed = secrets_of(MODEL_KEY="models/ranker"), 'TRAINSTEP_RESULT={"model": "s3://models/ranker"}'
    run = play(job("Succeeded", workers=0, secrets=secrets), exited("master-0", 0, 1), output("master-0", printed, 1))
    assert run.result.outputs == {"model": "s3://models/ranker"}
    shown = [text for _, event in run.events if isinstance(event, events.Lines) for text in event.texts]
    assert shown == ['TRAINSTEP_RESULT={"model": "s3://***"}']


def test_a_password_that_is_a_plain_word_may_be_in_a_text_by_chance():
    secrets = secrets_of(DB_PASSWORD="postgres")
    assert not secrets.is_surely_in("postgres://db/runs")
    assert secrets.is_surely_in("postgres://me:postgres@db/runs")
    assert secrets.is_surely_in({"password": "postgres"})


@pytest.mark.parametrize("secret", ["hunter 22/FAKE", "pässwörd", "short", "first-line\nsecond-line"])
def test_a_fingerprint_finds_a_secret_and_does_not_hold_it(secret):
    stored = fingerprints_of([secret], "salt")
    secrets = Secrets.of({}, stored)
    assert secrets.masked(f"é {secret} and {json.dumps(secret)}") == 'é *** and "***"'
    assert secrets.masked(secret[:4] + "X" + secret[5:8]).count("*") == 0
    assert secret[:4] not in stored


def test_what_only_may_be_secret_is_masked_by_its_fingerprint_and_older_ones_are_kept():
    stored = fingerprints_of(["FAKE-rotated"], "salt", stored=fingerprints_of(["FAKE-first"], "salt", ["ml-bucket"]))
    secrets = Secrets.of({}, stored)
    assert secrets.masked("FAKE-first FAKE-rotated ml-bucket") == "*** *** ***"
    assert [secrets.is_surely_in(text) for text in ("FAKE-first", "FAKE-rotated", "ml-bucket")] == [True, True, False]


def test_fingerprints_of_version_1_open():
    assert (
        Secrets.of({}, '{"salt":"9bf6cd1a74","v1":[[11,"102103","abbd234200"],[8,"012012","a7612ab840"]]}').masked(
            "is hunter22."
        )
        == "is ***."
    )
