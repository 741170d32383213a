import subprocess
import sys

import pytest

import trainstep
from trainstep import InvalidJob, RunPolicy, TrainingJob, load, render
from trainstep.cli import main

HEAD = "kind: pytorch\nimage: i\n"


def test_all_problems_come_at_once_in_the_order_of_the_file(refusal):
    text = HEAD + (
        "runPolicy:\n"
        "  cleanPodPolicy: Runing\n"
        "  schedulingPolicy: {qeue: a}\n"
        "evn: {A: 1}\n"
        "resources: {memory: 8GB, cpus: 1}\n"
        "roles:\n"
        "  Wroker: 2\n"
    )
    assert refusal(text).splitlines() == [
        "job.yaml:4: run_policy.clean_pod_policy: unknown value 'Runing'; did you mean Running?",
        "job.yaml:5: run_policy.scheduling_policy.qeue: unknown field; did you mean queue?",
        "job.yaml:6: evn: unknown field; did you mean env?",
        "job.yaml:7: resources.memory: '8GB' should be a quantity such as 4, 500m, 2048M or 16Gi",
        "job.yaml:9: roles.Wroker: PyTorchJob has no such role (a name of your own needs a `type`); "
        "did you mean Worker?",
    ]


def test_one_mistake_is_one_problem(refusal):
    assert refusal("kind: tf\nimgae: i") == "job.yaml:2: imgae: unknown field; did you mean image?"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("timeout: 1h", "did you mean step.timeout?"),
        ("backoffLimit: 1", "did you mean run_policy.backoff_limit?"),
        ("queue: a", "did you mean run_policy.scheduling_policy.queue?"),
        ("replicas: 2", "did you mean nodes?"),
        ("gpu: 2", "did you mean resources.gpu?"),
        ("run_policy: {ttl: 5}", "did you mean ttl_seconds_after_finished?"),
        ("run_policy: {restart_policy: Never}", "expected one of: clean_pod_policy,"),
        ("nodes: 2.5", "nodes: should be a whole number"),
        ("nodes: true", "nodes: should be a whole number"),
        ("nodes: 0", "nodes: should be greater than or equal to 1"),
        ("command: python train.py", "command: should be a list of words"),
        ("step: {timeout: 500ms}", "step.timeout: should be a duration"),
        ("resources: {gpu: 0.5}", "resources.gpu: should be a whole number"),
        ("resources: cpu=1,cpu=2", "each resource once"),
        ("resources: {requests: {cpu: 2}, limits: {cpu: 1}}", "resources.requests.cpu: is above its limit"),
        ("volumes: [{mount_path: /a}]", "volumes[0]: needs exactly one of pvc,"),
        ("labels: {a: b c}", "labels.a: 'b c' should be"),
        ("service_account: 训练", "in ASCII"),
        ("success_policy: AllWorkers", "PyTorchJob has no such setting (it is for TFJob)"),
        ("pod_template: {spec: {nodeSelecter: {}}}", "did you mean nodeSelector?"),
        ("pod_template: {spec: {containers: [{name: main}]}}", "the container main has no image"),
        ("run_policy: {scheduling_policy: {min_available: 2}}", "can never be met: the job has 1 replicas"),
        ("elastic: {min_replicas: 3, max_replicas: 2}", "is above max_replicas"),
        ("roles: {Master: 2}", "roles.Master.replicas: should be 1"),
        ("roles: {Worker: 1, b: {type: worker}}", "has the type Worker, and so has Worker"),
    ],
)
def test_names_the_field_and_the_fix(line, message, refusal):
    said = refusal(HEAD + line)
    assert said.startswith("job.yaml:3: ")
    assert message in said


@pytest.mark.parametrize(
    "env",
    [
        "[TOKEN=hunter2]",
        "TOKEN=hunter2",
        "{TOKEN=hunter2}",
        "{TOKEN: [hunter2]}",
        "{TOKEN: {hunter2: 1}}",
        "{TOKEN: *hunter2}",
        "{TOKEN: !hunter2 }",
        '{TOKEN: "hunter2\\0"}',
        '{TOKEN: "hunter2}',
        "{TOKEN: hunter2, TOKEN: hunter2}",
    ],
)
def test_never_echoes_a_variable(env, refusal):
    assert "hunter2" not in refusal(f"{HEAD}env: {env}")


def test_a_job_prints_without_its_variables():
    assert "hunter2" not in repr(TrainingJob(kind="tf", image="i", roles={"Worker": {"env": {"A": "hunter2"}}}))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: TrainingJob(kind="tf", image="i", run_policy={1: 2}), "run_policy.1: unknown field"),
        (lambda: TrainingJob(kind="tf", image=object()), "image: should be text"),
        (lambda: TrainingJob(kind="tf"), "image: is required"),
        (lambda: RunPolicy(backoff_limit=-1), "backoff_limit: should be greater"),
        (lambda: load(7), "job: should be a TrainingJob"),
        (lambda: load(HEAD), "not its text"),
        (lambda: load("absent.yaml"), "absent.yaml: cannot read it"),
        (lambda: load({"kind": "tf", "image": "i"}, "a=1"), "parameters: should map names"),
        (lambda: render({"kind": "tf", "image": "i"}, "1.8"), "target: unknown target '1.8'; expected one of"),
    ],
)
def test_python_input_is_refused_in_the_same_way(call, message):
    with pytest.raises(InvalidJob, match=message):
        call()


def test_render_says_where_a_dropped_field_is(save, capsys):
    file = save(
        "apiVersion: kubeflow.org/v1\nkind: TFJob\nspec:\n  runPolicy:\n    suspend: true\n"
        "  tfReplicaSpecs: {Worker: {template: {spec: {containers: [{name: tensorflow, image: i}]}}}}"
    )
    assert main(["render", file, "--target", "training-operator-1.6"]) == 2
    assert "job.yaml:5: spec.runPolicy.suspend: TFJob on training-operator-1.6 has no" in capsys.readouterr().err


def test_importing_the_package_loads_nothing_until_a_name_is_used():
    code = "import sys, trainstep; assert 'pydantic' not in sys.modules; trainstep.TrainingJob; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"yaml", "kubernetes", "trainstep.step"} & set(loaded)
    assert [getattr(trainstep, name).__name__ for name in trainstep.__all__] == trainstep.__all__


@pytest.mark.parametrize("name", [{}, {"name": None}, {"name": ["data"]}])
def test_a_templates_volume_needs_a_name(name):
    template = {"spec": {"volumes": [{**name, "hostPath": {"path": "/data"}}]}}
    with pytest.raises(InvalidJob, match=r"pod_template.spec.volumes\[0\].name: is required"):
        render({"kind": "pytorch", "image": "i", "pod_template": template})
