"""On mpi-operator, the launcher waits until its workers' names resolve. The script is run with a made-up resolver."""

import shutil
import subprocess

import pytest

from trainstep import render

JOB = {"kind": "MPIJob", "image": "i", "command": ["mpirun", "train"], "nodes": 2}
HOSTS = ["a-worker-0.a.ml.svc", "a-worker-1.a.ml.svc"]
# It logs each name that it is asked for, and knows none until it has been asked $AFTER times.
GETENT = 'echo "$2" >>asked; [ "$(grep -c . asked)" -gt "$AFTER" ]'


def pod(role, target="mpi-operator", **fields):
    return render({**JOB, **fields}, target)["spec"]["mpiReplicaSpecs"][role]["template"]["spec"]


def lookups(folder, *, after, line="{} slots=1", running=(), getent=True):
    (folder / "hostfile").write_text("".join(f"{line.format(host)}\n" for host in HOSTS))
    (folder / "discover_hosts.sh").write_text("".join(f"echo {host}\n" for host in running))
    (folder / "asked").touch()
    for name in ("sh", "grep", "expr"):
        (folder / name).symlink_to(shutil.which(name))
    for name, script in {"sleep": "", **({"getent": GETENT} if getent else {})}.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    [init] = pod("Launcher")["initContainers"]
    env = {"PATH": str(folder), "AFTER": str(after)}
    subprocess.run([*init["command"][:-1], folder], cwd=folder, env=env, check=True, timeout=60)
    return (folder / "asked").read_text().split()


@pytest.mark.parametrize("line", ["{} slots=2", "{}:2"], ids=["OpenMPI", "MPICH"])
def test_it_waits_as_long_as_a_worker_takes_to_start(tmp_path, line):
    assert lookups(tmp_path, after=100, line=line) == [HOSTS[0]] * 101 + [HOSTS[1]]


def test_it_gives_up_on_running_workers_whose_names_never_resolve(tmp_path):
    assert lookups(tmp_path, after=1000, running=HOSTS) == [HOSTS[0]] * 61 + [HOSTS[1]] * 61


def test_an_image_without_getent_does_not_wait(tmp_path):
    assert lookups(tmp_path, after=1000, getent=False) == []


def test_it_runs_as_the_launcher_does():
    launcher = pod("Launcher", resources={"cpu": 2}, image_pull_policy="Never")
    [init], [main] = launcher["initContainers"], launcher["containers"]
    assert all(init[field] == main[field] for field in ("image", "imagePullPolicy", "resources"))


def test_workers_and_other_operators_have_no_such_container():
    assert "initContainers" not in pod("Worker")
    assert "initContainers" not in pod("Launcher", "training-operator-1.9")
