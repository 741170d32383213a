"""An API server that misbehaves or refuses us, through a proxy in front of a real one."""

import time
from pathlib import Path

import kubernetes.client
import pytest
import yaml

from tests.harness.steps import JOB, Running
from tests.harness.waiting import eventually
from trainstep import ClusterError, run
from trainstep.backends.base import Credentials
from trainstep.backends.kubernetes.client import Timeouts, path
from trainstep.backends.kubernetes.session import Session, session_for
from trainstep.request_errors import Unavailable
from trainstep.step.pace import Pace

ROLE = Path(__file__).parents[2] / "deploy" / "role.yaml"
JOBS = "pytorchjobs"


def train(cluster, step, *, worker_ends=True):
    job = cluster.next_job().start()
    step.says("running")
    job.pod("master-0").log("hello\n").exit(0, message='{"a": 1}')
    job.succeed(exit_pods=worker_ends, clean=False)
    return job, step.result()


def as_account(cluster, *, without=(), verbs=None):
    """Credentials with deploy/role.yaml's rights, less some."""
    rules = [rule for rule in yaml.safe_load(ROLE.read_text())["rules"] if not set(without) & set(rule["resources"])]
    rules = [{**rule, "verbs": [verb for verb in rule["verbs"] if verb not in (verbs or ())]} for rule in rules]
    account = cluster.account([rule for rule in rules if rule["verbs"]])
    return account, Credentials(kubeconfig_path=str(cluster.kubeconfig(token=account.token())))


@pytest.mark.parametrize("fault", [429, 500, 503, "reset"])
def test_every_kind_of_request_is_tried_again(cluster, proxy, fault):
    requests = [
        ("GET", "^/apis$"),
        ("GET", f"{JOBS}.*label"),
        ("POST", JOBS),
        ("GET", f"{JOBS}.*watch"),
        ("GET", "/log"),
    ]
    requests += [("GET", "pods.*watch"), ("PATCH", JOBS), ("DELETE", "pods")]
    inject = proxy.reset if fault == "reset" else lambda **match: proxy.fail(fault, **match)
    faults = [inject(method=method, path=pattern, times=2) for method, pattern in requests]
    step = Running(finish_timeout=0)
    job, result = train(cluster, step, worker_ends=False)
    assert (result.outputs, step.output("master-0"), job.running_pods()) == ({"a": 1}, ["hello"], [])
    assert all(fault.hits for fault in faults)


def test_retry_after_is_obeyed(cluster, proxy):
    proxy.fail(429, retry_after="2", method="POST")
    began = time.monotonic()
    run(JOB, wait=False)
    assert time.monotonic() - began >= 2


def test_a_create_whose_answer_is_lost_makes_one_job(cluster, proxy):
    proxy.drop_answer(method="POST")
    train(cluster, Running())
    assert len(cluster.jobs()) == 1


def test_a_request_that_is_never_answered_is_given_up(cluster, proxy):
    hang = proxy.hang(method="POST")
    train(cluster, Running(session=Session(Credentials(), Timeouts(read=2))))
    assert hang.hits == 1


def test_an_expired_watch_is_listed_afresh(cluster, proxy):
    step = Running()
    job = cluster.next_job().start()
    step.says("running")
    eventually(lambda: proxy.open_streams(JOBS))
    before, by_name = len(proxy.seen("GET", rf"{JOBS}\?")), len(proxy.seen("GET", f"{JOBS}/"))
    proxy.expire_watch(path=JOBS)
    proxy.cut_streams()
    eventually(lambda: len(proxy.seen("GET", rf"{JOBS}\?")) >= before + 3)
    assert [request.streams for request in proxy.seen("GET", rf"{JOBS}\?")[before:]] == [True, False, True]
    assert len(proxy.seen("GET", f"{JOBS}/")) == by_name  # the waiter never had to ask for itself
    job.succeed()
    assert step.result().state == "Succeeded"


