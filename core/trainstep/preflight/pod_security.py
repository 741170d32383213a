"""The pods that an operator would make of a job, and what Pod Security's answers to their dry runs mean. Pure."""

import shlex
from collections.abc import Iterator
from dataclasses import dataclass

from trainstep.families import pod_security as refusals
from trainstep.families.base import Target
from trainstep.families.trainjob import templates_in
from trainstep.preflight.findings import Finding, Unread
from trainstep.spec.kinds import KINDS, WORKER
from trainstep.spec.templates import Json, merge

_CHECK = "pod security"
_ANY_IMAGE = "image"


@dataclass(frozen=True)
class Sample:
    """One pod of a role."""

    role: str
    template: Json
    operators_container: str = ""  # an init container that the operator adds
    is_whole: bool = True  # if not, the rest is in a runtime that could not be read

    def pod(self, job_name: str, *, with_operators: bool = False) -> Json:
        """With stand-ins for what the operator fills in, or the server would refuse it before Pod Security is asked."""
        spec = {"containers": [{"name": "node"}], **self.template.get("spec", {}), "restartPolicy": "Never"}
        added = [{"name": self.operators_container}] if with_operators else []
        containers = [{"image": _ANY_IMAGE, **each} for each in spec["containers"]]
        inits = [{"image": _ANY_IMAGE, **each} for each in (*spec.get("initContainers", ()), *added)]
        mounted = {mount.get("name") for each in (*containers, *inits) for mount in each.get("volumeMounts", ())}
        volumes = merge([{"name": name, "emptyDir": {}} for name in mounted], spec.get("volumes", []), "volumes")
        return {
            "apiVersion": "v1",
            "kind": "Pod",
            "metadata": {**self.template.get("metadata", {}), "name": f"{job_name}-check"},
            "spec": {**spec, "containers": containers, "initContainers": inits, "volumes": volumes},
        }


def samples(manifest: Json, target: Target, runtime: Json | None) -> list[Sample]:
    """`runtime` is a TrainJob's, if it could be read."""
    templates, added = target.family.templates(manifest), {}
    if target.family.has_runtime:
        under = templates_in(runtime["spec"]) if runtime else {}
        return [Sample(role, each, is_whole=runtime is not None) for role, each in merge(under, templates).items()]
    if target.family.lead_waiters and KINDS[manifest["kind"]].torchrun and "Master" in templates:
        added[WORKER] = refusals.INIT_PYTORCH
    if "Launcher" in templates and target.family.mpi_transport == "kubectl":
        added["Launcher"] = refusals.KUBECTL_DELIVERY
    return [Sample(role.lower(), template, added.get(role, "")) for role, template in templates.items()]


def judge(sample: Sample, violation: str | Unread, namespace: str) -> Finding:
    """`violation` is empty if the pod is admitted."""
    if isinstance(violation, Unread):
        command = shlex.join(["trainstep", "check", "FILE", "--namespace", namespace])
        return violation.finding(_CHECK, "a dry run of a pod", command)
    refused = f"a {sample.role} pod {violation}"
    if not sample.is_whole:
        if violation:
            return Finding(_CHECK, "warning", f"unless its runtime sets these, {refused}", refusals.remedy(violation))
        message = f"what the job sets for a {sample.role} pod is admitted, but its runtime could not be read"
        return Finding(_CHECK, "unknown", message, "check again with an account that may read the runtime")
    if violation:
        return Finding(_CHECK, "failed", refused, refusals.remedy(violation))
    return Finding(_CHECK, "ok", f"a {sample.role} pod is admitted")


def judge_operators_container(sample: Sample, violation: str | Unread) -> Iterator[Finding]:
    """No failure, since we cannot see how the operator is set up."""
    name = sample.operators_container
    if isinstance(violation, str) and name in refusals.containers_in(violation):
        message = (
            f"the operator adds the init container {name} to a {sample.role} pod. Unless that was changed, Pod "
            "Security refuses it, and the job cannot start"
        )
        yield Finding(_CHECK, "warning", message, refusals.OPERATOR_REMEDIES[name])
