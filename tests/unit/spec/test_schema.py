import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from trainstep import InvalidJob, load
from trainstep.cli import main
from trainstep.spec.schema import job_schema

SAMPLES = Path(__file__).parents[2] / "samples"
HEAD = "kind: pytorch\nimage: i\n"


@pytest.fixture(scope="module")
def validator():
    return Draft202012Validator(job_schema())


def test_the_command_prints_a_valid_schema(capsys):
    assert main(["schema"]) == 0
    schema = json.loads(capsys.readouterr().out)
    Draft202012Validator.check_schema(schema)
    assert schema == job_schema()


@pytest.mark.parametrize(
    "text",
    [
        pytest.param((SAMPLES / "job.yaml").read_text(), id="every field"),
        *map(yaml.safe_dump, yaml.safe_load((SAMPLES / "job-kinds.yaml").read_text()).values()),
        "Kind: MXNET\nIMAGE: i",
        HEAD + "runPolicy: {cleanPodPolicy: running, scheduling-policy: {priorityClassName: a}, suspend: 'no'}",
        HEAD + "$schema: job.json\nx-common: {anything: 1}",
        HEAD + "roles: {Master: 1, Worker: '2'}\nnprocPerNode: auto",
        HEAD + "roles: {Master: , worker: {Replicas: 2.0, shm: 1Gi}}",
        HEAD + "env: {A: 1, B: 0.5, C: true, D: {configMap: a, key: b}}\nlabels:\nvolumes:",
        HEAD + "env: {A: {connection: db, field: host}}\nenv_from: [{connection: s3, prefix: TO_}, {secret: a}]",
        HEAD + "command: train\nimagePullSecrets: one\nvolumes: [{path: /a, claimName: b}]",
        HEAD + "resources: {GPU: 1, ephemeral_storage: 1Gi, hugepages-2Mi: 2Mi, amd.com/gpu: 1}",
        HEAD + "podTemplate: {spec: {node_selector: {a: 1}, containers: [{image: j, env: }]}}",
        HEAD + "pod_template: {spec: {aFieldOfNextYear: 1}}",
        HEAD + "source: .\nstep: {timeout: 90}",
        HEAD + "parameters: {n: 2, p: All, s: true}\nnodes: '{{ n }}'\n"
        "run_policy: {clean_pod_policy: '{{ p }}', suspend: '{{ s }}'}",
    ],
)
def test_accepts_what_load_accepts(text, validator, save):
    load(save(text))
    validator.validate(yaml.safe_load(text))


@pytest.mark.parametrize(
    "text",
    [
        "image: i",
        "kind: caffe\nimage: i",
        HEAD + "imgae: i",
        HEAD + "runPolicy: {backofLimit: 1}",
        HEAD + "run_policy: {clean_pod_policy: Sometimes}",
        HEAD + "roles: {Worker: {replica: 1}}",
        HEAD + "roles: {Worker: {podTemplate: {spce: {}}}}",
        HEAD + "env: {A: {secret: a, key: b, kye: c}}",
        HEAD + "resources: {memroy: 1Gi}",
        HEAD + "volumes: [{pvc: a}]",
        HEAD + "nodes: [1]",
    ],
)
def test_rejects_what_load_rejects(text, validator, save):
    with pytest.raises(InvalidJob):
        load(save(text))
    assert not validator.is_valid(yaml.safe_load(text))
