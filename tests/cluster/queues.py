"""A queue of Kueue's for one test."""

KUEUE = "kueue.x-k8s.io/v1beta2"
GPU = "nvidia.com/gpu"


def add_kueue_queue(cluster, create, gpus, name="team"):
    """The other objects of `team`, among them a WorkloadPriorityClass that preempts, have the namespace's name."""
    cluster.needs(KUEUE, "ClusterQueue")
    wide = cluster.namespace if name == "team" else f"{cluster.namespace}-{name}"
    flavor = {"name": wide, "resources": [{"name": GPU, "nominalQuota": gpus}]}
    quota = {"coveredResources": [GPU], "flavors": [flavor]}
    queue = {"namespaceSelector": {}, "resourceGroups": [quota], "preemption": {"withinClusterQueue": "LowerPriority"}}
    create(KUEUE, "ResourceFlavor", "resourceflavors", wide)
    create(KUEUE, "ClusterQueue", "clusterqueues", wide, spec=queue)
    create(KUEUE, "WorkloadPriorityClass", "workloadpriorityclasses", wide, value=100)
    local = {"apiVersion": KUEUE, "kind": "LocalQueue", "metadata": {"name": name}, "spec": {"clusterQueue": wide}}
    cluster.custom.create_namespaced_custom_object(*KUEUE.split("/"), cluster.namespace, "localqueues", local)
