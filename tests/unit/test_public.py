"""What programs may rely on. Each list may grow, and nothing may leave it."""

import inspect
import subprocess
import sys
from pathlib import Path

import pytest

import trainstep
from trainstep.cli.arguments import parser

ROOT = Path(__file__).parents[2]
STEP = (
    "timeout queue_timeout start_timeout stall_timeout progress_pattern max_restarts max_infra_restarts "
    "retry_on_exit_codes restart_backoff outage_timeout on_finish logs finish_timeout rules metric_pattern stop_on_nan"
)
SETTINGS = (
    "image command args working_dir env env_from resources shm_size volumes service_account image_pull_secrets "
    "image_pull_policy node_selector tolerations labels annotations restart_policy pod_template"
)
KEYWORDS = (
    "job parameters name image command args env nodes gpus_per_node procs_per_node replica_resources roles source "
    f"checkpoint_dir run_policy job_queue kueue_queue pod_template namespace target backend wrapper {STEP} "
    "env_from working_dir packages volumes node_selector tolerations labels service_account save_grace resume_from "
    "inputs store fallbacks"
)
FUNCTION = "function function_kwargs"


def words(text):
    return set(text.split())


def test_the_cores_names():
    assert set(trainstep.__all__) == words(
        "check load render run TrainingJob Role RunPolicy SchedulingPolicy StepPolicy CleanPodPolicy RestartPolicy "
        "JobStatus JobCondition ReplicaStatus Result Reason JobWarning "
        "TrainstepError InvalidJob TrainingFailed InfrastructureFailed StepTimeout ClusterError"
    )
    assert all(getattr(trainstep, name).__name__ == name for name in trainstep.__all__)


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        ("load", "job parameters"),
        ("render", "job target parameters"),
        ("check", "job namespace target backend parameters overrides"),
        ("run", "job namespace target backend run_id parameters wait overrides"),
    ],
)
def test_the_functions_arguments(function, arguments):
    assert list(inspect.signature(getattr(trainstep, function)).parameters) == arguments.split()


@pytest.mark.parametrize(
    ("model", "fields"),
    [
        (
            "TrainingJob",
            f"{SETTINGS} kind name namespace nodes gpus_per_node procs_per_node roles source checkpoint_dir run_policy "
            "kueue_queue step job_template elastic success_policy dynamic_workers job_mode mpi_implementation runtime "
            "fallbacks "
            "wrapper imported_from filled_parameters packages function function_kwargs save_grace resume_from "
            "inputs store",
        ),
        ("Role", f"{SETTINGS} type replicas wait container"),
        (
            "RunPolicy",
            "clean_pod_policy ttl_seconds_after_finished active_deadline_seconds backoff_limit suspend managed_by "
            "scheduling_policy",
        ),
        ("SchedulingPolicy", "min_available queue min_resources priority_class schedule_timeout_seconds"),
        ("StepPolicy", STEP),
    ],
)
def test_the_models_fields(model, fields):
    assert set(getattr(trainstep, model).model_fields) == words(fields)


def test_the_commands_and_their_flags():
    [commands] = (action.choices for action in parser()._actions if action.choices)
    flags = {
        name: {flag for a in sub._actions for flag in a.option_strings} - {"-h", "--help", "-v", "--verbose"}
        for name, sub in commands.items()
    }
    where, file = "-n --namespace --local", "--target --set"
    assert flags == {
        "render": words(f"-n --namespace {file}"),
        "run": words(f"{where} {file} --json --run-id --detach --resume-from")
        | {f"--{name.replace('_', '-')}" for name in words(STEP)},
        "check": words(f"{where} {file} --json"),
        "list": words(f"{where} --json -A --all-namespaces"),
        "status": words(f"{where} --json --html --run-id"),
        "logs": words(f"{where} --run-id -f --follow --replica"),
        "cancel": words(f"{where} --run-id"),
        "sweep": words(f"{where} --json --delete"),
        "schema": set(),
    }


def test_both_engines_spell_the_keywords_alike(tmp_path, monkeypatch):
    import trainstep_kfp
    from trainstep_kfp.components import INPUTS as IN_PIPELINES

    assert set(trainstep_kfp.__all__) == words("training_job pytorch_job tf_job mxnet_job mpi_job stop_jobs")
    assert {"job", *IN_PIPELINES} == words(f"{KEYWORDS} allow_failure")
    monkeypatch.setenv("AIRFLOW_HOME", str(tmp_path))  # in a process of its own, since Airflow reads this once
    show = (
        "import inspect, trainstep_airflow.operators as o; "
        "print(*inspect.signature(o.TrainingJobOperator.__init__).parameters)"
    )
    shown = subprocess.run([sys.executable, "-c", show], check=True, stdout=subprocess.PIPE, text=True).stdout
    assert words(shown.splitlines()[-1]) == words(
        f"self {KEYWORDS} {FUNCTION} kubernetes_conn_id wait deferrable resume_after_clear kwargs"
    )


def test_editors_are_shown_the_keywords_of_the_pipeline_functions():
    import trainstep_kfp

    shown = set(inspect.signature(trainstep_kfp.pytorch_job).parameters)
    assert shown == words(f"{KEYWORDS} {FUNCTION} outputs allow_failure")
    current = subprocess.check_output([sys.executable, ROOT / "tools/kfp_stub.py"], text=True)
    assert (ROOT / "components/trainstep_kfp/__init__.pyi").read_text() == current, "run `make components`"
