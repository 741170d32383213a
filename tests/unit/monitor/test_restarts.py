"""What a cause or a rule makes of the budgets and the nodes."""

import json
from dataclasses import replace

import pytest

from tests.harness.simulation import START, exited, job, output, pending, play, pod
from trainstep import InvalidJob, StepPolicy, TrainingFailed, TrainstepError
from trainstep.monitor.state.history import History, after_failed_try
from trainstep.spec import marks

ECC = "RuntimeError: CUDA error: uncorrectable ECC error encountered"
LINK = "NCCL WARN NET/IB : Got completion from peer 10.0.0.7 with error 12"
TYPO = "NameError: name 'modle' is not defined"
UNKNOWN = "ValueError: the shard is empty"


def continuing(history, *conditions, **fields):
    annotations = {marks.HISTORY: history.model_dump_json()} if history else {}
    return replace(job(*conditions, **fields), annotations=annotations)


def attempt(words, history=None, *, node="bad", lead="", seconds=10, **policy):
    """The ending of an attempt in which worker-0 says these words and exits."""
    return play(
        *(continuing(history, "Running"), pod("master-0", node="good"), pod("worker-0", node=node)),
        *(seconds, output("master-0", lead, seconds - 1), output("worker-0", words, seconds - 1)),
        exited("worker-0", 1, seconds, node=node),
        exited("master-0", 1, seconds + 5, node="good"),
        continuing(history, "Failed", version=2),
        **policy,
    ).ending


def endings(*words, **settings):
    """Of as many attempts as the step makes, each with the next of these words."""
    found = []
    for each in words:
        found.append(attempt(each, found[-1].restart if found else None, **settings))
        if not found[-1].restart:
            break
    return found


def spent(found):
    return [(ending.restart.infra_restarts, ending.restart.restarts) for ending in found if ending.restart]


class TestBudgets:
    @pytest.mark.parametrize("words", [ECC, LINK])
    def test_the_clusters_faults_use_infrastructure_restarts_first(self, words):
        found = endings(*[words] * 9, max_infra_restarts=2, max_restarts=1)
        assert spent(found) == [(1, 0), (2, 0), (2, 1)]
        assert (found[-1].result.reason, type(TrainstepError.of(found[-1].result))) == ("ReplicaFailed", TrainingFailed)

    def test_an_unknown_cause_uses_all_of_max_restarts_and_nothing_else(self):
        assert spent(endings(*[UNKNOWN] * 9, max_infra_restarts=2, max_restarts=3)) == [(0, 1), (0, 2), (0, 3)]

    @pytest.mark.parametrize(
        "words", [TYPO, "RuntimeError: CUDA out of memory.", "RuntimeError: invalid device ordinal"]
    )
    def test_what_repeats_with_no_progress_between_is_not_restarted_again(self, words):
        found = endings(*[f"step 40 loss 0.3\n{words}"] * 9, max_restarts=8)
        assert len(found) == 2
        assert found[-1].result.message.endswith("twice with no progress between, so it is not restarted.")

    def test_progress_between_two_such_failures_keeps_the_restarts_going(self):
        assert len(endings(*(f"step {step} loss 0.3\n{TYPO}" for step in (10, 20, 30, 30, 40)), max_restarts=8)) == 4

    @pytest.mark.parametrize(("seconds", "attempts"), [(30, 2), (3600, 4)])
    def test_without_steps_a_long_run_is_taken_for_progress(self, seconds, attempts):
        assert len(endings(*[TYPO] * 9, seconds=seconds, max_restarts=3)) == attempts

    def test_another_cause_between_is_no_repeat(self):
        assert len(endings(TYPO, UNKNOWN, TYPO, UNKNOWN, max_restarts=3)) == 4


class TestRules:
    @pytest.mark.parametrize(
        ("words", "cause", "action", "budgets"),
        [
            (ECC, "GpuFault", "fail", []),
            (TYPO, "Code", "restart", [(0, 1), (0, 2)]),
            (TYPO, "Code", "move", [(1, 0), (1, 1), (1, 2)]),
        ],
    )
    def test_a_rule_for_a_cause_overrides_the_table(self, words, cause, action, budgets):
        found = endings(*[words] * 9, max_infra_restarts=1, max_restarts=2, rules=[{"cause": cause, "action": action}])
        assert spent(found) == budgets
        assert found[-1].result.bad_nodes == (["bad"] if action == "move" else [])

    @pytest.mark.parametrize(("action", "avoided"), [("fail", None), ("restart", []), ("move", ["bad"])])
    def test_a_line_ends_a_running_job_at_once_though_its_replica_is_not_shown(self, action, avoided):
        running = (job("Running"), pod("master-0"), pod("worker-0", node="bad"))
        rules = [{"match": "never", "action": "fail"}, {"match": r"Xid \d+", "action": action}]
        run = play(*running, 50, output("worker-0", "ok\nsaw Xid 79", 50), rules=rules, max_restarts=1, logs="lead")
        failure, restart = run.result.failure, run.ending.restart
        assert (run.result.reason, failure.replica, failure.error) == ("RuleMatched", "worker-0", "saw Xid 79")
        assert (run.seconds, run.backend.pods(None), restart and restart.avoided) == (50, [], avoided)

    def test_a_line_that_is_read_only_after_the_job_has_succeeded_counts_too(self):
        ends = (exited("master-0", 0, 9), exited("worker-0", 0, 9), job(("Succeeded", "True", 9), version=2))
        run = play(
            job("Running"), 9, *ends, output("master-0", "corrupt", 8), rules=[{"match": "corr", "action": "fail"}]
        )
        assert run.result.reason == "RuleMatched"

    @pytest.mark.parametrize(
        ("rule", "words"),
        [
            ({"action": "fail"}, "exactly one of match, cause"),
            ({"match": "a", "cause": "Code", "action": "fail"}, "exactly one of match, cause"),
            ({"match": "(", "action": "fail"}, r"rules\[0\].match: should be a regular expression"),
            ({"cause": "GpuFalt", "action": "move"}, "GpuFault"),
            ({"match": "a", "action": "retry"}, "restart"),
        ],
    )
    def test_a_bad_rule_is_refused(self, rule, words):
        with pytest.raises(InvalidJob, match=words):
            StepPolicy(rules=[rule])


