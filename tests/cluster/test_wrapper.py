"""The wrapper as a real container's first process, under each of the shells that images have."""

import os
import shutil

import pytest

from tests.cluster.test_functions import target  # noqa: F401
from tests.harness import awkward
from tests.harness.waiting import eventually
from trainstep import run

pytestmark = pytest.mark.timeout(1800)
SHELLS = {"dash": ("dash",), "bash": ("bash",), "busybox": ("busybox", "sh")}
PAIRS_IN_A_POD = 4  # its containers share 12 KiB of termination messages


def runs(cluster, commands, tag):
    """Each command, without the wrapper and with it."""
    containers = {}
    for number, (name, command) in enumerate(commands.items()):
        for wrapper in (False, True):
            (folder := cluster.scratch / f"{tag}-{number}-{wrapper}").mkdir()
            here = {"name": f"c{len(containers)}", "image": cluster.image, "workingDir": str(folder)}
            containers[name, wrapper] = awkward.container(name, command, wrapper=wrapper) | here, folder
    spec = {"restartPolicy": "Never", "containers": [container for container, _ in containers.values()]}
    cluster.core.create_namespaced_pod(cluster.namespace, {"metadata": {"name": tag}, "spec": spec})
    eventually(lambda: tag not in cluster.live_pods(), timeout=300)
    statuses = cluster.core.read_namespaced_pod(tag, cluster.namespace).status.container_statuses
    ended = {status.name: status.state.terminated for status in statuses}
    found = {}
    for key, (container, folder) in containers.items():
        where, end = {"container": container["name"], "_preload_content": False}, ended[container["name"]]
        log = cluster.core.read_namespaced_pod_log(tag, cluster.namespace, **where).data.decode("latin-1")
        found[key] = awkward.run_of([log], end.exit_code, end.message or "", folder, apart=True)
    return found


@pytest.mark.parametrize("kind", [*SHELLS, "python"])
def test_a_command_does_the_same_with_it_and_without(real_cluster, kind):
    commands = awkward.commands(SHELLS[kind], as_process_one=True) if kind in SHELLS else awkward.programs()
    if kind == "bash":  # it dies of its own signal even as a first process; under the wrapper it keeps its exit code
        commands = {name: command for name, command in commands.items() if not name.startswith("kill 0")}
    names, different = list(commands), {}
    for start in range(0, len(names), PAIRS_IN_A_POD):
        some = {name: commands[name] for name in names[start : start + PAIRS_IN_A_POD]}
        found = runs(real_cluster, some, f"{kind}-{start}")
        assert all(found[name, False].code != 128 for name in some), f"the image has no {kind}"
        different |= {
            name: (found[name, False], found[name, True]) for name in some if found[name, False] != found[name, True]
        }
    assert not different, {name: str(both)[:600] for name, both in different.items()}


def test_variables_from_a_config_map_arrive_whatever_their_names(real_cluster):
    values = {"model.lr": "0.5", "batch-size": "64"}
    real_cluster.core.create_namespaced_config_map(real_cluster.namespace, {"metadata": {"name": "hp"}, "data": values})
    report = f"import json, os; print('TRAINSTEP_RESULT=' + json.dumps({{k: os.environ[k] for k in {list(values)}}}))"
    job = {"kind": "pytorch", "image": real_cluster.image, "command": ["python3", "-c", report], "wrapper": True}
    assert run(job, env_from=[{"config_map": "hp"}], namespace=real_cluster.namespace).outputs == values


def test_where_there_is_no_python_the_job_runs_without_it(real_cluster, target):  # noqa: F811
    command = [shutil.which("sh", path=os.defpath), "-c", """echo 'TRAINSTEP_RESULT={"a": 1}'"""]
    job = {"kind": "pytorch", "image": real_cluster.image, "command": command, "env": {"PATH": "/nowhere"}}
    result = run(job, stall_timeout=600, restart_backoff=0, namespace=real_cluster.namespace, target=target)
    assert result.outputs == {"a": 1}
    assert "the image has no `python3`" in result.attempts[0].message
