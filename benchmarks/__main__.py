"""trainstep beside its peers: python -m benchmarks [PART...]. It exits with 1 if a goal is missed."""

import sys

from benchmarks import (
    airflow_import,
    capture,
    crowd,
    goals,
    kfp_start,
    latency,
    lines,
    replicas,
    restart,
    runs_tab,
    storage,
    wrapper,
)
from benchmarks.stage import cluster

# The largest is last, since it leaves the server slower.
PARTS = {
    "import": lambda server, node: airflow_import.main(),
    "wrapper": lambda server, node: wrapper.main(),
    "lines": lambda server, node: lines.main(),
    "capture": lambda server, node: capture.main(),
    "runs": lambda server, node: runs_tab.main(),
    "storage": lambda server, node: storage.main(),
    "latency": latency.main,
    "restart": restart.main,
    "kfp": kfp_start.main,
    "replicas": replicas.main,
    "waiters": crowd.beside_the_peer,
    "tenfold": crowd.tenfold,
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"unknown part {unknown.pop()!r}; choose from {', '.join(PARTS)}")
with cluster() as (server, node):
    for name in sys.argv[1:] or PARTS:
        PARTS[name](server, node)
sys.exit(f"\nMissed: {'; '.join(goals.missed)}" if goals.missed else 0)
