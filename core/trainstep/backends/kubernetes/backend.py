"""The Kubernetes backend."""

import base64
import shlex
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from trainstep.backends.base import Deliver
from trainstep.backends.kubernetes.client import path
from trainstep.backends.kubernetes.discovery import Served
from trainstep.backends.kubernetes.observe import QUEUE_APIS, Observer, job_url, pod_label
from trainstep.backends.kubernetes.session import Session
from trainstep.builder.manifest import Submission
from trainstep.errors import ClusterError, InvalidJob
from trainstep.families import family_of
from trainstep.families.base import Target, plural
from trainstep.logs.feed import FeedOptions, LogFeed
from trainstep.logs.pod import PodLog
from trainstep.logs.probe import Probe
from trainstep.monitor.observe.jobs import read_job
from trainstep.monitor.observe.observations import Job, Pod
from trainstep.monitor.observe.pods import job_name_of, read_pod
from trainstep.monitor.observe.queues import KUEUE_APIS
from trainstep.request_errors import Denied, Refused, Unavailable
from trainstep.result import JobRef, Reason
from trainstep.spec import marks
from trainstep.spec.job import TrainingJob
from trainstep.spec.secrets import Secrets, spellings, variables
from trainstep.spec.templates import Json, merge

_NOTE = "history1"


