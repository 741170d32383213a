"""What a job becomes: its roles, its pods and its policies."""

from pathlib import Path

import pytest

from trainstep import InvalidJob, JobWarning, load, render
from trainstep.builder.manifest import Stamp, build
from trainstep.families import TARGETS
from trainstep.spec.job import groups_of

SAMPLE = Path(__file__).parents[2] / "samples" / "job.yaml"
GPU = "nvidia.com/gpu"


def spec_of(kind="pytorch", target=None, **fields):
    return render({"kind": kind, "image": "i", **fields}, target)["spec"]


def replicas(spec):
    return next(spec[key] for key in spec if key.endswith("ReplicaSpecs"))


def pod(spec, role="Worker"):
    return replicas(spec)[role]["template"]["spec"]


def container(spec, role="Worker"):
    return pod(spec, role)["containers"][0]


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("pytorch", {"Master": (1, "2"), "Worker": (3, "2")}),
        ("tensorflow", {"Chief": (1, "2"), "Worker": (3, "2")}),
        ("MXNetJob", {"Scheduler": (1, None), "Server": (1, None), "Worker": (4, "2")}),
        ("mpi", {"Launcher": (1, None), "Worker": (4, "2")}),
        ("xgboost", {"Master": (1, "2"), "Worker": (3, "2")}),
        ("paddle", {"Worker": (4, "2")}),
        ("jax", {"Worker": (4, "2")}),
    ],
)
def test_the_usual_topology(kind, expected):
    spec = spec_of(kind, nodes=4, gpus_per_node=2)
    assert {
        role: (each["replicas"], container(spec, role).get("resources", {}).get("limits", {}).get(GPU))
        for role, each in replicas(spec).items()
    } == expected


@pytest.mark.parametrize(
    ("kind", "roles", "expected"),
    [
        ("tf", {"lead": 1, "WORKERS": 2, "parameter_server": 1, "eval": 1}, ["Chief", "Worker", "PS", "Evaluator"]),
        ("tf", {"master": 1, "ps": 0}, ["Master"]),
        ("pytorch", {"chief": 1}, ["Master"]),
        ("mpi", {"master": 1, "node": 2}, ["Launcher", "Worker"]),
        ("mxnet", {"scheduler": 1, "ps": 1, "worker": 1}, ["Worker", "Scheduler", "Server"]),
        ("paddle", {"Master": 2, "Worker": 2}, ["Master", "Worker"]),
    ],
)
def test_names_of_roles(kind, roles, expected):
    assert list(replicas(spec_of(kind, roles=roles))) == expected


@pytest.mark.parametrize(
    ("kind", "fields", "message"),
    [
        ("tf", {"roles": {"Chief": 1, "Master": 1}}, "a job has one lead"),
        ("tf", {"roles": {"PS": 1}}, "no replica trains"),
        ("xgboost", {"roles": {"Worker": 2}}, "needs a Master"),
        ("mxnet", {"roles": {"Worker": 2}}, "without a Scheduler never ends"),
        ("mpi", {"roles": {"Launcher": 1, "Worker": {"wait": True}}}, "MPI workers never exit"),
        ("mpi", {"restart_policy": "ExitCode"}, "cannot do ExitCode"),
        ("pytorch", {"nodes": 4, "roles": {"Worker": 4}}, "nodes: disagrees"),
        ("pytorch", {"roles": {"Worker": 1}, "target": "training-operator-1.3"}, "needs a Master"),
        ("pytorch", {"job_template": {"spec": {"backoffLimit": 1}}}, "backoffLimit: unknown field"),
    ],
)
def test_refuses_a_job_that_could_not_end(kind, fields, message):
    with pytest.raises(InvalidJob, match=message):
        spec_of(kind, **fields)


def test_a_role_has_a_name_of_its_own_and_may_be_awaited():
    assert [(each.type, each.name, each.role.wait) for each in groups_of(load(SAMPLE))] == [
        ("Master", "head", False),
        ("Worker", "worker", True),
    ]
    assert spec_of("tf", roles={"Chief": 1, "Evaluator": {"wait": True}})["runPolicy"]["cleanPodPolicy"] == "None"


