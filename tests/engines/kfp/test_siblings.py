import runpy
import warnings

import pytest

from trainstep import JobWarning
from trainstep.engine.drafts import function_of

PIPELINE = """
from kfp import dsl
from trainstep_kfp import pytorch_job

def fit():
    import json, numpy, helpers
    from layers.wide import Model

@dsl.pipeline
def pipeline():
    pytorch_job(image="i", function=fit, source=SOURCE)
"""


@pytest.mark.parametrize("has_source", [False, True])
def test_a_sibling_import_with_no_source_is_warned_of_when_compiling(tmp_path, has_source):
    project = tmp_path / "project"
    (project / "layers").mkdir(parents=True)
    (project / "numpy").mkdir()  # data, and no package
    for name in ("helpers.py", "layers/wide.py", "unused.py"):
        (project / name).touch()
    (project / "pipeline.py").write_text(PIPELINE)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        runpy.run_path(str(project / "pipeline.py"), {"SOURCE": str(project) if has_source else None})
    said = {str(each.message).partition(";")[0] for each in caught if each.category is JobWarning}
    assert said == (set() if has_source else {"function: it imports helpers, layers from its own folder"})


def test_a_function_in_a_package_has_the_packages_siblings_also_with_no_working_directory(tmp_path, monkeypatch):
    (tmp_path / "ranker/jobs").mkdir(parents=True)
    (file := tmp_path / "ranker/jobs/nightly.py").write_text("def fit():\n    import ranker.layers, jobs\n")
    (tmp_path / "ranker/layers.py").touch()
    fit = runpy.run_path(str(file), run_name="ranker.jobs.nightly")["fit"]
    (gone := tmp_path / "gone").mkdir()
    monkeypatch.chdir(gone)
    gone.rmdir()
    assert function_of(fit).siblings == ["ranker"]
