"""The compiled command, under the backend's rules, in a Python that has neither trainstep nor kfp."""

import json
import os
import subprocess
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml
from kfp import components, dsl

from tests.engines.kfp.backend import PIPELINE_RUNNER, Execution, compiled, compiled_text, ended, make_python
from tests.harness.frameworks import ROOT
from tests.harness.waiting import eventually
from trainstep_kfp import pytorch_job, stop_jobs, tf_job
from trainstep_kfp.stored import stored_components

pytestmark = pytest.mark.slow

AWKWARD = 'say "hi", it\'s\n\\n `date` $HOME ünï {{ epochs }}'
EXPANDED = "$$ $(KFP_POD_NAME) {{workflow.name}} python3"  # in anything else that a pipeline passes to a container


@pytest.fixture
def start(argo):
    return argo.start


def container_of(job, role="Worker"):
    return job.roles[role]["template"]["spec"]["containers"][0]


def variables_of(job):
    return {each["name"]: each["value"] for each in container_of(job)["env"]}


def test_the_clean_python_is_clean(clean_python):
    script = "from importlib.util import find_spec; print([find_spec(n) for n in ('trainstep', 'kfp')])"
    assert subprocess.check_output([clean_python / "python3", "-c", script], cwd="/", text=True) == "[None, None]\n"


@dsl.component(base_image="python")
def upstream(rows: dsl.Output[dsl.Dataset]) -> NamedTuple("Outputs", gpus=int, flags=list):
    raise NotImplementedError


def test_run_time_values_arrive_typed_and_the_outputs_are_written(cluster, start, tmp_path):
    @dsl.pipeline
    def pipeline(image: str, nodes: int, rate: float, note: str, queue: str, namespace: str, limit: str = ""):
        before = upstream().outputs
        pytorch_job(
            image=image,
            command=["train", note, f"--note={note}", rate, nodes, before["rows"], f"{before['rows']}/a"],
            args=before["flags"],
            env={"NOTE": note, "FIXED": EXPANDED, "RUN": f"runs/{dsl.PIPELINE_JOB_ID_PLACEHOLDER}"},
            nodes=nodes,
            gpus_per_node=before["gpus"],
            job_queue=queue,
            namespace=namespace,
            timeout=limit,
            outputs={"accuracy": float, "steps": int},
        )

    values = {"image": "example.com/i:1", "nodes": 3, "rate": 1.0, "note": AWKWARD, "queue": "research", "limit": ""}
    values |= {"namespace": cluster.namespace, "gpus": 2, "flags": ["--epochs", 10, 0.5], "rows": "s3://data/rows"}
    execution = Execution(compiled(pipeline), "pytorch-job", tmp_path, values)
    step, job = start(execution), cluster.next_job(240).start()
    container, variables = container_of(job), variables_of(job)
    assert container["command"] == [
        "train",
        AWKWARD,
        f"--note={AWKWARD}",
        "1.0",
        "3",
        "s3://data/rows",
        "s3://data/rows/a",
    ]
    assert (container["image"], container["args"]) == ("example.com/i:1", ["--epochs", "10", "0.5"])
    assert (variables["NOTE"], variables["FIXED"], variables["RUN"]) == (AWKWARD, EXPANDED, "runs/run-1")
    assert variables["TRAINSTEP_MODEL_URI"] == execution.uris["model"]
    assert (job.roles["Worker"]["replicas"], int(container["resources"]["limits"]["nvidia.com/gpu"])) == (2, 2)
    assert job.manifest["spec"]["runPolicy"]["schedulingPolicy"]["queue"] == "research"

    reported = {"accuracy": 1, "steps": 40, "model_uri": "pvc://models/7", "eval": {"f1": 0.5}, "best": True}
    job.pod("master-0").exit(0, message=json.dumps(reported))
    job.succeed()
    assert ended(step)[0] == 0
    parameters, artifacts = execution.parameters, execution.artifacts
    assert (parameters["outputs"], parameters["result"]["uid"], parameters["state"]) == (reported, job.uid, "Succeeded")
    assert (parameters["accuracy"], parameters["steps"], parameters["model_uri"]) == (1, 40, "pvc://models/7")
    assert artifacts["metrics"]["metadata"] == {"accuracy": 1, "steps": 40, "eval.f1": 0.5}
    assert artifacts["model"]["uri"] == "pvc://models/7"
    assert f"/{job.name}: Succeeded\n" in Path(artifacts["report"]["uri"]).read_text()
    assert f"{job.name}</h1>" in Path(artifacts["report_html"]["uri"]).read_text()


@dsl.pipeline
def twins():
    with dsl.ExitHandler(stop_jobs()):
        pytorch_job(image="i", nodes=2, timeout="1h")
        pytorch_job(image="i", nodes=2, timeout="1h")


