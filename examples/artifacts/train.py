"""Fits a line over MPI, with its rows and its model in an object store: see pipelines/artifacts.py.

It needs mpi4py, numpy, and fsspec with the store's driver: s3fs, or gcsfs.
"""

import argparse
import json

import fsspec
import numpy as np
from mpi4py import MPI

world = MPI.COMM_WORLD


def opened(uri: str, mode: str) -> fsspec.core.OpenFile:
    """KFP calls its own store minio://. It speaks S3."""
    return fsspec.open(uri.replace("minio://", "s3://", 1), mode)


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("rows", help="the URI of a CSV file: features, then the value to predict")
parser.add_argument("model", help="the URI at which rank 0 saves the weights, as JSON")
args = parser.parse_args()

with opened(args.rows, "r") as file:
    mine = np.loadtxt(file, delimiter=",")[world.rank :: world.size]
features, values = mine[:, :-1], mine[:, -1]
weights = np.linalg.solve(world.allreduce(features.T @ features), world.allreduce(features.T @ values))
rows = world.allreduce(len(mine))

if world.rank == 0:
    with opened(args.model, "w") as file:
        json.dump({"weights": weights.tolist()}, file)
    print("TRAINSTEP_RESULT=" + json.dumps({"model_uri": args.model, "rows": rows}))
