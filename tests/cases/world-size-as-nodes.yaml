# Expected: a warning that WORLD_SIZE counts processes here (16), and that $TRAINSTEP_NODES counts nodes.
kind: PyTorchJob
image: example.com/python:1
nodes: 2
gpus_per_node: 8
command: [sh, -c, "echo torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 fit.py"]
