"""Init containers that wait for other replicas, in the training image.

They start with `sh`. If the image has none, the step submits the job again without them.
"""

from trainstep.builder.policy import restart_policy
from trainstep.families.base import Target
from trainstep.spec import marks
from trainstep.spec.job import TrainingJob, groups_of
from trainstep.spec.kinds import KINDS, WORKER
from trainstep.spec.lowering import is_idle
from trainstep.spec.pods import init_container, main_container
from trainstep.spec.templates import Json, merge
from trainstep.spec.topology import Group

# A container's first process ignores SIGTERM unless it has a handler.
_AWAIT = """\
trap 'exit 143' TERM
command -v getent >/dev/null || exit 0
"""
# The operator's own wait comes after this one. It gives up after 200 s, and counts on being run again.
_AWAIT_MASTER = f"""{_AWAIT}until getent hosts "${{POD%-worker-*}}-master-0"; do sleep 1; done
"""
# A name comes a moment after its pod has an address, and goes when the pod ends. So this wait has a limit.
_AWAIT_LEAD = f"""{_AWAIT}tries=60
until getent hosts "$1" || [ $tries = 0 ]; do
  tries=`expr $tries - 1`
  sleep 1
done
"""
# mpi-operator starts the launcher beside the workers, whose names resolve only once they are ready, and counts on
# rerunning it. Its WaitForWorkersReady would deadlock a gang. If the name of a worker that the operator lists as
# running stays unknown, mpirun is left to say so.
_AWAIT_WORKERS = f"""{_AWAIT}while IFS=' :' read -r host _; do
  tries=60
  until getent hosts "$host" || [ $tries = 0 ]; do
    grep -qF "$host" "$1/discover_hosts.sh" && tries=`expr $tries - 1`
    sleep 1
  done
done <"$1/hostfile"
"""


def with_helpers(template: Json, job: TrainingJob, group: Group, target: Target, name: str) -> Json:
    if target.family.launcher_is_batch_job and not is_idle(job, group):
        hosts = {"name": "mpi-job-config", "mountPath": "/etc/mpi"}  # the operator adds this volume
        template = _awaiting(template, "workers", [_AWAIT_WORKERS, "wait", hosts["mountPath"]], volumeMounts=[hosts])
    if job.wrapper != "false" and _would_give_up_on_master(template, job, group, target):
        own_name = {"name": "POD", "valueFrom": {"fieldRef": {"fieldPath": "metadata.name"}}}
        template = _awaiting(template, "master", [_AWAIT_MASTER], env=[own_name])
    if job.wrapper != "false" and (lead := target.family.lead_to_await(job, name)):
        template = _awaiting(template, "lead", [_AWAIT_LEAD, "wait", lead])
    return template


def _would_give_up_on_master(template: Json, job: TrainingJob, group: Group, target: Target) -> bool:
    if not (target.workers_give_up_on_master and KINDS[job.kind].torchrun and group.type == WORKER):
        return False
    has_master = groups_of(job)[0].type != WORKER
    return has_master and restart_policy(job, group, template, target) in ("Never", "ExitCode")


def _awaiting(template: Json, whom: str, script: list[str], **fields: object) -> Json:
    command = ["sh", "-c", *script]
    init = init_container(f"{marks.WAITING_CONTAINER}-{whom}", main_container(template), {"command": command, **fields})
    merged: Json = merge(template, {"spec": {"initContainers": [init]}})
    return merged
