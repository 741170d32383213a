"""`store`: models and saves, in a real S3 server. Each replica has folders of its own, as on a cluster."""

import json
import os
import re
import textwrap
import venv
import zipfile
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata

import pytest
import yaml

import trainstep
from tests.harness.frameworks import ROOT, use_framework
from tests.harness.waiting import eventually
from trainstep import Reason, TrainstepError

pytestmark = pytest.mark.slow

PREAMBLE = """
import json, os, pathlib, signal, subprocess, sys, time
rank, attempt = int(os.environ.get("RANK", 0)), int(os.environ["TRAINSTEP_ATTEMPT"])
model, folder = (pathlib.Path(os.environ[f"TRAINSTEP_{name}_DIR"]) for name in ("MODEL", "CHECKPOINT"))
board = pathlib.Path(os.environ["BOARD"])
def write(base, name, text):
    (base / name).parent.mkdir(parents=True, exist_ok=True)
    (base / name).write_text(text)
def save():
    subprocess.run(["trainstep-save"], check=True)
def wait_for(name):
    while not (board / name).exists():
        time.sleep(0.02)
def meet(name):
    write(board, f"{name}-{rank}", "")
    for other in range(int(os.environ["TRAINSTEP_NODES"])):
        wait_for(f"{name}-{other}")
def keep_what_was_restored():
    found = {each.relative_to(folder).as_posix(): each.read_text() for each in folder.rglob("*") if each.is_file()}
    write(model, f"found-{rank}", json.dumps(found))
"""
AGAIN = {"max_restarts": 3, "restart_backoff": 0}


@pytest.fixture
def run(s3, tmp_path):
    def run(script, nodes=2, env=None, **fields):
        command = ["python3", "-c", PREAMBLE + textwrap.dedent(script)]
        job = {"kind": "pytorch", "image": "python", "command": command, "store": f"{s3.uri}/runs", "nodes": nodes}
        variables = {**s3.variables, "BOARD": str(tmp_path), **(env or {})}
        try:
            return trainstep.run(job, backend="local", env=variables, **fields)
        except TrainstepError as error:
            return error.result

    return run


def restored(s3, result):
    assert result.state == "Succeeded", result.message
    return [json.loads(text) for _, text in sorted(s3.files(result.model_uri).items())]


def test_the_model_is_what_all_replicas_wrote_even_long_after_the_lead(run, s3):
    result = run("""
        write(model, "config.json", "{}")
        if rank == 0:
            write(folder.parent, "cache/blob", "linked")
            (model / "link").symlink_to(folder.parent / "cache/blob")
            print('TRAINSTEP_RESULT={"accuracy": 0.9}')
        else:
            time.sleep(2)
        write(model, f"shards/{rank} of 100%", str(rank) * (5_000_000 if rank else 0))
    """)
    wanted = {"config.json": "{}", "link": "linked", "shards/0 of 100%": "", "shards/1 of 100%": "1" * 5_000_000}
    assert s3.files(result.model_uri) == wanted
    assert json.loads(s3.read(f"{result.model_uri}/.trainstep/whole.json"))["files"].keys() == wanted.keys()
    assert (result.outputs, result.warnings) == ({"accuracy": 0.9}, [])
    assert result.model_uri.startswith(f"{s3.uri}/runs/")
    assert result.checkpoint_dir == f"{result.model_uri.rpartition('/')[0]}/checkpoints"


def test_transfers_in_parts_that_last_long_enough_to_report_their_progress(run, s3, capfd):
    s3.put({"rows": bytes(40_000_000)})
    script = """
        if attempt == 1:
            (folder / "state").write_bytes(pathlib.Path(os.environ["TRAINSTEP_INPUT_ROWS"]).read_bytes())
            save()
            sys.exit(3)
        (model / "weights").write_bytes((folder / "state").read_bytes())
    """
    # Progress is reported five times within this limit.
    result = run(script, nodes=1, inputs={"rows": f"{s3.uri}/rows"}, finish_timeout=0.005, **AGAIN)
    assert (result.state, len(result.attempts)) == ("Succeeded", 2), result.message
    assert s3.read(f"{result.model_uri}/weights") == bytes(40_000_000)
    reported = set(re.findall(r"(\w+loading [\w ]+): [\d.]+ .B of 40.0 MB", capfd.readouterr().err))
    downloads = {"downloading the input rows", "downloading save 1"}
    assert reported == {*downloads, "uploading what is new in save 1", "uploading the model"}


