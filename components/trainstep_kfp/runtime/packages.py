"""Installs the libraries that the step's image lacks."""

import atexit
import importlib
import re
import subprocess
import sys
import tempfile
from importlib import metadata

# The upper bounds keep a pipeline that was compiled today working after tomorrow's releases.
REQUIREMENTS = {
    "kubernetes": ">=30,<38",
    "pathspec": ">=0.12,<2",
    "psutil": ">=5.9,<8",
    "pydantic": ">=2.10,<3",
    "pyyaml": ">=6,<7",
    "regex": ">=2023.3",
    "urllib3": ">=2.3,<3",
}


def ensure(*names: str) -> None:
    missing = [name + REQUIREMENTS[name] for name in names if not _is_recent(name)]
    if not missing:
        return
    print(f"trainstep: installing {' '.join(missing)}", file=sys.stderr, flush=True)
    folder = tempfile.TemporaryDirectory(prefix="trainstep-")  # the image itself may be read-only
    atexit.register(folder.cleanup)
    quietly = ["--quiet", "--no-compile", "--no-warn-conflicts", "--disable-pip-version-check"]
    if subprocess.call([sys.executable, "-m", "pip", "install", *quietly, "--target", folder.name, *missing]):
        sys.exit(
            f"trainstep: cannot install {' '.join(missing)}. On a cluster with no package index, build "
            "deploy/Dockerfile and name the image in $TRAINSTEP_KFP_PREBUILT_IMAGE when you compile the pipeline"
        )
    sys.path.insert(0, folder.name)
    importlib.invalidate_caches()


def _is_recent(name: str) -> bool:
    try:
        return _numbers(metadata.version(name)) >= _numbers(REQUIREMENTS[name].partition(",")[0])
    except metadata.PackageNotFoundError:
        return False


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]
