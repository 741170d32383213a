# Expected: all 6 KB under the wrapper. Without it BadResult, since a termination message holds 4.
kind: PyTorchJob
name: big
image: example.com/python:1
command:
  - python3
  - -c
  - |
    import json, os
    with open(os.environ["TRAINSTEP_RESULT"], "w") as file:
        json.dump({"accuracy": 0.9, "per_class": {f"class_{i}": 0.5 for i in range(300)}}, file)
