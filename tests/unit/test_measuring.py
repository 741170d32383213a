"""What the wrapper makes of a cgroup's files and of nvidia-smi's answers, on a clock that the test sets."""

import os
from types import SimpleNamespace

import psutil
import pytest

from tests.harness.usage import GIB, MIB, CgroupFiles, answers, nvidia_smi, recorded_answer, uuid
from trainstep.wrapper import meter, results
from trainstep.wrapper.cgroup import Cgroup
from trainstep.wrapper.gpus import Gpus
from trainstep.wrapper.pod import Settings
from trainstep.wrapper.results import PRINTED, Given, sealed
from trainstep.wrapper.samples import split_sample
from trainstep.wrapper.stacks import STACKS


@pytest.fixture(params=["v1", "v2", "privileged"])
def files(request, tmp_path):
    return CgroupFiles(tmp_path, request.param, memory_limit=16 * GIB, cpu_limit=2.5)


class Metered:
    """Stands where the wrapper's init and its output do."""

    def __init__(self, files, monkeypatch):
        self.now, self.heard_at, self.lines, self.message = 1000, 1000, [], files.root / "message"
        self.message.touch()
        monkeypatch.setattr(meter, "time", SimpleNamespace(monotonic=lambda: self.now))
        monkeypatch.setattr(results, "TERMINATION_LOG", self.message)
        self.meter = meter.Meter(Settings(), Cgroup(files.root))

    def add_between_lines(self, line):
        self.lines.append(line.decode())

    def after(self, seconds):
        self.now += seconds
        self.meter.look(self)

    def last(self):
        self.meter.finish(self)
        return split_sample(self.message.read_text())[1]


@pytest.fixture
def run(files, monkeypatch):
    return Metered(files, monkeypatch)


class TestCgroup:
    def test_shared_memory_counts_and_the_page_cache_does_not(self, files, run):
        run.meter.start()
        files.holds(anon=3 * GIB, shared=GIB, cache=12 * GIB)
        run.after(1)
        files.holds(anon=GIB, cache=12 * GIB)
        last = run.last()
        assert (last.peak_memory_bytes, last.peak_shared_bytes, last.memory_limit_bytes) == (4 * GIB, GIB, 16 * GIB)

    def test_a_peak_between_two_looks_is_not_missed(self, files, run):
        files.holds(anon=MIB, cache=GIB)
        run.meter.start()
        files.holds(anon=5 * GIB, cache=GIB)
        files.holds(anon=MIB, cache=GIB)
        run.after(0.5)
        assert run.last().peak_memory_bytes == 5 * GIB

    def test_but_a_page_cache_that_came_and_shrank_is_none(self, files, run):
        run.meter.start()
        files.holds(anon=GIB, cache=3 * GIB)
        files.holds(anon=GIB, cache=2 * GIB)
        run.after(0.5)
        assert run.last().peak_memory_bytes == GIB

    def test_what_the_preparation_took_does_not_count(self, files, run):
        files.holds(anon=9 * GIB)
        files.has_run(seconds=500, throttled_periods=2000)
        run.after(200)
        files.holds(anon=MIB)
        run.meter.start()
        files.holds(anon=GIB)
        files.has_run(seconds=700, throttled_periods=2250)
        run.after(100)
        last = run.last()
        assert (last.seconds, last.peak_memory_bytes) == (100, GIB)
        assert (last.cpu_cores, last.cpu_throttled, last.cpu_limit) == (2, 0.25, 2.5)

    def test_a_command_that_never_started_has_no_figures(self, run):
        run.after(100)
        assert (run.last(), run.lines) == (None, [])

    @pytest.mark.parametrize("layout", ["v1", "v2"])
    def test_no_limit_is_none(self, tmp_path, layout):
        cgroup = Cgroup(CgroupFiles(tmp_path, layout).root)
        assert (cgroup.memory_limit(), cgroup.cpu_limit(), cgroup.memory().held) == (None, None, 10 * MIB)

    def test_a_cgroup_that_is_shared_with_our_parent_says_nothing_of_the_replica(self, files):
        for folder in (files.memory, files.cpu):
            (folder / "cgroup.procs").write_text(f"{os.getppid()}\n{os.getpid()}\n")
        assert (Cgroup(files.root).memory(), Cgroup(files.root).cpu()) == (None, None)

    def test_nor_does_the_whole_machines(self, files):
        for folder in (files.memory, files.cpu):
            (folder / "release_agent").touch()
            (folder / "cgroup.events").unlink(missing_ok=True)
        assert (Cgroup(files.root).memory(), Cgroup(files.root).cpu()) == (None, None)

    @pytest.mark.parametrize("content", [b"", b"anon x\n", b"\xff\xfe"])
    def test_a_file_that_makes_no_sense_gives_no_figure(self, files, run, content):
        (files.memory / "memory.stat").write_bytes(content)
        run.meter.start()
        files.has_run(seconds=101)
        run.after(100)
        assert (run.last().peak_memory_bytes, run.last().cpu_cores) == (None, 1)


