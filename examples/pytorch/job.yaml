kind: PyTorchJob
name: pytorch-example
image: example.com/pytorch-example:1
command: [torchrun, examples/pytorch/train.py]
nodes: 2
