"""A node that a test may take away, and a trainer that notices."""

import subprocess

TRAINER = """
import datetime, os, sys, time, torch, torch.distributed as dist
dist.init_process_group("gloo")
group = dist.new_group(timeout=datetime.timedelta(seconds=int(sys.argv[1])))
for step in range(int(sys.argv[2]) if os.environ["TRAINSTEP_ATTEMPT"] == "1" else 2):
    dist.all_reduce(torch.ones(1), group=group)
    print("step", step, flush=True)
    time.sleep(1)
dist.destroy_process_group()
"""
SPARE = {"key": "trainstep-spare", "operator": "Exists"}


class Node:
    def __init__(self, cluster, command, name, spares):
        self.cluster, self.command, self.name, self.remedy = cluster, command, name, None
        self.neighbours = [each for each in spares if each != name]

    def suffer(self, action):
        self.remedy = "resume" if action == "pause" else "boot"
        subprocess.run([*self.command, action, self.name], check=True)

    def recover(self):
        if self.remedy:
            subprocess.run([*self.command, self.remedy, self.name], check=True)
        self.remedy = None

    def ready(self):
        conditions = self.cluster.core.read_node(self.name).status.conditions
        return any(each.type == "Ready" and each.status == "True" for each in conditions)
