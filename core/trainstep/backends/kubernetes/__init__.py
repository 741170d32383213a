"""Jobs on a cluster, run by a Kubeflow operator."""
