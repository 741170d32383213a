# Expected: the result names worker-1, which mpirun reports, and its node.
kind: MPIJob
name: rank-killed
image: example.com/python:1
nodes: 2
command:
  - sh
  - -c
  - |
    # The workers live on; only one rank on the second worker is killed.
    host=$(sed -n '2s/ .*//p' /etc/mpi/hostfile 2>/dev/null)
    echo "mpirun noticed that process rank 1 with PID 39 on node ${host:-rank-killed-worker-1} exited on signal 9 (Killed)."
    exit 137
