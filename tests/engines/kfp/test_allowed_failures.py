import json

import pytest
from kfp import dsl

from tests.engines.kfp.backend import compiled
from trainstep import InvalidJob
from trainstep_kfp import pytorch_job


def trial(rate: float, weights: dsl.Output[dsl.Dataset]) -> float:
    if rate > 0.5:
        raise RuntimeError("CUDA out of memory. Tried to allocate 2.00 GiB")
    with open(weights.path, "w") as file:  # noqa: PTH123
        file.write("good")
    return rate * 2


def test_a_sweep_survives_a_bad_trial_and_knows_the_arguments_and_the_cause(kfp_local):
    @dsl.pipeline
    def pipeline() -> list[dict]:
        with dsl.ParallelFor([0.25, 0.75]) as rate:
            step = pytorch_job(image="i", function=trial, function_kwargs={"rate": rate}, allow_failure=True)
        return dsl.Collected(step.outputs["result"])

    good, bad = pipeline().output
    assert (good["state"], good["arguments"], good["outputs"]) == ("Succeeded", {"rate": 0.25}, {"return_value": 0.5})
    assert (bad["state"], bad["arguments"], bad["outputs"]) == ("Failed", {"rate": 0.75}, {})
    assert bad["failure"]["cause"] == "GpuOutOfMemory"
    written = [json.loads(file.read_text()) for file in kfp_local.glob("**/pytorch-job/executor_output.json")]
    assert sorted(each["parameterValues"]["state"] for each in written) == ["Failed", "Succeeded"]
    assert sum("GpuOutOfMemory" in page.read_text() for page in kfp_local.glob("**/report_html")) == 1


@pytest.mark.parametrize(("nodes", "allowed"), [(0, True), (1, False)], ids=["bad input", "not allowed tonight"])
def test_what_still_fails_the_step(kfp_local, nodes, allowed):
    @dsl.pipeline
    def pipeline(nodes: int, allowed: bool):
        pytorch_job(image="i", command=["false"], nodes=nodes, allow_failure=allowed)

    with pytest.raises(RuntimeError, match="FAILURE"):
        pipeline(nodes=nodes, allowed=allowed)


@pytest.mark.parametrize(
    ("keywords", "error"),
    [
        ({"allow_failure": True, "outputs": {"loss": float}}, "outputs: a job that failed has none"),
        ({"allow_failure": "perhaps"}, "allow_failure: should be true or false"),
    ],
)
def test_what_compiling_refuses(keywords, error):
    def pipeline():
        pytorch_job(image="i", **keywords)

    with pytest.raises(InvalidJob, match=error):
        compiled(dsl.pipeline(pipeline))
