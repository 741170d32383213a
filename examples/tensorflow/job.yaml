kind: TFJob
name: tensorflow-example
image: example.com/tensorflow-example:1
command: [python, examples/tensorflow/train.py]
nodes: 2
