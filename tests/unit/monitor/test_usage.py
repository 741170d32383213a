"""The step's usage and its findings, from made-up samples."""

from dataclasses import replace
from pathlib import Path

import pytest

from tests.harness.simulation import START, exited, job, output, play, pod
from tests.harness.usage import GIB, sample
from trainstep import Result
from trainstep.events import Ended
from trainstep.events.text import sentences
from trainstep.logs.samples import with_samples_apart
from trainstep.monitor.figures.story import story_so_far
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.history import History, after_failed_try
from trainstep.report.lines import story_text
from trainstep.report.page import page
from trainstep.spec import marks
from trainstep.wrapper.samples import USAGE, split_sample

SAMPLES = Path(__file__).parents[2] / "samples"
RUNNING = pod("master-0"), pod("worker-0")
GPUS = {"gpus": 4, "gpu_busy": 0.9, "gpus_unused": 0}


def left(replica, last, code=0, **fields):
    ended = exited(replica, code, 700, **fields)
    return replace(ended, exit=replace(ended.exit, sample=last))


def after(history):
    return {"annotations": {marks.HISTORY: history.model_dump_json()}} if history else {}


def succeeded(master, worker=..., history=None):
    pods = left("master-0", master), left("worker-0", master if worker is ... else worker)
    return play(
        job("Running", **after(history)), *RUNNING, 700, *pods, job("Succeeded", version=2, **after(history))
    ).result


def failed(last, reason="Error", **policy):
    pods = left("master-0", last, 137, reason=reason), left("worker-0", last, 137, reason=reason)
    return play(job("Running"), *RUNNING, 700, *pods, job(("Failed", "True", 700), version=2), **policy).ending


def live(*logged, pods=None, **fields):
    state = State.of(running := job("Running", **fields), pods or RUNNING, START)
    for each in logged:
        state.record(with_samples_apart(output("master-0", each.line(), 600)), START + 600)
    return story_so_far(state, running, START + 600)


def advice(result):
    return {each.kind: each.message for each in result.usage.findings}


class TestFigures:
    def test_the_highest_peak_and_the_means_of_all_replicas(self):
        other = sample(peak_memory_bytes=13 * GIB, cpu_cores=3, **GPUS | {"gpu_busy": 0.7})
        usage = succeeded(sample(**GPUS), other).usage
        assert (usage.peak_memory_bytes, usage.cpu_cores, usage.gpu_busy) == (13 * GIB, 2.5, 0.8)
        assert (usage.replicas, usage.of_replicas, usage.seconds, usage.findings) == (2, 2, 600, [])

    def test_no_sample_is_no_usage(self):
        assert succeeded(None).usage is None

    def test_a_live_story_has_the_leads_last_sample_and_says_so(self):
        story = live(sample(seconds=60, cpu_cores=1), sample(seconds=120, cpu_cores=3))
        assert "peak memory 12.0 GiB, CPU cores 3.00 (per replica; 1 of 2 measured, for 2m)" in story_text(story)

    def test_the_runs_of_a_restarted_container_add_up(self):
        first = sample(seconds=300, cpu_cores=4, peak_memory_bytes=14 * GIB)
        again = pod("master-0", restarts=1, last_exit=left("master-0", first, 1).exit)
        usage = live(first._replace(seconds=250), sample(began=400, seconds=100, cpu_cores=0), pods=[again]).usage
        assert (usage.seconds, usage.cpu_cores, usage.peak_memory_bytes, usage.replicas) == (400, 3, 14 * GIB, 1)

    @pytest.mark.parametrize("by", ["restart", "retry"])
    def test_earlier_attempts_count(self, by):
        ending = failed(sample(seconds=1800, cpu_cores=4, peak_memory_bytes=14 * GIB), max_restarts=1)
        history = ending.restart if by == "restart" else after_failed_try(ending, History(started=START), START)
        usage = succeeded(sample(cpu_cores=0), history=history).usage
        assert (usage.seconds, usage.cpu_cores, usage.peak_memory_bytes, usage.replicas) == (2400, 3, 14 * GIB, 2)
        assert live(**after(history)).usage == ending.result.usage

    def test_but_not_those_with_other_limits(self):
        history = failed(sample(peak_memory_bytes=8 * GIB, memory_limit_bytes=8 * GIB), max_restarts=1).restart
        usage = succeeded(sample(), history=history).usage
        assert (usage.seconds, usage.findings) == (600, [])

    def test_an_mpi_launchers_figures_are_not_those_of_its_ranks(self):
        launcher, worker = job().roles
        assert live(sample(), roles=(launcher, replace(worker, idle=True))).usage is None


