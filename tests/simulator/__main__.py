"""Runs a range of seeds and lists those that break a check, or prints the story of one."""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.simulator.known_faults import KNOWN_FAULTS
from tests.simulator.runs import outcome_of, story_of


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.simulator", description=__doc__)
    parser.add_argument("first", type=int, help="a seed")
    parser.add_argument("end", type=int, nargs="?", help="run the seeds up to this one, which is left out")
    parser.add_argument("--processes", type=int)
    parser.add_argument("--put-back", choices=KNOWN_FAULTS, help="a fault that has been mended")
    asked = parser.parse_args()
    if asked.end is None:
        print(story_of(asked.first, asked.put_back))
        return bool(outcome_of(asked.first, asked.put_back).violations)
    reasons, days, failed = Counter(), 0, 0
    with ProcessPoolExecutor(asked.processes) as pool:
        for outcome in pool.map(partial(outcome_of, fault=asked.put_back), range(asked.first, asked.end), chunksize=10):
            reasons.update(outcome.attempts)
            days, failed = days + outcome.days, failed + bool(outcome.violations)
            for violation in outcome.violations[:1]:
                print(f"{outcome.seed}: {violation}", flush=True)
    print(f"{failed} of {asked.end - asked.first} seeds failed, in {days:,.0f} simulated days")
    print("Attempts:", ", ".join(f"{count:,} {reason}" for reason, count in reasons.most_common()))
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
