"""`inputs` and `store` as plain data: what is refused, what pods are told, and what the records of saves mean."""

import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trainstep import InvalidJob, StepPolicy, load
from trainstep.builder.manifest import Stamp
from trainstep.engine import plan
from trainstep.families import target_named
from trainstep.monitor.logscan.patterns import Patterns
from trainstep.monitor.logscan.transcript import Transcript
from trainstep.monitor.observe.observations import Line, Output
from trainstep.spec.secrets import Secrets
from trainstep.wrapper.pod import PreparationError
from trainstep.wrapper.storage import models, saves
from trainstep.wrapper.storage.layout import input_path
from trainstep.wrapper.storage.places import Place
from trainstep.wrapper.storage.progress import Progress
from trainstep.wrapper.storage.save_records import Part, Save, parts_among, unneeded_files, whole
from trainstep.wrapper.storage.stored_input import StoredInput
from trainstep.wrapper.storage.transfers import inside

JOB = {"kind": "pytorch", "image": "python", "command": ["train"], "nodes": 2}
STORED = {**JOB, "store": "s3://ml-data/runs"}
SAMPLE = Path(__file__).parents[1] / "samples" / "store-v1"


def train(rows): ...


def built(job, target="training-operator-1.9", **stamp):
    return plan(load(job)).build(target_named(target), Stamp(**stamp))


def setup_of(job, *target, **stamp):
    return json.loads(built(job, *target, **stamp).config_maps[-1]["data"]["setup.json"])


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"inputs": {"rows": "ml-data/rows"}}, "inputs.rows: 'ml-data/rows' should be a URI that starts with s3://"),
        ({"inputs": {"rows": "hdfs://ml/rows"}}, "inputs.rows: 'hdfs://ml/rows' should be a URI"),
        ({"inputs": {"rows": ""}}, "inputs.rows: '' should be a URI"),
        ({"inputs": {"rows": "s3://ml-data//rows"}}, "inputs.rows: .* has `//`"),
        (
            {"inputs": {"rows": "s3://key:FAKE@ml-data/rows"}},
            "inputs.rows: holds credentials; give them in `env_from`$",
        ),
        (
            {"inputs": {"rows": "https://me:FAKE@example.com/a"}},
            "inputs.rows: holds credentials; use a signed address$",
        ),
        ({"inputs": {"my-rows": "/rows"}}, "inputs.my-rows: .* letters, digits and `_`"),
        ({"inputs": {"rows": "/a", "Rows": "/b"}}, r"inputs.Rows: and rows would both be \$TRAINSTEP_INPUT_ROWS"),
        ({"inputs": ["s3://ml-data/rows"]}, "inputs: should be a mapping"),
        ({"inputs": {"rows": "/a"}, "command": None}, "command: is required with `inputs`"),
        ({"inputs": {"rows": "/a"}, "kind": "mpi"}, "inputs: cannot reach the ranks"),
        (
            {"inputs": {"rows": "/a"}, "command": None, "function": train, "function_kwargs": {"rows": 1}},
            "function_kwargs.rows: is also one of the `inputs`",
        ),
        ({"store": "https://example.com/runs"}, "store: .* should be a URI"),
        ({"store": "s3://ml-data/../runs"}, "store: .* has `//`, `.`, `..`"),
        ({**STORED, "wrapper": False}, "wrapper: cannot be false with a `store`"),
        ({**STORED, "elastic": {"min_replicas": 1}}, "store: needs a part from every replica"),
        ({**STORED, "kind": "tf", "nodes": None, "roles": {"worker": 2, "ps": 1}}, "store: needs replicas that end"),
        ({**STORED, "pod_template": {"spec": {"containers": [{"tty": True}]}}}, "store: needs the wrapper"),
    ],
)
def test_what_cannot_work_is_refused_by_name(fields, message):
    with pytest.raises(InvalidJob, match=message):
        built({name: value for name, value in {**JOB, **fields}.items() if value is not None})


def test_uris_as_people_write_them():
    inputs = {"a": " S3A://ml-data/rows/\n", "b": "abfss://box@account.dfs.core.windows.net/a b", "c": "gcs://ml-data"}
    job = load({**JOB, "inputs": inputs, "store": "gs://ml-data/runs/"})
    assert list(job.inputs.values()) == ["s3://ml-data/rows/", inputs["b"], "gs://ml-data"]
    assert job.store == "gs://ml-data/runs"


