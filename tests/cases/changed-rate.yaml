# Expected: run again with one run id and another rate, it reports that rate.
parameters: {rate: 0.1, folder: /tmp/checkpoints}
kind: PyTorchJob
name: rate
image: example.com/python:1
checkpoint_dir: "{{ folder }}"
env: {RATE: "{{ rate }}"}
command:
  - sh
  - -c
  - |
    mkdir -p $TRAINSTEP_CHECKPOINT_DIR; cd $TRAINSTEP_CHECKPOINT_DIR
    [ -e weights ] || echo $RATE > weights
    echo "TRAINSTEP_RESULT={\"trained_with\": `cat weights`}"
