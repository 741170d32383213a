"""Verdicts and clean-up against a real API server, blocking and deferred."""

import pytest

from tests.harness import crds, recordings
from tests.harness.steps import JOB, Running
from tests.harness.waiting import eventually
from trainstep import InfrastructureFailed, InvalidJob, StepPolicy, StepTimeout, TrainingFailed, run
from trainstep.backends import open_backend
from trainstep.engine import Identity, Jobs, Step
from trainstep.monitor.observe.jobs import read_job
from trainstep.step.blocking import drive

both_modes = pytest.mark.parametrize("deferred", [False, True], ids=["blocking", "deferred"])
MPI = {**JOB, "kind": "MPIJob"}


@pytest.mark.parametrize("kind", ["TFJob", "PyTorchJob", "MXNetJob", "MPIJob"])
def test_each_kind_is_submitted_and_awaited(cluster, kind):
    played = cluster.script(lambda job: job.start().succeed() or job)
    result, job = run({**JOB, "kind": kind}), played.result()
    assert (result.state, result.name, result.uid, result.namespace) == ("Succeeded", job.name, job.uid, job.namespace)
    assert result.kind == kind.replace("MXNet", "MX")


@both_modes
def test_a_failed_job_fails_the_step_and_leaves_nothing_running(cluster, deferred):
    step = Running(nodes=3, deferred=deferred)
    job = cluster.next_job().start()
    job.pod("master-0").log("RuntimeError: Connection closed by peer\n").exit(1)
    job.pod("worker-1").log("step 7\nValueError: loss is NaN\n").exit(1)
    job.fail("1 Master replica(s) failed", clean=False)
    error = step.error()
    assert isinstance(error, TrainingFailed)
    assert (error.result.failure.replica, error.result.failure.log_tail) == (
        "worker-1",
        "step 7\nValueError: loss is NaN",
    )
    assert str(error).endswith("ValueError: loss is NaN")
    assert (job.exists(), job.running_pods()) == (True, [])


@both_modes
def test_idle_workers_are_stopped_after_a_success_and_a_printed_result_is_returned(cluster, deferred):
    step = Running(MPI, deferred=deferred, logs="none")
    job = cluster.next_job().start()
    job.pod("launcher").log('TRAINSTEP_RESULT={"accuracy": 0.9}\n' + "more\n" * 2000)
    job.succeed(clean=False)
    assert step.result().outputs == {"accuracy": 0.9}
    assert (job.running_pods(), step.output("launcher-0")) == ([], [])


def test_a_result_is_found_in_a_log_that_was_not_being_read(cluster):
    step = Running({**JOB, "kind": "MXJob"}, nodes=40)
    job = cluster.next_job().start()
    job.pod("worker-39").log('TRAINSTEP_RESULT={"rank": 0}\n' + "more\n" * 2000)
    job.succeed()
    assert step.result().outputs == {"rank": 0}


@both_modes
def test_a_job_that_we_fail_is_deleted(cluster, deferred):
    run(JOB, run_id="run-1", wait=False)
    job = cluster.next_job().create_pods()
    job.pod("master-0").waiting("ErrImagePull", "no such tag")
    error = Running(start_timeout=1, deferred=deferred).error()
    assert (type(error), error.result.reason) == (InfrastructureFailed, "ImageUnavailable")
    assert "example.com/train:1: no such tag" in str(error)
    assert (job.exists(), job.running_pods()) == (False, [])


def test_giving_up_in_the_queue_removes_the_job(cluster):
    run(JOB, run_id="run-1", wait=False)
    job = cluster.next_job().create_pods()
    job.pod("master-0").unschedulable("Insufficient nvidia.com/gpu")
    error = Running(queue_timeout=1).error()
    assert (type(error), error.result.reason, job.exists()) == (StepTimeout, "QueueTimeout", False)


def test_the_limits_also_go_on_the_pods_in_case_the_waiter_dies(cluster):
    result = run(JOB, timeout="1h", wait=False)
    job = cluster.next_job()
    assert result.state == "Submitted"
    assert {role["template"]["spec"]["activeDeadlineSeconds"] for role in job.roles.values()} == {3600}


@pytest.mark.parametrize(
    ("on_finish", "succeeds", "kept"),
    [
        ("keep", True, True),
        ("delete", False, False),
        ("delete_on_success", True, False),
        ("delete_on_success", False, True),
    ],
)
def test_on_finish(cluster, on_finish, succeeds, kept):
    step = Running(on_finish=on_finish)
    job = cluster.next_job().start()
    if succeeds:
        job.succeed()
        step.result()
    else:
        job.pod("master-0").exit(1)
        job.fail()
        step.error()
    assert job.exists() is kept


def test_an_awaited_role_is_not_cut_short(cluster):
    step = Running({**JOB, "kind": "TFJob", "roles": {"scorer": {"type": "Evaluator", "wait": True}, "PS": 1}})
    job = cluster.next_job().start()
    job.pod("chief-0").exit(0)
    job.succeed(exit_pods=False)
    step.says("waiting for scorer to finish")
    assert not step.done
    job.pod("evaluator-0").log("auc 0.8\n").exit(0)
    step.result()
    assert (step.output("scorer-0"), job.running_pods()) == (["auc 0.8"], [])


def test_a_job_that_somebody_deletes_fails_the_step(cluster):
    step = Running()
    job = cluster.next_job().start()
    step.says("running")
    job.delete()
    assert step.error().result.reason == "JobDeleted"


