"""The retraining loop: go on from the last published model, score both on tonight's data, and publish only the better.

It needs no volume. The data is in a bucket, and the models are in KFP's own store. To publish is to point a ConfigMap
at the model, whose folder never changes.
"""

from pathlib import Path
from typing import TypedDict

from kfp import dsl
from kfp.dsl import Dataset, Input, Model, Output

from trainstep_kfp import pytorch_job

kubernetes_step = dsl.component(base_image="python:3.12-slim", packages_to_install=["kubernetes"])


@kubernetes_step
def last_published(pointer: str, otherwise: str) -> str:
    from pathlib import Path

    from kubernetes import client, config

    config.load_incluster_config()
    namespace = Path("/var/run/secrets/kubernetes.io/serviceaccount/namespace").read_text()
    found = client.CoreV1Api().list_namespaced_config_map(namespace, field_selector=f"metadata.name={pointer}").items
    return found[0].data["uri"] if found else otherwise


@kubernetes_step
def publish(pointer: str, uri: str):
    from pathlib import Path

    from kubernetes import client, config

    config.load_incluster_config()
    namespace = Path("/var/run/secrets/kubernetes.io/serviceaccount/namespace").read_text()
    core, content = client.CoreV1Api(), {"metadata": {"name": pointer}, "data": {"uri": uri}}
    if core.list_namespaced_config_map(namespace, field_selector=f"metadata.name={pointer}").items:
        core.patch_namespaced_config_map(pointer, namespace, content)
    else:
        core.create_namespaced_config_map(namespace, content)


class Scores(TypedDict):
    accuracy: float
    base_accuracy: float


def train(reviews: Input[Dataset], base: Input[Model], model: Output[Model]) -> Scores:
    from finetuning import finetune

    model.metadata["base"] = base.uri
    return finetune(reviews.path, base.path, model.path)


@dsl.pipeline
def finetune(
    reviews: str = "s3://ml-data/reviews/latest",
    pretrained: str = "s3://ml-data/pretrained",
    pointer: str = "reviews-model",
    image: str = "example.com/transformers:5",
    gpus_per_node: int = 8,
):
    base = last_published(pointer=pointer, otherwise=pretrained).set_caching_options(False)
    trained = pytorch_job(
        image=image,
        source=Path(__file__).parent / "../examples/finetune",
        function=train,
        nodes=2,
        gpus_per_node=gpus_per_node,
        inputs={"reviews": dsl.importer(reviews, Dataset).output, "base": base.output},
        env_from=[{"secret": "s3-ml"}],  # the bucket's AWS_* variables; KFP's store needs none
        timeout="6h",
    )
    with dsl.If(trained.outputs["accuracy"] > trained.outputs["base_accuracy"]):
        publish(pointer=pointer, uri=trained.outputs["model_uri"]).set_caching_options(False)
