"""From a replica's last words to a cause. The messages in crashes.jsonl are from public reports, and model-labelled."""

import json
from pathlib import Path

import pytest

from tests.harness.simulation import START, exited, job, output, play, pod
from trainstep import TrainingFailed, TrainstepError
from trainstep.monitor.logscan.signatures import SIGNATURES
from trainstep.result import Cause

CRASHES = list(map(json.loads, (Path(__file__).parents[2] / "cases/crashes.jsonl").read_text().splitlines()))
MAY_ABORT = [crash for crash in CRASHES if crash["cause"] not in ("Code", "BadCheckpoint")]  # Python raises those
OUT_OF_MEMORY = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB"
ECC = "RuntimeError: CUDA error: uncorrectable ECC error encountered"


def after(*steps, **ended):
    running = (job("Running"), pod("master-0"), pod("worker-0"))
    ends = (exited("worker-0", **{"code": 1, "at": 900, **ended}), exited("master-0", 143, 910, deleted=START + 905))
    return play(*running, 900, *steps, *ends, job("Failed", version=2)).result


def said(text, at=899):
    return output("worker-0", text, at)


@pytest.mark.parametrize("crash", CRASHES, ids=lambda crash: str(crash["cause"]))
def test_messages_from_public_reports(crash):
    assert after(said("\n".join(crash["lines"]))).failure.cause == crash["cause"]


@pytest.mark.parametrize("crash", MAY_ABORT, ids=lambda crash: str(crash["cause"]))
def test_the_stacks_that_python_prints_as_it_aborts_under_the_wrapper_change_nothing(crash):
    thread = ["Thread 0x00007f1c (most recent call first):", *['  File "/lib/threading.py", line 320 in wait'] * 9, ""]
    dump = ["Fatal Python error: Aborted", "", *thread * 10, "Extension modules: torch._C (total: 1)"]
    bare, wrapped = (after(said("\n".join(crash["lines"] + more)), code=134).failure for more in ([], dump))
    assert (wrapped.cause, wrapped.certain) == (bare.cause, bare.certain)


def test_every_cause_has_a_signature():
    assert {signature.cause for signature in SIGNATURES} == set(Cause)


def test_the_headline_has_the_replica_its_error_the_cause_and_advice():
    result = after(
        said(f'[rank1]: Traceback (most recent call last):\n[rank1]:   File "a.py"\n[rank1]: {OUT_OF_MEMORY}')
    )
    failure, error = result.failure, TrainstepError.of(result)
    assert (failure.error, failure.cause) == (OUT_OF_MEMORY, "GpuOutOfMemory")
    assert result.message == (
        f"worker-0 exited with code 1 on node node-1: {OUT_OF_MEMORY} [GpuOutOfMemory] {failure.advice}."
    )
    assert (result.reason, type(error), str(error).splitlines()[0]) == ("ReplicaFailed", TrainingFailed, result.message)


def test_ranks_on_one_gpu_are_told_to_take_one_each():
    [report] = (text for crash in CRASHES if "Duplicate GPU" in (text := "\n".join(crash["lines"])))
    assert after(said(report)).failure.advice.startswith("Give each rank a GPU of its own")


def test_an_unknown_error_is_quoted_and_given_no_cause():
    result = after(said("ValueError: the shard is empty"))
    assert result.message.endswith("node-1: ValueError: the shard is empty")
    assert (result.failure.cause, result.failure.advice) == (None, None)


@pytest.mark.parametrize(
    "steps",
    [
        pytest.param([said(OUT_OF_MEMORY, 10), said("step 1\nstep 2\nstep 3", 20)], id="survived"),
        pytest.param([said(f"UserWarning: {OUT_OF_MEMORY}\nValueError: x")], id="a warning"),
        pytest.param([said('    raise RuntimeError("CUDA out of memory")\nValueError: x')], id="quoted code"),
        pytest.param([output("master-0", OUT_OF_MEMORY, 5), said("ValueError: x")], id="another replica's"),
        pytest.param([said("Temporary failure in name resolution\nValueError: x")], id="printed and gone past"),
    ],
)
def test_only_the_culprits_own_last_error_counts(steps):
    failure = after(*steps).failure
    assert (failure.replica, failure.cause) == ("worker-0", None)


