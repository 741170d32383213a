"""How arguments, templates and other tasks' outputs become a job."""

import inspect
import json
import subprocess
import sys

import pytest
import yaml
from airflow.providers.common.compat.sdk import task

from tests.engines.airflow.running import ECHO, new_dag, run, shell
from trainstep import RunPolicy, StepPolicy, TrainingJob
from trainstep_airflow.operators import MPIJobOperator, PyTorchJobOperator, TrainingJobOperator
from trainstep_airflow.sensors import TrainingJobSensor

pytestmark = pytest.mark.slow


def manifest(finished, task="train"):
    return yaml.safe_load(finished.rendered(task)["manifest"])


def test_every_limit_of_the_step_is_a_templated_argument():
    arguments = set(inspect.signature(TrainingJobOperator.__init__).parameters)
    assert set(StepPolicy.model_fields) <= set(TrainingJobOperator._overrides)
    plain = {"self", "kwargs", "wait", "deferrable", "function", "resume_after_clear"}
    assert arguments ^ set(TrainingJobOperator.template_fields) == {*plain, "manifest"}


def test_a_shared_job_is_rendered_for_each_task_and_never_changed():
    job = TrainingJob(kind="pytorch", **ECHO, args=["{{ task.task_id }}", "train.yaml"], env={"V": "{{ ds }}"})
    as_dict = job.model_dump(exclude_defaults=True)
    before = json.dumps([as_dict, job.model_dump()])
    with new_dag() as dag:
        TrainingJobOperator(task_id="a", job=job)
        PyTorchJobOperator(task_id="b", job=job)
        TrainingJobOperator(task_id="c", job=as_dict)
    finished = run(dag)
    for name in "abc":
        assert finished.outputs(name) == {"args": [name, "train.yaml"], "v": "2026-03-01"}
    assert json.dumps([as_dict, job.model_dump()]) == before


def test_a_file_is_parsed_then_rendered_and_parameter_values_stay_data(tmp_path):
    job = {"kind": "pytorch", **ECHO, "parameters": {"day": "{{ ds }}", "note": None}, "env": {"V": "{{ ds }}"}}
    job["args"] = ["{{ day }}", "{{ ds_nodash }}/{{ note }}", "{{ dag_run.conf.note }}"]
    (tmp_path / "job.yaml").write_text(yaml.safe_dump(job))
    with new_dag(template_searchpath=str(tmp_path)) as dag:
        TrainingJobOperator(task_id="train", job="{{ 'job' }}.yaml", parameters={"note": "{{ dag_run.conf.note }}"})
    note = '"\nimage: {{ 6 * 7 }}'
    assert run(dag, note=note).outputs()["args"] == ["2026-03-01", f"20260301/{note}", note]


def test_counts_come_from_default_args_templates_and_xcom():
    defaults = {**shell("true"), "queue": "airflow-queue", "job_queue": "gang", "gpus_per_node": "{{ 1 + 1 }}"}
    with new_dag(default_args=defaults) as dag:
        nodes = task(task_id="size")(lambda: 3)()
        PyTorchJobOperator(task_id="train", nodes=nodes, run_policy=RunPolicy(backoff_limit=2), wait=False)
    spec = manifest(run(dag))["spec"]
    worker = spec["pytorchReplicaSpecs"]["Worker"]
    assert worker["replicas"] == 2
    assert str(worker["template"]["spec"]["containers"][0]["resources"]["limits"]["nvidia.com/gpu"]) == "2"
    assert (spec["runPolicy"]["schedulingPolicy"]["queue"], spec["runPolicy"]["backoffLimit"]) == ("gang", 2)


def test_text_without_a_template_and_values_from_xcom_are_not_rendered():
    plain = ["3.10", "${#list}", "[1]", "line\n"]
    with new_dag(render_template_as_native_obj=True) as dag:
        PyTorchJobOperator(task_id="train", **ECHO, args=plain)
        jobs = task(task_id="jobs")(lambda: [{**ECHO, "args": ["{{ ds }}"]}])()
        PyTorchJobOperator.partial(task_id="mapped", env={"V": "{{ ds_nodash }}"}).expand(job=jobs)
    finished = run(dag)
    assert finished.outputs()["args"] == plain
    assert finished.outputs("mapped", 0) == {"args": ["{{ ds }}"], "v": "20260301"}


