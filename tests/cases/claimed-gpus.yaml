# Expected: no nprocPerNode is added, so that torchrun counts the claimed devices; /dev/shm is sized as for GPUs.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: claimed}
spec:
  pytorchReplicaSpecs:
    Master:
      template:
        spec:
          resourceClaims: [{name: gpus, resourceClaimTemplateName: eight-gpus}]
          containers:
            - name: pytorch
              image: example.com/python:1
              command: [torchrun, fit.py]
              resources: {claims: [{name: gpus}]}
