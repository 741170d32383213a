"""One pod template for each role, holding all that the user asked for and nothing else."""

import re
from typing import Any

from pydantic.alias_generators import to_camel

from trainstep.builder.names import digest, slug
from trainstep.spec import marks
from trainstep.spec.job import TrainingJob, container_name
from trainstep.spec.kinds import KINDS, WORKER
from trainstep.spec.resources import NVIDIA_GPU, SECTIONS, amount, is_gpu
from trainstep.spec.settings import EnvKey, EnvSource, Settings, Volume
from trainstep.spec.templates import Json, merge
from trainstep.spec.topology import Group


def is_idle(job: TrainingJob, group: Group) -> bool:
    """Whether the role only hosts ranks that the launcher starts in it."""
    return KINDS[job.kind].launched and group.type == WORKER


def pod_template(job: TrainingJob, group: Group) -> Json:
    """The shared settings and then the role's, each with its `pod_template` laid over it."""
    main = container_name(KINDS[job.kind], group)
    template = _lower(job, main, _shared_resources(job, group), with_command=not is_idle(job, group))
    own = _lower(group.role, main, group.role.resources, with_command=True)
    for layer in (_named(job.pod_template, main), own, _named(group.role.pod_template, main)):
        template = merge(template, layer)
    container = main_container(template)
    if "resources" in container:
        template = with_container(template, {**container, "resources": _settled(container["resources"])})
    template = with_container(template, without_empty(main_container(template), "resources", "env"))
    return {key: template[key] for key in ("metadata", "spec") if template.get(key)}


def main_container(template: Json) -> Json:
    container: Json = template["spec"]["containers"][0]
    return container


def has_claims(container: Json) -> bool:
    """Whether it gets devices through resource claims, whose number only the pod learns."""
    return bool(container.get("resources", {}).get("claims"))


def init_container(name: str, main: Json, fields: Json) -> Json:
    """One of ours. It runs as `main` does, and in its image unless `fields` has another."""
    image = present(image=main.get("image"), image_pull_policy=main.get("imagePullPolicy"))
    # A quota may demand resources of every container. Those of an init container are not added on.
    resources = {
        section: {resource: size for resource, size in amounts.items() if resource in ("cpu", "memory")}
        for section, amounts in main.get("resources", {}).items()
        if section != "claims"
    }
    like_main = present(resources=resources, security_context=main.get("securityContext"))
    return {"name": name, **({} if "image" in fields else image), **fields, **like_main}


def with_container(template: Json, container: Json) -> Json:
    spec = template["spec"]
    return {**template, "spec": {**spec, "containers": [container, *spec["containers"][1:]]}}


def present(**fields: Any) -> Json:
    """The fields that have a value, spelt as Kubernetes spells them."""
    return {_camel(name): value for name, value in fields.items() if value not in (None, [], {})}


def without_empty(fields: Json, *names: str) -> Json:
    return {name: value for name, value in fields.items() if value or name not in names}


def _camel(name: str) -> str:
    return to_camel(name) if "_" in name else name


def _lower(settings: Settings, main: str, resources: Json, *, with_command: bool) -> Json:
    mounts = [_mount(volume) for volume in settings.volumes]
    volumes = list({volume["name"]: volume for volume in map(_volume, settings.volumes)}.values())
    container = present(
        name=main,
        image=settings.image,
        command=settings.command if with_command else None,
        args=settings.args if with_command else None,
        working_dir=settings.working_dir,
        image_pull_policy=settings.image_pull_policy,
        env=[_variable(name, value) for name, value in settings.env.items()],
        env_from=[_env_source(source) for source in settings.env_from],
        resources=resources,
        volume_mounts=list({mount["mountPath"]: mount for mount in mounts}.values()),
    )
    spec = present(
        containers=[container],
        volumes=volumes,
        service_account_name=settings.service_account,
        image_pull_secrets=[{"name": name} for name in settings.image_pull_secrets],
        node_selector=settings.node_selector,
        tolerations=settings.tolerations,
    )
    # On a pod, Kueue's label would have the pod admitted a second time.
    labels = {key: value for key, value in settings.labels.items() if key != marks.KUEUE_QUEUE}
    return {"metadata": present(labels=labels, annotations=settings.annotations), "spec": spec}


def _named(overlay: Json, main: str) -> Json:
    containers = overlay.get("spec", {}).get("containers")
    if not containers:
        return overlay
    return {**overlay, "spec": {**overlay["spec"], "containers": [{"name": main, **c} for c in containers]}}


def _shared_resources(job: TrainingJob, group: Group) -> Json:
    if group.type in KINDS[job.kind].support:
        return {s: {k: v for k, v in amounts.items() if "/" not in k} for s, amounts in job.resources.items()}
    has_own = any(is_gpu(name) for amounts in group.role.resources.values() for name in amounts)
    if job.gpus_per_node is None and not has_own:
        return job.resources
    vendor = next((name for s in job.resources.values() for name in s if is_gpu(name)), NVIDIA_GPU)
    rest = {s: {k: v for k, v in job.resources.get(s, {}).items() if not is_gpu(k)} for s in SECTIONS}
    if has_own:
        return rest
    return {section: {**amounts, vendor: str(job.gpus_per_node)} for section, amounts in rest.items()}


def _settled(resources: Json) -> Json:
    """Resources as a pod must have them: a device has a limit, and none is asked for zero times."""
    requests, limits = (
        {k: v for k, v in (resources.get(s) or {}).items() if "/" not in k or amount(v)} for s in SECTIONS
    )
    for name in (name for name in requests if "/" in name):
        requests[name] = limits.setdefault(name, requests[name])
    return without_empty({**resources, "requests": requests, "limits": limits}, *SECTIONS)


def _variable(name: str, value: str | EnvKey) -> Json:
    if isinstance(value, str):
        return {"name": name, "value": value}
    reference = present(name=value.secret or value.config_map, key=value.key, optional=value.optional)
    return {"name": name, "valueFrom": {"secretKeyRef" if value.secret else "configMapKeyRef": reference}}


def _env_source(source: EnvSource) -> Json:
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
