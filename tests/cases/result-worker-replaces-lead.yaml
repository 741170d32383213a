# Expected: BadResult, since the lead prints a Python dict. Never the worker's 0.1.
{"kind": "pytorch", "name": "res", "image": "example.com/python:1", "command": ["sh", "-c", "if [ $PET_NODE_RANK = 0 ]; then echo \"TRAINSTEP_RESULT={'acc': 0.9}\"; else echo 'TRAINSTEP_RESULT={\"acc\": 0.1}'; fi; sleep 3"], "nodes": 2}
