"""Stand-ins for what the wrapper measures: a container's cgroup files, and nvidia-smi."""

import json
import os

from tests.harness.recordings import DIRECTORY
from trainstep.wrapper.samples import Sample

MIB, GIB = 1 << 20, 1 << 30
QUERY = "--query-gpu=uuid,utilization.gpu,memory.used --format=csv,noheader,nounits"
_PATH = "/kubepods/burstable/pod1f0c/9d2e"
_OTHER_MOUNTS = "601 520 0:61 / / rw,relatime master:1 - overlay overlay rw,lowerdir=/a\\040b\n"
# As Linux writes them, less some lines of memory.stat.
_V1_STAT = (
    "cache {file}\nrss {anon}\nrss_huge 0\nshmem {shared}\nmapped_file 45056\npgfault 144264\ninactive_anon {held}\n"
    "active_anon 0\ninactive_file {cache}\nactive_file 0\nunevictable 0\n"
)
_V2_STAT = (
    "anon {anon}\nfile {file}\nkernel 0\nsock 0\nshmem {shared}\nfile_mapped 45056\ninactive_anon 0\n"
    "active_anon {held}\ninactive_file 0\nactive_file {cache}\nunevictable 0\nslab_reclaimable 0\npgfault 144264\n"
)


class CgroupFiles:
    """/proc and /sys below `root`. `layout` is v1, v2, or privileged: version 2, with the node's whole tree."""

    def __init__(self, root, layout, memory_limit=None, cpu_limit=None):
        self.root, self._is_v1, self._highest = root, layout == "v1", 0
        top, quota = root / "sys/fs/cgroup", cpu_limit and round(cpu_limit * 100_000)
        if self._is_v1:
            self.memory, self.cpu = top / "memory", top / "cpu,cpuacct"
            member = f"4:memory:{_PATH}\n2:cpu,cpuacct:{_PATH}\n1:name=systemd:{_PATH}\n0::/\n"
            mounts = "".join(
                f"612 608 0:33 {_PATH} /sys/fs/cgroup/{name} ro,nosuid master:9 - cgroup cgroup rw,{name}\n"
                for name in ("memory", "cpu,cpuacct")
            )
            self._write({"memory.limit_in_bytes": memory_limit or 9223372036854771712})
            self._write({"cpu.cfs_quota_us": quota or -1, "cpu.cfs_period_us": 100_000})
        else:
            path = _PATH if layout == "privileged" else "/"
            self.memory = self.cpu = top / path.lstrip("/")
            member, mounts = f"0::{path}\n", "608 607 0:27 / /sys/fs/cgroup ro,nosuid - cgroup2 cgroup rw,nsdelegate\n"
            self._write({"memory.max": memory_limit or "max", "cpu.max": f"{quota or 'max'} 100000"})
        for folder in (self.memory, self.cpu):
            (folder / "cgroup.procs").write_text(f"{os.getpid()}\n")
            (folder / ("tasks" if self._is_v1 else "cgroup.events")).touch()
        (root / "proc/self").mkdir(parents=True)
        (root / "proc/self/cgroup").write_text(member)
        (root / "proc/self/mountinfo").write_text(_OTHER_MOUNTS + mounts)
        self.holds(anon=10 * MIB)
        self.has_run(seconds=1)

    def holds(self, anon, shared=0, cache=0):
        sizes = {"anon": anon, "shared": shared, "cache": cache, "held": anon + shared, "file": cache + shared}
        charged = anon + shared + cache
        self._highest = max(self._highest, charged)
        if self._is_v1:
            own = _V1_STAT.format(**sizes)
            stat = own + "".join(f"total_{line}\n" for line in own.splitlines())
            self._write({"memory.usage_in_bytes": charged, "memory.max_usage_in_bytes": self._highest})
        else:
            stat = _V2_STAT.format(**sizes)
            self._write({"memory.current": charged, "memory.peak": self._highest})
        self._write({"memory.stat": stat.strip()})

    def has_run(self, seconds, throttled_periods=0):
        periods = f"nr_periods 9000\nnr_throttled {throttled_periods}"
        if self._is_v1:
            self._write({"cpuacct.usage": seconds * 10**9, "cpu.stat": f"{periods}\nthrottled_time 7"})
        else:
            self._write({"cpu.stat": f"usage_usec {seconds * 10**6}\nuser_usec 5\n{periods}\nthrottled_usec 7"})

    def _write(self, files):
        for name, text in files.items():
            folder = self.memory if name.startswith("memory") else self.cpu
            folder.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(f"{text}\n")


def uuid(number):
    return f"GPU-{number:08x}-5c1e-7b3a-90d4-6f2e8a41c07b"


def answers(*gpus):
    """A script that prints a row for each (percent, MiB), in the format of the recorded ones."""
    return "".join(f"echo '{uuid(number)}, {percent}, {mib}'\n" for number, (percent, mib) in enumerate(gpus))


def recorded_answer(name):
    """A script that prints what an H100 did."""
    return f"printf %s '{json.loads((DIRECTORY / 'gpu/nvidia-smi.json').read_text())[name]}'"


def nvidia_smi(folder, script):
    """Returns a PATH with it. Each call adds its process id to the file `calls`."""
    checked = f'[ "$*" = "{QUERY}" ] || exit 2\necho $$ >>{folder}/calls\n'
    (folder / "nvidia-smi").write_text(f"#!/bin/sh\n{checked}{script}\n")
    (folder / "nvidia-smi").chmod(0o755)
    (folder / "calls").touch()
    return f"{folder}:{os.defpath}"


def sample(**figures):
    """Of ten minutes in a replica of a fitting size."""
    usual = {"began": 5, "seconds": 600, "peak_memory_bytes": 12 * GIB, "memory_limit_bytes": 16 * GIB}
    return Sample(**{**usual, "cpu_cores": 2, "cpu_limit": 4, "cpu_throttled": 0, **figures})
