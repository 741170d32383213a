"""A real API server with running jobs in it, and the processes that wait for them."""

import itertools
import json
import os
import subprocess
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

import psutil

from tests.harness import crds
from tests.harness.apiserver import ApiServer
from tests.harness.node import Node
from tests.harness.operator import Job
from tests.harness.waiting import eventually, timestamp
from trainstep import TrainingJob
from trainstep.builder.manifest import build
from trainstep.families import target_named
from trainstep.monitor.observe.jobs import read_job
from trainstep.monitor.state.history import History
from trainstep.step.identity import Identity
from trainstep.step.plan import definition_of, plan

ROOT = Path(__file__).parents[1]
POLICY = {"finish_timeout": 0}  # the worker that runs on after the lead is stopped at once
DEFINITION = {
    "kind": "PyTorchJob",
    "name": "ranker",
    "image": "example.com/ranker:7",
    "command": ["torchrun", "train.py"],
    "nodes": 2,
    "gpus_per_node": 8,
    "env": {"DATA": "s3://datasets/clicks", "EPOCHS": 40},
}
ENVIRONMENTS = {
    "blocking_step": "dev",
    "deferred_step": "airflow-newest",
    "pod_trigger": "airflow-newest",
    "job_trigger": "airflow-newest",
    "training_client": "peer-sdk",
    "raw_watch": "peer-sdk",
}
AUDIT_POLICY = """
apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [ResponseStarted, ResponseComplete]
rules: [{level: Metadata, userGroups: [system:serviceaccounts]}]
"""


@contextmanager
def cluster() -> Iterator[tuple[ApiServer, Node]]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "policy.yaml").write_text(AUDIT_POLICY)
        flags = ["--audit-policy-file=policy.yaml", "--audit-log-path=audit.log", "--audit-log-maxsize=0"]
        with closing(ApiServer(folder, crds.training_operator(), flags)) as server, closing(Node(server)) as node:
            server.api.versions["Job"] = "batch/v1"
            yield server, node


@dataclass
class Entry:
    """Something that runs, and what a contestant is told about it."""

    job: Any
    told: dict[str, Any]

    @property
    def name(self) -> str:
        return self.told["name"]


