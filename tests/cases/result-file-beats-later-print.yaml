# Expected: BadResult, since the file and the printed line differ.
{"kind": "pytorch", "name": "res", "image": "example.com/python:1", "command": ["sh", "-c", "echo '{\"epoch\": 1}' > $TRAINSTEP_RESULT; echo 'TRAINSTEP_RESULT={\"epoch\": 9}' "]}