def test_a_failed_job_fails_the_step_with_the_cause_last(cluster, start, tmp_path):
    execution = Execution(compiled(twins), "pytorch-job", tmp_path)
    step, job = start(execution), cluster.next_job(240).start()
    job.pod("worker-0").log("step 7\nValueError: loss is NaN\n").exit(1)
    job.fail()
    code, log = ended(step)
    assert (code, log.splitlines()[-3:-1]) == (1, ["step 7", "ValueError: loss is NaN"])
    assert log.splitlines()[-1].startswith("trainstep: ReplicaFailed: worker-0")
    assert not execution.output_file.exists()


def test_each_step_has_its_own_job_a_retry_attaches_and_the_exit_handler_stops_the_runs(cluster, start, tmp_path):
    spec, jobs = compiled(twins), []
    for name, place in [
        ("pytorch-job", {}),
        ("pytorch-job-2", {}),
        ("pytorch-job", {"dag": 8}),
        ("pytorch-job", {"run": "2"}),
    ]:
        step = start(Execution(spec, name, tmp_path, **place))
        jobs.append(cluster.next_job(240).start())
        step.terminate()  # as a lost pod's step is
        ended(step)
    assert [job.running_pods() for job in jobs] == [["master-0", "worker-0"]] * 4
    assert 3500 < jobs[0].roles["Worker"]["template"]["spec"]["activeDeadlineSeconds"] <= 3600

    retry = Execution(spec, "pytorch-job", tmp_path)
    step = start(retry)
    assert any(f"attached to PyTorchJob {cluster.namespace}/{jobs[0].name}" in line for line in step.stdout)
    jobs[0].succeed()
    assert (ended(step)[0], retry.parameters["result"]["uid"], len(cluster.jobs())) == (0, jobs[0].uid, 4)

    assert ended(start(Execution(spec, "stop-jobs", tmp_path)))[0] == 0
    left = [(job.exists(), len(job.running_pods())) for job in jobs]
    assert left == [(True, 0), (False, 0), (False, 0), (True, 2)]


@pytest.mark.parametrize("name", ["pipeline-runner", "pipeline-runner-dspa"])
def test_shipped_code_needs_the_rights_in_deploy(cluster, start, tmp_path, name):
    @dsl.pipeline
    def pipeline():
        pytorch_job(job=ROOT / "examples/pytorch/job.yaml")

    spec = compiled(pipeline)
    token = cluster.account(PIPELINE_RUNNER, name).token()
    kubeconfig = str(cluster.kubeconfig(token=token))
    code, log = ended(start(Execution(spec, "pytorch-job", tmp_path), KUBECONFIG=kubeconfig))
    assert (code, cluster.jobs()) == (1, [])
    assert all(words in log.splitlines()[-1] for words in ("configmaps", "deploy/kfp-rights.yaml"))

    for document in yaml.safe_load_all((ROOT / "deploy/kfp-rights.yaml").read_text()):
        cluster.api.create(document, cluster.namespace)
    events = cluster.api.path("Event", None, cluster.namespace)
    eventually(lambda: cluster.api.send("GET", events, token=token).status == 200)
    step = start(Execution(spec, "pytorch-job", tmp_path), KUBECONFIG=kubeconfig)
    cluster.next_job(240).start().succeed()
    assert (ended(step)[0], len(cluster.api.list("ConfigMap", cluster.namespace))) == (0, 1)


def test_an_old_launchers_replica_specs_pass_through_the_stored_component(cluster, start, tmp_path, monkeypatch):
    monkeypatch.setenv("TRAINSTEP_KFP_PREBUILT_IMAGE", "i")  # for the container alone, with no pipeline around it
    stored = components.load_component_from_text(
        compiled_text(next(c for c in stored_components() if c.name == "tf-job"))
    )
    monkeypatch.delenv("TRAINSTEP_KFP_PREBUILT_IMAGE")
    container = {"name": "tensorflow", "image": "i", "command": ["train"], "ports": [{"containerPort": 2222}]}
    replica = {"replicas": 2, "restartPolicy": "OnFailure", "template": {"spec": {"containers": [container]}}}
    keywords = {"roles": {"Worker": replica, "PS": replica}, "run_policy": {"backoff_limit": 3}, "on_finish": "delete"}

    @dsl.pipeline
    def pipeline():
        tf_job(**keywords)
        stored(
            run_id=dsl.PIPELINE_JOB_ID_PLACEHOLDER,
            task_id=dsl.PIPELINE_TASK_ID_PLACEHOLDER,
            task_name=dsl.PIPELINE_TASK_NAME_PLACEHOLDER,
            **keywords,
        )

    for name in ("tf-job", "tf-job-2"):
        step, job = start(Execution(compiled(pipeline), name, tmp_path)), cluster.next_job(240).start()
        job.succeed()
        assert (ended(step)[0], job.exists(), job.manifest["spec"]["runPolicy"]["backoffLimit"]) == (0, False, 3)
        assert (job.roles["PS"]["replicas"], job.roles["PS"]["restartPolicy"]) == (2, "OnFailure")
        assert container.items() <= container_of(job, "PS").items()


