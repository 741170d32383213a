"""Logistic regression under MultiWorkerMirroredStrategy, on the Chief and Workers of $TF_CONFIG.

The loop is written out because Keras 3's `fit` does not work with this strategy.
"""

import json
import os
import socket
from pathlib import Path

import numpy as np
import tensorflow as tf

EPOCHS = 60
LEARNING_RATE = 1.0
ROWS_PER_RANK = 1024

strategy = tf.distribute.MultiWorkerMirroredStrategy()  # before any other TensorFlow call
with strategy.scope():
    weights = tf.Variable(tf.zeros(8), aggregation=tf.VariableAggregation.ONLY_FIRST_REPLICA)


def synthetic_rows(seed: int) -> tuple[tf.Tensor, tf.Tensor]:
    features = np.random.default_rng(seed).normal(size=(ROWS_PER_RANK, 8))
    labels = features @ np.linspace(-2, 2, 8) > 0
    return tf.cast(features, tf.float32), tf.cast(labels, tf.float32)


def measure(features: tf.Tensor, labels: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Loss and accuracy on one replica's rows."""
    scores = tf.linalg.matvec(features, weights)
    loss = tf.reduce_mean(tf.nn.sigmoid_cross_entropy_with_logits(labels, scores))
    return loss, tf.reduce_mean(tf.cast((scores > 0) == (labels > 0), tf.float32))


def descend(features: tf.Tensor, labels: tf.Tensor) -> None:
    with tf.GradientTape() as tape:
        loss, _ = measure(features, labels)
    gradient = tf.distribute.get_replica_context().all_reduce("MEAN", tape.gradient(loss, weights))
    weights.assign_sub(LEARNING_RATE * gradient)


@tf.function
def train_epoch(rows: tuple[tf.Tensor, tf.Tensor]) -> None:
    strategy.run(descend, rows)


@tf.function
def evaluate(rows: tuple[tf.Tensor, tf.Tensor]) -> list[tf.Tensor]:
    return [strategy.reduce("MEAN", value, axis=None) for value in strategy.run(measure, rows)]


def main() -> None:
    # A replica is one GPU, or the whole process where there is none.
    each_replica = strategy.experimental_distribute_values_from_function
    world_size = strategy.num_replicas_in_sync
    ranks = each_replica(lambda replica: tf.constant([replica.replica_id_in_sync_group]))
    rank = int(strategy.experimental_local_results(ranks)[0][0])
    print(f"rank {rank} of {world_size}", flush=True)
    rows = each_replica(lambda replica: synthetic_rows(replica.replica_id_in_sync_group))
    held_out = each_replica(lambda replica: synthetic_rows(world_size + replica.replica_id_in_sync_group))

    first_loss, _ = evaluate(rows)
    for epoch in range(1, EPOCHS + 1):
        train_epoch(rows)
        if epoch % 20 == 0:
            print(f"rank {rank} epoch {epoch} loss {evaluate(rows)[0]:.4f}", flush=True)

    # Collectives carry only numbers, so a host name travels as its padded bytes.
    hosts = each_replica(lambda _: tf.constant([list(socket.gethostname().encode().ljust(255))]))
    result = {
        "first_loss": float(first_loss),
        "loss": float(evaluate(rows)[0]),
        "accuracy": float(evaluate(held_out)[1]),
        "world_size": world_size,
        "ranks": sorted(strategy.gather(ranks, axis=0).numpy().tolist()),
        "hosts": [bytes(row).decode().strip() for row in strategy.gather(hosts, axis=0).numpy().tolist()],
    }
    if rank == 0 and (path := os.environ.get("TRAINSTEP_RESULT")):
        Path(path).write_text(json.dumps(result))


if __name__ == "__main__":
    main()
