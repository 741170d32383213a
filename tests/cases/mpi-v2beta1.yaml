# Expected: render keeps v2beta1. On a cluster that serves only v1, a warning says that there are no SSH keys.
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata: {name: needs-ssh}
spec:
  slotsPerWorker: 1
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
            - name: launcher
              image: example.com/python:1
              command:
                - sh
                - -c
                - |
                  # A real launcher would now try `ssh WORKER true` until it answers.
                  [ -e /root/.ssh/id_rsa ] || { echo "the operator gave me no ssh key"; exit 1; }
    Worker:
      replicas: 1
      template:
        spec:
          containers:
            - name: worker
              image: example.com/python:1
              command: [sh, -c, "echo standing in for /usr/sbin/sshd -D; sleep 120"]