def test_a_model_is_the_next_runs_input_and_each_run_has_its_own(run, s3):
    first = run("write(model, 'weights', 'a')", nodes=1)
    script = "write(model, 'weights', pathlib.Path(os.environ['TRAINSTEP_INPUT_BASE'], 'weights').read_text() + 'b')"
    second = run(script, inputs={"base": first.model_uri})
    assert [s3.files(each.model_uri) for each in (first, second)] == [{"weights": "a"}, {"weights": "ab"}]


@pytest.mark.parametrize(
    ("script", "fields", "why"),
    [
        ("write(model, 'shard', str(rank))", {}, "master-0 and worker-0 wrote different files called shard"),
        ("write(model, 'w', ''); time.sleep(600 * rank)", {"finish_timeout": 1}, "worker-0 had not finished 1 s after"),
        ("(model / 'w').symlink_to('/no/such/file')", {}, "w is a link that leads nowhere"),
        ("write(model, 'w', ''); sys.exit(3 * rank)", {}, "worker-0 exited with code 3"),
    ],
)
def test_no_step_is_green_over_a_part_of_a_model(run, s3, script, fields, why):
    result = run(script, **fields)
    assert (result.state, result.model_uri) == ("Failed", None)
    assert why in result.message
    assert not [name for name in s3.names() if name.endswith("whole.json")]


def test_a_trainer_that_ends_well_when_it_is_stopped_has_no_model(run, s3):
    script = """
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        write(model, "weights", "half trained")
        os.kill(os.getppid(), signal.SIGTERM)
        time.sleep(600)
    """
    assert run(script, nodes=1).state == "Failed"
    assert not [name for name in s3.names() if name.endswith(("weights", "whole.json"))]


def test_a_store_that_cannot_be_written_fails_before_training(run, s3, tmp_path):
    result = run("write(board, 'trained', '')", env=s3.server.variables("reader"))
    assert f"could not write to the store at {s3.uri}/runs/" in result.message
    assert "access is denied" in result.message
    assert not (tmp_path / "trained").exists()


def test_a_trainer_is_told_that_it_never_saved_and_left_no_model(run):
    result = run("write(folder, 'step', '1')")
    assert (result.state, result.model_uri) == ("Succeeded", None)
    assert [("trainstep-save" in text, "$TRAINSTEP_MODEL_DIR" in text) for text in sorted(result.warnings)] == [
        (False, True),
        (True, False),
    ]


def test_a_restart_finds_all_parts_of_the_newest_whole_save(run, s3):
    script = """
        if attempt == 1:
            for step in (1, 2):
                write(folder, f"rng-{rank}", str(step))
                write(folder, "own-state", f"of {rank}")
                if rank == 0:
                    write(folder, f"step-{step}/weights", str(step))
                    (folder / "latest").unlink(missing_ok=True)
                    (folder / "latest").symlink_to(folder / f"step-{step}")
                save()
            if rank == 0:  # its peer dies before it has saved this step
                write(folder, "rng-0", "3")
                save()
            meet("saved")
            sys.exit(1)
        assert os.readlink(folder / "latest") == "step-2"
        keep_what_was_restored()
    """
    shared = {"rng-0": "2", "rng-1": "2", "step-1/weights": "1", "step-2/weights": "2"}
    assert restored(s3, run(script, **AGAIN)) == [{**shared, "own-state": f"of {rank}"} for rank in (0, 1)]


def test_what_one_replica_rewrites_or_deletes_is_not_brought_back_by_its_peers_copy(run, s3):
    script = """
        if attempt == 1 and rank == 1:
            for name in ("rewritten", "deleted", "untouched"):
                write(folder, name, "1")
        if attempt == 2 and rank == 1:
            write(folder, "rewritten", "2")
            (folder / "deleted").unlink()
        if attempt < 3:
            save()
            meet(f"saved-{attempt}")
            sys.exit(1)
        keep_what_was_restored()
    """
    assert restored(s3, run(script, **AGAIN)) == [{"rewritten": "2", "untouched": "1"}] * 2


def test_unchanged_files_are_sent_once_and_two_saves_are_kept(run, s3):
    result = run("""
        write(folder, f"constant-{rank}", f"constant of {rank}")
        for step in range(1, 6):
            write(folder, f"weights-{rank}", f"{step} of {rank}")
            write(folder, f"step-{step}/vocabulary-{rank}", f"the same in each, of {rank}")
            save()
            meet(f"saved-{step}")
    """)
    kept = ["4 of {}", "5 of {}", "constant of {}", "the same in each, of {}"]
    files = s3.files(f"{result.checkpoint_dir}/files")
    assert sorted(files.values()) == sorted(text.format(rank) for text in kept for rank in (0, 1))
    assert {name.partition("/")[0] for name in s3.names(f"{result.checkpoint_dir}/parts")} == {
        "000001-00000004",
        "000001-00000005",
    }