class TestTelling:
    def test_a_line_a_minute_and_ever_fewer_in_a_silence(self, run):
        run.meter.start()
        for _ in range(360):
            run.heard_at = run.now
            run.after(10)
        assert len(run.lines) == 60
        for _ in range(24 * 60):
            run.after(60)
        assert len(run.lines) < 100

    def test_the_last_sample_follows_a_sealed_result(self, run):
        run.meter.start()
        run.after(1)
        run.message.write_text(result := sealed([Given(PRINTED, "{}")])[0])
        assert run.last().seconds == 1
        assert (split_sample(run.message.read_text())[0], run.lines) == (result, [])

    @pytest.mark.parametrize("left", ["the trainer's words", f"{STACKS}eJw=", f"{results.SEALED}{'x' * 4000}"])
    def test_it_goes_to_the_log_if_the_message_is_taken_or_full(self, run, left):
        run.meter.start()
        run.after(1)
        run.message.write_text(left)
        assert (run.last(), run.message.read_text(), len(run.lines)) == (None, left, 1)


def wait_for_children(known):
    psutil.wait_procs([child for child in psutil.Process().children() if child not in known])


class TestGpus:
    @pytest.fixture
    def shares(self, tmp_path, monkeypatch):
        """After each of the scripts has been nvidia-smi for a minute."""

        def measure(count, *scripts):
            gpus, known, now = Gpus(count, pause=10), psutil.Process().children(), 0
            for script in scripts:
                monkeypatch.setenv("PATH", nvidia_smi(tmp_path, script))
                for _ in range(6):
                    gpus.look(now := now + 10)
                    wait_for_children(known)
                    gpus.look(now)
            return gpus.shares(now)

        return measure

    def test_the_mean_over_time_and_gpus(self, shares):
        assert shares(2, answers((100, 70000), (60, 70000)), answers((0, 70000), (40, 70000))) == (0.5, 0)

    @pytest.mark.parametrize(("name", "expected"), [("empty", (0, 1)), ("opened", (0, 0)), ("busy", (1, 0))])
    def test_a_real_gpu(self, shares, name, expected):
        assert shares(1, recorded_answer(name)) == expected

    def test_a_gpu_is_unused_only_if_it_never_worked_or_held_anything(self, shares):
        first, then = answers((80, 9000), (0, 4), (0, 4), (0, 520)), answers((0, 4), (0, 4), (0, 4), (0, 4))
        assert shares(4, first, then) == (0.1, 0.5)

    @pytest.mark.parametrize(
        "script",
        [
            answers(("[N/A]", "[Insufficient Permissions]"), ("[N/A]", "[Insufficient Permissions]")),
            answers((0, 4), ("[GPU requires reset]", 4)),
            answers((0, 4)),
            "echo 'Failed to initialize NVML: Unknown Error'; exit 255",
            "kill -SEGV $$",
            r"printf '\377\376'",
        ],
        ids=["MIG", "one is broken", "one is missing", "no driver", "crash", "noise"],
    )
    def test_no_figure_without_an_answer_for_each_gpu(self, shares, script):
        assert shares(2, script) == (None, None)

    def test_nor_if_most_of_the_run_went_unseen(self, shares):
        assert shares(1, answers((0, 4)), "exit 255", "exit 255") == (None, None)

    @pytest.mark.parametrize(("given", "expected"), [(f"{uuid(1)},{uuid(2)}", (0.3, 0)), ("all", (None, None))])
    def test_the_gpus_of_other_pods_are_left_out(self, shares, monkeypatch, given, expected):
        monkeypatch.setenv("NVIDIA_VISIBLE_DEVICES", given)
        assert shares(2, answers((0, 4), (20, 900), (40, 900), (100, 900))) == expected

    def test_a_replica_without_gpus_does_not_ask(self, shares, tmp_path):
        assert shares(0, answers((90, 900))) == (None, None)
        assert (tmp_path / "calls").read_text() == ""

    @pytest.mark.parametrize("script", ["sleep 600", "yes"])
    def test_one_that_hangs_is_killed_and_has_no_successor(self, tmp_path, monkeypatch, script):
        monkeypatch.setenv("PATH", nvidia_smi(tmp_path, script))
        gpus, known = Gpus(1, pause=10), psutil.Process().children()
        gpus.look(10)
        [hung] = (child for child in psutil.Process().children() if child not in known)
        for now in range(20, 600, 10):
            gpus.look(now)
        assert hung.wait(60) == -9
        assert (psutil.Process().children(), gpus.shares(600)) == (known, (None, None))
