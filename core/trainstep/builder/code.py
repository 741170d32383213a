"""Gets a job's `source` into a volume that becomes the working directory of its pods.

There are three ways, and the first two need no Python in the image:

- `copy`: an init container copies a small folder out of one ConfigMap.
- `clone`: an init container with git fetches a commit.
- `tools`: our tools unpack an archive, which for a folder is split over ConfigMaps. Where a pod can have no init
  container of ours, they also run git.
"""

import base64
import gzip
import io
import re
import tarfile
from functools import lru_cache
from typing import Literal

from trainstep.families.base import Target
from trainstep.spec import marks
from trainstep.spec.names import digest
from trainstep.spec.pods import init_container, main_container, present, with_volume
from trainstep.spec.source import Source
from trainstep.spec.templates import Json, merge
from trainstep.wrapper.git import PREAMBLE

SOURCE_VOLUME = "trainstep-source"
GIVEN_VOLUME = "trainstep-given"
VERSION_FILE_VARIABLE = "SOURCE_VERSION_FILE"
_PART_BYTES = 900 * 1024  # a ConfigMap holds 1 MiB
_MOST_COPIED_FILES = 500  # each is an item in every pod's spec
_GIT_IMAGE = "docker.io/alpine/git:2.49.1"  # CRI-O can refuse a short name
_NOBODY = 65534
# The URL and the ref arrive as variables, so that no text of the user's is parsed as shell. Backquotes, because the
# kubelet expands `$(...)`. The umask lets a trainer that runs as another user write in its working directory.
# This text is part of the name of a TrainJob's ConfigMap, which an upgrade must not change. Add to PREAMBLE instead.
_CLONE = """\
set -eu
cd "$1"
unset GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE
umask 0
export GIT_TERMINAL_PROMPT=0 GIVEN="$2"
git() { command git -c safe.directory='*' "$@"; }
git init --quiet .
if [ -f "$GIVEN/ssh-privatekey" ]; then
  key=`mktemp`
  { cat "$GIVEN/ssh-privatekey"; echo; } >"$key"
  export GIT_SSH_COMMAND="ssh -i $key -o BatchMode=yes -o UserKnownHostsFile=$GIVEN/known_hosts"
fi
if [ -f "$GIVEN/password" ]; then
  set -- -c 'credential.helper=!f() { cd "$GIVEN"; \
printf "username=%s\\npassword=%s\\n" "`cat username 2>/dev/null || echo git`" "`cat password`"; }; f'
else
  set --
fi
git "$@" fetch --quiet --depth 1 -- "$SOURCE_URL" "$SOURCE_REF"
git checkout --quiet FETCH_HEAD
git log -1 --format='source is commit %H' | tee "${SOURCE_VERSION_FILE:-/dev/null}" || true
"""
# Only these of the job's `env`: the others are not git's business, and a PATH or an LD_PRELOAD would not fit its image.
_FOR_GIT = re.compile(r"(?i:(https?|all|no)_proxy)|GIT_\w+|SSL_CERT_(FILE|DIR)|(CURL|REQUESTS)_CA_BUNDLE")
_OF_TRAINING_IMAGE = {"PATH": "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin", "LD_PRELOAD": ""}
_HOLD_SETTINGS = {"configMap", "secret", "projected", "hostPath"}
# ssh refuses a user who is not in /etc/passwd, and only the pod knows its user. A mounted file must be there before its
# container starts, so another container writes it.
_USER = "trainstep-user"
_WRITE_USER = """{ cat /etc/passwd; echo; echo "trainstep:x:`id -u`:`id -g`::/:/bin/sh"; } >"$1/passwd" """


def way_of(source: Source, target: Target) -> Literal["copy", "clone", "tools"]:
    if not target.family.carries("initContainers") or source.archive:
        return "tools"
    if source.files is None:
        return "clone"
    is_small = len(source.files) <= _MOST_COPIED_FILES and sum(f.size for f in source.files.values()) <= _PART_BYTES
    return "copy" if is_small else "tools"


