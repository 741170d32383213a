"""Functions that train, on each framework. They are shipped, so they import their frameworks themselves."""

import atexit
import os
import socket
from typing import NamedTuple, TypedDict

STEPS = 40


class Trained(TypedDict):
    loss: float
    first_loss: float
    hosts: list[str]


class Scores(NamedTuple):
    accuracy: float
    epochs: int


def ddp(rate: float = 0.1, extra: str = "") -> Trained:
    import torch
    from torch import distributed

    if extra:
        __import__(extra)
    distributed.init_process_group("gloo")
    torch.manual_seed(distributed.get_rank())
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(4, 1))
    optimizer, losses = torch.optim.SGD(model.parameters(), lr=rate), []
    for _ in range(STEPS):
        x = torch.randn(32, 4)
        losses.append((model(x) - x.sum(1, keepdim=True)).pow(2).mean())
        optimizer.zero_grad()
        losses[-1].backward()
        optimizer.step()
    hosts = [None] * distributed.get_world_size()
    distributed.all_gather_object(hosts, socket.gethostname())
    distributed.destroy_process_group()
    # A thread of gloo's may still be freeing the last tensors, and aborts the process if Python is shutting down.
    atexit.register(os._exit, 0)
    return {"loss": losses[-1], "first_loss": losses[0], "hosts": hosts}


def tensorflow(rate=0.1):
    import tensorflow as tf

    strategy = tf.distribute.MultiWorkerMirroredStrategy()
    with strategy.scope():
        weights = tf.Variable(tf.zeros((4, 1)), aggregation=tf.VariableAggregation.MEAN)

    def step():
        x = tf.random.normal((32, 4))
        with tf.GradientTape() as tape:
            loss = tf.reduce_mean((x @ weights - tf.reduce_sum(x, 1, keepdims=True)) ** 2)
        weights.assign_sub(rate * tape.gradient(loss, weights))
        return loss

    run = tf.function(lambda: strategy.reduce("MEAN", strategy.run(step), None))
    losses = [run() for _ in range(STEPS)]
    return {"loss": losses[-1], "first_loss": losses[0], "hosts": [""] * strategy.num_replicas_in_sync}


def mpi(rate=0.1, extra="", crash=False):
    import numpy as np
    from mpi4py import MPI

    if extra:
        __import__(extra)
    world, weights, losses = MPI.COMM_WORLD, np.zeros(4), []
    if crash and world.rank == 1:
        raise KeyError("label")
    random = np.random.default_rng(world.rank)
    for _ in range(STEPS):
        x = random.normal(size=(32, 4))
        error = x @ weights - x.sum(1)
        weights -= rate * world.allreduce(2 * x.T @ error / len(x)) / world.size
        losses.append(np.mean(error**2))
    return {"loss": losses[-1], "first_loss": losses[0], "hosts": world.allgather(socket.gethostname())}


def mxnet():
    import mxnet as mx

    store = mx.kv.create("dist_sync")
    store.init(0, mx.nd.zeros(1))
    store.push(0, mx.nd.ones(1))
    total = mx.nd.zeros(1)
    store.pull(0, out=total)
    return {"workers": total.asscalar(), "id": os.environ["DMLC_WORKER_ID"]}


def scored(epochs: int, note: str) -> Scores:
    assert note == "{{ $(HOME) }}"
    return Scores(0.5, epochs + 1)


def has_learnt(outputs, ranks=2):
    return outputs["loss"] < outputs["first_loss"] / 2 and len(outputs["hosts"]) == ranks
