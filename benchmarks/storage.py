"""How fast a pod's data moves, beside rclone, against a real S3 server on this machine."""

import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from benchmarks.goals import goal, table
from tests.harness.s3 import BUCKET, PROGRAMS, S3Server

ROUNDS = 3
LOADS = {"2 GB": (1, 2_000_000_000), "5,000 small files": (5000, 20_000)}
_PIECE = 10_000_000
# What a pod does with a model, and with an input. Both include the start of Python and of the client.
_PRELUDE = "import sys; from pathlib import Path; from trainstep.wrapper.storage import "
# Not by rusage, which counts what this process held when it started the child.
_SAY_PEAK = 'print(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0])'
_UP = f"""{_PRELUDE} models, places
place = places.Place(sys.argv[2], 60)
models.send_part(place, Path(sys.argv[1]), "worker-0", 10)
models.close(place, ["worker-0"], None)
{_SAY_PEAK}
"""
_DOWN = f"""{_PRELUDE} progress, stored_input
found = stored_input.StoredInput(sys.argv[1], {{"contact": 60, "outage": 60}})
found.download(Path(sys.argv[2]), progress.Progress("download", "it", 10))
{_SAY_PEAK}
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "server").mkdir()
        with closing(S3Server(folder / "server")) as server:
            figures = {load: _measure(server, folder, load) for load in LOADS}
    rows = {f"{load}, {way}": each for load, ways in figures.items() for way, each in ways.items()}
    cells = {name: [f"{ours:.1f}", f"{peer:.1f}", f"{memory:.0f}"] for name, (ours, peer, memory) in rows.items()}
    table(f"Moving data, as a median of {ROUNDS}", ["trainstep, s", "rclone, s", "trainstep, MB"], cells)
    for name, (ours, peer, memory) in rows.items():
        goal(f"{name}: speed beside rclone", peer / ours, at_least=0.8)
        goal(f"{name}: memory in MB", memory, at_most=300)


def _measure(server: S3Server, folder: Path, load: str) -> dict[str, tuple[float, float, float]]:
    source, copy = folder / "source", folder / "copy"
    _fill(source, *LOADS[load])
    variables = {"PATH": os.defpath, "AWS_EC2_METADATA_DISABLED": "true", **server.variables()}
    remote = f":s3,provider=SeaweedFS,env_auth,endpoint='{server.url}':{BUCKET}"
    rclone = [PROGRAMS / "rclone", "--config=/dev/null", "--transfers=16", "copy"]  # as many as ours
    taken: dict[tuple[str, str], list[tuple[float, float]]] = {}
    for number in range(ROUNDS):
        key = f"{LOADS[load][0]}-{number}"
        commands = {
            ("up", "ours"): [sys.executable, "-c", _UP, source, f"s3://{BUCKET}/ours{key}"],
            ("up", "peer"): [*rclone, source, f"{remote}/peer{key}"],
            ("down", "ours"): [sys.executable, "-c", _DOWN, f"s3://{BUCKET}/ours{key}", copy],
            ("down", "peer"): [*rclone, f"{remote}/peer{key}", copy],
        }
        for who, command in commands.items():
            taken.setdefault(who, []).append(_run(command, variables))
            if copy.exists():
                subprocess.run(["diff", "-rq", source, copy], check=True)
                shutil.rmtree(copy)
    shutil.rmtree(source)

    def median(way: str, who: str) -> float:
        return statistics.median(seconds for seconds, _ in taken[way, who])

    return {
        way: (median(way, "ours"), median(way, "peer"), max(memory for _, memory in taken[way, "ours"]))
        for way in ("up", "down")
    }


def _fill(folder: Path, files: int, size: int) -> None:
    folder.mkdir()
    draw = random.Random(0)
    for number in range(files):
        with (folder / str(number)).open("wb") as file:
            file.writelines(draw.randbytes(min(_PIECE, size)) for _ in range(max(size // _PIECE, 1)))


def _run(command: list[str | Path], variables: dict[str, str]) -> tuple[float, float]:
    """Seconds, and the peak of its memory in MB, if it says that."""
    os.sync()
    began = time.monotonic()
    said = subprocess.run(command, env=variables, stdout=subprocess.PIPE, check=True).stdout
    return time.monotonic() - began, int(said or 0) * 1024 / 1e6
