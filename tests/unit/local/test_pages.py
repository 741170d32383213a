import re
import shutil

import pytest

from tests.harness.frameworks import ROOT
from trainstep import render


@pytest.mark.parametrize("page", ["retries", "source"])
def test_the_jobs_in_the_manual_can_be_built(page, tmp_path):
    jobs = re.findall(r"```yaml\n(.*?)```", (ROOT / f"docs/{page}.md").read_text(), re.DOTALL)
    assert jobs
    shutil.copy(ROOT / "examples/pytorch/train.py", tmp_path)
    for job in jobs:
        (tmp_path / "job.yaml").write_text(job)
        assert render(tmp_path / "job.yaml")["kind"] == "PyTorchJob"
