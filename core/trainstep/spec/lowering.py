"""Lowers a job's settings to one pod template for each role, holding what the user asked for and nothing else.

`PLACEMENTS` says where each setting goes. `precedence` reads it too, to find what would hide a keyword.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from trainstep.spec import marks
from trainstep.spec.job import TrainingJob, container_name
from trainstep.spec.kinds import KINDS
from trainstep.spec.names import digest, slug
from trainstep.spec.pods import main_container, present, with_container, without_empty
from trainstep.spec.resources import NVIDIA_GPU, SECTIONS, amount, is_gpu
from trainstep.spec.settings import ConnectionField, ConnectionSource, EnvKey, EnvSource, Settings, Volume
from trainstep.spec.templates import Json, merge
from trainstep.spec.topology import Group

COMMAND_SETTINGS = ("command", "args")
CONNECTION = "connection"  # in `valueFrom` and `envFrom`. Kubernetes has no such field, and the builder replaces it


@dataclass(frozen=True)
class Placement:
    """Where a pod template has one setting."""

    setting: str
    part: Literal["container", "spec", "metadata"]
    field: str
    lower: Callable[[Any], Any] = lambda value: value


def is_idle(job: TrainingJob, group: Group) -> bool:
    return KINDS[job.kind].is_idle(group.type)


def tools_command(*words: str) -> list[str]:
    """See wrapper/main.py."""
    return ["python3", marks.TOOLS_PATH, *words]


def is_tools_command(command: list[str]) -> bool:
    return command[:2] == tools_command()


def pod_template(job: TrainingJob, group: Group) -> Json:
    """The shared settings and then the role's, each with its `pod_template` laid over it."""
    main = container_name(KINDS[job.kind], group)
    shared: Json = {"resources": _shared_resources(job, group)}
    if is_idle(job, group):
        shared |= dict.fromkeys(COMMAND_SETTINGS)
    elif job.function:
        shared["command"] = tools_command("function", KINDS[job.kind].launcher)
    template = _lower(job.model_copy(update=shared), main)
    own = _lower(group.role, main)
    for layer in (_named(job.pod_template, main), own, _named(group.role.pod_template, main)):
        template = merge(template, layer)
    container = main_container(template)
    if "resources" in container:
        template = with_container(template, {**container, "resources": _settled(container["resources"])})
    template = with_container(template, without_empty(main_container(template), "resources", "env"))
    return {key: template[key] for key in ("metadata", "spec") if template.get(key)}


def _lower(settings: Settings, main: str) -> Json:
    parts: dict[str, Json] = {"container": {"name": main}, "spec": {}, "metadata": {}}
    for placement in PLACEMENTS:
        value = placement.lower(getattr(settings, placement.setting))
        if value not in (None, [], {}):
            parts[placement.part][placement.field] = value
    return {"metadata": parts["metadata"], "spec": {"containers": [parts["container"]], **parts["spec"]}}


def _named(overlay: Json, main: str) -> Json:
    """A container that has no name is the training container."""
    containers = overlay.get("spec", {}).get("containers")
    if not containers:
        return overlay
    return {**overlay, "spec": {**overlay["spec"], "containers": [{"name": main, **c} for c in containers]}}


def _shared_resources(job: TrainingJob, group: Group) -> Json:
    """The part of the job's resources that this role gets."""
    if group.type in KINDS[job.kind].support:
        return _keeping(job.resources, lambda name: "/" not in name)  # no devices
    role_has_gpus = any(is_gpu(name) for amounts in group.role.resources.values() for name in amounts)
    if job.gpus_per_node is None and not role_has_gpus:
        return job.resources
    without_gpus = _keeping(job.resources, lambda name: not is_gpu(name))
    if role_has_gpus:
        return without_gpus
    vendor = next((name for amounts in job.resources.values() for name in amounts if is_gpu(name)), NVIDIA_GPU)
    return {section: {**amounts, vendor: str(job.gpus_per_node)} for section, amounts in without_gpus.items()}


def _keeping(resources: Json, is_kept: Callable[[str], bool]) -> Json:
    return {
        section: {name: size for name, size in resources.get(section, {}).items() if is_kept(name)}
        for section in SECTIONS
    }


