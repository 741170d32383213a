"""The decisions of `trainstep check` and `trainstep sweep`."""

import json
from dataclasses import replace

import pytest

from tests.harness.waiting import timestamp
from trainstep import check, load
from trainstep.backends.local import store
from trainstep.cli import main
from trainstep.families.base import JobRole
from trainstep.monitor.observe.observations import Job, Pod
from trainstep.monitor.outcome.cleanup import why_left_over
from trainstep.preflight import capacity, references
from trainstep.result import JobRef
from trainstep.spec import marks
from trainstep.spec.status import JobStatus

JOB = {"kind": "PyTorchJob", "image": "i", "nodes": 2, "resources": {"cpu": 2, "memory": "4Gi", "gpu": 4}}
TAINTED = {"taints": [{"key": "team", "value": "a", "effect": "NoSchedule"}]}


def job(**fields):
    return load({**JOB, **fields})


def affinity(operator, *values):
    terms = [{"matchExpressions": [{"key": "zone", "operator": operator, "values": list(values)}]}]
    required = {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": terms}}
    return {"pod_template": {"spec": {"affinity": {"nodeAffinity": required}}}}


@pytest.mark.parametrize(
    ("fields", "spec", "status", "words"),
    [
        ({}, {}, "ok", "1 of 1 nodes"),
        ({"resources": {"memory": "65Gi"}}, {}, "warning", "1 with less than 65Gi memory"),
        ({"resources": {"amd.com/gpu": 1}}, {}, "warning", "less than 1 amd.com/gpu"),
        ({"resources": {"requests": {"cpu": "500m"}, "limits": {"cpu": 99}}}, {}, "ok", ""),
        ({"nodes": 3}, {}, "warning", "needs 12 nvidia.com/gpu; the nodes that suit it have 8"),
        ({"node_selector": {"zone": "b"}}, {}, "warning", "node selector"),
        (affinity("In", "a", "b"), {}, "ok", ""),
        (affinity("NotIn", "a"), {}, "warning", "node affinity"),
        ({}, {"unschedulable": True}, "warning", "cordoned"),
        ({}, TAINTED, "warning", "the taint team"),
        ({"tolerations": [{"key": "team", "value": "b"}]}, TAINTED, "warning", "the taint team"),
        ({"tolerations": [{"key": "team", "value": "a"}]}, TAINTED, "ok", ""),
        ({"tolerations": [{"operator": "Exists"}]}, TAINTED, "ok", ""),
    ],
)
def test_nodes(fields, spec, status, words):
    room = {"cpu": "16", "memory": "67108864Ki", "nvidia.com/gpu": "8"}
    node = {"metadata": {"name": "n", "labels": {"zone": "a"}}, "spec": spec, "status": {"allocatable": room}}
    *_, last = capacity.judge_nodes(capacity.demands(job(**fields)), [node], queued=False)
    assert last.status == status
    assert words in last.message


def quota_finding(of, hard, used=None, ranges=(), known=True, **spec):
    quota = {"metadata": {"name": "q"}, "spec": {"hard": hard, **spec}, "status": {"used": used or {}}}
    [found] = capacity.judge_quotas(capacity.demands(of, ranges), "count/jobs", [quota], "ns", defaults_known=known)
    return found


@pytest.mark.parametrize(
    ("hard", "used", "status"),
    [
        ({"cpu": "4", "limits.memory": "8Gi", "requests.nvidia.com/gpu": "8", "pods": "2"}, {}, "ok"),
        ({"cpu": "3999m"}, {}, "failed"),
        ({"limits.memory": "8G"}, {}, "failed"),
        ({"count/pods": "1"}, {}, "failed"),
        ({"count/jobs": "0"}, {}, "failed"),
        ({"requests.nvidia.com/gpu": "8"}, {"requests.nvidia.com/gpu": "1"}, "warning"),
        ({"secrets": "1"}, {"secrets": "2"}, "ok"),
    ],
)
def test_quotas(hard, used, status):
    assert quota_finding(job(), hard, used).status == status


def test_a_quota_that_may_not_apply_is_unknown():
    assert quota_finding(job(), {"cpu": "1"}, scopes=["Terminating"]).status == "unknown"


def test_a_quota_on_cpu_needs_a_request_or_a_default():
    bare = job(resources={})
    ranges = [{"spec": {"limits": [{"type": "Container", "defaultRequest": {"cpu": "3"}}]}}]
    assert "do not set requests.cpu" in quota_finding(bare, {"cpu": "4"}).message
    assert quota_finding(bare, {"cpu": "4"}, known=False).status == "unknown"
    assert "needs 6 requests.cpu" in quota_finding(bare, {"cpu": "4"}, ranges=ranges).message


def test_sidecars_add_to_a_pods_demand_and_init_containers_do_not():
    def container(name, cpu):
        return {"name": name, "image": "i", "resources": {"limits": {"cpu": cpu}}}

    def cpu(**spec):
        return capacity.demands(job(pod_template={"spec": spec}))[0].requests["cpu"]

    assert cpu(containers=[container("side", "1")]) == 3
    assert [cpu(initContainers=[container("init", size)]) for size in "15"] == [2, 5]


def test_every_named_object_is_found_once_and_optional_ones_not_at_all():
    projected = {
        "name": "p",
        "projected": {"sources": [{"secret": {"name": "hub", "items": [{"key": "c", "path": "c"}]}}]},
    }
    named = references.references(
        job(
            env={"A": {"secret": "hub", "key": "a"}, "B": {"secret": "maybe", "key": "b", "optional": True}},
            env_from=[{"config_map": "settings"}],
            image_pull_secrets=["registry"],
            volumes=[{"pvc": "data", "mount_path": "/a"}, {"pvc": "data", "mount_path": "/b"}],
            source={"git": "https://example.com/a.git", "secret": "git"},
            pod_template={"spec": {"volumes": [projected], "priorityClassName": "high"}},
        ),
        None,
    )
    found = {reference.name: reference for reference in named}
    assert sorted(reference.name for reference in named) == ["data", "git", "high", "hub", "registry", "settings"]
    assert (found["hub"].keys, found["data"].replicas) == ({"a", "c"}, 2)
    assert references.judge(found["registry"], None, "ns").status == "warning"
    claim = {"metadata": {}, "spec": {"accessModes": ["ReadWriteOnce"]}}
    assert "cannot span nodes" in references.judge(found["data"], claim, "ns").message


@pytest.mark.parametrize(("program", "code", "line"), [("sh", 0, "ok       program"), ("absent", 1, "fix: install it")])
def test_check_local_looks_for_the_program_and_creates_nothing(tmp_path, capsys, program, code, line):
    fields = {"command": [program], "nodes": 1000, "resources": {}, "checkpoint_dir": str(tmp_path / "checkpoints")}
    (tmp_path / "job.json").write_text(json.dumps({**JOB, **fields}))
    assert main(["check", "--local", str(tmp_path / "job.json")]) == code
    out = capsys.readouterr().out
    assert line in out
    assert "fix: set $TRAINSTEP_LOCAL_MAX_NODES" in out
    assert [path.name for path in (*tmp_path.iterdir(), *store.root().iterdir())] == ["job.json"]


def status(type_):
    return JobStatus(conditions=[{"type": type_, "status": "True", "lastTransitionTime": timestamp(500 * 10**9)}])


WORKER = JobRole("worker", "worker", 1)
RUNNING = Job(
    JobRef(api_version="v", kind="TFJob", namespace="n", name="j", uid="u"),
    1,
    1,
    status("Running"),
    (WORKER,),
    1,
    {},
    {},
)
POD = Pod("p", "p", 1, "u", "worker", 0, 1, "c", gpus=2, node="n", phase="Running", scheduled=500)
AWAITED = {"status": status("Succeeded"), "roles": (replace(WORKER, awaited=True),)}


@pytest.mark.parametrize(
    ("changes", "pods", "why"),
    [
        ({}, [POD], None),
        ({"annotations": {marks.DEADLINE: "1001"}}, [POD], None),
        ({"annotations": {marks.DEADLINE: "940"}}, [], "1m past its deadline"),
        ({"annotations": {marks.DEADLINE: "junk"}}, [POD], None),
        ({"annotations": {marks.DEADLINE: "940"}, "status": status("Succeeded")}, [], None),
        ({"deadline": 600}, [POD], None),  # its time in the queue does not count
        ({"deadline": 440}, [POD], "1m past its deadline"),
        ({"deadline": 440}, None, "1m past its deadline"),
        ({"deadline": 10, "suspended": True}, [], None),
        ({"status": status("Failed")}, [POD], "finished, with replicas still running"),
        ({"status": status("Failed")}, [replace(POD, deleted=999)], None),
        ({"status": status("Failed")}, [replace(POD, job_uid="a namesake")], None),
        (AWAITED, [POD], None),
        ({**AWAITED, "deadline": 440}, [POD], "1m past its deadline"),
    ],
)
def test_what_sweep_lists(changes, pods, why):
    assert why_left_over(replace(RUNNING, **changes), pods, now=1000) == why


def test_a_program_can_check_a_job():
    good = {"kind": "pytorch", "image": "i", "command": ["true"]}
    report = check(good, backend="local", nodes=1)
    assert (bool(report), report.ok, report.findings[0].check) == (True, True, "size")
    bad = check(good, backend="local", command=["no-such-program"])
    assert (bool(bad), "failed   program   no-such-program is not installed here" in str(bad)) == (False, True)
    assert [(each.check, each.status) for each in check(good, nodes=-1).findings] == [("job", "failed")]