class KubernetesBackend:
    name = "kubernetes"

    def __init__(self, session: Session, namespace: str | None) -> None:
        self.session, self.client, self.clock = session, session.client, session.clock
        self.namespace = namespace or self.client.namespace

    def target(self, job: TrainingJob, wanted: Target | None = None) -> Target:
        discovery = self.session.discovery
        target = replace(wanted or discovery.detect(self.namespace, job), has_karpenter=discovery.has_karpenter())
        return replace(target, assigns_users=True) if discovery.is_openshift() else target

    def find(self, labels: Mapping[str, str] | None = None, name: str | None = None, kind: str = "") -> list[Job]:
        jobs: list[Job] = []
        kinds, denials = self.session.discovery.served(), []
        for each in kinds:
            url = path(each.api_version, self.namespace, each.plural, *([name] if name else []))
            try:
                found = [self.client.get(url)] if name else self.client.items(url, _selector(each, labels or {}))
            except Denied as error:  # an account may have rights to the kinds that it uses and no others
                if each.kind == kind:
                    raise
                denials.append(error)
            except Refused as error:
                if error.status != 404:  # such as a long list that expired between its pages
                    raise Unavailable(f"cannot list {each.plural}: {error}") from None
                if not error.about_object:
                    self.session.discovery.forget()
            else:
                jobs += (read_job(job) for job in found if _is_training(each, job))
        if denials and len(denials) == len(kinds):
            raise denials[0]
        return [job for job in jobs if (labels or {}).items() <= job.labels.items()]

    def pages(self, kind: str, labels: Mapping[str, str]) -> Iterator[list[Job]]:
        for each in self.session.discovery.served():
            if each.kind == kind:
                url = path(each.api_version, self.namespace, each.plural)
                for page in self.client.pages(url, _selector(each, labels)):
                    yield [read_job(job) for job in page["items"]]

    def namespaces(self) -> list[str]:
        found: set[str] = set()
        kinds = self.session.discovery.served()
        for each in kinds:
            try:
                jobs = self.client.items(path(each.api_version, None, each.plural), marks.KEY)
            except Denied:
                if not each.family.is_built_in or len(kinds) == 1:
                    raise
                continue
            except Refused as error:
                raise Unavailable(f"cannot list {each.plural}: {error}") from None
            found.update(job["metadata"]["namespace"] for job in jobs)
        return sorted(found)

    def rehearse(self, submission: Submission) -> Job | None:
        if self.session.discovery.api_versions().isdisjoint(KUEUE_APIS):
            return None
        name = submission.manifest["metadata"]["name"][:-3] + "dry"  # its own may be taken, and no longer one fits
        try:
            answer = self.post(merge(submission.manifest, {"metadata": {"name": name}}), dry_run=True)
        except Denied:  # a server that is starting says so too, and the step tries again
            raise
        except (InvalidJob, ClusterError):  # the real request will be told why, under the job's own name
            return None
        return None if answer is None else read_job(answer)

    def create(self, submission: Submission, say: Callable[[str], None]) -> Job | None:
        for needed in filter(None, (submission.secret, *submission.services)):  # or the job could never start
            self.post(needed, dry_run=True)
        created = self.post(submission.manifest)
        return None if created is None else read_job(created)

    def supply(self, job: Job, submission: Submission) -> None:
        owned = _owned_by(job.ref)
        if submission.secret:  # if its name is taken, another waiter of this very job has supplied it
            self.post(merge(submission.secret, owned))
        for each in (*submission.services, *submission.config_maps):
            if self.post(merge(each, owned)) is None:  # ours, or a namesake's that is being collected
                url = path("v1", self.namespace, plural(each["kind"]), each["metadata"]["name"])
                if self._if_present("PATCH", url, owned) is None:
                    raise Unavailable(f"the job's {each['kind']} was deleted while we adopted it")

    def post(self, manifest: Json, *, dry_run: bool = False) -> Json | None:
        """Creates an object, with every field checked. None if its name is taken."""
        manifest = merge(manifest, {"metadata": {"namespace": self.namespace}})
        url = path(manifest["apiVersion"], self.namespace, plural(manifest["kind"]))
        try:
            return self.client.send("POST", url, manifest, fieldValidation="Strict", dryRun="All" if dry_run else None)
        except Refused as error:
            # A refusal may quote what it was sent.
            message = _values_in(manifest).masked(str(error))
            if error.status == 409 and "already exists" in message:
                return None
            if error.status == 409:  # two requests changed a quota at once
                raise Unavailable(message) from None
            if error.status == 404 and not error.about_object:
                self.session.discovery.forget()
                raise self.session.discovery.not_served(manifest["kind"]) from None
            if "exceeded quota" in message:
                raise ClusterError(f"the cluster refused the job: {message}", Reason.ACCESS_DENIED) from None
            raise InvalidJob(f"the cluster refused the job: {message}") from None

    def get(self, ref: JobRef) -> Job | None:
        found = self._if_present("GET", job_url(ref, ref.name))
        return read_job(found) if found and found["metadata"]["uid"] == ref.uid else None

    def pods(self, ref: JobRef) -> list[Pod]:
        label = pod_label(ref)
        try:
            found = self.client.items(path("v1", self.namespace, "pods"), label and f"{label}={ref.name}")
        except Refused as error:  # a long list expired between its pages
            raise Unavailable(str(error)) from None
        return [read_pod(pod) for pod in found if job_name_of(pod) == ref.name]

    def observe(self, ref: JobRef, deliver: Deliver) -> Observer:
        apis = QUEUE_APIS  # in an outage, assume the usual ones: watching what is not served does no harm
        with suppress(Denied, Refused, Unavailable):
            apis = self.session.discovery.api_versions()
        return Observer(self.session.watches, ref, apis, deliver)

    def feed(self, pod: Pod, options: FeedOptions, deliver: Deliver) -> LogFeed:
        log = PodLog(partial(self.client.open, "GET", self._log_url(pod), None), options.container, self.clock)
        return LogFeed(log, pod, options, deliver, self.session.log_pool)

    def probe(self, pod: Pod, deliver: Deliver) -> Probe:
        url, query = self._log_url(pod), {"container": pod.container, "tailLines": 0}
        return Probe(lambda: self.client.open("GET", url, None, query).release(), pod, deliver, self.session.log_pool)

    def has_pod(self, name: str, uid: str) -> bool:
        found = self._if_present("GET", path("v1", self.namespace, "pods", name))
        return found is not None and found["metadata"]["uid"] == uid

    def position(self, job: Job) -> int | None:
        with suppress(Refused, Unavailable, ValueError):
            return self.session.positions.of(job.ref, job.labels[marks.KUEUE_QUEUE])
        return None

    def leave_note(self, name: str, text: str) -> None:
        url, data = path("v1", self.namespace, "configmaps"), {"data": {_NOTE: text}}
        if self._if_present("PATCH", f"{url}/{name}", {**data, "metadata": {"ownerReferences": None}}) is None:
            self._if_present("POST", url, {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": name}, **data})

    def take_note(self, name: str, owner: JobRef | None = None) -> str | None:
        """A patch answers with the object, so a step needs no right to read ConfigMaps."""
        found = self._if_present(
            "PATCH", path("v1", self.namespace, "configmaps", name), _owned_by(owner) if owner else {}
        )
        return found["data"][_NOTE] if found else None

    def annotate(self, ref: JobRef, annotations: Mapping[str, str], *, routine: bool = False) -> None:
        if routine:
            self.session.log_pool.spend()
        self._patch(ref, {"metadata": {"annotations": dict(annotations)}})

    def ask_to_end(self, ref: JobRef) -> bool:
        job = self.get(ref)
        if job is None or job.deleting:
            return False
        if job.finished:
            return True
        patch = job.family.ending_patch(job.labels, suspended=job.suspended)
        return patch is not None and self._patch(ref, patch) is not None

    def delete(self, ref: JobRef, *, keep_record: bool = False) -> None:
        options = {
            "preconditions": {"uid": ref.uid},
            "propagationPolicy": "Foreground" if keep_record else "Background",
        }
        self._if_present("DELETE", job_url(ref, ref.name), options)
        family = family_of(ref.api_version)
        if keep_record and family.revives_deleted_jobs:  # no queue resumes it any more
            with suppress(Denied):
                self._patch(ref, family.ending_patch({}, suspended=False) or {})

    def delete_pod(self, pod: Pod) -> None:
        self._if_present("DELETE", path("v1", self.namespace, "pods", pod.name), {"preconditions": {"uid": pod.uid}})

    def removal_command(self, ref: JobRef) -> str:
        resource = f"{ref.kind.lower()}.{ref.api_version.partition('/')[0]}"
        return shlex.join(["kubectl", "delete", resource, ref.name, "--namespace", ref.namespace])

    def cancel_command(self, run: str) -> str:
        return shlex.join(["trainstep", "cancel", "--namespace", self.namespace, f"--run-id={run}"])

    def _log_url(self, pod: Pod) -> str:
        return path("v1", self.namespace, "pods", pod.name, "log")

    def _patch(self, ref: JobRef, patch: Json) -> Json | None:
        """The UID makes it fail on a namesake."""
        return self._if_present("PATCH", job_url(ref, ref.name), merge(patch, {"metadata": {"uid": ref.uid}}))

    def _if_present(self, method: str, url: str, body: Json | None = None) -> Json | None:
        """None if the object is gone, or is no longer the one that was meant."""
        try:
            return self.client.send(method, url, body)
        except Refused as error:
            if error.status in (404, 409) or (error.status == 422 and "uid" in str(error)):
                return None
            raise Denied(f"the cluster refused {method} {url}: {error}") from None


def _owned_by(ref: JobRef) -> Json:
    owner = {"apiVersion": ref.api_version, "kind": ref.kind, "name": ref.name, "uid": ref.uid}
    return {"metadata": {"ownerReferences": [owner]}}


def _selector(served: Served, labels: Mapping[str, str]) -> str | None:
    only_ours = [marks.KEY] if served.family.is_built_in else []
    return ",".join([*only_ours, *(f"{key}={value}" for key, value in labels.items())]) or None


def _is_training(served: Served, job: Json) -> bool:
    """Of the plain Jobs only ours are, and not those to which an operator has handed down our labels."""
    if not served.family.is_built_in:
        return True
    return marks.LEAD in (job["spec"]["template"]["metadata"].get("labels") or ())


def _values_in(manifest: Json) -> Secrets:
    secrets = Secrets.of(manifest, manifest["metadata"].get("annotations", {}).get(marks.SECRETS, ""))
    held = manifest["data"].values() if manifest["kind"] == "Secret" else ()
    values = [*(value for _, value in variables(manifest)), *(base64.b64decode(each).decode() for each in held)]
    return replace(secrets, likely=spellings(values))
