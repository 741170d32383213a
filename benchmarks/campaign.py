"""The fault campaign: python -m benchmarks.campaign --runs 1000. It exits with 1 after any violation."""

import argparse
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.harness import crds
from tests.harness.apiserver import ApiServer
from tests.harness.campaign import Report, Round
from tests.harness.cluster import Cluster
from tests.harness.node import Node
from tests.harness.proxy import Proxy


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100)
    parser.add_argument("--at-once", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    report, shown = Report(), 0
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(ApiServer(Path(folder), crds.training_operator())) as server,
        closing(Node(server)) as node,
    ):
        for seed, done in enumerate(range(0, arguments.runs, arguments.at_once), arguments.seed):
            with closing(Proxy(server)) as proxy, closing(Cluster(server, node, proxy)) as cluster:
                played = Round(cluster, seed, report, restart_server=seed % 4 == 3)
                played.play(min(arguments.at_once, arguments.runs - done))
            print(f"{report.outcomes.total()} runs, {len(report.violations)} violations", flush=True)
            for violation in report.violations[shown:]:
                print("Violation:", *violation, flush=True)
            shown = len(report.violations)
    for title, counts in (("Outcomes", report.outcomes), ("Faults", report.faults)):
        print(f"{title}: {', '.join(f'{count} {name}' for name, count in counts.most_common())}")
    return bool(report.violations)


if __name__ == "__main__":
    sys.exit(main())
