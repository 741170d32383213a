"""A little of the fault campaign, and proof that each of its checks can fail."""

import pytest

from tests.harness.campaign import Round
from trainstep import Reason
from trainstep.backends.kubernetes.backend import KubernetesBackend
from trainstep.backends.kubernetes.client import Timeouts
from trainstep.monitor.endings.verdict import Verdict
from trainstep.monitor.outcome.claim import claim
from trainstep.spec.templates import merge
from trainstep.step.program import Sleep

pytestmark = pytest.mark.slow


def test_a_few_runs_give_no_violation(cluster):
    report = Round(cluster, seed=1, timeout=15, timeouts=Timeouts(read=5)).play(10)
    assert (report.violations, report.outcomes.total()) == ([], 10)


def violated(cluster, **settings):
    return {check for check, *_ in Round(cluster, seed=1, chaos=False, **settings).play(1).violations}


def test_a_false_success_is_caught(cluster, monkeypatch):
    def gullible(state, job, now):
        return Verdict(0, Reason.SUCCEEDED) if job.finished else None

    monkeypatch.setattr("trainstep.monitor.endings.assess._reported", gullible)
    assert violated(cluster, fates=("crashes",)) == {"success without a Succeeded condition"}


def test_a_second_live_job_is_caught(cluster, monkeypatch):
    def post_twice(backend, manifest, post=KubernetesBackend.post):
        post(backend, merge(manifest, {"metadata": {"name": "twin"}}))
        return post(backend, manifest)

    monkeypatch.setattr(KubernetesBackend, "post", post_twice)
    monkeypatch.setattr("trainstep.step.submit.claim", lambda jobs, *rest: claim(jobs[:1], *rest))
    assert "two live jobs for one step" in violated(cluster, fates=("hangs",), timeout=10)


def test_a_step_that_outlives_its_limits_is_caught(cluster, monkeypatch):
    monkeypatch.setattr("trainstep.step.stopping.carry_out", lambda *_, **__: iter([Sleep(2)]))
    assert "a step outlived its limits" in violated(cluster, fates=("hangs",), timeout=1, slack=1)


def test_a_replica_that_is_left_running_is_caught(cluster, monkeypatch):
    monkeypatch.setattr("trainstep.step.stopping.carry_out", lambda *_, **__: iter(()))
    assert violated(cluster, fates=("crashes",)) == {"something runs after the verdict"}
