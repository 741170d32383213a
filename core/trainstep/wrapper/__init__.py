"""What runs in a training pod. It may use only the standard library of Python 3.8.

The image needs nothing of trainstep's, since the builder sends this code along as text:

- `relay.py`, `stacks.py` and `uris.py` are the wrapper. They go into the pod's command.
- The other modules are the *tools*, which go into a ConfigMap. `main.py` is their command line. They fetch a `source`,
  install `packages` and call a `function`.
- Both have `results.py`.
"""

import re
from functools import cache
from pathlib import Path

_RELAY = ("results", "stacks", "uris", "relay")


@cache
def relay_source() -> str:
    """Its modules as one text."""
    text = "".join(Path(__file__).with_name(f"{name}.py").read_text("utf-8") for name in _RELAY)
    without_imports = re.sub(r"^from (__future__|\.\w+) import (\([^)]*\)|.*)", "", text, flags=re.MULTILINE)
    return f"from __future__ import annotations\n{without_imports}"


@cache
def tool_files() -> dict[str, str]:
    """A folder that Python can run. The package's name keeps these modules from hiding the user's."""
    files = (file for file in sorted(Path(__file__).parent.glob("*.py")) if file.name != "__init__.py")
    modules = {f"trainstep_pod/{file.name}": file.read_text("utf-8") for file in files}
    return {"__main__.py": "from trainstep_pod.main import main\n\nmain()\n", **modules}
