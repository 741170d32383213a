"""Samples of stored formats that open without a job to run. The other samples are tested with their subjects."""

import json
from pathlib import Path

import pytest

from trainstep.engine import Ending
from trainstep.monitor.state.history import Given, Limits, Waited
from trainstep.result import Stored
from trainstep.spec import marks
from trainstep.spec.secrets import Secrets

SAMPLES = Path(__file__).parents[1] / "samples"
ANNOTATIONS = json.loads((SAMPLES / "annotations-v1.json").read_text())


def test_an_ending_of_version_1_opens_whole_and_its_restart_keeps_the_folder():
    stored = json.loads((SAMPLES / "ending-v1.json").read_text())
    ending = Ending.model_validate(stored)
    assert ending.model_dump(mode="json", exclude_unset=True, exclude={"restart": {"work"}}) == stored
    assert ending.restart.work.path == stored["result"]["checkpoint_dir"]


@pytest.mark.parametrize(
    ("mark", "record"),
    [(marks.LIMITS, Limits), (marks.ARGUMENTS, Given), (marks.WAITED, Waited), (marks.STORED, Stored)],
)
def test_an_annotation_of_version_1_opens_whole(mark, record):
    stored = ANNOTATIONS[mark]
    assert record.model_validate_json(stored).model_dump(mode="json", exclude_unset=True) == json.loads(stored)


def test_fingerprints_of_version_1_still_find_their_secrets():
    secrets = Secrets.of({}, ANNOTATIONS[marks.SECRETS])
    assert secrets.masked("FAKE-sure, FAKE-likely, FAKE-other") == "***, ***, FAKE-other"
