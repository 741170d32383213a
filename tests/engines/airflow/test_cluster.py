"""The hook and the triggers, against a real API server."""

import asyncio
import base64
import json
import re
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

import pytest
import yaml
from kubernetes.client import Configuration

from tests.engines.airflow.running import new_dag, run, shell
from tests.harness.proxy import Proxy
from tests.harness.waiting import eventually
from trainstep import ClusterError, InvalidJob, TrainingJob
from trainstep.backends import open_backend
from trainstep.backends.base import Credentials
from trainstep.backends.kubernetes.client import Client
from trainstep.step.blocking import drive
from trainstep.step.identity import Identity
from trainstep.step.plan import plan
from trainstep.step.reporter import Reporter
from trainstep.step.step import Step
from trainstep_airflow import triggers as module
from trainstep_airflow._handover import HandOver
from trainstep_airflow._instance import Instance
from trainstep_airflow._watching import Location, Report, Search, Watch
from trainstep_airflow.hooks import TrainingJobHook
from trainstep_airflow.operators import PyTorchJobOperator
from trainstep_airflow.sensors import TrainingJobSensor
from trainstep_airflow.triggers import TrainingJobTrigger

SAMPLES = Path(__file__).parents[2] / "samples"
JOB = TrainingJob(kind="pytorch", **shell("sleep 600"))


@pytest.fixture
def connect(monkeypatch):
    def connect(name="gpus", **extras):
        monkeypatch.setenv(f"AIRFLOW_CONN_{name.upper()}", json.dumps({"conn_type": "kubernetes", "extra": extras}))
        return TrainingJobHook(name, "kubernetes")

    return connect


def submit(hook, step="train", owner="try 1", not_before=0):
    """Submits as a worker would, and gives the trigger that it would defer to."""
    backend, identity = hook.get_conn(), Identity("dag/run", step, owner=owner)
    watch = Watch(
        place=Location.of(hook, backend.namespace),
        job=drive(Step(backend, identity, Reporter(print)).submit(plan(JOB))),
        policy={},
        identity=identity,
        instance=Instance("dag", "run", step, -1),
        not_before=not_before,
        not_after=None,
    )
    return TrainingJobTrigger(watch.model_dump_json())


async def report(trigger):
    return Report.model_validate_json((await anext(trigger.run())).payload)


@pytest.mark.parametrize(
    ("extras", "expected"),
    [
        ({"in_cluster": False, "kube_config": "", "namespace": None}, {}),
        ({"in_cluster": "True"}, {"in_cluster": True}),
        ({"kube_config_path": "/a", "cluster_context": "b"}, {"kubeconfig_path": "/a", "context": "b"}),
        ({"extra__kubernetes__kube_config": {"a": 1}}, {"kubeconfig": '{"a": 1}'}),
        ({"disable_verify_ssl": True, "disable_tcp_keepalive": "false"}, {"verify_tls": False}),
        ({"disable_tcp_keepalive": True}, {"tcp_keepalive": False}),
    ],
)
def test_the_connections_extras(connect, extras, expected):
    assert connect(**extras).credentials == Credentials(**expected)


def test_a_missing_or_contradictory_connection(connect):
    assert TrainingJobHook(backend="kubernetes").credentials == Credentials()
    assert TrainingJobHook("absent", "local").get_conn().name == "local"
    with pytest.raises(ClusterError, match="no connection 'absent'"):
        TrainingJobHook("absent", "kubernetes").get_conn()
    with pytest.raises(InvalidJob, match="in_cluster and kube_config_path: exclude each other"):
        _ = connect(in_cluster=True, kube_config_path="/a").credentials


@pytest.mark.parametrize(
    ("extras", "problem"),
    [
        ({"eks": {}, "gke": {}}, "eks and gke: exclude each other"),
        ({"eks": {}, "in_cluster": True}, "eks and in_cluster: exclude each other"),
        ({"gke": {}, "cluster_context": "a"}, "gke and cluster_context: exclude each other"),
        ({"eks": "gpus"}, 'eks: should be an object, such as {"connection": '),
        ({"gke": False}, "gke: should be an object"),
    ],
)
def test_a_cloud_that_is_badly_named_leads_to_no_other_cluster(connect, extras, problem):
    with pytest.raises(InvalidJob, match=re.escape(f"connection gpus: {problem}")):
        connect(**extras).get_conn()


