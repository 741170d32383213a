"""Falling back from one of Kueue's queues to another, and what a queued job says of its wait."""

import time
from datetime import datetime

import pytest

from tests.cluster.commands import HANG
from tests.cluster.queues import KUEUE, add_kueue_queue
from tests.harness.waiting import eventually

pytestmark = pytest.mark.timeout(600)

PLAIN = ("--target", "batch-job")
IN_THE_TEAMS = {"gpus_per_node": 1, "kueue_queue": "team"}


@pytest.fixture
def queues(real_cluster, create):
    """`team` and `also-team` share the room for one job, and `spot` has its own."""
    add_kueue_queue(real_cluster, create, gpus=2)
    add_kueue_queue(real_cluster, create, gpus=2, name="spot")
    local = {"apiVersion": KUEUE, "kind": "LocalQueue", "metadata": {"name": "also-team"}}
    local["spec"] = {"clusterQueue": real_cluster.namespace}
    real_cluster.custom.create_namespaced_custom_object(*KUEUE.split("/"), real_cluster.namespace, "localqueues", local)


@pytest.mark.parametrize("is_killed", [False, True], ids=["undisturbed", "killed at each move"])
def test_a_full_queue_falls_back_to_another(user, queues, is_killed):
    user.start(HANG, *PLAIN, name="rival", **IN_THE_TEAMS).says("] training")
    fallbacks = [{"after": 15, "kueue_queue": "also-team"}, {"after": 15, "kueue_queue": "spot"}]

    def start():
        return user.start("true", *PLAIN, "--run-id", "night", fallbacks=fallbacks, **IN_THE_TEAMS)

    step = start()
    for number in (1, 2) if is_killed else ():
        step.says(f"moving on to fallback {number}")
        step.process.kill()
        step = start()
    attempts = step.answer()["attempts"]
    assert [(each["fallback"], each["reason"]) for each in attempts] == [
        (None, "QueueTimeout"),
        (1, "QueueTimeout"),
        (2, "Succeeded"),
    ]
    times = [datetime.fromisoformat(each["submitted_at"]).timestamp() for each in attempts]
    print("seconds from `after` to the next job:", times[1] - times[0] - 15, times[2] - times[1] - 15)


def test_a_job_that_has_run_keeps_its_place_and_says_where_that_is(user, queues):
    fallbacks = [{"after": 30, "kueue_queue": "spot"}]  # a busy Kueue must have admitted it by then
    job = {**IN_THE_TEAMS, "fallbacks": fallbacks}
    go = user.cluster.scratch / "go"
    script = f"trap 'exit 143' TERM; echo training; until [ -e {go} ]; do sleep 1; done"
    first = user.start(script, *PLAIN, "--run-id", "night", **job)
    first.says("] training")
    urgent = {**IN_THE_TEAMS, "labels": {"kueue.x-k8s.io/priority-class": user.cluster.namespace}}
    user.start(script, *PLAIN, name="urgent", **urgent).says("] training")
    first.says("Kueue has evicted the job (Preempted)")
    first.says("; position 1 in the queue")
    user.start(script, *PLAIN, name="as-urgent", **urgent).says("; position 1 in the queue")
    first.says("; position 2 in the queue")
    first.process.kill()
    second = user.start(script, *PLAIN, "--run-id", "night", **job)
    second.says("queued: Kueue")
    time.sleep(35)
    go.touch()
    [attempt] = second.answer()["attempts"]
    assert (attempt["reason"], attempt["fallback"], attempt["evictions"]) == ("Succeeded", None, {"Preempted": 1})
    eventually(lambda: not user.cluster.live_pods())
