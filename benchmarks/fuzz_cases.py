"""For each parser, a function that makes one damaged input from a seed and has it read."""

import base64
import io
import json
import random
import shutil
import stat
import sys
import tarfile
import tempfile
import zipfile
import zlib
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

import yaml

from tests.harness.simulation import START, exited, job, output, play, pod
from trainstep import InvalidJob, StepPolicy, load, render
from trainstep.families import TARGETS
from trainstep.monitor.logscan.progress.course import Course
from trainstep.monitor.logscan.progress.sightings import sighting_in, tracker_link_in
from trainstep.monitor.logscan.progress.tables import Tables
from trainstep.monitor.observe.observations import Output
from trainstep.spec.loader import assemble, read_job
from trainstep.spec.resources import amount, read_resources
from trainstep.wrapper import ZIP, as_zip
from trainstep.wrapper.pod import STACKS
from trainstep.wrapper.results import RETURNED, Given, sealed

TESTS = Path(__file__).parents[1] / "tests"
TOKENS = [
    *"{}[]:,-&*!|>'\"#%=\\\n\t\0 \xa0\ufeff\u2028٣²🙂",
    *("<<: ", "---\n", "&a ", "*a", "{{ a }}", "null", "NaN", "1e999", "-1", "\\ud800", "m", "Gi"),
    *("9" * 5000, "[" * 2000),
]
VALUES = [None, True, -1, 0, 2**70, 1.5, float("nan"), "", "a b", "{{ a }}", [], [None], [[1]], {}, {"a": {"b": 1}}]
KEYWORDS = ["image", "command", "env", "nodes", "gpus_per_node", "replica_resources", "roles", "labels", "timeout"]


@cache
def job_texts() -> list[str]:
    files = [TESTS / "samples" / "job.yaml", *sorted((TESTS / "inputs").iterdir())]
    fields = {"image": "i", "nodes": 2, "gpus_per_node": 1, "env": {"A": 1}}
    pairs = [(kind, name) for name in ("legacy", "mpi-operator", "trainer-2") for kind in sorted(TARGETS[name].kinds)]
    rendered = [yaml.safe_dump(render({**fields, "kind": kind}, name)) for kind, name in pairs]
    predefined = "parameters: {a: 2}\nkind: mpi\nimage: i\nnodes: '{{ a }}'\nresources: cpu={{ a }}\n"
    others = map(yaml.safe_dump, yaml.safe_load((TESTS / "samples" / "job-kinds.yaml").read_text()).values())
    return [*(file.read_text() for file in files), *rendered, predefined, *others]


def damage(text: str, rng: random.Random) -> str:
    for _ in range(rng.randint(1, 3)):
        at, other = rng.randint(0, len(text)), rng.randint(0, len(text))
        piece = rng.choice([rng.choice(TOKENS), text[other : other + rng.randint(0, 40)], ""])
        text = text[:at] + piece + text[at + rng.choice([0, 1, 8]) :]
    return text


