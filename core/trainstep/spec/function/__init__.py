"""A Python function as the job. What is shipped is source text, so the pod's Python need not be the submitter's.

`capture` turns a function into a `Function`, in four stages:

1. `origin` finds the text of its module, or of its notebook, and the `def` in it.
2. `statements` splits that text into statements, and says which names each one reads and binds. `module` has
   them in their order, beside the `values` that the names have at home. `moment` says how many of them count.
3. `changes` says which statements may change a value, by whatever name. It searches the `flow` of values, which
   `tracing` draws with the help of `scopes`, `calls`, `callees` and `bodies`.
4. `selection` follows the names from the function outwards, and refuses what cannot go.

In the pod, `wrapper/function.py` runs the chosen statements in their order, each under its own file and line.
"""

import json
import math
from collections.abc import Collection, Iterator, Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from trainstep.errors import FieldPath, InvalidJob, Problem, invalid, refusal
from trainstep.spec.model import Model, nearest, problems_in
from trainstep.spec.names import digest

_MOST_ARGUMENT_BYTES = 256 * 1024


class Statement(Model):
    file: str
    line: int
    base64: str = Field(repr=False)  # so that nothing on its way takes the text for a template


class Artifact(Model):
    """A parameter that gets a `wrapper.artifacts.Artifact`. Its files are the job's input of its name, if any."""

    is_output: bool = False
    name: str = ""
    uri: str = ""
    metadata: dict[str, Any] = Field(default={}, repr=False)


class Function(Model):
    name: str
    statements: list[Statement] = Field(repr=False)
    main: int  # which of them defines the function
    required: list[str] = []  # its parameters
    optional: list[str] | None = None  # None: it takes any keyword
    defaulted: list[str] = []  # those with a default, if it does
    package: str = ""
    lazy_annotations: bool = False
    module: str = ""  # its module's name at home
    left_behind: list[str] = []  # statements that had an effect at home, and do not go along
    relative_import: str | None = None  # where the first one is
    siblings: list[str] = []  # the modules beside its own that it imports
    artifacts: dict[str, Artifact] = {}  # by their parameters; the engine fills it in

    @property
    def version(self) -> str:
        """A digest of the text. Moving the function, or editing the rest of its file, does not change it."""
        return digest(json.dumps([self.name, *(statement.base64 for statement in self.statements)]), 20)

    def takes(self, name: str) -> bool:
        return name in (*self.required, *(self.optional or ()), *self.defaulted)

    def problems_with(self, arguments: Mapping[str, Any], inputs: Collection[str]) -> Iterator[Problem]:
        supplied = [name for name, each in self.artifacts.items() if each.is_output or each.uri]
        for name in self.required:
            if name not in (*arguments, *inputs, *supplied):
                yield Problem(("function_kwargs", name), f"is required by {self.name}")
        for name in (name for name in inputs if name in arguments and self.takes(name)):
            yield Problem(("function_kwargs", name), "is also one of the `inputs`, whose path it would get; remove one")
        if self.optional is not None:
            known = [*self.required, *self.optional]
            for name in (name for name in arguments if name not in known):
                advice = nearest(name, known) if known else "it takes none"
                yield Problem(("function_kwargs", name), f"is not a parameter of {self.name}; {advice}")


def function_of(value: Any, *, decorated: bool = False) -> Function:
    """`decorated`: the value was handed to a decorator of the engine's, which is to stay behind."""
    try:
        return _capture(value, decorated=decorated)
    except InvalidJob as error:
        raise invalid(problems_in(error, "function")) from None


def _capture(value: Any, *, decorated: bool) -> Function:
    from trainstep.spec.function.capture import capture  # a KFP step goes without it

    return capture(value, decorated=decorated)


def _function(value: Any) -> Any:
    return value if isinstance(value, Function | Mapping) else _capture(value, decorated=False)


def _check_json(value: Any, path: FieldPath) -> None:
    if isinstance(value, Mapping):
        for key, item in value.items():
            if not isinstance(key, str):
                raise refusal(path, f"has the key {key!r}, which JSON would make text; use text, or a list of pairs")
            _check_json(item, (*path, key))
    elif isinstance(value, tuple):
        raise refusal(path, "is a tuple, which JSON would make a list; pass a list")
    elif isinstance(value, list):
        for index, item in enumerate(value):
            _check_json(item, (*path, index))
    elif isinstance(value, float) and not math.isfinite(value):
        raise refusal(path, f"is {value}, which JSON lacks; pass None or text")
    elif not isinstance(value, str | int | float | None):
        raise refusal(path, f"is a {type(value).__name__}, and must be JSON: text, a number, a list or a mapping")


def _arguments(arguments: dict[str, Any]) -> dict[str, Any]:
    _check_json(arguments, ())
    if len(json.dumps(arguments)) > _MOST_ARGUMENT_BYTES:
        raise ValueError(f"are over {_MOST_ARGUMENT_BYTES // 1024} KiB; pass a path or a URI in place of the data")
    return arguments


FunctionOrCallable = Annotated[Function, BeforeValidator(_function)]
Arguments = Annotated[dict[str, Any], AfterValidator(_arguments)]
