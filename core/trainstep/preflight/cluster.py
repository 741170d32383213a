"""The requests of a check on a cluster. Its only POSTs are access reviews and dry runs, which store nothing."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from trainstep.backends.kubernetes.backend import KubernetesBackend
from trainstep.backends.kubernetes.client import path
from trainstep.builder.manifest import Submission
from trainstep.errors import ClusterError, InvalidJob, TrainstepError
from trainstep.families import what_serves
from trainstep.families.base import Target, plural
from trainstep.families.pod_security import violation_in
from trainstep.preflight import capacity, pod_security, queues, references, rights
from trainstep.preflight.findings import Finding, Unread, failure
from trainstep.request_errors import Denied, Refused
from trainstep.result import Reason
from trainstep.spec.job import uses_kueue
from trainstep.spec.templates import Json
from trainstep.step import kueue
from trainstep.step.blocking import drive
from trainstep.step.context import Context
from trainstep.step.plan import Plan

T = TypeVar("T")

_PATIENCE = 3.0
_QUOTA = re.compile(r"(exceeded|failed|status unknown for) quota")  # quotas are asked after Pod Security
_REVIEWS = path("authorization.k8s.io/v1", None, "selfsubjectaccessreviews")


def check_cluster(
    backend: KubernetesBackend, planned: Plan, build: Callable[[Target], Submission]
) -> Iterator[Finding]:
    """One failure does not hide the next, unless the cluster cannot be reached at all."""
    job, namespace = planned.job, backend.namespace
    apis = _patiently(backend, backend.session.discovery.api_versions)
    yield Finding("cluster", "ok", f"{backend.client.host} answers; the namespace is {namespace}")
    target, kind = _target(backend, planned)
    yield kind
    submission = None
    try:
        submission = build(target)
    except InvalidJob as error:
        yield failure(error)

    group, jobs = target.api_version.partition("/")[0], plural(target.family.resource(job.kind))
    needed = rights.rights(group, jobs, [each["kind"] for each in submission.owned] if submission else [])
    answers = {
        (right, verb): _ask(backend, partial(_may, backend, right, verb)) for right in needed for verb in right.verbs
    }
    yield from rights.judge(answers, namespace, f"install {what_serves(job.kind)}" if target.family.is_built_in else "")
    rehearsed = None
    if submission and kind.status != "failed":
        yield _dry_run(backend, submission)
        answer = _ask(backend, partial(backend.rehearse, submission))
        rehearsed = None if isinstance(answer, Unread) else answer  # the dry run has said why
        yield from queues.judge(job, submission, rehearsed)
    if queue := kueue.given_queue(job, rehearsed):
        queued = kueue.in_queue(planned, queue, target)
        job, submission = queued.job, queued.build(target)

    named = references.references(job, submission.manifest if submission else None)
    if kueue.runs_elsewhere(job, rehearsed):
        yield from _references(backend, [each for each in named if each.resource is references.KUEUE_QUEUE], apis)
        yield queues.ELSEWHERE
        return
    yield from _references(backend, named, apis)
    if submission and kind.status != "failed":
        yield from _pod_security(backend, submission.manifest, target, named)

    ranges, quotas = (_list(backend, namespace, each) for each in ("limitranges", "resourcequotas"))
    wanted = capacity.demands(job, () if isinstance(ranges, Unread) else ranges)
    known = not isinstance(ranges, Unread)
    yield from capacity.judge_quotas(wanted, f"count/{jobs}.{group}", quotas, namespace, defaults_known=known)
    yield from capacity.judge_nodes(wanted, _list(backend, None, "nodes"), queued=uses_kueue(job))


def _target(backend: KubernetesBackend, planned: Plan) -> tuple[Target, Finding]:
    target = planned.assumed_target()
    try:
        target = _patiently(backend, partial(backend.target, planned.job, planned.target))
        kind = target.family.resource(planned.job.kind)
        if not _patiently(backend, partial(backend.session.discovery.serves, target.api_version, kind)):
            raise _patiently(backend, partial(backend.session.discovery.not_served, kind))
    except ClusterError as error:
        if error.result.reason is Reason.KIND_NOT_SERVED:
            return target, failure(error)
        return target, Finding("kind", "unknown", f"cannot tell which operator this is: {error}", "set --target")
    return target, Finding("kind", "ok", f"{kind} is served as {target.api_version}; the target is {target.name}")


def _dry_run(backend: KubernetesBackend, submission: Submission) -> Finding:
    try:
        for manifest in (submission.manifest, *submission.owned):
            _patiently(backend, partial(backend.post, manifest, dry_run=True))
    except InvalidJob as error:
        return Finding("dry run", "failed", str(error), "correct the job, or the namespace")
    except TrainstepError as error:
        if "exceeded quota" in str(error):
            return Finding("quota", "failed", str(error), "delete finished jobs, or have the quota raised")
        return Finding("dry run", "unknown", str(error), "check again once the server takes the request")
    return Finding("dry run", "ok", "the server accepts the job")


def _references(backend: KubernetesBackend, named: list[references.Reference], apis: set[str]) -> Iterator[Finding]:
    for reference in named:
        version = next((each for each in reference.resource.api_versions if each in ("v1", *apis)), None)
        if version is None:
            yield references.not_installed(reference)
        else:
            found = _ask(backend, partial(_get, backend, version, reference))
            yield references.judge(reference, found, backend.namespace)


def _pod_security(
    backend: KubernetesBackend, manifest: Json, target: Target, named: list[references.Reference]
) -> Iterator[Finding]:
    """The server is asked, since a namespace's labels show neither the cluster's default level nor its exemptions."""
    name, runtime = manifest["metadata"]["name"], None
    if reference := next((each for each in named if each.resource.check == "runtime"), None):
        runtime = _ask(backend, partial(_get, backend, target.api_version, reference))
    for sample in pod_security.samples(manifest, target, None if isinstance(runtime, Unread) else runtime):
        violation = _ask(backend, partial(_violation, backend, sample.pod(name)))
        yield pod_security.judge(sample, violation, backend.namespace)
        if isinstance(violation, Unread):
            return
        if sample.operators_container:
            violation = _ask(backend, partial(_violation, backend, sample.pod(name, with_operators=True)))
            yield from pod_security.judge_operators_container(sample, violation)


def _violation(backend: KubernetesBackend, pod: Json) -> str | Unread:
    """Empty if Pod Security admits the pod."""
    try:
        backend.post(pod, dry_run=True)
    except TrainstepError as error:
        said = str(error).partition(" (POST ")[0]  # without the client's advice on rights
        if violation := violation_in(said):
            return violation
        if "cannot create resource" in said:
            return Unread("this account may not create pods")
        if not _QUOTA.search(said):
            return Unread(said.removeprefix("the cluster refused the job: "))
    return ""


def _may(backend: KubernetesBackend, right: rights.Right, verb: str) -> bool:
    resource, _, part = right.resource.partition("/")
    asked = {"namespace": backend.namespace, "verb": verb, "group": right.group, "resource": resource}
    review = {"spec": {"resourceAttributes": {**asked, "subresource": part}}}
    return bool(backend.client.send("POST", _REVIEWS, review)["status"]["allowed"])


def _get(backend: KubernetesBackend, version: str, reference: references.Reference) -> Json | None:
    namespace = backend.namespace if reference.resource.namespaced else None
    try:
        return backend.client.get(path(version, namespace, reference.resource.plural, reference.name))
    except Refused as error:
        if error.status in (400, 404):  # 400: nothing can have such a name
            return None
        raise


def _list(backend: KubernetesBackend, namespace: str | None, resource: str) -> list[Json] | Unread:
    url = path("v1", namespace, resource)
    return _ask(backend, partial(backend.client.items, url))


def _ask(backend: KubernetesBackend, read: Callable[[], T]) -> T | Unread:
    try:
        return _patiently(backend, read)
    except Denied:
        return Unread("this account may not look")
    except (ClusterError, Refused) as error:
        return Unread(str(error))


def _patiently(backend: KubernetesBackend, read: Callable[[], T]) -> T:
    return drive(Context(backend, lambda event: None).retry(read, _PATIENCE))
