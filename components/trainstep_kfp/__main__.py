"""python -m trainstep_kfp FOLDER: writes the components as YAML, for `load_component_from_file`."""

import argparse
from pathlib import Path

from kfp.compiler import Compiler

from trainstep_kfp.stored import stored_components

parser = argparse.ArgumentParser(prog="python -m trainstep_kfp", description="Writes the components as YAML.")
parser.add_argument("folder", type=Path)
folder = parser.parse_args().folder
folder.mkdir(parents=True, exist_ok=True)
for component in stored_components():
    Compiler().compile(component, str(folder / f"{component.name.replace('-', '_')}.yaml"))
