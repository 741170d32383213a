kind: MPIJob
name: mpi-example
image: example.com/mpi-example:1
source: train.py
command: [mpirun, python, -m, mpi4py, train.py]
nodes: 2
