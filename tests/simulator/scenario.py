"""All that a seed decides before the run begins."""

import math
import random
from dataclasses import dataclass, field, replace

from tests.simulator.timeline import DAY, HOUR, MINUTE

MOMENTS = (
    "a job is made",
    "a pod pulls",
    "a container is made",
    "a rank has finished",
    "a job is deleted",
    "an outage ends",
    "a waiter is killed",
)
FAULTS = (
    "power cut",
    "reboot",
    "spot loss",
    "drain",
    "deletion",
    "outage",
    "blackout",
    "cut",
    "kill",
    "absence",
    "preemption",
    "sweep",
)
SPARE = "spare"  # a queue, or a pool of nodes, that has room when the usual one is full
_TARGETS = {"PyTorchJob": "training-operator-1.9", "TrainJob": "trainer-2", "Job": "batch-job"}
_FLAWS = ("no such image", "endless pull", "no room", "no operator")


@dataclass(frozen=True)
class Scenario:
    seed: int = 0
    kind: str = "PyTorchJob"
    nodes: int = 2
    elastic: bool = False
    queued: bool = False
    deferred: bool = False
    checkpoints: bool = True
    policy: dict = field(default_factory=dict)
    fallbacks: tuple = ()
    dies_at_each_move: bool = False  # the waiter, between deleting one job and making the next
    # The trainer
    steps: int = 3
    step_seconds: float = 5
    import_seconds: float = 1
    upload_seconds: float = 0  # for which all but rank 0 work on after the last step
    on_sigterm: str = "dies"
    result_way: str | None = "file"
    all_give_results: bool = False
    needs_result: bool = False
    mishaps: tuple = ()  # the step at which it has a "crash" or a "hang" of its own
    # The cluster
    flaw: str | None = None  # for which the job can never run
    pull_seconds: float = 1
    failed_pulls: int = 0
    queue_seconds: float = 0
    sluggishness: float = 0  # the share of watch events that are seconds late
    after_outage: float = 0  # the step begins as an outage of this length ends
    faults: tuple = ()  # each at so many seconds
    ambushes: tuple = ()  # each at the so-manieth of one of the MOMENTS, where random times would seldom fall

    @property
    def needed(self):
        return self.nodes - 1 if self.elastic else self.nodes

    @property
    def longest_poll(self):
        return self.policy.get("stall_timeout", math.inf) / 4

    @property
    def target(self):
        return _TARGETS[self.kind]

    def job(self):
        job = {"kind": "pytorch", "name": "train", "image": "image", "command": ["train"], "step": self.policy}
        job |= {"nodes": self.nodes, "gpus_per_node": 1, "namespace": "ml"}
        job |= {"checkpoint_dir": "s3://bucket/runs"} if self.checkpoints else {}
        job |= {"kueue_queue": "team"} if self.queued else {}
        job |= {"elastic": {"min_replicas": self.needed}, "restart_policy": "OnFailure"} if self.elastic else {}
        return job | {"fallbacks": list(self.fallbacks)}

    @classmethod
    def seeded(cls, seed):
        scenario, chance = cls.on_an_operator(seed), random.Random(f"beyond/{seed}")
        if not scenario.elastic and chance.random() < 1 / 3:
            scenario = replace(scenario, kind="Job")
        if chance.random() < 1 / 3:
            fallbacks = tuple(_fallback(chance, scenario.queued) for _ in range(chance.randint(1, 3)))
            scenario = replace(scenario, fallbacks=fallbacks, dies_at_each_move=chance.random() < 1 / 3)
        return scenario

    @classmethod
    def on_an_operator(cls, seed):
        chance = random.Random(seed)

        def one_in(number):
            return chance.random() < 1 / number

        kind = chance.choice(["PyTorchJob", "TrainJob"])
        elastic = kind == "PyTorchJob" and one_in(6)
        steps, step_seconds = chance.randint(2, 10), chance.choice([10, MINUTE, 10 * MINUTE, 2 * HOUR, 8 * HOUR, DAY])
        flaw = chance.choice(_FLAWS) if one_in(10) else None
        upload_seconds = 0 if elastic else chance.choice([0, 0, 0, 20, 5 * MINUTE, 25 * MINUTE])
        result_way = chance.choice(["file", "file", "printed", "printed", None])
        length = steps * step_seconds + 2 * MINUTE
        policy = _policy(chance, step_seconds, length, upload_seconds, flaw)
        kinds = ["crash"] if elastic or "stall_timeout" not in policy else ["crash", "hang"]
        mishaps = {chance.randrange(steps): chance.choice(kinds) for _ in range(chance.choice([0, 0, 0, 1, 2]))}
        if elastic and step_seconds >= 8 * HOUR:
            steps, mishaps = 22, dict.fromkeys(range(22), "crash")
        # A run has only some sorts of fault, so that those meet each other often.
        sorts = chance.sample(FAULTS, chance.randint(1, 4))
        return cls(
            seed=seed,
            kind=kind,
            nodes=3 if elastic else chance.choice([1, 2, 2, 2, 3]),
            elastic=elastic,
            queued="preemption" in sorts or one_in(4),
            deferred=one_in(2),
            checkpoints=not one_in(8),
            policy=policy,
            steps=steps,
            step_seconds=step_seconds,
            import_seconds=chance.choice([2, 10, 45, 4 * MINUTE]),
            upload_seconds=upload_seconds,
            on_sigterm=chance.choice(["dies", "ignores it", "exits with 0", "saves with its peers"]),
            result_way=result_way,
            all_give_results=elastic or one_in(3),
            needs_result=bool(result_way) and one_in(2),
            mishaps=tuple(mishaps.items()),
            flaw=flaw,
            pull_seconds=math.inf if flaw == "endless pull" else chance.choice([1, 1, 20, 3 * MINUTE, 20 * MINUTE]),
            failed_pulls=chance.choice([0, 0, 0, 1, 3]),
            queue_seconds=math.inf if flaw == "no room" else chance.choice([0, 0, 30, 20 * MINUTE, 3 * HOUR]),
            sluggishness=chance.choice([0, 0.02, 0.2]),
            after_outage=chance.uniform(30, 400) if one_in(10) else 0,
            faults=tuple(
                sorted((chance.uniform(0, 1.2 * length), chance.choice(sorts)) for _ in range(chance.randrange(5)))
            ),
            ambushes=tuple(
                (chance.choice(MOMENTS), chance.choice([1, 1, 2, 3]), chance.choice(sorts))
                for _ in range(chance.randrange(6))
            ),
        )


