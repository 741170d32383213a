"""The target `batch-job`, which needs no controller but Kubernetes' own. CI runs this file where it has a lab."""

import json
import shlex
import subprocess
import sys

import pytest
import yaml
from kubernetes import client

import trainstep
from tests.cluster.commands import HANG
from tests.cluster.nodes import SPARE, TRAINER
from tests.cluster.test_storage import FAILS_ONCE, job_with
from tests.engines.airflow.running import new_dag, run
from tests.harness.faults import assert_recovered, faulty_job
from tests.harness.frameworks import ROOT
from tests.harness.manual import blocks
from tests.harness.steps import Running
from tests.harness.waiting import eventually
from trainstep_airflow.operators import PyTorchJobOperator

pytestmark = pytest.mark.timeout(600)

PLAIN = ("--target", "batch-job")
QUICK = {"spec": {"terminationGracePeriodSeconds": 2}}
NOWHERE = {"pool": "full"}


def jobs(cluster):
    return client.BatchV1Api(cluster.api).list_namespaced_job(cluster.namespace).items


def with_pytorch(cluster):
    return {"image": cluster.image, "namespace": cluster.namespace, "env": {"PATH": cluster.path_with("pytorch")}}


def on_a_plain_job(cluster, job, **policy):
    """The step takes that target by itself, unless the cluster has an operator."""
    return Running({**job, **with_pytorch(cluster)}, target="batch-job", restart_backoff=0, **policy)


def test_the_tutorials_job_needs_nothing_on_the_cluster(real_cluster, tmp_path):
    text = blocks("docs/tutorial.md", "yaml")[0]
    (tmp_path / "job.yaml").write_text(text.replace("python:3.12-slim", real_cluster.image))
    _, command = blocks("docs/tutorial.md", "sh")[2].splitlines()
    words = [sys.executable, "-m", *shlex.split(command), "--namespace", real_cluster.namespace]
    said = subprocess.run(words, cwd=tmp_path, check=True, capture_output=True, text=True).stderr
    assert "[worker-0] step 3/3" in said
    assert ("runs as a plain Job" in said) == bool(jobs(real_cluster))


def test_the_recipe_for_a_hardened_namespace(real_cluster):
    labels = {"pod-security.kubernetes.io/enforce": "restricted"}
    real_cluster.core.patch_namespace(real_cluster.namespace, {"metadata": {"labels": labels}})
    [job] = (yaml.safe_load(each) for each in blocks("docs/recipes.md", "yaml") if "securityContext" in each)
    command = ["sh", "-c", 'touch ~/cache && sleep 3 && echo "TRAINSTEP_RESULT={\\"user\\": `id -u`}"']
    where = {"image": real_cluster.image, "namespace": real_cluster.namespace, "target": "batch-job"}
    assert trainstep.run(job, command=command, **where).outputs == {"user": 1000}


def test_a_deferred_task_trains_with_ddp(real_cluster):
    with new_dag() as dag:
        job, fields = ROOT / "examples/pytorch/job.yaml", with_pytorch(real_cluster)
        PyTorchJobOperator(task_id="train", job=job, deferrable=True, target="batch-job", **fields)
    finished = run(dag)
    assert finished.states() == {"train": "success"}
    outputs = finished.outputs()
    assert (outputs["ranks"], len(set(outputs["hosts"]))) == ([0, 1], 2)
    assert outputs["loss"] < outputs["first_loss"] / 2
    assert [each["name"] for each in finished.xcom()["replicas"]] == ["master-0", "worker-0"]
    assert real_cluster.live_pods() == []


def test_a_crash_and_a_hang_each_cost_a_restart_and_no_training(real_cluster):
    def train(fault, **policy):
        job = faulty_job(real_cluster.scratch, fault, **with_pytorch(real_cluster))
        return trainstep.run(job, target="batch-job", max_restarts=1, **policy)

    undisturbed = train("").outputs
    crashed = train("SIGKILL")
    assert_recovered(crashed, undisturbed, "ReplicaFailed")
    assert crashed.attempts[0].message.startswith("worker-0")
    assert_recovered(train("SIGSTOP", stall_timeout=15), undisturbed, "Stalled")
    assert real_cluster.live_pods() == []


def test_a_drained_replica_is_named_and_the_job_starts_again(user):
    script = f'[ $TRAINSTEP_ATTEMPT = 2 ] || {{ trap "exit 0" TERM; {HANG} & wait; }}'
    step = user.start(script, *PLAIN, "--max-infra-restarts", "1", "--restart-backoff", "0", "--logs", "all")
    step.says("[worker-0] training")
    [name] = (pod.metadata.name for pod in user.cluster.pods() if pod.spec.hostname.endswith("-1"))
    user.cluster.core.create_namespaced_pod_eviction(name, user.cluster.namespace, {"metadata": {"name": name}})
    first, second = user.verdict(step)["attempts"]
    assert (first["reason"], second["reason"]) == ("ReplicaLost", "Succeeded")
    assert first["message"].startswith("worker-0 was lost (EvictionByEvictionAPI")


