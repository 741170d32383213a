"""The harness behaves as the parts that it stands in for."""

import json
import re
import time
from contextlib import closing

import pytest
from urllib3.exceptions import NewConnectionError, ProtocolError, ReadTimeoutError

from tests.harness import crds, recordings
from tests.harness.client import Client
from tests.harness.waiting import eventually, timestamp


@pytest.fixture
def user(apiserver, proxy):
    with closing(Client(proxy.url, apiserver.certificate_file, apiserver.token)) as client:
        yield client


def submit(cluster, recording="pytorch-backoff-limit"):
    manifest = recordings.submitted(recording)
    manifest["metadata"]["name"] = "ranker"
    for key, roles in manifest["spec"].items():
        if key.endswith("ReplicaSpecs"):
            for role in roles.values():
                role["template"]["metadata"] = {"labels": {"mine": "yes"}}
    cluster.api.create(manifest, cluster.namespace)
    return cluster.next_job()


def log(client, pod, query="", **options):
    return client.send("GET", f"{client.path_of(pod)}/log?{query}", **options)


def conditions(job):
    return [(condition["type"], condition["status"]) for condition in job.read()["status"]["conditions"]]


def test_logs_are_served_through_the_api_server(cluster, user):
    job = submit(cluster).create_pods()
    pod = job.pod("master-0").waiting("ErrImagePull", "not found")
    refused = log(user, pod.manifest)
    assert (refused.status, b"can't be pulled" in refused.data) == (400, True)

    job.start()
    pod.log(b"old\n", at=time.time_ns() - 60 * 10**9).log(b"torn \xe2\x82").log(b"\xac\nend")
    assert log(user, pod.manifest).data == b"old\ntorn \xe2\x82\xac\nend"
    assert log(user, pod.manifest, "tailLines=1").data == b"end"
    assert log(user, pod.manifest, "limitBytes=5").data == b"old\nt"
    since = timestamp(time.time_ns() - 30 * 10**9)
    stamped = log(user, pod.manifest, f"timestamps=true&sinceTime={since}").data
    assert re.fullmatch(rb"\S+\.\d{9}Z torn \xe2\x82\xac\n\S+\.\d{9}Z end", stamped)
    assert log(user, pod.manifest, "previous=true").status == 400

    pod.restart().log("again\n")
    assert log(user, pod.manifest, "previous=true").data.startswith(b"old\n")
    followed = log(user, pod.manifest, "follow=true", preload_content=False)
    assert followed.read(6) == b"again\n"
    pod.log("last").exit(0)
    assert followed.read() == b"last"


def test_a_job_goes_through_the_recorded_conditions(cluster):
    job = submit(cluster).start()
    first = job.pod("worker-0")
    job.suspend()
    assert conditions(job) == [("Created", "True"), ("Running", "False"), ("Suspended", "True")]
    job.resume().start()
    assert job.pod("worker-0").uid != first.uid
    job.pod("worker-0").evict()
    job.fail("a worker failed")
    assert conditions(job)[1:] == [("Suspended", "False"), ("Running", "False"), ("Failed", "True")]
    eventually(lambda: not job.pod("master-0").exists())
    assert job.pod("worker-0").read()["status"]["reason"] == "Evicted"


def test_background_deletion_cascades(cluster):
    job = submit(cluster).start()
    assert job.running_pods() == ["master-0", "worker-0"]
    job.delete()
    eventually(lambda: not cluster.api.list("Pod", cluster.namespace))


def test_foreground_deletion_waits_for_a_lost_node(cluster):
    job = submit(cluster).start()
    cluster.node.lose()
    job.delete("Foreground")
    eventually(lambda: all("deletionTimestamp" in pod.read()["metadata"] for pod in job.pods()))
    assert job.exists()
    assert log(cluster.api, job.pod("master-0").manifest).status == 500
    cluster.node.recover()
    eventually(lambda: not job.exists())
    assert job.running_pods() == []


