"""Artifacts and the retraining loop on a real Kubeflow Pipelines backend, with no volume."""

import base64
import json
import re
import runpy
import subprocess
from contextlib import closing, suppress
from pathlib import Path

import pytest
from kfp import dsl
from kfp.dsl import Dataset, Input, Model, Output
from kubernetes.client import ApiException

from tests.cluster.kfp_backend import Backend
from tests.cluster.test_storage import NIGHTS, SMALL_MODEL, reviews
from tests.harness.frameworks import ROOT
from trainstep_kfp import pytorch_job

pytestmark = pytest.mark.timeout(3600)


@pytest.fixture
def backend():
    with closing(Backend()) as fresh:
        yield fresh


def everything_but_secrets(backend, run):
    core, namespace = backend.core, backend.namespace
    [job] = run.jobs()
    pods = core.list_namespaced_pod(namespace, label_selector=f"trainstep/job={job['metadata']['name']}").items
    assert pods
    logs = [core.read_namespaced_pod_log(pod.metadata.name, namespace) for pod in pods]
    return str([job, pods, run.workflow, core.list_namespaced_config_map(namespace), logs, run.logs()])


def kfps_key(backend):
    secret = backend.core.read_namespaced_secret("mlpipeline-minio-artifact", backend.namespace)
    return base64.b64decode(secret.data["secretkey"]).decode()


def stored_on(job, annotation):
    return json.loads(job["metadata"]["annotations"][f"trainstep/{annotation}"])


@pytest.fixture
def pointer(backend, real_cluster, bucket):
    """The ConfigMap's name. The example's Secret also holds what the test image needs to find Transformers."""
    keys = {"AWS_ACCESS_KEY_ID": bucket.key, "AWS_SECRET_ACCESS_KEY": bucket.secret}
    env = {"PATH": real_cluster.path_with("trainers"), "HF_HUB_OFFLINE": "1", "OMP_NUM_THREADS": "1"}
    env |= {**keys, **bucket.index, "AWS_ENDPOINT_URL": bucket.endpoint, "LEARNING_RATE": "0.005"}
    backend.core.create_namespaced_secret(backend.namespace, {"metadata": {"name": "s3-ml"}, "stringData": env})
    yield real_cluster.namespace
    backend.core.delete_namespaced_secret("s3-ml", backend.namespace)
    with suppress(ApiException):
        backend.core.delete_namespaced_config_map(real_cluster.namespace, backend.namespace)


def test_three_nights_of_the_retraining_loop(backend, real_cluster, bucket, pointer, tmp_path):
    python = real_cluster.shared / "envs/trainers/bin/python"
    subprocess.run([python, "-c", SMALL_MODEL, tmp_path / "model"], check=True)
    for file in (tmp_path / "model").iterdir():
        bucket.files.put(f"pretrained/{file.name}", file)
    pipeline = runpy.run_path(str(ROOT / "pipelines/finetune.py"))["finetune"]
    arguments = {"pretrained": f"{bucket.uri}/pretrained", "pointer": pointer, "image": real_cluster.image}
    bases, models, published = [], [], []
    for night, labels in enumerate(NIGHTS):
        truth = NIGHTS[0] if len(labels) == 2 else labels
        bucket.files.put(f"reviews/{night}/train.jsonl", reviews(labels, 640 // len(labels)).encode())
        bucket.files.put(f"reviews/{night}/test.jsonl", reviews(truth, 8).encode())
        run = backend.start(pipeline, **arguments, reviews=f"{bucket.uri}/reviews/{night}", gpus_per_node=0).succeeds()
        [job] = run.jobs()
        bases.append(stored_on(job, "arguments")["inputs"]["base"])
        models.append(stored_on(job, "stored")["model"] + "/model")
        published.append(backend.core.read_namespaced_config_map(pointer, backend.namespace).data["uri"])
        seen = everything_but_secrets(backend, run)
        assert "persistentVolumeClaim" not in json.dumps(job)
        assert bucket.secret not in seen
        assert kfps_key(backend) not in seen
    assert bases == [f"{bucket.uri}/pretrained", models[0], models[0]]
    assert published == [models[0], models[0], models[2]]
    assert models[0].startswith("minio://")


python_step = dsl.component(base_image="python:3.12-slim")


@python_step
def export(rows: Output[Dataset]):
    from pathlib import Path

    rows.uri += ".csv"
    Path(rows.path).write_text("1,2")
    rows.metadata["count"] = 2


def learn(rows: Input[Dataset], model: Output[Model], vocabulary: Output[Dataset]):
    import os

    Path(model.path).mkdir(exist_ok=True)
    Path(model.path, f"shard-{os.environ['RANK']}").write_text(Path(rows.path).read_text())
    Path(vocabulary.path).write_text("good")
    model.metadata["count"] = rows.metadata["count"]


@python_step
def show(model: Input[Model], vocabulary: Input[Dataset]):
    from pathlib import Path

    shards = {file.name: file.read_text() for file in sorted(Path(model.path).iterdir())}
    print("found", shards, Path(vocabulary.path).read_text(), int(model.metadata["count"]))


def test_a_dataset_goes_in_and_two_artifacts_come_out(backend, real_cluster, bucket):
    @dsl.pipeline
    def artifacts():
        rows = export().output
        step = pytorch_job(image=real_cluster.image, function=learn, inputs={"rows": rows}, nodes=2, env=bucket.index)
        show(model=step.outputs["model"], vocabulary=step.outputs["vocabulary"])

    for _ in range(2):  # the second run finds the export in KFP's cache
        run = backend.start(artifacts).succeeds()
        assert "found {'shard-0': '1,2', 'shard-1': '1,2'} good 2" in "\n".join(run.logs())
        [waiting] = (pod for pod in run.step_pods() if "train" in pod.spec.containers[-1].args)
        given = next(word for word in waiting.spec.containers[-1].command if re.match(r'\{"inputs"', word))
        assert "artifacts" not in json.loads(given)["inputs"]
        assert kfps_key(backend) not in everything_but_secrets(backend, run)


@python_step
def show_again(model: Input[Model]):
    from pathlib import Path

    print("found", Path(model.path, "again").read_text())


def test_a_model_goes_to_the_next_training_step_and_from_outside_the_runs_folder(backend, real_cluster, bucket):
    def step(script, **keywords):
        return pytorch_job(image=real_cluster.image, command=["sh", "-c", script], env=bucket.index, **keywords)

    @dsl.pipeline
    def chained():
        first = step('echo learnt >"$TRAINSTEP_MODEL_DIR/weights"', store="kfp")
        second = step(
            'cp "$TRAINSTEP_INPUT_BASE/weights" "$TRAINSTEP_MODEL_DIR/again"',
            inputs={"base": first.outputs["model"]},
            store=f"minio://mlpipeline/{real_cluster.namespace}",
        )
        show_again(model=second.outputs["model"])

    assert "found learnt" in "\n".join(backend.start(chained).succeeds().logs())
