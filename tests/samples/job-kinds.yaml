# The fields that job.yaml cannot hold.
tensorflow: {kind: TFJob, image: i, roles: {Worker: 2, PS: 1, Evaluator: 1}, success_policy: AllWorkers, dynamic_workers: true}
mxnet: {kind: MXJob, image: i, nodes: 2, job_mode: MXTrain}
mpi: {kind: MPIJob, image: i, nodes: 2, mpi_implementation: Intel, runtime: mpi-intel}
elastic: {kind: PyTorchJob, image: i, elastic: {n_proc_per_node: 2}}
files: {kind: PyTorchJob, image: i, source: {files: {train.py: {base64: cGFzcwo=, executable: true}}}}
wrapped: {kind: PyTorchJob, image: i, wrapper: true, step: {finish_timeout: 1h}}
