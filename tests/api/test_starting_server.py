"""A kube-apiserver that has just started answers 403 until it has read its roles.

The proxy plays that, as Kubernetes 1.34 was seen to do it: at first /readyz is refused too. Then /readyz answers 500
and names `informer-sync`, and for a few seconds more it names only other checks.
"""

import pytest

from tests.api.test_client import JOBS, as_account, train
from tests.harness.steps import JOB, Running
from tests.harness.waiting import eventually
from trainstep import run
from trainstep.backends.kubernetes.client import ROLES_LOAD_SECONDS, Client, Timeouts, path
from trainstep.clock import Clock
from trainstep.request_errors import Denied, Unavailable

READYZ = "^/readyz$"
CACHES_FILLING = {"status": 500, "message": "[+]etcd ok [-]informer-sync failed: reason withheld"}
NO_WORD_ON_ROLES = {
    "refused": {"status": 403},
    "not routed": {"status": 404},
    "unwell": {"status": 500, "message": "[-]kms-providers failed: reason withheld [+]informer-sync ok"},
}


class HandClock(Clock):
    seconds = 0.0

    def elapsed(self):
        return self.seconds


class Asker:
    """An account that may not read Events, and a clock that moves only when it is told to."""

    def __init__(self, cluster):
        self._namespace, self._clock = cluster.namespace, HandClock()
        self._client = Client(as_account(cluster, without=["events"])[1], self._clock, Timeouts())

    def ask(self, resource, at=0):
        self._clock.seconds = at
        try:
            self._client.get(path("v1", self._namespace, resource))
        except (Denied, Unavailable) as error:
            return type(error)
        return "allowed"

    def keep_asking(self, resource, since, seconds):
        return {self.ask(resource, at) for at in range(since, since + int(seconds), 5)}


@pytest.fixture
def asker(cluster):
    return Asker(cluster)


@pytest.mark.parametrize("readyz", [{"status": 403}, CACHES_FILLING])
def test_a_first_request_outlasts_it(cluster, proxy, readyz):
    proxy.fail(**readyz, path=READYZ, times=2)
    proxy.fail(403, path="^/api", times=2)
    assert run(JOB, wait=False).state == "Submitted"


def test_a_server_that_gets_ready_between_two_requests_is_asked_again(asker, proxy):
    proxy.fail(403, path="pods")
    assert asker.ask("pods") == "allowed"


def test_a_watch_does_not_take_it_for_a_missing_right(cluster, proxy):
    step = Running()
    job = cluster.next_job().start()
    step.says("running")
    eventually(lambda: proxy.open_streams(r"/pods\?"))
    starting = proxy.fail(403, times=None)
    proxy.cut_streams()
    eventually(lambda: [request.status for request in proxy.seen("GET", r"/pods\?")].count(403) >= 2)
    starting.clear()
    eventually(lambda: proxy.open_streams(r"/pods\?"))
    job.succeed()
    assert step.result().warnings == []
    assert [line for line in step.lines if "may not" in line] == []


def test_a_clean_up_does_not_take_it_for_a_missing_right(cluster, proxy):
    proxy.fail(403, path=READYZ, times=2)
    refusals = proxy.fail(403, method="DELETE", path="pods", times=2)
    job, _ = train(cluster, Running(finish_timeout=0), worker_ends=False)
    assert (refusals.hits, job.running_pods()) == (2, [])
    assert proxy.seen("DELETE", JOBS) == []  # which is what an account that may not delete pods resorts to


def test_a_real_denial_is_believed_at_once_and_costs_one_request_from_then_on(asker, proxy):
    assert asker.ask("events") is Denied
    assert len(proxy.requests) == 3
    assert asker.ask("events", at=3600) is Denied
    assert len(proxy.requests) == 4


def test_a_right_that_was_granted_since_is_doubted_like_any_other(asker, proxy):
    proxy.fail(403, path="pods", times=2)
    assert [asker.ask("pods"), asker.ask("pods")] == [Denied, "allowed"]
    proxy.fail(403, times=None)
    assert asker.ask("pods") is Unavailable


def test_a_server_that_says_it_is_filling_its_caches_is_given_all_the_time_it_needs(asker, proxy):
    proxy.fail(**CACHES_FILLING, path=READYZ, times=None)
    assert asker.keep_asking("events", 0, 4 * ROLES_LOAD_SECONDS) == {Unavailable}


@pytest.mark.parametrize("readyz", NO_WORD_ON_ROLES.values(), ids=NO_WORD_ON_ROLES)
def test_without_its_word_a_denial_is_doubted_once_and_for_a_while(asker, proxy, readyz):
    proxy.fail(**readyz, path=READYZ, times=None)
    assert asker.keep_asking("events", 0, ROLES_LOAD_SECONDS) == {Unavailable}
    assert asker.ask("events", at=ROLES_LOAD_SECONDS) is Denied
    assert asker.ask("secrets", at=ROLES_LOAD_SECONDS) is Denied
    assert asker.ask("events", at=3600) is Denied


@pytest.mark.parametrize(("outage_seen", "later"), [(True, 10), (False, 3600)])
def test_each_start_of_the_server_gets_its_own_time(asker, proxy, outage_seen, later):
    proxy.fail(403, times=None)
    assert asker.ask("pods") is Unavailable
    if outage_seen:
        proxy.down()
        assert asker.ask("pods", at=5) is Unavailable
        proxy.up()
    assert asker.keep_asking("pods", later, ROLES_LOAD_SECONDS) == {Unavailable}
