"""The lines of git's ignore files, and those that bear on a folder from the repository around it.

pathspec has a line match all that is below a folder. Here it matches only what it names, as in git. Otherwise a
source inside an ignored folder would be empty, and `!keys/` would bring back every key in that folder.
"""

import glob
import os
import re
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path


@dataclass(frozen=True)
class Rule:
    base: Path
    parts: tuple[str, ...]  # patterns for the names from `base` down
    only_folders: bool
    keeps: bool  # the line starts with `!`

    def matches(self, path: Path) -> bool:
        return _matches(self.parts, path.relative_to(self.base).parts) and (not self.only_folders or path.is_dir())

    def leads_into(self, folder: Path) -> bool:
        """Whether the line spells out a path through this folder."""
        names = folder.relative_to(self.base).parts
        starts = (self.parts[:end] for end in range(1, len(self.parts)))
        return any(_matches(start, names) for start in starts if start != ("**",))


def _matches(patterns: Sequence[str], names: Sequence[str]) -> bool:
    if not patterns or not names:
        return not patterns and not names
    if patterns[0] == "**":
        return len(patterns) == 1 or any(_matches(patterns[1:], names[start:]) for start in range(len(names)))
    return fnmatchcase(names[0], patterns[0]) and _matches(patterns[1:], names[1:])


def lines_of(file: Path) -> list[str]:
    return file.read_text("utf-8-sig", "replace").splitlines() if file.is_file() else []


def rules_in(file: Path, base: Path) -> list[Rule]:
    return [_rule(line, base) for line in lines_of(file) if line.strip() and not line.startswith("#")]


def _rule(line: str, base: Path) -> Rule:
    text = re.sub(r"(?<!\\) +$", "", line.removeprefix("!")).replace("[^", "[!")
    text = re.sub(r"\\(.)", lambda escaped: glob.escape(escaped[1]), text)
    path = text.removesuffix("/")
    parts = path.removeprefix("/").split("/") if "/" in path else ["**", path]
    return Rule(base, tuple(parts), only_folders=text.endswith("/"), keeps=line.startswith("!"))


def last_match(rules: Sequence[Rule], path: Path) -> Rule | None:
    return next((rule for rule in reversed(rules) if rule.matches(path)), None)


def is_ignored(rules: Sequence[Rule], path: Path) -> bool:
    rule = last_match(rules, path)
    return rule is not None and not rule.keeps


def rules_above(folder: Path) -> list[Rule]:
    """Weakest first. A folder that is itself ignored was asked for by name, so the lines that ignore it are dropped."""
    top = next((each for each in (folder, *folder.parents) if (each / ".git").exists()), None)
    if top is None:
        return []
    rules = rules_in(_git_folder(top) / "info/exclude", top)
    for name in folder.relative_to(top).parts:
        rules += rules_in(top / ".gitignore", top)
        top /= name
        if is_ignored(rules, top):
            rules = [rule for rule in rules if not rule.matches(top)]
    return rules


def _git_folder(top: Path) -> Path:
    """In a worktree or a submodule `.git` is a file that points to it, and worktrees share their repository's."""
    folder = top / ".git"
    for line in lines_of(folder)[:1]:
        folder = top / line.removeprefix("gitdir: ")
    for line in lines_of(folder / "commondir")[:1]:
        folder /= line
    return folder


def tracked_in(folder: Path) -> set[Path]:
    """The files that git tracks, which it ignores by no rule, and their folders. Empty if there is no git to ask."""
    # A checkout often belongs to another user. The monitor is the one program that its settings could make git run.
    command = ["git", "-c", "safe.directory=*", "-c", "core.fsmonitor=", "ls-files", "-z"]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    try:
        listed = subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=False).stdout
    except OSError:
        return set()
    files = [Path(name) for name in os.fsdecode(listed).split("\0") if name]
    return {folder / each for file in files for each in (file, *file.parents)}
