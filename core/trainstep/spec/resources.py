"""CPU, memory, GPUs and other resources, and Kubernetes quantities."""

import re
import warnings
from collections.abc import Mapping
from decimal import Decimal
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, WithJsonSchema

from trainstep.errors import JobWarning, Problem, invalid, refusal
from trainstep.spec.model import any_spelling, nearest, problems_in
from trainstep.spec.values import MAX_INT32, Text, to_text

NVIDIA_GPU = "nvidia.com/gpu"
SECTIONS = ("requests", "limits")
_SHORT_NAMES = {"gpu": NVIDIA_GPU, "gpus": NVIDIA_GPU, "cpus": "cpu", "mem": "memory"}
_NATIVE = ("cpu", "memory", "ephemeral-storage")
_GPU = re.compile(r"[^/]+/(gpu(\.shared)?|mig-.+|gaudi|tpu|neuron)|gpu\.intel\.com/(i915|xe)")
_SUFFIXES = {
    "": Decimal(1),
    **{suffix: Decimal(1000) ** -power for power, suffix in enumerate("mun", 1)},
    **{suffix: Decimal(1000) ** power for power, suffix in enumerate("kMGTPE", 1)},
    **{f"{suffix}i": Decimal(1024) ** power for power, suffix in enumerate("KMGTPE", 1)},
}
_QUANTITY = re.compile(r"\+?((?:[0-9]{1,20}(?:\.[0-9]{0,20})?|\.[0-9]{1,20}))([eE][-+]?[0-9]{1,2}|[a-zA-Z]*)")


def amount(quantity: Any) -> Decimal:
    """The number that a Kubernetes quantity stands for."""
    if match := _QUANTITY.fullmatch(str(quantity)):
        if match[2] in _SUFFIXES:
            return Decimal(match[1]) * _SUFFIXES[match[2]]
        if match[2][-1].isdigit():
            return Decimal(match[0])
    raise ValueError(f"{str(quantity)[:40]!r} should be a quantity such as 4, 500m, 2048M or 16Gi")


def is_gpu(resource: str) -> bool:
    return bool(_GPU.fullmatch(resource))


def count_gpus(resources: Mapping[str, Any]) -> int:
    """GPUs of any vendor in a container's `resources`."""
    asked = {**(resources.get("requests") or {}), **(resources.get("limits") or {})}
    return sum(int(amount(quantity)) for name, quantity in asked.items() if is_gpu(name))


def split_resources(text: str) -> dict[str, str]:
    """`cpu=4,memory=2048M` as a mapping."""
    items = [item.partition("=") for item in text.split(",") if item.strip()]
    found = {name.strip(): quantity.strip() for name, _, quantity in items}
    if len(found) < len(items) or not all(found.values()):
        raise ValueError("should name each resource once, as in cpu=4,memory=8Gi,nvidia.com/gpu=1")
    return found


def read_amounts(value: Any) -> dict[str, str]:
    """Quantities by the resource's full name."""
    if isinstance(value, str):
        value = split_resources(value)
    if not isinstance(value, Mapping):
        raise ValueError("should be a mapping such as {cpu: 4, memory: 8Gi, gpu: 1}")
    found, problems = {}, []
    for key, quantity in value.items():
        try:
            name = _resource_name(str(key))
            if name in found:
                raise ValueError(f"repeats {name}; keep one")
            found[name] = _resource_quantity(name, to_text(quantity).strip())
        except ValueError as error:
            problems.append(Problem((str(key),), str(error)))
    if problems:
        raise invalid(problems)
    return found


def _resource_name(key: str) -> str:
    name = _SHORT_NAMES.get(key.lower(), key.lower().replace("_", "-"))
    if name in _NATIVE or name == NVIDIA_GPU:
        return name
    if re.fullmatch(r"hugepages-\w+|[-a-z0-9.]+/[-\w.]+", key, re.ASCII):
        return key
    raise ValueError(f"unknown resource; {nearest(key, [*_NATIVE, 'gpu', 'example.com/device'])}")


def _resource_quantity(name: str, quantity: str) -> str:
    number = amount(quantity)
    if "/" not in name:
        return quantity if name == "cpu" else _size(quantity, name)
    if number != int(number) or (is_gpu(name) and number > MAX_INT32):
        raise ValueError("should be a whole number of devices: Kubernetes does not share one")
    return str(int(number))


def _size(quantity: str, name: str = "shm_size") -> str:
    number = amount(quantity)
    if quantity.endswith("m") and number:
        size = "half a byte" if round(number, 1) == Decimal("0.5") else f"{number.normalize():f} bytes"
        meant = f"{quantity[:-1]}Mi"
        warnings.warn(f"{name}: {quantity} is {size} (m is milli); write {meant}", JobWarning, stacklevel=1)
    return quantity


def read_resources(value: Any) -> dict[str, dict[str, str]]:
    """Requests and limits. A plain list of amounts sets both."""
    if not (isinstance(value, Mapping) and value and set(value) <= set(SECTIONS)):
        amounts = read_amounts(value)
        return dict.fromkeys(SECTIONS, amounts) if amounts else {}
    found = {}
    for section, given in value.items():
        try:
            found[section] = read_amounts(given or {})
        except ValueError as error:
            raise invalid(problems_in(error, section)) from None
    for name, request in found.get("requests", {}).items():
        if amount(request) > amount(found.get("limits", {}).get(name, request)):
            raise refusal(("requests", name), "is above its limit; lower it or raise the limit")
    return found


_NAME_PATTERN = f"^({'|'.join(map(any_spelling, (*_NATIVE, *_SHORT_NAMES, *SECTIONS)))})$|^hugepages-|/"
_MAPPING_OR_TEXT = WithJsonSchema({"type": ["object", "string"], "propertyNames": {"pattern": _NAME_PATTERN}})

Size = Annotated[Text, AfterValidator(lambda quantity: _size(quantity))]
Amounts = Annotated[dict[str, str], BeforeValidator(read_amounts), _MAPPING_OR_TEXT]
Resources = Annotated[dict[str, dict[str, str]], BeforeValidator(read_resources), _MAPPING_OR_TEXT]
