"""Raw Kubernetes data that a user lays over what we generate, and how two such layers merge.

A shape says what such data looks like, as deep as the builder reads it. The API server checks the rest. It is one of:

    {"name": shape}   a mapping with these fields and no others
    Open({...})       the same, but Kubernetes may have gained fields, so an unknown one is passed on
    {str: shape}      a mapping with any keys
    [shape]           a list
    a function        which reads one value
    Any               any JSON
"""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator

from trainstep.errors import FieldPath, Problem, invalid, refusal
from trainstep.spec.model import MOST_PROBLEMS, fold, is_slip, nearest, problems_in
from trainstep.spec.resources import read_resources
from trainstep.spec.values import to_text, to_whole

Json = dict[str, Any]

_MAX_DEPTH = 40
_MERGE_KEYS = {
    "containers": "name",
    "initContainers": "name",
    "env": "name",
    "volumes": "name",
    "imagePullSecrets": "name",
    "volumeMounts": "mountPath",
}
_APPENDED = ("tolerations", "envFrom", "runtimePatches", "ownerReferences")


class Open(dict[str, Any]):
    """The shape of an object to which new releases of Kubernetes add fields."""


def _free(names: str) -> Json:
    return dict.fromkeys(names.split(), Any)


def _volume(value: Any) -> Any:
    volume = conformed(value, {str: Any})
    if not isinstance(volume.get("name"), str):
        raise refusal(("name",), "is required, as text; the mounts refer to the volume by it")
    return volume


def _resources(value: Any) -> Json:
    if not isinstance(value, Mapping):
        raise ValueError("should be a mapping with requests and limits")
    claims = {"claims": conformed(value["claims"], [{str: Any}])} if value.get("claims") else {}
    return {**read_resources({key: value[key] for key in value if key != "claims"}), **claims}


_TEXTS = {str: to_text}
_VARIABLE = Open(name=to_text, value=to_text, valueFrom={str: {str: Any}})
_MOUNT = Open(
    name=to_text, mountPath=to_text, **_free("readOnly recursiveReadOnly subPath subPathExpr mountPropagation")
)
_CONTAINER = Open(
    **dict.fromkeys(("name", "image", "workingDir", "terminationMessagePath"), to_text),
    command=[to_text],
    args=[to_text],
    env=[_VARIABLE],
    envFrom=[Open(prefix=to_text, secretRef={str: Any}, configMapRef={str: Any})],
    volumeMounts=[_MOUNT],
    resources=_resources,
    **_free("imagePullPolicy lifecycle livenessProbe ports readinessProbe resizePolicy restartPolicy"),
    **_free("restartPolicyRules securityContext startupProbe stdin stdinOnce terminationMessagePolicy"),
    **_free("tty volumeDevices"),
)
TOLERATION = Open(key=to_text, value=to_text, tolerationSeconds=to_whole, **_free("operator effect"))
_POD_SPEC = Open(
    containers=[_CONTAINER],
    initContainers=[_CONTAINER],
    nodeSelector=_TEXTS,
    volumes=[_volume],
    tolerations=[TOLERATION],
    imagePullSecrets=[{"name": to_text}],
    activeDeadlineSeconds=to_whole,
    terminationGracePeriodSeconds=to_whole,
    **dict.fromkeys(("restartPolicy", "serviceAccount", "serviceAccountName", "priorityClassName"), to_text),
    **_free("affinity automountServiceAccountToken dnsConfig dnsPolicy enableServiceLinks hostAliases"),
    **_free("hostIPC hostNetwork hostPID hostUsers hostname hostnameOverride nodeName os overhead"),
    **_free("preemptionPolicy priority readinessGates resourceClaims resources runtimeClassName"),
    **_free("schedulerName schedulingGates securityContext setHostnameAsFQDN shareProcessNamespace"),
    **_free("subdomain topologySpreadConstraints schedulingGroup workloadRef ephemeralContainers"),
)
_METADATA = {"labels": _TEXTS, "annotations": _TEXTS, "finalizers": [to_text]}
POD_TEMPLATE = {"metadata": {**_METADATA, "name": to_text, "namespace": to_text}, "spec": _POD_SPEC}
JOB_TEMPLATE = {"metadata": {**_METADATA, "ownerReferences": [{str: Any}]}, "spec": {str: Any}}


