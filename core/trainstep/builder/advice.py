"""Jobs that are valid, but probably do not do what was meant."""

import re
from collections.abc import Iterator

from trainstep.builder.pods import pod_template
from trainstep.builder.policy import uses_kueue
from trainstep.builder.targets import TRAINER, Target
from trainstep.spec.job import TrainingJob, groups_of
from trainstep.spec.kinds import WORKER
from trainstep.spec.resources import count_gpus


def advice(job: TrainingJob, target: Target) -> Iterator[str]:
    groups = groups_of(job)
    if job.kind == "PyTorchJob" and target is not TRAINER:
        if not job.elastic and groups[0].type == WORKER and groups[0].count > 1:
            yield "roles: without a Master the operator sets no MASTER_ADDR or RANK; add one, or use `nodes`"
        words = " ".join([*(job.command or ()), *(job.args or ())])
        gpus = job.gpus_per_node or count_gpus(job.resources)
        if gpus > 1 and not job.procs_per_node and re.match(r"(\S*/)?python[\d.]* (?!-m )", words):
            yield (
                f"command: WORLD_SIZE will count {gpus} processes a node, one for each GPU, but python starts "
                "one; use torchrun, or set procs_per_node"
            )
    if job.kind == "MPIJob" and target is TRAINER and not job.runtime:
        yield "runtime: an MPI TrainJob's other nodes run its runtime's image, not yours; name a runtime that has it"
    if job.success_policy and groups[0].type != WORKER:
        yield f"success_policy: it has no effect, since the job ends with its {groups[0].type}; use only Workers"
    if job.kind == "MXJob" and job.kueue_queue:
        yield "kueue_queue: Kueue 0.11 and later do not manage an MXJob, which then runs outside the quota"
    templates = (pod_template(job, group)["spec"] for group in groups)
    if target is TRAINER and uses_kueue(job) and any("terminationGracePeriodSeconds" in pod for pod in templates):
        yield (
            "pod_template: Kueue 0.19 drops terminationGracePeriodSeconds from a TrainJob as it admits it, and the "
            "job then never starts; set it in the runtime"
        )
