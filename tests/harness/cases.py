"""The job files in tests/cases. Each begins with the result that is expected of it."""

from pathlib import Path

IMAGE = "example.com/python:1"


def case(name, folder=None, image=IMAGE):
    """Its path. With a `folder`, that of a copy there which names `image`."""
    path = Path(__file__).parents[1] / "cases" / f"{name}.yaml"
    if folder is None:
        return path
    (folder / path.name).write_text(path.read_text().replace(IMAGE, image))
    return folder / path.name
