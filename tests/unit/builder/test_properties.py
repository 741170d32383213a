import re
from contextlib import suppress
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from trainstep import InvalidJob, load, render
from trainstep.builder.names import job_name
from trainstep.families import TARGETS
from trainstep.spec.document import parse_documents
from trainstep.spec.job import TrainingJob, groups_of
from trainstep.spec.loader import assemble, read_job

pytestmark = pytest.mark.filterwarnings("ignore::trainstep.JobWarning")
seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=300, suppress_health_check=list(HealthCheck)
)

TESTS = Path(__file__).parents[2]
PAIRS = st.sampled_from([(kind, name) for name, target in TARGETS.items() for kind in sorted(target.kinds)])
TEXT = st.text(st.characters(codec="utf-8", exclude_characters="\0"), max_size=80)
NAMES = (TEXT | st.text("aZ0-._", max_size=300)).filter(str.strip)
SETTINGS = {
    "command": st.lists(TEXT, min_size=1, max_size=2),
    "env": st.dictionaries(st.sampled_from("ABC"), TEXT | st.just({"secret": "s", "key": "k"})),
    "resources": st.sampled_from(["cpu=500m,memory=1Gi", {"amd.com/gpu": 2}, {"requests": {"gpu": 1}}]),
    "gpus_per_node": st.integers(0, 8),
    "shm_size": st.just("1Gi"),
    "volumes": st.just([{"mount_path": "/a", "pvc": "a"}, {"mount_path": "/b", "pvc": "a"}]),
    "labels": st.sampled_from([{"a": "b"}, {"sidecar.istio.io/inject": "true"}]),
    "annotations": st.dictionaries(st.just("a"), TEXT),
    "tolerations": st.just([{"operator": "Exists"}]),
    "checkpoint_dir": st.just("/a"),
    "step": st.just({"timeout": "1h"}),
    "name": NAMES,
    "nodes": st.integers(1, 9_000),
}


@seeded
@given(PAIRS, NAMES, NAMES, st.integers(1, 9_000), st.sampled_from(["", "0123456789-12-34"]))
def test_any_name_becomes_valid_and_distinct(pair, first, second, nodes, suffix):
    jobs = [TrainingJob(kind=pair[0], image="i", name=name, nodes=nodes) for name in (first, second, first + "!")]
    name = job_name(jobs[0], TARGETS[pair[1]], suffix)
    assert re.fullmatch("[a-z]([-a-z0-9]*[a-z0-9])?", name)
    assert name.endswith(suffix)
    assert all(len(f"{name}-{group.type}-{group.count - 1}") <= 63 for group in groups_of(jobs[0]))
    assert len({job_name(job, TARGETS[pair[1]]) for job in jobs}) == len({job.name for job in jobs})


@seeded
@given(PAIRS.filter(lambda pair: pair[1] != "batch-job"), st.fixed_dictionaries({}, optional=SETTINGS))
def test_load_after_render_is_stable(pair, fields):
    """A plain Job does not say which framework it is for, so it is no input."""
    kind, target = pair
    manifest = render({"kind": kind, "image": "i", **fields}, target)
    [document] = parse_documents(yaml.safe_dump(manifest), Path("job.yaml"))
    assert render(assemble(document), target) == manifest


def places(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


ODD = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | st.binary(max_size=2),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["name", "spec", "type", 1]), inner),
    max_leaves=3,
)
FILES = [TESTS / "samples" / "job.yaml", *sorted((TESTS / "inputs").iterdir())]


@seeded
@given(st.sampled_from(FILES), st.integers(0, 999), ODD, st.sampled_from(["env", "nodes", "image", "gpus_per_node"]))
def test_no_data_gives_a_traceback(file, where, value, keyword):
    data = read_job(file).data
    found = list(places(data))
    holder, key = found[where % len(found)]
    holder[key] = value
    for keywords in ({}, {keyword: value}, {"nodes": 4, "gpus_per_node": 1, "env": {"A": 1}}):
        with suppress(InvalidJob):
            assert isinstance(assemble(read_job(data), None, keywords), TrainingJob)


@seeded
@given(
    st.sampled_from(FILES), st.integers(0, 2_000), st.binary(max_size=3) | st.text("{[]}:,&*!|'\"\n -").map(str.encode)
)
def test_no_file_gives_a_traceback(tmp_path_factory, file, where, junk):
    raw, damaged = file.read_bytes(), tmp_path_factory.getbasetemp() / "damaged.yaml"
    damaged.write_bytes(raw[: where % len(raw)] + junk + raw[where % len(raw) + 1 :])
    try:
        assert render(load(damaged))["kind"].endswith("Job")
    except InvalidJob as error:
        assert error.problems
