kind: PyTorchJob
name: pytorch-example
image: example.com/pytorch-example:1
source: train.py
command: [torchrun, train.py]
nodes: 2
