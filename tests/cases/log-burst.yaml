# Expected: on a cluster, outputs has acc (or with code=1, log_tail has the error), and a note counts any lines that rotation took.
parameters: {n: 600000, code: 0, quiet: 12}
kind: pytorch
name: rotate
image: example.com/python:1
nodes: 1
command:
- python3
- -c
- |
  import sys,time,atexit
  n,code,quiet=map(int,sys.argv[1:])
  for i in range(n): sys.stdout.write("L%08d %s\n"%(i,"x"*90))
  sys.stdout.flush(); atexit.register(time.sleep,quiet)
  if code: raise ValueError("the real cause")
  print('TRAINSTEP_RESULT={"acc": 0.9}',flush=True)
args: ["{{ n }}","{{ code }}","{{ quiet }}"]
