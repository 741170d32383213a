"""Distributed training as one step of a Kubeflow pipeline. The names here are the whole public interface.

The modules beside this one run where a pipeline is compiled, and need kfp. Those in `runtime` run in the step's
pod, and do not. A step's command is only `runtime/start.py`, because Argo records a command eight times for each
execution. The rest of the code, and each `source`, is a bundle that the pipeline holds once: see `bundles.py`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from trainstep_kfp.tasks import mpi_job, mxnet_job, pytorch_job, stop_jobs, tf_job, training_job

__all__ = ["mpi_job", "mxnet_job", "pytorch_job", "stop_jobs", "tf_job", "training_job"]


def __getattr__(name: str) -> object:
    """A step imports this package too, in an image that has no kfp."""
    if name not in __all__:
        raise AttributeError(f"module 'trainstep_kfp' has no attribute {name!r}")
    return getattr(import_module("trainstep_kfp.tasks"), name)


def __dir__() -> list[str]:
    return __all__
