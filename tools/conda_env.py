"""Install conda-forge packages into a folder, with no need for conda."""

import argparse
import asyncio
import os
import sys
from pathlib import Path

from rattler import VirtualPackage, install, solve
from rattler.exceptions import SolverError
from rattler.repo_data import Gateway


def read_specs(path: Path) -> list[str]:
    lines = (line.partition("#")[0].strip() for line in path.read_text().splitlines())
    return [line for line in lines if line]


async def create(prefix: Path, specs: list[str], cache: Path) -> None:
    records = await solve(
        ["conda-forge"],
        specs,
        gateway=Gateway(cache_dir=cache / "repodata"),
        virtual_packages=VirtualPackage.detect(),
    )
    await install(records, prefix, cache_dir=cache / "packages", show_progress=False)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("specs", type=Path, help="a file with one package specification a line")
    parser.add_argument("prefix", type=Path, help="the folder to install into")
    parser.add_argument("--cache", type=Path, required=True, help="the folder for downloads")
    parser.add_argument("--optional", action="store_true", help="go on if this platform lacks the packages")
    args = parser.parse_args()
    try:
        asyncio.run(create(args.prefix.resolve(), read_specs(args.specs), args.cache.resolve()))
    except SolverError as error:
        print(f"conda-forge cannot provide {args.specs} here: {str(error).strip()}", file=sys.stderr)
        if not args.optional:
            return 1
        print(f"Going on without {args.prefix}: the tests that need it will skip.", file=sys.stderr)
    return 0


if __name__ == "__main__":
    # Skip the interpreter's shutdown, during which py-rattler's threads sometimes crash it.
    os._exit(main())
