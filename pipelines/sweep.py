"""A hyperparameter sweep: one job for each learning rate, and then the best of those that succeeded."""

import os
from pathlib import Path

from kfp import dsl

from trainstep_kfp import mpi_job

JOB = {
    "parameters": {"rate": 1.0},  # a result's `arguments` has its job's parameters
    "image": "example.com/mpi-example:1",
    "source": str(Path(__file__).parent / "../examples/mpi/train.py"),
    "command": ["mpirun", "python", "-m", "mpi4py", "train.py", "--learning-rate", "{{ rate }}"],
    "nodes": 2,
}


@dsl.component(base_image="python:3.12-slim", install_kfp_package=os.environ.get("TRAINSTEP_BACKEND") != "local")
def best(results: list[dict]) -> dict:
    scored = [each for each in results if each["outputs"].get("loss") is not None]  # none if it failed or diverged
    winner = min(scored, key=lambda result: result["outputs"]["loss"])
    return {"job": winner["name"], **winner["arguments"], **winner["outputs"]}


@dsl.pipeline
def sweep(rates: list[float] = [0.01, 1.0, 0.1]) -> dict:  # noqa: B006 (KFP reads the default, and never changes it)
    with dsl.ParallelFor(rates, parallelism=4) as rate:
        trial = mpi_job(job=JOB, parameters={"rate": rate}, timeout="30m", allow_failure=True)
    return best(results=dsl.Collected(trial.outputs["result"])).output
