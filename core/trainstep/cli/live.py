"""The training's progress and the replicas' states, kept at the bottom of a terminal while their lines scroll above."""

import io
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console, Group
from rich.live import Live
from rich.padding import Padding
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from trainstep.engine import Reporter, Story, describe, events
from trainstep.engine.terminal import Replica, loss_curve, standard_error, standing_text

_MOST_ROWS = 12
_STYLES = {"Running": "cyan", "Succeeded": "green", "Failed": "bold red", "Stopped": "dim"}


class _Terminal(io.StringIO):
    """One that is paused or closed holds nothing up."""

    def write(self, text: str) -> int:
        standard_error.write(text)
        return len(text)

    def isatty(self) -> bool:
        return True


class _LiveReporter(Reporter):
    def __init__(self, live: Live) -> None:
        super().__init__(lambda text: live.console.print(Text(text, "bold"), soft_wrap=True))
        self._live, self._progress, self._replicas = live, Group(), Group()

    def seconds_between_stories(self) -> float:
        return 1

    def report(self, event: events.Event) -> None:
        match event:
            case events.Lines(replica, texts):
                self._live.console.out("\n".join(f"[{replica}] {text}" for text in texts), highlight=False)
            case events.Assessed(waiting, replicas):
                self._replicas = _replicas(describe(waiting), replicas())
                self._live.update(Group(self._replicas, self._progress))
            case events.Told(story):
                self._progress = _progress(story)
                self._live.update(Group(self._replicas, self._progress))
            case _:
                super().report(event)


@contextmanager
def live_reporter() -> Iterator[Reporter]:
    with Live(console=Console(file=_Terminal()), transient=True, redirect_stdout=False) as live:
        yield _LiveReporter(live)


def _progress(story: Story) -> Group:
    standing, drawn = story.standing, Table.grid(padding=(0, 2))
    if not standing.is_training:
        return Group()
    share = standing.share_done
    bar = [] if share is None else [ProgressBar(1, share, width=30, complete_style="cyan")]
    drawn.add_row(*bar, Text(loss_curve(story), "cyan"))
    return Group(Padding(drawn, (0, 1)), Text(f" {standing_text(standing)}"))


def _replicas(waiting_for: str, replicas: list[Replica]) -> Group:
    table = Table("replica", "state", "node", "restarts", box=None, header_style="dim")
    if len(replicas) > _MOST_ROWS:
        waiting_for += "; " + ", ".join(f"{n} {state}" for state, n in Counter(r.state for r in replicas).items())
        replicas = sorted(replicas, key=lambda replica: replica.state in ("Running", "Succeeded"))
    for replica in replicas[:_MOST_ROWS]:
        state = Text(replica.state, _STYLES.get(replica.state, "yellow"))
        table.add_row(Text(replica.name), state, Text(replica.node or ""), str(replica.restarts))
    return Group(Text(), table, Text(f" {waiting_for}", "dim"))
