"""Each kind's topology and rules, as real processes."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from tests.engines.local.jobs import PRELUDE, local_jobs, outcome, result_of, supervisors
from tests.harness.frameworks import ROOT
from tests.harness.waiting import eventually
from trainstep.backends.local import store
from trainstep.cli import main

LARGE = {"nodes": 4, "gpus_per_node": 8, "resources": {"cpu": 64}}


@pytest.fixture
def capped(monkeypatch):
    monkeypatch.setenv("TRAINSTEP_LOCAL_MAX_NODES", "2")
    monkeypatch.setenv("TRAINSTEP_LOCAL_MAX_PROCS", "2")


@pytest.fixture
def mpich(monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}:/usr/bin:/bin")


def environments(board, *replicas, **fields):
    script = f"post('env-' + ME, dict(env)); await_post(*['env-' + name for name in {replicas}])"
    assert outcome(board.job(script, **fields)).reason == "Succeeded"
    seen = board.posts("env-")
    assert list(seen) == sorted(f"env-{name}" for name in replicas)
    return [seen[f"env-{name}"] for name in replicas]


@pytest.mark.filterwarnings("ignore:command. WORLD_SIZE")
def test_a_large_pytorch_job_is_capped(board, capped, capsys, monkeypatch):
    monkeypatch.setenv("TF_CONFIG", "the caller's")
    master, worker = environments(board, "master-0", "worker-0", **LARGE)
    assert [worker[name] for name in ("PET_NNODES", "PET_NPROC_PER_NODE", "WORLD_SIZE", "RANK")] == list("2241")
    assert (master["RANK"], master["MASTER_ADDR"], master["MASTER_PORT"]) == ("0", "127.0.0.1", worker["MASTER_PORT"])
    assert "TF_CONFIG" not in master
    assert "as 2 nodes x 2 processes (capped from 4 x 8)" in capsys.readouterr().err


def test_a_large_tensorflow_job_is_capped(board, capped):
    chief, worker = (json.loads(e["TF_CONFIG"]) for e in environments(board, "chief-0", "worker-0", kind="tf", **LARGE))
    assert chief["cluster"] == worker["cluster"]
    assert len({*chief["cluster"]["chief"], *chief["cluster"]["worker"]}) == 2
    assert worker["task"] == {"type": "worker", "index": 0}


def test_a_large_mxnet_job_is_capped(board, capped):
    seen = environments(board, "scheduler-0", "server-0", "worker-0", "worker-1", kind="mxnet", **LARGE)
    assert [each["DMLC_ROLE"] for each in seen] == ["scheduler", "server", "worker", "worker"]
    assert len({each["DMLC_PS_ROOT_PORT"] for each in seen}) == 1
    assert {(each["DMLC_NUM_WORKER"], each["DMLC_NUM_SERVER"]) for each in seen} == {("2", "1")}


def test_a_large_mpi_job_is_capped_and_trains(capped, mpich):
    command = ["mpirun", "-np", "32", "python", "-m", "mpi4py", "train.py"]
    result = outcome(ROOT / "examples/mpi/job.yaml", command=command, nodes=4, gpus_per_node=8)
    assert result.outputs["ranks"] == [0, 1, 2, 3]
    assert result.outputs["loss"] < result.outputs["first_loss"] / 2
    assert result.gpu_hours == 0


def test_a_manifest_for_mpi_operator_runs(board, mpich):
    rank = PRELUDE + "from mpi4py import MPI; post(f'rank-{MPI.COMM_WORLD.rank}', env['ON_WORKERS'])"
    launcher = {"name": "l", "image": "i", "command": ["mpirun"], "args": ["python", "-c", rank]}
    variables = [{"name": "BOARD", "value": str(board.folder)}, {"name": "ON_WORKERS", "value": "yes"}]
    worker = {"name": "w", "image": "i", "command": ["/usr/sbin/sshd", "-De"], "env": variables}
    replicas = {
        "Launcher": {"replicas": 1, "template": {"spec": {"containers": [launcher]}}},
        "Worker": {"replicas": 3, "template": {"spec": {"containers": [worker]}}},
    }
    spec = {"slotsPerWorker": 1, "sshAuthMountPath": "/home/u/.ssh", "mpiImplementation": "MPICH"}
    manifest = {"apiVersion": "kubeflow.org/v2beta1", "kind": "MPIJob", "metadata": {"name": "pi"}}
    assert outcome({**manifest, "spec": {**spec, "mpiReplicaSpecs": replicas}}).reason == "Succeeded"
    assert board.posts("rank-") == {"rank-0": "yes", "rank-1": "yes", "rank-2": "yes"}


def test_an_mpi_rank_that_raises_fails_the_step_and_leaves_no_rank(board, mpich, tmp_path):
    script = "from mpi4py import MPI\nMPI.COMM_WORLD.barrier()\n1 / MPI.COMM_WORLD.rank\nhang()"
    (tmp_path / "train.py").write_text(PRELUDE + script)
    command = ["mpirun", "python", "-m", "mpi4py", "train.py"]
    result = outcome(board.job("", kind="mpi", nodes=2, command=command, source=str(tmp_path / "train.py")))
    assert (result.reason, result.failure.replica) == ("ReplicaFailed", "launcher-0")
    assert (len(board.posts("pid-")), board.alive()) == (2, [])


def test_jobs_at_once_have_ports_of_their_own(board):
    script = """
    listening = socket.create_server(("127.0.0.1", int(env["PET_MASTER_PORT"])))
    post("port-" + env["NAME"], env["PET_MASTER_PORT"])
    await_post("go")
    """
    # Without a Master, the operator would give it no port.
    jobs = {"a": {}, "b": {}, "c": {"roles": {"Worker": 1}}}
    jobs = {name: board.job(script, env={"NAME": name}, **fields) for name, fields in jobs.items()}
    for name, job in jobs.items():
        outcome(job, run_id=name, wait=False)
    assert len({board.read(f"port-{name}") for name in jobs}) == 3
    board.post("go")
    assert {outcome(job, run_id=name).reason for name, job in jobs.items()} == {"Succeeded"}


def test_the_job_outlives_its_submitter_and_is_attached_to(board):
    job = board.job("""
    print("early"), post("ready"), await_post("go")
    Path(env["TRAINSTEP_RESULT"]).write_text('{"a": 1}')
    """)
    submitter = board.command(job, "--run-id", "run")
    board.read("ready")
    submitter.kill()
    submitter.wait()
    board.post("go")
    eventually(lambda: not supervisors(), what="the job to end")
    out, err = board.command(job, "--run-id", "run").communicate(timeout=200)
    assert json.loads(out)["outputs"] == {"a": 1}
    assert "[master-0] early" in err
    assert len(board.posts("pid-")) == 1


def test_submitters_at_once_share_one_job(board):
    submitters = [board.command(board.job(""), "--run-id", "run") for _ in range(3)]
    results = list(map(result_of, submitters))
    assert len({(result["state"], result["uid"]) for result in results}) == 1
    assert results[0]["state"] == "Succeeded"
    assert len(board.posts("pid-")) == 1
    assert [path.name for path in (store.root() / "jobs/default").iterdir()] == [results[0]["name"]]


def test_a_changed_job_replaces_the_running_one(board):
    outcome(board.job("post('ready'); hang()"), run_id="run", wait=False)
    board.read("ready")
    assert outcome(board.job(""), run_id="run").reason == "Succeeded"
    assert board.alive() == []


@pytest.mark.parametrize(("code", "reason"), [(0, "Succeeded"), (4, "ReplicaFailed")])
def test_an_awaited_evaluator_outlives_the_chief_and_keeps_its_parameter_server(board, code, reason):
    script = f"""
    if ME == "ps-0":
        await_post("asked"), post("answered"), hang()
    if ME == "evaluator-0":
        await_post("go"), post("asked"), await_post("answered"), sys.exit({code})
    """
    job = board.job(script, kind="tf", roles={"Chief": 1, "Worker": 1, "PS": 1, "Evaluator": {"wait": True}})
    waiter = board.command(job)
    eventually(lambda: [job for job in local_jobs() if job.status.succeeded])
    assert waiter.poll() is None
    board.post("go")
    assert result_of(waiter)["reason"] == reason
    assert board.alive() == []


def test_an_elastic_job_restarts_one_worker(board):
    script = """
    post("env-" + ME, dict(env))
    if ME == "worker-1" and not (BOARD / "crashed").exists():
        post("crashed"), sys.exit(1)
    post("back-" + ME), await_post("back-worker-1")
    """
    result = outcome(board.job(script, nodes=2, elastic={"min_replicas": 1, "max_replicas": 4, "max_restarts": 3}))
    assert (result.reason, len(result.attempts)) == ("Succeeded", 1)
    assert [replica.restarts for replica in result.replicas] == [0, 1]
    first, second = board.posts("env-").values()
    assert (first["PET_NNODES"], first["PET_MAX_RESTARTS"]) == ("1:2", "3")
    assert first["PET_RDZV_ENDPOINT"] == second["PET_RDZV_ENDPOINT"]


@pytest.mark.parametrize(
    ("fields", "code", "reason", "runs"),
    [
        ({"run_policy": {"backoff_limit": 1}}, 1, "CrashLoop", {2, 3}),  # a slow waiter lets it start once more
        ({"restart_policy": "ExitCode"}, 1, "ReplicaFailed", {1}),
    ],
)
def test_restart_policies_end(board, fields, code, reason, runs):
    assert outcome(board.job(f"sys.exit({code})", **fields)).reason == reason
    assert len(board.posts("pid-")) in runs


def test_exit_code_policy_restarts_a_killed_replica(board):
    script = "(BOARD / 'killed').exists() or (post('killed'), os.kill(os.getpid(), signal.SIGKILL))"
    result = outcome(board.job(script, restart_policy="ExitCode"))
    assert (result.reason, result.replicas[0].restarts) == ("Succeeded", 1)


def test_a_job_whose_dynamic_workers_have_all_failed_ends(board):
    result = outcome(board.job("sys.exit(2)", kind="tf", roles={"Worker": 2}, dynamic_workers=True))
    assert (result.reason, result.failure.exit_code) == ("ReplicaFailed", 2)


def test_a_missing_program_is_named(board):
    result = outcome(board.job("", command=["no-such-trainer"], nodes=2))
    assert result.reason == "ReplicaFailed"
    assert "no-such-trainer: No such file" in result.message


def test_a_missing_command_is_refused_before_anything_is_created():
    result = outcome({"kind": "pytorch", "image": "i"})
    assert (result.reason, result.message[:28]) == ("InvalidJob", "command: is required for Mas")
    assert list(store.root().iterdir()) == []


def test_a_state_folder_that_cannot_be_made_is_named(board, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("TRAINSTEP_LOCAL_DIR", str(tmp_path / "file"))
    assert "is $TRAINSTEP_LOCAL_DIR writable?" in outcome(board.job("")).message


def test_what_only_the_cluster_has_is_replaced_and_said(board, capsys):
    mount = f"/trainstep-test-{board.folder.parent.name}"
    script = "Path(env['TRAINSTEP_CHECKPOINT_DIR'], 'saved').touch(); post('args', sys.argv[1:])"
    fields = {"volumes": [{"pvc": "data", "mount_path": mount}], "working_dir": f"{mount}/work"}
    job = board.job(script, checkpoint_dir=f"{mount}/ckpt", args=["$(TRAINSTEP_CHECKPOINT_DIR)", "$(PATH)"], **fields)
    assert outcome(job).reason == "Succeeded"
    [saved] = store.root().glob("checkpoints/*/saved")
    assert board.read("args") == [str(saved.parent), "$(PATH)"]
    assert not Path(mount).exists()
    said = capsys.readouterr().err
    assert f"checkpoints go to {saved.parent}" in said
    assert f"this machine has no {mount}/work" in said


def test_state_of_version_1_opens(capsys):
    shutil.copytree(ROOT / "tests/samples/local-v1", store.root(), dirs_exist_ok=True)
    job = json.loads((store.root() / "submitted.json").read_text())
    result = outcome(job, run_id="sample", timeout=None)
    assert (result.reason, result.outputs) == ("Succeeded", {"attempt": 2})
    assert [attempt.reason for attempt in result.attempts] == ["ReplicaFailed", "Succeeded"]
    assert result.uid == "e6f97e44-5311-44fa-a0c2-59aaa44e775e"
    capsys.readouterr()
    assert main(["logs", "--local", "--run-id", "sample"]) == 0
    assert capsys.readouterr().out == "[master-0] attempt 2\n"
