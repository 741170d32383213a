"""How a job's pods reach KFP's own store. It is one real S3 server, and the user's bucket is in another."""

import json
import os
from contextlib import closing
from pathlib import Path

import obstore
import pytest
from kfp import dsl
from kfp.dsl import Dataset, Input, Model, Output

from tests.engines.kfp.backend import PIPELINE_RUNNER, Execution, compiled, ended
from tests.harness.s3 import BUCKET, Folder, S3Server
from trainstep.engine import ENGINE_STORE
from trainstep_kfp import pytorch_job
from trainstep_kfp.runtime.launcher import variables

pytestmark = pytest.mark.slow

BELOW_THE_ROOT = "nightly/run-1/train/salt/model"
SECRET = {"secretName": "store", "accessKeyKey": "id", "secretKeyKey": "key"}
KEYS = {
    "AWS_ACCESS_KEY_ID": {"secret": "store", "key": "id"},
    "AWS_SECRET_ACCESS_KEY": {"secret": "store", "key": "key"},
}
STOCK = {
    "AWS_ACCESS_KEY_ID": {"secret": "mlpipeline-minio-artifact", "key": "accesskey"},
    "AWS_SECRET_ACCESS_KEY": {"secret": "mlpipeline-minio-artifact", "key": "secretkey"},
    "AWS_ENDPOINT_URL": "http://stock.example.com:9000",
    "AWS_REGION": "minio",
}
DEFAULT = {"endpoint": "s3.example.com", "region": "r", "credentials": {"fromEnv": False, "secretRef": SECRET}}
OVERRIDES = [
    {"bucketName": "ml", "keyPrefix": "other", "endpoint": "wrong.example.com", "credentials": {"fromEnv": True}},
    {"bucketName": "ml", "keyPrefix": "kfp", "disableSSL": True, "credentials": {"fromEnv": True}},
]


def providers(**by_scheme):
    return {"providers": json.dumps(by_scheme)}


@pytest.mark.parametrize(
    ("root", "settings", "scope", "wanted"),
    [
        ("minio://mlpipeline/v2/artifacts", {}, "minio://", STOCK),
        ("minio://mlpipeline/v2/artifacts", providers(s3={"default": DEFAULT}), "minio://", STOCK),
        (
            "s3://ml/kfp",
            providers(s3={"default": DEFAULT}),
            "s3://ml/kfp/",
            {**KEYS, "AWS_ENDPOINT_URL": "https://s3.example.com", "AWS_REGION": "r"},
        ),
        (
            "s3://ml/kfp",
            providers(s3={"default": DEFAULT, "Overrides": OVERRIDES}),
            "s3://ml/kfp/",
            {"AWS_ENDPOINT_URL": "http://s3.example.com", "AWS_REGION": "r"},
        ),
        (
            "s3://ml",
            providers(s3={"default": {**DEFAULT, "endpoint": "s3.amazonaws.com"}}),
            "s3://ml/",
            {**KEYS, "AWS_REGION": "r"},
        ),
        (
            "s3://ml/kfp",
            {"defaultPipelineRoot": "s3://ml/kfp?endpoint=s3.example.com&disableSSL=true"},
            "s3://ml/kfp/",
            {"AWS_ENDPOINT_URL": "http://s3.example.com"},
        ),
        (
            "gs://ml/kfp",
            providers(gs={"default": {"credentials": {"secretRef": {"secretName": "gcs", "tokenKey": "token"}}}}),
            "gs://ml/kfp/",
            {"GOOGLE_SERVICE_ACCOUNT_KEY": {"secret": "gcs", "key": "token"}},
        ),
        ("gs://ml/kfp", {}, None, {}),
    ],
)
def test_the_launchers_settings_become_variables(root, settings, scope, wanted):
    found = variables(f"{root}/{BELOW_THE_ROOT}", settings, lambda: "stock.example.com")
    assert found.pop(ENGINE_STORE, None) == scope
    assert found == {f"{ENGINE_STORE}_{name}": value for name, value in wanted.items()}


def joins(ours: Input[Dataset], kfps: Input[Dataset], model: Output[Model]):
    Path(model.path).write_text(Path(ours.path).read_text() + Path(kfps.path).read_text())


def execution_of(folder, **keywords):
    """Only the model's URI is in the store, since the step would write its reports below /minio."""

    @dsl.pipeline
    def pipeline():
        pytorch_job(image="i", **keywords)

    execution = Execution(compiled(pipeline), "pytorch-job", folder)
    [model] = execution.executor_input["outputs"]["artifacts"]["model"]["artifacts"]
    model["uri"] = f"minio://{BUCKET}/v2/nightly/run-1/train/{folder.name}/model"
    return execution


