"""In the pod, the function's module is a real one: it has a file, and its classes can be pickled."""

import base64
import pickle
import runpy
import subprocess
import sys

import pytest

from tests.engines.local.jobs import outcome

JOB = {"kind": "TFJob", "image": "unused"}
MODEL = """
import importlib, inspect, multiprocessing, pickle, sys
from pathlib import Path
if __name__ == "__main__": pass
else:
    UNUSED = 1; FACTOR = 3
    class Scaler:
        def scale(self, x): return x * FACTOR
def main(x): return Scaler().scale(x)
def files():
    text = Path(sys.modules[Scaler.__module__].__file__).read_text()
    return {"file": __file__, "text": text, "class": inspect.getsource(Scaler), "function": inspect.getsource(main)}
def fit(path, library):
    Path(path).write_bytes(importlib.import_module(library).dumps(Scaler()))
def score(path):
    return pickle.loads(Path(path).read_bytes()).scale(1)
def score_with_its_class(path):
    return Scaler and score(path)
def in_children():
    answers = []
    for method in ("spawn", "forkserver", "fork"):
        with multiprocessing.get_context(method).Pool(1) as pool:
            answers += [pool.apply(main, [1]), pool.apply(Scaler).scale(2)]
    return answers
"""
AS_A_SCRIPT = MODEL.replace('if __name__ == "__main__": pass\nelse:', 'if __name__ == "__main__":')


def returned(function, **settings):
    result = outcome(JOB, function=function, **settings)
    assert result.reason == "Succeeded", result.message
    return result.outputs.get("return_value", result.outputs)


def test_the_module_is_a_file_with_the_shipped_text(written_module):
    seen = returned(written_module(MODEL, name="user_model").files)
    assert seen["file"].endswith("/work/function/user_model.py")
    assert seen["class"] == "    class Scaler:\n        def scale(self, x): return x * FACTOR\n"
    assert seen["function"] == "def main(x): return Scaler().scale(x)\n"
    assert seen["class"] in seen["text"]
    assert "UNUSED" not in seen["text"]


@pytest.mark.parametrize(
    ("files", "name"),
    [({"user_model.py": MODEL}, "user_model.py"), ({"user_model.py": "OTHER = 1"}, "user_model.shipped.py")],
    ids=["it has the module", "it has another of that name"],
)
def test_with_a_source_the_file_is_among_its_files(written_module, tmp_path, files, name):
    (tmp_path / "code").mkdir()
    for file, text in files.items():
        (tmp_path / "code" / file).write_text(text)
    seen = returned(written_module(MODEL, name="user_model").files, source=tmp_path / "code")
    assert seen["file"].endswith(f"/source/{name}")
    assert seen["class"] in seen["text"]


def test_a_module_hides_no_other_of_its_name(written_module, tmp_path):
    (tmp_path / "code").mkdir()
    (tmp_path / "code/user_model.py").write_text("WHO = 'source'")
    module = written_module("def train():\n    import user_model\n    return user_model.WHO", name="user_model")
    assert returned(module.train, source=tmp_path / "code") == "source"


def test_cloudpickle_saves_a_class_whole(written_module, tmp_path):
    pytest.importorskip("cloudpickle", reason="it is in requirements/dev.in")
    path = str(tmp_path / "model.pkl")
    returned(written_module(MODEL).fit, function_kwargs={"path": path, "library": "cloudpickle"})
    elsewhere = "import pickle, sys; print(pickle.load(open(sys.argv[1], 'rb')).scale(2))"
    assert subprocess.check_output([sys.executable, "-c", elsewhere, path], cwd="/", text=True) == "6\n"


def test_a_plain_pickle_loads_at_home_and_in_a_job_that_has_its_class(written_module, tmp_path):
    module, where = written_module(MODEL), {"path": str(tmp_path / "model.pkl")}
    returned(module.fit, function_kwargs={**where, "library": "pickle"})
    assert type(pickle.loads((tmp_path / "model.pkl").read_bytes())) is module.Scaler
    assert returned(module.score_with_its_class, function_kwargs=where) == 3
    failed = outcome(JOB, function=module.score, function_kwargs=where)
    assert "use `Scaler` in the function so that it is shipped, or save with cloudpickle" in failed.message


@pytest.mark.parametrize("name", ["trainstep_pod.function", "unusual_prefix_0a1b_nightly"])
def test_a_checkpoint_of_an_earlier_release_or_of_another_dag_bundle_loads(written_module, tmp_path, name):
    (tmp_path / "model.pkl").write_bytes(f"c{name}\nScaler\n)R.".encode())
    function = written_module(MODEL).score_with_its_class
    assert returned(function, function_kwargs={"path": str(tmp_path / "model.pkl")}) == 3


def test_a_function_as_the_first_release_stored_it_runs():
    text = base64.b64encode(b"def f(): return __name__").decode()
    stored = {"name": "f", "main": 0, "optional": [], "statements": [{"file": "a.py", "line": 1, "base64": text}]}
    assert returned(stored) == "trainstep_pod.function"


@pytest.mark.parametrize("name", ["user_model", "user-model"])
def test_child_processes_find_the_classes(written_module, name):
    assert returned(written_module(MODEL, name=name).in_children) == [3, 6] * 3


def test_a_scripts_classes_reach_its_children_and_come_back_in_a_pickle(tmp_path):
    (tmp_path / "home").mkdir()
    (tmp_path / "home/script.py").write_text(f"""{AS_A_SCRIPT}
from trainstep import run
job, path = {JOB}, sys.argv[1]
run(job, function=fit, function_kwargs={{"path": path, "library": "pickle"}}, backend="local")
try: run(job, function=score, function_kwargs={{"path": path}}, backend="local")
except Exception as error: assert "use `Scaler` in the function" in str(error), error
print(score(path), run(job, function=in_children, backend="local").outputs["return_value"])
""")
    command = [sys.executable, tmp_path / "home/script.py", tmp_path / "model.pkl"]
    assert subprocess.check_output(command, text=True).splitlines()[-1] == "3 [3, 6, 3, 6, 3, 6]"


def test_a_script_ships_what_it_has_done_by_the_time_that_it_starts_the_job(tmp_path):
    (tmp_path / "script.py").write_text(f"""
from trainstep import TrainingJob, run
RATE, SIZES = 1, []
def train(): return [RATE, SIZES]
def early(): return late()
if __name__ == "__main__":
    alias = SIZES; alias.append(1)
    first = run({JOB}, function=train, backend="local")
    job = TrainingJob(**{JOB}, function=train)
    RATE = 2
    alias.append(2)
    second = run(job, backend="local")
    RATE = 3
    third = run({JOB}, function=early, backend="local")
def late(): return 4
""")
    values = runpy.run_path(str(tmp_path / "script.py"), run_name="__main__")
    assert values["first"].outputs == {"return_value": [1, [1]]}
    assert values["second"].outputs == {"return_value": [2, [1, 2]]}
    assert values["third"].outputs == {"return_value": 4}