def test_every_setting_reaches_the_manifest():
    manifest = render(SAMPLE)
    spec = manifest["spec"]
    assert manifest["metadata"]["labels"] == {
        "team": "search",
        "cost-centre": "0042",
        "kueue.x-k8s.io/queue-name": "team",
    }
    assert spec["runPolicy"]["schedulingPolicy"] == {
        "minAvailable": 4,
        "queue": "research",
        "minResources": {GPU: "32"},
        "priorityClass": "high",
        "scheduleTimeoutSeconds": 600,
    }
    assert (spec["nprocPerNode"], spec["elasticPolicy"]["rdzvConf"]) == ("8", [{"key": "timeout", "value": "900"}])
    assert {key: value for key, value in pod(spec).items() if not key.endswith(("ontainers", "volumes"))} == {
        "serviceAccountName": "trainer",
        "imagePullSecrets": [{"name": "registry"}],
        "nodeSelector": {"pool": "gpu"},
        "tolerations": [{"key": "gpu", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 30}],
        "priorityClassName": "high",
        "activeDeadlineSeconds": 21600,
    }
    main = container(spec)
    assert (main["workingDir"], main["imagePullPolicy"], main["args"]) == ("/app", "Always", ["--rate", "1e-3"])
    assert main["resources"] == {
        "requests": {"cpu": "2", "memory": "8Gi", GPU: "8"},
        "limits": {"cpu": "8", "memory": "8Gi", GPU: "8", "rdma/hca": "1"},
    }
    assert main["env"][4:-2] == [
        {"name": "EPOCHS", "value": "10"},
        {"name": "PYTHON", "value": "3.10"},
        {"name": "TOKEN", "valueFrom": {"secretKeyRef": {"name": "hub", "key": "token", "optional": True}}},
        {"name": "REGION", "valueFrom": {"configMapKeyRef": {"name": "site", "key": "region"}}},
        {"name": "ROLE", "value": "follower"},
    ]
    assert main["envFrom"] == [
        {"secretRef": {"name": "storage", "optional": False}, "prefix": "S3_"},
        {"configMapRef": {"name": "site"}},
    ]
    volumes = {volume.pop("name"): volume for volume in pod(spec)["volumes"]}
    assert {
        "/data": {"persistentVolumeClaim": {"claimName": "datasets"}},
        "/keys": {"secret": {"secretName": "keys"}},
        "/etc/site": {"configMap": {"name": "site"}},
        "/fast": {"hostPath": {"path": "/mnt/nvme"}},
        "/scratch": {"emptyDir": {}},
        "/dev/shm": {"emptyDir": {"medium": "Memory", "sizeLimit": "2Gi"}},
    }.items() <= {mount["mountPath"]: volumes[mount["name"]] for mount in main["volumeMounts"]}.items()


@pytest.mark.parametrize(
    ("fields", "size"),
    [
        ({}, None),
        ({"gpus_per_node": 1}, "8Gi"),
        ({"resources": {"amd.com/gpu": 1, "memory": "4Gi"}}, "2048Mi"),
        ({"gpus_per_node": 1, "shm_size": 0}, None),
        ({"gpus_per_node": 1, "volumes": [{"path": "/dev/shm", "host_path": "/dev/shm"}]}, None),
    ],
)
def test_shared_memory(fields, size):
    volumes = pod(spec_of(**fields), "Master").get("volumes", [{}])
    assert volumes[-1].get("emptyDir", {}).get("sizeLimit") == size


def test_meshes_and_autoscalers_keep_off_unless_asked_for():
    istio = "sidecar.istio.io/inject"
    karpenter, autoscaler = "karpenter.sh/do-not-disrupt", "cluster-autoscaler.kubernetes.io/safe-to-evict"
    assert replicas(spec_of())["Master"]["template"]["metadata"] == {
        "labels": {istio: "false"},
        "annotations": {istio: "false", "linkerd.io/inject": "disabled", karpenter: "true", autoscaler: "false"},
    }
    wanted = {istio: "true", "linkerd.io/inject": "enabled", karpenter: "false", autoscaler: "true"}
    assert replicas(spec_of(annotations=wanted))["Master"]["template"]["metadata"] == {"annotations": wanted}


def test_overlays_merge_by_container_name_and_the_role_wins():
    overlay = {"containers": [{"name": "proxy", "image": "p"}, {"name": "pytorch", "image": "shared", "tty": True}]}
    spec = spec_of(pod_template={"spec": overlay}, roles={"Master": 1, "Worker": {"image": "own"}})
    assert [(each["image"], each.get("tty")) for each in pod(spec)["containers"]] == [("own", True), ("p", None)]
    assert container(spec, "Master")["image"] == "shared"


def test_only_the_mpi_launcher_runs_the_command():
    spec = spec_of("mpi", nodes=2, gpus_per_node=4, command=["mpirun"])
    assert (container(spec, "Launcher")["command"], container(spec).get("command")) == (["mpirun"], None)
    assert spec["slotsPerWorker"] == 4


@pytest.mark.parametrize(
    ("fields", "expected"),
    [({}, "Never"), ({"elastic": {}}, "OnFailure"), ({"run_policy": {"backoff_limit": 1}}, "OnFailure")],
)
def test_default_restart_policy(fields, expected):
    assert replicas(spec_of(nodes=2, **fields))["Worker"]["restartPolicy"] == expected


DEFAULTS = {"cleanPodPolicy": "Running", "ttlSecondsAfterFinished": 86400, "activeDeadlineSeconds": 60}


