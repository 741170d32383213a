"""Logistic regression trained through MXNet's parameter server. One script serves every role."""

import json
import os
import socket
import traceback
from pathlib import Path

import mxnet as mx  # a Scheduler or Server does all of its work inside this import, and then exits
import numpy as np
from mxnet import autograd, gluon, nd

EPOCHS = 60
LEARNING_RATE = 1.0
ROWS_PER_RANK = 1024
GRADIENT, METRICS, RANKS, HOSTS = range(4)  # keys in the store


def synthetic_rows(seed: int) -> tuple[nd.NDArray, nd.NDArray]:
    features = np.random.default_rng(seed).normal(size=(ROWS_PER_RANK, 8))
    return nd.array(features), nd.array(features @ np.linspace(-2, 2, 8) > 0)


def gather(store: mx.kv.KVStore, key: int, values: list[float]) -> np.ndarray:
    """A row from each worker: each fills its own row of a table, and the server adds up the tables."""
    table = nd.zeros((store.num_workers, len(values)))
    store.init(key, table)
    table[store.rank] = nd.array(values)
    store.push(key, table)
    store.pull(key, out=table)
    return table.asnumpy()


def main() -> None:
    store = mx.kv.create("dist_sync")
    rank, world_size = store.rank, store.num_workers
    print(f"rank {rank} of {world_size}", flush=True)
    features, labels = synthetic_rows(rank)

    cross_entropy = gluon.loss.SigmoidBinaryCrossEntropyLoss()
    weights = nd.zeros(8)
    weights.attach_grad()
    gradient = nd.zeros(8)
    store.init(GRADIENT, gradient)

    def shard_loss() -> nd.NDArray:
        return cross_entropy(nd.dot(features, weights), labels).mean()

    first_loss = shard_loss().asscalar()
    for epoch in range(1, EPOCHS + 1):
        with autograd.record():
            loss = shard_loss()
        loss.backward()
        store.push(GRADIENT, weights.grad)
        store.pull(GRADIENT, out=gradient)  # the sum of every worker's push
        weights -= LEARNING_RATE * gradient / world_size
        if epoch % 20 == 0:
            print(f"rank {rank} epoch {epoch} loss {shard_loss().asscalar():.4f}", flush=True)

    new_features, new_labels = synthetic_rows(world_size + rank)
    accuracy = ((nd.dot(new_features, weights) > 0) == new_labels).mean().asscalar()
    means = gather(store, METRICS, [first_loss, shard_loss().asscalar(), accuracy]).mean(axis=0).tolist()
    ranks = gather(store, RANKS, [rank])
    hosts = gather(store, HOSTS, list(socket.gethostname().encode().ljust(255)))
    result = {
        **dict(zip(["first_loss", "loss", "accuracy"], means, strict=True)),
        "world_size": world_size,
        "ranks": sorted(int(row[0]) for row in ranks),
        "hosts": [row.astype(np.uint8).tobytes().decode().strip() for row in hosts],
    }
    if rank == 0 and (path := os.environ.get("TRAINSTEP_RESULT")):
        Path(path).write_text(json.dumps(result))


if __name__ == "__main__":
    try:
        main()
    except Exception:
        # On an ordinary exit a worker waits for its peers, who wait for its gradients.
        traceback.print_exc()
        os._exit(1)