def places(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def job_file(rng: random.Random) -> None:
    with tempfile.NamedTemporaryFile(suffix=".yaml") as file:
        file.write(damage(rng.choice(job_texts()), rng).encode(rng.choice(["utf-8"] * 9 + ["utf-16"])))
        file.flush()
        json.dumps(render(load(file.name), rng.choice([None, *TARGETS])), allow_nan=False)


def job_data(rng: random.Random) -> None:
    data = yaml.load(rng.choice(job_texts()), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    found = list(places(data))
    (holder, key), (other, name) = rng.choice(found), rng.choice(found)
    value = rng.choice([*VALUES, *[json.loads(json.dumps(other[name]))] * 10])
    keywords = {rng.choice(KEYWORDS): rng.choice([2, "new", {"gpu": 1}, value])} if rng.random() < 0.5 else {}
    holder[key] = value if rng.random() < 0.8 else holder[key]
    json.dumps(render(assemble(read_job(data), None, keywords), rng.choice([None, *TARGETS])), allow_nan=False)


def resources(rng: random.Random) -> None:
    try:
        found = read_resources(damage("cpu=500m,memory=2048Mi,nvidia.com/gpu=1e1", rng))
    except ValueError:
        return
    assert all(amount(quantity) >= 0 for amounts in found.values() for quantity in amounts.values())


def duration(rng: random.Random) -> None:
    assert 0 < StepPolicy(timeout=damage(rng.choice(["90", "1.5h", "1d 2h30m"]), rng)).timeout < 2**31


def result_line(rng: random.Random) -> None:
    result = '{"loss": 0.25, "path": "s3://a/\\u00fc", "epochs": [1, {"a": null}]}'
    forms = [result, *sealed([Given(RETURNED, damage(result, rng))])]
    ended = exited("master-0", 0, 5, message=rng.choice(["", damage(rng.choice(forms), rng)]))
    texts = ["[1,0]<stderr>: ValueError: no", "exited on signal 9", f"TRAINSTEP_RESULT={result}", *forms[1:]]
    log = "\n".join(damage(text, rng) for text in texts[: rng.randint(2, 4)])
    outcome = play(job("Succeeded", workers=0), ended, output("master-0", log, 1)).result
    assert outcome.reason in ("Succeeded", "BadResult")
    json.dumps(outcome.outputs, allow_nan=False, ensure_ascii=False).encode()


def progress(rng: random.Random) -> None:
    lines = [
        "Epoch 2:  48%|████▊ | 19/40 [00:02<00:02, 8.53it/s, v_num=0, train_loss=0.00055]",
        "21/40 ━━━━━━━━━━━━━━━━━━━━ 2s 115ms/step - loss: 2.8520 - mae: 1.3550",
        "{'loss': '0.009284', 'learning_rate': '5e-3', 'epoch': '1.5'}",
        "Epoch [2/5], Step [100/600], Loss: 0.25; View run at https://example.com/1",
    ]
    course, tables = Course(), Tables()
    for at in range(8):
        line = damage(rng.choice(lines), rng)
        tracker_link_in(line)
        if seen := sighting_in(line, tables):
            course.add(seen, at, silence=1)
    assert list(course.series.steps) == sorted(course.series.steps)


def stacks(rng: random.Random) -> None:
    """A trainer may write anything as its termination message. The whole step runs, in virtual time."""

    def message(rank: int) -> str:
        frames = ["/lib/site-packages/torch/distributed/distributed_c10d.py:29 in all_reduce", "train.py:8 in step"]
        ranks = [[str(rank), rng.choice("SSSTD"), rng.choice([frames, frames, frames[1:], []])]]
        ranks[0] += rng.choice([[], [""], ["time.sleep(9)"], ["loss.item()"]])
        if rng.random() < 0.3:
            holder, key = rng.choice(list(places(ranks)))
            holder[key] = rng.choice(VALUES)
        text = damage(json.dumps(ranks), rng) if rng.random() < 0.4 else json.dumps(ranks)
        packed = STACKS + base64.b64encode(zlib.compress(text.encode())).decode()
        return damage(packed, rng) if rng.random() < 0.1 else packed

    names = ["master-0", "worker-0", "worker-1"]
    ended = [exited(n, 143, 101, message=message(r), wrapped=True, deleted=START + 100) for r, n in enumerate(names)]
    silence = [Output(name, "pytorch", known_until=START + 100) for name in names]
    started = [job("Running", workers=2), *(pod(name, wrapped=True) for name in names), output("master-0", "step 1", 5)]
    result = play(*started, 100, *silence, 101, *ended, stall_timeout=60).result
    assert result.reason == "Stalled"
    result.model_dump_json()


def rules(rng: random.Random) -> None:
    """What is accepted as a rule or a pattern is then run over a crash, which is also diagnosed."""
    patterns = [r"Xid \d+", r"(?i)out of (memory|space)$", r"(?P<step>\d+)/(?P<total>[0-9,]{1,9}): (?P<loss>\S+)"]
    given = [{"match": damage(rng.choice(patterns), rng), "action": "fail"}, {"cause": "Code", "action": "move"}]
    if rng.random() < 0.2:
        holder, key = rng.choice(list(places(given)))
        holder[key] = rng.choice(VALUES)
    policy = {"rules": given, rng.choice(["progress_pattern", "metric_pattern"]): damage(patterns[2], rng)}
    render({"kind": "PyTorchJob", "image": "i", "step": policy})
    crash = "3/10: 0.5\nNVRM: Xid 79\n[rank1]: RuntimeError: CUDA error: uncorrectable ECC error encountered"
    said = [output("master-0", line, 5) for line in damage(crash, rng).split("\n")]
    started = [job("Running"), pod("master-0"), pod("worker-0")]
    result = play(*started, *said, 6, exited("master-0", 1, 6), job("Failed", version=2), **policy).result
    assert result.reason in ("ReplicaFailed", "RuleMatched")
    result.model_dump_json()


@cache
def pod_tools() -> tuple[ModuleType, tempfile.TemporaryDirectory]:
    """`unpack` as a pod has it, since it fills folders beside its own."""
    folder = tempfile.TemporaryDirectory()
    for name in ("tools", "work"):
        Path(folder.name, name).mkdir()
    Path(folder.name, "tools", ZIP).write_bytes(as_zip())
    sys.path.append(f"{folder.name}/tools/{ZIP}")
    return import_module("trainstep_pod.unpack"), folder


def packed(rng: random.Random) -> bytes:
    names = ["top/train.py", "top/data/a", "top/link", "top/link/b", "top/data", "../out", "top/é"]
    chosen = [damage(name, rng)[:300] if rng.random() < 0.1 else name for name in rng.sample(names, 3)]
    content, form = io.BytesIO(), rng.choice(["zip", "", "gz", "bz2", "xz"])
    if form == "zip":
        with zipfile.ZipFile(content, "w") as zipped:
            for name in chosen:
                item = zipfile.ZipInfo(name)
                item.external_attr = (stat.S_IFLNK if "link" in name else stat.S_IFREG) << 16
                zipped.writestr(item, "..", rng.choice([zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_LZMA]))
    else:
        with tarfile.open(fileobj=content, mode=f"w:{form}") as tar:
            for name in chosen:
                member = tarfile.TarInfo(name)
                member.type = rng.choice([tarfile.REGTYPE] * 3 + [tarfile.SYMTYPE, tarfile.LNKTYPE, tarfile.DIRTYPE])
                member.linkname, member.size = rng.choice(["..", *names]), 2 * member.isreg()
                tar.addfile(member, io.BytesIO(b".."))
    return content.getvalue()


def archives(rng: random.Random) -> None:
    unpack, content = pod_tools()[0], bytearray(packed(rng))
    for _ in range(rng.choice([0, 1, 1, 3])):
        content[rng.randrange(min(len(content), 1600))] = rng.randrange(256)
    archive = unpack.WORK / "archive"
    archive.write_bytes(content[: rng.choice([None, None, None, rng.randrange(len(content))])])
    unpack.SOURCE.mkdir()
    try:
        unpack.fetch({"archive": archive.as_uri()})
    except unpack.PreparationError as error:
        raise InvalidJob(str(error)) from None
    finally:
        shutil.rmtree(unpack.SOURCE)
        assert sorted(path.name for path in unpack.WORK.parent.iterdir()) == ["tools", "work"], "it wrote outside"


PARSERS = {
    "job-files": lambda rng: rng.choice([job_file, job_data])(rng),
    "resources": resources,
    "durations": duration,
    "result-lines": result_line,
    "progress": progress,
    "stacks": stacks,
    "rules": rules,
    "archives": archives,
}
