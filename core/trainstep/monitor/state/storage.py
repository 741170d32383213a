"""What the pods have said of their inputs and their store."""

from trainstep.monitor.observe.observations import Job
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.history import history_of
from trainstep.wrapper.storage.layout import NO_MODEL


def input_versions(state: State) -> dict[str, str]:
    """Unless the pods disagree."""
    return {} if inputs_differ(state) else next(iter(_reported(state)), {})


def inputs_differ(state: State) -> str | None:
    reported = _reported(state)
    changed = (name for other in reported[1:] for name in other if other[name] != reported[0].get(name))
    name = next(changed, None)
    return name and f"the input {name} changed while the replicas downloaded it"


def wrong_inputs(state: State, job: Job) -> str | None:
    """A store's saves know their own inputs, and the pods compare those."""
    versions = input_versions(state)
    work = history_of(job).work if versions and job.checkpoint_dir and not (job.stored and job.stored.saves) else None
    changed = (name for name, version in versions.items() if work and work.inputs.get(name, version) != version)
    if name := next(changed, None):
        return (
            f"the input {name} has changed since an earlier attempt wrote checkpoints; run the step anew to start over"
        )
    return inputs_differ(state)


def storage_warnings(state: State) -> list[str]:
    return list(dict.fromkeys(warning for log in state.transcripts.values() for warning in log.warnings))


def model_uri(state: State, job: Job) -> str | None:
    """Of a job that has succeeded, which it does only once the model is whole."""
    return job.stored.model if job.stored and NO_MODEL not in storage_warnings(state) else None


def _reported(state: State) -> list[dict[str, str]]:
    return [log.input_versions for log in state.transcripts.values() if log.input_versions]
