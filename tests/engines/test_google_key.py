"""Google's own library takes the key of a connection. Only this tier's environment has that library."""

import json
import sys
from types import SimpleNamespace

from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from trainstep import TrainingJob
from trainstep.engine import Identity, Step, open_backend, plan
from trainstep.engine.drafts import Connections
from trainstep_airflow._cloud_variables import cloud_access

TRAINER = """
import json, google.auth
credentials, project = google.auth.default()
print("TRAINSTEP_RESULT=" + json.dumps({"account": credentials.service_account_email, "project": project}))
"""


def test_it_finds_the_account_and_the_project(monkeypatch, tmp_path):
    monkeypatch.setenv("NO_GCE_CHECK", "true")
    monkeypatch.setenv("CLOUDSDK_CONFIG", str(tmp_path))
    pem = rsa.generate_private_key(65537, 2048).private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    escaped_twice = pem.decode().replace("\n", "\\n")
    key = {"private_key": escaped_twice, "client_email": "trainer@example.com", "token_uri": "https://example.com/t"}
    extras = {"keyfile_dict": json.dumps(key), "project": "ranking"}
    access = cloud_access(SimpleNamespace(conn_type="google_cloud_platform", extra_dejson=extras))
    job = TrainingJob(
        kind="pytorch", image="i", command=[sys.executable, "-c", TRAINER], env_from=[{"connection": "g"}]
    )
    planned = plan(job, read_connections=lambda _: Connections(clouds={"g": access}))
    result = Step(open_backend("local", None), Identity("run", "train")).run_or_stop(planned)
    assert result.outputs == {"account": "trainer@example.com", "project": "ranking"}
