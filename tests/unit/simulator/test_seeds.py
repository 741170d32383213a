"""A few hundred bad nights, and proof that they would show a fault."""

import os
import subprocess
import sys
from dataclasses import replace

import pytest

from tests.harness.frameworks import ROOT
from tests.simulator.known_faults import KNOWN_FAULTS
from tests.simulator.runs import outcome_of, played
from tests.simulator.scenario import Scenario

BATCH = 25
# A seed whose scenario meets the fault, and the words of the violation. `--put-back` finds others.
FOUND_BY = {
    "preemption": (20, "ended as QueueTimeout"),
    "unstarted-container": (1159, "ended as StartFailed"),
    "own-deletion": (141, "JobDeleted"),
    "refusal-after-outage": (6, "(for 30s)"),
    "revived-attempt": (13, "two live jobs"),
    "drained-after-exit": (5016, "ended as JobFailed"),
    "lagging-webhook": (497, "ended as InvalidJob"),
    "spare-pod": (542, "ended as ReplicaLost after ['end']"),
    "latecomer": (724, "ended as ImageUnavailable"),
    "orderly-exit": (6067, "exited with code 143"),
}


@pytest.mark.parametrize("first", range(0, 300, BATCH))
def test_no_seed_breaks_a_check(first):
    outcomes = map(outcome_of, range(first, first + BATCH))
    assert {each.seed: each.violations for each in outcomes if each.violations} == {}, "python -m tests.simulator SEED"


@pytest.mark.parametrize("fault", KNOWN_FAULTS)
def test_a_known_fault_is_found_when_it_is_put_back(fault):
    """Any change to the step's requests shifts the world's dice, so the scenario may need a few throws."""
    seed, words = FOUND_BY[fault]
    throws = (replace(Scenario.on_an_operator(seed), seed=seed + more) for more in range(200))
    scenario = next((each for each in throws if words in " ".join(played(each, fault)[1])), None)
    assert scenario
    assert played(scenario)[1] == []


def test_a_failing_seed_tells_the_same_story_in_any_process():
    def story(hash_seed):
        command = [sys.executable, "-m", "tests.simulator", "13", "--put-back", "revived-attempt"]
        variables = {**os.environ, "PYTHONHASHSEED": hash_seed}
        return subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, text=True, check=False)

    first, second = story("1"), story("2")
    assert first.returncode == 1
    assert "loses its node" in first.stdout
    assert "VIOLATION: two live jobs" in first.stdout
    assert second.stdout == first.stdout