@pytest.mark.parametrize(("cloud", "provider"), [("eks", "amazon"), ("gke", "google")])
def test_a_clouds_missing_provider(connect, monkeypatch, cloud, provider):
    monkeypatch.setitem(sys.modules, f"airflow.providers.{provider}", None)
    for name in [name for name in sys.modules if name.startswith(f"airflow.providers.{provider}.")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.delitem(sys.modules, f"trainstep_airflow._{cloud}", raising=False)
    with pytest.raises(InvalidJob, match=rf"needs apache-airflow-providers-{provider} .* install trainstep\[{cloud}\]"):
        connect(**{cloud: {"connection": "a"}}).get_conn()


def test_a_deferred_task_takes_the_connections_defaults_and_stores_no_secret(cluster, connect, said, monkeypatch):
    defaults = {"serviceAccount": "training", "kueue_queue": "default", "tolerations": [{"operator": "Exists"}]}
    connect(kube_config=cluster.kubeconfig().read_text(), job_defaults=defaults, dashboard_url="https://d/{name}")
    stored, start = [], TrainingJobTrigger.run
    monkeypatch.setattr(TrainingJobTrigger, "run", lambda self: stored.append(str(self.serialize())) or start(self))

    def play(job):
        job.start()
        job.pod("worker-0").log("a follower's line\n")
        job.pod("master-0").log('the lead\'s line\nTRAINSTEP_RESULT={"loss": 1}\n')
        eventually(lambda: "[master-0] the lead's line" in said)
        job.succeed()

    cluster.script(play)
    with new_dag(default_args={"backend": "kubernetes", "kubernetes_conn_id": "gpus", "deferrable": True}) as dag:
        PyTorchJobOperator(task_id="train", image="a", nodes=2, kueue_queue="mine", env={"PLAIN": "a-plain-value"})
    finished = run(dag)
    (job,) = cluster.jobs()
    pod = job["spec"]["pytorchReplicaSpecs"]["Worker"]["template"]["spec"]
    assert (pod["serviceAccountName"], pod["tolerations"]) == ("training", defaults["tolerations"])
    assert job["metadata"]["labels"]["kueue.x-k8s.io/queue-name"] == "mine"
    assert "operator: Exists" in finished.rendered()["manifest"]
    assert finished.outputs() == {"loss": 1}
    assert finished.xcom(key="trainstep_link") == f"https://d/{job['metadata']['name']}"
    assert "[worker-0] a follower's line" not in said
    assert stored
    assert not any(secret in spec for spec in stored for secret in ("a-plain-value", cluster.apiserver.token))


def test_a_connections_password_is_only_in_a_secret_that_the_job_owns(cluster, connect, monkeypatch):
    monkeypatch.setenv("AIRFLOW_CONN_WAREHOUSE", "http://user:FAKE-of-the-warehouse@store")
    token = cluster.account(Path(__file__).parents[3] / "deploy/role.yaml").token()
    connect(kube_config=cluster.kubeconfig(token=token).read_text())
    with new_dag(default_args={"backend": "kubernetes", "kubernetes_conn_id": "gpus"}) as dag:
        PyTorchJobOperator(task_id="train", image="a", env={"LOGIN": "{{ conn.warehouse.password }}"}, wait=False)
    assert run(dag).states() == {"train": "success"}
    (job,) = cluster.jobs()
    (secret,) = [each for each in cluster.api.list("Secret", cluster.namespace) if "data" in each]
    assert "FAKE" not in json.dumps(job)
    assert secret["metadata"]["name"] in json.dumps(job["spec"])
    assert [base64.b64decode(value) for value in secret["data"].values()] == [b"FAKE-of-the-warehouse"]
    assert secret["metadata"]["ownerReferences"][0]["uid"] == job["metadata"]["uid"]


def test_triggers_share_a_watch_and_two_connections_stay_apart(cluster, connect, proxy):
    default = Configuration.get_default_copy().host
    with closing(Proxy(cluster.apiserver)) as second:
        config = yaml.safe_load(cluster.apiserver.kubeconfig("elsewhere", server=second.url).read_text())
        here = connect("here", kube_config_path=str(cluster.kubeconfig()))
        there = connect("there", kube_config=config, namespace=cluster.namespace)
        triggers = [submit(hook, f"train{index}") for index, hook in enumerate([here, here, here, there])]
        jobs = [cluster.next_job().start() for _ in triggers]

        def play():
            eventually(lambda: all(each.open_streams("/pytorchjobs") for each in (proxy, second)))
            eventually(lambda: len({request.path.split("?")[0] for request in proxy.seen("GET", "/log")}) == 3)
            watches = [len(each.open_streams("/pytorchjobs")) for each in (proxy, second)]
            for job in jobs:
                job.succeed()
            return watches

        async def together():
            return await asyncio.gather(asyncio.to_thread(play), *map(report, triggers))

        watches, *reports = asyncio.run(together())
    assert watches == [1, 1]
    assert [each.ending.result.state for each in reports] == ["Succeeded"] * 4
    assert Configuration.get_default_copy().host == default


def test_a_trigger_asks_airflow_and_the_cluster_off_the_loop(cluster, connect, monkeypatch):
    trigger = submit(connect(kube_config_path=str(cluster.kubeconfig())))
    cluster.next_job().start().succeed()
    threads = set()

    def noting(real):
        return lambda *args, **kwargs: threads.add(threading.current_thread()) or real(*args, **kwargs)

    monkeypatch.setattr(TrainingJobHook, "get_connection", staticmethod(noting(TrainingJobHook.get_connection)))
    monkeypatch.setattr(Client, "open", noting(Client.open))
    assert asyncio.run(report(trigger)).ending.result.state == "Succeeded"
    assert threads
    assert threading.current_thread() not in threads


@pytest.mark.parametrize(
    ("state", "adopted", "left"), [("failed", False, 0), ("deferred", False, 1), (None, True, 1), (None, False, 0)]
)
def test_a_killed_trigger_stops_only_a_job_that_is_still_its_own(state, adopted, left, monkeypatch):
    monkeypatch.setattr(Instance, "latest_state", lambda self: state)
    handed_over = []  # only a triggerer can reach Airflow 3's Variables; the tests of its services do
    monkeypatch.setattr(HandOver, "leave", lambda self, attempts, *_: handed_over.append(attempts))
    hook = TrainingJobHook()
    trigger = submit(hook)
    if adopted:
        submit(hook, owner="try 2")
    asyncio.run(trigger.on_kill())

    async def clean_up_under_a_hail_of_cancellations():
        cleaning = asyncio.ensure_future(trigger.cleanup())
        while not (await asyncio.wait([cleaning], timeout=0.001))[0]:
            cleaning.cancel()

    asyncio.run(clean_up_under_a_hail_of_cancellations())
    assert len(open_backend("local", None).find()) == left
    assert [each.reason for attempts in handed_over for each in attempts] == ([] if left else ["Cancelled"])


def test_a_local_job_on_another_host_is_a_clear_error(monkeypatch):
    trigger = submit(TrainingJobHook())
    monkeypatch.setattr("socket.gethostname", lambda: "another-host")
    found = asyncio.run(report(trigger))
    assert (found.watched, found.ending.result.reason) == (False, "ClusterUnreachable")
    assert "run workers and the triggerer on one host" in found.ending.result.message


def test_no_event_overtakes_the_worker_that_deferred(monkeypatch):
    trigger = submit(TrainingJobHook(), not_before=(first := time.time() + 3))
    monkeypatch.setattr("socket.gethostname", lambda: "another-host")  # either trigger ends at once
    asyncio.run(report(trigger))
    assert time.time() >= first - 0.1
    place, second = Watch.model_validate_json(trigger.spec).place, time.time() + 2
    search = Search(place=place, wanted={"name": "a"}, interval=1, not_before=second, not_after=second)
    asyncio.run(anext(module.TrainingJobSensorTrigger(search.model_dump_json()).run()))
    assert time.time() >= second - 0.1


def test_stored_triggers_and_events_of_version_1_are_read():
    samples = json.loads((SAMPLES / "triggers-v1.json").read_text())
    stored = {"TrainingJobTrigger": Watch, "TrainingJobSensorTrigger": Search}
    for name, record in stored.items():
        classpath, kwargs = samples[name]
        assert getattr(module, name)(**kwargs).serialize() == (classpath, kwargs)
        assert record.model_validate_json(kwargs["spec"]).place.namespace == "research"
    event = Report.model_validate_json(samples["event"])
    assert (event.watch.identity.generation, event.ending.restart.restarts) == (2, 1)


def test_a_triggerer_that_is_older_than_its_worker_still_watches(cluster, connect, said):
    spec = json.loads(submit(connect(kube_config_path=str(cluster.kubeconfig()))).serialize()[1]["spec"])
    cluster.next_job().start().succeed()
    found = asyncio.run(report(TrainingJobTrigger(json.dumps({**spec, "policy": {"a_later_limit": 5}}))))
    assert (found.ending.result.state, any("ignores a_later_limit" in line for line in said)) == ("Succeeded", True)


def test_a_sensor_that_pokes_fails_over_a_bad_image(cluster, connect):
    submit(connect(kube_config_path=str(cluster.kubeconfig())))
    job = cluster.next_job().create_pods()
    job.pod("master-0").waiting("InvalidImageName", "invalid reference format")
    with new_dag(default_args={"backend": "kubernetes", "kubernetes_conn_id": "gpus"}) as dag:
        TrainingJobSensor(task_id="train", name=job.name, poke_interval=0.5, timeout=100)
    assert run(dag).xcom(key="reason") == "ImageUnavailable"


def test_a_dag_can_check_a_job_against_its_connection(cluster, connect):
    hook = connect(kube_config_path=str(cluster.kubeconfig()), job_defaults={"service_account": "absent"})
    report = hook.check(JOB, nodes=3)
    assert [each.message for each in report.findings if each.status == "failed"] == [
        f"there is no ServiceAccount absent in the namespace {cluster.namespace}"
    ]
    assert (report.ok, cluster.jobs()) == (False, [])
