# Expected: {"a": 1}, although the log has a line that looks like the timeout of a collective.
parameters: {wrapper: "true", mode: a}
kind: pytorch
name: stacksres
image: example.com/python:1
wrapper: "{{ wrapper }}"
command:
  - python3
  - -c
  - |
    import os, time
    out = open(os.environ["TRAINSTEP_RESULT"], "{{ mode }}")
    print("dataset mirror: Timed out waiting 500ms, retrying", flush=True)
    time.sleep(3)
    out.write('{"a": 1}'); out.close()