def test_bad_input_names_its_field_and_is_not_retried(tmp_path):
    (tmp_path / "job.yaml").write_text("kind: pytorch\nimage: a\nargs: ['{{ nothing }}']\n")
    with new_dag(default_args={"retries": 3, "retry_delay": 0}) as dag:
        PyTorchJobOperator(task_id="count", **ECHO, nodes="{{ 'many' }}")
        TrainingJobOperator(task_id="template", job=tmp_path / "job.yaml")
        MPIJobOperator(task_id="kind", job={"kind": "pytorch", **ECHO})
        TrainingJobSensor(task_id="sensor", labels={"team": "a,b=c"})
    finished = run(dag)
    expected = {"count": "nodes: ", "template": "job.yaml:3: args[0]: ", "kind": "kind: ", "sensor": "labels.team: "}
    for name, text in expected.items():
        assert (finished.states()[name], finished.tries(name)) == ("failed", 1)
        assert finished.xcom(name, "reason") == "InvalidJob"
        assert text in finished.xcom(name, "message")


def test_secrets_are_masked_in_the_ui_and_in_xcom(monkeypatch):
    monkeypatch.setenv("AIRFLOW_CONN_STORE", "http://user:FAKE-of-a-connection@store")
    variables = [{"name": "DEEP_TOKEN", "value": "FAKE-deep"}, {"name": "URL", "value": "{{ conn.store.password }}"}]
    with new_dag() as dag:
        PyTorchJobOperator(
            task_id="train",
            job={**shell("echo $HF_TOKEN $DEEP_TOKEN $URL $DAY $API_KEY; exit 1"), "env": {"API_KEY": "FAKE-key"}},
            env={"HF_TOKEN": "FAKE-token", "DAY": "{{ ds }}"},
            pod_template={"spec": {"containers": [{"env": variables}]}},
        )
    finished = run(dag)
    assert "2026-03-01" in finished.rendered()["manifest"]
    assert "*** *** *** 2026-03-01 ***" in finished.xcom(key="failure")["log_tail"]
    assert "FAKE-" not in json.dumps([finished.rendered(), finished.xcom()])


def test_deferrable_follows_airflows_setting(monkeypatch):
    assert not PyTorchJobOperator(task_id="a").deferrable
    monkeypatch.setenv("AIRFLOW__OPERATORS__DEFAULT_DEFERRABLE", "true")
    assert PyTorchJobOperator(task_id="a").deferrable
    assert TrainingJobSensor(task_id="a", name="job").deferrable
    assert not PyTorchJobOperator(task_id="a", deferrable=False).deferrable


def test_airflow_finds_the_provider_and_a_dag_file_imports_no_client():
    script = """
import sys
from airflow.providers.common.compat.sdk import BaseOperator
before = set(sys.modules)
from trainstep_airflow import operators, sensors
operators.PyTorchJobOperator(task_id="train", image="a")
sensors.TrainingJobSensor(task_id="sense", name="a")
assert not {"kubernetes", "trainstep"} & (set(sys.modules) - before)
from airflow.providers_manager import ProvidersManager
assert "trainstep" in ProvidersManager().providers
assert "trainstep_airflow.links.TrainingJobLink" in ProvidersManager().extra_links_class_names
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_field_of_the_job_that_is_no_argument_says_where_it_goes():
    arguments = set(inspect.signature(TrainingJobOperator.__init__).parameters)
    for name in set(TrainingJob.model_fields) - arguments - {"resources", "imported_from", "filled_parameters"}:
        with pytest.raises(TypeError, match=f"pass job=.'{name}'"):
            PyTorchJobOperator(task_id="train", **{name: {}})
    with pytest.raises(TypeError, match="pass replica_resources"):
        PyTorchJobOperator(task_id="train", resources={"memory": "8Gi"})
    with pytest.warns(UserWarning, match="pass replica_resources"):
        PyTorchJobOperator(task_id="train", resources={"gpus": 8})
