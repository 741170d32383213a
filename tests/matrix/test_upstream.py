"""The operators' own CRDs in a real API server, and their own example manifests."""

import itertools
import re
from contextlib import closing, suppress
from pathlib import Path

import pytest
import yaml

from tests.harness import crds
from tests.harness.apiserver import ApiServer
from tests.harness.proxy import Proxy
from trainstep import InvalidJob, load, render
from trainstep.backends import open_backend
from trainstep.backends.base import Credentials
from trainstep.builder.manifest import build
from trainstep.families import TARGETS, TRAINER
from trainstep.families.kubeflow import NEWER_POD_FIELDS
from trainstep.monitor.state.history import History
from trainstep.spec.kinds import KINDS
from trainstep.spec.overrides import lay_over
from trainstep.step.identity import Identity
from trainstep.step.plan import Plan

pytestmark = pytest.mark.filterwarnings("ignore::trainstep.JobWarning")

MANIFESTS = crds.UPSTREAM.parent / "manifests"
SAMPLE = yaml.safe_load((Path(__file__).parents[1] / "samples" / "job.yaml").read_text())
RULES = [{"apiGroups": ["kubeflow.org", "trainer.kubeflow.org"], "resources": ["*"], "verbs": ["create"]}]
# A folder of CRDs: its target, the kinds that it has of that target, and the folders of its examples.
OPERATORS = {
    **{
        name: (name, TARGETS[name].kinds, [name] * (name[-1] != "4"))
        for name in ("training-operator-1.4", "training-operator-1.8", "training-operator-1.9")
    },
    "legacy-arena": ("legacy", {"TFJob", "PyTorchJob"}, ["legacy", "legacy-pre-v1"]),
    "legacy-mpi-operator-0.3": ("mpi-operator", {"MPIJob"}, []),
    "mpi-operator-0.8": ("mpi-operator", {"MPIJob"}, ["mpi-operator-0.8"]),
    "trainer-2.x": ("trainer-2", TRAINER.kinds, ["trainer-2.x"]),
}
PER_KIND = {
    "success_policy": "AllWorkers",
    "dynamic_workers": True,
    "job_mode": "MXTrain",
    "mpi_implementation": "Intel",
    "runtime": "ours",
}
NEWER = {
    "pod.os": {"name": "linux"},
    "pod.hostUsers": False,
    "pod.resourceClaims": [{"name": "a"}],
    "pod.schedulingGates": [{"name": "a"}],
    "pod.resources": {"limits": {"cpu": "1"}},
    "pod.hostnameOverride": "a",
    "pod.schedulingGroup": {"podGroupName": "a"},
    "pod.workloadRef": {"name": "a", "podGroup": "a"},
    "container.resizePolicy": [{"resourceName": "cpu", "restartPolicy": "NotRequired"}],
    "container.restartPolicy": "Always",
    "container.restartPolicyRules": [{"action": "Restart"}],
}
steps = itertools.count()


def pieces(target):
    """Every setting, each as a job's fields."""
    policy = dict(SAMPLE["run_policy"], suspend=True)
    scheduling = policy.pop("scheduling_policy")
    yield from ({name: SAMPLE[name]} for name in SAMPLE if name not in ("kind", "namespace", "run_policy", "roles"))
    yield from ({name: value} for name, value in PER_KIND.items())
    yield from ({"run_policy": {name: value}} for name, value in policy.items() if name != "managed_by")
    yield from ({"run_policy": {"scheduling_policy": {name: value}}} for name, value in scheduling.items())
    yield {"run_policy": {"managed_by": "kueue.x-k8s.io/multikueue"}}
    for name in sorted(NEWER_POD_FIELDS) if target.name != "legacy" else ():  # there, only the server can tell
        where, field = name.split(".")
        container = {"initContainers": [{"name": "first", "image": "i", field: NEWER[name]}]}
        yield {"pod_template": {"spec": {field: NEWER[name]} if where == "pod" else container}}


def fullest(kind, target):
    """A job with every setting that we let through to this target."""
    fields = {"kind": kind, "image": "i", "nodes": 4}
    for piece in pieces(target):
        with suppress(InvalidJob):
            build(load(more := lay_over(fields, piece)), target)
            fields = more
    assert {"env", "volumes", "tolerations", "gpus_per_node"} <= fields.keys()
    return load(fields)