def configure(cluster, endpoint):
    data = providers(minio={"default": {**DEFAULT, "endpoint": endpoint, "region": "us-east-1"}})
    cluster.api.create({"kind": "ConfigMap", "metadata": {"name": "kfp-launcher"}, "data": data}, cluster.namespace)


def test_one_job_reads_both_stores_and_writes_kfps(argo, cluster, s3, isolated, tmp_path):
    (tmp_path / "kfp").mkdir()
    with closing(S3Server(tmp_path / "kfp")) as server:
        kfps = Folder(server, s3.uri.rpartition("/")[2])  # even the bucket and the folder have the same names
        s3.put({"rows": "ours, "})
        kfps.put({"rows": "KFP's"})
        configure(cluster, server.url)
        inputs = {"ours": f"{s3.uri}/rows", "kfps": f"{kfps.uri}/rows".replace("s3:", "minio:")}
        env = {**s3.variables, "AWS_ENDPOINT_URL_S3": s3.server.url}
        execution = execution_of(tmp_path, function=joins, inputs=inputs, env=env, backend="local")
        # Local replicas have the step's variables, where a pod's come from the Secret.
        keys = {f"{ENGINE_STORE}_{name}": kfps.variables[name] for name in KEYS}
        folder = {name: os.environ[name] for name in ("TRAINSTEP_LOCAL_DIR", "AWS_EC2_METADATA_DISABLED")}
        client = Path(obstore.__file__).parents[1]
        assert ended(argo.start(execution, **keys, **folder, PYTHONPATH=str(client)))[0] == 0
        uri = execution.artifacts["model"]["uri"]
        assert uri.startswith(f"minio://{BUCKET}/v2/nightly/run-1/train/")
        assert execution.parameters["model_uri"] == uri
        assert kfps.read(uri.replace("minio:", "s3:")) == b"ours, KFP's"


SHIPS = [*PIPELINE_RUNNER, {"apiGroups": [""], "resources": ["configmaps"], "verbs": ["create", "patch"]}]


def variables_of(job):
    return {each["name"]: each for each in job.roles["Master"]["template"]["spec"]["containers"][0]["env"]}


def test_keys_are_references_and_a_retry_attaches_though_the_settings_have_changed(argo, cluster, tmp_path):
    configure(cluster, "s3.example.com")
    first, retry = (execution_of(tmp_path / name, command=["train"], store="kfp") for name in ("first", "retry"))
    step, job = argo.start(first, rules=SHIPS), cluster.next_job(240).start()
    key = variables_of(job)[f"{ENGINE_STORE}_AWS_SECRET_ACCESS_KEY"]
    assert key["valueFrom"] == {"secretKeyRef": {"name": "store", "key": "key"}}
    assert any(line == "trainstep: running\n" for line in step.stdout)
    step.kill()
    ended(step)
    cluster.api.delete(cluster.api.get("ConfigMap", "kfp-launcher", cluster.namespace))
    configure(cluster, "moved.example.com")
    step = argo.start(retry, rules=SHIPS)
    assert "attached to" in next(line for line in step.stdout if "PyTorchJob" in line)
    assert cluster.api.get("PyTorchJob", job.name, cluster.namespace)["metadata"]["uid"] == job.uid


def test_a_job_that_names_no_uri_of_kfps_gets_none_of_its_keys(argo, cluster, tmp_path):
    configure(cluster, "s3.example.com")
    argo.start(execution_of(tmp_path, command=["train"], store=f"s3://{BUCKET}/runs"), rules=SHIPS)
    assert not [name for name in variables_of(cluster.next_job(240)) if name.startswith(ENGINE_STORE)]


def test_without_the_right_to_read_the_settings_the_step_says_so_and_goes_on(argo, cluster, tmp_path):
    execution = execution_of(tmp_path, command=["train"], store="kfp")
    [model] = execution.executor_input["outputs"]["artifacts"]["model"]["artifacts"]
    model["uri"] = model["uri"].replace("minio:", "s3:")  # for which no stock address is looked up
    step = argo.start(execution, rules=[rule for rule in SHIPS if rule["verbs"] != ["get", "list", "watch"]])
    assert "TRAINSTEP_MODEL_DIR" in variables_of(cluster.next_job(240))
    assert any("may not read the ConfigMap kfp-launcher" in line for line in step.stdout)
