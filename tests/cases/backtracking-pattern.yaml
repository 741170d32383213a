# Expected: a refusal, or a verdict within the timeout.
kind: pytorch
name: regex
image: example.com/python:1
nodes: 1
command: [sh, -c, 'echo "Downloading pretrained checkpoint shards from the model registry please wait"; sleep 100']
step: {timeout: 10s, stall_timeout: 5s, progress_pattern: '(\w+\s*)+loss='}
