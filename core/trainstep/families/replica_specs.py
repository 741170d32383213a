"""What the families share whose `spec` holds a whole pod template for each role."""

from collections.abc import Iterator, Mapping, Sequence

from trainstep.errors import Problem
from trainstep.families.base import Controls, Family, JobRole, Replicas, Target
from trainstep.spec.job import TrainingJob, groups_of
from trainstep.spec.kinds import KINDS, WORKER
from trainstep.spec.templates import Json


class ReplicaSpecsFamily(Family):
    job_label = "training.kubeflow.org/job-name"
    role_label = "training.kubeflow.org/replica-type"
    index_label = "training.kubeflow.org/replica-index"
    launcher_label = "training.kubeflow.org/job-role"
    owns_pods = True
    mpi_restart_policies: tuple[str, ...]

    def spec(self, job: TrainingJob, name: str, roles: Sequence[Replicas], own_fields: Json) -> Json:
        return {**own_fields, KINDS[job.kind].replica_key: {role.group.type: _replica_spec(role) for role in roles}}

    def templates(self, manifest: Json) -> dict[str, Json]:
        return {role: each["template"] for role, each in manifest["spec"][KINDS[manifest["kind"]].replica_key].items()}

    def controls(self, spec: Json) -> Controls:
        policy = {**spec, **(spec.get("runPolicy") or {})}  # the first operators had no runPolicy
        elastic = spec.get("elasticPolicy")
        return Controls(
            suspended=bool(policy.get("suspend")),
            deadline=policy.get("activeDeadlineSeconds"),
            backoff_limit=policy.get("backoffLimit"),
            managed_by=policy.get("managedBy"),
            elastic=elastic is not None or bool(spec.get("enableDynamicWorker")),
            fewest_replicas=(elastic or {}).get("minReplicas"),
            cleans_up=policy.get("cleanPodPolicy") in ("Running", "All"),
            removes_failed_pods=policy.get("cleanPodPolicy") == "All",
        )

    def problems(self, job: TrainingJob, target: Target, roles: Sequence[Replicas]) -> Iterator[Problem]:
        for role in roles:
            if KINDS[job.kind].launched and role.restart_policy not in self.mpi_restart_policies:
                path = ("roles", role.group.key, "restart_policy")
                yield Problem(path, f"an MPIJob cannot do {role.restart_policy}; use Never or OnFailure")

    def longest_suffix(self, job: TrainingJob, most_replicas: int) -> str:
        return max((f"-{group.type}-{most_replicas}" for group in groups_of(job)), key=len)

    def roles(self, resource: str, spec: Json, chosen: Mapping[str, Json]) -> Iterator[JobRole]:
        kind = KINDS[resource]
        replicas = {name.lower(): replica for name, replica in (spec.get(kind.replica_key) or {}).items()}
        types = [name for name in kind.roles if name.lower() in replicas]
        lead = next((name for name in kind.leads if name in types), WORKER)
        for name in types:
            replica, own = replicas[name.lower()], chosen.get(name, {})
            restart_policy = replica.get("restartPolicy") or kind.restart_policy
            yield JobRole(
                type=name.lower(),
                name=own.get("name", name.lower()),
                count=replica.get("replicas", 1),
                restarts=restart_policy != "Never" or self.recreates(name, spec),
                decides=name == lead,
                trains=name not in kind.support,
                awaited=own.get("wait", False),
                finishes=kind.finishes(name, types),
                idle=kind.is_idle(name),
            )

    def recreates(self, role: str, spec: Json) -> bool:
        """Whether a failed pod of this role is replaced whatever its restart policy."""
        return False


def _replica_spec(role: Replicas) -> Json:
    pod = {field: value for field, value in role.template["spec"].items() if field != "restartPolicy"}
    return {
        "replicas": role.group.count,
        "restartPolicy": role.restart_policy,
        "template": {**role.template, "spec": pod},
    }