def test_a_backend_that_leaves_the_placeholders_is_refused(start_locally, tmp_path):
    code, log = ended(start_locally(Execution(compiled(twins), "pytorch-job", tmp_path, replaces=False)))
    assert (code, log.count("\n")) == (1, 1)
    assert log.startswith("trainstep: InvalidJob: run_id: is '{{$.pipeline_job_uuid}}', so the step cannot tell")


def test_the_carried_code_trains_on_the_local_backend_and_a_missing_output_fails(start_locally, tmp_path):
    (tmp_path / "code").mkdir()
    (tmp_path / "code/train.sh").write_text("#!/bin/sh\ncksum <data.bin; echo 'TRAINSTEP_RESULT={\"loss\": 0.5}'\n")
    (tmp_path / "code/train.sh").chmod(0o755)
    (tmp_path / "code/data.bin").write_bytes(bytes(range(256)))

    @dsl.pipeline
    def pipeline():
        pytorch_job(image="i", source=tmp_path / "code", command=["./train.sh"], outputs={"accuracy": float})

    spec = compiled(pipeline)
    (tmp_path / "code").rename(tmp_path / "gone")
    code, log = ended(start_locally(Execution(spec, "pytorch-job", tmp_path)))
    assert subprocess.check_output("cksum", input=bytes(range(256))).decode() in log
    assert (code, log.splitlines()[-1].endswith("accuracy (Float), which is missing from ['loss']")) == (1, True)


def test_without_libraries_or_an_index_the_step_names_the_setting(tmp_path):
    bare = make_python(tmp_path / "bare", libraries=False)
    cache = {"XDG_CACHE_HOME": os.environ["XDG_CACHE_HOME"]}
    code, log = ended(Execution(compiled(twins), "pytorch-job", tmp_path).start(bare, PIP_NO_INDEX="1", **cache))
    assert (code, "$TRAINSTEP_KFP_PREBUILT_IMAGE" in log.splitlines()[-1]) == (1, True)


def test_steps_that_differ_only_in_their_inputs_and_outputs_keep_their_own(tmp_path):
    @dsl.pipeline
    def pipeline(count: int, word: str = "w"):
        pytorch_job(image="i", command=["true"], nodes=count)
        pytorch_job(image="i", command=["true"], args=[word], outputs={"loss": float})

    containers = [
        json.dumps(Execution(compiled(pipeline), name, tmp_path, {"count": 1, "word": "w"}).container)
        for name in ("pytorch-job", "pytorch-job-2")
    ]
    assert len(set(containers)) == 2


def test_a_job_is_named_after_its_task_unless_it_has_a_name(cluster, start, tmp_path):
    @dsl.pipeline
    def pipeline():
        pytorch_job(image="i", name="ranker").set_display_name("Not this")
        pytorch_job(image="i")
        pytorch_job(image="i").set_display_name("Rank the $(shops)")

    names = []
    for task in ("pytorch-job", "pytorch-job-2", "pytorch-job-3"):
        start(Execution(compiled(pipeline), task, tmp_path))
        names.append(cluster.next_job(240).name.rsplit("-", 3)[0])
    assert names == ["ranker", "pytorch-job-2", "rank-the-shops"]


@pytest.mark.parametrize("as_text", [False, True], ids=["a literal list", "a parameter"])
def test_the_fields_of_a_loops_item_may_differ_in_type(cluster, start, tmp_path, as_text):
    item = {"nodes": 2, "label": "7", "rate": 1.0, "flags": ["-a", 3]}

    @dsl.pipeline
    def pipeline(items: list):
        with dsl.ParallelFor(items if as_text else [item]) as each:
            pytorch_job(image="i", command=[each.label, each.rate], args=each.flags, nodes=each.nodes)

    spec = compiled(pipeline)
    inputs = spec["components"]["comp-pytorch-job"]["inputDefinitions"]["parameters"]
    # The backend checks each input against its type, and turns whatever a string is given into JSON.
    [type_] = [each["parameterType"] for name, each in inputs.items() if name.startswith("value")]
    assert type_ == ("STRING" if as_text else "STRUCT")
    values = {"items-loop-item": json.dumps(item), "loop-item-param-1": item}
    start(Execution(spec, "pytorch-job", tmp_path, values))
    container = container_of(cluster.next_job(240))
    assert (container["command"], container["args"]) == (["7", "1" if as_text else "1.0"], ["-a", "3"])

    values = {"items-loop-item": "{}", "loop-item-param-1": {}}
    code, log = ended(start(Execution(spec, "pytorch-job", tmp_path, values)))
    assert (code, "is not a field of this iteration's item" in log) == (1, True)
