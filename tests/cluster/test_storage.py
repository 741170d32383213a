"""Training with a bucket and no volume: the retraining loop, and pods that are killed while they move data."""

import json
import os
import random
import subprocess
import threading
from contextlib import suppress

import pytest
from kubernetes.client import ApiException

import trainstep
from tests.engines.airflow.running import create_database, load, run, select
from tests.harness.frameworks import ROOT
from tests.harness.waiting import eventually

SMALL_MODEL = """
import sys, transformers
words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *"a film dull good poor fine".split()]
transformers.set_seed(0)
transformers.BertTokenizer(vocab={word: number for number, word in enumerate(words)}).save_pretrained(sys.argv[1])
sizes = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2}
config = transformers.BertConfig(vocab_size=len(words), **sizes)
transformers.BertForSequenceClassification(config).save_pretrained(sys.argv[1])
"""
# Each night's labels for training. The second night's export is faulty, and the third has new words.
NIGHTS = [{"dull": 0, "good": 1}, {"dull": 1, "good": 0}, {"dull": 0, "good": 1, "poor": 0, "fine": 1}]


def reviews(labels, times):
    return "".join(json.dumps({"text": f"a {word} film", "label": labels[word]}) + "\n" for word in labels) * times


@pytest.mark.timeout(2400)
def test_three_nights_of_the_retraining_loop(real_cluster, bucket, tmp_path, monkeypatch, capfd):
    python = real_cluster.shared / "envs/trainers/bin/python"
    subprocess.run([python, "-c", SMALL_MODEL, tmp_path / "model"], check=True)
    for file in (tmp_path / "model").iterdir():
        bucket.files.put(f"pretrained/{file.name}", file)
    extra = {"endpoint_url": bucket.endpoint}
    connection = {"conn_type": "aws", "login": bucket.key, "password": bucket.secret, "extra": extra}
    monkeypatch.setenv("AIRFLOW_CONN_S3_ML", json.dumps(connection))
    monkeypatch.setenv("TRAINING_BUCKET", bucket.uri)
    create_database()
    results, fates = [], []
    for labels in NIGHTS:
        truth = NIGHTS[0] if len(labels) == 2 else labels
        bucket.files.put("reviews/2026-03-01/train.jsonl", reviews(labels, 640 // len(labels)).encode())
        bucket.files.put("reviews/2026-03-01/test.jsonl", reviews(truth, 8).encode())
        dag = load(ROOT / "dags/finetune.py")
        train = dag.get_task("train")
        train.image, train.namespace, train.gpus_per_node = real_cluster.image, real_cluster.namespace, None
        train.env = {"PATH": real_cluster.path_with("trainers"), "HF_HUB_OFFLINE": "1", "OMP_NUM_THREADS": "1"}
        train.env |= {**bucket.index, "LEARNING_RATE": "0.005"}
        train.deferrable = True
        finished = run(dag)
        results.append(finished.xcom(key="trainstep_result"))
        fates.append(finished.states()["publish"])
        assert (results[-1]["state"], results[-1]["warnings"]) == ("Succeeded", [])
        stored = [select("SELECT value FROM xcom"), finished.rendered(), _all_but_secrets(real_cluster)]
        assert bucket.secret not in f"{stored}{capfd.readouterr()}"
    print([result["outputs"] for result in results])
    assert fates == ["success", "skipped", "success"]
    assert [each["inputs"]["base"] for each in results] == [f"{bucket.uri}/pretrained", *[results[0]["model_uri"]] * 2]
    assert results[1]["outputs"] == {"base_accuracy": 1, "accuracy": 0}
    assert "model.safetensors" in json.loads(bucket.read(f"{results[2]['model_uri']}/.trainstep/whole.json"))["files"]


def _all_but_secrets(cluster):
    core, namespace = cluster.core, cluster.namespace
    jobs = cluster.custom.list_namespaced_custom_object("kubeflow.org", "v1", namespace, "pytorchjobs")
    logs = [core.read_namespaced_pod_log(pod.metadata.name, namespace) for pod in cluster.pods()]
    assert jobs["items"]
    assert logs
    return [jobs, cluster.pods(), core.list_namespaced_config_map(namespace), logs]


# Two ranks in lockstep. Each has a shard of its own that depends on the data and on both shards, so any part that is
# lost, stale or torn changes the model.
SHARDED = """
import hashlib, os, pathlib, socket, subprocess, time
rank, port = int(os.environ["RANK"]), int(os.environ["MASTER_PORT"])
folder, model = (pathlib.Path(os.environ[f"TRAINSTEP_{name}_DIR"]) for name in ("CHECKPOINT", "MODEL"))
peer = socket.create_server(("", port)).accept()[0] if rank == 0 else None
while not peer:
    try:
        peer = socket.create_connection((os.environ["MASTER_ADDR"], port))
    except OSError:
        time.sleep(0.2)
def digest(file):
    return hashlib.sha256(file.read_bytes()).digest()
def write(file, state):
    file.write_bytes(state * 3_000_000)
rows = digest(pathlib.Path(os.environ["TRAINSTEP_INPUT_ROWS"]))
done = int((folder / "step").read_text()) if (folder / "step").exists() else 0
for step in range(done + 1, 4):
    own = digest(folder / f"shard-{rank}") if step > 1 else bytes([rank]) * 32
    peer.sendall(own)
    theirs = peer.recv(32, socket.MSG_WAITALL)
    if len(theirs) < 32:
        raise ConnectionResetError("Connection closed by peer")
    write(folder / f"shard-{rank}", hashlib.sha256(own + theirs + rows).digest())
    if rank == 0:
        (folder / "step").write_text(str(step))
    print(f"saving {step}", flush=True)
    subprocess.run(["trainstep-save"], check=True)
write(model / f"shard-{rank}", digest(folder / f"shard-{rank}"))
print("trained", flush=True)
"""
# The attempt, and the line at which its pod is killed.
MOMENTS = {
    "a download": [(1, "downloading the input")],
    "a save": [(1, "saving 2")],
    "the upload": [(1, "trained")],
    "a save, and then its restore": [(1, "saving 3"), (2, "downloading save")],
}


FAILS_ONCE = """
rank=$JOB_COMPLETION_INDEX
if [ $TRAINSTEP_ATTEMPT = 1 ]; then
    echo "of $rank" >"$TRAINSTEP_CHECKPOINT_DIR/$rank" && trainstep-save && sleep 10
    exit 3
fi
cp "$TRAINSTEP_CHECKPOINT_DIR/$((1 - rank))" "$TRAINSTEP_MODEL_DIR/$rank"
cat "$TRAINSTEP_INPUT_ROWS" >>"$TRAINSTEP_MODEL_DIR/$rank"
"""


def job_with(cluster, bucket, command):
    keys = {"AWS_ACCESS_KEY_ID": bucket.key, "AWS_SECRET_ACCESS_KEY": bucket.secret}
    cluster.core.create_namespaced_secret(cluster.namespace, {"metadata": {"name": "s3"}, "stringData": keys})
    env = {name: {"secret": "s3", "key": name} for name in keys} | bucket.index | {"AWS_ENDPOINT_URL": bucket.endpoint}
    job = {"kind": "pytorch", "image": cluster.image, "namespace": cluster.namespace, "nodes": 2, "command": command}
    return job | {"env": env, "inputs": {"rows": f"{bucket.uri}/rows"}, "store": f"{bucket.uri}/runs"}


@pytest.mark.timeout(900)
def test_a_trainjobs_nodes_go_on_from_each_others_parts(real_cluster, bucket):
    real_cluster.needs("trainer.kubeflow.org/v1alpha1", "TrainJob")
    bucket.files.put("rows", b"rows")
    job = job_with(real_cluster, bucket, ["sh", "-c", FAILS_ONCE.replace("$(", "$$(")])
    result = trainstep.run(job, target="trainer-2", max_restarts=1, restart_backoff=0)
    assert [bucket.read(f"{result.model_uri}/{rank}") for rank in (0, 1)] == [b"of 1\nrows", b"of 0\nrows"]
    assert json.loads(bucket.read(f"{result.model_uri}/.trainstep/whole.json"))["files"].keys() == {"0", "1"}


@pytest.mark.timeout(7200)
def test_pods_that_are_killed_while_they_move_data_change_nothing(real_cluster, bucket):
    bucket.files.put("rows", random.Random(0).randbytes(200_000_000))
    job = job_with(real_cluster, bucket, ["python3", "-c", SHARDED])

    def model_after(name, kills, victim):
        interrupted = []
        killer = threading.Thread(target=_kill, args=(real_cluster, name, victim, kills, interrupted), daemon=True)
        killer.start()
        result = trainstep.run(job, name=name, restart_backoff=0, timeout="15m")
        killer.join()
        assert [attempt.reason for attempt in result.attempts] == ["ReplicaLost"] * len(kills) + ["Succeeded"]
        assert real_cluster.live_pods() == []
        print(f"{name}: {victim} ended after {interrupted}")
        return [hash(bucket.read(f"{result.model_uri}/shard-{rank}")) for rank in (0, 1)]

    undisturbed = model_after("calm", [], "nobody")
    for number in range(int(os.environ.get("TRAINSTEP_TEST_RUNS", 20))):
        moment, victim = list(MOMENTS)[number % len(MOMENTS)], ("worker-0", "master-0")[number // len(MOMENTS) % 2]
        assert model_after(f"run{number}", MOMENTS[moment], victim) == undisturbed, f"{victim} in {moment}"


def _kill(cluster, name, victim, kills, last_lines):
    core, namespace = cluster.core, cluster.namespace
    for attempt, sign in kills:

        def running(end=f"-{attempt}-{victim}"):
            pods = (pod for pod in cluster.pods() if pod.status.phase == "Running")
            return next(
                (n for pod in pods if (n := pod.metadata.name).startswith(f"{name}-") and n.endswith(end)), None
            )

        pod, line = eventually(running, timeout=800), b""
        for line in core.read_namespaced_pod_log(pod, namespace, follow=True, _preload_content=False):
            if sign.encode() in line:
                with suppress(ApiException):
                    core.delete_namespaced_pod(pod, namespace, grace_period_seconds=1)
        last_lines.append(line.decode().strip()[:60])
