"""TensorFlow and JAX on two nodes, as plain Jobs."""

import pytest

import trainstep
from tests.cluster.nodes import SPARE
from tests.harness.frameworks import ROOT

pytestmark = pytest.mark.timeout(600)

JAX = """
import json, os, socket
import jax, jax.numpy as jnp
env = os.environ
address = f"{env['COORDINATOR_ADDRESS']}:{env['COORDINATOR_PORT']}"
jax.distributed.initialize(address, int(env["NUM_PROCESSES"]), int(env["PROCESS_ID"]))
inputs = jnp.arange(4.0)[None] + 4 * jax.process_index()

def step(weight, x):
    return weight - 0.02 * jax.lax.pmean(jax.grad(lambda w: ((w * x - x * x) ** 2).mean())(weight), "nodes")

weight, stepped = jnp.zeros(1), jax.pmap(step, axis_name="nodes")
for _ in range(50):
    weight = stepped(weight, inputs)
if jax.process_index() == 0:
    print("TRAINSTEP_RESULT=" + json.dumps({"weight": float(weight[0]), "processes": jax.process_count()}))
"""


def on_two_nodes(cluster, framework, job, **keywords):
    if not (cluster.shared / "envs" / framework).exists():
        pytest.skip(f"needs envs/{framework} in the shared folder")
    where = {"image": cluster.image, "namespace": cluster.namespace, "env": {"PATH": cluster.path_with(framework)}}
    result = trainstep.run(job, target="batch-job", gpus_per_node=5, tolerations=[SPARE], **where, **keywords)
    assert len(result.attempts[0].nodes) == 2
    return result


@pytest.mark.parametrize(("roles", "lead"), [(None, "chief-0"), ({"worker": 2}, "worker-0")])
def test_tensorflow(real_cluster, roles, lead):
    job = {"kind": "tf", "source": str(ROOT / "examples/tensorflow/train.py"), "command": ["python", "train.py"]}
    result = on_two_nodes(real_cluster, "tensorflow", job, **({"roles": roles} if roles else {"nodes": 2}))
    assert (result.outputs["ranks"], result.replicas[0].name) == ([0, 1], lead)
    assert result.outputs["loss"] < result.outputs["first_loss"] / 2


def test_jax(real_cluster):
    result = on_two_nodes(real_cluster, "jax", {"kind": "jax", "nodes": 2, "command": ["python", "-c", JAX]})
    best_fit = sum(x**3 for x in range(8)) / sum(x**2 for x in range(8))  # to both nodes' rows
    assert result.outputs == {"weight": pytest.approx(best_fit, rel=1e-3), "processes": 2}
