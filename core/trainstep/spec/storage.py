"""Where a job's data comes from, and where its model goes."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator

from trainstep.errors import refusal
from trainstep.spec.values import Text, is_template, matching

_SCHEMES = {
    "s3": "s3",
    "s3a": "s3",
    "minio": "minio",  # KFP's own store, which need not be where the job's s3:// is
    "gs": "gs",
    "gcs": "gs",
    "az": "az",
    "abfs": "abfs",
    "abfss": "abfss",
}
_NAMED = "s3://, gs://, az:// or abfss://"


def _checked(uri: str, expected: str) -> str:
    if is_template(uri):
        return uri
    scheme, _, rest = uri.partition("://")
    if uri.startswith("/") or (scheme == "file" and rest.startswith("/")):
        path = uri.removeprefix("file://")
    elif scheme.lower() in _SCHEMES and re.match(r"[\w.@-]+(/|$)", rest):
        uri, path = f"{_SCHEMES[scheme.lower()]}://{rest}", rest
    elif re.match(r"[^/]*:[^/]*@", rest):
        raise ValueError("holds credentials; give them in `env_from`")
    else:
        raise ValueError(f"{uri.partition('?')[0][:80]!r} should be {expected}")
    if {"", ".", ".."} & set(path.strip("/").split("/")) or re.search(r"[\x00-\x1f]", path):
        raise ValueError(f"{uri[:80]!r} has `//`, `.`, `..` or a control character in its path; remove it")
    return uri


def _input(uri: str) -> str:
    uri = uri.strip()
    if not uri.startswith(("http://", "https://")):
        return _checked(uri, f"a URI that starts with {_NAMED}, an HTTP address, or an absolute path")
    if re.match(r"\w+://[^/]*@", uri):
        raise ValueError("holds credentials; use a signed address")
    return uri


def _store(uri: str) -> str:
    return _checked(uri.strip(), f"a URI that starts with {_NAMED}, or an absolute path").rstrip("/")


def _without_nulls(inputs: Any) -> Any:
    """Such as last night's model, on the first night."""
    return {name: uri for name, uri in inputs.items() if uri is not None} if isinstance(inputs, dict) else inputs


def _distinct(inputs: dict[str, str]) -> dict[str, str]:
    by_variable: dict[str, str] = {}
    for name in inputs:
        if (other := by_variable.setdefault(name.upper(), name)) != name:
            raise refusal((name,), f"and {other} would both be $TRAINSTEP_INPUT_{name.upper()}; rename one")
    return inputs


_InputName = Annotated[Text, matching(r"[A-Za-z][A-Za-z0-9_]{0,62}", "a name of letters, digits and `_`")]
Inputs = Annotated[
    dict[_InputName, Annotated[Text, AfterValidator(_input)]],
    BeforeValidator(_without_nulls),
    AfterValidator(_distinct),
]
Store = Annotated[Text, AfterValidator(_store)]