def missing(sent, kept, path=""):
    """The fields of `sent` that `kept` lacks."""
    if isinstance(sent, dict) and isinstance(kept, dict):
        return [each for key in sent for each in missing(sent[key], kept.get(key), f"{path}.{key}")]
    if isinstance(sent, list) and isinstance(kept, list):
        return [f"{path}[{i}]" for i, item in enumerate(sent) if all(missing(item, other) for other in kept)]
    return [] if sent in (None, {}, []) or str(sent) == str(kept) else [path]


class BareServer(ApiServer):
    def _restart_collector(self):
        """Nothing here is deleted, and a collector is slow to read schemas of this size."""


@pytest.fixture
def server(folder, tmp_path):
    """One for each folder: starting a server is quicker than removing these CRDs."""
    definitions = [crd for crd in crds.upstream(folder) if crd["spec"]["names"]["kind"].endswith("Job")]
    with closing(BareServer(tmp_path, definitions)) as started:
        yield started


def store(server, backend, job, target):
    stamp = Identity("run", str(next(steps))).stamp(Plan(job, "", target), "definition", 1, History(started=0), 0)
    manifest = build(job, target, stamp).manifest
    manifest["metadata"]["namespace"] = backend.namespace
    stored = server.api.reread(backend.post(manifest))
    assert missing(manifest, stored) == []
    if target.family is not TRAINER:
        for replica in stored["spec"][KINDS[job.kind].replica_key].values():
            assert replica["template"]["metadata"]["labels"]["trainstep/job"] == stored["metadata"]["name"]


@pytest.mark.parametrize("folder", OPERATORS)
def test_the_target_is_detected_and_stores_every_kind_whole(server, folder):
    name, kinds, examples = OPERATORS[folder]
    namespace = server.namespace()
    token = server.account(namespace, RULES).token()
    assert server.api.send("GET", server.api.path("CustomResourceDefinition"), token=token).status == 403

    with closing(Proxy(server)) as old_server:
        old_server.fail(404, path="/openapi/", times=None)
        backend, without_openapi = (
            open_backend("kubernetes", namespace, Credentials(kubeconfig_path=str(path)))
            for path in (server.kubeconfig(namespace, server=url, token=token) for url in (None, old_server.url))
        )
        targets = {}
        for kind in sorted(kinds):
            plain = load({"kind": kind, "image": "i"})
            target = targets[kind] = backend.target(plain)
            assert target.name == without_openapi.target(plain).name == name
            store(server, backend, plain, target)
            store(server, backend, fullest(kind, target), target)

    for file in (file for example in examples for file in sorted((MANIFESTS / example).glob("*.yaml"))):
        try:
            job = load(file)
        except InvalidJob:  # the next test sees to these
            continue
        if job.kind in kinds:
            store(server, backend, job, targets[job.kind])


def examples():
    return sorted(MANIFESTS.glob("*/*.yaml")) or [pytest.param(None, marks=pytest.mark.skip("no upstream manifests"))]


@pytest.mark.parametrize("file", examples(), ids=lambda file: file and f"{file.parent.name}/{file.name}")
def test_an_example_loses_nothing_or_is_refused_for_an_undeclared_field(file):
    target = next(name for name, _, folders in OPERATORS.values() if file.parent.name in folders)
    try:
        manifest = render(file, target)
    except InvalidJob as error:
        for problem in error.problems:
            assert re.search("unknown field|no such field", problem.message)
            assert problem.path[-1] in ("apiVersion", "kind", "label", "successPolicy", "imagePullPolicy")
            assert f"{problem.path[-1]}:" in file.read_text().splitlines()[int(problem.place.rpartition(":")[2]) - 1]
        return
    assert render(manifest, target) == manifest
    text = file.read_text().replace("- name: xgboostjob\n", "- name: xgboost\n")  # renamed, or the operator refuses it
    [original] = [each for each in yaml.safe_load_all(text) if each and each["kind"].endswith("Job")]
    if "template" in original["spec"]:  # the first MPIJob's one template is shared out between two roles
        return
    spec = {**manifest["spec"], **manifest["spec"].get("runPolicy", {})}
    assert missing(original["spec"], {"runPolicy": spec, **spec}) == []
    assert missing(original["metadata"], manifest["metadata"]) == []
