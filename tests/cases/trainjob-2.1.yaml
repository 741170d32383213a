# Expected: it is read, and the toleration goes into a runtime patch.
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata: {name: tolerant}
spec:
  runtimeRef: {name: torch-distributed}
  trainer: {image: "example.com/python:1", command: [python3, fit.py], numNodes: 2}
  podTemplateOverrides:
    - targetJobs: [{name: node}]
      spec:
        tolerations: [{key: accelerators, operator: Exists}]
