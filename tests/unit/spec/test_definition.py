"""A running job is replaced when its digest changes, so no release may change the digest of a file."""

from pathlib import Path

import yaml
from pydantic import BaseModel

from trainstep import Role, TrainingJob, load
from trainstep.spec.loader import assemble, read_job
from trainstep.spec.model import written
from trainstep.step.plan import definition_of

TESTS = Path(__file__).parents[2]
SAMPLE = TESTS / "samples" / "job.yaml"


def samples():
    others = yaml.safe_load((TESTS / "samples" / "job-kinds.yaml").read_text())
    files = [SAMPLE, *sorted((TESTS / "inputs").iterdir())]
    return {name: load(job) for name, job in {**{file.name: file for file in files}, **others}.items()}


def test_digests_never_change(recwarn):
    pinned = yaml.safe_load((TESTS / "samples" / "job-digests.yaml").read_text())
    assert {name: definition_of(job) for name, job in samples().items()} == pinned


def models_in(value):
    if isinstance(value, BaseModel):
        yield value
        value = vars(value)
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from models_in(item)


def test_the_samples_use_every_field(recwarn):
    models = list(models_in(samples()))
    used = {(type(model), name) for model in models for name in model.model_fields_set}
    every = {(type(model), name) for model in models for name in type(model).model_fields}
    unused = {name for cls, name in every - used if not (cls is Role and name in TrainingJob.model_fields)}
    assert unused == {"path", "filled_parameters"}  # by the time of the digest these are `files`, and in the fields


def test_the_digest_follows_the_job_and_not_the_way_it_is_given():
    job = load(SAMPLE)
    assert load(written(job)) == load(job.model_dump()) == job
    assert definition_of(assemble(read_job(job), None, {"timeout": 5, "namespace": "b"})) == definition_of(job)
    assert definition_of(assemble(read_job(job), None, {"env": {"EPOCHS": 11}})) != definition_of(job)
