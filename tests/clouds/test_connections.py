"""The `eks` and `gke` extras, through the real providers."""

import base64
import json
import logging
import re
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.clouds.connections import cloud_connection, cluster_connection, revoke_all, secrets_of
from tests.clouds.standins import AWS_ROLE, AWS_USER, GOOGLE_USER, Rejected
from tests.engines.airflow import running
from tests.harness.steps import JOB, Running
from tests.harness.waiting import eventually
from trainstep import InvalidJob
from trainstep.request_errors import Unavailable
from trainstep.step.pace import Pace
from trainstep_airflow.hooks import TrainingJobHook

both = pytest.mark.parametrize("kind", ["eks", "gke"])


@pytest.fixture
def store(monkeypatch):
    return lambda name, connection: monkeypatch.setenv(f"AIRFLOW_CONN_{name.upper()}", json.dumps(connection))


@pytest.fixture
def cloud_id():
    """A new one for each test, and so a new session."""
    return f"cloud_{uuid.uuid4().hex[:8]}"


@pytest.fixture
def connect(clouds, cluster, store, cloud_id):
    def connect(kind, cloud=None, **fields):
        store(cloud_id, cloud or cloud_connection(kind, clouds))
        store("gpus", cluster_connection(kind, clouds, cloud_id, cluster.namespace, **fields))
        return TrainingJobHook("gpus", "kubernetes")

    return connect


def who(hook):
    review = {"apiVersion": "authentication.k8s.io/v1", "kind": "SelfSubjectReview"}
    answer = hook.get_conn().client.send("POST", "/apis/authentication.k8s.io/v1/selfsubjectreviews", review)
    return answer["status"]["userInfo"]["username"]


def trouble(hook):
    with pytest.raises(Unavailable) as raised:
        who(hook)
    return str(raised.value)


def start(hook, cluster, **settings):
    return Running({**JOB, "namespace": cluster.namespace}, credentials=hook.credentials, **settings)


def let_pass(seconds, hook, monkeypatch):
    """For the session, which then asks its cloud again without a pause."""
    clock = hook.get_conn().clock
    elapsed = clock.elapsed
    monkeypatch.setattr(clock, "elapsed", lambda: elapsed() + seconds)


@pytest.mark.parametrize(("kind", "user"), [("eks", AWS_USER), ("gke", GOOGLE_USER)])
def test_tasks_share_one_session_and_one_token(connect, clouds, proxy, kind, user):
    connect(kind)
    hooks = [TrainingJobHook("gpus", "kubernetes") for _ in range(32)]
    assert len({hook.get_conn().session for hook in hooks}) == 1
    assert not clouds.asked
    with ThreadPoolExecutor(16) as pool:
        assert set(pool.map(who, hooks)) == {user}
    assert len({request.token for request in proxy.requests}) == 1
    assert (clouds.asked[kind], clouds.asked["oauth"]) == (1, kind == "gke")


def test_amazons_debug_log_has_no_tokens_signature(connect, proxy, caplog):
    caplog.set_level(logging.DEBUG, "botocore.auth")
    who(connect("eks"))
    url = base64.urlsafe_b64decode(proxy.requests[0].token.removeprefix("k8s-aws-v1.") + "==").decode()
    assert "Signature:" in caplog.text  # that of DescribeCluster
    assert re.search(r"X-Amz-Signature=(\w+)", url)[1] not in caplog.text


def test_a_role_is_assumed(connect, clouds):
    assert who(connect("eks", cloud_connection("eks", clouds, role_arn=AWS_ROLE))) == AWS_ROLE


def test_a_connection_without_keys_stands_for_the_machines_own(connect, clouds, monkeypatch):
    cloud = cloud_connection("eks", clouds)
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", cloud.pop("login"))
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", cloud.pop("password"))
    monkeypatch.setenv("AWS_ENDPOINT_URL", clouds.url)  # a token must not name it
    assert who(connect("eks", cloud)) == AWS_USER


@both
def test_a_connection_that_is_not_found_does_not(connect, clouds, kind, monkeypatch):
    key, secret = clouds.aws.new_key()
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", key)
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", secret)
    monkeypatch.setenv("AWS_ENDPOINT_URL", clouds.url)
    running.create_database()
    assert trouble(connect(kind, connection="absent")).endswith("Airflow finds no connection 'absent'")