def config_map(name: str, **content: Json) -> Json:
    return {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": name}, "immutable": True, **content}


def config_maps(source: Source, target: Target, job_name: str) -> list[Json]:
    """Those of a file or a folder. Their names change with its content."""
    if source.files is None:
        return []
    # Without the newer fields, so that a job of an earlier release finds its ConfigMap under the name that it knows.
    name = f"{job_name}-{digest(source.model_dump_json(exclude={'archive', 'digest'}), 8)}"
    if way_of(source, target) == "copy":
        return [config_map(name, binaryData={f"f{i}": file.base64 for i, file in enumerate(source.files.values())})]
    parts = _parts(tuple((path, file.base64, file.executable) for path, file in source.files.items()))
    return [config_map(f"{name}-{index}", binaryData={f"part{index}": part}) for index, part in enumerate(parts)]


def for_tools(source: Source, maps: list[Json]) -> Json:
    """What wrapper/unpack.py needs to know."""
    if source.git:
        return {"script": _CLONE, "env": _git_variables(source)}
    if source.archive:
        return present(archive=source.archive, digest=source.digest)
    return {"parts": [key for each in maps for key in each["binaryData"]], "version": source.version}


def working_dir(wanted: str) -> str:
    return wanted if wanted.startswith("/") else f"{marks.CODE_PATH}/{wanted}".rstrip("/")


def with_code(template: Json, source: Source, target: Target, maps: list[Json]) -> Json:
    """The volumes, the working directory and, unless the tools do the work, the init container."""
    way, container = way_of(source, target), main_container(template)
    folder = working_dir(container.get("workingDir", ""))
    template = merge(template, {"spec": {"containers": [{"name": container["name"], "workingDir": folder}]}})
    template = with_volume(template, SOURCE_VOLUME, marks.CODE_PATH, {"emptyDir": {}})
    if way == "tools":
        return with_volume(template, GIVEN_VOLUME, marks.GIVEN_PATH, _given(source, way, maps))
    mounts = [
        {"name": SOURCE_VOLUME, "mountPath": marks.CODE_PATH},
        {"name": GIVEN_VOLUME, "mountPath": marks.GIVEN_PATH},
    ]
    if way == "copy":  # because a ConfigMap's own mount is read-only and made of links
        fields = {"command": ["cp", "-R", f"{marks.GIVEN_PATH}/..data/.", marks.CODE_PATH], "volumeMounts": mounts}
        added: Json = {"initContainers": [init_container(marks.SOURCE_CONTAINER, container, fields)]}
    else:
        added = _cloning(template, source, target, mounts)
    template = merge({"spec": added}, template)
    merged: Json = merge(template, {"spec": {"volumes": [{"name": GIVEN_VOLUME, **_given(source, way, maps)}]}})
    return merged


def _given(source: Source, way: str, maps: list[Json]) -> Json:
    if source.files is None:
        return {"secret": {"secretName": source.secret}} if source.secret else {"emptyDir": {}}
    names = [each["metadata"]["name"] for each in maps]
    if way == "tools":
        return {"projected": {"sources": [{"configMap": {"name": name}} for name in names]}}
    items = [
        {"key": f"f{index}", "path": path, "mode": 0o755 if file.executable else 0o644}
        for index, (path, file) in enumerate(source.files.items())
    ]
    return {"configMap": {"name": names[0], "items": items}}


def _cloning(template: Json, source: Source, target: Target, mounts: list[Json]) -> Json:
    """What a pod's spec needs for git, which gets the training container's proxy and certificates."""
    main, image = main_container(template), source.image or _GIT_IMAGE
    values = {**_git_variables(source), VERSION_FILE_VARIABLE: "/dev/termination-log"}
    if main.get("envFrom") and target.on_cluster and not source.image:  # which cannot be narrowed to some names
        values |= _OF_TRAINING_IMAGE
    shared = _variables_for_git(main.get("env", []))
    own = [{"name": name, "value": value.replace("$", "$$")} for name, value in values.items()]
    fields = present(
        image=image,
        command=["sh", "-c", PREAMBLE + _CLONE, "clone", marks.CODE_PATH, marks.GIVEN_PATH],
        env=merge(shared, own, "env"),
        env_from=main.get("envFrom"),
        volume_mounts=[*mounts, *_mounts_for_git(template, shared)],
    )
    if not (source.image or target.assigns_users) and _needs_a_user(template):  # our image's own is root
        main = merge(main, {"securityContext": {"runAsUser": _NOBODY}})
    uses_ssh = not re.match(r"(https?|git|file)://", source.git or "")
    if not (uses_ssh and target.on_cluster):
        return {"initContainers": [init_container(marks.SOURCE_CONTAINER, main, fields)]}
    folder = {"name": _USER, "mountPath": "/trainstep/user"}
    writer = {
        "image": image,
        "command": ["sh", "-c", _WRITE_USER, "user", folder["mountPath"]],
        "volumeMounts": [folder],
    }
    fields = merge(fields, {"volumeMounts": [{"name": _USER, "mountPath": "/etc/passwd", "subPath": "passwd"}]})
    return {
        "initContainers": [init_container(_USER, main, writer), init_container(marks.SOURCE_CONTAINER, main, fields)],
        "volumes": [{"name": _USER, "emptyDir": {}}],
    }


def _needs_a_user(template: Json) -> bool:
    """Whether root is forbidden, and the choice of another user is left to the image."""
    context = {**template["spec"].get("securityContext", {}), **main_container(template).get("securityContext", {})}
    return bool(context.get("runAsNonRoot")) and "runAsUser" not in context


def _variables_for_git(variables: list[Json]) -> list[Json]:
    """With those that they refer to as `$(NAME)`, which come before them."""
    chosen: list[Json] = []
    for each in reversed(variables):
        name = each.get("name", "")
        if _FOR_GIT.fullmatch(name) or any(f"$({name})" in later.get("value", "") for later in chosen):
            chosen.insert(0, each)
    return chosen


def _mounts_for_git(template: Json, variables: list[Json]) -> list[Json]:
    """Those that may hold certificates. Others may not be ready before the user's init containers have run."""
    volumes = {volume.get("name") for volume in template["spec"]["volumes"] if _HOLD_SETTINGS & set(volume)}

    def is_needed(mount: Json) -> bool:
        folder = mount.get("mountPath", "").rstrip("/") + "/"
        if folder.startswith("/trainstep/") or "subPathExpr" in mount:
            return False
        is_named = any(f"{each.get('value')}/".startswith(folder) for each in variables)
        return mount.get("name") in volumes or (is_named and "subPath" not in mount)

    return list(filter(is_needed, main_container(template)["volumeMounts"]))


def _git_variables(source: Source) -> dict[str, str]:
    return {"SOURCE_URL": source.git or "", "SOURCE_REF": source.ref or "HEAD"}


@lru_cache(maxsize=1)  # a step builds its job several times
def _parts(files: tuple[tuple[str, str, bool], ...]) -> list[str]:
    """The same files always give the same parts, since a second waiter may have to supply those that are missing."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as tar:
        for path, encoded, executable in files:
            content, member = base64.b64decode(encoded), tarfile.TarInfo(path)
            member.size, member.mode = len(content), 0o755 if executable else 0o644
            tar.addfile(member, io.BytesIO(content))
    data = gzip.compress(packed.getvalue(), compresslevel=6, mtime=0)
    return [base64.b64encode(data[at : at + _PART_BYTES]).decode() for at in range(0, len(data), _PART_BYTES)]
