"""What the containers that fetch a git source are given."""

from trainstep import render
from trainstep.builder.manifest import build
from trainstep.families import TARGETS
from trainstep.spec.loader import load

JOB = {"kind": "pytorch", "name": "job", "image": "i", "command": ["true"], "source": "https://example.com/code.git"}


def init_containers(**fields):
    return render({**JOB, **fields})["spec"]["pytorchReplicaSpecs"]["Master"]["template"]["spec"]["initContainers"]


def test_the_image_is_named_in_full():
    assert init_containers()[0]["image"].startswith("docker.io/")


def test_of_the_jobs_variables_git_gets_only_those_for_proxies_and_certificates():
    env = {"TOKEN": "t", "PATH": "/opt/bin", "LOGIN": "me", "HTTPS_PROXY": "http://$(LOGIN)@proxy", "no_proxy": "a"}
    [git] = init_containers(env={**env, "SSL_CERT_FILE": "/ca/ca.crt"})
    names = [variable["name"] for variable in git["env"] if not variable["name"].startswith("SOURCE_")]
    assert names == ["LOGIN", "HTTPS_PROXY", "no_proxy", "SSL_CERT_FILE"]


def test_env_from_cannot_bring_the_training_images_path():
    [git] = init_containers(pod_template={"spec": {"containers": [{"envFrom": [{"configMapRef": {"name": "site"}}]}]}})
    variables = {variable["name"]: variable["value"] for variable in git["env"]}
    assert git["envFrom"] == [{"configMapRef": {"name": "site"}}]
    assert "/usr/bin" in variables["PATH"].split(":")
    assert variables["LD_PRELOAD"] == ""


def test_git_mounts_only_what_may_hold_certificates():
    kinds = {"ca": "configMap", "data": "persistentVolumeClaim", "named": "persistentVolumeClaim", "made": "emptyDir"}
    mounts = [{"name": name, "mountPath": f"/{name}"} for name in kinds]
    mounts[-1]["subPath"] = "later.crt"  # mounted too early, it would become a folder
    spec = {"containers": [{"volumeMounts": mounts}], "volumes": [{"name": n, kind: {}} for n, kind in kinds.items()]}
    [git] = init_containers(pod_template={"spec": spec}, env={"GIT_SSL_CAINFO": "/named/ca", "SSL_CERT_FILE": "/made"})
    assert [mount["name"] for mount in git["volumeMounts"]] == ["trainstep-source", "trainstep-given", "ca", "named"]


def test_ssh_gets_a_passwd_file_that_is_written_first():
    writer, git = init_containers(source="git@example.com:code.git")
    assert writer["image"] == git["image"]
    assert {"name": writer["volumeMounts"][0]["name"], "mountPath": "/etc/passwd", "subPath": "passwd"} in git[
        "volumeMounts"
    ]


def test_a_trainjobs_config_map_keeps_the_name_that_the_last_release_gave_it():
    [tools] = build(load(JOB), TARGETS["trainer-2"]).config_maps
    assert tools["metadata"]["name"] == "job-tools-9918e2ed"


def test_git_gets_a_user_only_where_root_is_forbidden_and_none_is_named():
    def users(pod, **source):
        source = {"git": "git@example.com:code.git", **source}
        containers = init_containers(source=source, pod_template={"spec": pod})
        return {each.get("securityContext", {}).get("runAsUser") for each in containers}

    non_root = {"securityContext": {"runAsNonRoot": True}}
    assert users(non_root) == {65534}
    assert users({"containers": [non_root]}) == {65534}
    assert users({"securityContext": {"runAsUser": 1000}, "containers": [non_root]}) == {None}
    assert users(non_root, image="mine") == {None}
    assert users({}) == {None}
