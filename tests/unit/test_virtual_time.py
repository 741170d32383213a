"""The parts of a step that take minutes, run in virtual time."""

import json
import logging
from dataclasses import replace

import pytest

from tests.harness.memory import MemoryBackend, VirtualTime
from tests.harness.simulation import REF, START, exited, job, output, pending, play, pod, timeline_of
from trainstep import ClusterError, Reason
from trainstep.engine import Jobs, Reporter, events
from trainstep.events.text import sentences
from trainstep.monitor.observe.observations import ClusterEvent, Output
from trainstep.request_errors import Denied, Unavailable
from trainstep.spec import marks
from trainstep.spec.secrets import Secrets
from trainstep.step.context import Context
from trainstep.step.pace import Pace
from trainstep.step.program import Sleep, call, together

RUNNING = (job("Running"), pod("master-0"), pod("worker-0"))
SUCCEEDED = job(("Succeeded", "True", 200), version=2)


def test_a_step_reports_its_story_as_events():
    run = play(*RUNNING, 5, output("master-0", "step 1", 5), 200, exited("master-0", 1, 200), job("Failed", version=2))
    story = [type(event) for _, event in run.events if not isinstance(event, events.Assessed)]
    assert story == [events.StateChanged, events.Lines, events.Decided, events.Concluded]


def test_a_job_with_no_progress_to_tell_has_a_heartbeat_only_when_it_is_quiet():
    ends = (exited("master-0", 0, 200), exited("worker-0", 0, 200), SUCCEEDED)
    run = play(*RUNNING, 50, output("master-0", "hello", 50), 200, *ends, pace=Pace())
    beats = [sentences(event) for _, event in run.events if isinstance(event, events.Heartbeat)]
    assert run.times_of(events.Heartbeat) == [110, 170]
    assert beats == [["still running; replicas silent for 1m"], ["still running; replicas silent for 2m"]]


@pytest.mark.parametrize(("late", "outputs"), [(1, {"loss": 1}), (5, {})])
def test_the_result_of_a_replica_that_exits_just_after_the_job_ends_is_awaited(late, outputs):
    result = exited("master-0", 0, 200 + late, message='{"loss": 1}')
    run = play(*RUNNING, 200, exited("worker-0", 0, 200), SUCCEEDED, 200 + late, result, finish_timeout=0)
    assert run.result.outputs == outputs


def test_a_job_that_we_fail_is_recorded_deleted_and_left_with_no_pod():
    backend = play(*RUNNING, timeout="1h").backend
    assert json.loads(backend.annotations[marks.OUTCOME])["result"]["reason"] == "Timeout"
    assert (backend.deleted, backend.pods(None)) == (True, [])


def test_a_job_that_the_operator_failed_is_kept_without_its_running_pods():
    backend = play(*RUNNING, 9, exited("master-0", 1, 9), job("Failed", version=2)).backend
    assert (backend.deleted, list(backend.deleted_at)) == (False, ["train-worker-0"])


def test_a_pod_that_its_node_never_stops_is_named_once_its_grace_has_long_passed():
    stuck = pod("worker-0", 2, deleted=START + 9, killed_by=START + 39)
    run = play(*RUNNING, 9, stuck, job("Failed", version=2))
    assert run.result.message.endswith("kubectl delete pod --force --namespace ml train-worker-0")
    assert 69 <= run.backend.clock.now() - START <= 72


def test_lines_that_were_skipped_may_have_been_progress():
    def silent(at):
        return (at, *(Output(name, "pytorch", known_until=START + at) for name in ("master-0", "worker-0")))

    flood = Output("master-0", "pytorch", written=START + 90, skipped=5000)
    run = play(*RUNNING, 90, flood, *silent(150), *silent(195), stall_timeout=100, progress_pattern="epoch")
    assert (run.result.reason, run.seconds) == ("Stalled", 195)
    assert events.LinesSkipped("master-0", 5000) in [event for _, event in run.events]


@pytest.mark.parametrize(("age", "reason"), [(30, None), (200, "MissingDependency")])
def test_a_glance_waits_for_events_only_if_the_job_is_overdue(age, reason):
    missing = ClusterEvent("master-0", "FailedMount", 'secret "keys" not found', START, START + age)
    creating = pending("master-0", waiting=("ContainerCreating", ""))
    backend = MemoryBackend(timeline_of(age, job(workers=0), creating, missing))
    result = backend.clock.drive(Jobs(backend, Reporter(print)).glance(REF))
    assert (result and result.reason, backend.deleted) == (reason, False)
    assert backend.clock.elapsed() <= (11 if reason else 0)


def test_a_denial_is_never_tried_again():
    backend, errors = MemoryBackend(timeline_of(job())), [Denied("no"), Unavailable("reset")]

    def request():
        raise errors.pop()

    with pytest.raises(Denied):
        backend.clock.drive(Context(backend, print).retry(request, 600))


@pytest.mark.parametrize(("outage", "least"), [(0, 30), (200, 230), (590, 600)])
def test_refused_credentials_get_their_half_minute_after_an_outage_too(outage, least):
    backend = MemoryBackend(timeline_of(job()))

    def request():
        is_back = backend.clock.elapsed() >= outage
        raise Unavailable("no", reason=Reason.ACCESS_DENIED if is_back else Reason.CLUSTER_UNREACHABLE)

    with pytest.raises(ClusterError):
        backend.clock.drive(Context(backend, print).retry(request, 600))
    assert least <= backend.clock.elapsed() <= least + 6


def test_programs_that_run_together_pause_together_and_get_their_own_errors():
    clock = VirtualTime(START)

    def program(seconds):
        yield Sleep(seconds)
        try:
            return (yield from call(lambda: 60 / seconds))
        except ZeroDivisionError:
            return None

    assert clock.drive(together([program(30), program(0), program(20)], clock)) == [2, None, 3]
    assert clock.elapsed() == pytest.approx(30, abs=0.01)


def test_decisions_are_logged_without_secrets(caplog):
    caplog.set_level(logging.DEBUG, "trainstep")
    refused = pending("master-0", waiting=("InvalidImageName", "cannot parse hunter22"))
    play(replace(job(workers=0), secrets=Secrets(("hunter22",))), refused)
    assert "verdict on PyTorchJob ml/train: ImageUnavailable" in caplog.text
    assert "hunter22" not in caplog.text
