"""One log's progress: the training's counter, and the values that came with it."""

from dataclasses import dataclass, field, replace

from trainstep.metric_names import is_held_out, loss_name, results_among
from trainstep.monitor.logscan.progress.choice import Choice, goes_on
from trainstep.monitor.logscan.progress.counter import Counter, Epoch
from trainstep.monitor.logscan.progress.epochs import Epochs
from trainstep.monitor.logscan.progress.latest import Latest
from trainstep.monitor.logscan.progress.pairs import Pairs, may_be_a_pair
from trainstep.monitor.logscan.progress.plan import Plan
from trainstep.monitor.logscan.progress.series import Series
from trainstep.monitor.logscan.progress.sightings import Sighting
from trainstep.monitor.logscan.progress.strays import Stray, Strays
from trainstep.story import Unit


@dataclass(slots=True)
class Course:
    counter: Counter | None = None
    series: Series = field(default_factory=Series)
    latest: Latest = field(default_factory=Latest)
    epochs: Epochs = field(default_factory=Epochs)
    _pairs: Pairs = field(default_factory=Pairs)
    _plan: Plan = field(default_factory=Plan)
    _choice: Choice = field(default_factory=Choice)
    _doubted: tuple[Sighting, float] | None = None
    _strays: Strays = field(default_factory=Strays)
    _other_bar: Sighting | None = None  # the last one that is not followed
    _steps_beside_it: int = 0  # in a row

    @property
    def metrics(self) -> dict[str, float]:
        return self.latest.values

    def add(self, seen: Sighting, at: float, silence: float = 0, unit: Unit = "step") -> bool:
        """Returns whether the step rose. `silence` is for how long the log had been quiet before."""
        if seen.plan and not (self.series.has_pace and results_among(self.metrics)):  # training has yet to begin
            for noun, number in seen.plan:
                self._plan.note(noun, number)
        if seen.section:
            self._choice.is_evaluating = seen.section == "evaluation"
        if seen.may_be_a_date and not (self.counter and self.counter.limit == seen.total):
            seen = replace(seen, step=None, total=None)
        if may_be_a_pair(seen):
            if self._pairs.show_in(seen):
                self.counter = None
            seen = self._pairs.taken_apart(seen)
        self.epochs.learn_first(seen, self._plan)
        if seen.in_epoch and (seen.epochs or (self.epochs.heading and self.epochs.heading.epochs)):
            # An overall step is the surest, but only the epoch's own gives the total.
            seen = replace(seen, step=seen.in_epoch[0], total=seen.in_epoch[1], is_overall=False, is_doubtful=False)
        if seen.is_doubtful and not (self.counter and self.counter.unit == "step"):
            seen = self._without_doubt(seen, at)
        self._read_epoch(seen)
        epoch = self.epochs.of(seen, self._plan)
        offered, count = self._offered(seen, epoch, unit)
        if offered is None or not goes_on(self._chosen(offered, seen), offered, seen, epoch):
            self._choice.passed_over += offered is not None and offered.has_loss and offered.unit != "report"
            self._read_aside(seen, at)
            return False
        last = self.series.steps[-1] if self.series.steps else None
        is_present = self._advance(seen, count, epoch, at, silence)
        has_risen = bool(self.series.steps) and self.series.steps[-1] != last
        metrics = seen.metrics if seen.is_bar and is_present else self._under_heading(seen.metrics)
        loss = loss_name(self.metrics)
        if self._choice.is_second_loss(seen, loss or loss_name(metrics), has_risen=has_risen):
            metrics = {name: value for name, value in metrics.items() if name != loss}
        kept = self._keep(metrics, at)
        if not is_present:
            return False
        self.series.note(kept)
        if offered.unit == "report":  # a bar may yet show their steps
            self._strays.hold(Stray(kept, at, None))
        return offered.unit != "report" and has_risen

    def add_wipes(self, bars: list[Sighting], at: float) -> bool:
        """The states at which a bar let other lines through. Returns whether the step rose."""
        counter = self.counter
        if counter and counter.is_bar:
            bars = [bar for bar in bars if bar.total == counter.limit and (bar.step or 0) > counter.count]
        if len(bars) != len(self._strays.waiting):
            # Where both streams are one, the line that it let through comes next.
            return len(bars) == 1 and self.add(bars[0], at)
        for bar, stray in zip(bars, self._strays.take(), strict=True):
            if self.add(bar, stray.at):
                self.series.note(self.latest.kept_of(stray.metrics))
        return bool(bars)

    def _without_doubt(self, seen: Sighting, at: float) -> Sighting:
        """A count that has risen is no setting. One that has not is left out."""
        earlier, self._doubted = self._doubted, (seen, at)
        is_same_line = earlier is not None and earlier[0].metrics.keys() <= seen.metrics.keys()
        if earlier and is_same_line and (seen.step or 0) > (earlier[0].step or 0):
            self.add(replace(earlier[0], is_doubtful=False), earlier[1])
            return seen
        return replace(seen, step=None) if results_among(seen.metrics) else Sighting()

    def _read_epoch(self, seen: Sighting) -> None:
        if seen.is_bar and seen.noun == "epoch":
            self.epochs.bar = Epoch(seen.step or 0, seen.total)
        if seen.epoch is None or seen.step is not None:
            return
        steps = self.counter if self.counter and self.counter.unit == "step" else None
        if steps and seen.ends_epoch and (epoch := self.epochs.of(seen, self._plan)):
            steps.end_epoch(epoch)
        elif not (seen.ends_epoch and seen.metrics):
            self.epochs.begin(seen)
            self._choice.is_evaluating = False
            if steps:
                steps.outlast_epochs()

    def _offered(self, seen: Sighting, epoch: Epoch | None, unit: Unit) -> tuple[Counter | None, int]:
        """The kind of counter that this line belongs to, and its count."""
        if seen.step is not None:
            return Counter(unit, seen.is_bar, seen.total or None, seen.has_loss, seen.is_overall), seen.step
        has_loss = seen.has_loss and not self._choice.is_evaluating
        counts_epochs = self.counter is not None and self.counter.unit == "epoch"
        is_summary = seen.epoch is not None and seen.ends_epoch and (seen.metrics or counts_epochs)
        is_under_heading = seen.epoch is None and not self._choice.is_evaluating and results_among(seen.metrics)
        if epoch and (is_summary or is_under_heading or has_loss):
            return Counter("epoch", limit=epoch.total, has_loss=has_loss), epoch.done + 1
        if not (has_loss and loss_name(seen.metrics)):
            return None, 0
        reports = self.counter.count if self.counter and self.counter.unit == "report" else 0
        return Counter("report", has_loss=True), reports + 1

    def _chosen(self, offered: Counter, seen: Sighting) -> Counter:
        """The counter to follow from here on."""
        previous = self.counter
        if previous and not self._choice.prefers(offered, previous, seen, len(self.series.steps), self.metrics):
            return previous
        offered.plan, offered.noun = self._plan, "epoch" if offered.unit == "epoch" else seen.noun
        self._choice.is_accompanied = previous is not None and previous.unit == "report" and not offered.has_loss
        if not self._choice.is_accompanied:
            self.latest = Latest()
        self.counter, self.series, self._strays, self._choice.passed_over = offered, Series(), Strays(), 0
        return offered

    def _advance(self, seen: Sighting, count: int, epoch: Epoch | None, at: float, silence: float) -> bool:
        """Returns whether the line is of the counter's present step."""
        counter, series = self.counter, self.series
        assert counter is not None
        recounts = counter.recounts
        if seen.is_overall:
            is_present = counter.advance_overall(count, seen.total, is_minimum=seen.is_total_a_minimum)
        else:
            is_present = counter.advance(count, seen.total, epoch if counter.unit == "step" else None)
        if not is_present:
            return False
        if seen.noun != counter.noun and seen.has_loss and self._plan.of(seen.noun):  # `step` and `iter` may alternate
            counter.noun = seen.noun
        counter.has_loss |= seen.has_loss and (seen.step is not None or counter.unit != "step")
        self._strays.counted_at, step = at, counter.step
        if series.steps and (step < series.steps[-1] or counter.recounts > recounts):  # its points were miscounted
            series = self.series = Series()
        if counter.is_bar and step == 0:  # it has only been drawn, and a trainer that resumes may jump from here
            return True
        last = series.steps[-1] if series.steps else -1
        if step > last:
            series.rise(at, step, silence)
            self._choice.is_evaluating, self._choice.passed_over = False, 0
        if self._strays.waiting and counter.unit != "report":
            self._strays.place(last, step, series, self.latest)
        if self._other_bar and step > last and not counter.limit:
            self._borrow_total(counter, self._other_bar)
        return True

    def _borrow_total(self, counter: Counter, bar: Sighting) -> None:
        """From a bar that has kept pace with the lines."""
        is_beside = bar.step is not None and bar.step != bar.total and abs(bar.step - counter.step) <= 1
        self._steps_beside_it, self._other_bar = self._steps_beside_it + 1 if is_beside else 0, None
        if self._steps_beside_it > 1:
            counter.limit = bar.total

    def _read_aside(self, seen: Sighting, at: float) -> None:
        """A line that is not of the training's counter."""
        counter = self.counter
        if seen.is_bar:
            self._other_bar = seen
        if not seen.metrics or seen.is_bar or (seen.total and counter and counter.has_loss):
            return
        metrics = self._under_heading(seen.metrics)
        if any("loss" in name for name in metrics):
            self._choice.is_evaluating = False
        if counter is None:
            self._keep(metrics if seen.is_given else results_among(metrics), at)
            return
        if counter.has_loss:  # nothing else takes the place of the loss that comes with the steps
            metrics = {name: value for name, value in metrics.items() if not self.latest.would_change_the_loss(name)}
        elif seen.has_loss:
            self._choice.is_accompanied |= not counter.is_done or counter.is_total_a_minimum
        stray = Stray(self._keep(metrics, at), at, seen.step)
        self._strays.pair(stray, counter, self.series, is_untimed=seen.is_untimed)

    def _under_heading(self, metrics: dict[str, float]) -> dict[str, float]:
        if not self._choice.is_evaluating:
            return metrics
        unmarked = {name for name in results_among(metrics) if "train" not in name and not is_held_out(name)}
        return {f"val_{name}" if name in unmarked else name: metrics[name] for name in metrics}

    def _keep(self, metrics: dict[str, float], at: float) -> dict[str, float]:
        kept = self.latest.take(metrics, at)
        if not self.series.values.keys() <= self.metrics.keys():
            self.series.keep_only(self.metrics)
        return kept
