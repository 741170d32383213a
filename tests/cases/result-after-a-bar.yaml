# Expected: outputs has acc. The container runtime joins a line to the unfinished one before it, as this does.
kind: pytorch
image: example.com/python:1
nodes: 1
command: [sh, -c, 'printf "\rtrai"; echo TRAINSTEP_RESULT={\"acc\": 0.9}']
