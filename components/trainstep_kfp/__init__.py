"""Distributed training as one step of a Kubeflow pipeline. The names here are the whole public interface."""

from trainstep_kfp.tasks import mpi_job, mxnet_job, pytorch_job, stop_jobs, tf_job, training_job

__all__ = ["mpi_job", "mxnet_job", "pytorch_job", "stop_jobs", "tf_job", "training_job"]