def test_a_pods_part_waits_for_all_of_its_ranks(run, s3):
    script = """
        RANK = '''
        import os, pathlib, subprocess, time
        time.sleep(int(os.environ["LOCAL_RANK"]) % 2)
        pathlib.Path(os.environ["TRAINSTEP_CHECKPOINT_DIR"], os.environ["LOCAL_RANK"]).write_text(os.environ["STEP"])
        subprocess.run(["trainstep-save"], check=True)
        '''
        if attempt == 1:
            for step in "12":
                variables = [{**os.environ, "LOCAL_RANK": n, "LOCAL_WORLD_SIZE": "3", "STEP": step} for n in "012"]
                ranks = [subprocess.Popen([sys.executable, "-c", RANK], env=each) for each in variables]
                assert [each.wait() for each in ranks] == [0, 0, 0]
            sys.exit(1)
        keep_what_was_restored()
    """
    result = run(script, nodes=1, **AGAIN)
    assert restored(s3, result) == [dict.fromkeys("012", "2")]
    assert len(s3.files(f"{result.checkpoint_dir}/files")) == 2


def test_a_replica_that_starts_again_in_place_drops_its_part_of_no_whole_save(run, s3):
    script = """
        if not (board / f"ran-{rank}").exists():
            for step in "12"[: 2 - rank]:
                write(folder, f"state-{rank}", step)
                save()
            meet("ran")
            sys.exit(1)
        meet("again")
        if rank == 1:  # this would pair up with the part that rank 0 sent before it crashed
            write(folder, "state-1", "another step")
            save()
        meet("saved")
    """
    first = run(script, restart_policy="OnFailure", run_policy={"backoff_limit": 5})
    assert (first.state, len(first.attempts)) == ("Succeeded", 1)
    assert restored(s3, run("keep_what_was_restored()", 1, resume_from=first.checkpoint_dir)) == [
        {"state-0": "1", "state-1": "1"}
    ]


def test_a_pod_of_an_earlier_run_cannot_save_once_another_has_taken_over(run, s3, tmp_path):
    old = """
        write(folder, "state", "old, 1")
        save()
        write(board, "saved", "")
        wait_for("taken-over")
        write(folder, "state", "old, 2")
        write(model, "refusal", subprocess.run(["trainstep-save"], capture_output=True, text=True).stderr)
    """
    with ThreadPoolExecutor() as pool:
        earlier = pool.submit(run, old, 1)
        eventually((tmp_path / "saved").exists)
        [start] = (name for name in s3.names() if "/starts/" in name)
        saves = f"{s3.uri}/{start.partition('/starts/')[0]}"
        later = run("write(board, 'taken-over', ''); keep_what_was_restored()", 1, resume_from=saves)
    assert "a later attempt has taken over" in s3.files(earlier.result().model_uri)["refusal"]
    assert restored(s3, later) == [{"state": "old, 1"}]
    assert list(s3.files(f"{saves}/files").values()) == ["old, 1"]


def test_a_save_on_being_stopped_counts_and_another_run_goes_on_from_it_on_more_nodes(run, s3):
    script = """
        def on_stop(*_):
            write(folder, f"state-{rank}", "at the stop")
            save()
            sys.exit(143)
        signal.signal(signal.SIGTERM, on_stop)
        meet("ready")
        print("stop me", flush=True)
        time.sleep(600)
    """
    stopped = run(script, save_grace=60, rules=[{"match": "stop me", "action": "fail"}])
    assert stopped.reason is Reason.RULE_MATCHED
    assert f"resume_from={json.dumps(stopped.checkpoint_dir)}" in stopped.message
    resumed = run("keep_what_was_restored()", 3, resume_from=stopped.checkpoint_dir)
    assert restored(s3, resumed) == [{"state-0": "at the stop", "state-1": "at the stop"}] * 3
    assert resumed.checkpoint_dir == stopped.checkpoint_dir


def test_a_misspelt_resume_from_does_not_start_from_nothing(run, s3):
    assert "resume_from names no run's checkpoints" in run("", 1, resume_from=f"{s3.uri}/typo").message


