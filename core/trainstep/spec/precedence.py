"""Lets a keyword argument take effect.

A keyword is a setting of the whole job, and so the weakest kind: a role's own setting and any pod template would hide
it. That matters most for an imported manifest, which is nothing but roles with templates. So before a keyword is laid
over a job, the same setting is taken out of the job's templates. It is taken out of the roles too if every one has it;
what only some roles set is meant as an exception, and stays.

These functions change their arguments, which must have passed `overrides.validated`.
"""

from collections.abc import Iterable, Iterator

from trainstep.spec.kinds import WORKER, Kind, role_type
from trainstep.spec.lowering import COMMAND_SETTINGS, PLACEMENTS, Placement
from trainstep.spec.resources import SECTIONS, is_gpu, read_resources
from trainstep.spec.settings import Settings
from trainstep.spec.templates import POD_TEMPLATE, Json, conformed, merge
from trainstep.spec.values import to_whole

# A setting whose default is a list adds to what is there, so nothing can hide it.
_REPLACING = {name for name, field in Settings.model_fields.items() if field.default is None}
KEYED = {name for name, field in Settings.model_fields.items() if field.default == {}} - {"resources", "pod_template"}


def make_way(fields: Json, kind: Kind, keywords: Json) -> None:
    roles: dict[str, Json] = fields.get("roles", {})
    keys = {role_type(kind, str(role.get("type", key))): key for key, role in roles.items()}
    if "roles" in keywords:
        keywords["roles"] = _with_the_jobs_keys(keywords["roles"], keys, kind)
    if "procs_per_node" in keywords:
        fields.get("elastic", {}).pop("n_proc_per_node", None)
    for name in keywords.keys() & {"labels", "annotations"}:
        for key in keywords[name]:
            fields.get("job_template", {}).get("metadata", {}).get(name, {}).pop(key, None)

    commanded = [roles[key] for type_, key in keys.items() if not kind.is_idle(type_)]
    replacing = keywords.keys() & _REPLACING
    if "function" in keywords:  # it takes the place of a command
        replacing |= set(COMMAND_SETTINGS)
        for name in COMMAND_SETTINGS:
            fields.pop(name, None)
    for name in replacing:
        _remove_setting(fields, commanded if name in COMMAND_SETTINGS else list(roles.values()), kind, name)
    for name in keywords.keys() & KEYED:
        for key in keywords[name]:
            _remove_setting(fields, list(roles.values()), kind, name, key)
    trainers = [roles[key] for type_, key in keys.items() if type_ not in kind.support]
    _make_way_for_resources(fields, trainers, kind, keywords)
    if "nodes" in keywords and "roles" not in keywords:
        _resize(fields, keys, kind, keywords)


def _with_the_jobs_keys(roles: Json, keys: dict[str | None, str], kind: Kind) -> Json:
    """So that `worker` in a keyword meets the job's `Worker`. Two names for one role stay, for the model to refuse."""
    renamed = {keys.get(role_type(kind, key) or "", key): role for key, role in roles.items()}
    return renamed if len(renamed) == len(roles) else roles


def _remove_setting(fields: Json, roles: list[Json], kind: Kind, name: str, key: str | None = None) -> None:
    """Removes a setting, or one `key` of it, from the pod templates, and from the roles if all have it."""
    _remove_from_template(fields, kind, name, key)
    in_template = [_remove_from_template(role, kind, name, key) for role in roles]
    holders = [role if key is None else role.get(name, {}) for role in roles]
    entry = name if key is None else key
    if all(found or entry in holder for found, holder in zip(in_template, holders, strict=True)):
        for holder in holders:
            holder.pop(entry, None)


def _remove_from_template(settings: Json, kind: Kind, name: str, key: str | None) -> bool:
    """Returns whether the template had it."""
    removed = [
        _remove_entry(part, placement.field, key)
        for placement in PLACEMENTS
        if placement.setting == name
        for part in _parts(settings, kind, placement)
    ]
    return any(removed)


def _parts(settings: Json, kind: Kind, placement: Placement) -> Iterable[Json]:
    if placement.part == "container":
        return _main_containers(settings, kind)
    return [settings.get("pod_template", {}).get(placement.part, {})]


