"""The night on a bad cluster, and proof that its checks of the training can fail. `pytest -s` prints what happens."""

import os
import shlex
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.cluster.night import rivals, runs
from tests.cluster.night.checks import has_lost_its_result, violations
from tests.cluster.night.runs import POLICY, Plan
from tests.cluster.night.training import HOOK, SPARE, operators_of
from tests.cluster.night.weather import Weather
from tests.cluster.queues import add_kueue_queue
from tests.harness.waiting import eventually

RUNS = int(os.environ.get("TRAINSTEP_TEST_RUNS", 60))
SEED = int(os.environ.get("TRAINSTEP_TEST_SEED", 1))
SIDE_BY_SIDE = 7
WITH_RIVALS = range(3, min(RUNS, 50), 3)  # the runs beside which they start
QUICK = "def before_step(step): pass"
FORGETFUL = f"{HOOK}\ntorch.optim.SGD.load_state_dict = lambda *_: None"


class Night:
    def __init__(self, cluster, weather, kubeconfig, folder):
        self.cluster, self.weather, self.kubeconfig, self.folder = cluster, weather, str(kubeconfig), folder
        self.weights, self.operators = None, operators_of(cluster)
        quick = Plan("undisturbed", self.operators[0], hook=QUICK)
        self.weights = self.play(quick).result["outputs"]["weights_sha256"]

    def play(self, plan):
        record = runs.play(plan, self.cluster, self.weather, self.kubeconfig, self.folder / plan.name)
        reasons = [attempt["reason"] for attempt in record.result["attempts"]]
        print(time.strftime("%T"), plan.name, plan.operator, f"{record.seconds:.0f} s", reasons, flush=True)
        if broken := self.weights and self.violations(record):
            print(f"VIOLATION: {broken}: {record.result['message']} {record.left_running}", flush=True)
        return record

    def play_rival(self, rival, plan):
        outcome = rivals.play(rival, plan, self.cluster, self.weather.nodes, self.weights)
        print(time.strftime("%T"), plan.name, f"{rival}: {outcome}", flush=True)
        return rival, outcome

    def violations(self, record):
        return violations(record, self.weather.faults, self.weights)


@pytest.fixture
def night(real_cluster, user, tmp_path):
    command, nodes, registry = (
        os.environ.get(f"TRAINSTEP_TEST_{n}") for n in ("NODE_COMMAND", "SPARE_NODES", "REGISTRY")
    )
    if not (command and nodes and nodes.count(",") >= 2 and registry):
        pytest.skip("needs three nodes that it may crash, and a registry: see CONTRIBUTING.md")
    weather = Weather(real_cluster, shlex.split(command), nodes.split(","), SEED)
    return Night(real_cluster, weather, user.kubeconfig, tmp_path)


@pytest.fixture
def kueue(real_cluster, user, create):
    """Kueue ignores the queue of a kind that its configuration leaves out, and those runs would prove nothing."""
    add_kueue_queue(real_cluster, create, gpus=8)
    for operator in operators_of(real_cluster):
        job = {"runtime": "torch-distributed"} if operator == "trainer" else {}
        result = user.run("true", "--queue-timeout", "10", kueue_queue="absent", **job)
        assert result["reason"] == "QueueTimeout", f"enable {result['kind']} in Kueue's configuration"


@pytest.mark.timeout(4 * 3600)
def test_the_six_promises_hold_through_a_bad_night(night, kueue):
    plans, beside = [Plan.seeded(SEED, number, night.operators) for number in range(RUNS)], []
    with_rivals = WITH_RIVALS if "trainer" in night.operators else ()

    def play(number):
        if number in with_rivals:
            beside.extend(background.submit(night.play_rival, rival, plans[number]) for rival in rivals.RIVALS)
        return night.play(plans[number])

    with ThreadPoolExecutor(4 + RUNS) as background, ThreadPoolExecutor(SIDE_BY_SIDE) as slots:
        weather = background.submit(night.weather.blow, background)
        try:
            records = list(slots.map(play, range(RUNS)))
        finally:
            night.weather.over.set()
        weather.result()
    counts = {
        "faults": Counter(fault.kind for fault in night.weather.faults),
        "pulls": Counter(plan.pull for plan in plans),
        "killed waiters": sum(record.killed for record in records),
        "queued": sum(plan.queued for plan in plans),
        "attempts": Counter(each["reason"] for record in records for each in record.result["attempts"]),
        "outcomes": Counter(record.result["reason"] for record in records),
        "lost results": sum(map(has_lost_its_result, records)),
        "beside the rivals": [(records[n].result["reason"], round(records[n].seconds)) for n in with_rivals],
        "rivals": Counter(rival.result() for rival in beside),
    }
    print(*counts.items(), sep="\n")
    assert {record.plan.name: found for record in records if (found := night.violations(record))} == {}


@pytest.mark.timeout(900)
def test_a_needless_failure_and_wrong_weights_are_caught(night):
    """One step is given none of the restarts that its plan promises. The other's trainer resumes badly."""
    stingy = Plan("stingy", night.operators[0], policy=POLICY | {"max_infra_restarts": 0})
    forgetful = Plan("forgetful", night.operators[0], hook=FORGETFUL)
    night.weather.nodes = [node := night.weather.nodes[0]]
    with ThreadPoolExecutor() as pool:
        playing = pool.map(night.play, [stingy, forgetful])
        checkpoints = night.cluster.scratch.glob
        eventually(lambda: len(list(checkpoints("*/checkpoints/*/checkpoint.pt"))) == 3, 300)
        night.weather.inflict("drain", node, 5)
        failed, wrong = playing
    assert night.violations(failed) == []
    promised = replace(failed, plan=replace(stingy, policy=POLICY))
    assert night.violations(promised) == ["a job that could have finished was failed"]
    assert night.violations(wrong) == ["a success has the wrong weights"]


@pytest.mark.timeout(900)
def test_a_replica_that_nobody_stops_is_caught_even_on_a_node_that_has_just_booted(night):
    """A pod that is named like a replica belongs to no job, so the step leaves it running."""
    plan, node = Plan("untidy", night.operators[0], hook=QUICK), night.weather.nodes[0]
    container = {"name": "main", "image": night.cluster.image, "command": ["sleep", "900"]}
    spec = {"containers": [container], "nodeName": node, "tolerations": [SPARE], "terminationGracePeriodSeconds": 1}
    night.cluster.core.create_namespaced_pod(night.cluster.namespace, {"metadata": {"name": "untidy-9"}, "spec": spec})
    night.weather.inflict("reboot", node, 5)
    assert [pod.metadata.name for pod in runs.running_pods(plan, night.cluster, night.weather)] == ["untidy-9"]
    assert night.violations(night.play(plan)) == ["something runs after the verdict"]
