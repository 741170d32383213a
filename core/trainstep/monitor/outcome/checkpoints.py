"""Checkpoints belong to one run's work: which folder an attempt gets, and how to go on from one."""

import json
import re
from dataclasses import dataclass

from trainstep.events import EarlierCheckpoints
from trainstep.monitor.state.history import Work
from trainstep.result import Result
from trainstep.spec.names import digest

# With another of these, the same name is another folder.
_SAY_WHERE = {"checkpoint_dir", "resume_from", "store", "backend"}
_WITHOUT_JOB_NAME = re.compile(r"(?<=-)[0-9a-f]{10}(-.*)?$")


@dataclass(frozen=True)
class Choice:
    work: Work
    notice: EarlierCheckpoints | None = None


def choose_folder(wanted: Work, earlier: Work | None, *, keeps: bool) -> Choice:
    """`wanted` has a folder that no other work or generation has. `keeps`: the user asks to resume after a clear."""
    if earlier is None:
        return Choice(wanted)
    changed = _changed(earlier, wanted)
    is_cleared = earlier.generation != wanted.generation
    may_change = keeps and is_cleared and not earlier.has_succeeded
    goes_on = (may_change and _SAY_WHERE.isdisjoint(changed)) if changed else (keeps or not is_cleared)
    work = wanted
    if goes_on:
        source = "" if may_change else wanted.source or earlier.source  # the pods have to find this version
        kept: dict[str, object] = {"folder": earlier.folder, "has_succeeded": earlier.has_succeeded, "source": source}
        kept["inputs"] = {} if is_cleared else earlier.inputs
        work = wanted.model_copy(update=kept)
    is_news = earlier.path and (changed or is_cleared) and "resume_from" not in wanted.parts
    return Choice(work, EarlierCheckpoints(earlier.path, tuple(changed), goes_on) if is_news else None)


def step_key(folder: str) -> str:
    """A tracker's run goes on for as long as the checkpoints do."""
    name = folder.rstrip("/").rpartition("/")[2]
    found = _WITHOUT_JOB_NAME.search(name)
    return digest(found[0] if found else folder, 12)


def with_way_back(result: Result) -> Result:
    """For a step that has failed for good."""
    if result.state != "Failed" or not result.checkpoint_dir or "resume_from=" in result.message:
        return result
    advice = f"To go on from any checkpoints that it saved, set resume_from={json.dumps(result.checkpoint_dir)}"
    return result.model_copy(update={"message": f"{result.message.rstrip('.')}. {advice}"})


def _changed(earlier: Work, wanted: Work) -> list[str]:
    if not earlier.parts:  # its job did not list them
        return ["the job's definition"]
    names = {name for name in {*earlier.parts, *wanted.parts} if earlier.parts.get(name) != wanted.parts.get(name)}
    if earlier.source and wanted.source and earlier.source != wanted.source:
        names.add("source")
    return sorted(names)
