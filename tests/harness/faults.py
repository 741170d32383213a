"""The PyTorch example, unchanged, with a real signal for rank 1 after its third epoch of the first attempt."""

import shutil

from tests.harness.frameworks import ROOT

EPOCHS, FAULT_AFTER = 6, 3
_WRAPPER = f"""
import os, signal, train
from pathlib import Path

def say(line, say=train.say):
    say(line)
    due = line.startswith("rank 1 epoch {FAULT_AFTER} ") and os.environ["TRAINSTEP_ATTEMPT"] == "1"
    if due and os.environ["FAULT"]:
        Path(os.environ["TRAINSTEP_CHECKPOINT_DIR"], "fault-1").touch()
        os.kill(os.getpid(), signal.Signals[os.environ["FAULT"]])

train.say = say
train.main()
"""
# Until the fault, a line a second: on a loaded machine, importing torch is as silent as a hang.
_COMMAND = f"""
(while [ ! -e "$TRAINSTEP_CHECKPOINT_DIR/fault-$TRAINSTEP_ATTEMPT" ]; do echo alive; sleep 1; done) &
exec torchrun faulty.py --epochs {EPOCHS}
"""


def faulty_job(folder, fault, **fields):
    """`fault` is the name of a signal, or empty for an undisturbed run."""
    code = folder / f"code-{fault}"
    code.mkdir()
    shutil.copy(ROOT / "examples/pytorch/train.py", code)
    (code / "faulty.py").write_text(_WRAPPER)
    return {
        "kind": "PyTorchJob",
        "name": "recovery",
        "image": "unused",
        "nodes": 2,
        "source": str(code),
        "command": ["sh", "-c", _COMMAND],
        "checkpoint_dir": str(folder / "checkpoints"),
        "pod_template": {"spec": {"terminationGracePeriodSeconds": 2}},
        "step": {"timeout": 400, "restart_backoff": 1},
        **fields,
        "env": {"FAULT": fault, **fields.get("env", {})},
    }


def assert_recovered(result, undisturbed, cause):
    assert [attempt.reason for attempt in result.attempts] == [cause, "Succeeded"]
    assert (undisturbed["resumed_from_epoch"], result.outputs["resumed_from_epoch"]) == (0, FAULT_AFTER)
    assert result.outputs["weights_sha256"] == undisturbed["weights_sha256"]
    assert result.outputs["loss"] == undisturbed["loss"] < undisturbed["first_loss"]
