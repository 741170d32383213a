"""Turns a pod's references to connections into references to the job's Secret.

Each variable is named on its own, since a TrainJob has no `envFrom`. None is optional: a pod that came before the
Secret must wait for it, and not start as its node's identity.
"""

import json
import re
from collections.abc import Iterator

from trainstep.builder.secrets import Vault
from trainstep.errors import refusal
from trainstep.families.base import Target
from trainstep.spec import marks
from trainstep.spec.connections import CloudAccess, Connections, connections_in
from trainstep.spec.job import TrainingJob
from trainstep.spec.kinds import KINDS
from trainstep.spec.lowering import CONNECTION
from trainstep.spec.names import digest
from trainstep.spec.pods import main_container, with_container, with_volume, without_empty
from trainstep.spec.settings import ConnectionField, ConnectionSource
from trainstep.spec.templates import Json, merge

SECRETS_VOLUME = "trainstep-secrets"
_EXPORTED_BY_OPEN_MPI = "OMPI_MCA_mca_base_env_list"
_MPIRUN = re.compile(r"(?<![\w.-])(mpirun|mpiexec)(?!\S)")
_EXPORT_FLAG = re.compile(r"(^|\s)-x\s")


def secret_texts(connections: Connections) -> dict[str, str]:
    """By their keys in the Secret, which no value has a part in."""
    texts = {_field_key(reference): value for reference, value in connections.fields.items()}
    for connection, access in connections.clouds.items():
        texts |= {_cloud_key(connection, name): text for name, text in {**access.variables, **access.files}.items()}
    return texts


def displaced(job: TrainingJob, connections: Connections) -> tuple[str, ...]:
    """The variables of other identities, which must not be mixed with those of a connection."""
    sources = (each for _, each in connections_in(job) if isinstance(each, ConnectionSource))
    known = (source for source in sources if source.connection in connections.clouds)
    return tuple(sorted({name for each in known for name in _identity(each, connections.clouds[each.connection])}))


def with_connections(template: Json, connections: Connections, vault: Vault) -> Json:
    container = main_container(template)
    own = [_from_secret(variable, vault) for variable in container.get("env", ())]
    claimed = dict.fromkeys((variable.get("name", "") for variable in own), "`env`")
    given, files = [], []
    for source in _sources(container):
        # A preview reads no connection, and shows where its variables will be.
        access = connections.clouds.get(source.connection) or CloudAccess({f"<those of {source.connection}>": ""})
        _claim(_identity(source, access), source, claimed)
        for name in (*access.variables, *access.files):
            key, prefixed = _cloud_key(source.connection, name), f"{source.prefix or ''}{name}"
            if name in access.files:
                files.append(key)
                given.append({"name": prefixed, "value": f"{marks.SECRETS_PATH}/{key}"})
            elif claimed.get(prefixed) != "`env`":
                given.append(vault.variable(prefixed, key))
    others = [source for source in container.get("envFrom", ()) if CONNECTION not in source]
    changed = {**container, "env": [*given, *own], "envFrom": others}  # so the user's can refer to them
    template = with_container(template, without_empty(changed, "env", "envFrom"))
    if not files:
        return template
    volume = {"secretName": vault.name, "items": [{"key": key, "path": key} for key in dict.fromkeys(files)]}
    return with_volume(template, SECRETS_VOLUME, marks.SECRETS_PATH, {"secret": volume})


def _shared_with_ranks(job: TrainingJob, connections: Connections) -> list[str]:
    """The variables that every role has from the same connection."""
    # The runner hands on all of a function's `env`.
    names = [name for name, value in job.env.items() if isinstance(value, ConnectionField) and not job.function]
    for source in (each for each in job.env_from if isinstance(each, ConnectionSource)):
        if access := connections.clouds.get(source.connection):
            names += (f"{source.prefix or ''}{name}" for name in (*access.variables, *access.files))
    overridden = {name for role in job.roles.values() for name in role.env}
    return [name for name in dict.fromkeys(names) if name not in overridden]


def with_exports(launcher: Json, job: TrainingJob, target: Target, connections: Connections) -> Json:
    """Ranks that are started over SSH have none of their pod's variables, and Open MPI hands on only those it is told.

    It refuses to be told both by `-x` and by its variable. So a script, which may use either, is left as it is.
    """
    names = _shared_with_ranks(job, connections)
    is_open_mpi = KINDS[job.kind].launched and job.mpi_implementation in (None, "OpenMPI")
    if not (names and is_open_mpi and target.on_cluster and target.family.mpi_transport == "ssh"):
        return launcher
    container = main_container(launcher)
    words: Json = {part: container[part] for part in ("command", "args") if part in container}
    line = " ".join(word for each in words.values() for word in each)
    mpirun = _MPIRUN.search(line)
    if mpirun and _EXPORT_FLAG.search(line[mpirun.end() :]):
        flags = [word for name in names for word in ("-x", name)]
        exporting = {part: list(_with_flags(each, flags)) for part, each in words.items()}
        return with_container(launcher, {**container, **exporting})
    if not (mpirun or job.function):
        return launcher
    listed = (each.get("value") for each in container.get("env", ()) if each.get("name") == _EXPORTED_BY_OPEN_MPI)
    variable = {"name": _EXPORTED_BY_OPEN_MPI, "value": ";".join(filter(None, (*listed, *names)))}
    return with_container(launcher, merge(container, {"env": [variable]}))


def _with_flags(words: list[str], flags: list[str]) -> Iterator[str]:
    for word in words:
        if " " not in word and _MPIRUN.search(word):
            yield from (word, *flags)
        else:  # it may be a shell's line
            yield _MPIRUN.sub(lambda found: " ".join([found[0], *flags]), word)


def _sources(container: Json) -> list[ConnectionSource]:
    listed = (ConnectionSource(**each) for each in container.get("envFrom", ()) if CONNECTION in each)
    return list(dict.fromkeys(listed))


def _from_secret(variable: Json, vault: Vault) -> Json:
    if reference := variable.get("valueFrom", {}).get(CONNECTION):
        return vault.variable(variable["name"], _field_key(ConnectionField(**reference)))
    return variable


def _identity(source: ConnectionSource, access: CloudAccess) -> list[str]:
    return sorted(f"{source.prefix or ''}{name}" for name in access.identity)


def _claim(names: list[str], source: ConnectionSource, claimed: dict[str, str]) -> None:
    """Half of one identity and half of another would be neither."""
    for name in names:
        if other := claimed.get(name):
            advice = "keep one, or give the connection a `prefix`"
            raise refusal(("env_from",), f"the connection {source.connection} and {other} both decide {name}; {advice}")
        claimed[name] = f"the connection {source.connection}"


def _field_key(reference: ConnectionField) -> str:
    return f"field-{digest(json.dumps([reference.connection, reference.field]), 12)}"


def _cloud_key(connection: str, name: str) -> str:
    return f"{digest(connection, 12)}-{name}"