@pytest.mark.parametrize("way", ["blocking", "deferred", "glance"])
def test_a_job_that_was_deleted_while_nobody_waited_fails_the_step(cluster, way):
    run(JOB, wait=False)
    job = cluster.next_job().start()
    job.delete()
    policy = StepPolicy(timeout="1h", queue_timeout=1, start_timeout=1, stall_timeout=1, max_infra_restarts=1)
    backend, ref = open_backend("kubernetes", None), read_job(job.manifest).ref
    if way == "glance":
        result = drive(Jobs(backend).glance(ref))
    else:
        ending = drive(Step(backend, Identity("run-1", "train")).wait(ref, policy, deferred=way == "deferred"))
        result = ending.result
        assert ending.restart is None
    assert (result.reason, result.name) == ("JobDeleted", job.name)
    eventually(lambda: not job.running_pods())


def test_a_log_lost_with_its_node_does_not_fail_a_success(cluster, proxy):
    proxy.fail(500, path="/log", times=None)
    step = Running()
    cluster.next_job().start().succeed()
    assert "if master-0 gave a result, that is lost" in step.result().warnings[0]


def test_pods_that_a_lost_node_never_stops_are_named(cluster):
    step = Running(pod_template={"spec": {"terminationGracePeriodSeconds": 1}})
    job = cluster.next_job().start()
    step.says("running")
    cluster.node.lose()
    try:
        job.pod("worker-0").delete(disruption="DeletionByTaintManager")
        job.fail()
        error = step.error()
    finally:
        cluster.node.recover()
    assert error.result.reason == "ReplicaLost"
    assert f"kubectl delete pod --force --namespace {cluster.namespace} {job.name}-master-0" in str(error)


def test_what_the_server_refuses_is_bad_input_and_shows_no_env_value(cluster, proxy):
    proxy.fail(422, method="POST", message='spec.env: Invalid value: "s3cr3t-value"')
    with pytest.raises(InvalidJob, match=r'Invalid value: "\*\*\*"'):
        run(JOB, env={"ANY": "s3cr3t-value"})
    assert cluster.jobs() == []


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("pytorch-ttl-zero-clean-all", "Succeeded"),
        ("pytorch-suspend-resume", "Succeeded"),
        ("pytorch-ttl-zero-backoff", "CrashLoop"),
        ("pytorch-pod-deleted", "ReplicaLost"),
        ("tf-exit-code-unbounded", "CrashLoop"),
        ("mpi-launcher-fails", "ReplicaFailed"),
    ],
)
def test_recordings_played_into_the_server(cluster, name, reason):
    step = Running(recordings.submitted(name), finish_timeout=0)  # some end with the lead's
    job = cluster.next_job()
    eventually(lambda: len(step.lines) > 1)  # it is watching
    recordings.replay(name, cluster, job, speed=1 if "ttl" in name else 6, logs={"master-0": b"boom\n"})
    result = step.result() if reason == "Succeeded" else step.error().result
    assert result.reason == reason
    assert "boom" in step.output("master-0") or not name.startswith("pytorch")
    eventually(lambda: not job.running_pods())


def test_each_reason_for_waiting_is_said_once(cluster):
    with cluster.apiserver.using([*crds.kueue(), *crds.volcano()]):
        step = Running(run_policy={"suspend": True})
        job = cluster.next_job()
        job.suspend()
        owner = {"apiVersion": "kubeflow.org/v1", "kind": job.kind, "name": job.name, "uid": job.uid}
        metadata = {"name": job.name, "labels": {"kueue.x-k8s.io/job-uid": job.uid}, "ownerReferences": [owner]}

        def create(api_version, kind, status):
            made = cluster.api.create(
                {"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": {}}, job.namespace
            )
            cluster.api.patch_status(made, status)
            return made

        short = {"type": "QuotaReserved", "status": "False", "message": "insufficient quota for nvidia.com/gpu"}
        workload = create("kueue.x-k8s.io/v1beta2", "Workload", {"conditions": [short]})
        step.says("queued: Kueue: insufficient quota for nvidia.com/gpu")
        full = {"type": "Unschedulable", "status": "True", "message": "2/2 tasks in gang unschedulable"}
        group = create("scheduling.volcano.sh/v1beta1", "PodGroup", {"phase": "Pending", "conditions": [full]})
        cluster.api.patch_status(workload, {"conditions": [{"type": "Admitted", "status": "True"}]})
        step.says("queued: PodGroup: pending in the queue default: 2/2 tasks in gang unschedulable")
        job.resume()
        cluster.api.patch_status(group, {"phase": "Inqueue"})
        job.pod("master-0").unschedulable("0/3 nodes are available")
        step.says("queued: scheduler: 0/3 nodes are available")
        job.start()
        step.says("running")
        job.succeed()
        step.result()
    assert [line for line in step.lines if step.lines.count(line) > 1 and "scheduler: " in line] == []


def test_a_waiter_that_comes_after_the_limit_first_hears_what_the_events_say(cluster, proxy):
    run(JOB, run_id="run-1", wait=False)
    cluster.next_job().event("FailedCreatePod", "Error creating: the webhook says no")
    proxy.fail(503, retry_after=3, path="/events")
    assert "the webhook says no" in Running(start_timeout=1).error().result.message


def test_a_quota_that_refuses_the_launchers_batch_job_is_named(apiserver, cluster):
    with apiserver.using([crds.define("kubeflow.org", "v2beta1", "MPIJob")]):
        step = Running(MPI)
        job = cluster.next_job()
        about = {"apiVersion": "batch/v1", "kind": "Job", "name": f"{job.name}-launcher", "namespace": job.namespace}
        event = {"kind": "Event", "metadata": {"name": "refusal"}, "involvedObject": about, "type": "Warning"}
        refusal = {"reason": "FailedCreate", "message": "forbidden: exceeded quota: gpus"}
        cluster.api.create(event | refusal, job.namespace)
        step.says("queued: quota: exceeded quota: gpus")
        job.delete()
        step.error()
