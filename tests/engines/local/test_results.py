"""The step hands on this run's own result, whole, or is not green. tests/cluster runs these classes in real pods."""

import hashlib
import json
import os
import sys
import time

import pytest

from tests.engines.local.jobs import outcome
from tests.harness.cases import case

pytestmark = pytest.mark.filterwarnings("ignore::trainstep.JobWarning")
both_ways = pytest.mark.parametrize("wrapper", [False, True], ids=["bare", "wrapped"])
JOB = {"kind": "PyTorchJob", "name": "train", "image": "unused"}


@pytest.fixture
def train():
    return outcome


@pytest.fixture
def folder(tmp_path):
    """One that the replicas can write to."""
    return tmp_path


def shell(script, **fields):
    return {**JOB, "command": ["sh", "-c", script], **fields}


def noise(length):
    """Text that does not compress."""
    return "".join(hashlib.sha256(bytes(number)).hexdigest() for number in range(length // 64))


def unruly(how, length):
    if how == "writes a result of its own":
        with open(os.environ["TRAINSTEP_RESULT"], "w") as file:  # noqa: PTH123
            json.dump({"epoch": 1}, file)
        print('TRAINSTEP_RESULT={"epoch": 2}')
    elif how == "redirects its output":
        sys.stdout = open(os.devnull, "w")  # noqa: PTH123, SIM115
        os.dup2(sys.stdout.fileno(), 1)
    elif how == "leaves a line unfinished":
        print("saved 'model'", end="")
    elif how == "closes its streams":
        sys.stdout.close()
        os.closerange(1, 3)
        os.environ.clear()
    return {"epoch": 9, "pad": noise(length)}


def leaves(abruptly):
    print('TRAINSTEP_RESULT={"epoch": 1}', flush=True)
    (os._exit if abruptly else sys.exit)(0)


def uploads_in_silence():
    time.sleep(8 if os.environ["RANK"] == "0" else 300)


class TestCommands:
    @both_ways
    def test_a_file_and_a_printed_line_that_differ_are_ambiguous(self, train, wrapper):
        result = train(case("result-file-beats-later-print"), wrapper=wrapper)
        assert (result.reason, result.outputs) == ("BadResult", {})
        assert "use one way" in result.message

    def test_a_workers_result_does_not_stand_in_for_the_leads(self, train):
        result = train(case("result-worker-replaces-lead"), max_restarts=1)
        assert (result.reason, result.outputs, len(result.attempts)) == ("BadResult", {}, 1)
        assert "is not JSON" in result.message

    def test_a_file_that_kubernetes_has_cut_names_the_remedy(self, train):
        result = train(case("too-big"))
        assert result.reason == "BadResult"
        assert "set `wrapper: true`" in result.message

    def test_under_the_wrapper_the_file_holds_as_much_as_a_line(self, train):
        assert len(train(case("too-big"), wrapper=True).outputs["per_class"]) == 300
        write = """printf '{"pad": "%s"}' "$PAD$PAD" >$TRAINSTEP_RESULT"""
        assert train(shell(write, env={"PAD": noise(32_000)}), wrapper=True).outputs == {"pad": noise(32_000) * 2}
        assert "64 KiB" in train(shell(write, env={"PAD": noise(33_000)}), wrapper=True).message

    @pytest.mark.parametrize("mode", ["a", "w"])
    def test_stacks_stay_out_of_a_healthy_jobs_result(self, train, mode):
        assert train(case("wrapper-stacks-in-result"), parameters={"mode": mode}).outputs == {"a": 1}

    def test_the_later_result_counts_whatever_its_stream(self, train):
        assert train(case("wrapper-stale-result"), logs="none").outputs == {"epoch": 9}

    @both_ways
    def test_the_result_of_a_run_that_crashed_is_not_handed_on(self, train, folder, wrapper):
        script = f"""if [ -e {folder}/ran ]; then sleep 2; exit; fi
        touch {folder}/ran; echo 'TRAINSTEP_RESULT={{"epoch": 1}}'; sleep 2; exit 1"""
        result = train(shell(script, restart_policy="OnFailure"), wrapper=wrapper)
        assert (result.reason, result.outputs, result.replicas[0].restarts) == ("Succeeded", {}, 1)

    def test_a_step_that_failed_has_no_outputs(self, train):
        result = train(shell("""echo 'TRAINSTEP_RESULT={"epoch": 1}'; exit 1"""))
        assert (result.reason, result.outputs) == ("ReplicaFailed", {})

    def test_a_result_is_found_far_from_the_end_of_a_log_that_was_not_followed(self, train):
        script = """[ ${RANK:-$PET_NODE_RANK} = 0 ] && exec sleep 8; echo 'TRAINSTEP_RESULT={"a": 1}'; seq 200000"""
        assert train(shell(script, nodes=2), logs="lead").outputs == {"a": 1}

    @both_ways
    def test_text_arrives_byte_for_byte_or_not_at_all(self, train, wrapper):
        printed = r"""printf "saved 'model'"'TRAINSTEP_RESULT={"text": "%b"}\n' """
        assert train(shell(printed + r"'\0177\0303\0251'"), wrapper=wrapper).outputs == {"text": "\x7fé"}
        assert train(shell(printed + r"'\0351'"), wrapper=wrapper).reason == "BadResult"

    @both_ways
    def test_a_mention_of_the_variable_is_no_result(self, train, wrapper):
        result = train(shell("env; set; export -p; set -x; : echo TRAINSTEP_RESULT=unused"), wrapper=wrapper)
        assert (result.reason, result.outputs, result.warnings) == ("Succeeded", {}, [])

    def test_keys_that_are_no_secrets_alter_nothing(self, train, capsys):
        outputs = {"model_uri": "s3://models/2026-01-01/model.pt", "accuracy": 0.9}
        assert train(case("keys-that-are-no-secrets")).outputs == outputs
        assert "***" not in capsys.readouterr().err

    def test_a_secret_is_not_handed_on(self, train, capsys):
        result = train(case("secrets"))
        assert (result.reason, result.outputs) == ("BadResult", {})
        assert result.message.startswith("the output config holds the value of a secret")
        assert "FAKE" not in str([result, capsys.readouterr().err])


class TestFunctions:
    @pytest.mark.parametrize(
        "how", ["writes a result of its own", "redirects its output", "leaves a line unfinished", "closes its streams"]
    )
    @both_ways
    def test_its_value_arrives_whatever_it_does(self, train, how, wrapper, capsys):
        result = train(JOB, function=unruly, function_kwargs={"how": how, "length": 50_000}, wrapper=wrapper)
        assert (result.outputs, result.warnings) == ({"epoch": 9, "pad": noise(50_000)}, [])
        assert "sealed" not in capsys.readouterr().err

    @pytest.mark.parametrize("abruptly", [False, True])
    def test_one_that_never_returned_is_no_success(self, train, abruptly):
        result = train(JOB, function=leaves, function_kwargs={"abruptly": abruptly})
        assert (result.reason, result.outputs) == ("BadResult", {})
        assert "ended without returning" in result.message


class TestWorkAfterTheLead:
    def test_a_trainer_that_still_prints_fails_the_step(self, train):
        script = "[ $RANK = 0 ] && exec sleep 8; while true; do echo uploading; sleep 0.2; done"
        result = train(shell(script, nodes=2), finish_timeout=5, logs="lead")
        assert result.reason == "Timeout"
        assert result.message == "worker-0 was still at work 5s after the lead had finished; raise finish_timeout"

    def test_so_does_a_silent_rank_of_a_function(self, train):
        assert train(JOB, nodes=2, function=uploads_in_silence, finish_timeout=3).reason == "Timeout"

    def test_a_command_that_is_silent_throughout_is_idle(self, train):
        result = train(shell("[ $RANK = 0 ] && exec sleep 8; exec sleep 300", nodes=2), finish_timeout=3)
        assert result.warnings == ["worker-0 was cut off: silent for all of the finish_timeout of 3s"]
        assert result.reason == "Succeeded"


class TestCheckpoints:
    def test_changed_work_trains_anew_and_says_how_to_go_on(self, train, folder, capsys):
        def rate(value, **keywords):
            parameters = {"rate": value, "folder": str(folder)}
            return train(case("changed-rate"), parameters=parameters, **{"run_id": "night", **keywords})

        first, second = rate(0.1), rate(0.001)
        assert second.outputs == {"trained_with": 0.001}
        advice = f'to go on from the earlier one, set resume_from="{first.checkpoint_dir}"'
        assert f"the work has changed (env.RATE), so it gets a new folder; {advice}" in capsys.readouterr().err
        resumed = rate(0.5, resume_from=first.checkpoint_dir, run_id="another night")
        assert (resumed.outputs, resumed.checkpoint_dir) == ({"trained_with": 0.1}, first.checkpoint_dir)

    def test_another_placement_keeps_the_folder_even_if_the_job_is_gone(self, train, folder):
        job = shell('mkdir -p "$TRAINSTEP_CHECKPOINT_DIR"; exit 1', checkpoint_dir=str(folder))
        first = train(job, run_id="night", on_finish="delete")
        assert first.message.endswith(f'set resume_from="{first.checkpoint_dir}"')
        more = train(job, run_id="night", replica_resources={"memory": "300Mi"}, labels={"team": "a"})
        assert more.checkpoint_dir == first.checkpoint_dir

    @pytest.mark.parametrize("then", ["sleep 300", "true"], ids=["while it runs", "at its end"])
    def test_a_uri_that_is_taken_for_a_path_ends_the_attempt(self, train, folder, then):
        script = f'cd {folder}; sleep 2; mkdir -p "$TRAINSTEP_CHECKPOINT_DIR"; : >"$TRAINSTEP_CHECKPOINT_DIR/w"; {then}'
        result = train(shell(script, checkpoint_dir="s3://bucket/runs"), wrapper=True, timeout=120)
        assert result.reason == "ReplicaFailed"
        assert f"it took $TRAINSTEP_CHECKPOINT_DIR for a path, so {folder}/s3:/bucket/runs/" in result.message

    def test_so_does_the_models(self, train, folder):
        script = f'cd {folder}; sleep 2; mkdir -p s3:/bucket; : >"$TRAINSTEP_MODEL_URI"'
        result = train(shell(script, env={"TRAINSTEP_MODEL_URI": "s3://bucket/model"}), wrapper=True)
        assert "never reaches s3://bucket/model" in result.message

    def test_an_empty_folder_of_that_name_proves_nothing(self, train, folder):
        script = f'cd {folder}; mkdir -p "$TRAINSTEP_CHECKPOINT_DIR"; sleep 2'
        assert train(shell(script, checkpoint_dir="s3://bucket/runs"), wrapper=True).reason == "Succeeded"
