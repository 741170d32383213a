# What KFP's own accounts lack. Neither needs this for a kubeflow.org job whose code is in its image or in git.
#
#   kubectl apply --namespace NAMESPACE -f deploy/kfp-rights.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: trainstep-kfp
rules:
  # For a `function`, `packages`, a `source` or `fallbacks`.
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [create, patch]
  # For Kubeflow Trainer 2.
  - apiGroups: [trainer.kubeflow.org]
    resources: [trainjobs]
    verbs: [create, get, list, watch, patch, delete]
  # For a cluster with no operator.
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [create, get, list, watch, patch, delete]
  - apiGroups: [""]
    resources: [services]
    verbs: [create, patch]
  # Without these, a step has less to tell about why its job waits.
  - apiGroups: [""]
    resources: [events]
    verbs: [list, watch]
  - apiGroups: [kueue.x-k8s.io]
    resources: [workloads]
    verbs: [list, watch]
  - apiGroups: [visibility.kueue.x-k8s.io]
    resources: [localqueues/pendingworkloads]
    verbs: [get]
  - apiGroups: [scheduling.volcano.sh, scheduling.incubator.k8s.io]
    resources: [podgroups]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: trainstep-kfp
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: trainstep-kfp}
subjects:
  - {kind: ServiceAccount, name: pipeline-runner}  # a standalone installation
  - {kind: ServiceAccount, name: default-editor}  # a profile of a multi-user one
  - {kind: ServiceAccount, name: pipeline-runner-dspa}  # OpenShift AI. `dspa` is the pipeline server's name, by default
