"""What is read from the logs of well-known trainers and of home-made loops."""

import gzip
import math
import re
from dataclasses import dataclass

import pytest

from tests.harness.waiting import timestamp
from tests.trainers.score import LOGS, PARTLY, RIGHT, WRONG, cases_in, course_after, read, verdict
from trainstep.clock import Clock
from trainstep.logs.control import Control, Orders, Request
from trainstep.logs.pod import PodLog
from trainstep.metric_names import MOST_METRICS, loss_name
from trainstep.monitor.observe.observations import Line, Pod


@pytest.mark.parametrize("case", cases_in(LOGS), ids=lambda case: case["trainer"])
def test_a_log(case):
    found = read(case["lines"])
    assert verdict(case, found) == RIGHT, found
    assert found["step_at_least"] == case.get("step_at_least")
    assert found["total_at_least"] == case.get("total_at_least")
    assert len(found["metrics"]) <= MOST_METRICS


@pytest.mark.parametrize(
    ("line", "result"), [("step 5/9 loss 1", RIGHT), ("step 5 loss 1", PARTLY), ("step 5/9 loss 2", WRONG)]
)
def test_the_score(line, result):
    assert verdict({"step": 5, "total": 9, "loss": 1}, read([line])) == result


@pytest.mark.parametrize(("step", "result"), [(120, PARTLY), (110, PARTLY), (109, WRONG)])
def test_the_score_of_a_minimum(step, result):
    assert verdict({"step": step, "total": 200, "loss": 1}, read(["[11/20][10/10] loss 1"])) == result


def test_a_count_that_only_seemed_overall_leaves_no_jump_in_the_curve():
    lines = [Line(f"Epoch [2/10], Step [{step}/600], Loss: 1", step, step) for step in range(100, 501, 100)]
    assert list(course_after(lines).series.steps) == [900, 1000, 1100]


@pytest.mark.parametrize(
    ("names", "loss"),
    [
        ("val_loss loss train_loss", "loss"),
        ("best_loss train_loss min_loss", "train_loss"),
        ("loss_cls total_loss loss_mask", "total_loss"),
        ("lm_loss mtp_1_loss loss_scale", "lm_loss"),
        ("train/crossentropyloss train/zloss", "train/crossentropyloss"),
        ("actor/pg_loss actor/loss", "actor/loss"),
        ("eval-logloss train-logloss", "train-logloss"),
        ("Validation_Loss Loss", "Loss"),
        ("contrastive_loss lr", "contrastive_loss"),
        ("box_loss cls_loss", None),
        ("actor/loss critic/loss", None),
        ("kl_loss reward", None),
        ("loss_val dev/loss vloss best_loss loss_scale loss_weight", None),
    ],
)
def test_which_is_the_training_loss(names, loss):
    assert loss_name(names.split()) == loss
    assert loss_name(names.split()[::-1]) == loss  # a database may store them in any order


def test_the_telling_metrics_push_out_those_that_came_first():
    noise = " ".join(f"layer_{letter}=1" for letter in "abcdefghij")
    found = read([f"step 1 {noise} loss=2", f"step 2 {noise} loss=1 lr=0.1 acc=0.5", "val_loss=3"])
    assert {"loss", "lr", "acc", "val_loss"} < set(found["metrics"])


class TestTransformers:
    """Its bar goes to standard error, and its losses, every tenth step, to standard output."""

    WRITTEN = gzip.decompress(LOGS.with_name("transformers.log.gz").read_bytes())
    REPORT = re.compile(rb"(\{'.*\}\n)")
    LOSSES = dict(zip(range(10, 121, 10), map(float, re.findall(rb"'loss': '(.*?)'", WRITTEN)), strict=True))

    def in_a_containers_log(self, held_back):
        """The runtime keeps an unfinished line until so many bytes have gathered. A step takes a second."""
        log, unfinished, at, is_new_line = b"", b"", 10**18, True

        def write(data):
            nonlocal log, is_new_line
            log += f"{timestamp(at, 9)} ".encode() * is_new_line + data
            is_new_line = data.endswith(b"\n")

        for piece in self.REPORT.split(self.WRITTEN):
            if self.REPORT.fullmatch(piece):
                write(piece)
                continue
            for state in re.split(rb"(?=\r)|(?<=\n)", piece):
                at += 10**9 if b"/120" in state else 1000
                unfinished += state
                if len(unfinished) > held_back:
                    write(unfinished[:held_back])
                    unfinished = unfinished[held_back:]
                if unfinished.endswith(b"\n"):
                    write(unfinished)
                    unfinished = b""
        return log

    def points(self, log):
        pod = Pod(name="p", uid="p", version=1, job_uid=None, role="master", index=0, created=0, container="main")
        orders = Orders(pod)
        outputs = PodLog(lambda *_: Answer(log), "main", Clock()).read(Request(orders, keep_up=False), Control(orders))
        course = course_after([line for output in outputs for line in output.lines])
        assert (course.counter.step, course.counter.total, course.metrics["loss"]) == (120, 120, self.LOSSES[120])
        column = zip(course.series.steps, course.series.values["loss"], strict=True)
        return {step: value for step, value in column if not math.isnan(value)}

    def test_a_bar_that_is_held_back_still_shows_each_losses_step(self):
        assert self.points(self.in_a_containers_log(held_back=16384)) == self.LOSSES

    @pytest.mark.parametrize("held_back", range(900, 3000, 173))
    def test_a_bar_that_comes_in_pieces_gives_no_loss_a_wrong_step(self, held_back):
        points = self.points(self.in_a_containers_log(held_back))
        assert points.items() <= self.LOSSES.items()
        assert len(points) >= 6


@dataclass
class Answer:
    content: bytes
    was_cut: bool = False

    def chunks(self):
        yield self.content

    def cut(self): ...
