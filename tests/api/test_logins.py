"""When a cloud is asked for an address and a token. tests/clouds has the real providers."""

import asyncio
import base64
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from tests.harness.proxy import Proxy
from tests.harness.steps import JOB, Running
from tests.harness.waiting import eventually
from trainstep import StepPolicy
from trainstep.backends.kubernetes.backend import KubernetesBackend
from trainstep.backends.kubernetes.session import Session, session_for
from trainstep.engine import Address, Credentials, Identity, Reporter, Step, Token, assemble, drive, drive_async, plan
from trainstep.engine.drafts import read_job
from trainstep.request_errors import Unavailable
from trainstep.step.pace import Pace

ROLE = Path(__file__).parents[2] / "deploy" / "role.yaml"
LIFE = 600


class Cloud:
    """Its tokens are those of a service account."""

    def __init__(self, cluster):
        self.url, self.down, self.asked, self.answering = cluster.proxy.url, False, [], threading.Event()
        self.answering.set()
        self._cluster, self._account = cluster, cluster.account(ROLE)

    def __str__(self):
        return "the cluster gpus"

    def address(self):
        self._take("address")
        return Address(self.url, base64.b64encode(self._cluster.apiserver.certificate_file.read_bytes()).decode())

    def token(self):
        self._take("token")
        return Token(self._account.token(), LIFE)

    def _take(self, question):
        self.asked.append(question)
        self.answering.wait()
        if self.down:
            raise OSError("the cloud is down\nand here is a secret")


@pytest.fixture
def cloud(cluster):
    return Cloud(cluster)


@pytest.fixture
def session(cloud):
    """Its time stands still at `session.clock.at`."""
    made = Session(Credentials(cloud=cloud))
    made.clock.at, made.clock.elapsed = 0, lambda: made.clock.at
    return made


def ask(session, at):
    session.clock.at = at
    assert session.client.get("/apis")["kind"] == "APIGroupList"


def test_a_thousand_waiters_share_a_session(cloud):
    assert len({session_for(Credentials(cloud=cloud)) for _ in range(1000)}) == 1


def test_many_401s_lead_to_one_new_token(cloud, session, proxy):
    ask(session, 0)
    refused = proxy.fail(401, token=proxy.requests[0].token, times=None)
    with ThreadPoolExecutor(16) as pool:
        list(pool.map(lambda _: ask(session, 10), range(64)))
    assert refused.hits
    assert cloud.asked == ["address", "token", "token"]


def test_lasting_401s_are_an_outage_and_do_not_flood_the_cloud(cloud, session, proxy):
    ask(session, 0)
    proxy.fail(401, times=None)
    for at in (10, 10.5, 11, 12):
        with pytest.raises(Unavailable, match=r"the cluster gpus does not accept a new token \(401\)") as raised:
            ask(session, at)
        assert (raised.value.reason, raised.value.never_answered) == ("ClusterUnreachable", False)
    assert cloud.asked == ["address", "token", "token", "token"]


def test_a_token_serves_while_it_cannot_be_renewed(cloud, session, proxy):
    ask(session, 0)
    cloud.down = True
    for at in (LIFE / 2 - 1, LIFE / 2, LIFE / 2 + 29):
        ask(session, at)
    assert cloud.asked == ["address", "token", "token"]
    cloud.down = False
    ask(session, LIFE / 2 + 30)
    assert [request.token == proxy.requests[0].token for request in proxy.requests] == [True] * 4 + [False]


def test_a_cloud_that_hangs_holds_up_only_the_request_that_renews(cloud, session):
    ask(session, 0)
    cloud.answering.clear()
    with ThreadPoolExecutor() as pool:
        try:
            renewing = pool.submit(ask, session, LIFE / 2)
            eventually(lambda: cloud.asked.count("token") == 2)
            pool.submit(ask, session, LIFE / 2).result(60)
        finally:
            cloud.answering.set()
        renewing.result()


def test_a_401_says_why_there_is_no_new_token(cloud, session, proxy):
    ask(session, 0)
    cloud.down = True
    proxy.fail(401, times=None)
    with pytest.raises(Unavailable) as raised:
        ask(session, 10)
    assert str(raised.value) == "cannot get a token for the cluster gpus: the cloud is down"


@pytest.mark.parametrize("trouble", ["gone", "refusing"])
def test_a_cluster_that_has_moved_is_found_again(cloud, session, cluster, proxy, trouble):
    ask(session, 0)
    proxy.down() if trouble == "gone" else proxy.fail(401, times=None)
    with closing(Proxy(cluster.apiserver)) as moved:
        cloud.url = moved.url
        for at in (29, 30):
            with pytest.raises(Unavailable):
                ask(session, at)
        ask(session, 31)
    assert cloud.asked.count("address") == 2


def test_a_token_that_was_never_accepted_fails_a_submission_soon(cloud, cluster, proxy):
    proxy.fail(401, times=None)
    job = {**JOB, "namespace": cluster.namespace}
    error = Running(job, credentials=Credentials(cloud=cloud), pace=Pace(first_contact=0)).error()
    assert "its identity has access to the cluster" in str(error)


def test_a_waiter_that_takes_over_while_the_cloud_is_down_keeps_the_job(cloud, cluster):
    lines = []

    def new_process(pace):
        backend = KubernetesBackend(Session(Credentials(cloud=cloud)), cluster.namespace)
        return Step(backend, Identity("run", "train"), Reporter(lines.append), pace)

    def play(job):
        job.start()
        eventually(lambda: any("the cloud is down" in line for line in lines))
        cloud.down = False
        job.succeed()

    submitted = drive(new_process(Pace()).submit(plan(assemble(read_job(JOB), None, {}))))
    cloud.down = True
    cluster.script(play)
    waiting = new_process(Pace(first_contact=0)).wait(submitted, StepPolicy(), deferred=True)
    assert asyncio.run(drive_async(waiting)).result.state == "Succeeded"
