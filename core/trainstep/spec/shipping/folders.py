"""Which files of a `source` folder are shipped."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Literal

from trainstep.errors import refusal
from trainstep.spec.shipping.credentials import is_credential
from trainstep.spec.shipping.ignores import Rule, is_ignored, last_match, lines_of, rules_above, rules_in, tracked_in

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

_IGNORE_FILES = (".gitignore", ".trainstepignore")
_ALWAYS_IGNORED = (".git", "__pycache__/", "*.pyc", ".venv/", ".env", ".env.*", ".DS_Store", *_IGNORE_FILES)
# `!src/**` and `!*.json` are written with other files in mind, so they bring no credential back.
_GENERAL = re.compile(r"\*+(\.(json|ya?ml|toml|ini|cfg|conf|txt|csv))?")
_MOST_NAMED = 10

_Why = Literal["listed", "credential", "git"]
_SAID: dict[_Why, str] = {"credential": "what looks like credentials", "git": "what git ignores"}
_Specs = list[tuple[Path, "GitIgnoreSpec"]]  # each with its folder. The first has the names that are always ignored


@dataclass(frozen=True)
class _Rules:
    """Those in force in one folder."""

    listed: _Specs  # of the ignore files within the source
    git: list[Rule]  # of every .gitignore, from the repository's top down
    ours: list[Rule]  # of each .trainstepignore

    def within(self, folder: Path) -> "_Rules":
        git, ours = (rules_in(folder / name, folder) for name in _IGNORE_FILES)
        return _Rules([*self.listed, _spec_of(folder)], self.git + git, self.ours + ours)


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = Path(os.path.realpath(root))  # unlike `resolve`, it raises nothing for a loop of links
        self._left_out: dict[Path, _Why] = {}

    def files(self) -> Iterator[Path]:
        return self._walk(self.root, _Rules(self._always_ignored(), rules_above(self.root), []), None)

    def unscreened_files(self) -> Iterator[Path]:
        """With the credentials and what git ignores from above."""

        def walk(folder: Path, specs: _Specs) -> Iterator[Path]:
            specs = [*specs, _spec_of(folder)]
            for path in (path for path in folder.iterdir() if not _is_listed(specs, path)):
                self._check_link(path)
                yield from walk(path, specs) if path.is_dir() else filter(Path.is_file, [path])

        return walk(self.root, self._always_ignored())

    def note(self) -> str:
        """What `files` left out that the folder's own ignore files do not list. Empty if there was nothing."""
        parts = []
        for why, words in _SAID.items():
            paths = sorted(path for path, reason in self._left_out.items() if reason == why)
            names = [f"{self._name(path)}{'/' if path.is_dir() else ''}" for path in paths[:_MOST_NAMED]]
            more = f" and {len(paths) - _MOST_NAMED:,} more" if len(paths) > _MOST_NAMED else ""
            if names:
                parts.append(f"{words}: {', '.join(names)}{more}")
        advice = f"In {self.root / '.trainstepignore'}, a line `!NAME` ships one, and `NAME` leaves it out silently"
        return f"`source` leaves out {'; and '.join(parts)}. {advice}" if parts else ""

    def _walk(self, folder: Path, rules: _Rules, inherited: _Why | None, *, trusted: bool = False) -> Iterator[Path]:
        """`inherited`: why this folder is left out. `trusted`: it is one of credentials, and was asked for."""
        rules = rules.within(folder)
        for path in folder.iterdir():
            why = self._why_left_out(path, rules, inherited, trusted=trusted)
            if why and not self._holds_an_exception(path, rules, why):
                self._left_out[path] = why
                continue
            self._check_link(path)
            if path.is_dir():
                yield from self._walk(path, rules, why, trusted=not why and self._is_credential(path))
            elif path.is_file():
                yield path

    def _why_left_out(self, path: Path, rules: _Rules, inherited: _Why | None, *, trusted: bool) -> _Why | None:
        if _is_listed(rules.listed[1:], path):
            return "listed"
        line = last_match(rules.ours, path)
        wanted = line is not None and line.keeps
        if line and wanted and (inherited == "credential" or not _GENERAL.fullmatch(line.parts[-1])):
            return None
        if (inherited == "listed" and not wanted) or (path.is_dir() and _is_listed(rules.listed, path)):
            return "listed"
        if not trusted and self._is_credential(path):
            return "credential"
        if _is_listed(rules.listed, path):  # only now, so that a .env is named
            return "listed"
        if wanted or not (inherited or is_ignored(rules.git, path)):
            return None
        return None if path.is_file() and path in self._tracked else "git"

    def _holds_an_exception(self, path: Path, rules: _Rules, why: _Why) -> bool:
        """Whether a folder that is left out must be looked into all the same."""
        if path.is_symlink() or not path.is_dir():
            return False
        is_tracked = why == "git" and path in self._tracked
        return is_tracked or any(rule.keeps and rule.leads_into(path) for rule in rules.ours)

    def _is_credential(self, path: Path) -> bool:
        """Under its own name, or under that of what it links to."""
        real = path.resolve() if path.is_symlink() and path.exists() else path
        return any(is_credential(path, self._name(each)) for each in {path, real} if each.is_relative_to(self.root))

    def _check_link(self, path: Path) -> None:
        if path.is_symlink() and (path.is_dir() or not path.resolve().is_relative_to(self.root)):
            advice = "copy what it points to, or list it in .trainstepignore"
            raise refusal(("source",), f"{path} is a link to a folder or out of the source; {advice}")

    def _name(self, path: Path) -> PurePosixPath:
        return PurePosixPath(path.relative_to(self.root).as_posix())

    def _always_ignored(self) -> _Specs:
        from pathspec import GitIgnoreSpec

        return [(self.root, GitIgnoreSpec.from_lines(_ALWAYS_IGNORED))]

    @cached_property
    def _tracked(self) -> set[Path]:
        return tracked_in(self.root)


def _spec_of(folder: Path) -> tuple[Path, "GitIgnoreSpec"]:
    from pathspec import GitIgnoreSpec

    try:
        return folder, GitIgnoreSpec.from_lines(line for name in _IGNORE_FILES for line in lines_of(folder / name))
    except (ValueError, re.error) as error:
        raise refusal(("source",), f"an ignore file in {folder} has a bad rule; fix it: {error}") from None


def _is_listed(specs: _Specs, path: Path) -> bool:
    slash = "/" if path.is_dir() else ""
    rulings = (spec.check_file(f"{path.relative_to(base)}{slash}").include for base, spec in reversed(specs))
    return next((ruling for ruling in rulings if ruling is not None), False)