@pytest.mark.parametrize(("kind", "seconds"), [("eks", 14 * 60), ("gke", 3600)])
def test_a_token_is_renewed_early_and_with_the_keys_of_that_time(
    connect, clouds, proxy, store, cloud_id, monkeypatch, kind, seconds
):
    who(hook := connect(kind))
    store(cloud_id, cloud_connection(kind, clouds))
    let_pass(seconds * 0.3, hook, monkeypatch)
    who(hook)
    assert len({request.token for request in proxy.requests}) == 1
    for keys in (clouds.aws.keys, clouds.google.keys):
        keys.pop(next(iter(keys), None), None)  # the older
    let_pass(seconds * 0.3, hook, monkeypatch)
    who(hook)
    assert len({request.token for request in proxy.requests}) == 2
    assert 401 not in [request.status for request in proxy.requests]


@both
def test_the_stand_ins_refuse_an_expired_token(connect, clouds, proxy, kind):
    who(connect(kind))
    cloud, token = (clouds.aws if kind == "eks" else clouds.google), proxy.requests[0].token
    cloud.ahead = 3601
    with pytest.raises(Rejected, match="expired"):
        cloud.owner_of_token(token)


@pytest.mark.parametrize(("kind", "service"), [("eks", "sts"), ("gke", "oauth")])
def test_a_step_waits_out_its_cloud_and_shows_no_secret(
    connect, clouds, cluster, proxy, store, cloud_id, caplog, kind, service
):
    caplog.set_level(logging.DEBUG, "trainstep")
    first, role = cloud_connection(kind, clouds), {"role_arn": AWS_ROLE} if kind == "eks" else {}
    clouds.down = {kind}
    step = start(connect(kind, first), cluster, outage_timeout="5m")
    step.says(f"cannot get the address of the {kind.upper()} cluster gpus")
    clouds.down = set()
    job = cluster.next_job().start()
    step.says("running")

    clouds.down = {service}
    revoke_all(clouds)
    store(cloud_id, second := cloud_connection(kind, clouds, **role))
    proxy.fail(401, token=proxy.requests[-1].token, times=None)  # the server would remember it for 10 s
    proxy.cut_streams()
    step.says("no contact with the cluster")
    eventually(lambda: "cannot get a token for" in caplog.text)
    clouds.down = set()
    job.pod("master-0").log('TRAINSTEP_RESULT={"a": 1}\n')
    job.succeed()
    assert step.result().outputs == {"a": 1}

    shown = "\n".join([*step.lines, caplog.text, step.result().model_dump_json(), json.dumps(cluster.jobs())])
    hidden = [*secrets_of(first), *secrets_of(second), *{request.token for request in proxy.requests}]
    assert [secret for secret in hidden if secret in shown] == []


@pytest.mark.parametrize(("kind", "words"), [("eks", "No cluster found for name: cpus"), ("gke", "clusters/cpus")])
def test_a_misnamed_cluster_fails_soon_in_the_clouds_words(connect, cluster, kind, words):
    error = start(connect(kind, cluster="cpus"), cluster, pace=Pace(first_contact=0)).error()
    assert error.result.reason == "ClusterUnreachable"
    assert words in str(error)


def test_a_wrong_secret_key_is_explained_without_the_session_token(connect, clouds):
    cloud = cloud_connection("eks", clouds, aws_session_token="FAKE-session")
    cloud["login"], _ = clouds.aws.new_key(session="FAKE-session")
    assert trouble(connect("eks", cloud)).endswith("The request signature does not match.")


def test_a_cluster_that_is_being_created(connect, clouds):
    clouds.aws.cluster, clouds.google.cluster = {"status": "CREATING"}, {"status": "PROVISIONING"}
    assert trouble(connect("eks")).endswith("its status is CREATING")
    assert trouble(connect("gke")).endswith("it has no endpoint; it is PROVISIONING")


def gke_cluster(usual, *, public="", private="", dns="", by_ip=True):
    ips = {"enabled": by_ip, "publicEndpoint": public, "privateEndpoint": private}
    endpoints = {"ipEndpointsConfig": ips, "dnsEndpointConfig": {"endpoint": dns}}
    return {"endpoint": usual, "controlPlaneEndpointsConfig": endpoints}


