"""The six promises that every run is held to."""

_SUCCESS = {"Succeeded", "Complete", "SuccessCriteriaMet"}
_SLACK = 180  # for an outage, the last logs and the clean-up, after the timeout
_AFTERMATH = 120  # how long after a node's fault a job may still be placed on it, or meet its effects


def violations(record, faults, weights):
    """`weights` are those of an undisturbed run."""
    result, policy = record.result, record.plan.policy
    succeeded = result["state"] == "Succeeded"
    broken = {
        "success without a Succeeded condition": succeeded and not _SUCCESS & {*record.conditions},
        "two live jobs for one step": record.most_live_jobs > 1,
        "a step outlived its limits": record.seconds > policy["timeout"] + _SLACK,
        "something runs after the verdict": bool(record.left_running),
        "a job that could have finished was failed": not succeeded and _could_finish(record, faults),
        "a success has the wrong weights": succeeded and _weights_of(record) != {weights},
    }
    return [promise for promise, is_broken in broken.items() if is_broken]


def has_lost_its_result(record):
    """And says so."""
    return any(warning.endswith("any result of its own is lost") for warning in record.result["warnings"])


def _weights_of(record):
    return record.noted_weights if has_lost_its_result(record) else {record.result["outputs"].get("weights_sha256")}


def _could_finish(record, faults):
    """Each fault of a node may cost one restart. Nothing else may, and there is time enough for them all."""
    met = [
        each for each in faults if each.node and each.began < record.ended and record.began < each.ended + _AFTERMATH
    ]
    return len(met) <= record.plan.policy["max_infra_restarts"]
