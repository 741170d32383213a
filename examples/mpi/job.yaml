kind: MPIJob
name: mpi-example
image: example.com/mpi-example:1
command: [mpirun, python, -m, mpi4py, examples/mpi/train.py]
nodes: 2