class TestFindings:
    @pytest.mark.parametrize(
        ("figures", "expected"),
        [
            (
                GPUS | {"gpu_busy": 0.2, "gpus_unused": 0.75},
                "6 of 8 GPUs went unused for all of 10m; start a rank on each, as torchrun does, "
                "or lower `gpus_per_node`",
            ),
            (
                GPUS | {"gpu_busy": 0, "gpus_unused": 1, "cpu_throttled": 1},
                "8 of 8 GPUs went unused for all of 10m; see that the trainer uses CUDA, or lower `gpus_per_node`",
            ),
            (
                GPUS | {"gpu_busy": 0.3, "cpu_throttled": 0.8},
                "the GPUs in use were busy 30% of the time, and the CPU limit of 4 held the trainer back 80% of the "
                "time; raise `resources.cpu`",
            ),
            (
                {"peak_memory_bytes": 15 * GIB},
                "memory peaked at 15.0 GiB, 94% of its limit of 16.0 GiB; raise `resources.memory` to 18Gi",
            ),
            (
                {"peak_memory_bytes": 4 * GIB},
                "memory peaked at 4.0 GiB, 25% of its limit of 16.0 GiB; lower `resources.memory` to 5Gi",
            ),
            (
                {"peak_memory_bytes": 4 * GIB, "peak_shared_bytes": 3 * GIB},
                "memory peaked at 4.0 GiB, 25% of its limit of 16.0 GiB; lower `resources.memory` to 8Gi",
            ),
        ],
        ids=["some unused", "all unused", "starved", "near", "far below", "room for /dev/shm"],
    )
    def test_each_is_advice_that_names_its_setting_and_needs_five_minutes(self, figures, expected):
        result = succeeded(sample(**figures))
        [finding] = result.usage.findings
        assert (finding.message, f"`{finding.setting}`" in expected) == (expected, True)
        assert (result.state, result.warnings, result.message) == ("Succeeded", [], "")
        assert f"advice: {expected}" in sentences(Ended(result))
        assert advice(succeeded(sample(seconds=290, **figures))) == {}

    @pytest.mark.parametrize(
        "figures",
        [
            GPUS | {"gpu_busy": 0.3},
            GPUS | {"cpu_throttled": 1},
            {"gpus": 4, "cpu_throttled": 1},
            {"peak_memory_bytes": GIB, "memory_limit_bytes": None},
            {"peak_memory_bytes": GIB // 8, "memory_limit_bytes": GIB},
        ],
        ids=["idle for another reason", "throttled but busy", "MIG", "no limit", "nothing to gain"],
    )
    def test_none_without_evidence(self, figures):
        assert advice(succeeded(sample(**figures))) == {}

    def test_less_memory_is_advised_only_once_every_replica_has_shown_its_peak(self):
        small = sample(peak_memory_bytes=GIB)
        assert advice(failed(small).result) == advice(live(small, workers=0)) == {}
        assert advice(succeeded(small, sample())) == {}
        assert advice(succeeded(small, history=failed(small, "OOMKilled", max_restarts=1).restart)) == {}
        lead_only = play(
            job("Running", workers=2),
            left("master-0", small),
            left("worker-0", small),
            job("Succeeded", version=2, workers=2),
        )
        assert (advice(lead_only.result), lead_only.result.usage.replicas) == ({}, 2)

    def test_it_names_the_roles_that_it_has_measured(self):
        [message] = advice(succeeded(sample(peak_memory_bytes=GIB), None)).values()
        assert message.endswith("lower `resources.memory` of master to 2Gi")

    def test_there_are_at_most_three(self):
        poor = sample(gpus=4, gpu_busy=0.1, gpus_unused=0.5, cpu_throttled=1, peak_memory_bytes=GIB)
        result = succeeded(poor, poor._replace(memory_limit_bytes=GIB))
        assert list(advice(result)) == ["GpusUnused", "GpusStarved", "MemoryNearLimit"]

    def test_the_page_and_status_show_them_and_keep_text_as_text(self):
        master, worker = job().roles
        story = live(sample(peak_memory_bytes=15 * GIB), roles=(replace(master, name="<i>"), worker))
        assert "<dt>Peak memory</dt><dd>15.0 GiB</dd>" in page(story)
        assert "raise <code>resources.memory</code> of &lt;i&gt; to 18Gi" in page(story)
        assert "raise `resources.memory` of <i> to 18Gi" in story_text(story)

    def test_a_failed_step_shows_them_too(self):
        said = sentences(Ended(failed(sample(peak_memory_bytes=16 * GIB), "OOMKilled").result))
        assert said[-2].startswith("advice: memory peaked at 16.0 GiB")


class TestFormats:
    @pytest.mark.parametrize(
        "rest",
        [
            *("", "[]", "{}", '{"began":1,"seconds":2', '{"began":1,"seconds":2} more', "[" * 9999),
            *(f'{{"began":1,"seconds":{value}}}' for value in ("NaN", "-1", "1e999", '"2"', "null", '2,"gpus":0.5')),
        ],
        ids=lambda rest: rest[:40],
    )
    def test_a_line_that_only_looks_like_a_sample_stays_the_trainers(self, rest):
        assert with_samples_apart(said := output("master-0", USAGE + rest, 1)).lines == said.lines

    def test_words_before_a_sample_stay(self):
        apart = with_samples_apart(output("master-0", f"half a line{sample().line()}", 1))
        assert ([line.text for line in apart.lines], apart.samples) == (["half a line"], (sample(),))

    def test_a_field_of_a_later_release_is_passed_over(self):
        assert split_sample(sample().line().replace("{", '{"watts":"many",'))[1] == sample()

    def test_what_the_first_release_stored_still_opens(self):
        stored = Result.model_validate_json((SAMPLES / "usage-v1.json").read_text())
        assert succeeded(split_sample((SAMPLES / "usage-v1.txt").read_text())[1]).usage == stored.usage
