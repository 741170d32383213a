"""Kueue's Workloads and Volcano's PodGroups as observations."""

from trainstep.monitor.observe.observations import Hold
from trainstep.spec.templates import Json

KUEUE_APIS = ("kueue.x-k8s.io/v1beta2", "kueue.x-k8s.io/v1beta1")  # the newest first


def _conditions(item: Json) -> dict[str, Json]:
    return {condition.get("type"): condition for condition in (item.get("status") or {}).get("conditions") or ()}


def read_workload(workload: Json, gone: bool) -> Hold:
    conditions = _conditions(workload)
    if gone or conditions.get("Admitted", {}).get("status") == "True":
        return Hold("Kueue", "")
    if workload.get("spec", {}).get("active") is False:
        return Hold("Kueue", "its Workload was deactivated, and stays so until somebody activates it")
    checks = (workload.get("status") or {}).get("admissionChecks") or ()
    pending = next((check for check in checks if check.get("state") != "Ready"), None)
    if pending and conditions.get("QuotaReserved", {}).get("status") == "True":
        waiting = f"it has its quota, and waits for the admission check {pending.get('name')}"
        return Hold("Kueue", ": ".join(filter(None, (waiting, pending.get("message")))))
    message = conditions.get("QuotaReserved", {}).get("message") or conditions.get("Evicted", {}).get("message")
    return Hold("Kueue", message or f"waiting for admission in {workload.get('spec', {}).get('queueName')}")


def read_pod_group(group: Json, gone: bool) -> Hold:
    phase = (group.get("status") or {}).get("phase", "Pending")
    if gone or phase != "Pending":  # from Inqueue on there are pods, which say why they wait
        return Hold("PodGroup", "")
    message = _conditions(group).get("Unschedulable", {}).get("message")
    pending = f"pending in the queue {group.get('spec', {}).get('queue', 'default')}"
    return Hold("PodGroup", f"{pending}: {message}" if message else pending)
