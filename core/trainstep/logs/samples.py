"""Takes the wrapper's samples out of a log, before anything can take them for the trainer's words."""

from dataclasses import replace

from trainstep.monitor.observe.observations import Output
from trainstep.wrapper.samples import USAGE, split_sample


def with_samples_apart(output: Output) -> Output:
    """A sample shows how far the log has been read, and not that the trainer is alive."""
    if not any(USAGE in line.text for line in output.lines):
        return output
    lines, samples = [], []
    for line in output.lines:
        text, sample = split_sample(line.text)
        if sample:
            samples.append(sample)
        if text or not sample:
            lines.append(replace(line, text=text) if sample else line)
    written = lines[-1].written if lines else None
    return replace(output, lines=tuple(lines), samples=tuple(samples), written=written, known_until=output.written)