def _fallback(chance, is_queued):
    if chance.random() < 1 / 3:
        return {"when": chance.choice(["ReplicaFailed", "ReplicaLost", "Stalled"]), "env": {"BATCH": 16}}
    pool = chance.choice([SPARE, "full"])
    place = {"node_selector": {"pool": pool}} | ({"kueue_queue": pool} if is_queued else {})
    return {"after": chance.choice([20, 5 * MINUTE, HOUR]), **place}


def _policy(chance, step_seconds, length, upload_seconds, flaw):
    def perhaps(*values):
        return chance.choice([None] * len(values) + list(values))

    policy = {
        "timeout": perhaps(length / 2, 3 * length + 4 * HOUR, 10 * length + DAY),
        "queue_timeout": 2 * HOUR if flaw == "no room" else perhaps(10 * MINUTE, 2 * HOUR, 6 * HOUR),
        "start_timeout": perhaps(10 * MINUTE, 45 * MINUTE),
        "stall_timeout": perhaps(max(3 * step_seconds, upload_seconds, MINUTE)),
        "finish_timeout": perhaps(HOUR),
        "max_restarts": perhaps(1, 3),
        "max_infra_restarts": chance.choice([None, 0, 10, 10, 10]),
        "on_finish": perhaps("delete", "delete_on_success"),
        "logs": perhaps("all", "none"),
    }
    return {name: value for name, value in policy.items() if value is not None}
