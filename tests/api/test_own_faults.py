"""Trouble around the step itself neither leaves a job behind nor starts a second one."""

import json
import socketserver
import threading

import pytest

from tests.harness.steps import JOB, Running
from tests.harness.waiting import eventually
from trainstep import ClusterError, run
from trainstep.backends import open_backend
from trainstep.backends.base import Credentials
from trainstep.backends.kubernetes.session import session_for
from trainstep.request_errors import Unavailable


def test_no_attempt_starts_beside_one_that_could_not_be_deleted(cluster, proxy):
    run(JOB, run_id="run-1", wait=False)
    refusal = proxy.fail(500, method="DELETE", times=None)
    job = cluster.next_job().create_pods()
    job.pod("master-0").start()
    job.pod("worker-0").waiting("ErrImagePull", "not found")
    Running(start_timeout=1, outage_timeout=1).error()
    assert isinstance(Running(outage_timeout=1).error(), ClusterError)
    assert [each["metadata"]["uid"] for each in cluster.jobs()] == [job.uid]
    refusal.clear()
    step = Running()
    second = cluster.next_job().start()
    assert not job.exists()
    second.succeed()
    step.result()


def test_a_finalizer_on_the_old_job_is_named_and_the_timeout_is_met(cluster):
    run(JOB, run_id="run-1", wait=False)
    old = cluster.next_job()
    cluster.api.patch(old.manifest, {"metadata": {"finalizers": ["example.com/hold"]}})
    old.delete()
    try:
        error = Running(nodes=3, timeout=4).error()  # a changed job takes the same name
    finally:
        cluster.api.patch(old.manifest, {"metadata": {"finalizers": None}})
    assert (error.result.reason, "see whether a finalizer holds it" in str(error)) == ("Timeout", True)


def test_the_pods_of_a_deleted_namesake_may_save_for_longer_than_a_name_may_be_held(cluster, node, monkeypatch):
    monkeypatch.setattr("trainstep.step.submit._NAME_RELEASE_SECONDS", 0)
    saving = {**JOB, "save_grace": "20m"}
    run(saving, run_id="run-1", wait=False)
    old = cluster.next_job().start()
    node.held.update(held := [pod.read()["metadata"]["uid"] for pod in old.pods()])
    try:
        old.delete()
        eventually(lambda: not old.exists())
        step = Running(saving)
        step.says("is still being deleted")
        assert cluster.jobs() == []
    finally:
        node.held.difference_update(held)
        node.finish_deletions()
    cluster.next_job().start().succeed()
    assert step.reason() == "Succeeded"


def test_a_longer_timeout_outlasts_the_one_that_the_job_was_submitted_with(cluster):
    run(JOB, run_id="run-1", timeout=4, wait=False)
    first = cluster.next_job().start()
    step = Running(timeout="1h", restart_backoff=0)
    second = cluster.next_job().start()
    assert (first.running_pods(), second.manifest["spec"]["runPolicy"]["activeDeadlineSeconds"] > 3000) == ([], True)
    second.succeed()
    assert [attempt.reason for attempt in step.result().attempts] == ["Timeout", "Succeeded"]


def test_a_success_that_was_recorded_without_its_log_gets_its_outputs_later(cluster, proxy):
    no_logs = proxy.fail(403, path="/log", times=None)
    step = Running()
    job = cluster.next_job().start()
    job.pod("master-0").log('TRAINSTEP_RESULT={"a": 1}\n')
    job.succeed()
    assert step.result().outputs == {}
    no_logs.clear()
    assert Running().result().outputs == {"a": 1}


def test_slow_logs_do_not_hold_up_those_of_other_tasks(cluster, proxy):
    steps, jobs = [], []
    for number in range(6):
        steps.append(Running(run=f"run-{number}", deferred=True))
        jobs.append(cluster.next_job())
    hangs = [proxy.hang(path=f"{job.name}.*/log", times=None) for job in jobs[:5]]
    for job in jobs[:5]:
        job.start()
    eventually(lambda: all(hang.hits for hang in hangs))
    assert [hang.hits for hang in hangs] == [1] * 5  # none has been given up yet
    jobs[5].start().pod("master-0").log("heard\n")
    steps[5].says("[master-0] heard")
    proxy.clear()


def test_an_error_in_listing_is_not_an_empty_list(cluster, proxy):
    run(JOB, wait=False)
    proxy.fail(400, method="GET", path=r"pytorchjobs\?", times=None)
    with pytest.raises(Unavailable, match="cannot list pytorchjobs"):
        open_backend("kubernetes", None).find()


def test_credentials_are_read_again_after_their_plugin_has_failed(cluster, tmp_path):
    token_file = tmp_path / "token"
    token = cluster.account([{"apiGroups": ["*"], "resources": ["*"], "verbs": ["*"]}]).token()
    step = Running(credentials=Credentials(kubeconfig_path=str(cluster.kubeconfig(plugin=token_file))))
    eventually(lambda: any(request.status in (401, 403) for request in cluster.proxy.requests))
    token_file.write_text(token)
    cluster.next_job().start().succeed()
    step.result()


def kubeconfig(**cluster):
    parts = {"cluster": cluster, "user": {"token": "t"}, "context": {"cluster": "a", "user": "a"}}
    named = {f"{part}s": [{"name": "a", part: value}] for part, value in parts.items()}
    return Credentials(kubeconfig=json.dumps({"current-context": "a", **named}))


@pytest.mark.parametrize("setting", ["proxy-url", "HTTPS_PROXY"])
def test_requests_go_through_the_proxy(setting, monkeypatch):
    asked = []

    class Refusing(socketserver.StreamRequestHandler):
        def handle(self):
            asked.append(self.rfile.readline().split()[:2])

    with socketserver.TCPServer(("127.0.0.1", 0), Refusing) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_address[1]}"
        monkeypatch.delenv("https_proxy", raising=False)
        monkeypatch.setenv(setting.upper(), url)
        credentials = kubeconfig(server="https://cluster.invalid", **({setting: url} if "-" in setting else {}))
        with pytest.raises(Unavailable):
            open_backend("kubernetes", "ml", credentials).find()
        server.shutdown()
    assert asked[0] == [b"CONNECT", b"cluster.invalid:443"]


def test_sessions_that_nobody_has_asked_for_lately_are_let_go():
    old, busy, *others = (kubeconfig(server=f"https://cluster-{number}.invalid") for number in range(30))
    first = {each: session_for(each) for each in (old, busy)}
    for other in others:
        session_for(other), session_for(busy)
    assert (session_for(old) is first[old], session_for(busy) is first[busy]) == (False, True)


def test_a_replaced_pod_keeps_no_thread(cluster):
    step = Running({**JOB, "elastic": {"min_replicas": 1, "max_replicas": 2}}, logs="all")
    job, before = cluster.next_job().start(), None
    for number in range(8):
        pod = job.pod("worker-1").log(f"pod {number}\n")
        step.says(f"pod {number}")
        before = before or log_threads()
        pod.delete()
        eventually(lambda pod=pod: not pod.exists())
        job.start()
    eventually(lambda: len(log_threads() - before) < 4, 30)


def log_threads():
    return {thread for thread in threading.enumerate() if thread.name.startswith("trainstep-log-")}
