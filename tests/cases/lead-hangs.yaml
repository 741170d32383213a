# Expected: Stalled, with the last lines of both replicas, and no culprit, since nothing shows one.
kind: pytorch
name: hang
image: example.com/python:1
nodes: 2
command: [sh, -c, 'echo loaded; if [ $RANK = 0 ]; then for i in 1 2 3 4 5; do sleep 3; echo step $i; done; fi; sleep 9999']
step: {stall_timeout: 30s}
