"""A result as KFP's parameters and artifacts."""

import json
import math
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from trainstep import Reason, Result, TrainingFailed
from trainstep.engine import ARTIFACTS, Reporter, page, story_text
from trainstep_kfp.runtime.storage import RECORD_OF, is_local

_MOUNTS = {"gs": "/gcs/", "minio": "/minio/", "s3": "/s3/"}  # KFP's launcher uploads artifacts from these
_TYPES: dict[str, tuple[type, ...]] = {
    "Float": (int, float),
    "Integer": (int,),
    "String": (str,),
    "Boolean": (bool,),
    "List": (list,),
    "Dict": (dict,),
}
_KFPS_OWN = ("display_name", "store_session_info", "_kfp_workspace")  # keys of an artifact's metadata


def publish(result: Result, promised: Mapping[str, str], given: Mapping[str, Any], reporter: Reporter) -> None:
    """`given` is where KFP wants the outputs. `promised` has the types of those that the user declared."""
    uris = {name: each["artifacts"][0]["uri"] for name, each in given["artifacts"].items()}
    result, made = _without_artifacts(result)
    fields = json.loads(result.model_dump_json())  # KFP's JSON has no NaN, which this makes null
    outputs = _as_kfp_can_hold(fields["outputs"], uris["model"], reporter)
    stored = {**_without_nulls(fields), "outputs": outputs}
    model_uri = made["model"]["uri"] if "model" in made else result.model_uri or result.outputs.get("model_uri")
    model_uri = model_uri if isinstance(model_uri, str) else ""
    parameters = {"result": stored, "outputs": outputs, "state": result.state, "model_uri": model_uri}
    parameters |= {name: _promised(result, outputs, name, type_) for name, type_ in promised.items()}
    model = {"uri": uris["model"], "metadata": {"model_uri": model_uri, "job": result.name}}
    if model_uri and can_pass_on(model_uri, uris["model"]):
        model["uri"] = model_uri
    elif model_uri and not result.model_uri:
        reporter.note(
            f"KFP cannot hand {model_uri} to another step, so the Model is empty: read that from the model_uri output "
            'or from model.metadata["model_uri"]. To fill the Model, pass store="kfp" and save in $TRAINSTEP_MODEL_DIR'
        )
    metrics = {f"outputs.{name}" if name in _KFPS_OWN else name: value for name, value in _numbers(result.outputs)}
    artifacts: dict[str, Any] = {
        **{name: {"uri": uri} for name, uri in uris.items()},  # after a failure, the function's own are empty
        "model": model,
        "metrics": {"uri": uris["metrics"], "metadata": metrics},
    }
    for name, own in made.items():
        artifacts[name] = _of_the_function(name, own, uris[name], artifacts.get(name, {}), reporter)
    for name in (name for name in artifacts if RECORD_OF + name in given.get("parameters", ())):
        where = {"uri": model_uri} if name == "model" and model_uri else {}
        parameters[RECORD_OF + name] = json.dumps({"name": name, "metadata": {}, **artifacts[name], **where})
    listed = {name: {"artifacts": [{"name": name, **artifact}]} for name, artifact in artifacts.items()}
    story = reporter.story(result)
    _write(uris["report"], _as_markdown(story_text(story)))
    _write(uris["report_html"], page(story))
    _write(given["outputFile"], json.dumps({"parameterValues": parameters, "artifacts": listed}))


def _of_the_function(name: str, own: Any, offered: str, steps: Any, reporter: Reporter) -> dict[str, Any]:
    """`steps` is the artifact of that name that the step would have made by itself."""
    if own["uri"] and not can_pass_on(own["uri"], offered):
        message = f"the function set the `uri` of {name} to {own['uri']}, which KFP cannot hand to another step"
        raise TrainingFailed(f"{message}; write to its `path`", Reason.BAD_RESULT)
    metadata = _as_kfp_can_hold(own["metadata"], offered, reporter)
    return {"uri": own["uri"] or offered, "metadata": {**steps.get("metadata", {}), **metadata}}


def _without_artifacts(result: Result) -> tuple[Result, dict[str, Any]]:
    """The result, and the URI and the metadata of each of the function's output artifacts."""
    outputs = dict(result.outputs)
    made = outputs.pop(ARTIFACTS, {})
    return result.model_copy(update={"outputs": outputs}), made


def _as_kfp_can_hold(outputs: dict[str, Any], offered: str, reporter: Reporter) -> Any:
    exact = _exact(outputs)
    if exact != outputs:
        reporter.note("warning: KFP would round a whole number above 2**53, so `outputs` has it as text")
    if is_local(offered) and _without_nulls(exact) != exact:
        reporter.note("warning: kfp.local cannot pass a null on to another step, so `outputs` lacks those keys")
        return _without_nulls(exact)
    return exact


def _exact(data: Any) -> Any:
    """KFP's only type of number is a double."""
    if isinstance(data, dict):
        return {key: _exact(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_exact(item) for item in data]
    return str(data) if isinstance(data, int) and abs(data) > 2**53 else data


def _without_nulls(data: Any) -> Any:
    return json.loads(json.dumps(data), object_hook=lambda d: {k: v for k, v in d.items() if v is not None})


def can_pass_on(uri: str, offered: str) -> bool:
    """Whether this step's launcher and the next one's accept `uri` in place of `offered`.

    That is <the run's folder>/<task>/<random>/<name>.
    """
    if is_local(offered):  # kfp.local moves no files
        return True
    if uri.startswith("oci://"):
        return True
    folder = offered.rsplit("/", 3)[0] + "/"
    parts = uri.removeprefix(folder).removesuffix("/").split("/")
    return uri.startswith(folder) and uri.isprintable() and not {"", ".", ".."}.intersection(parts)


def _as_markdown(text: str) -> str:
    """A block of code, whose fence is longer than any that a trainer wrote."""
    fence = "```" + max(re.findall("`+", text), default="")
    return f"{fence}\n{text}\n{fence}\n"


def _numbers(outputs: Mapping[str, Any], prefix: str = "") -> Iterable[tuple[str, float]]:
    for name, value in outputs.items():
        if isinstance(value, dict):
            yield from _numbers(value, f"{prefix}{name}.")
        elif type(value) in (int, float) and abs(value) < math.inf:
            yield prefix + name, value


def _promised(result: Result, outputs: Mapping[str, Any], name: str, type_: str) -> Any:
    value = outputs.get(name)
    if type_ == "Integer" and isinstance(value, float) and value.is_integer():
        return int(value)
    reported = result.outputs.get(name)
    if type_ == "Float" and type(reported) is int:
        value = reported
    is_rounded = type_ != "Float" and json.dumps(_exact(reported)) != json.dumps(reported)
    if is_rounded or type(value) not in _TYPES[type_]:
        found = f"is {json.dumps(value)[:80]}" if name in result.outputs else f"is missing from {sorted(outputs)}"
        if name in result.not_finite():
            found = "is NaN or infinite, and KFP can pass neither on; did the training diverge?"
        elif is_rounded:
            found = "has a whole number above 2**53 that KFP would round; return it as text"
        message = f"the job succeeded, but the step declares the output {name} ({type_}), which {found}"
        raise TrainingFailed(message, Reason.BAD_RESULT)
    return value


def _write(uri: str, text: str) -> None:
    scheme, _, rest = uri.partition("://")
    path = Path(_MOUNTS[scheme] + rest if scheme in _MOUNTS else uri)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8", "replace")
