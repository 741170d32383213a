"""The training step. It has no handler for SIGTERM: a lost pod must leave its job for the retry to attach to."""

import os
from functools import partial
from typing import Any

from trainstep.backends.base import Backend
from trainstep.errors import ClusterError
from trainstep.spec.document import Document
from trainstep.spec.loader import assemble
from trainstep.step.api import run_or_stop
from trainstep.step.blocking import drive
from trainstep.step.identity import Identity
from trainstep.step.program import persist
from trainstep.step.reporter import Reporter
from trainstep.step.step import FIRST_CONTACT, Step, plan
from trainstep_kfp.runtime.outputs import publish
from trainstep_kfp.runtime.packages import ensure
from trainstep_kfp.runtime.program import backend_for, execution


def main(executor_input: str, kind: str | None = None) -> None:
    with execution(executor_input) as (arguments, outputs):
        reporter, take = Reporter(), arguments.pop
        # The task id is that of the enclosing DAG, so it tells loop iterations apart; the name, the steps of one.
        identity = Identity(take("run_id"), f"{take('task_id')}/{take('task_name')}")
        target, backend_name, promised = take("target", None), take("backend", None), take("outputs", {})
        job = assemble(Document(take("job", {})), take("parameters", None), {**arguments, "kind": kind})
        if job.source and job.source.path:
            ensure("pathspec")
        backend = backend_for(backend_name, job.namespace)
        defaults: dict[str, Any] = {
            "env": {"TRAINSTEP_MODEL_URI": outputs["artifacts"]["model"]["artifacts"][0]["uri"]}
        }
        if owners := _workflow(backend, reporter):
            defaults["job_template"] = {"metadata": {"ownerReferences": owners}}
        result = run_or_stop(Step(backend, identity, reporter), plan(job, target, defaults))
        publish(result, promised, outputs, reporter)


def _workflow(backend: Backend, reporter: Reporter) -> list[dict[str, str]]:
    """The Workflow that owns this pod. An owner in another namespace would get the job deleted at once."""
    name, uid = os.environ.get("KFP_POD_NAME"), os.environ.get("KFP_POD_UID")
    if not name or backend.name == "local":
        return []
    from trainstep.backends.kubernetes.backend import KubernetesBackend
    from trainstep.backends.kubernetes.client import Refused, path

    assert isinstance(backend, KubernetesBackend)
    try:
        read = partial(backend.client.get, path("v1", backend.namespace, "pods", name))
        pod = drive(persist(read, FIRST_CONTACT))["metadata"]
    except (Refused, ClusterError):
        pod = {}
    owners = [
        {key: owner[key] for key in ("apiVersion", "kind", "name", "uid")}
        for owner in pod.get("ownerReferences", ())
        if owner["kind"] == "Workflow" and pod["uid"] == uid
    ]
    if not owners:
        reporter.note(f"found no Workflow of this step in {backend.namespace}, so deleting the run will leave the job")
    return owners
