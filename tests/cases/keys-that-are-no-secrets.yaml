# Expected: {"model_uri": "s3://models/2026-01-01/model.pt", "accuracy": 0.9}, unaltered.
kind: PyTorchJob
name: keys
image: example.com/python:1
env: {PARTITION_KEY: "2026-01-01", METRIC_KEY: accuracy}
command: [sh, -c, 'echo "TRAINSTEP_RESULT={\"model_uri\": \"s3://models/$PARTITION_KEY/model.pt\", \"$METRIC_KEY\": 0.9}"']
