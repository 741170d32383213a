"""What a pipeline holds: small steps, and each bundle once."""

import json
import os
import random
import subprocess
import sys
from importlib import metadata

import pytest
from kfp import components, dsl
from packaging.requirements import Requirement

from tests.engines.kfp.backend import Execution, compiled, compiled_text, ended, workflow_of
from tests.harness.frameworks import ROOT
from trainstep import InvalidJob
from trainstep_kfp import pytorch_job, stop_jobs
from trainstep_kfp.bundles import code_bundle
from trainstep_kfp.runtime import start
from trainstep_kfp.runtime.packages import REQUIREMENTS
from trainstep_kfp.stored import stored_components

pytestmark = pytest.mark.slow

IDENTITY = {
    "run_id": dsl.PIPELINE_JOB_ID_PLACEHOLDER,
    "task_id": dsl.PIPELINE_TASK_ID_PLACEHOLDER,
    "task_name": dsl.PIPELINE_TASK_NAME_PLACEHOLDER,
}


def stored(name):
    return components.load_component_from_text(compiled_text(next(c for c in stored_components() if c.name == name)))


def noise(folder, size, seed=0):
    folder.mkdir(exist_ok=True)
    (folder / "weights.bin").write_bytes(random.Random(seed).randbytes(size))
    return folder


def sizes_in_workflow(pipeline):
    """Of the carriers, and of the other containers."""
    parameters = workflow_of(compiled(pipeline), "run")["spec"]["arguments"]["parameters"]
    containers = [each["value"] for each in parameters if each["name"].startswith("implementations-")]
    carriers = [text for text in containers if json.loads(text)["args"][0] == "keep"]
    return sorted(map(len, carriers)), [len(text) for text in containers if text not in carriers]


def test_steps_are_under_6_kb_and_the_workflow_has_each_bundle_once(tmp_path):
    from_yaml, source = stored("pytorch-job"), noise(tmp_path / "source", 100_000)

    @dsl.pipeline
    def inner():
        pytorch_job(image="i", source=source)

    @dsl.pipeline
    def outer():
        with dsl.ExitHandler(stop_jobs()):
            with dsl.ParallelFor([1, 2]) as item:
                pytorch_job(image="i", source=source, args=[item])
            for index in range(50):
                pytorch_job(job={"image": "i", "source": source}, args=[index])
            inner()
            from_yaml(**IDENTITY, image="i")

    (files, code), steps = sizes_in_workflow(outer)
    assert 100_000 < files < 160_000
    assert code < 335_000
    assert max(steps) < 6000
    tasks = [
        each for dag in compiled(outer)["components"].values() for each in dag.get("dag", {}).get("tasks", {}).values()
    ]
    assert max(len(json.dumps(task.get("inputs", {}))) for task in tasks) < 4000


def test_no_carrier_runs_on_a_backend():
    @dsl.pipeline
    def pipeline():
        with dsl.ParallelFor([1, 2]):
            pytorch_job(image="i")

    spec = compiled(pipeline)
    assert spec["root"]["dag"]["tasks"]["trainstep-files"]["triggerPolicy"] == {"condition": "0 == 1"}
    assert list(spec["components"]["comp-trainstep-files"]["dag"]["tasks"]) == [
        f"trainstep-bundle-{code_bundle().digest}"
    ]


def test_the_code_keeps_its_files_and_lines():
    @dsl.pipeline
    def pipeline():
        pytorch_job(image="i")

    code = start.load(code_bundle().digest, None)
    for path in ("core/trainstep/step/step.py", "components/trainstep_kfp/runtime/train.py"):
        shipped, own = code[path.partition("/")[2]].splitlines(), (ROOT / path).read_text().splitlines()
        assert sum(map(bool, shipped)) > len(own) / 2
        assert all(
            line.startswith(kept.replace('""', "", kept.strip() == '""'))
            for kept, line in zip(shipped, own, strict=True)
        )


def test_the_command_has_nothing_that_is_replaced_on_its_way():
    command = (ROOT / "components/trainstep_kfp/runtime/start.py").read_text()
    assert [word for word in ("$", "{{", "python3", "import kfp", "pip install") if word in command] == []


