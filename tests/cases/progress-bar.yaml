# Expected: success, on a cluster as locally.
kind: pytorch
name: bar
image: example.com/python:1
nodes: 1
command: [python3, -c, "import sys,time\nfor i in range(60): sys.stderr.write('\\r%3d%%|####      | %d/60 [00:10<00:20, 2.00it/s]'%(i/.6,i)); sys.stderr.flush(); time.sleep(.5)\nprint()"]
step: {stall_timeout: 10s}
