"""The environments with real training frameworks that `make matrix` builds."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def use_framework(name, monkeypatch):
    """Puts that environment first on the PATH that local replicas inherit."""
    programs = ROOT / ".tools" / name / "bin"
    if not (programs / "python").exists():
        pytest.skip(f"{name} is not installed: run `make .tools/{name}`")
    monkeypatch.setenv("PATH", f"{programs}{os.pathsep}{os.environ['PATH']}")