def test_a_half_open_connection_is_noticed(cluster, proxy):
    step = Running(session=Session(Credentials(), Timeouts(watch=2)))
    job = cluster.next_job().start()
    step.says("running")
    eventually(lambda: proxy.open_streams(JOBS) and proxy.open_streams("/log"))
    proxy.freeze_streams()
    job.pod("master-0").log("behind the freeze\n")
    job.succeed()
    step.result()
    assert step.output("master-0") == ["behind the freeze"]


def test_a_crash_that_a_stalled_watch_hides_is_no_success(cluster, proxy):
    step = Running(restart_policy="Never", session=Session(Credentials(), Timeouts(watch=10)))
    job = cluster.next_job().start()
    step.says("running")
    eventually(lambda: proxy.open_streams(r"/pods\?"))
    proxy.freeze_streams(r"/pods\?")
    job.pod("worker-0").exit(1)
    time.sleep(1)  # a pod's times are whole seconds
    job.succeed()
    assert step.error().result.failure.replica == "worker-0"


@pytest.mark.parametrize("deferred", [False, True])
def test_a_job_that_ends_during_an_outage_is_judged_after_it(cluster, proxy, deferred):
    step = Running(deferred=deferred, stall_timeout="1h")
    job = cluster.next_job().start()
    step.says("running")
    proxy.down()
    step.says("no contact with the cluster")
    job.pod("master-0").log('TRAINSTEP_RESULT={"a": 1}\n')
    job.succeed()
    proxy.up()
    assert step.result().outputs == {"a": 1}


def test_a_printed_result_survives_trouble_that_begins_as_the_job_ends(cluster, proxy):
    step = Running(deferred=True)
    job = cluster.next_job().start()
    step.says("running")
    trouble = proxy.fail(503, path="/log", times=None)
    job.pod("master-0").log('TRAINSTEP_RESULT={"a": 1}\n')
    job.succeed()
    step.says("some output is missing")
    trouble.clear()
    assert step.result().outputs == {"a": 1}


def test_only_a_server_that_has_never_answered_is_given_up_early(cluster, proxy):
    impatient = Pace(first_contact=0)
    proxy.down()
    assert Running(pace=impatient).error().result.reason == "ClusterUnreachable"
    proxy.up()
    proxy.fail(503, times=3)
    assert train(cluster, Running(pace=impatient))[1].state == "Succeeded"


def test_after_too_long_an_outage_we_say_what_was_left(cluster, proxy):
    step = Running(outage_timeout=2)
    job = cluster.next_job().start()
    step.says("running")
    proxy.down()
    error = step.error()
    assert (type(error), error.result.reason) == (ClusterError, "ClusterUnreachable")
    assert str(error).endswith(f"kubectl delete pytorchjob.kubeflow.org {job.name} --namespace {job.namespace}")


def test_an_unreachable_cluster_is_an_error_and_nothing_runs_locally(cluster, proxy, tmp_path):
    proxy.down()
    with pytest.raises(ClusterError, match="cannot reach the cluster"):
        run(JOB, command=["touch", tmp_path / "ran"], outage_timeout=1)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("form", ["token_file", "plugin"])
def test_a_token_that_expires_is_read_again(cluster, proxy, tmp_path, form):
    account, token_file = cluster.account(ROLE), tmp_path / "token"
    token_file.write_text(old := account.token())
    step = Running(credentials=Credentials(kubeconfig_path=str(cluster.kubeconfig(**{form: token_file}))))
    job = cluster.next_job().start()
    step.says("running")
    token_file.write_text(account.token())
    expired = proxy.fail(401, token=old, times=None)
    proxy.cut_streams()
    job.pod("master-0").log("with the new token\n").exit(0)
    job.succeed(clean=False)
    step.result()
    assert (step.output("master-0"), job.running_pods(), expired.hits > 0) == (["with the new token"], [], True)
    assert old not in str(step.lines)


