"""How files reach a step: trainstep's own code, and each `source`.

Argo records whatever a task is run with eight times, in a Workflow that may take 1 MB. A task that never runs is
there only once, however many steps and sub-pipelines have it. So a bundle is the arguments of such a task, its
carrier, and a step finds it in the Workflow by its digest.

kfp.local has no Workflow. There a step reads the bundle from this machine's cache.
"""

import base64
import bz2
import json
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

from kfp import dsl
from kfp.dsl.pipeline_channel import ConditionOperation
from kfp.dsl.pipeline_context import Pipeline

from trainstep.engine.drafts import Source
from trainstep_kfp.containers import component_spec
from trainstep_kfp.runtime import start
from trainstep_kfp.trimming import code_for_a_step

_GROUP = "trainstep-files"
_PIECE = 100_000  # Linux allows an argument 128 KiB
_CACHE_SECONDS = 30 * 24 * 3600


@dataclass(frozen=True)
class Bundle:
    digest: str
    text: str

    @staticmethod
    def of(content: Any) -> "Bundle":
        packed = bz2.compress(json.dumps(content, sort_keys=True, ensure_ascii=False).encode())
        return Bundle(start.digest_of(content), base64.b64encode(packed).decode())


@cache
def code_bundle() -> Bundle:
    """Its digest is that of the whole code, which a prebuilt image has."""
    code = start.installed_code()
    return Bundle(start.digest_of(code), Bundle.of(code_for_a_step(code)).text)


def source_bundle(source: Source) -> Bundle:
    """Of a source whose files have been read. Their bytes compress better as Latin-1 than as base64."""
    files = (source.files or {}).items()
    return Bundle.of({path: (base64.b64decode(file.base64).decode("latin-1"), file.executable) for path, file in files})


def carrier(bundle: Bundle) -> dsl.PipelineTask:
    """A task that holds the bundle. If it is run, it puts the bundle in the cache."""
    pieces = (bundle.text[index : index + _PIECE] for index in range(0, len(bundle.text), _PIECE))
    return dsl.PipelineTask(
        component_spec(f"trainstep-bundle-{bundle.digest}", ["keep", bundle.digest, *pieces]),
        {},
        execution_caching_default=False,
    )


def store(bundle: Bundle) -> None:
    """Puts the bundle where a step that is being defined will find it, whether on a backend or under kfp.local."""
    with suppress(OSError):  # a backend needs no cache, and a local step says what it misses
        start.keep(bundle.digest, bundle.text)
        for file in start.cache().iterdir():
            if file.stat().st_mtime < time.time() - _CACHE_SECONDS:
                file.unlink()
    pipeline = Pipeline.get_default_pipeline()
    if pipeline and bundle.digest not in bundles_in(pipeline):
        pipeline.groups.append(_group_that_never_runs(pipeline))
        try:
            carrier(bundle)
        finally:
            pipeline.groups.pop()


def is_carrier(task: dsl.PipelineTask) -> bool:
    return bool(task.parent_task_group and getattr(task.parent_task_group, "name", "") == _GROUP)


def bundles_in(pipeline: Pipeline) -> dict[str, int]:
    """The size of each bundle that the pipeline holds so far, by its digest."""
    return {words[1]: sum(map(len, words[2:])) for words in _arguments_in(pipeline) if words[:1] == ["keep"]}


def _arguments_in(pipeline: Pipeline) -> Iterator[list[str]]:
    for task in pipeline.tasks.values():
        if task.container_spec:
            yield task.container_spec.args or []
        elif task.pipeline_spec:
            for executor in task.pipeline_spec.deployment_spec["executors"].values():
                if "container" in executor and "args" in executor["container"]:
                    yield list(executor["container"]["args"])


def _group_that_never_runs(pipeline: Pipeline) -> dsl.If:
    """At the top level, so that no loop repeats it; and first there, since an Elif continues the last group."""
    root = pipeline.groups[0]
    if not root.groups or root.groups[0].name != _GROUP:
        group = dsl.If(ConditionOperation(left_operand=0, operator="==", right_operand=1))
        group.name, group.parent_task_group = _GROUP, root
        root.groups.insert(0, group)
    return root.groups[0]
