"""The stopping rules, against Airflow's real scheduler, triggerer and API server, with local jobs.

Airflow starts once, and the scenarios run side by side. TRAINSTEP_TEST_AIRFLOW names another environment
to take Airflow from, such as .tools/airflow2.
"""

import re
import signal
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing

import pytest

from tests.engines.airflow.services import Services

MODES = ("blocking", "deferred")
TIMED = ("blocking_timed", "deferred_timed", "deferred_run_timed")


def marking_stops_the_job(airflow, mode, state):
    run = airflow.trigger(mode).waiting()
    assert re.fullmatch(r"https://dashboard\.example/default/train-\S+", run.link())
    assert "kind: PyTorchJob" in run.rendered()["manifest"]
    run.mark(state)
    run.until(lambda: not run.alive())
    run.until(lambda: run.state() == state)
    assert len(run.starts()) == 1
    assert airflow.is_2 or "state Running" not in run.tab()[1]


def clearing_replaces_the_job(airflow, mode):
    run = airflow.trigger(mode).waiting()
    run.clear()
    run.until(lambda: len(run.starts()) == 2 and run.alive() == run.starts()[1:])
    run.waiting().finish("success")
    assert len({folder for _, folder in run.starts()}) == len(run.starts()) == 2
    assert [each["reason"] for each in run.result()["earlier_attempts"]] == ["Cancelled"]


def a_stopped_try_hands_over_its_cost_and_folder(airflow, mode, how):
    run = airflow.trigger(f"{mode}_resuming").waiting()
    assert run.jobs()
    (run.folder / "hold").touch()  # so that the next try cannot be the one to stop the job
    if how == "marked":
        run.mark("failed")
        run.until(lambda: not run.alive())
        run.over("failed")
    run.clear()
    run.until(lambda: not run.jobs() and run.hand_overs())
    (run.folder / "hold").unlink()
    run.until(lambda: len(run.starts()) == 2)
    run.waiting().finish("success")
    (earlier,) = run.result()["earlier_attempts"]
    assert earlier["reason"] == "Cancelled"
    assert earlier["run_seconds"] > 0
    assert run.hand_overs() == []
    assert len({folder for _, folder in run.starts()}) == 1
    assert "the work has changed (env.FIX), and goes on" in run.log(2)


def a_time_limit_stops_the_job(airflow, dag):
    run = airflow.timed[dag]
    run.until(lambda: not run.alive())
    run.until(lambda: run.state() in ("failed", "skipped"))


def a_lost_worker_leaves_the_job_to_the_next_try(airflow, number):
    run = airflow.trigger("blocking_with_retry").waiting()
    run.signal_worker(number)
    run.until(lambda: "attached to" in run.log(2))
    run.finish("success")
    assert len(run.starts()) == 1


def the_last_try_stops_the_job_when_its_worker_is_lost(airflow):
    run = airflow.trigger("blocking").waiting()
    run.signal_worker(signal.SIGTERM)
    run.until(lambda: not run.alive())
    run.until(lambda: run.state() == "failed")


def a_retry_trains_again(airflow):
    run = airflow.trigger("deferred_with_retry").waiting()
    run.exit(3)
    run.until(lambda: len(run.starts()) == 2)
    run.finish("success")
    assert "exited with code 3" in run.log(1)


def a_short_job_does_not_resume_its_task_at_once(airflow):
    run = airflow.trigger("deferred")
    run.until(run.starts)
    run.finish("success")
    assert run.seconds() >= 20


def a_clear_and_a_new_run_of_the_same_id_train_again(airflow):
    run = airflow.trigger("blocking").waiting()
    run.finish("success")
    run.over().clear()
    run.until(lambda: len(run.starts()) == 2)
    run.finish("success")
    run.over().recreate()
    run.until(lambda: len(run.starts()) == 3)
    run.finish("success")
    assert len({checkpoints for _, checkpoints in run.starts()}) == 3


def a_rescheduled_sensor_follows_a_detached_job(airflow):
    run = airflow.trigger("detached")
    run.until(lambda: run.alive() and run.state("sense") == "up_for_reschedule")
    run.exit(0)
    run.until(lambda: run.state("sense") == "success")


def the_tab_is_live_and_stays(airflow, mode):
    if airflow.is_2:
        pytest.skip("Airflow 2 has no tab")
    run = airflow.trigger(mode).waiting()
    run.say("step 4,200 of 10,000, loss 0.31")
    run.until(lambda: "step 4,200 of 10,000" in run.tab()[1])
    run.say("NameError: name 'modle' is not defined")
    run.exit(1)
    run.until(lambda: run.state() == "failed")
    shown = run.tab()[1]
    assert all(words in shown for words in ("step 4,200 of 10,000", "modle", "Fix the training code", "<polyline"))
    assert '<script data-seconds="5">' in shown  # the task may yet be cleared
    assert "[Code] Fix the training code." in run.log(1)
    assert "no such task" in run.tab(task_id="other")[1]
    assert (run.tab(dag_id="~")[0], run.tab(signed_in=False)[0]) == (422, 401)


SCENARIOS = [
    *((a_time_limit_stops_the_job, dag) for dag in TIMED),
    *((marking_stops_the_job, mode, state) for mode in MODES for state in ("failed", "success")),
    *((clearing_replaces_the_job, mode) for mode in MODES),
    *((a_stopped_try_hands_over_its_cost_and_folder, mode, how) for mode in MODES for how in ("cleared", "marked")),
    *((a_lost_worker_leaves_the_job_to_the_next_try, number) for number in (signal.SIGTERM, signal.SIGKILL)),
    (the_last_try_stops_the_job_when_its_worker_is_lost,),
    (a_retry_trains_again,),
    *((the_tab_is_live_and_stays, mode) for mode in MODES),
    (a_short_job_does_not_resume_its_task_at_once,),
    (a_clear_and_a_new_run_of_the_same_id_train_again,),
    (a_rescheduled_sensor_follows_a_detached_job,),
]


@pytest.fixture(scope="module")
def airflow(tmp_path_factory):
    with closing(Services(tmp_path_factory.mktemp("airflow"))) as services:
        services.start()
        yield services


@pytest.fixture(scope="module")
def outcomes(airflow, request):
    items = (item for item in request.session.items if getattr(item, "function", None) is test_scenario)
    chosen = [item.callspec.params["scenario"] for item in items]
    # These go first, so that their jobs run before their limits pass, however busy the others keep the machine.
    airflow.timed = {dag: airflow.trigger(dag) for dag in TIMED if (a_time_limit_stops_the_job, dag) in chosen}
    for run in airflow.timed.values():
        run.until(run.starts)
    with ThreadPoolExecutor(len(SCENARIOS)) as pool:
        yield {scenario: pool.submit(scenario[0], airflow, *scenario[1:]) for scenario in chosen}


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda s: "-".join([s[0].__name__, *map(str, s[1:])]))
def test_scenario(outcomes, scenario):
    outcomes[scenario].result()


def test_a_deferred_job_and_its_log_outlive_the_triggerer(airflow, outcomes):
    run = airflow.trigger("deferred").waiting()
    wait(outcomes.values())  # they need their triggerer
    run.say("before the restart")
    run.until(lambda: "before the restart" in run.log(1))
    airflow.stop("triggerer")
    run.say("while nobody watched")
    assert run.alive()
    airflow.launch("triggerer")
    run.until(lambda: "while nobody watched" in run.log(1))
    run.finish("success")
    assert len(run.starts()) == 1