def _settled(resources: Json) -> Json:
    """Resources as a pod must have them: a device has a limit, and none is asked for zero times."""
    requests, limits = (
        {k: v for k, v in (resources.get(s) or {}).items() if "/" not in k or amount(v)} for s in SECTIONS
    )
    for name in (name for name in requests if "/" in name):
        requests[name] = limits.setdefault(name, requests[name])
    return without_empty({**resources, "requests": requests, "limits": limits}, *SECTIONS)


def _variable(name: str, value: str | EnvKey | ConnectionField) -> Json:
    if isinstance(value, str):
        return {"name": name, "value": value}
    if isinstance(value, ConnectionField):
        return {"name": name, "valueFrom": {CONNECTION: value.model_dump()}}
    reference = present(name=value.secret or value.config_map, key=value.key, optional=value.optional)
    return {"name": name, "valueFrom": {"secretKeyRef" if value.secret else "configMapKeyRef": reference}}


def _env_source(source: EnvSource | ConnectionSource) -> Json:
    if isinstance(source, ConnectionSource):
        return present(connection=source.connection, prefix=source.prefix)
    reference = present(name=source.secret or source.config_map, optional=source.optional)
    return {"secretRef" if source.secret else "configMapRef": reference, **present(prefix=source.prefix)}


def _volume_name(volume: Volume) -> str:
    # Named after its source: a claim that is listed as two volumes keeps the pod from starting.
    origin = (volume.pvc, volume.secret, volume.config_map, volume.host_path)
    text = next(filter(None, origin), volume.mount_path)
    return f"{slug(re.sub(r'.*/(?=.)', '', text), 40)}-{digest(repr((origin, text)), 6)}"


def _volume(volume: Volume) -> Json:
    source = present(
        persistent_volume_claim=present(claim_name=volume.pvc),
        secret=present(secret_name=volume.secret),
        config_map=present(name=volume.config_map),
        host_path=present(path=volume.host_path),
    )
    return {"name": _volume_name(volume), **(source or {"emptyDir": {}})}


def _mount(volume: Volume) -> Json:
    return present(
        name=_volume_name(volume),
        mount_path=volume.mount_path,
        sub_path=volume.sub_path,
        read_only=volume.read_only,
    )


def _mounts(volumes: list[Volume]) -> list[Json]:
    return list({volume.mount_path: _mount(volume) for volume in volumes}.values())


def _volumes(volumes: list[Volume]) -> list[Json]:
    return list({_volume_name(volume): _volume(volume) for volume in volumes}.values())


def _pod_labels(labels: dict[str, str]) -> dict[str, str]:
    """On a pod, Kueue's label would have the pod admitted a second time."""
    return {key: value for key, value in labels.items() if key != marks.KUEUE_QUEUE}


PLACEMENTS = (
    Placement("image", "container", "image"),
    Placement("command", "container", "command"),
    Placement("args", "container", "args"),
    Placement("working_dir", "container", "workingDir"),
    Placement("image_pull_policy", "container", "imagePullPolicy"),
    Placement("env", "container", "env", lambda env: [_variable(name, value) for name, value in env.items()]),
    Placement("env_from", "container", "envFrom", lambda sources: [_env_source(source) for source in sources]),
    Placement("resources", "container", "resources"),
    Placement("volumes", "container", "volumeMounts", _mounts),
    Placement("volumes", "spec", "volumes", _volumes),
    Placement("service_account", "spec", "serviceAccountName"),
    Placement("service_account", "spec", "serviceAccount", lambda _: None),  # an old name, which templates may use
    Placement("image_pull_secrets", "spec", "imagePullSecrets", lambda names: [{"name": name} for name in names]),
    Placement("node_selector", "spec", "nodeSelector"),
    Placement("tolerations", "spec", "tolerations"),
    Placement("restart_policy", "spec", "restartPolicy", lambda _: None),  # the builder sets it on the replica
    Placement("labels", "metadata", "labels", _pod_labels),
    Placement("annotations", "metadata", "annotations"),
)
