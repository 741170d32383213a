"""Keeps secret values out of a job and its pods, which many may read. They come from a Secret that the job owns."""

import base64
import re
from collections.abc import Sequence
from dataclasses import dataclass

from trainstep.spec.lowering import is_tools_command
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

    def secret(self, files: dict[str, str]) -> Json:
        texts = {**{self._key(value): value for value in self.values}, **files}
        data = {key: base64.b64encode(text.encode()).decode() for key, text in texts.items()}
        return {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": self.name}, "immutable": True, "data": data}

    def _withheld_from_container(self, container: Json) -> Json:
        """A value inside a longer text gets a variable of its own, which the kubelet puts back in its place."""
        used: dict[str, str] = {}
        values = "|".join(map(re.escape, sorted(self.values, key=len, reverse=True)))

        def referring(found: re.Match[str]) -> str:
            dollar, value = found.groups()
            if value is None:  # an escape or a reference of the user's
                return found[0]
            used[value] = f"{_VARIABLE}{self._key(value)}"
            return f"{dollar * 2}$({used[value]})"

        def without_values(text: str) -> str:
            return re.sub(rf"(\$?)({values})|\$\$|\$\([-.\w]+\)", referring, text)

        def variable(given: Json) -> Json:
            if given.get("value") in self.values:
                return self._variable(given["name"], given["value"])
            return {**given, "value": without_values(given["value"])} if given.get("value") else given

        fields: Json = {name: list(map(without_values, container.get(name) or ())) for name in ("command", "args")}
        if is_tools_command(container.get("command") or []):
            del fields["command"]
        own = list(map(variable, container.get("env") or ()))
        fields["env"] = [*(self._variable(name, value) for value, name in used.items()), *own]
        return {**container, **{name: value for name, value in fields.items() if value}}

    def _variable(self, name: str, value: str) -> Json:
        return {"name": name, "valueFrom": {"secretKeyRef": {"name": self.name, "key": self._key(value)}}}

    def _key(self, value: str) -> str:
        return str(self.values.index(value))
