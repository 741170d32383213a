"""One step of the night: its seeded plan, and the record of how it went."""

import json
import os
import random
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from tests.cluster.night.training import HOOK, OPERATORS, command, job_on
from tests.cluster.night.weather import UNREACHABLE, persistently

TIMEOUT = 1800
# No restart for crashes: the trainer has no bug, so a fault that is taken for its own fails the step.
POLICY = {"timeout": TIMEOUT, "max_restarts": 0, "max_infra_restarts": 10, "restart_backoff": 1}
POLICY["outage_timeout"] = 600  # as by default, but then also for a waiter that starts during an outage
_CATCHING_UP = 60  # a node that has booted removes the pods that were deleted while it was down
PULLS = (None, None, None, None, None, "slow100", "fail2", "fail1-slow20")


@dataclass(frozen=True)
class Plan:
    name: str
    operator: str
    mode: str = "blocking"
    launcher: str = "python"
    queued: bool = False
    pull: str | None = None
    kills: tuple = ()  # for each waiter that is killed: its seconds of life, and the seconds until the next one
    policy: dict = field(default_factory=lambda: POLICY)
    hook: str = HOOK

    @classmethod
    def seeded(cls, seed, number, operators):
        chance = random.Random(f"{seed}/{number}")
        return cls(
            name=f"run{seed}-{number}",
            operator=operators[number % len(operators)],
            mode=chance.choice(["blocking", "deferred"]),
            launcher=chance.choice(["torchrun", "python", "python", "python"]),
            queued=chance.random() < 0.3,
            pull=chance.choice(PULLS),
            kills=tuple((chance.uniform(2, 120), chance.uniform(0, 60)) for _ in range(chance.randrange(3))),
        )

    def image(self, cluster, puller=""):
        tag = f"{self.pull}-{cluster.namespace[-8:]}-{self.name}{puller}"
        return f"{os.environ['TRAINSTEP_TEST_REGISTRY']}/python:{tag}" if self.pull else cluster.image


@dataclass
class Record:
    plan: Plan
    began: float
    ended: float = 0
    killed: int = 0
    result: dict = field(default_factory=dict)
    conditions: tuple = ()  # those of its last job that are true
    noted_weights: frozenset = frozenset()  # by the trainer itself
    most_live_jobs: int = 0
    left_running: tuple = ()

    @property
    def seconds(self):
        return self.ended - self.began


def play(plan, cluster, weather, kubeconfig, folder):
    folder.mkdir()
    (own := cluster.scratch / plan.name).mkdir()
    job = job_on(cluster, weather.nodes, plan.operator, plan.hook, own)
    job |= {"name": plan.name, "image": plan.image(cluster), "step": plan.policy}
    job |= {"command": command(plan.launcher, "faulty.py")}
    job |= {"volumes": [{"mount_path": "/scratch", "empty_dir": True, "read_only": False}]}
    job |= {"kueue_queue": "team", "gpus_per_node": 1} if plan.queued else {}
    (folder / "job.json").write_text(json.dumps(job))
    record = Record(plan, time.time())
    program = [sys.executable, Path(__file__).with_name("waiter.py"), folder, plan.mode]
    with (folder / "log").open("a", buffering=1) as log:
        print(plan, file=log)
        for life, absence in [*plan.kills, (2 * TIMEOUT, 0)]:
            waiter = subprocess.Popen(program, env={**os.environ, "KUBECONFIG": kubeconfig}, stdout=log, stderr=log)
            _watch(record, cluster, life, waiter)
            if waiter.poll() is not None:
                break
            waiter.kill()
            waiter.wait()
            record.killed += 1
            print(f"{time.strftime('%T')} the waiter is killed", file=log)
            _watch(record, cluster, absence)
    record.ended = time.time()
    record.left_running = tuple(pod.metadata.name for pod in running_pods(plan, cluster, weather))
    record.result = json.loads((folder / "result.json").read_text())
    notes = own.glob("checkpoints/*/notes")
    record.noted_weights = frozenset(digest for file in notes for digest in file.read_text().split())
    last = [job for job in persistently(lambda: _jobs(plan, cluster)) if job["metadata"]["uid"] == record.result["uid"]]
    record.conditions = tuple(kind for job in last for kind in true_conditions(job))
    return record


def running_pods(plan, cluster, weather):
    """But for those that only their node can remove, while it is in no state to."""
    dead_nodes, just_back = weather.harmed_nodes(), weather.harmed_nodes(_CATCHING_UP)
    return [
        pod
        for pod in persistently(cluster.pods)
        if pod.metadata.name.startswith(f"{plan.name}-")
        and pod.status.phase not in ("Succeeded", "Failed")
        and pod.spec.node_name not in dead_nodes
        and not (pod.spec.node_name in just_back and pod.metadata.deletion_timestamp)
    ]


def true_conditions(job):
    return {each["type"] for each in job.get("status", {}).get("conditions") or () if each["status"] == "True"}


def _watch(record, cluster, seconds, waiter=None):
    until = time.time() + seconds
    while time.time() < until and not (waiter and waiter.poll() is not None):
        with suppress(*UNREACHABLE):
            live = [job for job in _jobs(record.plan, cluster) if _is_live(job)]
            record.most_live_jobs = max(record.most_live_jobs, len(live))
        time.sleep(min(5, seconds))


def _jobs(plan, cluster):
    group, version, plural = OPERATORS[plan.operator]
    selector = f"trainstep/run-id={plan.name}"
    listed = cluster.custom.list_namespaced_custom_object
    return listed(group, version, cluster.namespace, plural, label_selector=selector, _request_timeout=20)["items"]


def _is_live(job):
    """A failed TrainJob stays, suspended, until its successor exists. One that Kueue holds is still going to run."""
    is_queued = "kueue.x-k8s.io/queue-name" in job["metadata"]["labels"]
    endings = {"Succeeded", "Complete", "Failed", "FailureTarget"} | (set() if is_queued else {"Suspended"})
    return not (true_conditions(job) & endings or "deletionTimestamp" in job["metadata"])
