"""Kueue's Workloads and Volcano's PodGroups as observations."""

from collections import Counter

from trainstep.monitor.observe.jobs import conditions_of, timestamp
from trainstep.monitor.observe.observations import Eviction, Hold
from trainstep.spec.templates import Json

KUEUE_APIS = ("kueue.x-k8s.io/v1beta2", "kueue.x-k8s.io/v1beta1")  # the newest first


def read_workload(workload: Json, gone: bool) -> Hold:
    evicted, times = conditions_of(workload).get("Evicted", {}), Counter[str]()
    for each in ((workload.get("status") or {}).get("schedulingStats") or {}).get("evictions") or ():
        times[each["reason"]] += each["count"]
    eviction = None
    if evicted.get("status") == "True":
        eviction = Eviction(timestamp(evicted["lastTransitionTime"]) or 0, evicted["reason"], evicted["message"])
    return Hold("Kueue", "" if gone else _why_held(workload), eviction=eviction, times_evicted=tuple(times.items()))


def _why_held(workload: Json) -> str:
    conditions = conditions_of(workload)
    if conditions.get("Admitted", {}).get("status") == "True":
        return ""
    if workload.get("spec", {}).get("active") is False:
        return "its Workload was deactivated, and stays so until somebody activates it"
    checks = (workload.get("status") or {}).get("admissionChecks") or ()
    pending = next((check for check in checks if check.get("state") != "Ready"), None)
    if pending and conditions.get("QuotaReserved", {}).get("status") == "True":
        waiting = f"it has its quota, and waits for the admission check {pending.get('name')}"
        return ": ".join(filter(None, (waiting, pending.get("message"))))
    message = conditions.get("QuotaReserved", {}).get("message") or conditions.get("Evicted", {}).get("message")
    return str(message or f"waiting for admission in {workload.get('spec', {}).get('queueName')}")


def read_pod_group(group: Json, gone: bool) -> Hold:
    phase = (group.get("status") or {}).get("phase", "Pending")
    if gone or phase != "Pending":  # from Inqueue on there are pods, which say why they wait
        return Hold("PodGroup", "")
    message = conditions_of(group).get("Unschedulable", {}).get("message")
    pending = f"pending in the queue {group.get('spec', {}).get('queue', 'default')}"
    return Hold("PodGroup", f"{pending}: {message}" if message else pending)
