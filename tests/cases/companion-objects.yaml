# Expected: render, check and run warn that the Service and the ConfigMap are not applied, by name.
apiVersion: v1
kind: Service
metadata: {name: meeting-point}
spec:
  clusterIP: None
  selector: {app: meeting-point}
  ports: [{port: 2379}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data: {RATE: "0.001"}
---
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: with-companions}
spec:
  elasticPolicy: {rdzvBackend: etcd, rdzvHost: meeting-point, rdzvPort: 2379, minReplicas: 1, maxReplicas: 1}
  pytorchReplicaSpecs:
    Worker:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
            - name: pytorch
              image: example.com/python:1
              command: [sh, -c, "echo rate=$RATE rendezvous=$PET_RDZV_ENDPOINT"]
              envFrom: [{configMapRef: {name: settings}}]
