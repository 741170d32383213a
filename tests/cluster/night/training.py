"""The one training that everybody does: the PyTorch example, slowed down, on two nodes."""

from tests.harness.faults import disturbed_job

OPERATORS = {  # and the group, version and plural of their jobs
    "training-operator": ("kubeflow.org", "v1", "pytorchjobs"),
    "trainer": ("trainer.kubeflow.org", "v1alpha1", "trainjobs"),
    "none": ("batch", "v1", "jobs"),
}
SPARE = {"key": "trainstep-spare", "operator": "Exists"}
# The trainer also notes its weights beside its checkpoint, since a drain can take a finished pod and its result.
HOOK = """
def before_step(step):
    time.sleep(0.3)

def weights_sha256(model, digest_of=train.weights_sha256):
    note(digest_of(model))
    return digest_of(model)

train.weights_sha256 = weights_sha256
"""
# Trainer sets only torchrun's variables, and training-operator both sorts.
_AS_ONE_RANK = "RANK=$PET_NODE_RANK WORLD_SIZE=$PET_NNODES MASTER_ADDR=$PET_MASTER_ADDR MASTER_PORT=$PET_MASTER_PORT"


def operators_of(cluster):
    """Where there is no training-operator, the night is one of plain Jobs."""
    if "PyTorchJob" not in cluster.kinds("kubeflow.org/v1"):
        return ["none"]
    cluster.needs("/".join(OPERATORS["trainer"][:2]), "TrainJob")
    return ["training-operator", "trainer"]


def command(launcher, script):
    """torchrun imports torch once more in each pod, which a small machine cannot afford for every run."""
    return ["torchrun", script] if launcher == "torchrun" else ["sh", "-c", f"exec env {_AS_ONE_RANK} python {script}"]


def job_on(cluster, nodes, operator="training-operator", hook=HOOK, folder=None):
    """The controllers' node is spared the faults, so no replica goes there."""
    among = {"matchExpressions": [{"key": "kubernetes.io/hostname", "operator": "In", "values": nodes}]}
    affinity = {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [among]}}}
    return disturbed_job(
        folder or cluster.scratch,
        hook,
        namespace=cluster.namespace,
        image=cluster.image,
        env={"PATH": cluster.path_with("pytorch"), "OMP_NUM_THREADS": "1"},
        procs_per_node=1,
        tolerations=[SPARE],
        pod_template={"spec": {"affinity": affinity}},
        **({"runtime": "torch-distributed"} if operator == "trainer" else {}),
    )
