kind: MXJob
name: mxnet-example
image: example.com/mxnet-example:1
source: train.py
command: [python, train.py]
nodes: 2