def test_what_a_killed_replica_happened_to_say_is_no_cause():
    assert after(said("no space left on device, skipping the cache"), code=137).failure.cause is None


def test_an_exception_that_was_handled_does_not_hide_the_next():
    chain = f"KeyError: 'a'\n\nDuring handling of the above exception, another exception occurred:\n\n{ECC}"
    assert after(said(chain)).failure.cause == "GpuFault"


def test_a_broken_gpu_that_is_reported_as_a_broken_collective_is_still_the_culprit():
    victim = output("master-0", "torch.distributed.DistBackendError: NCCL error: remote process exited", 898)
    own = said(f"[E ProcessGroupNCCL.cpp] collective operation timeout\n{ECC}")
    failure = after(victim, own).failure
    assert (failure.replica, failure.cause, failure.certain) == ("worker-0", "GpuFault", True)


def test_an_error_that_overtook_a_flood_of_output_counts_unless_another_follows():
    flood = f"{ECC}\n" + "row\n" * 1400
    assert after(said(flood)).failure.cause == "GpuFault"
    assert after(said(flood + OUT_OF_MEMORY)).failure.cause == "GpuOutOfMemory"
    assert after(said(flood, 890), said("row")).failure.cause is None


def alone(text, code=134):
    running = (job("Running", workers=0), pod("master-0"))
    ends = (exited("master-0", code, 900), job("Failed", workers=0, version=2))
    return play(*running, 900, output("master-0", text, 899), *ends).result


def chained(*errors, by="During handling of the above exception, another exception occurred:"):
    frames = "".join(f'  File "train.py", line {line}, in f\n    f()\n' for line in range(20))
    return f"\n\n{by}\n\n".join(f"Traceback (most recent call last):\n{frames}{error}" for error in errors)


TERMINATE = "terminate called after throwing an instance of 'c10::Error'"
NATIVE_STACK = "".join(f"\nframe #{number}: <unknown function> + 0xdc253" for number in range(30))
BAR = " 19%|##        | 57/300 [00:21<01:30,  2.70it/s, loss=0.3]"
TIMEOUT = "[Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9, OpType=ALLREDUCE)"
REMOTE = "NCCL error: remote process exited or there was a network error, NCCL version 2.21.5"
INFINIBAND = "NET/IB: Got completion from peer 192.0.2.2<4000> with status=12 opcode=0 len=0 vendor err 129 (Recv)"
LAST_ERROR = f"\nncclRemoteError: A call failed possibly due to a network error.\nLast error:\n{INFINIBAND}"
UNCLOSED = "RuntimeError: [enforce fail at inline_container.cc:664] . unexpected pos 704 vs 598"
NO_SPACE = "OSError: [Errno 28] No space left on device"
NO_ATTRIBUTE = "AttributeError: 'NoneType' object has no attribute 'close'"
FROM = "The above exception was the direct cause of the following exception:"


