"""What the wrapper takes from a training that keeps a core busy, and draws a bar and prints a line at every step."""

import os
import statistics
import subprocess
import tempfile
import time

from benchmarks.goals import goal, table
from benchmarks.stage import ROOT
from trainstep import render

PAIRS = 3
TRAINER = """
import os, sys, time, torch
model, rows = torch.nn.Sequential(*(torch.nn.Linear(512, 512) for _ in range(4))), torch.randn(64, 512)
optimizer = torch.optim.SGD(model.parameters(), lr=1e-3)
for step in range(1500):
    optimizer.zero_grad()
    (loss := (model(rows) - rows).square().mean()).backward()
    optimizer.step()
    print(f"step {step} loss {loss.item()}", flush=True)
    print(f"\\r{step // 15}%| | {step}/1500 [", end="", file=sys.stderr, flush=True)
with open(f"/proc/{os.getppid()}/schedstat") as parent:
    print(int(parent.read().split()[0]) / 1e9, time.process_time())
"""


def measure(*, wrapper: bool) -> tuple[float, float]:
    """Seconds from start to end, and the CPU time of the trainer's parent as a share of the trainer's."""
    trainer = [str(ROOT / ".tools/pytorch/bin/python"), "-c", TRAINER]
    manifest = render({"kind": "pytorch", "image": "i", "command": trainer, "wrapper": wrapper})
    command = manifest["spec"]["pytorchReplicaSpecs"]["Master"]["template"]["spec"]["containers"][0]["command"]
    with tempfile.NamedTemporaryFile() as result:
        variables = os.environ | {"OMP_NUM_THREADS": "1", "TRAINSTEP_RESULT": result.name}
        began = time.monotonic()
        said = subprocess.run(command, env=variables, capture_output=True, check=True).stdout
    parent, own = map(float, said.split()[-2:])
    return time.monotonic() - began, parent / own


def main() -> None:
    pairs = [(measure(wrapper=False), measure(wrapper=True)) for _ in range(PAIRS)]
    bare, wrapped = (sorted(seconds for seconds, _ in runs) for runs in zip(*pairs, strict=True))
    table(
        f"Seconds for a training, over {PAIRS} runs",
        ["least", "median", "most"],
        {
            name: [f"{each:.2f}" for each in (times[0], statistics.median(times), times[-1])]
            for name, times in (("bare", bare), ("wrapped", wrapped))
        },
    )
    share = statistics.median(share for _, (_, share) in pairs)
    goal("the wrapper's CPU time, in percent of the trainer's", 100 * share, at_most=1.5)