class Stage:
    """One contestant's namespace and account."""

    def __init__(self, server: ApiServer, node: Node, contestant: str) -> None:
        self.server, self.node, self.contestant = server, node, contestant
        self.namespace, self._numbers = server.namespace(), itertools.count()
        everything = [{"apiGroups": ["*"], "resources": ["*"], "verbs": ["*"]}]
        self.account = server.account(self.namespace, ROOT / "deploy/role.yaml" if self.ours else everything)
        self.kubeconfig = server.kubeconfig(self.namespace, token=self.account.token())
        self.connection = json.dumps({"conn_type": "kubernetes", "extra": {"kube_config_path": str(self.kubeconfig)}})

    @property
    def ours(self) -> bool:
        return self.contestant.endswith("_step")

    @property
    def url(self) -> str:
        """Where the end of this contestant's jobs shows."""
        kind = {"pod_trigger": "Pod", "job_trigger": "Job"}.get(self.contestant, "PyTorchJob")
        return self.server.api.path(kind, None, self.namespace)

    def start(self, count: int) -> list[Entry]:
        start = self._start_batch_job if self.contestant == "job_trigger" else self._start
        with ThreadPoolExecutor(8) as pool:
            return list(pool.map(lambda _: start(), range(count)))

    def warm_up(self, waiters: "Waiters") -> None:
        """One job from start to end, so that imports are not counted, and nothing is left cached."""
        [entry] = self.start(1)
        waiters.wait_for(entry.told)
        self.finish(entry)
        waiters.until("returned", [entry.name])
        waiters.reports["returned"].clear()

    def submit(self, nodes: int = 2) -> Entry:
        """What a step submits, without the look for an earlier job that would make 10,000 slow."""
        definition, identity = (
            {**DEFINITION, "nodes": nodes, "step": POLICY},
            Identity(f"run-{next(self._numbers)}", "ranker"),
        )
        job, now = TrainingJob(**definition), time.time()
        stamp = identity.stamp(plan(job), definition_of(job), 1, History(started=now), now)
        manifest = build(job, target_named("training-operator-1.8"), stamp).manifest
        created = self.server.api.create(manifest, self.namespace)
        ref = read_job(created).ref
        watch = {
            "place": {"backend": "kubernetes", "kubernetes_conn_id": "kubernetes_default", "namespace": ref.namespace},
            "job": vars(ref),
            "policy": POLICY,
            "identity": vars(identity),
            "instance": {"dag_id": "nightly", "run_id": identity.run, "task_id": "train", "map_index": -1},
            "not_after": None,
        }
        name = f"{ref.name}-master-0" if self.contestant == "pod_trigger" else ref.name
        told = {
            "blocking_step": {"run": identity.run, "definition": definition},
            "deferred_step": {"spec": json.dumps(watch)},
        }.get(self.contestant, {"namespace": ref.namespace})
        return Entry(Job(self.node, created), {"name": name, **told})

    def finish(self, entry: Entry, *, straggler: bool = False) -> None:
        """The lead prints its result and exits. A straggler runs on, so that a step has a pod to remove."""
        if self.contestant == "job_trigger":
            conditions = [{"type": kind, "status": "True"} for kind in ("SuccessCriteriaMet", "Complete")]
            status = {"active": 0, "succeeded": 1, "completionTime": timestamp(), "conditions": conditions}
            self.server.api.patch_status(entry.job, status)
        else:
            if not straggler:
                entry.job.pod("worker-0").exit(0)
            entry.job.pod("master-0").log(f'TRAINSTEP_RESULT={{"job": "{entry.name}"}}\n').exit(0)
            conditions = [{"type": kind, "status": "True"} for kind in ("Created", "Succeeded")]
            self.server.api.patch_status(entry.job.manifest, {"conditions": conditions, "completionTime": timestamp()})

    def requests(self, began: float, ended: float) -> Counter[str]:
        """What the server's audit log has from this account in that time: "status", or "other".

        Opening a watch again is no request for one job's status: the watch serves the whole process.
        """
        counts: Counter[str] = Counter()
        with (self.server.directory / "audit.log").open() as log:
            for record in (json.loads(line) for line in log if f'"{self.account.user}"' in line and line[-1] == "\n"):
                at = datetime.fromisoformat(record["requestReceivedTimestamp"].replace("Z", "+00:00")).timestamp()
                if began <= at < ended:
                    is_log = record.get("objectRef", {}).get("subresource") == "log"
                    counts["status" if record["verb"] in ("get", "list") and not is_log else "other"] += 1
        return counts

    def _start(self) -> Entry:
        entry = self.submit()
        lead = entry.job.start_at_once().pod("master-0").log("epoch 0\n")
        lead.event("FailedScheduling", "0/1 nodes are available: 1 Insufficient nvidia.com/gpu.")
        return entry

    def _start_batch_job(self) -> Entry:
        name = f"ranker-{next(self._numbers)}"
        pod = {"restartPolicy": "Never", "containers": [{"name": "main", "image": DEFINITION["image"]}]}
        manifest = {"kind": "Job", "metadata": {"name": name}, "spec": {"template": {"spec": pod}}}
        job = self.server.api.create(manifest, self.namespace)
        self.server.api.patch_status(job, {"active": 1, "startTime": timestamp()})
        return Entry(job, {"name": name, "namespace": self.namespace})


class Waiters:
    """A contestant's process."""

    def __init__(self, stage: Stage, contestant: str | None = None) -> None:
        contestant = contestant or stage.contestant
        home = Path(tempfile.mkdtemp(dir=stage.server.directory))
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "KUBECONFIG": str(stage.kubeconfig),
            "AIRFLOW_CONN_KUBERNETES_DEFAULT": stage.connection,
        }
        command = [ROOT / ".tools" / ENVIRONMENTS[contestant] / "bin/python", ROOT / "benchmarks/contestant.py"]
        self.log = home / "log"
        with self.log.open("w") as log:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": log}
            self.process = psutil.Popen([*command, contestant], env=environment, text=True, **pipes)
        self.reports: dict[str, dict[str, tuple[float, Any]]] = {
            "started": {},
            "created": {},
            "returned": {},
            "wrote": {},
        }
        self.stalls: list[tuple[float, float]] = []
        threading.Thread(target=self._listen, daemon=True).start()

    def wait_for(self, *jobs: dict[str, Any]) -> None:
        self.process.stdin.writelines(json.dumps(job) + "\n" for job in jobs)
        self.process.stdin.flush()
        self.until("started", [job["name"] for job in jobs])

    def until(self, what: str, names: list[str]) -> None:
        def reported() -> bool:
            assert self.process.poll() is None, self.log.read_text()[-2000:]
            return all(name in self.reports[what] for name in names)

        eventually(reported, timeout=900, what=f"{len(names)} waiters to have {what}")

    @property
    def cpu(self) -> float:
        return sum(self.process.cpu_times()[:2])

    @property
    def megabytes(self) -> float:
        return self.process.memory_info().rss / 1e6

    @property
    def sockets(self) -> int:
        return len(self.process.net_connections("tcp"))

    def close(self) -> None:
        self.process.kill()
        self.process.wait()

    def _listen(self) -> None:
        for what, name, at, value in map(json.loads, self.process.stdout):
            if what == "stall":
                self.stalls.append((at, value))
            else:
                self.reports[what].setdefault(name, (at, value))
