kind: MXJob
name: mxnet-example
image: example.com/mxnet-example:1
command: [python, examples/mxnet/train.py]
nodes: 2
