"""The part of a job that decides what is learnt. The rest is placement, or credentials."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import Any

from trainstep.spec.job import TrainingJob, groups_of
from trainstep.spec.lowering import CONNECTION, pod_template
from trainstep.spec.names import digest
from trainstep.spec.pods import main_container
from trainstep.spec.secrets import Secrets, spellings, sure_secrets, variables
from trainstep.spec.templates import Json

_OF_A_CONTAINER = {"image": "image", "command": "command", "args": "args", "workingDir": "working_dir"}
_NO_DATA = {"emptyDir", "secret", "projected", "downwardAPI", "ephemeral"}
_CREDENTIALS = {"secretKeyRef", "secretRef", CONNECTION}
_SIGNATURE = re.compile(r"(?<=[?&])(x-amz-[\w-]+|x-goog-[\w-]+|sig|s[et]|sk\w+|signature|expires|token)=[^&]*", re.I)


def work_of(job: TrainingJob, secrets: tuple[str, ...]) -> dict[str, str]:
    """A digest of each part, by a name that the user knows. A release must give the digests that the last one did."""
    without_function = job.model_copy(update={"function": None})  # its command is ours, and may change with a release
    templates = [pod_template(without_function, group) for group in groups_of(job)]
    credentials = Secrets(sure=(*secrets, *spellings(sure_secrets(variables(templates)))))
    parts: dict[str, set[str]] = defaultdict(set)  # roles that repeat a value add nothing, so `nodes` changes none
    for name, value in chain(_parts_of_job(job), *map(_parts_of_pod, templates)):
        if value is not None:
            parts[name].add(json.dumps(credentials.masked_data(value), sort_keys=True))
    return {name: digest(json.dumps(sorted(values)), 8) for name, values in sorted(parts.items())}


def _parts_of_job(job: TrainingJob) -> Iterator[tuple[str, Any]]:
    for name in ("kind", "runtime", "job_mode", "checkpoint_dir", "resume_from", "store"):
        yield name, getattr(job, name)
    yield "packages", job.packages or None
    yield "initializer", job.job_template.get("spec", {}).get("initializer")
    yield from ((f"inputs.{name}", _SIGNATURE.sub("", uri)) for name, uri in job.inputs.items())
    if job.function:
        yield "function", job.function.version
        yield from ((f"function_kwargs.{name}", [value]) for name, value in job.function_kwargs.items())
    if source := job.source:
        yield "source", source.version or [source.git, source.ref, _SIGNATURE.sub("", source.archive or "")]


def _parts_of_pod(template: Json) -> Iterator[tuple[str, Any]]:
    """Sidecars ship logs and metrics, but an init container may fetch the data."""
    pod = template["spec"]
    volumes = {volume["name"]: volume for volume in pod.get("volumes", ()) if not _NO_DATA & volume.keys()}
    yield from _parts_of_container(main_container(template), volumes)
    for init in (each for each in pod.get("initContainers", ()) if each.get("restartPolicy") != "Always"):
        yield from ((f"init container {init.get('name')}", part) for part in _parts_of_container(init, volumes))


def _parts_of_container(container: Json, volumes: dict[str, Json]) -> Iterator[Any]:
    yield from ((name, container.get(field)) for field, name in _OF_A_CONTAINER.items())
    for variable in container.get("env", ()):
        if _CREDENTIALS.isdisjoint(variable.get("valueFrom", ())):
            yield f"env.{variable.get('name')}", variable.get("valueFrom") or variable.get("value", "")
    yield from (("env_from", source) for source in container.get("envFrom", ()) if _CREDENTIALS.isdisjoint(source))
    for mount in (mount for mount in container.get("volumeMounts", ()) if mount.get("name") in volumes):
        origin = {key: value for key, value in volumes[mount["name"]].items() if key != "name"}
        yield "volumes", [mount.get("mountPath"), mount.get("subPath"), origin]
