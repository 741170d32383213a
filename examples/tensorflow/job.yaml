kind: TFJob
name: tensorflow-example
image: example.com/tensorflow-example:1
source: train.py
command: [python, train.py]
nodes: 2
