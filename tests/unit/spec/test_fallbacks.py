from datetime import timedelta

import pytest

from tests.harness.simulation import job as observed_job
from trainstep import InvalidJob, JobWarning, StepPolicy, load, render
from trainstep.engine import assemble, plan
from trainstep.monitor.state.fallbacks import Entry, Fallbacks, has_infra_restart
from trainstep.spec import marks

JOB = {"kind": "pytorch", "image": "i", "nodes": 4, "gpus_per_node": 8, "env": {"BATCH": 32, "RATE": 1}}


def planned(*fallbacks, **fields):
    return plan(assemble(JOB, None, {**fields, "fallbacks": list(fallbacks)}))


def test_each_entry_is_laid_over_the_job_itself_and_keeps_its_work():
    smaller = {"after": "30m", "nodes": 2, "kueue_queue": "spot", "env": {"BATCH": 64}}
    roomier = {"when": "outofmemory", "replica_resources": {"memory": "8Gi"}, "save_grace": timedelta(minutes=1)}
    first = planned(smaller, roomier, kueue_queue="team")
    second, third = first.fallbacks
    assert (second.job.nodes, second.job.kueue_queue, second.job.env) == (2, "spot", {"BATCH": "64", "RATE": "1"})
    assert (third.job.nodes, third.job.kueue_queue, third.job.save_grace) == (4, "team", 60)
    assert third.job.resources["limits"]["memory"] == "8Gi"
    assert first.work == second.work == third.work == planned(kueue_queue="team").work
    assert first.definition == third.definition != planned(smaller, kueue_queue="team").definition
    assert third.at(0).job == first.job


def test_null_takes_a_setting_away():
    entry = {"after": 60, "kueue_queue": None, "job_queue": None, "replica_resources": None}
    [other] = planned(entry, kueue_queue="team", job_queue="gang", replica_resources={"cpu": 2}).fallbacks
    assert (other.job.kueue_queue, other.job.run_policy.scheduling_policy.queue, other.job.resources) == (
        None,
        None,
        {},
    )


@pytest.mark.parametrize(
    ("entry", "error"),
    [
        ({"nodes": 2}, r"fallbacks\[1\]: needs exactly one of after"),
        ({"after": 5, "when": "Stalled", "nodes": 2}, "needs exactly one of after"),
        ({"after": 5}, "changes nothing"),
        ({"after": "soon", "nodes": 2}, r"fallbacks\[1\].after: should be a duration"),
        ({"when": "GpuOutOfMemroy", "nodes": 2}, "did you mean GpuOutOfMemory"),
        ({"when": "Cancelled", "nodes": 2}, "unknown value"),
        ({"when": "QueueTimeout", "nodes": 2}, "write after: DURATION"),
        ({"after": 5, "nodez": 2}, r"fallbacks\[1\].nodez: unknown field; did you mean nodes"),
        ({"after": 5, "nodez": None}, r"fallbacks\[1\].nodez: unknown field; did you mean nodes"),
        ({"after": 5, "nodes": 0}, r"fallbacks\[1\].nodes"),
        ({"after": 5, "timeout": 60}, r"fallbacks\[1\].timeout: .* holds for the whole step"),
        ({"after": 5, "checkpointDir": "/other"}, "the same checkpoints"),
        ({"after": 5, "env": {"A": {"connection": "db", "field": "host"}}}, r"fallbacks\[1\].env.A: only an Airflow"),
        ("spot", r"fallbacks\[1\]: should be a mapping"),
    ],
)
def test_a_bad_entry_is_refused_by_its_place(entry, error):
    with pytest.raises(InvalidJob, match=error):
        planned({"after": 5, "nodes": 1}, entry)


def test_an_entry_that_the_target_cannot_run_is_refused_before_the_first_job():
    job = {**JOB, "fallbacks": [{"after": 5, "elastic": {"min_replicas": 2}}]}
    assert render(job, "training-operator-1.9")
    with pytest.raises(InvalidJob, match=r"fallbacks\[0\].elastic: .* batch-job"):
        render(job, "batch-job")


def test_an_entry_gets_the_advice_that_is_its_own():
    with pytest.warns(JobWarning, match=r"fallbacks\[0\].command: WORLD_SIZE will count 8"):
        render({**JOB, "fallbacks": [{"after": 5, "command": ["python", "train.py"]}]})


def test_a_files_entry_is_filled_from_its_parameters_and_placed_by_its_line(tmp_path):
    text = "kind: tf\nimage: i\nparameters: {few: 2}\nfallbacks:\n  - after: 5m\n    nodes: '{{ few }}'\n"
    (file := tmp_path / "job.yaml").write_text(text)
    assert plan(load(file)).at(1).job.nodes == 2
    with pytest.raises(InvalidJob, match=r"job.yaml:6: fallbacks\[0\].nodes"):
        load(file, {"few": 0})


def test_an_entry_for_a_lost_replica_counts_as_a_restart_that_is_left():
    def with_entry(when):
        stored = Fallbacks(entries=[Entry(number=1, when=when)])
        return observed_job(annotations={marks.FALLBACKS: stored.model_dump_json()})

    assert has_infra_restart(with_entry("ReplicaLost"), StepPolicy())
    assert not has_infra_restart(with_entry("Stalled"), StepPolicy())
