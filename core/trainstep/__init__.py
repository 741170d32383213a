"""Distributed training as one step of a workflow. The names here are the whole public interface of the core."""

from trainstep.errors import (
    ClusterError,
    InfrastructureFailed,
    InvalidJob,
    JobWarning,
    StepTimeout,
    TrainingFailed,
    TrainstepError,
)
from trainstep.result import Reason, Result
from trainstep.spec.job import TrainingJob
from trainstep.spec.loader import load
from trainstep.spec.policy import CleanPodPolicy, RestartPolicy, RunPolicy, SchedulingPolicy, StepPolicy
from trainstep.spec.settings import Role
from trainstep.spec.status import JobCondition, JobStatus, ReplicaStatus
from trainstep.step.api import render, run

__all__ = [
    "CleanPodPolicy",
    "ClusterError",
    "InfrastructureFailed",
    "InvalidJob",
    "JobCondition",
    "JobStatus",
    "JobWarning",
    "Reason",
    "ReplicaStatus",
    "RestartPolicy",
    "Result",
    "Role",
    "RunPolicy",
    "SchedulingPolicy",
    "StepPolicy",
    "StepTimeout",
    "TrainingFailed",
    "TrainingJob",
    "TrainstepError",
    "load",
    "render",
    "run",
]
