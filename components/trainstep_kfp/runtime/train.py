"""The training step."""

import base64
import os
from contextlib import nullcontext
from dataclasses import replace
from http.client import HTTPException
from typing import Any

from trainstep import ClusterError, InfrastructureFailed, Reason, StepTimeout, TrainingFailed
from trainstep.engine import Backend, Identity, Jobs, Reporter, Step, assemble, drive, plan
from trainstep_kfp.runtime.accelerators import refuse_accelerators
from trainstep_kfp.runtime.inputs import is_failure_allowed
from trainstep_kfp.runtime.launcher import access_for
from trainstep_kfp.runtime.outputs import publish
from trainstep_kfp.runtime.packages import ensure
from trainstep_kfp.runtime.program import backend_for, execution
from trainstep_kfp.runtime.start import Pod, load
from trainstep_kfp.runtime.storage import check_reach, described, own_folder, store_for, with_storage
from trainstep_kfp.runtime.workflow import Workflow, owning, stopping_with

_UNREADABLE = (OSError, HTTPException, LookupError)
_OF_THE_JOB = (TrainingFailed, InfrastructureFailed, StepTimeout)  # after a ClusterError, it may still be running


def main(pod: Pod | None, executor_input: str, kind: str | None = None) -> None:
    with execution(pod, executor_input) as (arguments, outputs):
        reporter, take = Reporter(), arguments.pop
        # The task id is that of the enclosing DAG, so it tells loop iterations apart; the name, the steps of one.
        task_name = take("task_name")
        identity = Identity(take("run_id"), f"{take('task_id')}/{task_name}")
        offered = outputs["artifacts"]["model"]["artifacts"][0]["uri"]
        defaults: dict[str, Any] = {"name": take("display_name", task_name), "env": {"TRAINSTEP_MODEL_URI": offered}}
        target, backend_name, promised = take("target", None), take("backend", None), take("outputs", {})
        may_fail = is_failure_allowed(take("allow_failure", None))
        if bundle := take("source_bundle", None):
            arguments["source"] = _source(bundle, pod)
        if bundle := take("function_bundle", None):
            arguments["function"] = _load(bundle, pod, "the `function`")
        if artifacts := take("artifacts", None):
            arguments["function"]["artifacts"] = described(artifacts)
            arguments["store"] = store_for(arguments.get("store"), artifacts)
        check_reach(arguments.get("store"), offered, backend_name)
        given, parameters = take("job", {}), take("parameters", None)
        job = assemble(given, parameters, {**with_storage(arguments, own_folder(offered)), "kind": kind})
        defaults["env"] |= access_for(job, offered, pod, reporter)
        if job.source and job.source.path:
            ensure("pathspec")
        if job.step.progress_pattern or job.step.metric_pattern or job.step.rules:
            ensure("regex")
        backend = backend_for(backend_name, job.namespace)
        workflow = _workflow(pod, reporter)
        if pod:
            refuse_accelerators(pod)
        owner = workflow if workflow and _is_beside_this_pod(backend) else None
        if owner:
            defaults["job_template"] = {"metadata": {"ownerReferences": [owner.as_owner]}}
        step = Step(backend, replace(identity, workflow=workflow.pipeline if workflow else ""), reporter)
        try:
            with owning(owner, step) if owner else nullcontext(), stopping_with(workflow, step):
                result = step.run_or_stop(replace(plan(job, target, defaults), needs_result=bool(promised)))
            publish(result, promised, outputs, reporter)
        except _OF_THE_JOB as error:
            if not may_fail or error.result.reason is Reason.CANCELLED:
                raise
            for text in (*error.result.evidence(), f"{error.result.reason}: {error.result.message}"):
                reporter.note(text)
            reporter.note("the step ends well all the same, since it has allow_failure")
            publish(error.result, {}, outputs, reporter)


def _load(digest: str, pod: Pod | None, what: str) -> Any:
    try:
        return load(digest, pod)
    except _UNREADABLE as error:
        advice = "let the step's account get pods and workflows" if pod else "compile the pipeline on this machine"
        message = f"cannot read {what} ({error}); {advice}, or put the code in git or in the image"
        raise ClusterError(message, Reason.ACCESS_DENIED) from None


def _source(digest: str, pod: Pod | None) -> dict[str, Any]:
    files = _load(digest, pod, "the files of `source`")
    return {
        "files": {
            path: {"base64": base64.b64encode(content.encode("latin-1")).decode(), "executable": executable}
            for path, (content, executable) in files.items()
        }
    }


def _workflow(pod: Pod | None, reporter: Reporter) -> Workflow | None:
    try:
        return Workflow.of(pod) if pod else None
    except _UNREADABLE as error:
        reporter.note(f"warning: cannot read this step's Workflow ({error}), so ending the run will leave the job")
        return None


def _is_beside_this_pod(backend: Backend) -> bool:
    """An owner that is not in the job's own cluster and namespace would get the job deleted at once."""
    return drive(Jobs(backend).would_run_beside(os.environ["KFP_POD_NAME"], os.environ.get("KFP_POD_UID", "")))