@pytest.mark.parametrize("saves", [True, False])
def test_a_save_is_not_trained_on_with_other_data(run, tmp_path, saves):
    (tmp_path / "rows").write_text("old")
    script = f"""
        if attempt == 1:
            {"save()" if saves else ""}
            write(board, "rows", "newer")
            sys.exit(1)
    """
    result = run(script, 1, inputs={"rows": str(tmp_path / "rows")}, max_restarts=1, restart_backoff=0)
    assert ("the input rows has changed since they were saved" in result.message) is saves
    assert result.state == ("Failed" if saves else "Succeeded")


def test_with_a_checkpoint_dir_only_the_model_is_stored(run, s3, tmp_path):
    result = run("write(folder, 'step', '1'); save(); write(model, 'w', '1')", checkpoint_dir=str(tmp_path / "volume"))
    assert s3.files(result.model_uri) == {"w": "1"}
    assert [each.name for each in (tmp_path / "volume").glob("*/*")] == ["step"]
    assert not [name for name in s3.names() if "/checkpoints/" in name]


def test_a_folder_can_be_the_store(run, tmp_path):
    script = "write(folder, 'a', '1'); save(); sys.exit(attempt == 1) if attempt == 1 else keep_what_was_restored()"
    result = run(script, 1, store=str(tmp_path / "a store"), **AGAIN)
    assert (tmp_path / result.model_uri / "found-0").read_text() == '{"a": "1"}'
    assert run("assert (folder / 'a').exists()", 1, resume_from=result.checkpoint_dir).state == "Succeeded"


def test_the_example_in_the_docs(s3):
    [text] = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/storage.md").read_text(), re.DOTALL)
    s3.put({"rows/a": "1"})
    result = trainstep.run(yaml.safe_load(text.replace("s3://ml-data", s3.uri)), backend="local", env=s3.variables)
    assert (s3.files(result.model_uri), result.warnings) == ({"shard-0/a": "1", "shard-1/a": "1"}, [])


def test_the_ranks_of_an_mpi_function_save_and_store_together(s3, monkeypatch):
    def train(rows):
        import os
        import pathlib
        import subprocess

        from mpi4py import MPI

        rank, folder = MPI.COMM_WORLD.rank, pathlib.Path(os.environ["TRAINSTEP_CHECKPOINT_DIR"])
        if os.environ["TRAINSTEP_ATTEMPT"] == "1":
            (folder / str(rank)).write_text(pathlib.Path(rows).read_text())
            subprocess.run(["trainstep-save"], check=True)
            MPI.COMM_WORLD.barrier()
            raise RuntimeError("the first attempt")
        pathlib.Path(os.environ["TRAINSTEP_MODEL_DIR"], str(rank)).write_text((folder / str(1 - rank)).read_text())

    use_framework("dev", monkeypatch)
    s3.put({"rows": "1"})
    job = {"kind": "mpi", "image": "python", "nodes": 2, "function": train, "inputs": {"rows": f"{s3.uri}/rows"}}
    result = trainstep.run(job, backend="local", env=s3.variables, store=f"{s3.uri}/runs", **AGAIN)
    assert (s3.files(result.model_uri), len(result.attempts)) == ({"0": "1", "1": "1"}, 2)


def test_an_image_without_the_client_installs_it_where_the_trainer_does_not_see_it(run, s3, tmp_path):
    venv.create(tmp_path / "image", symlinks=True)
    wheels = tmp_path / "wheels"
    for name in ("obstore", "typing_extensions"):
        repack(name, wheels)
    path = os.pathsep.join([str(tmp_path / "image/bin"), str(ROOT / ".tools/bootstrap/bin"), os.defpath])
    script = "import importlib.util; write(model, 'seen', str(importlib.util.find_spec('obstore')))"
    variables = {
        "PATH": path,
        "PYTHONPATH": "",
        "UV_NO_CONFIG": "1",
        "PIP_CONFIG_FILE": os.devnull,
        "PIP_NO_INDEX": "1",
    }
    assert (
        "could not install obstore, the client of its stores; add it to the image" in run(script, 1, variables).message
    )
    assert s3.files(run(script, 1, {**variables, "PIP_FIND_LINKS": str(wheels)}).model_uri) == {"seen": "None"}


def repack(name, folder):
    """A wheel of a package that is installed here."""
    installed = metadata.distribution(name)
    tag = re.search(r"Tag: (.*)", installed.read_text("WHEEL"))[1]
    folder.mkdir(exist_ok=True)
    with zipfile.ZipFile(folder / f"{name}-{installed.version}-{tag}.whl", "w") as wheel:
        for file in installed.files:
            wheel.write(file.locate(), file)
