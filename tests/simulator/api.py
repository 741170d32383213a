"""The API server's store, and the controllers that act on it. A stored object is never changed, only replaced."""

import itertools
from collections import defaultdict

from tests.simulator.timeline import seconds_of

JOBS = ("pytorchjobs", "trainjobs", "jobs")
SUCCESSES = ("Succeeded", "Complete", "SuccessCriteriaMet")
FOREGROUND = "foregroundDeletion"


def patched(base, patch):
    """As a JSON merge patch."""
    if not isinstance(patch, dict):
        return patch
    merged = dict(base) if isinstance(base, dict) else {}
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = patched(merged.get(key), value)
    return merged


def name_of(item):
    return item["metadata"]["name"]


def uid_of(item):
    return item["metadata"]["uid"]


def is_deleting(item):
    return "deletionTimestamp" in item["metadata"]


def phase_of(pod):
    return pod["status"]["phase"]


def has_ended(pod):
    return phase_of(pod) in ("Succeeded", "Failed")


def condition(item, *types, status="True"):
    conditions = item.get("status", {}).get("conditions", ())
    return next((each for each in conditions if each["type"] in types and each["status"] == status), None)


def is_finished(job):
    return bool(condition(job, *SUCCESSES, "Failed", "FailureTarget"))


def policy_of(job):
    return job["spec"].get("runPolicy", job["spec"])


def is_suspended(job):
    return bool(policy_of(job).get("suspend"))


class Api:
    def __init__(self, time):
        self.time = time
        self.state = "up"  # or "down", or "starting", in which it has yet to read its roles
        self.version = 0
        self.listeners = []
        self.job_of = {}  # a pod's job, by their UIDs. A TrainJob owns its pods through objects that are not modelled
        self._items, self._uids = defaultdict(dict), itertools.count(1)

    def all(self, *plurals):
        return [item for plural in plurals for item in self._items[plural].values()]

    def get(self, plural, name):
        return self._items[plural].get(name)

    def reread(self, item):
        """None if it has gone, even if a namesake has come."""
        found = self.get(_plural(item), name_of(item))
        return found if found and uid_of(found) == uid_of(item) else None

    def pods_of(self, job):
        return [pod for pod in self.all("pods") if self.job_of[uid_of(pod)] == uid_of(job)]

    def stamped(self, item):
        metadata = {"namespace": "ml", "uid": f"uid-{next(self._uids)}", "creationTimestamp": self.time.stamp()}
        return patched(item, {"metadata": {**metadata, "generation": 1}})

    def create(self, item, job=None):
        item = self.stamped(item)
        self.job_of[uid_of(item)] = job and uid_of(job)
        return self._store("ADDED", item)

    def patch(self, item, patch):
        old = self.reread(item)
        if old is None or (new := patched(old, patch)) == old:
            return old
        if new.get("spec") != old.get("spec"):
            new = patched(new, {"metadata": {"generation": old["metadata"]["generation"] + 1}})
        metadata = new["metadata"]
        may_go = is_deleting(new) and not (metadata.get("finalizers") or metadata["deletionGracePeriodSeconds"])
        return self._store("DELETED" if may_go else "MODIFIED", new)

    def set_condition(self, item, type_, status, **words):
        conditions = self.reread(item).get("status", {}).get("conditions", [])
        return self.patch(item, {"status": {"conditions": self.with_condition(conditions, type_, status, **words)}})

    def with_condition(self, conditions, type_, status, **words):
        old = next((each for each in conditions if each["type"] == type_), {})
        since = old["lastTransitionTime"] if old.get("status") == status else self.time.stamp()
        new = {"type": type_, "status": status, "lastTransitionTime": since, **words}
        return [new if each is old else each for each in conditions] if old else [*conditions, new]

    def delete(self, item, *, grace=None, foreground=False):
        if (item := self.reread(item)) is None:
            return
        metadata = item["metadata"]
        if grace is None:
            is_at_work = item["kind"] == "Pod" and item["spec"].get("nodeName") and not has_ended(item)
            grace = item["spec"].get("terminationGracePeriodSeconds", 30) if is_at_work else 0
        finalizers = [each for each in metadata.get("finalizers", ()) if each != FOREGROUND] + [FOREGROUND] * foreground
        marks = {"finalizers": finalizers or None}
        if not is_deleting(item) or grace < metadata["deletionGracePeriodSeconds"]:
            marks |= {
                "deletionTimestamp": self.time.stamp(self.time.now() + grace),
                "deletionGracePeriodSeconds": grace,
            }
        self.patch(item, {"metadata": marks})

    def evict(self, pod, reason):
        if self.reread(pod):
            self.set_condition(pod, "DisruptionTarget", "True", reason=reason, message="")
            self.delete(pod)

    def event(self, about, reason, message, type_="Warning", at=None):
        name, now = f"{uid_of(about)}.{reason}", self.time.stamp(at)
        if old := self.get("events", name):
            self.patch(old, {"message": message, "lastTimestamp": now})
            return
        involved = {"kind": about["kind"], "name": name_of(about), "uid": uid_of(about)}
        said = {"type": type_, "reason": reason, "message": message, "firstTimestamp": now, "lastTimestamp": now}
        self.create({"kind": "Event", "metadata": {"name": name}, "involvedObject": involved, **said})

    def _store(self, change, item):
        self.version += 1
        item, plural = {**item, "metadata": {**item["metadata"], "resourceVersion": str(self.version)}}, _plural(item)
        if change == "DELETED":
            del self._items[plural][name_of(item)]
        else:
            self._items[plural][name_of(item)] = item
        for listener in list(self.listeners):
            listener(plural, change, item)
        return item


def _plural(item):
    return f"{item['kind'].lower()}s"


class Controller:
    """It calls `sync` a moment after what it watches has changed, unless it or the server is away."""

    watches = (*JOBS, "pods")

    def __init__(self, world):
        self.world, self.api, self.time, self.chance = world, world.api, world.time, world.chance
        self.back_at = 0
        self._is_due = False
        self.api.listeners.append(self._changed)

    @property
    def is_away(self):
        return self.api.state != "up" or self.time.now() < self.back_at

    def poke(self):
        if not self._is_due:
            self._is_due = True
            self.time.after(self.world.lag(), self._take_turn)

    def poke_at(self, moment):
        self.time.at(moment, self.poke)

    def come_back_in(self, seconds):
        self.back_at = max(self.back_at, self.time.now() + seconds)
        self.poke_at(self.back_at)

    def sync(self):
        raise NotImplementedError

    def _changed(self, plural, change, item):
        if plural in self.watches:
            self.poke()

    def _take_turn(self):
        self._is_due = False
        if not self.is_away:
            self.sync()


class GarbageCollector(Controller):
    def sync(self):
        jobs = {uid_of(job): job for job in self.api.all(*JOBS)}
        for item in self.api.all("pods", "workloads"):
            job = jobs.get(self.api.job_of[uid_of(item)])
            if job is None or is_deleting(job):
                self.api.delete(item)
        for item in self.api.all("services", "configmaps"):
            if any(owner["uid"] not in jobs for owner in item["metadata"].get("ownerReferences", ())):
                self.api.delete(item)
        for job in jobs.values():
            if is_deleting(job) and not self.api.pods_of(job) and not self.world.operator.would_revive(job):
                self.api.patch(job, {"metadata": {"finalizers": None}})


def variable_of(pod, name):
    return next((each.get("value") for each in pod["spec"]["containers"][0]["env"] if each["name"] == name), None)


def seconds_since(time, stamp):
    return time.now() - seconds_of(stamp)
