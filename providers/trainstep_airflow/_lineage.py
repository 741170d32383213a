"""A task's inputs and its model, for OpenLineage. Only that provider calls this."""

from typing import Any

from airflow.providers.openlineage.extractors import ExtractorManager, OperatorLineage

from trainstep import Result


def lineage_of(task: Any, result: Result | None) -> OperatorLineage:  # type: ignore[type-arg]
    """Airflow adds a task's inlets and outlets only if it has no lineage of its own."""
    if not (result and (result.inputs or result.model_uri)):
        return OperatorLineage()
    return OperatorLineage(
        inputs=_datasets(task.inlets, list(result.inputs.values())),
        outputs=_datasets(task.outlets, [result.model_uri] if result.model_uri else []),
    )


def _datasets(declared: list[Any], uris: list[str]) -> list[Any]:
    with_schemes = (f"file://{uri}" if uri.startswith("/") else uri for uri in uris)
    found = [
        *map(ExtractorManager.convert_to_ol_dataset, declared),
        *map(ExtractorManager.convert_to_ol_dataset_from_object_storage_uri, with_schemes),
    ]
    return list({(each.namespace, each.name): each for each in found if each}.values())