def test_with_a_prebuilt_image_a_pipeline_holds_no_code(monkeypatch):
    monkeypatch.setenv("TRAINSTEP_KFP_IMAGE", "example.com/libraries:1")
    monkeypatch.setenv("TRAINSTEP_KFP_PREBUILT_IMAGE", "example.com/step:1")
    from_yaml = stored("pytorch-job")

    @dsl.pipeline
    def pipeline():
        with dsl.ExitHandler(stop_jobs()):
            pytorch_job(image="i")
            from_yaml(**IDENTITY, image="i").set_memory_limit("1G")

    executors = compiled(pipeline)["deploymentSpec"]["executors"].values()
    assert [each["container"]["image"] for each in executors] == ["example.com/step:1"] * 3
    assert sizes_in_workflow(pipeline)[0] == []


def test_the_450_kib_that_the_manual_promises_fit(tmp_path, start_locally):
    @dsl.pipeline
    def pipeline():
        pytorch_job(image="i", source=noise(tmp_path / "source", 450 * 1024), command=["wc", "-c", "weights.bin"])

    code, log = ended(start_locally(Execution(compiled(pipeline), "pytorch-job", tmp_path)))
    assert (code, "460800 weights.bin" in log) == (0, True)


def test_sources_that_do_not_fit_together_are_refused_also_through_a_sub_pipeline(tmp_path):
    @dsl.pipeline
    def inner():
        pytorch_job(image="i", source=noise(tmp_path / "one", 350_000))

    with pytest.raises(InvalidJob, match=r"would take about \d+ KiB .* 1024.*\.trainstepignore"):

        @dsl.pipeline
        def outer():
            inner()
            pytorch_job(image="i", source=noise(tmp_path / "other", 350_000, seed=1))


def test_a_loop_of_too_many_steps_is_refused():
    with pytest.raises(InvalidJob, match=r"400 executions.*split it into several runs"):

        @dsl.pipeline
        def pipeline():
            with dsl.ParallelFor(list(range(20))), dsl.ParallelFor(list(range(20))):
                pytorch_job(image="i")


def test_a_local_step_with_no_cache_says_why_it_cannot_run(tmp_path, start_locally):
    @dsl.pipeline
    def pipeline():
        pytorch_job(image="i")

    code, log = ended(start_locally(Execution(compiled(pipeline), "pytorch-job", tmp_path), XDG_CACHE_HOME=tmp_path))
    assert (code, log.count("\n"), f"compiled with version {code_bundle().digest}" in log) == (1, 1, True)


def test_the_cache_drops_what_is_old_and_compiling_needs_none(tmp_path, monkeypatch):
    def pipeline():
        pytorch_job(image="i")

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    start.keep("old", "text")
    os.utime(start.cache() / "old", (0, 0))
    cached = compiled_text(dsl.pipeline(pipeline))
    assert [file.name for file in start.cache().iterdir()] == [code_bundle().digest]
    monkeypatch.setenv("XDG_CACHE_HOME", os.devnull)
    assert compiled_text(dsl.pipeline(pipeline)) == cached


def test_a_stored_component_runs_under_kfp_local_with_no_trainstep_and_no_cache(tmp_path, clean_python):
    (tmp_path / "job.yaml").write_text(compiled_text(next(c for c in stored_components() if c.name == "pytorch-job")))
    script = f"""
import sys
from kfp import components, local
sys.executable = {str(clean_python / "python3")!r}  # what the runner starts its steps with
local.init(local.SubprocessRunner(use_venv=False))
command = ["echo", 'TRAINSTEP_RESULT={{"loss": 0.5}}']
task = components.load_component_from_file("job.yaml")(**{IDENTITY!r}, image="i", command=command, backend="local")
sys.exit(task.outputs["outputs"] != {{"loss": 0.5}})
"""
    environment = {**os.environ, "XDG_CACHE_HOME": str(tmp_path / "empty")}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=environment, check=True)


def test_a_step_installs_the_versions_that_the_package_asks_for():
    for name, bounds in REQUIREMENTS.items():
        assert f'"{name}{bounds.partition(",")[0]}' in (ROOT / "pyproject.toml").read_text()
        assert metadata.version(name) in Requirement(name + bounds).specifier
