"""A slow start is waited for, and one that cannot come is not."""

from dataclasses import replace

import pytest

from tests.harness.simulation import START, exited, job, pending, play, pod
from trainstep.monitor.observe.jobs import read_job
from trainstep.monitor.observe.observations import ClusterEvent
from trainstep.monitor.observe.pods import read_pod
from trainstep.monitor.observe.queues import read_workload

ALONE = job(workers=0)
IMAGE = "registry.example.com/not-found-denied:1"
CREATING = ("ContainerCreating", "")
OUR_FILES_LATE = 'MountVolume.SetUp failed for volume "trainstep-given" : configmap "train" not found'
NO_SECRET = 'MountVolume.SetUp failed for volume "keys" : secret "keys" not found'
NO_DRIVER = "driver name fsx.example.com not found in the list of registered CSI drivers"


def event(reason, message, last, first=None):
    return ClusterEvent("master-0", reason, message, START + (last if first is None else first), START + last)


def refused_pull(answer):
    said = f'failed to pull "{IMAGE}": {answer}'
    return (
        pending("master-0", image=IMAGE, waiting=("ErrImagePull", said)),
        event("Failed", said, 1),
        pending("master-0", 2, image=IMAGE, waiting=("ImagePullBackOff", "Back-off pulling image")),
    )


def trains_from(second):
    done = exited("master-0", 0, second + 9, version=9)
    return second, pod("master-0", 8, started=START + second), second + 9, done, job("Succeeded", workers=0, version=2)


@pytest.mark.parametrize(
    ("answer", "limit"),
    [
        ("not found", 90),
        ("401 Unauthorized", 90),
        ("pull access denied", 90),
        ("503 Service Unavailable", 900),
        ("429 Too Many Requests - denied: toomanyrequests", 900),
        ("read: connection reset by peer", 900),
        ("pull QPS exceeded", 900),
    ],
)
def test_a_refused_pull_gets_the_time_that_its_answer_deserves(answer, limit):
    run = play(ALONE, *refused_pull(answer))
    assert (run.result.reason, run.seconds, answer in run.result.message) == ("ImageUnavailable", limit, True)


def test_a_retried_pull_that_is_under_way_is_waited_for():
    run = play(ALONE, *refused_pull("503"), 15, event("Pulling", "Pulling image", 15), *trains_from(2000))
    assert (run.result.state, f"starting: trying again to pull the image {IMAGE}" in run.said) == ("Succeeded", True)


@pytest.mark.parametrize("answer", ["not found", "503"])
def test_start_timeout_lengthens_the_wait_for_an_image(answer):
    run = play(ALONE, *refused_pull(answer), start_timeout="2h")
    assert (run.result.reason, run.seconds) == ("ImageUnavailable", 7200)


@pytest.mark.parametrize(("reason", "message"), [("FailedMount", NO_DRIVER), ("FailedAttachVolume", "Multi-Attach")])
def test_a_late_volume_is_waited_for_and_named_but_not_for_ever(reason, message):
    start = ALONE, pending("master-0", waiting=CREATING), event(reason, message, 1)
    late = play(*start, 360, event(reason, message, 360, first=1), *trains_from(420))
    assert (late.result.state, f"starting: master-0 cannot start: {message}" in late.said) == ("Succeeded", True)
    never = play(*start, 840, event(reason, message, 840, first=1))
    assert (never.result.reason, never.seconds) == ("StartFailed", 901)


def test_the_configmap_of_our_source_may_come_after_the_pods():
    run = play(ALONE, pending("master-0", waiting=CREATING), event("FailedMount", OUR_FILES_LATE, 1), *trains_from(3))
    assert (run.result.state, [line for line in run.said if "cannot" in line]) == ("Succeeded", [])


@pytest.mark.parametrize("message", [OUR_FILES_LATE, NO_SECRET])
def test_a_volume_that_was_late_just_before_its_node_died_is_not_missing(message):
    evicted = pending("master-0", 2, waiting=CREATING, deleted=START + 350, killed_by=START + 380)
    start = ALONE, pending("master-0", waiting=CREATING), event("FailedMount", message, 2, first=1)
    run = play(*start, 350, evicted, max_infra_restarts=1)
    assert (run.result.reason, bool(run.ending.restart)) == ("ReplicaLost", True)


def test_a_short_start_timeout_still_names_a_missing_secret():
    start = ALONE, pending("master-0", waiting=CREATING)
    run = play(*start, 16, event("FailedMount", NO_SECRET, 16, first=1), start_timeout=30)
    assert (run.result.reason, run.seconds) == ("MissingDependency", 30)


def test_files_that_a_dead_waiter_never_supplied_get_their_time_from_the_next():
    long_failing = event("FailedMount", OUR_FILES_LATE, -1, first=-3000)
    start = ALONE, pending("master-0", waiting=CREATING), long_failing
    assert play(*start, *trains_from(122)).result.state == "Succeeded"
    never = play(*start, 840, replace(long_failing, last=START + 840))
    assert (never.result.reason, never.seconds) == ("MissingDependency", 901)


