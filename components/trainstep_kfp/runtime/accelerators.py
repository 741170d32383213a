"""KFP lets a plain container, such as a YAML component, ask for a GPU. Only the step itself can refuse that."""

import re
from contextlib import suppress
from http.client import HTTPException

from trainstep import InvalidJob
from trainstep_kfp.runtime.start import Pod

# Not every extended resource: clusters add some, such as a network interface, to each pod.
_ACCELERATOR = re.compile(r"gpu|[/.-](tpu|npu|mig-)|gaudi|neuron|ascend|fpga|accelerator", re.IGNORECASE)


def refuse_accelerators(pod: Pod) -> None:
    with suppress(OSError, HTTPException):  # an account need not have the right
        for container in pod.own(tries=3)["spec"]["containers"]:
            resources = container.get("resources", {})
            held = [name for name, n in resources.get("limits", {}).items() if _ACCELERATOR.search(name) and n != "0"]
            held += [f"the claim {claim['name']}" for claim in resources.get("claims", ())]
            if held:
                raise InvalidJob(
                    f"this step's own pod holds {held[0]}, but it only waits for the job; remove set_accelerator_limit "
                    "or its like from the task, and ask for the trainer's with gpus_per_node or replica_resources"
                )
