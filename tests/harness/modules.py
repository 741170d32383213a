"""What is shipped of a user's module."""

import base64
import sys
from types import ModuleType


def texts_of(function):
    return [base64.b64decode(statement.base64).decode() for statement in function.statements]


def value_of_shipped(function):
    """What the shipped statements alone make of it. A job would take a thousand times as long."""
    module = sys.modules["shipped"] = ModuleType("shipped")
    try:
        for text in texts_of(function):
            exec(f"if True:\n{text}" if text[0].isspace() else text, vars(module))
        return vars(module)[function.name]()
    finally:
        del sys.modules["shipped"]
