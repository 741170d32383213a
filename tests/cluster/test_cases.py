"""The files in tests/cases, and other troubles that need a real kubelet or container runtime."""

import os
import re
import time

import pytest

from tests.harness.cases import case
from tests.harness.steps import Running

pytestmark = [pytest.mark.timeout(900), pytest.mark.filterwarnings("ignore::trainstep.JobWarning")]


@pytest.fixture
def start(real_cluster, tmp_path):
    def started(name, **settings):
        return Running(case(name, tmp_path, real_cluster.image), namespace=real_cluster.namespace, **settings)

    return started


def shell_job(cluster, script, **fields):
    job = {"kind": "PyTorchJob", "name": "train", "image": cluster.image, "command": ["sh", "-c", script], **fields}
    return Running(job, namespace=cluster.namespace)


@pytest.mark.parametrize("deferred", [False, True])
def test_with_the_wrapper_a_result_survives_rotation(start, deferred):
    step = start("log-burst", deferred=deferred, wrapper=True)
    assert step.result(400).outputs == {"acc": 0.9}
    shown = sum(line.startswith("L0") for line in step.output("master-0"))
    assert shown == 600_000 or any(re.search(r"^trainstep: .*(left out|rotated)", line) for line in step.lines)


def test_without_it_a_blocking_step_keeps_up_and_counts_what_it_skims(start):
    step = start("log-burst", args=["150000", "0", "12"])  # more than one log file holds
    result = step.result(400)
    shown = sum(line.startswith("L0") for line in step.output("master-0"))
    skimmed = sum(int(found[1]) for line in step.lines if (found := re.match(r"trainstep: (\d+) lines of", line)))
    print(shown, skimmed, *(line for line in step.lines if line.startswith("trainstep")), sep="\n")
    assert (result.outputs, result.warnings) == ({"acc": 0.9}, [])
    assert shown + skimmed >= 150_000 or any("was rotated" in line for line in step.lines)


def test_nor_does_it_lose_the_error_after_a_burst(start):
    step = start("log-burst", args=["150000", "1", "12"])
    assert step.error(400).result.failure.log_tail.endswith("ValueError: the real cause")


def test_a_step_that_needs_a_result_gets_it_or_fails_when_a_burst_outruns_the_kubelet(start):
    """Whether the file is rotated before it has been served depends on the machine's speed."""
    step = start("log-burst", args=["1000000", "0", "12"], needs_result=True)
    if step.reason(400) == "Succeeded":
        assert step.result().outputs == {"acc": 0.9}
    else:
        assert step.reason() == "BadResult"
        assert "set `wrapper: true`" in step.error().result.message
        assert any("was rotated" in line for line in step.lines)


def test_a_progress_bar_is_progress_only_with_the_wrapper(start):
    assert start("progress-bar").result(200).state == "Succeeded"
    bare = start("progress-bar", run="run-2", wrapper=False, start_timeout=12)  # which is also the start-up's allowance
    assert bare.error(200).result.reason == "Stalled"


def test_a_master_that_finishes_while_its_worker_has_no_node_is_no_success(real_cluster):
    roles = {"master": {}, "worker": {"replicas": 1, "node_selector": {"pool": "none"}}}
    result = shell_job(real_cluster, "sleep 65", roles=roles).error(300).result
    assert (result.reason, real_cluster.live_pods()) == ("StartFailed", [])
    assert result.message.startswith("worker-0 was never started")


def test_a_result_after_a_bar(start):
    assert start("result-after-a-bar").result().outputs == {"acc": 0.9}


def test_a_failed_sidecar_is_named(start, record):
    result = start("sidecar-fails").error(200).result
    record("sidecar-fails")
    assert "exited with code 7 in its container metrics-upload" in result.message
    assert result.failure.log_tail == "uploader: cannot reach the tracking server"


def test_the_worker_that_mpirun_reports_is_named(start):
    failure = start("mpi-rank-killed").error(200).result.failure
    assert (failure.replica, failure.signal, bool(failure.node)) == ("worker-1", "SIGKILL", True)


def test_an_imported_manifests_worker_finishes(start):
    step = start("worker-still-writing")
    assert (step.result(300).warnings, step.output("worker-0")[-1]) == ([], "shard 1 written")


def test_the_worker_that_ends_last_keeps_its_pod_and_so_its_log(real_cluster):
    shell_job(real_cluster, "sleep $((8 + 3 * RANK))", nodes=2).result(120)
    left = [(pod.status.phase, pod.metadata.deletion_timestamp) for pod in real_cluster.pods()]
    assert left == [("Succeeded", None)] * 2


def test_secrets_are_nowhere(real_cluster, start):
    step = start("secrets")
    result = step.error().result
    assert result.reason == "BadResult"
    jobs = real_cluster.custom.list_namespaced_custom_object(
        "kubeflow.org", "v1", real_cluster.namespace, "pytorchjobs"
    )
    assert "DB_PASSWORD is ***" in step.output("master-0")
    assert "FAKE" not in str([step.lines, result, jobs["items"][0]["metadata"]["annotations"]])


def test_a_lead_that_exits_0_when_it_is_evicted_has_not_succeeded(real_cluster, record):
    script = "trap 'exit 0' TERM; echo training; while sleep 1; do :; done"
    step = shell_job(real_cluster, script, nodes=1, restart_policy="OnFailure")
    step.says("[master-0] training", 120)
    [name] = real_cluster.live_pods()
    real_cluster.core.create_namespaced_pod_eviction(name, real_cluster.namespace, {"metadata": {"name": name}})
    result = step.error(200).result
    record("evicted-lead-exits-0")
    assert (result.reason, result.failure.replica) == ("ReplicaLost", "master-0")


@pytest.mark.parametrize("image", ["typo", "private"])
def test_an_image_that_will_never_come_fails_the_step(real_cluster, record, image):
    if not (registry := os.environ.get("TRAINSTEP_TEST_REGISTRY")):
        pytest.skip("needs a registry: set TRAINSTEP_TEST_REGISTRY")
    began = time.monotonic()
    result = shell_job(real_cluster, "true", image=f"{registry}/{image}:1", nodes=1).error(300).result
    record(f"image-{image}")
    print(f"it failed after {time.monotonic() - began:.0f} s")
    assert result.reason == "ImageUnavailable"
