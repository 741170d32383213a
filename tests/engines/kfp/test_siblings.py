import runpy
import warnings

import pytest

from trainstep import JobWarning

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
