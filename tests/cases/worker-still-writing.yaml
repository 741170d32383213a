# Expected: "shard 1 written" is printed before the step succeeds, as after kubectl apply.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: late-shard}
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/python:1
              command: [sh, -c, "sleep 20; echo shard 0 written"]
    Worker:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/python:1
              command: [sh, -c, "echo writing shard 1; sleep 75; echo shard 1 written"]
