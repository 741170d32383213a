"""What to do about a pod that Pod Security refuses."""

import re

INIT_PYTORCH = "init-pytorch"
KUBECTL_DELIVERY = "kubectl-delivery"
# training-operator adds these init containers, and gives them no securityContext.
OPERATOR_REMEDIES = {
    INIT_PYTORCH: (
        f"have the operator started with a --pytorch-init-container-template-file that gives its {INIT_PYTORCH} a "
        "securityContext, or use the target trainer-2"
    ),
    KUBECTL_DELIVERY: (
        f"training-operator cannot give its {KUBECTL_DELIVERY} a securityContext, so use mpi-operator, or a namespace "
        'at the level "baseline"'
    ),
}
_OWN_REMEDY = "set what it asks for in `pod_template`; trainstep's init containers copy the trainer's securityContext"
_VIOLATION = re.compile(r'violates PodSecurity "[^"]*": .*')
_CONTAINERS = re.compile(r'containers? ((?:"[^"]*"(?:, )?)+)')


def violation_in(text: str) -> str:
    """Pod Security's part of a refusal. Empty if something else refused."""
    found = _VIOLATION.search(text)
    return found[0] if found else ""


def containers_in(violation: str) -> set[str]:
    return {name.strip('"') for names in _CONTAINERS.findall(violation) for name in names.split(", ")}


def remedy(violation: str) -> str:
    named = containers_in(violation)
    remedies = [text for container, text in OPERATOR_REMEDIES.items() if container in named]
    if not remedies or named - OPERATOR_REMEDIES.keys():
        remedies.insert(0, _OWN_REMEDY)
    return "; also, ".join(remedies)


def with_remedy(message: str) -> str:
    violation = violation_in(message)
    return f"{message}. To fix this: {remedy(violation)}" if violation else message
