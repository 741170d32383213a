"""The settings of a replica, which a job shares and a role may override."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, get_args

from pydantic import BeforeValidator, Field, WrapValidator, model_validator

from trainstep.errors import refusal
from trainstep.spec.model import Model, field_name, fold, is_slip
from trainstep.spec.policy import RestartPolicy
from trainstep.spec.resources import Resources, Size
from trainstep.spec.templates import TOLERATION, Json, PodTemplate, shaped
from trainstep.spec.values import (
    AbsolutePath,
    Count,
    EnvName,
    LabelKey,
    LabelValue,
    Name,
    Text,
    Words,
    one_of,
    to_text,
)


def require_one(model: Model, *names: str) -> None:
    if sum(getattr(model, name) not in (None, False) for name in names) != 1:
        raise refusal((), f"needs exactly one of {', '.join(names)}")


class _Reference(Model):
    secret: Name | None = None
    config_map: Name | None = None
    optional: bool | None = None

    @model_validator(mode="after")
    def _one_source(self) -> "_Reference":
        require_one(self, "secret", "config_map")
        return self


class EnvKey(_Reference):
    """A variable whose value is one key of a Secret or a ConfigMap."""

    key: Name


class EnvSource(_Reference):
    """Every key of a Secret or a ConfigMap, as variables."""

    prefix: Name | None = None


class ConnectionField(Model):
    """A variable whose value is one field of an Airflow connection."""

    connection: Name
    field: Name


class ConnectionSource(Model):
    """An Airflow connection to a cloud, as that cloud's usual variables."""

    connection: Name
    prefix: Name | None = None


class Volume(Model):
    """Something to mount in the training container."""

    _synonyms: ClassVar = {"claim": "pvc", "claimName": "pvc", "path": "mount_path"}

    mount_path: AbsolutePath
    pvc: Name | None = None
    secret: Name | None = None
    config_map: Name | None = None
    host_path: AbsolutePath | None = None
    empty_dir: bool = False
    sub_path: Text | None = None
    read_only: bool | None = None

    @model_validator(mode="after")
    def _one_source(self) -> "Volume":
        require_one(self, "pvc", "secret", "config_map", "host_path", "empty_dir")
        return self


def _env_value(value: Any, _union: Any) -> str | EnvKey | ConnectionField:
    # Choosing the branch here gives one error, where a union gives one for each branch.
    if isinstance(value, Mapping):
        fields = {str(key): item for key, item in value.items()}
        if _names_connection(fields):
            return ConnectionField(**fields)
        if not any(field_name(EnvKey, key) in EnvKey.model_fields for key in fields):
            raise ValueError("should be text in quotes, or a reference such as {secret: NAME, key: KEY}")
        return EnvKey(**fields)
    if value is None:
        raise ValueError('has no value; write "" for an empty one')
    return value if isinstance(value, EnvKey | ConnectionField) else to_text(value)


def _env_source(value: Any, _union: Any) -> EnvSource | ConnectionSource:
    if isinstance(value, EnvSource | ConnectionSource):
        return value
    if not isinstance(value, Mapping):
        raise ValueError("should be a mapping")
    fields = {str(key): item for key, item in value.items()}
    return ConnectionSource(**fields) if _names_connection(fields) else EnvSource(**fields)


def _names_connection(fields: Json) -> bool:
    return any(fold(key) in ("connid", "connectionid") or is_slip(key, "connection") for key in fields)


def _env(value: Any) -> Any:
    # Checked apart from the names, whose errors quote them: what follows a `=` is a value.
    if isinstance(value, list | str) or (isinstance(value, Mapping) and any("=" in str(name) for name in value)):
        raise ValueError("should map names to values, as in {EPOCHS: 10}, with no '=' in a name")
    return value


_EnvValue = Annotated[Text | EnvKey | ConnectionField, WrapValidator(_env_value)]
Env = Annotated[dict[EnvName, _EnvValue], BeforeValidator(_env)]
PullPolicy = Literal["Always", "IfNotPresent", "Never"]


class Settings(Model):
    _synonyms: ClassVar = {"serviceAccountName": "service_account", "shm": "shm_size"}
    _misplaced: ClassVar = {
        "cmd": "command",
        "template": "pod_template",
        **{name: f"resources.{name}" for name in ("cpu", "memory", "gpu", "gpus")},
    }

    image: Name | None = None
    command: Words | None = Field(default=None, repr=False)
    args: Words | None = Field(default=None, repr=False)
    working_dir: Text | None = None
    env: Env = Field(default={}, repr=False)
    env_from: list[Annotated[EnvSource | ConnectionSource, WrapValidator(_env_source)]] = []
    resources: Resources = {}
    shm_size: Size | None = None
    volumes: list[Volume] = []
    service_account: Name | None = None
    image_pull_secrets: Words = []
    image_pull_policy: Annotated[PullPolicy, one_of(get_args(PullPolicy))] | None = None
    node_selector: dict[LabelKey, LabelValue] = {}
    tolerations: Annotated[list[Json], shaped([TOLERATION])] = []
    labels: dict[LabelKey, LabelValue] = {}
    annotations: dict[LabelKey, Text] = {}
    restart_policy: Annotated[RestartPolicy, one_of(RestartPolicy)] | None = None
    pod_template: PodTemplate = Field(default={}, repr=False)


class Role(Settings):
    """A group of like replicas. Its key in `roles` is its type, or any name if `type` is given."""

    _synonyms: ClassVar = {**Settings._synonyms, "template": "pod_template"}  # so a manifest's replica spec is a role

    type: Name | None = None
    replicas: Count | None = None
    wait: bool = False
    container: Name | None = None


def _role(value: Any) -> Any:
    if value is None:
        return {}
    return {"replicas": value} if isinstance(value, int | float | str) else value


RoleOrCount = Annotated[Role, BeforeValidator(_role, json_schema_input_type=Role | Count | None)]
