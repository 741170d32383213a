"""HTML in which any plain string is text."""

import re
from collections.abc import Iterator, Mapping
from html import escape

_IN_BACKTICKS = re.compile(r"`(\w[\w.:/ -]*)`")


class Markup(str):
    """HTML that `tag` has made."""


def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """Children that are None or empty are left out. In an attribute's name, `class_` stands for `class`."""
    written = "".join(
        f' {key.strip("_").replace("_", "-")}="{escape(str(value))}"' for key, value in attributes.items()
    )
    inner = "".join(each if isinstance(each, Markup) else escape(str(each)) for each in children if each is not None)
    return Markup(f"<{name}{written}>" if name == "meta" else f"<{name}{written}>{inner}</{name}>")


def with_code(message: str) -> Markup:
    """Our messages put a setting between backticks. Any other backtick stays."""
    return Markup(_IN_BACKTICKS.sub(r"<code>\1</code>", escape(message)))


def note(*content: str | None) -> Markup:
    return tag("p", *content, class_="dim")


def cards(figures: Mapping[str, str]) -> Markup:
    """One for each figure that is not empty."""
    shown = (tag("dl", tag("dt", name), tag("dd", value)) for name, value in figures.items() if value)
    return tag("div", *shown, class_="cards")


def table(header: tuple[str, ...], rows: list[tuple[object, ...]], **attributes: object) -> Markup:
    """A narrow screen has no room for the header, and shows each cell's `data-label` before it."""

    def cells(row: tuple[object, ...]) -> Iterator[Markup]:
        return (tag("td", cell, data_label=name) for name, cell in zip(header, row, strict=True))

    head = tag("tr", *(tag("th", name) for name in header))
    return tag("table", head, *(tag("tr", *cells(row)) for row in rows), **attributes)
