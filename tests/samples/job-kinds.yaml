# The fields that job.yaml cannot hold.
tensorflow: {kind: TFJob, image: i, roles: {Worker: 2, PS: 1, Evaluator: 1}, success_policy: AllWorkers, dynamic_workers: true}
mxnet: {kind: MXJob, image: i, nodes: 2, job_mode: MXTrain}
mpi: {kind: MPIJob, image: i, nodes: 2, mpi_implementation: Intel, runtime: mpi-intel}
elastic: {kind: PyTorchJob, image: i, elastic: {n_proc_per_node: 2}}
files: {kind: PyTorchJob, image: i, source: {files: {train.py: {base64: cGFzcwo=, executable: true}}}}
wrapped: {kind: PyTorchJob, image: i, wrapper: true, step: {finish_timeout: 1h}}
ruled:
  kind: PyTorchJob
  image: i
  save_grace: 2m
  step: {stop_on_nan: true, metric_pattern: "(?P<step>.)", rules: [{match: x, action: fail}, {cause: Code, action: move}]}
archive: {kind: TFJob, image: i, packages: [a==1], source: {archive: "https://example.com/a", digest: "sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}}
function:
  kind: TFJob
  image: i
  function_kwargs: {x: 1}
  function: {name: f, main: 0, required: [x], optional: [], package: "", lazy_annotations: false, relative_import: "here", statements: [{file: a.py, line: 1, base64: ZGVmIGYoeCk6IHBhc3M=}]}
  source: https://example.com/a.git
noted function:   # the same job: notes and the module's name are no part of it
  kind: TFJob
  image: i
  function_kwargs: {x: 1}
  function: {name: f, main: 0, required: [x], module: a, left_behind: [a seed], statements: [{file: a.py, line: 1, base64: ZGVmIGYoeCk6IHBhc3M=}]}
  source: https://example.com/a.git
resumed: {kind: PyTorchJob, image: i, resume_from: /checkpoints/train-9bf6cd1a74-0}
stored:
  kind: PyTorchJob
  image: i
  inputs: {rows: "s3://ml-data/rows"}
  store: s3://ml-data/runs
  function:
    name: f
    main: 0
    defaulted: [rows]
    artifacts: {model: {is_output: true, name: model, uri: "s3://ml-data/model", metadata: {a: 1}}}
    statements: [{file: a.py, line: 1, base64: ZGVmIGYoeCk6IHBhc3M=}]
falling back:
  kind: pytorch
  image: example.com/ranker:7
  fallbacks: [{after: 30m, kueue_queue: spot}, {when: GpuOutOfMemory, env: {BATCH: 16}}]
function with siblings:
  kind: pytorch
  image: example.com/ranker:7
  function: {name: f, main: 0, siblings: [helpers], statements: [{file: a.py, line: 1, base64: ZGVmIGYoeCk6IHBhc3M=}]}
