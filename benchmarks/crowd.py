"""What many deferred waiters cost one process."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import cache

from benchmarks.goals import goal, table
from benchmarks.stage import Entry, Stage, Waiters
from tests.harness.apiserver import ApiServer
from tests.harness.node import Node
from tests.harness.usage import sample
from trainstep.logs.schedulers import REQUESTS_PER_SECOND

WINDOW = 120  # seconds: everything that a waiter does periodically happens in it
SETTLING = 20
LINE_SECONDS = 10  # each lead writes a line this often
SAMPLE_SECONDS = 60  # and its wrapper a sample of its usage
ENDED = 200  # how many jobs are ended at the last, as fast as the server lets us


@dataclass
class Cost:
    start_cpu: float
    cpu: float  # seconds a minute
    megabytes: float
    sockets: int
    stall: float
    status_requests: float  # a minute for each job
    other_requests: float  # a second

    def cells(self) -> list[str]:
        return [f"{value:.{places}f}" for value, places in zip(vars(self).values(), (1, 2, 0, 0, 3, 2, 1), strict=True)]


COLUMNS = ["CPU s to start", "CPU s/min", "more MB", "sockets", "worst stall", "status/min/job", "other requests/s"]


def train(stage: Stage, entries: list[Entry], waiters: Waiters, seconds: int) -> int:
    """Writes the jobs' logs for a while. Returns the most sockets that were seen open."""
    began, sockets = time.time(), 0
    for second in range(seconds):
        for entry in entries[second % LINE_SECONDS :: LINE_SECONDS] if stage.ours else ():
            entry.job.pod("master-0").log(f"step {second}: loss 0.4213, 1830 samples/s\n")
        for entry in entries[second % SAMPLE_SECONDS :: SAMPLE_SECONDS] if stage.ours else ():
            entry.job.pod("master-0").log(sample(seconds=600 + second, gpus=8, gpu_busy=0.9, gpus_unused=0).line())
        sockets = max(sockets, waiters.sockets)
        time.sleep(max(began + second + 1 - time.time(), 0))
    return sockets


@cache
def measure(server: ApiServer, node: Node, contestant: str, count: int) -> Cost:
    stage = Stage(server, node, contestant)
    with closing(Waiters(stage)) as waiters:
        stage.warm_up(waiters)
        entries = stage.start(count)
        started, idle_cpu, idle_megabytes = time.time(), waiters.cpu, waiters.megabytes
        waiters.wait_for(*(entry.told for entry in entries))
        sockets = train(stage, entries, waiters, SETTLING)
        began, began_cpu = time.time(), waiters.cpu
        sockets = max(sockets, train(stage, entries, waiters, WINDOW))
        ended, cpu, megabytes = time.time(), waiters.cpu - began_cpu, waiters.megabytes - idle_megabytes
        assert not waiters.reports["returned"], waiters.reports["returned"].popitem()
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(stage.finish, last := entries[-ENDED:]))
        waiters.until("returned", [entry.name for entry in last])
        for name, (_, value) in waiters.reports["returned"].items():
            assert value == ({"job": name} if stage.ours else "success"), (name, value)
    requests, minutes = stage.requests(began, ended), (ended - began) / 60
    return Cost(
        start_cpu=began_cpu - idle_cpu,
        cpu=cpu / minutes,
        megabytes=megabytes,
        sockets=sockets,
        stall=max((late for at, late in waiters.stalls if at > started), default=0),
        status_requests=requests["status"] / minutes / count,
        other_requests=requests["other"] / minutes / 60,
    )


def beside_the_peer(server: ApiServer, node: Node) -> None:
    ours, peer = (measure(server, node, contestant, 1000) for contestant in ("deferred_step", "job_trigger"))
    table("1,000 deferred waiters", COLUMNS, {"trainstep": ours.cells(), "KubernetesJobTrigger": peer.cells()})
    goal("CPU, as a share of the peer's", ours.cpu / peer.cpu, at_most=0.15)
    goal("memory, as a share of the peer's", ours.megabytes / peer.megabytes, at_most=0.15)
    goal("sockets", ours.sockets, at_most=29)
    goal("worst stall of the event loop, in seconds", ours.stall, at_most=0.5)
    goal("status requests a minute for each job", ours.status_requests, at_most=0)
    goal("requests a second for logs and their bookmarks", round(ours.other_requests), at_most=REQUESTS_PER_SECOND)


def tenfold(server: ApiServer, node: Node) -> None:
    few, many = (measure(server, node, "deferred_step", count) for count in (1000, 10_000))
    table("Ten times the waiters", COLUMNS, {"1,000": few.cells(), "10,000": many.cells()})
    for what, field in (("CPU to start", "start_cpu"), ("CPU", "cpu"), ("memory", "megabytes")):
        ratio = getattr(many, field) / getattr(few, field) / 10
        goal(f"{what} for each waiter, times that among 1,000", ratio, at_most=1.5)