def test_inputs_are_work_and_their_signatures_are_not():
    def work(uri):
        return plan(load({**JOB, "inputs": {"rows": uri}})).work

    assert work("https://example.com/a?sig=1") == work("https://example.com/a?sig=2") != work("https://example.com/b")


def test_a_store_brings_restarts_and_each_attempt_has_its_own_model():
    assert plan(load(STORED)).policy.max_infra_restarts == 2
    stamps = [
        {"suffix": f"tag-0-{attempt}", "attempt": attempt, "began": began}
        for attempt, began in ((1, 5), (2, 5), (1, 6))
    ]
    stores = [setup_of(STORED, checkpoint_folder="run", **stamp)["store"] for stamp in stamps]
    assert {store["saves"] for store in stores} == {"s3://ml-data/runs/run/checkpoints"}
    assert len({store["model"] for store in stores}) == 3


def test_the_limits_of_the_step_do_not_rename_the_pods_files():
    names = {
        built({**STORED, "step": step}).config_maps[-1]["metadata"]["name"] for step in ({}, {"finish_timeout": 5})
    }
    assert len(names) == 1


def test_an_image_that_failed_the_helpers_does_not_train_with_nobody_to_store_its_model():
    assert "trainstep-wrapper" in json.dumps(built(STORED, bare=True).manifest)


@pytest.mark.parametrize(
    ("fields", "trainers", "awaited", "deciders"),
    [
        ({}, ["master-0", "worker-0"], [], ["master-0"]),
        ({"kind": "mxnet"}, ["worker-0", "worker-1"], [], ["scheduler-0", "worker-0"]),
        ({"kind": "jax"}, ["worker-0", "worker-1"], [], []),
        ({"kind": "tf", "roles": {"evaluator": {"wait": True}}}, ["chief-0", "worker-0"], ["evaluator-0"], ["chief-0"]),
    ],
)
def test_whoever_can_end_the_job_waits_for_the_whole_model(fields, trainers, awaited, deciders):
    target = "training-operator-1.8" if fields.get("kind") == "mxnet" else "training-operator-1.9"
    store = setup_of({**STORED, **fields}, target)["store"]
    assert [store[name] for name in ("trainers", "awaited", "deciders")] == [trainers, awaited, deciders]


@settings(derandomize=True, database=None)
@given(st.lists(st.sampled_from(["..", ".", "", "a", "...", "%2e%2e", "\\", " "]), min_size=1, max_size=4))
def test_no_name_leads_out_of_its_folder(parts):
    name, folder = "/".join(parts), Path("/work/inputs/rows")
    for uri in (f"s3://ml-data/{name}", f"https://example.com/{name}"):
        assert (Path("/work") / input_path("rows", uri)).resolve().parent == folder
    try:
        assert folder in inside(folder, name).resolve().parents
    except PreparationError:
        assert {"..", ".", ""} & set(parts)


def test_a_save_is_whole_with_all_of_its_parts_and_a_later_attempts_is_the_newer():
    def of(start, number, *replicas, count=2):
        return [Part(Save(start, number), name, count).key.removeprefix("parts/") for name in replicas]

    names = [*of(1, 9, "a", "b"), *of(1, 10, "a", "b"), *of(2, 9, "a", count=1), *of(2, 10, "a"), "stray.json"]
    assert whole(parts_among(names)) == [Save(1, 9), Save(1, 10), Save(2, 9)]


def test_files_of_a_part_that_is_on_its_way_are_not_removed():
    keys = [f"{Save(1, number)}/a-0/w" for number in (1, 2, 3, 4)]
    assert unneeded_files(keys, Save(1, 3), [{"w": {"key": f"files/{keys[0]}"}}]) == [
        f"files/{key}" for key in keys[1:3]
    ]


