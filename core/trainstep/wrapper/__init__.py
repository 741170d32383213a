"""The runner: all that trainstep runs in a training pod. It may use only the standard library of Python 3.8.

The image needs nothing of trainstep's, since the builder sends this package along, as `trainstep_pod`. A job that has
a ConfigMap gets it there, as a zip file. Any other needs only the wrapper, and gets that part in its command.

There is one process model, in `main`. The runner prepares the pod and becomes the command. As the *wrapper* it forks
first: the child does just that, and the parent stays as the container's `init`.
"""

import base64
import io
import json
import zipfile
import zlib
from functools import cache
from pathlib import Path

ZIP = "runner.zip"
# The `__main__.py` beside it, so that Python can run their folder.
MAIN = f"""\
import os, sys
sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(__file__)), "{ZIP}"))
from trainstep_pod.main import main
main()
"""

_FOLDER = Path(__file__).parent
_OF_THE_WRAPPER = (  # each after those that it imports
    *("results", "pod", "processes", "shells", "launch"),
    *("streams", "stacks", "witness", "uris", "sealing"),
    *("samples", "cgroup", "gpus", "meter", "init", "main"),
)
# Every Python 3 can run this much.
_LOADER = """\
import base64, json, os, signal, sys, zlib
if sys.version_info < (3, 8):
    os.write(2, b"trainstep: python3 is older than 3.8, so the job runs without the wrapper\\n")
    for number in signal.SIGPIPE, signal.SIGXFSZ:
        signal.signal(number, signal.SIG_DFL)
    os.execvp(sys.argv[3], sys.argv[3:])
for name, text in json.loads(zlib.decompress(base64.b64decode("{packed}")).decode()):
    module = sys.modules["trainstep_pod." + name] = type(sys)("trainstep_pod." + name)
    module.__package__, module.__file__ = "trainstep_pod", "/trainstep/tools/runner.zip/trainstep_pod/" + name + ".py"
    exec(compile(text, module.__file__, "exec"), vars(module))
module.main()
"""


@cache
def as_command() -> str:
    """For `python3 -c`."""
    modules = [(name, (_FOLDER / f"{name}.py").read_text("utf-8")) for name in _OF_THE_WRAPPER]
    return _LOADER.format(packed=base64.b64encode(zlib.compress(json.dumps(modules).encode(), 9)).decode())


@cache
def as_zip() -> bytes:
    """Always the same bytes. The package's name keeps these modules from hiding the user's."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for file in sorted(_FOLDER.rglob("*.py")):
            text = "" if file.name == "__init__.py" else file.read_text("utf-8")
            name = f"trainstep_pod/{file.relative_to(_FOLDER).as_posix()}"
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