def _remove_entry(part: Json, field: str, key: str | None) -> bool:
    if key is None:
        return part.pop(field, None) is not None
    entries = part.get(field, {})
    if isinstance(entries, dict):
        return entries.pop(key, None) is not None
    part[field] = [entry for entry in entries if entry.get("name") != key]
    return len(part[field]) < len(entries)


def _make_way_for_resources(fields: Json, trainers: list[Json], kind: Kind, keywords: Json) -> None:
    if "gpus_per_node" in keywords:
        template = conformed(keywords.get("pod_template", {}), POD_TEMPLATE)
        if vendor := _gpu_vendor([{**keywords, "pod_template": template}, fields, *trainers], kind):
            gpus = {"limits": {vendor: str(to_whole(keywords["gpus_per_node"]))}}
            keywords["resources"] = merge(_resources(keywords), gpus)
    elif any(map(is_gpu, _resource_names(keywords))):
        fields.pop("gpus_per_node", None)
    wanted = _resources(keywords)
    for name in _resource_names(keywords):
        if "/" in name:  # a device, whose request is its limit
            _remove_resource(fields, trainers, kind, name, SECTIONS)
        else:
            sections = [section for section, amounts in wanted.items() if name in amounts]
            _remove_resource(fields, list(fields.get("roles", {}).values()), kind, name, sections)


def _gpu_vendor(all_settings: list[Json], kind: Kind) -> str | None:
    """The first GPU resource that any of these names, such as `amd.com/gpu`."""
    holders = (holder for settings in all_settings for holder in (settings, *_main_containers(settings, kind)))
    return next((name for holder in holders for name in _resource_names(holder) if is_gpu(name)), None)


def _remove_resource(fields: Json, roles: list[Json], kind: Kind, name: str, sections: Iterable[str]) -> None:
    """As `_remove_setting`, for one resource. A GPU takes the place of any vendor's."""

    def is_replaced(other: str) -> bool:
        return other == name or (is_gpu(other) and is_gpu(name))

    def has_it(holder: Json) -> bool:
        return any(map(is_replaced, _resource_names(holder)))

    holders = [fields, *(container for each in (*roles, fields) for container in _main_containers(each, kind))]
    if all(map(has_it, roles)):
        holders += roles
    for holder in filter(has_it, holders):
        kept: Json = _resources(holder)
        for section in kept.keys() & sections:
            kept[section] = {other: size for other, size in kept[section].items() if not is_replaced(other)}
        if isinstance(holder["resources"], dict) and "claims" in holder["resources"]:
            kept["claims"] = holder["resources"]["claims"]
        holder["resources"] = kept


def _resize(fields: Json, keys: dict[str | None, str], kind: Kind, keywords: Json) -> None:
    """Makes `nodes` set the number of workers in a job whose roles have numbers of their own."""
    roles = fields.get("roles", {})
    leads = [roles[key] for type_, key in keys.items() if type_ not in (WORKER, *kind.support)]
    if WORKER not in keys and leads and "pod_template" in leads[0]:  # a manifest of one replica
        keys[WORKER] = WORKER
        roles[WORKER] = {**leads[0], "type": None, "replicas": 0}
    workers = roles.get(keys.get(WORKER), {})
    had_a_number = workers.pop("replicas", None) is not None and "nodes" not in fields
    if had_a_number and to_whole(keywords["nodes"]) >= max(len(leads), 1):
        workers["replicas"] = to_whole(keywords.pop("nodes")) - len(leads)  # `nodes` itself would add a lead


def _main_containers(settings: Json, kind: Kind) -> Iterator[Json]:
    main = settings.get("container", kind.container)
    containers = settings.get("pod_template", {}).get("spec", {}).get("containers", ())
    return (container for container in containers if container.get("name", main) == main)


def _resources(holder: Json) -> dict[str, dict[str, str]]:
    given = holder.get("resources") or {}
    if isinstance(given, dict):
        given = {key: value for key, value in given.items() if key != "claims"}
    return read_resources(given)


def _resource_names(holder: Json) -> list[str]:
    return [name for amounts in _resources(holder).values() for name in amounts]
