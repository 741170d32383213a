# The rights that a step needs in the namespace of its jobs. Bind the Role to the account that
# Airflow, the pipeline or the command line uses. docs/clusters.md says what each rule is for.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: trainstep
rules:
  - apiGroups: [kubeflow.org]
    resources: [pytorchjobs, tfjobs, mxjobs, mpijobs, xgboostjobs, paddlejobs, jaxjobs]
    verbs: [create, get, list, watch, patch, delete]
  - apiGroups: [trainer.kubeflow.org]
    resources: [trainjobs]
    verbs: [create, get, list, watch, patch, delete]
  # These two are for the target batch-job, on a cluster with no operator.
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [create, get, list, watch, patch, delete]
  - apiGroups: [""]
    resources: [services]
    verbs: [create, patch]
  - apiGroups: [""]
    resources: [pods]
    verbs: [list, watch, delete]
  # Without these, a step has less to tell.
  - apiGroups: [""]
    resources: [pods/log]
    verbs: [get]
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
  # Only for a `function`, `packages`, a `source`, `fallbacks`, or a TrainJob's `working_dir`.
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [create, patch]
  # Only for a job that names an Airflow connection, or holds a value that Airflow masks.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [create]