def shaped(shape: Any) -> BeforeValidator:
    return BeforeValidator(lambda value: conformed(value, shape))


def conformed(value: Any, shape: Any) -> Any:
    """A copy of `value` without nulls and with text where Kubernetes wants text."""
    problems: list[Problem] = []
    value = _conform(value, shape, (), problems)
    if problems:
        raise invalid(problems)
    return value


def _conform(value: Any, shape: Any, path: FieldPath, problems: list[Problem]) -> Any:
    if shape is Any and len(path) < _MAX_DEPTH:
        if isinstance(value, int | float) and abs(value) < 2**63:  # JSON has no NaN, and Go no larger number
            return value
        shape = _shape_of(value)
    try:
        if shape is Any:
            raise ValueError(f"is nested more than {_MAX_DEPTH} levels deep")
        if isinstance(shape, list):
            if not isinstance(value, list | tuple):
                raise ValueError("should be a list")
            return [_conform(item, shape[0], (*path, i), problems) for i, item in enumerate(value)]
        if isinstance(shape, dict):
            if not isinstance(value, Mapping):
                raise ValueError("should be a mapping")
            return dict(_conform_fields(value, shape, path, problems))
        return shape(value)
    except ValueError as error:
        problems.extend(problems_in(error, *path))
        return None


def _shape_of(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str: Any}
    return [Any] if isinstance(value, list | tuple) else to_text


def _conform_fields(
    value: Mapping[Any, Any], shape: dict[Any, Any], path: FieldPath, problems: list[Problem]
) -> Iterator[tuple[str, Any]]:
    for key, item in value.items():
        if item is None or len(problems) >= MOST_PROBLEMS:
            continue
        name = str(key)
        if str not in shape and name not in shape:
            name = next((known for known in shape if fold(known) == fold(name) and known not in value), name)
        if str in shape or name in shape:
            yield name, _conform(item, shape.get(name, shape.get(str)), (*path, name), problems)
        elif isinstance(shape, Open) and not any(is_slip(name, known) for known in shape):
            yield name, _conform(item, Any, (*path, name), problems)
        else:
            problems.append(Problem((*path, name), f"unknown field; {nearest(name, shape)}"))


def unknown_fields(value: Any, shape: Any, path: FieldPath = ()) -> Iterator[FieldPath]:
    """The fields of conformed data that were passed on without being known."""
    if isinstance(shape, list):
        for index, item in enumerate(value):
            yield from unknown_fields(item, shape[0], (*path, index))
    elif isinstance(shape, dict) and str not in shape:
        for name, item in value.items():
            if name in shape:
                yield from unknown_fields(item, shape[name], (*path, name))
            else:
                yield (*path, name)


def merge(base: Any, overlay: Any, field: str = "") -> Any:
    """`overlay` on top of `base`, changing neither. Lists of named things merge by name."""
    if isinstance(base, dict) and isinstance(overlay, dict):
        return {**base, **{key: merge(base.get(key), value, key) for key, value in overlay.items()}}
    if not (isinstance(base, list) and isinstance(overlay, list)):
        return overlay
    if field in _APPENDED:
        return [*base, *(item for item in overlay if item not in base)]
    if (key := _MERGE_KEYS.get(field)) and all(isinstance(item, dict) for item in (*base, *overlay)):
        merged = {str(item.get(key)): item for item in base}
        for item in overlay:
            name = str(item.get(key))
            # A variable or a volume has one source, so it is replaced whole.
            merged[name] = merge(merged.get(name), item) if field in ("containers", "initContainers") else item
        return list(merged.values())
    return overlay


PodTemplate = Annotated[Json, shaped(POD_TEMPLATE)]
JobTemplate = Annotated[Json, shaped(JOB_TEMPLATE)]