class TestBadNodes:
    def test_one_gpu_fault_is_enough(self):
        ending = attempt(ECC, max_restarts=1)
        assert ending.restart.avoided == ending.result.bad_nodes == ["bad"]

    def test_a_broken_network_counts_the_second_time_on_one_node(self):
        history, error = None, "RuntimeError: NCCL WARN NET/IB : Got completion from peer with error 12, opcode 0"
        for node, avoided in [("a", []), ("b", []), ("a", ["a"])]:
            history = attempt(error, history, node=node, max_restarts=9).restart
            assert history.avoided == avoided

    def test_and_so_does_a_node_that_dies(self):
        history = History(started=START, failed_on=["node-1"]).model_dump_json()
        lost = pod("worker-0", unreachable=START + 60)
        run = play(
            job("Running", annotations={marks.HISTORY: history}), pod("master-0"), 60, lost, max_infra_restarts=1
        )
        assert run.ending.restart.avoided == ["node-1"]

    def test_an_error_of_the_trainer_marks_no_node_however_often_it_comes(self):
        history = None
        for _ in range(3):
            history = attempt(UNKNOWN, history, node="a", max_restarts=9).restart
        assert (history.failed_on, history.bad_nodes) == ([], [])

    def test_the_jobs_own_fault_is_never_the_nodes(self):
        found = endings(*(f"step {step} loss 1\n{TYPO}" for step in (1, 2, 3)), max_restarts=9)
        assert found[-1].result.bad_nodes == []

    def test_a_fault_that_appears_on_every_node_blames_none(self):
        nvlink = "RuntimeError: CUDA error: uncorrectable NVLink error detected during the execution"
        restart = attempt(nvlink, lead=nvlink, max_infra_restarts=1).restart
        assert (restart.infra_restarts, restart.avoided) == (1, [])

    def test_the_list_is_capped(self):
        history = None
        for number in range(12):
            history = attempt(ECC, history, node=f"n{number}", max_restarts=20).restart
        assert history.avoided == [f"n{number}" for number in range(4, 12)]

    def test_an_engines_retry_still_avoids_them(self):
        assert after_failed_try(attempt(ECC), History(started=START), START).avoided == ["bad"]

    def test_the_list_is_dropped_if_the_job_cannot_be_placed_and_that_costs_no_budget(self):
        history = attempt(ECC, max_infra_restarts=1).restart
        full = "0/2 nodes are available: 1 Insufficient cpu, 1 node(s) didn't match Pod's node affinity/selector."
        unplaced = pending("worker-0", node=None, scheduled=None, unschedulable=full)
        run = play(continuing(history), pod("master-0"), unplaced, max_infra_restarts=1)
        restart = run.ending.restart
        assert (run.seconds, restart.avoided, restart.bad_nodes, restart.infra_restarts) == (120, [], ["bad"], 1)
        assert "no longer avoided" in json.dumps(attempt(UNKNOWN, restart).result.warnings)


class TestSaveGrace:
    EVICTED = pod("worker-0", 2, deleted=START + 50, killed_by=START + 350, ended_by=("EvictionByEvictionAPI", ""))

    def drained(self, annotations, *later, **fields):
        running = (job("Running", annotations=annotations, **fields), pod("master-0"), pod("worker-0"))
        evicted = (50, self.EVICTED, 60, replace(self.EVICTED, version=3, gone=True))
        return play(*running, *evicted, *later, max_infra_restarts=1)

    def test_the_notice_of_one_pod_reaches_the_others_at_once(self):
        run = self.drained({marks.SAVE_GRACE: "300"})
        assert 50 <= run.backend.deleted_at["train-master-0"] - START < 53
        assert (run.result.reason, run.ending.restart.infra_restarts) == ("ReplicaLost", 1)

    def test_without_it_they_are_left_to_notice(self):
        assert self.drained({}).backend.deleted_at["train-master-0"] - START > 60

    def test_an_elastic_job_goes_on_without_that_pod(self):
        replaced = (70, pod("worker-0", uid="next", created=START + 70, started=START + 71))
        assert self.drained({marks.SAVE_GRACE: "300"}, *replaced, elastic=True, restarts=True).ending is None
