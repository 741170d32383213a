# Expected: BadResult, for the token in the output. The word FAKE is nowhere in the step's log, its result, or the job's annotations.
kind: pytorch
image: example.com/python:1
nodes: 1
env:
  BLOCK_TOKEN: |
    block-FAKE-0002
  SSH_KEY: |-
    first-line-FAKE-0003
    second-line-FAKE-0004
  DB_PASSWORD: pa$$word-FAKE-0005
command:
  - python3
  - -c
  - |
    import json, os
    for name in "BLOCK_TOKEN", "SSH_KEY", "DB_PASSWORD":
        print(name, "is", os.environ[name].strip())
    print("TRAINSTEP_RESULT=" + json.dumps({"config": {"token": os.environ["BLOCK_TOKEN"]}}))
