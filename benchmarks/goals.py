"""How figures are printed, and compared with their goals."""

missed: list[str] = []


def table(title: str, columns: list[str], rows: dict[str, list[str]]) -> None:
    print(f"\n{title}")
    width = max(map(len, rows))
    for name, cells in {"": columns, **rows}.items():
        print(f"  {name:{width}}", *(cell.rjust(max(len(c), 8) + 1) for cell, c in zip(cells, columns, strict=True)))


def goal(what: str, figure: float, *, at_least: float = 0, at_most: float = float("inf")) -> None:
    met = at_least <= figure <= at_most
    limit = f"at least {at_least:g}" if at_least else f"at most {at_most:g}"
    print(f"  {'met   ' if met else 'MISSED'} {what}: {figure:.3g} ({limit})", flush=True)
    missed.extend([what] * (not met))
