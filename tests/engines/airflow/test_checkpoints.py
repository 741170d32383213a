"""Whose checkpoints a task gets when it starts anew. Testing one date twice is such a start, as a clear is."""

import pytest

from tests.engines.airflow.running import new_dag, run, shell
from trainstep_airflow.operators import PyTorchJobOperator

# It trains only if its folder has no weights.
TRAINER = """cd "$TRAINSTEP_CHECKPOINT_DIR"; [ -e weights ] || echo $RATE >weights
echo "TRAINSTEP_RESULT={\\"rate\\": $(cat weights)}"; [ ! -e "$1/crash" ]"""


@pytest.fixture
def train(tmp_path):
    with new_dag() as dag:
        task = PyTorchJobOperator(
            task_id="train",
            **shell(TRAINER, str(tmp_path)),
            env={"RATE": "{{ dag_run.conf.rate }}"},
            checkpoint_dir=str(tmp_path),
            resume_from="{{ dag_run.conf.get('resume_from', '') }}",
        )

    def trained(*, crash=False, resume_after_clear=False, **conf):
        (tmp_path / "crash").touch() if crash else (tmp_path / "crash").unlink(missing_ok=True)
        task.resume_after_clear = resume_after_clear
        return run(dag, **conf).xcom()

    return trained


def test_resume_after_clear_can_be_set_after_the_failure_and_says_what_has_changed(train, said):
    failed, resumed = train(rate=1, crash=True), train(rate=2, resume_after_clear=True)
    assert (resumed["checkpoint_dir"], resumed["outputs"]) == (failed["checkpoint_dir"], {"rate": 1})
    assert any("the work has changed (env.RATE), and goes on in its earlier folder" in line for line in said)


def test_it_never_resumes_other_work_that_had_succeeded(train):
    train(rate=1, resume_after_clear=True)
    train(rate=1, resume_after_clear=True, crash=True)  # which does not make the folder's weights less finished
    assert train(rate=2, resume_after_clear=True)["outputs"] == {"rate": 2}


def test_a_failures_message_has_the_folder_to_resume_from(train):
    folder = train(rate=1, crash=True)["message"].rpartition("resume_from=")[2].strip('"')
    assert train(rate=2, resume_from=folder)["outputs"] == {"rate": 1}