def test_faults_hit_matching_requests(cluster, proxy, user):
    pods = user.path("Pod", None, cluster.namespace)
    proxy.fail(429, retry_after=3, path="/pods", times=2)
    assert user.send("GET", "/version").status == 200
    answers = [user.send("GET", pods) for _ in range(3)]
    assert [(a.status, a.headers.get("Retry-After")) for a in answers] == [
        (429, "3"),
        (429, "3"),
        (200, None),
    ]

    for fault, jobs_made in [(proxy.reset, 0), (proxy.drop_answer, 1)]:
        fault(method="POST")
        with pytest.raises(ProtocolError):
            user.create(recordings.submitted("pytorch-oom"), cluster.namespace)
        assert len(cluster.jobs()) == jobs_made

    proxy.hang()
    with pytest.raises(ReadTimeoutError):
        user.send("GET", pods, timeout=0.5)

    proxy.down()
    with pytest.raises(NewConnectionError):
        user.send("GET", pods)
    proxy.up()
    assert user.send("GET", pods).status == 200
    assert [request.status for request in proxy.seen("GET", "/pods")] == [429, 429, 200, None, 200]


def test_streams_expire_freeze_and_are_cut(cluster, proxy, user):
    path = user.path("Pod", None, cluster.namespace) + "?watch=true"
    proxy.expire_watch(path="/pods")
    assert user.request("GET", path)["object"]["code"] == 410

    frozen = user.send("GET", path, preload_content=False, timeout=4)
    proxy.freeze_streams()
    live = user.send("GET", path, preload_content=False)
    lines = iter(live)
    submit(cluster).create_pods()
    assert json.loads(next(lines))["type"] == "ADDED"
    assert len(proxy.open_streams()) == 2
    with pytest.raises(ReadTimeoutError):
        frozen.read(1)
    proxy.cut_streams()
    with pytest.raises(ProtocolError):
        list(lines)


def test_an_account_has_only_its_rights(cluster, user):
    account = cluster.account([{"apiGroups": [""], "resources": ["pods"], "verbs": ["list"]}])
    token, unused = account.token(), account.token()
    pods, events = (user.path(kind, None, cluster.namespace) for kind in ("Pod", "Event"))
    account.revoke(unused)
    asked = [(pods, token), (events, token), (pods, unused)]
    assert [user.send("GET", path, token=token).status for path, token in asked] == [200, 403, 401]


def test_replay_moves_a_recording_onto_another_job(cluster):
    job = submit(cluster, "pytorch-worker-fails-first")
    assert recordings.replay("pytorch-worker-fails-first", cluster, job, speed=50)
    assert conditions(job)[-1] == ("Failed", "True")
    pods = {pod["metadata"]["name"]: pod for pod in cluster.api.list("Pod", cluster.namespace, labelSelector="mine")}
    culprit = pods["ranker-worker-1"]
    ended = culprit["status"]["containerStatuses"][0]["state"]["terminated"]
    assert ended["exitCode"] == 3
    assert job.manifest["metadata"]["creationTimestamp"] <= ended["finishedAt"] <= timestamp()
    [recorded] = [
        row["log"] for row in recordings.rows("pytorch-worker-fails-first") if row.get("pod") == "train-worker-1"
    ]
    assert log(cluster.api, culprit, "container=pytorch").data.decode() == re.sub(r"(?m)^\S+ ", "", recorded) != ""
    events = cluster.api.list("Event", cluster.namespace, fieldSelector=f"involvedObject.uid={job.uid}")
    assert f"Pod: {cluster.namespace}.ranker-worker-1 exited with code 3" in [event["message"] for event in events]


def test_replay_stops_when_the_job_is_deleted(cluster):
    played = cluster.script(lambda job: recordings.replay("pytorch-deadline", cluster, job, speed=0.5))
    manifest = cluster.api.create(recordings.submitted("pytorch-deadline"), cluster.namespace)
    eventually(lambda: cluster.api.list("Pod", cluster.namespace))
    cluster.api.delete(manifest)
    assert played.result(timeout=60) is False


def test_our_crds_declare_the_fields_that_upstream_does():
    def declared(schema):
        return {name: declared(inner) for name, inner in schema.get("properties", {}).items()}

    def specs(definitions):
        schemas = {crd["metadata"]["name"]: crd["spec"]["versions"][0]["schema"] for crd in definitions}
        return {name: declared(schema["openAPIV3Schema"])["spec"] for name, schema in schemas.items()}

    ours, theirs = specs(crds.training_operator()), specs(crds.upstream("training-operator-1.8"))
    assert ours == {name: theirs[name] for name in ours}