def test_an_attempt_keeps_to_the_save_that_its_first_pod_chose_whatever_an_old_pod_adds(tmp_path):
    place = Place(str(tmp_path / "store"), 1)

    def restore(attempt, replica):
        (folder := tmp_path / f"{attempt}-{replica}").mkdir(exist_ok=True)
        about = {"id": attempt, "run": "run", "inputs": {}, "resumes": False}
        return folder, saves.restore(place, folder, replica, about, 10)

    old, known = restore("first", "worker-0")
    for number in (1, 2):
        (old / "step").write_text(str(number))
        known = saves.send_part(place, old, Part(Save(1, number), "worker-0", 1), known, 10)
    late = tmp_path / "store" / Part(Save(1, 2), "worker-0", 1).key
    late.rename(tmp_path / "on its way")
    early, _ = restore("second", "worker-0")
    late.parent.mkdir(exist_ok=True)
    (tmp_path / "on its way").rename(late)
    later, _ = restore("second", "worker-1")
    assert [(folder / "step").read_text() for folder in (early, later)] == ["1", "1"]
    with pytest.raises(PreparationError, match="taken over"):
        saves.prune(place, Save(1, 2))
    with pytest.raises(PreparationError, match="taken over"):
        restore("first", "worker-1")


def test_an_input_that_changes_while_it_is_downloaded_is_not_mixed(tmp_path):
    (tmp_path / "rows").write_text("old")
    found = StoredInput(str(tmp_path / "rows"), {"contact": 1, "outage": 1})
    (tmp_path / "rows").write_text("newer")
    with pytest.raises(Exception, match=r"(?i)precondition"):
        found.download(tmp_path / "copy", Progress("download", "it", 10))


def test_version_1_of_saves_and_models_still_opens(tmp_path):
    store, folder = shutil.copytree(SAMPLE, tmp_path / "store"), tmp_path / "checkpoints"
    about = {"id": "new", "run": "new", "inputs": {}, "resumes": True}
    saves.restore(Place(f"{store}/checkpoints", 1), folder, "worker-0", about, 10)
    assert {name: (folder / name).read_text() for name in ("rng-0", "rng-1", "latest/weights")} == {
        "rng-0": "2",
        "rng-1": "2",
        "latest/weights": "2",
    }
    StoredInput(f"{store}/model", {"contact": 1, "outage": 1}).download(tmp_path / "m", Progress("download", "it", 10))
    assert sorted(file.name for file in (tmp_path / "m").iterdir()) == ["shard-0", "shard-1"]


def test_transfers_are_start_up_or_progress_and_never_the_trainers_figures():
    log, patterns = Transcript(), Patterns.of(StepPolicy(progress_pattern="^step"))

    def hear(at, text):
        log.add(Output("pod", "main", (Line(text, at, at),)), patterns, Secrets())
        return log.preparing, log.progressed

    assert hear(1, "trainstep: downloading the input step_1: 10.0 MB of 2.0 GB") == (True, 1)
    assert hear(2, "trainstep: downloaded the input step_1: 5 files, 2.0 GB in 9.0 s") == (False, 2)
    assert hear(3, "trainstep: uploading what is new in save 3: 1.0 GB of 2.0 GB") == (False, 3)
    assert (log.prepared, log.trained, log.course) == (2, 0, None)


def test_a_replica_that_uploads_a_large_file_shows_its_lead_that_it_is_alive(tmp_path):
    place = Place(str(tmp_path / "stored"), 1)
    (tmp_path / "model").mkdir()
    (tmp_path / "model/weights").write_bytes(bytes(20_000_000))
    models.begin(place, "worker-0")
    begun = place.read(".trainstep/worker-0.begun")
    models.send_part(place, tmp_path / "model", "worker-0", 0)
    assert place.read(".trainstep/worker-0.begun") != begun


def test_a_model_loses_what_an_earlier_container_sent_and_keeps_what_the_trainer_stored_itself(tmp_path):
    place = Place(str(tmp_path / "stored"), 1)
    for name in ("stale", "fresh"):
        (tmp_path / name).mkdir()
        (tmp_path / name / name).write_text(name)
        models.begin(place, "master-0")
        models.send_part(place, tmp_path / name, "master-0", 10)
    place.put("direct", b"by its own client")
    assert models.close(place, ["master-0"], 1).keys() == {"fresh", "direct"}
    assert sorted(each.name for each in (tmp_path / "stored").iterdir()) == [".trainstep", "direct", "fresh"]
