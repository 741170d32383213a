"""The latest values of a log's most telling metrics, whether their step is known or not."""

import math
from dataclasses import dataclass, field

from trainstep.metric_names import loss_name, most_telling


@dataclass(slots=True)
class Latest:
    values: dict[str, float] = field(default_factory=dict)
    diverged_at: float | None = None  # since when the training loss has not been finite
    diverged_times: int = 0
    _loss: str | None = None

    def take(self, metrics: dict[str, float], at: float) -> dict[str, float]:
        """Returns those of them that it keeps."""
        if metrics.keys() <= self.values.keys():
            self.values.update(metrics)
        else:
            known = {**self.values, **metrics}
            telling = most_telling(tuple(known))
            self.values = {name: value for name, value in known.items() if name in telling}
            self._loss = loss_name(self.values)
            metrics = self.kept_of(metrics)
        if self._loss is None or math.isfinite(self.values[self._loss]):
            self.diverged_at, self.diverged_times = None, 0
        elif self._loss in metrics:
            self.diverged_at, self.diverged_times = self.diverged_at or at, self.diverged_times + 1
        return metrics

    def kept_of(self, metrics: dict[str, float]) -> dict[str, float]:
        return {name: value for name, value in metrics.items() if name in self.values}

    def would_change_the_loss(self, name: str) -> bool:
        return name == self._loss or loss_name({**self.values, name: 0}) != self._loss
