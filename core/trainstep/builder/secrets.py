"""Keeps secret values out of a job and its pods, which many may read. They come from a Secret that the job owns."""

import base64
import re
from collections.abc import Sequence
from dataclasses import dataclass

from trainstep.spec.lowering import is_tools_command
from trainstep.spec.secrets import any_of
from trainstep.spec.templates import Json

_VARIABLE = "TRAINSTEP_SECRET_"


@dataclass(frozen=True, repr=False)
class Vault:
    name: str
    values: Sequence[str]

    def withheld_from(self, template: Json) -> Json:
        if not self.values:
            return template
        lists = {field: template["spec"].get(field) for field in ("containers", "initContainers")}
        changed = {field: list(map(self._withheld_from_container, each)) for field, each in lists.items() if each}
        return {**template, "spec": {**template["spec"], **changed}}

    def variable(self, name: str, key: str) -> Json:
        return {"name": name, "valueFrom": {"secretKeyRef": {"name": self.name, "key": key}}}

    def secret(self, others: dict[str, str]) -> Json:
        texts = {**{self._key(value): value for value in self.values}, **others}
        data = {key: base64.b64encode(text.encode()).decode() for key, text in texts.items()}
        return {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": self.name}, "immutable": True, "data": data}

    def _withheld_from_container(self, container: Json) -> Json:
        """A value inside a longer text gets a variable of its own, which the kubelet puts back in its place."""
        used: dict[str, str] = {}
        values = any_of(self.values)

        def referring(found: re.Match[str]) -> str:
            dollar, value = found.groups()
            if value is None:  # an escape or a reference of the user's
                return found[0]
            used[value] = f"{_VARIABLE}{self.values.index(value)}"
            return f"{dollar * 2}$({used[value]})"

        def without_values(text: str) -> str:
            return re.sub(rf"(\$?)({values})|\$\$|\$\([-.\w]+\)", referring, text)

        def variable(given: Json) -> Json:
            if given.get("value") in self.values:
                return self.variable(given["name"], self._key(given["value"]))
            return {**given, "value": without_values(given["value"])} if given.get("value") else given

        fields: Json = {name: list(map(without_values, container.get(name) or ())) for name in ("command", "args")}
        if is_tools_command(container.get("command") or []):
            del fields["command"]
        own = list(map(variable, container.get("env") or ()))
        fields["env"] = [*(self.variable(name, self._key(value)) for value, name in used.items()), *own]
        return {**container, **{name: value for name, value in fields.items() if value}}

    def _key(self, value: str) -> str:
        return f"value-{self.values.index(value)}"