def test_a_lost_node_is_left_out_of_the_next_attempt(real_cluster, node):
    there = {"matchFields": [{"key": "metadata.name", "operator": "In", "values": [node.name]}]}
    placement = {"preferredDuringSchedulingIgnoredDuringExecution": [{"weight": 100, "preference": there}]}
    job = {"kind": "pytorch", "nodes": 2, "gpus_per_node": 5, "procs_per_node": 1, "tolerations": [SPARE]}
    job |= {
        "command": ["python", "-c", TRAINER, 10, 900],
        "pod_template": {"spec": {"affinity": {"nodeAffinity": placement}}},
    }
    job |= {"fallbacks": [{"when": "ReplicaLost", "gpus_per_node": 4}]}  # so that both fit on the node that is left
    step = on_a_plain_job(real_cluster, job, logs="all")
    step.says("[worker-0] step 2", timeout=200)
    node.suffer("crash")
    first, second = step.result(400).attempts
    assert (first.reason, second.reason) == ("ReplicaLost", "Succeeded")
    assert f"was lost with its node {node.name}" in first.message
    assert node.name not in second.nodes


def test_a_job_with_no_place_falls_back_though_its_waiter_is_killed(user):
    script = 'echo "TRAINSTEP_RESULT={\\"batch\\": $BATCH, \\"entry\\": $TRAINSTEP_FALLBACK, \\"of\\": $WORLD_SIZE}"'
    fallbacks = [
        {"after": 3, "node_selector": {"pool": "as-full"}},
        {"after": 10, "node_selector": None, "nodes": 1, "env": {"BATCH": 64}},
    ]
    job = {"node_selector": NOWHERE, "env": {"BATCH": 32}, "fallbacks": fallbacks}
    first = user.start(script, *PLAIN, "--run-id", "night", **job)
    first.says("this attempt runs fallback 1")
    first.process.kill()
    result = user.run(script, *PLAIN, "--run-id", "night", **job)
    assert result["outputs"] == {"batch": 64, "entry": 2, "of": 1}
    assert [(each["fallback"], each["reason"]) for each in result["attempts"]] == [
        (None, "QueueTimeout"),
        (1, "QueueTimeout"),
        (2, "Succeeded"),
    ]
    assert result["fallback_reason"].startswith("attempt 2 had waited")


def test_nodes_go_on_from_each_others_parts_in_a_store(real_cluster, bucket):
    bucket.files.put("rows", b"rows")
    job = job_with(real_cluster, bucket, ["sh", "-c", FAILS_ONCE.replace("$(", "$$(")])
    result = trainstep.run(job, target="batch-job", max_restarts=1, restart_backoff=0)
    assert [bucket.read(f"{result.model_uri}/{rank}") for rank in (0, 1)] == [b"of 1\nrows", b"of 0\nrows"]
    assert json.loads(bucket.read(f"{result.model_uri}/.trainstep/whole.json"))["files"].keys() == {"0", "1"}


@pytest.mark.parametrize("ending", ["crash", "deletion"])
def test_a_job_that_fails_with_no_waiter_frees_its_gpus_and_is_explained_later(user, ending):
    go = user.cluster.scratch / "go"
    script = f"echo training; until [ $RANK = 1 -a -e {go} ]; do sleep 1; done; echo 'KeyError: label'; exit 3"
    script, flags = f"[ $TRAINSTEP_ATTEMPT = 2 ] || {{ {script}; }}", (*PLAIN, "--run-id", "night", "--logs", "all")
    first = user.start(script, *flags, gpus_per_node=1)
    first.says("] training", times=2)
    first.process.kill()
    first.process.wait()
    if ending == "crash":
        go.touch()
        eventually(lambda: not user.cluster.live_pods())
    else:
        user.cluster.core.delete_namespaced_pod(user.cluster.live_pods()[0], user.cluster.namespace)
        eventually(lambda: not user.cluster.pods())  # a deleted pod that has stopped still shows for a moment
    found = user.run(script, *flags, gpus_per_node=1)["attempts"][0]
    expected = {"crash": "worker-0 exited with code 3", "deletion": "a replica was deleted while no waiter"}
    assert found["message"].startswith(expected[ending])


def test_a_worker_that_idles_after_the_lead_is_stopped_and_one_at_work_is_waited_for(user):
    flags = (*PLAIN, "--finish-timeout", "15", "--run-id")
    idle = ("[ $RANK = 0 ] && sleep 8 || sleep 600", *flags, "idle")
    for _ in range(2):  # the second finds a Job that Kubernetes has failed, and the step's own record on it
        result = user.run(*idle)
        assert (result["reason"], len(result["attempts"])) == ("Succeeded", 1)
        assert result["warnings"] == ["worker-0 was cut off: silent for all of the finish_timeout of 15s"]
    busy = user.run("[ $RANK = 0 ] && sleep 8 || while sleep 1; do echo uploading; done", *flags, "busy")
    assert busy["message"].startswith("worker-0 was still at work 15s after the lead had finished")


def test_the_service_goes_with_its_job(user):
    assert user.run('getent hosts "$MASTER_ADDR" && sleep 5', *PLAIN, "--on-finish", "delete")["state"] == "Succeeded"
    eventually(lambda: not user.cluster.core.list_namespaced_service(user.cluster.namespace).items)
    assert jobs(user.cluster) == []
