"""`inputs` and `store`, as a KFP step takes them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from trainstep.engine import backend_name, refusal

OWN_STORE = "kfp"
RECORD_OF = "trainstep_record_of_"  # starts the name of an output that describes an artifact: see producers.py
METRICS = "system.Metrics@0.0.1"


def is_local(offered: str) -> bool:
    """`offered` is the URI that KFP has given an output. kfp.local's are paths."""
    return "://" not in offered


def own_folder(offered: str) -> str:
    """The task's. A backend offers <the run's folder>/<task>/<random>/<name>, and each try has its own random part."""
    return str(Path(offered).resolve().parent) if is_local(offered) else offered.rsplit("/", 2)[0]


def with_storage(arguments: Mapping[str, Any], folder: str) -> dict[str, Any]:
    """A pipeline's parameter cannot be null, so an empty input is left out."""
    changed = {"store": folder} if arguments.get("store") == OWN_STORE else {}
    inputs = arguments.get("inputs")
    if isinstance(inputs, dict):
        return {**arguments, **changed, "inputs": {name: uri for name, uri in inputs.items() if uri != ""}}
    return {**arguments, **changed}


def has_files(artifact: Mapping[str, Any]) -> bool:
    return bool(artifact["type"] != METRICS)


def store_for(given: Any, artifacts: Mapping[str, Any]) -> Any:
    """A function's outputs go to KFP's own store."""
    for name in (name for name, each in artifacts.items() if each["is_output"] and has_files(each)):
        if given not in (None, "", OWN_STORE):
            problem = f"is not KFP's own, and KFP takes the function's output {name} from no other"
            raise refusal(("store",), f'{problem}; remove it, or pass "{OWN_STORE}"')
        return OWN_STORE
    return given


def check_reach(store: Any, offered: str, backend: str | None) -> None:
    if store == OWN_STORE and is_local(offered) and backend_name(backend) != "local":
        problem = "KFP's own is a folder of this machine under kfp.local, which a cluster's pods cannot write"
        raise refusal(("store",), f"{problem}; use the local backend, or a bucket and no Output parameter")


def described(artifacts: Mapping[str, Any], *, without: str = "") -> dict[str, Any]:
    """As the function's `artifacts`."""
    return {name: {key: each[key] for key in each if key not in ("type", without)} for name, each in artifacts.items()}
