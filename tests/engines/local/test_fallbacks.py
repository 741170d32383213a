import pytest

from trainstep import TrainingFailed, run

SCRIPT = """
saved = Path(env["TRAINSTEP_CHECKPOINT_DIR"], "batches")
with saved.open("a") as file:
    print(env["BATCH"], env.get("TRAINSTEP_FALLBACK"), file=file)
if int(env["BATCH"]) > int(env["FITS"]):
    raise RuntimeError("CUDA out of memory. Tried to allocate 2.00 GiB")
print("TRAINSTEP_RESULT=" + json.dumps({"tried": saved.read_text().splitlines()}))
"""
FALLBACKS = [
    {"after": "1h", "nodes": 2},
    {"when": "GpuOutOfMemory", "env": {"BATCH": 32}},
    {"when": "Stalled", "env": {"BATCH": 1}},
    {"when": "GpuOutOfMemory", "env": {"BATCH": 16}},
]


def job(board, fits):
    folder = str(board.folder / "checkpoints")
    return board.job(SCRIPT, env={"BATCH": 64, "FITS": fits}, checkpoint_dir=folder, fallbacks=FALLBACKS)


def test_a_cause_takes_the_next_entry_for_it_with_no_restart_and_the_same_checkpoints(board):
    result = run(job(board, fits=16), backend="local")
    assert result.outputs == {"tried": ["64 None", "32 2", "16 4"]}
    assert [attempt.fallback for attempt in result.attempts] == [None, 2, 4]
    assert (result.fallback, result.fallback_reason) == (4, "attempt 2 ended with GpuOutOfMemory")


def test_the_last_entry_has_the_restarts_and_a_retry_stays_on_it(board):
    for entries in ([None, 2, 4, 4], [None, 2, 4, 4, 4, 4]):
        with pytest.raises(TrainingFailed) as failed:
            run(job(board, fits=8), backend="local", run_id="night", max_restarts=1, restart_backoff=0)
        assert [attempt.fallback for attempt in failed.value.result.attempts] == entries
