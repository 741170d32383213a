"""Has uv install what pip would. It reads none of pip's settings, and sees none of the image's packages."""

from __future__ import annotations

import os
import re
import shutil
from contextlib import contextmanager
from importlib.metadata import Distribution
from pathlib import Path
from typing import Iterator

from .pip_settings import YES

_DEFAULT_INDEX = ("UV_DEFAULT_INDEX", "UV_INDEX_URL")
_INDEXES = (*_DEFAULT_INDEX, "UV_INDEX", "UV_EXTRA_INDEX_URL")
# Not those such as UV_LINK_MODE, which images set and which do not bear on what is installed.
_CHOICES = (
    *(*_INDEXES, "UV_FIND_LINKS", "UV_CONSTRAINT", "UV_OVERRIDE", "UV_EXCLUDE_NEWER", "UV_PRERELEASE"),
    *("UV_TORCH_BACKEND", "UV_NO_BUILD_ISOLATION", "UV_OFFLINE", "UV_CONFIG_FILE"),
)
_DEFAULT_INDEX_IN_FILE = re.compile(r"^\s*(index-url\s*=|no-index\s*=\s*true)|\bdefault\s*=\s*true", re.M)
_INDEX_IN_FILE = re.compile(r"^\s*(\[\[(tool\.uv\.)?index\]\]|(index|(extra-)?index-url|find-links)\s*=)", re.M)
_INDEX_IN_REQUIREMENTS = re.compile(r"^\s*(-i|--index-url)", re.M)
_VARIABLES = {
    "extra-index-url": "UV_EXTRA_INDEX_URL",
    "trusted-host": "UV_INSECURE_HOST",
    "build-constraint": "UV_BUILD_CONSTRAINT",
    "client-cert": "SSL_CLIENT_CERT",
}


def is_configured(folder: Path) -> bool:
    """Whether uv has been told what to install, or from where. pip would ignore that, and might ask a public index."""
    return any(map(os.environ.get, _CHOICES)) or bool(_INDEX_IN_FILE.search(_configuration(folder)))


def _configuration(folder: Path) -> str:
    """The text of the files that uv reads when it runs in `folder`."""
    if named := os.environ.get("UV_CONFIG_FILE"):
        return _text(folder / named)
    if os.environ.get("UV_NO_CONFIG", "").lower() in YES:
        return ""
    users, machines = os.environ.get("XDG_CONFIG_HOME"), os.environ.get("XDG_CONFIG_DIRS", "/etc/xdg").split(":")
    homes = map(os.path.expanduser, (users or "~/.config", *machines, "/etc"))
    files = [folder / "uv.toml", *(Path(home, "uv/uv.toml") for home in homes)]
    tables = re.findall(r"^\[+tool\.uv\b.*?(?=^\[|\Z)", _text(folder / "pyproject.toml"), re.M | re.S)
    return "\n".join([*map(_text, files), *tables])


def _text(file: Path) -> str:
    return file.read_text("utf-8", "replace") if os.access(file, os.R_OK) else ""


def variables_for(settings: dict[str, str], wanted: str, folder: Path) -> dict[str, str]:
    """pip's settings, wherever uv has none of its own. In variables, since all may read a command line."""
    own, variables = _configuration(folder), {}
    for setting, name in _VARIABLES.items():
        if setting in settings and not os.environ.get(name):
            variables[name] = " ".join(settings[setting].split())
    has_default = any(map(os.environ.get, _DEFAULT_INDEX)) or _DEFAULT_INDEX_IN_FILE.search(own)
    if "index-url" in settings and not (has_default or _INDEX_IN_REQUIREMENTS.search(wanted)):
        variables["UV_INDEX_URL"] = settings["index-url"]
    if not (any(map(os.environ.get, (*_INDEXES, "UV_INDEX_STRATEGY"))) or "index" in own):
        variables["UV_INDEX_STRATEGY"] = "unsafe-best-match"  # as pip, which takes the best version of any index
    if "proxy" in settings:
        variables.update(dict.fromkeys(("HTTP_PROXY", "HTTPS_PROXY"), settings["proxy"]))
    bundle = os.environ.get("SSL_CERT_FILE") or os.environ.get("REQUESTS_CA_BUNDLE") or os.environ.get("CURL_CA_BUNDLE")
    if certificates := os.path.expanduser(settings.get("cert") or bundle or ""):  # noqa: PTH111 (it never raises)
        variables["SSL_CERT_DIR" if (folder / certificates).is_dir() else "SSL_CERT_FILE"] = certificates
    return variables


def options_for(settings: dict[str, str], folder: Path) -> Iterator[str]:
    # An option hides the variable of the same meaning, so uv's own are repeated here.
    for file in f"{settings.get('constraint', '')} {os.environ.get('UV_CONSTRAINT', '')}".split():
        yield f"--constraint={file}"
    for place in (
        *settings.get("find-links", "").split(),
        *filter(None, os.environ.get("UV_FIND_LINKS", "").split(",")),
    ):
        place = os.path.expanduser(place)  # noqa: PTH111
        if "://" in place or (folder / place).exists():  # pip passes over a missing folder, and uv would fail
            yield f"--find-links={place}"
    for name in ("no-binary", "only-binary"):
        yield from (f"--{name}={each}" for each in settings.get(name, "").replace(",", " ").split())
    yield from (f"--{name}" for name in ("pre", "no-deps", "require-hashes") if settings.get(name, "").lower() in YES)
    if settings.get("no-index", "").lower() in YES and not any(map(os.environ.get, _INDEXES)):
        yield "--no-index"


@contextmanager
def showing(present: dict[str, Distribution], site: Path) -> Iterator[None]:
    """uv looks only into the environment itself. These records own no files but themselves, so it may remove them."""
    records = []
    for name, each in present.items():
        folder = site / f"{name}-{each.version}.dist-info"
        requirements = "".join(f"Requires-Dist: {requirement}\n" for requirement in each.requires or ())
        extras = "".join(f"Provides-Extra: {extra}\n" for extra in each.metadata.get_all("Provides-Extra") or ())
        files = {
            "METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {each.version}\n{extras}{requirements}",
            "entry_points.txt": each.read_text("entry_points.txt") or "",  # setuptools finds its commands there
            "IMAGE": "",
        }
        files["RECORD"] = "".join(f"{folder.name}/{file},,\n" for file in (*files, "RECORD"))
        folder.mkdir()
        for file, text in files.items():
            (folder / file).write_text(text, "utf-8")
        records.append(folder)
    yield
    for folder in records:
        if (folder / "IMAGE").exists():
            shutil.rmtree(folder)
