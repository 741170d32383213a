"""Puts the runner (see `trainstep.wrapper`) before a command: as the wrapper, or only to prepare the pod."""

from trainstep.spec import marks
from trainstep.spec.job import TrainingJob, groups_of
from trainstep.spec.lowering import is_idle, is_tools_command, pod_template
from trainstep.spec.pods import main_container, with_container
from trainstep.spec.resources import NVIDIA_GPU, amount
from trainstep.spec.templates import Json
from trainstep.wrapper import as_command
from trainstep.wrapper.pod import RUN, WRAP, Settings

_WORDS = 5
_BETWEEN_PODS = 3  # seconds from the first pod's SIGTERM to the last one's, when the step stops a job


def with_runner(template: Json, job: TrainingJob, *, prepares: bool, bare: bool) -> Json:
    container = main_container(template)
    wraps = wants_wrapper(job, container) and not (bare or why_no_wrapper(container))
    if not (container.get("command") and (wraps or prepares)):
        return template
    program = ["-IS", marks.TOOLS_PATH] if prepares else ["-ISc", as_command()]
    settings = _settings(job)._replace(gpus=_nvidia_gpus(container)) if wraps else Settings()
    runner = ["python3", *program, WRAP if wraps else RUN, str(settings._replace(prepares=prepares))]
    own = split_runner(container["command"])[1]  # a manifest that we rendered has one already
    return with_container(template, {**container, "command": [*runner, *own]})


def active_containers(job: TrainingJob) -> list[Json]:
    """The training container of each role that is not idle, as the user gave it."""
    return [main_container(pod_template(job, group)) for group in groups_of(job) if not is_idle(job, group)]


def wants_wrapper(job: TrainingJob, container: Json) -> bool:
    needs_bars = job.step.stall_timeout or job.step.stop_on_nan or job.step.metric_pattern
    calls_function = is_tools_command(container.get("command") or [])
    return job.wrapper == "true" or (job.wrapper == "auto" and bool(needs_bars or calls_function or job.store))


def why_no_wrapper(container: Json) -> str | None:
    if not container.get("command"):
        return "there is no `command` to put it before"
    return "it would take the container's terminal away" if container.get("tty") else None


def split_runner(command: list[str]) -> tuple[list[str], list[str]]:
    """The runner's words, if there are any, and the command that it starts. The last of them are its settings."""
    length = _WORDS if command[:1] == ["python3"] and command[3:4] in ([RUN], [WRAP]) else 0
    return command[:length], command[length:]


def program_of(command: list[str]) -> str:
    """The program that the user thinks of: that of their command, or the launcher of their function."""
    own = split_runner(command)[1]
    return own[-1] if is_tools_command(own) and own[-1] in ("torchrun", "mpirun") else own[0]


def _nvidia_gpus(container: Json) -> int:
    resources = container.get("resources") or {}
    return int(amount({**(resources.get("requests") or {}), **(resources.get("limits") or {})}.get(NVIDIA_GPU, 0)))


def _settings(job: TrainingJob) -> Settings:
    usual, stall = Settings(), job.step.stall_timeout
    if not stall:
        return usual
    quiet = 0 if job.step.progress_pattern else min(0.9 * stall, usual.quiet)  # a hung job may keep logging
    return usual._replace(unshown=min(stall / 5, usual.unshown), quiet=quiet, hold=_BETWEEN_PODS)