@pytest.mark.parametrize(
    ("wanted", "described", "by_dns"),
    [
        (None, gke_cluster("RIGHT", public="RIGHT", private="WRONG", dns="WRONG"), False),
        (None, gke_cluster("RIGHT", private="RIGHT", dns="WRONG"), False),
        (None, gke_cluster("RIGHT", private="WRONG", dns="RIGHT", by_ip=False), True),
        ("public", gke_cluster("RIGHT", public="RIGHT", private="WRONG", dns="WRONG"), False),
        ("private", gke_cluster("WRONG", public="WRONG", private="RIGHT", dns="WRONG"), False),
        ("private", {"endpoint": "WRONG", "privateClusterConfig": {"privateEndpoint": "RIGHT"}}, False),
        ("dns", gke_cluster("WRONG", public="WRONG", private="WRONG", dns="RIGHT"), True),
    ],
)
def test_gkes_endpoints(connect, clouds, cluster, proxy, monkeypatch, wanted, described, by_dns):
    if by_dns:  # a public authority vouches for that endpoint, and the cluster's own does not
        clouds.lead_to(proxy.url, clouds.certificate_file)
        monkeypatch.setenv("SSL_CERT_FILE", str(cluster.apiserver.certificate_file))
    text = (
        json.dumps(described).replace("RIGHT", urlsplit(proxy.url).netloc).replace("WRONG", urlsplit(clouds.url).netloc)
    )
    clouds.google.cluster |= json.loads(text)
    assert who(connect("gke", endpoint=wanted)) == GOOGLE_USER


def test_an_endpoint_that_is_switched_off(connect, clouds):
    clouds.google.cluster = gke_cluster(host := urlsplit(clouds.url).netloc, private=host, dns=f"{host}/dns")
    said = trouble(connect("gke", endpoint="public"))
    assert said.endswith("it has no public endpoint; set the gke extra's endpoint to private or dns")


@both
def test_a_server_with_another_certificate_gets_no_token(connect, clouds, proxy, kind):
    clouds.lead_to(proxy.url, clouds.certificate_file)
    assert "CERTIFICATE_VERIFY_FAILED" in trouble(connect(kind))
    assert proxy.requests == []


@pytest.mark.parametrize(
    ("kind", "fields", "problem"),
    [
        ("eks", {"region": ""}, 'eks.region: is required, as in {"connection": "aws", '),
        ("eks", {"regoin": "a"}, "eks.regoin: unknown field; did you mean region?"),
        ("eks", {"cluster": ["a"]}, "eks.cluster: should be a text"),
        ("gke", {"connection": None}, "gke.connection: is required"),
        ("gke", {"endpoint": "internal"}, "gke.endpoint: should be one of public, private, dns"),
    ],
)
def test_a_bad_field(connect, kind, fields, problem):
    with pytest.raises(InvalidJob, match=re.escape(f"connection gpus: {problem}")):
        connect(kind, **fields).get_conn()


@both
def test_the_other_extras_still_apply(connect, clouds, cluster, proxy, store, cloud_id, kind):
    connect(kind)
    clouds.lead_to(proxy.url, clouds.certificate_file)
    extra = cluster_connection(kind, clouds, cloud_id, cluster.namespace)["extra"]
    extra[kind] = json.dumps(extra[kind])  # as in a URI
    extra |= {"in_cluster": False, "kube_config": "", "cluster_context": None}  # as the form leaves them
    extra |= {"disable_verify_ssl": True, "job_defaults": {"service_account": "trainer"}}
    store("gpus", {"conn_type": "kubernetes", "extra": extra})
    with pytest.warns(match="Unverified HTTPS"):
        report = TrainingJobHook("gpus", "kubernetes").check(JOB)
    assert report.ok
    assert f"{proxy.url} answers; the namespace is {cluster.namespace}" in str(report)
    assert b'"serviceAccountName": "trainer"' in proxy.seen("POST", "pytorchjobs")[0].body


def test_the_documented_examples(clouds, store):
    page = (Path(__file__).parents[2] / "docs/clouds.md").read_text()
    eks, gke = map(json.loads, re.findall(r"```json\n(.*?)```", page, re.DOTALL))
    gke["gke"]["api_endpoint"] = clouds.url
    for kind, extra, user in (("eks", eks, AWS_USER), ("gke", gke, GOOGLE_USER)):
        store(extra[kind]["connection"], cloud_connection(kind, clouds))
        store("documented", {"conn_type": "kubernetes", "extra": extra})
        assert who(TrainingJobHook("documented", "kubernetes")) == user