@pytest.mark.parametrize(
    ("kind", "target", "expected"),
    [
        ("pytorch", "training-operator-1.9", {"runPolicy": DEFAULTS, "nprocPerNode": "2"}),
        ("pytorch", "training-operator-1.6", {"runPolicy": DEFAULTS}),
        ("pytorch", "legacy", DEFAULTS),
        ("mxnet", "legacy", {**DEFAULTS, "jobMode": "MXTrain"}),
        ("mpi", "legacy", {"cleanPodPolicy": "Running", "slotsPerWorker": 2}),
        ("mpi", "mpi-operator", {"runPolicy": {**DEFAULTS, "backoffLimit": 0}, "slotsPerWorker": 2}),
    ],
)
def test_our_defaults_go_only_where_they_fit(kind, target, expected):
    spec = spec_of(kind, target, gpus_per_node=2, step={"timeout": 60})
    assert {key: value for key, value in spec.items() if not key.endswith("ReplicaSpecs")} == expected


def test_no_ttl_where_it_clashes_with_suspending():
    assert "ttlSecondsAfterFinished" not in spec_of(target="training-operator-1.7", kueue_queue="q")["runPolicy"]


def test_old_operators_take_the_processes_in_the_elastic_policy():
    assert spec_of(target="training-operator-1.6", elastic={}, procs_per_node=4)["elasticPolicy"] == {"nProcPerNode": 4}


@pytest.mark.parametrize(
    ("kind", "release", "fields", "message"),
    [
        ("tf", "1.6", {"run_policy": {"suspend": True}}, "run_policy.suspend: .* training-operator 1.7 to 1.9"),
        ("tf", "1.8", {"run_policy": {"managed_by": "a/b"}}, "no managedBy.* training-operator 1.9"),
        ("tf", "legacy", {"run_policy": {"scheduling_policy": {"queue": "q"}}}, "no queue.* 1.3 to 1.9"),
        ("tf", "1.6", {"kueue_queue": "q"}, "Kueue .* 1.7 or later"),
        ("tf", "1.5", {"pod_template": {"spec": {"hostUsers": False}}}, "no hostUsers.* 1.6 to 1.9"),
        ("pytorch", "1.3", {"elastic": {}}, "no elasticPolicy.* 1.4 to 1.9"),
        ("pytorch", "1.6", {"procs_per_node": 2}, "no nprocPerNode.* 1.7 to 1.9"),
        ("pytorch", "1.9", {"runtime": "r"}, "no runtimeRef.* trainer-2"),
        ("mpi", "1.9", {"mpi_implementation": "Intel"}, "no mpiImplementation.* mpi-operator"),
        ("mpi", "1.9", {"kueue_queue": "q"}, "Kueue .* mpi-operator"),
        ("mpi", "legacy", {"run_policy": {"backoff_limit": 1}}, "no backoffLimit"),
        ("mxnet", "1.9", {}, "has no MXJob.* training-operator 1.3 to 1.8 or legacy"),
    ],
)
def test_a_field_that_would_be_dropped_is_an_error(kind, release, fields, message):
    with pytest.raises(InvalidJob, match=message):
        spec_of(kind, release if release in TARGETS else f"training-operator-{release}", **fields)


@pytest.mark.parametrize(
    ("job", "api_version"),
    [
        ({"kind": "mpi"}, "kubeflow.org/v1"),
        ({"kind": "mpi", "mpi_implementation": "mpich"}, "kubeflow.org/v2beta1"),
        ({"kind": "mpi", "job_template": {"spec": {"sshAuthMountPath": "/a"}}}, "kubeflow.org/v2beta1"),
        ({"kind": "pytorch", "runtime": "r"}, "trainer.kubeflow.org/v1alpha1"),
    ],
)
def test_the_target_without_a_cluster(job, api_version):
    assert render({**job, "image": "i"})["apiVersion"] == api_version


@pytest.mark.parametrize(
    ("kind", "fields", "message"),
    [
        ("pytorch", {"roles": {"Worker": 2}}, "no MASTER_ADDR"),
        ("pytorch", {"gpus_per_node": 2, "command": ["python", "t.py"]}, "use torchrun"),
        ("tf", {"nodes": 2, "success_policy": "AllWorkers"}, "no effect"),
        ("mxnet", {"kueue_queue": "q"}, "outside the quota"),
        (
            "pytorch",
            {"runtime": "r", "kueue_queue": "q", "pod_template": {"spec": {"terminationGracePeriodSeconds": 5}}},
            "never starts; set it in the runtime",
        ),
    ],
)
def test_advice(kind, fields, message):
    with pytest.warns(JobWarning, match=message):
        spec_of(kind, **fields)


def test_a_stamp_marks_the_job_and_each_pod():
    stamp = Stamp(suffix="k-2", attempt=2, checkpoint_folder="f", seconds_left=9.5, labels={"trainstep/key": "k"})
    manifest = build(load(SAMPLE), TARGETS["training-operator-1.9"], stamp).manifest
    assert (manifest["metadata"]["name"], manifest["metadata"]["labels"]["trainstep/key"]) == ("ranker-k-2", "k")
    for replica in replicas(manifest["spec"]).values():
        template = replica["template"]
        assert template["metadata"]["labels"]["trainstep/job"] == "ranker-k-2"
        assert template["spec"]["activeDeadlineSeconds"] == 10
        values = [variable["value"] for variable in template["spec"]["containers"][0]["env"][:4]]
        assert values == ["/dev/termination-log", "2", "4", "/data/checkpoints/f"]