@pytest.mark.parametrize(
    ("log", "error", "cause"),
    [
        (f"{TERMINATE}\n  what():  std::bad_alloc", "what(): std::bad_alloc", None),
        (f"{TERMINATE}\n{TERMINATE}\n[1,0]<stderr>:  what():  GPU is lost", "what(): GPU is lost", "GpuFault"),
        (f"{BAR}{TERMINATE}\n  what():  CUDA error: unknown error", "what(): CUDA error: unknown error", None),
        (f"{TERMINATE}\n{BAR}  what():  std::bad_alloc", "what(): std::bad_alloc", None),
        (f"{NO_SPACE}\n{TERMINATE}\n  what():  driver shutting down", NO_SPACE, "DiskFull"),
        (f"{BAR}ValueError: the shard is empty", "ValueError: the shard is empty", None),
        (f"{BAR}[rank3]: {ECC}", ECC, "GpuFault"),
        (f"step 7 loss 0.25{OUT_OF_MEMORY}", OUT_OF_MEMORY, "GpuOutOfMemory"),
        (f"{BAR}Fatal Python error: Bus error", "Fatal Python error: Bus error", None),
        (f"{BAR}Segmentation fault (core dumped)", "Segmentation fault (core dumped)", None),
        ("step 7: skipped a row after ValueError: empty", None, None),
        (f"{TERMINATE}\n  what():  {REMOTE}{LAST_ERROR}{NATIVE_STACK}", f"what(): {REMOTE}; {INFINIBAND}", "Network"),
        (f"torch.distributed.DistBackendError: {REMOTE}{LAST_ERROR}{NATIVE_STACK}", INFINIBAND, "Network"),
        (f"[E NCCL.cpp:6] {TIMEOUT}\n{TERMINATE}\n  what():  {TIMEOUT}{NATIVE_STACK}", f"what(): {TIMEOUT}", None),
        (chained("MemoryError", UNCLOSED), "MemoryError", None),
        (chained("MemoryError", NO_ATTRIBUTE), "MemoryError", None),
        (chained("OSError: [Errno 5] Input/output error", UNCLOSED), "OSError: [Errno 5] Input/output error", None),
        (chained(NO_SPACE, UNCLOSED), NO_SPACE, "DiskFull"),
        (chained(OUT_OF_MEMORY, "ValueError: x", NO_ATTRIBUTE), OUT_OF_MEMORY, "GpuOutOfMemory"),
        (chained("KeyError: 'a'", "ValueError: x"), "ValueError: x", None),
        (chained("KeyError: 'a'", "RuntimeError: cannot build the data set", by=FROM), "KeyError: 'a'", "Code"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_the_line_that_says_what_went_wrong_is_quoted(log, error, cause):
    result = alone(log)
    assert (result.failure.error, result.failure.cause) == (error, cause)
    assert (error or "") in result.message


@pytest.mark.parametrize(
    ("log", "cause"),
    [
        ("RuntimeError: The client socket has failed to connect to any network address of (lead, 23456).", "Network"),
        ("[E socket.cpp:9] [c10d] The client socket has failed to connect to lead:1 (errno: 110 - x).", "Network"),
        ("RuntimeError: The client socket has failed to connect to any network address: Connection refused", None),
        ("torch.distributed.DistNetworkError: The client socket has timed out after 900s while trying", None),
        (
            "torch.distributed.DistBackendError: NCCL error, unhandled system error\nLast error:\n"
            "socketStartConnect: Connect to 192.0.2.2<4000> failed : Software caused connection abort",
            "Network",
        ),
        ("RuntimeError: Your training graph has changed in this iteration, e.g., one parameter is unused", "Code"),
        ("RuntimeError: DistributedDataParallel is not needed when a module doesn't have any parameter", "Code"),
        ("RuntimeError: Trying to backward through the graph a second time", "Code"),
        # Ranks also say this after a peer has died or timed out.
        ("RuntimeError: DDP expects same model across all ranks, but Rank 1 has 9 params, while rank 0 has 0", None),
    ],
    ids=lambda value: str(value)[:50],
)
def test_errors_of_torch_distributed(log, cause):
    assert alone(log).failure.cause == cause


VICTIMS_WORDS = [
    f"{TERMINATE}\n  what():  {TIMEOUT}",
    f"{BAR}{TERMINATE}\n  what():  {REMOTE}",
    "[rank1]:[E ProcessGroupNCCL.cpp:1537] [PG 1 Rank 1] Timeout at NCCL work: 7, last enqueued NCCL work: 8",
    "[rank1]:[E ProcessGroupNCCL.cpp:1484] Received a dump signal due to a collective timeout from rank 0",
    "RuntimeError: NCCL communicator was aborted on rank 1.",
]


@pytest.mark.parametrize("words", VICTIMS_WORDS, ids=range(len(VICTIMS_WORDS)))
def test_a_rank_that_nccl_ended_is_a_victim(words):
    result = after(said(words), code=134)
    assert not result.failure.certain
    assert "it had lost a peer" in result.message


@pytest.mark.parametrize("words", [*VICTIMS_WORDS, "RuntimeError: Connection closed by peer"], ids=lambda w: w[-20:])
def test_a_job_of_one_replica_blames_no_peer(words):
    result = alone(words)
    assert (result.failure.replica, result.failure.certain) == ("master-0", True)
    assert result.message == f"master-0 exited with code 134 (SIGABRT) on node node-1: {result.failure.error}"


def test_a_port_that_is_taken_is_the_replicas_own_error():
    taken = "torch.distributed.DistNetworkError: The server socket has failed to listen on any local network address."
    failure = after(said(taken)).failure
    assert (failure.replica, failure.error, failure.certain) == ("worker-0", taken, True)
