"""What a rank of a hung job is doing, from its stack and the text of its innermost line.

Under gloo, a rank that waits for its peers stands inside the collective. Under NCCL a collective returns once it is
queued, and the rank stops wherever it next needs the GPU. That can be nearly any line, so most places prove nothing.
"""

import re
from enum import Enum, auto
from itertools import takewhile


class Activity(Enum):
    COLLECTIVE = auto()
    AWAITING_GPU = auto()  # or logging, which reads tensors from it
    LOADING_OR_WRITING = auto()  # which no peer can hold up
    SLEEPING = auto()  # or waiting for a lock, a queue or a child
    UNKNOWN = auto()


_LONGEST_SOURCE = 80  # the wrapper cuts the line here
_RUNNER = re.compile(r"^<frozen runpy>|trainstep_pod/|/tools/__main__\.py")
_LIBRARY = re.compile(rf"(site|dist)-packages/|/lib/python\d|^<frozen|{_RUNNER.pattern}")

# Frames.
_COLLECTIVE = re.compile(
    r"torch/distributed/(?!elastic|checkpoint/filesystem)|torch/nn/parallel/distributed\.py|in _engine_run_backward"
    r"|autograd/__init__\.py.{0,20} in backward|deepspeed/comm/|horovod/|mpi4py/|multihost_utils\.py"
)
_GPU = re.compile(
    r"torch/(cuda/|accelerator/|amp/|optim/|nn/|_tensor|storage\.py|_utils\.py)|pin_memory\.py|/triton/|/jax/"
    r"| in (send_to_device|move_data_to_device|_prepare_input)$"
)
_NETWORK = re.compile(r"/python[\d.]+/(socket|ssl|http/client)\.py")
_LOADER = re.compile(r"torch/utils/data/")
_LOGGER = re.compile(
    r"/(logging|loguru|structlog|tqdm|rich|wandb|mlflow|tensorboardX?|comet_ml|neptune|clearml|aim|loggers)/"
    r"(?!std\.py:\d+ in __iter__)"  # a bar that only hands on what it wraps
)
# `torch.save` copies from the GPU in a frame of `storage.py`, so one that is innermost itself is at its file.
_FILES = re.compile(
    r"torch/serialization\.py:\d+ in (_save|__init__|__exit__)$|safetensors/\w+\.py:\d+ in save_file$"
    r"|/python[\d.]+/(shutil|pathlib|tarfile|zipfile|gzip|os)\b|^<frozen (os|genericpath)>"
    r"|/(fsspec|s3fs|gcsfs|botocore)/"
)
_THREADS = re.compile(r"/python[\d.]+/(threading|queue|selectors|subprocess|multiprocessing/\w+)\.py")
_AWAITS_A_PEER = re.compile(r"/filelock/|torch/distributed/(?!checkpoint/filesystem)")  # by sleeping, or on a thread
_OWN_LOGGER = re.compile(r" in _?(log|report|print)(_\w+)?$")

# Source text. A call into C has no frame, so only its line shows it.
_READS_A_TENSOR = re.compile(
    r"\.(item|to|cpu|cuda|tolist|numpy|copy_|synchronize|backward|step|nonzero)\(|\b(float|int|bool)\(|[\"'] ?%"
)
_READS_OR_WRITES = re.compile(
    r"(?<!stdout)(?<!stderr)\.(write|writelines|write_record|flush|read|readline|readlines|recv)\(|\b(open|fsync)\("
)
_SLEEPS = re.compile(
    r"\b(sleep|input|flock|waitpid|os\.system)\(|\.acquire\(|\.get\(\)|(?i:queue)\.(get|put)\("
    r"|^with (.*[\W_])?(?i:r?lock|mutex)\b"
)
_PRINTS = re.compile(r"\b(print|log|logger|logging|stdout|stderr|wandb|mlflow|writer|set_postfix|set_description)\b")


def is_runner(frame: str) -> bool:
    return bool(_RUNNER.search(frame))


def is_library(frame: str) -> bool:
    return bool(_LIBRARY.search(frame))


def activity_of(frames: tuple[str, ...], source: str = "") -> Activity:
    """`frames` has the innermost first. Whatever may be a wait for the peers is taken for one."""
    if not frames:
        return Activity.UNKNOWN
    innermost = frames[0]
    call = "\n".join(takewhile(is_library, frames))  # what the trainer's own code has called
    whole_line = source if len(source) < _LONGEST_SOURCE else ""  # the part that was cut off may read a tensor
    if _COLLECTIVE.search(innermost):
        return Activity.COLLECTIVE
    if _GPU.search(innermost) or (_READS_A_TENSOR.search(source) and not source.startswith("time.sleep(")):
        return Activity.AWAITING_GPU
    if _AWAITS_A_PEER.search(call):
        return Activity.UNKNOWN
    if _NETWORK.search(innermost) or any(map(_LOADER.search, frames)):
        return Activity.LOADING_OR_WRITING
    if _LOGGER.search(call):
        return Activity.AWAITING_GPU
    if _FILES.search(innermost) or _READS_OR_WRITES.search(whole_line):
        return Activity.LOADING_OR_WRITING
    if _THREADS.search(innermost) or _SLEEPS.search(whole_line):
        return Activity.SLEEPING
    if _OWN_LOGGER.search(innermost) or _PRINTS.search(source):
        return Activity.AWAITING_GPU
    return Activity.UNKNOWN
