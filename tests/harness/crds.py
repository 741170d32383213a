"""Minimal CRDs, which prune and keep the same policy fields as the operators' own."""

import gzip
from pathlib import Path

import pytest
import yaml

UPSTREAM = Path(__file__).resolve().parents[3] / "shared" / "crds"

TEXT, NUMBER, FLAG = {"type": "string"}, {"type": "integer"}, {"type": "boolean"}
ANYTHING = {"type": "object", "x-kubernetes-preserve-unknown-fields": True}


def fields(**properties):
    return {"type": "object", "properties": properties}


REPLICAS = {
    "type": "object",
    "additionalProperties": fields(replicas=NUMBER, restartPolicy=TEXT, template=ANYTHING),
}
RUN_POLICY = fields(
    activeDeadlineSeconds=NUMBER,
    backoffLimit=NUMBER,
    cleanPodPolicy=TEXT,
    ttlSecondsAfterFinished=NUMBER,
    suspend={**FLAG, "default": False},
    schedulingPolicy=fields(
        minAvailable=NUMBER,
        minResources=ANYTHING,
        priorityClass=TEXT,
        queue=TEXT,
        scheduleTimeoutSeconds=NUMBER,
    ),
)
ELASTIC_POLICY = fields(
    **dict.fromkeys(["minReplicas", "maxReplicas", "maxRestarts", "nProcPerNode", "rdzvPort"], NUMBER),
    **dict.fromkeys(["rdzvBackend", "rdzvHost", "rdzvId"], TEXT),
    rdzvConf={"type": "array", "items": ANYTHING},
    metrics={"type": "array", "items": ANYTHING},
    standalone=FLAG,
)
# Kind: its required spec fields, and its optional ones beside runPolicy.
JOBS = {
    "TFJob": ({"tfReplicaSpecs": REPLICAS}, {"successPolicy": TEXT, "enableDynamicWorker": FLAG}),
    "PyTorchJob": (
        {"pytorchReplicaSpecs": REPLICAS},
        {"elasticPolicy": ELASTIC_POLICY, "nprocPerNode": TEXT},
    ),
    "MXJob": ({"mxReplicaSpecs": REPLICAS, "jobMode": TEXT}, {}),
    "MPIJob": (
        {"mpiReplicaSpecs": REPLICAS},
        {"slotsPerWorker": NUMBER, "mainContainer": TEXT, "cleanPodPolicy": TEXT},
    ),
}


def define(group, version, kind, spec=ANYTHING):
    plural = f"{kind.lower()}s"
    served = {
        "name": version,
        "served": True,
        "storage": True,
        "subresources": {"status": {}},
        "schema": {"openAPIV3Schema": fields(spec=spec, status=ANYTHING)},
    }
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{plural}.{group}"},
        "spec": {
            "group": group,
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": plural},
            "versions": [served],
        },
    }


def training_operator():
    """The four job kinds of training-operator 1.8."""
    specs = {
        kind: {**fields(runPolicy=RUN_POLICY, **required, **optional), "required": list(required)}
        for kind, (required, optional) in JOBS.items()
    }
    return [define("kubeflow.org", "v1", kind, spec) for kind, spec in specs.items()]


def trainer():
    return [define("trainer.kubeflow.org", "v1alpha1", "TrainJob")]


def karpenter():
    return [define("karpenter.sh", "v1", "NodePool")]


def kueue():
    return [define("kueue.x-k8s.io", "v1beta2", "Workload")]


def volcano():
    return [define("scheduling.volcano.sh", "v1beta1", "PodGroup")]


def upstream(directory):
    """An operator's own CRDs, such as "training-operator-1.9". Skips the test if they are not there."""
    files = sorted((UPSTREAM / directory).glob("*.yaml*"))
    if not files:
        pytest.skip(f"no upstream CRDs in ../shared/crds/{directory}")
    texts = [gzip.decompress(f.read_bytes()) if f.suffix == ".gz" else f.read_bytes() for f in files]
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return [crd for text in texts for crd in yaml.load_all(text, loader) if crd]
