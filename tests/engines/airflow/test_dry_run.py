"""What a DAG's own tests find before any run."""

import inspect
import os
import subprocess
import sys

import pytest
from airflow.providers.common.compat.sdk import BaseOperator, Variable, task

from tests.engines.airflow.running import load, new_dag
from tests.harness.frameworks import ROOT
from tests.harness.manual import blocks
from trainstep import InvalidJob
from trainstep_airflow._keywords import TaskKeywords
from trainstep_airflow.decorators import pytorch_job
from trainstep_airflow.hooks import TrainingJobHook
from trainstep_airflow.operators import PyTorchJobOperator, TrainingJobOperator
from trainstep_airflow.testing import manifest_of


def operator(**arguments):
    """An argument that is `...` comes from another task."""
    with new_dag(params={"nodes": 3}):
        output = task(lambda: 1, task_id="earlier")()
        arguments = {name: output if value is ... else value for name, value in arguments.items()}
        usual = {"image": "i:{{ ds }}", "command": ["train", output]}
        return PyTorchJobOperator(task_id="train", **{**usual, **arguments})


def container(manifest):
    return manifest["spec"]["pytorchReplicaSpecs"]["Master"]["template"]["spec"]["containers"][0]


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"nodes": 0}, "nodes: "),
        ({"timeout": "six hours", "nodes": "{{ params.nodes }}"}, "timeout: should be a duration"),
        ({"image": None, "nodes": ...}, "image: is required"),
        ({"job": "absent.yaml"}, "absent.yaml"),
        ({"source": "absent", "gpus_per_node": "{{ params.nodes }}"}, "source: "),
        ({"fallbacks": [{"after": "{{ params.nodes }}", "nodez": 1}]}, None),
        ({"fallbacks": [{"after": 5, "nodez": 1}]}, "did you mean nodes"),
        ({"job": {"elastic": {"min_replicas": 1}}, "target": "batch-job"}, "elastic: "),
        ({"target": "training-operator-9"}, "target: "),
        ({"backend": "locl"}, "backend: "),
        ({"progress_pattern": "("}, "progress_pattern: "),
        ({"env": {"PASSWORD": {"connection": "absent", "field": "password"}}}, None),
    ],
)
def test_settings(arguments, error):
    if error is None:
        assert operator(**arguments).dry_run() is None
    else:
        with pytest.raises(InvalidJob, match=error):
            operator(**arguments).dry_run()


@pytest.mark.parametrize("late", ["{{ params.late }}", ...], ids=["a template", "an output"])
def test_any_argument_may_come_later(late):
    for name in set(TrainingJobOperator.template_fields) - {"manifest", "function_kwargs"}:
        assert operator(**{name: late}).dry_run() is None, name


@pytest.mark.parametrize("file", sorted((ROOT / "dags").glob("*.py")), ids=lambda file: file.name)
def test_the_examples_pass(file):
    tasks = load(file).tasks
    trainers = [each for each in tasks if issubclass(each.operator_class, TrainingJobOperator)]
    assert trainers
    for each in trainers:
        assert each.dry_run() is None if isinstance(each, BaseOperator) else manifest_of(each, args=[])


def unshippable():
    return Variable.get("rate")


def fit(rows, rate: float, ds=None):
    return rate


def test_a_function_that_cannot_be_shipped():
    with new_dag() as dag:
        pytorch_job(image="i")(unshippable)()
        pytorch_job(image="i")(fit)(task(lambda: 1, task_id="rows")(), rate=(1, 2))
    with pytest.raises(InvalidJob, match="cannot ship `Variable`"):
        dag.get_task("unshippable").dry_run()
    with pytest.raises(InvalidJob, match="rate: is a tuple"):
        dag.get_task("fit").dry_run()


def test_the_manifest_has_the_templates_filled_in_and_the_task_stays_as_it_was():
    train = operator(nodes="{{ params.nodes }}", gpus_per_node=..., kubernetes_conn_id="absent")
    with pytest.raises(InvalidJob, match="gpus_per_node: "):
        manifest_of(train, {"ds": "1"})
    with pytest.raises(InvalidJob, match="'ds' is undefined"):
        manifest_of(train, gpus_per_node=1)
    for day in ("1", "2"):
        manifest = manifest_of(train, {"ds": day}, gpus_per_node=4)
        assert (container(manifest)["image"], container(manifest)["resources"]["limits"]["nvidia.com/gpu"]) == (
            f"i:{day}",
            "4",
        )
        assert manifest["spec"]["pytorchReplicaSpecs"]["Worker"]["replicas"] == 2
    with pytest.raises(TypeError, match="nodez is not an argument"):
        manifest_of(train, nodez=1)


def test_the_manifest_of_a_function_and_of_mapped_tasks():
    with new_dag() as dag:
        rows = task(lambda: 1, task_id="rows")()
        pytorch_job(image="one")(fit)(rows, 0.1)
        pytorch_job(image="each", task_id="trial")(fit).partial(rows=rows).expand(rate=[0.1, 0.2])
        PyTorchJobOperator.partial(task_id="sized", command=["train"]).expand(image=["a", "b"])
    dag.get_task("fit").dry_run()
    assert container(manifest_of(dag.get_task("fit"), rows=7))["image"] == "one"
    assert container(manifest_of(dag.get_task("trial"), rate=0.2))["image"] == "each"
    assert container(manifest_of(dag.get_task("sized"), image="b"))["image"] == "b"
    with pytest.raises(TypeError, match="takes a training task"):
        manifest_of(dag.get_task("rows"))


def test_the_types_know_every_keyword_of_this_airflow():
    known = inspect.signature(BaseOperator.__init__).parameters.keys() - {"self", "kwargs"}
    assert known - TaskKeywords.__annotations__.keys() == set()


def test_the_manuals_example_needs_no_database(tmp_path):
    [code] = (each for each in blocks("docs/airflow.md", "python") if "manifest_of" in each)
    dag = blocks("README.md", "python")[0].replace("airflow.sdk", "airflow.providers.common.compat.sdk")
    (tmp_path / "nightly.py").write_text(dag)
    variables = {**os.environ, "AIRFLOW_HOME": str(tmp_path / "home")}
    subprocess.run([sys.executable, "-c", f"{code}\ntest_nightly()"], cwd=tmp_path, env=variables, check=True)
    assert not (tmp_path / "home/airflow.db").exists()


def test_the_manifest_is_rendered_as_a_subclass_does_it_and_no_connection_is_read(monkeypatch):
    class Tagged(PyTorchJobOperator):
        def render_template_fields(self, context, jinja_env=None):
            super().render_template_fields({**context, "tag": "7"}, jinja_env)

    monkeypatch.setattr(TrainingJobHook, "get_connection", lambda *_: pytest.fail("it read a connection"))
    with new_dag():
        train = Tagged(task_id="train", image="i:{{ tag }}")
    assert container(manifest_of(train))["image"] == "i:7"