OUR_SECRET_LATE = 'secret "train-0123456789-0-1-secret-5feceb66" not found'


def test_our_secret_may_come_after_the_pods_and_gets_its_time_from_each_waiter():
    start = ALONE, pending("master-0", waiting=("CreateContainerConfigError", OUR_SECRET_LATE))
    late = play(*start, *trains_from(300))
    assert (late.result.state, [line for line in late.said if "cannot" in line]) == ("Succeeded", [])
    never = play(*start)
    assert (never.result.reason, never.seconds) == ("MissingDependency", 901)


@pytest.mark.parametrize("volume", ["trainstep-secrets", "trainstep-tools"])
def test_so_may_the_files_in_it(volume):
    failing = event("FailedMount", f'MountVolume.SetUp failed for volume "{volume}" : {OUR_SECRET_LATE}', -1, -3000)
    assert play(ALONE, pending("master-0", waiting=CREATING), failing, *trains_from(122)).result.state == "Succeeded"


def raw_worker(init_status):
    metadata = {
        "name": "train-worker-0",
        "uid": "worker-0",
        "resourceVersion": "5",
        "labels": {"trainstep/job": "train"},
    }
    main = {"name": "pytorch", "state": {"waiting": {"reason": "PodInitializing"}}}
    spec = {"containers": [{"name": "pytorch"}], "initContainers": [{"name": "init-pytorch"}], "nodeName": "node-1"}
    status = {"containerStatuses": [main], "initContainerStatuses": [{"name": "init-pytorch", **init_status}]}
    raw = {"metadata": {**metadata, "creationTimestamp": "2027-01-15T08:00:00Z"}, "spec": spec, "status": status}
    return replace(read_pod(raw), job_uid="job")


def test_the_operators_wait_for_a_slow_master_is_no_crash_loop():
    gave_up = {"terminated": {"exitCode": 1, "finishedAt": "2027-01-15T08:20:00Z"}}
    worker = raw_worker({"restartCount": 8, "state": {"waiting": {"reason": "CrashLoopBackOff"}}, "lastState": gave_up})
    run = play(job(restarts=True), pending("master-0", waiting=CREATING), 1300, worker)
    assert (run.result.reason, run.result.failure.replica, run.seconds) == ("StartFailed", "master-0", 3600)


def test_a_job_that_multikueue_runs_elsewhere_is_judged_by_its_status():
    spec = {"runPolicy": {"managedBy": "kueue.x-k8s.io/multikueue"}, "pytorchReplicaSpecs": {}}
    metadata = {"name": "train", "namespace": "ml", "uid": "job", "creationTimestamp": "2027-01-15T08:00:00Z"}
    remote = read_job(
        {"apiVersion": "kubeflow.org/v1", "kind": "PyTorchJob", "metadata": metadata, "spec": spec}
    ).remote
    run = play(job("Running", remote=remote), 5000, job("Succeeded", version=2, remote=remote))
    assert (run.result.state, run.said) == ("Succeeded", ["running on another cluster"])
    assert run.result.warnings == ["if the lead gave a result, that is lost: the job ran on another cluster"]


def test_kueues_admission_check_is_named():
    check = {"name": "new-nodes", "state": "Pending", "message": "waiting for capacity"}
    status = {"conditions": [{"type": "QuotaReserved", "status": "True"}], "admissionChecks": [check]}
    assert read_workload({"status": status}, False).message.endswith("admission check new-nodes: waiting for capacity")


def test_a_quick_readmission_that_the_operator_fails_costs_no_budget():
    old = [pod(name, 2, deleted=START + 50, killed_by=START + 80) for name in ("master-0", "worker-0")]
    readmitted = job(("Suspended", "False", 55), ("Failed", "True", 56), version=3)
    start = job("Running"), pod("master-0"), pod("worker-0")
    run = play(*start, 50, job(("Suspended", "True", 50), version=2, suspended=True), *old, 56, readmitted)
    restart = run.ending.restart
    assert (run.result.reason, restart.restarts, restart.infra_restarts, restart.excused) == ("ReplicaLost", 0, 0, 1)


def test_a_node_that_is_not_ready_for_the_pod_costs_no_budget():
    refused = pending("master-0", 2, phase="Failed", ended_by=("UnexpectedAdmissionError", "no healthy devices"))
    run = play(ALONE, refused, job("Failed", workers=0, version=2))
    assert (run.ending.restart.excused, "node node-1 was not ready for master-0" in run.result.message) == (1, True)


def test_an_image_without_a_shell_is_run_again_without_our_helpers():
    broken = exited("master-0", 128, 2, reason="StartError", message='exec: "sh": not found in $PATH', wrapped=True)
    assert play(ALONE, 2, broken, job("Failed", workers=0, version=2)).ending.restart.bare
    assert not play(ALONE, 2, replace(broken, wrapped=False), job("Failed", workers=0, version=2)).ending.restart