def test_the_documented_role_is_enough(cluster, proxy):
    _, credentials = as_account(cluster)
    step = Running(credentials=credentials, source=Path(__file__), on_finish="delete")
    job, result = train(cluster, step)
    assert (result.outputs, step.output("master-0"), job.exists()) == ({"a": 1}, ["hello"], False)
    assert [request.target for request in proxy.requests if request.status == 403] == []


def test_rights_to_one_kind_are_enough_for_that_kind_only(cluster):
    account = cluster.account([{"apiGroups": ["kubeflow.org"], "resources": [JOBS], "verbs": ["*"]}])
    credentials = Credentials(kubeconfig_path=str(cluster.kubeconfig(token=account.token())))
    assert train(cluster, Running(credentials=credentials))[1].state == "Succeeded"
    assert 'cannot list resource "tfjobs"' in str(Running({**JOB, "kind": "TFJob"}, credentials=credentials).error())


@pytest.mark.parametrize("verb", ["create", "list"])
def test_a_403_names_the_account_the_verb_the_resource_and_the_namespace(cluster, verb):
    account, credentials = as_account(cluster, verbs=[verb])
    error = Running(credentials=credentials).error()
    assert error.result.reason == "AccessDenied"
    assert all(words in str(error) for words in (account.user, f"cannot {verb}", JOBS, cluster.namespace))


@pytest.mark.parametrize(
    ("lacking", "outputs"),
    [
        ({"without": ["events", "pods/log"]}, {"a": 1}),
        ({"verbs": ["watch", "patch"]}, {"a": 1}),
        ({"without": ["pods"]}, {}),
    ],
)
def test_missing_rights_only_reduce_the_detail(cluster, lacking, outputs):
    _, result = train(cluster, Running(credentials=as_account(cluster, **lacking)[1]))
    assert (result.state, result.outputs) == ("Succeeded", outputs)


def test_waiters_share_their_watches_and_ask_nothing_while_jobs_run(cluster, proxy):
    steps = [Running(run=f"run-{n}", deferred=True) for n in range(5)]
    jobs = [cluster.next_job().start() for _ in steps]
    for step in steps:
        step.says("running")
    eventually(lambda: len(proxy.open_streams("watch=true")) == 3)  # jobs, pods and Events
    before = len(proxy.requests)
    jobs[0].pod("master-0").log("tick\n")
    eventually(lambda: any(step.output("master-0") for step in steps))
    asked = [each for each in proxy.requests[before:] if each.method != "PATCH"]  # a bookmark may fall due at any time
    assert [request.target for request in asked if not request.path.endswith("/log")] == []
    for job in jobs:
        job.succeed()
    assert len({step.result().uid for step in steps}) == 5
    eventually(lambda: not proxy.open_streams())


def test_credentials_never_reach_the_clients_process_wide_default(cluster):
    run(JOB, wait=False)
    assert not kubernetes.client.Configuration.get_default_copy().api_key


@pytest.mark.parametrize("content", [None, "", "users: [{user: {token: s3cr3t}\n", "current-context: nowhere\n"])
def test_an_unusable_kubeconfig_is_explained(tmp_path, monkeypatch, content):
    if content is not None:
        (tmp_path / "config").write_text(content)
    monkeypatch.setenv("KUBECONFIG", str(tmp_path / "config"))
    with pytest.raises(ClusterError, match="cannot read a cluster's credentials") as raised:
        run(JOB)
    assert "s3cr3t" not in str(raised.value)


def test_an_interrupted_stream_yields_nothing_more(cluster):
    run(JOB, wait=False)
    pod = cluster.next_job().start().pod("master-0").log(b"x" * 5_000_000 + b"\n")
    client = session_for(Credentials()).client
    stream = client.open("GET", path("v1", cluster.namespace, "pods", pod.name, "log"), None, {"follow": "true"})
    chunks = stream.chunks()
    assert next(chunks).startswith(b"x")
    stream.cut()
    with pytest.raises(Unavailable):
        next(chunks)
