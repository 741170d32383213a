"""Faults of the whole cluster, one after another, which hit whatever is running."""

import random
import subprocess
import threading
import time
from contextlib import suppress
from dataclasses import dataclass

from kubernetes import client
from urllib3.exceptions import HTTPError

UNREACHABLE = (client.ApiException, HTTPError, OSError)
NODE_FAULTS = ("power cut", "reboot", "drain")
FAULTS = (*NODE_FAULTS, *NODE_FAULTS, "outage")
_PAUSE = (80, 140)  # seconds between two faults
_SECONDS = {"power cut": (150, 420), "reboot": (5, 30), "drain": (20, 60), "outage": (120, 180)}


@dataclass
class Fault:
    kind: str
    node: str | None
    began: float
    ended: float = float("inf")


class Weather:
    def __init__(self, cluster, command, nodes, seed):
        self.cluster, self.command, self.nodes = cluster, command, nodes
        self.chance, self.faults, self.over = random.Random(seed), [], threading.Event()

    def blow(self, pool):
        """Each pass through FAULTS has a new order. A node stays dead while other faults follow."""
        repairs = []
        while not self.over.is_set():
            for kind in self.chance.sample(FAULTS, len(FAULTS)):
                pause, seconds = self.chance.uniform(*_PAUSE), self.chance.uniform(*_SECONDS[kind])
                order = self.chance.sample(self.nodes, len(self.nodes))
                self.over.wait(pause)
                while kind == "power cut" and self.harmed_nodes():  # with more nodes dead, Kubernetes stops evicting
                    time.sleep(1)
                if self.over.is_set():
                    break
                if kind == "power cut":
                    repairs.append(pool.submit(self.inflict, kind, order[0], seconds))
                else:
                    node = next(each for each in order if each not in self.harmed_nodes())
                    self.inflict(kind, node if kind in NODE_FAULTS else None, seconds)
        for repair in repairs:
            repair.result()

    def harmed_nodes(self, within=0):
        """Now, or in the last so many seconds."""
        return {fault.node for fault in self.faults if fault.node and fault.ended > time.time() - within}

    def inflict(self, kind, node, seconds):
        self.faults.append(fault := Fault(kind, node, time.time()))
        print(f"{time.strftime('%T')} {kind} of {node or 'the API server'} for {seconds:.0f} s", flush=True)
        if kind == "drain":
            self._drain(node, seconds)
        else:
            harm, remedy = (["stop-api"], ["start-api"]) if kind == "outage" else (["crash", node], ["boot", node])
            subprocess.run([*self.command, *harm], check=True)
            self.over.wait(seconds)
            while node and not self._api_answers():  # a node that boots must register
                time.sleep(1)
            subprocess.run([*self.command, *remedy], check=True)
        fault.ended = time.time()

    def _drain(self, node, seconds):
        core, namespace = self.cluster.core, self.cluster.namespace
        persistently(lambda: core.patch_node(node, {"spec": {"unschedulable": True}}))
        for pod in persistently(self.cluster.pods):
            if pod.spec.node_name == node:
                with suppress(client.ApiException):  # it has gone by itself
                    name = pod.metadata.name
                    core.create_namespaced_pod_eviction(name, namespace, {"metadata": {"name": name}})
        self.over.wait(seconds)
        persistently(lambda: core.patch_node(node, {"spec": {"unschedulable": False}}))

    def _api_answers(self):
        with suppress(*UNREACHABLE):
            return self.cluster.core.list_node()
        return False


def persistently(request):
    """Outlasts the longest outage."""
    for _ in range(200):
        with suppress(*UNREACHABLE):
            return request()
        time.sleep(2)
    return request()
