# Expected: {"epoch": 9}, from standard output, and not the earlier one from standard error.
parameters: {wrapper: "true"}
kind: pytorch
name: stale
image: example.com/python:1
wrapper: "{{ wrapper }}"
command:
  - python3
  - -c
  - |
    import sys, time
    print('TRAINSTEP_RESULT={"epoch": 1}', file=sys.stderr, flush=True)
    time.sleep(1)
    for i in range(1200): print("x" * 4000)
    sys.stdout.flush(); time.sleep(1)
    print('TRAINSTEP_RESULT={"epoch": 9}', flush=True)
