# Expected: on a cluster, the result names metrics-upload, its exit code and its last line.
kind: PyTorchJob
name: sidecar-dies
image: example.com/python:1
nodes: 1
command: [sh, -c, "sleep 12; echo 'TRAINSTEP_RESULT={\"accuracy\": 0.9}'"]
pod_template:
  spec:
    containers:
      - name: metrics-upload
        image: example.com/python:1
        command: [sh, -c, "sleep 3; echo 'uploader: cannot reach the tracking server' >&2; exit 7"]
