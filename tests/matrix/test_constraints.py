"""Our requirements, against Airflow's constraints for each release that docs/airflow.md names."""

import ast
import re
import subprocess
import sys

import pytest
from packaging.requirements import Requirement

from tests.harness.frameworks import ROOT

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

COMPAT = "apache-airflow-providers-common-compat"
# From copies of constraints-3.12.txt at Airflow's tag constraints-RELEASE.
RELEASES = ("2.11.2", "3.1.6", "3.2.1", "3.3.1")
PINS = {
    "apache-airflow": RELEASES,
    "apache-airflow-providers-amazon": ("9.22.0", "9.19.0", "9.25.0", "9.34.0"),
    COMPAT: ("1.14.0", "1.11.0", "1.14.3", "1.18.0"),
    "apache-airflow-providers-google": ("20.0.0", "19.3.0", "21.1.0", "22.3.0"),
    "kubernetes": ("35.0.0", "33.1.0", "35.0.0", "36.0.3"),
    "pathspec": ("1.0.4", "1.0.1", "1.0.4", "1.1.1"),
    "psutil": ("7.2.2", "7.2.1", "7.2.2", "7.2.2"),
    "pydantic": ("2.12.5", "2.12.5", "2.13.1", "2.13.4"),
    "pyyaml": ("6.0.3", "6.0.3", "6.0.3", "6.0.3"),
    "regex": ("2026.2.28", "2025.11.3", "2026.4.4", "2026.7.19"),
    "requests": ("2.32.5", "2.32.5", "2.33.1", "2.34.2"),
    "rich": ("13.9.4", "13.9.4", "13.9.4", "14.3.4"),
    "urllib3": ("2.6.3", "2.6.3", "2.6.3", "2.7.0"),
}


def needed():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = [line for extra in ("airflow", "eks", "gke") for line in project["optional-dependencies"][extra]]
    return {each.name: each.specifier for each in map(Requirement, project["dependencies"] + extras)}


@pytest.mark.parametrize("release", RELEASES)
def test_every_pin_fits_what_we_require(release):
    pins = {name: PINS[name][RELEASES.index(release)] for name in needed()}
    assert {name: pin for name, pin in pins.items() if pin not in needed()[name]} == {}


def test_the_docs_name_these_releases():
    [named] = re.findall(r"constraints of Airflow (.*?)\.\s", (ROOT / "docs/airflow.md").read_text())
    assert tuple(re.findall(r"[\d.]+", named)) == RELEASES


def test_the_oldest_common_compat_has_every_name_that_we_import(tmp_path):
    """The other tests have a recent one, which gains names with each release."""
    [floor] = [each.version for each in needed()[COMPAT] if each.operator == ">="]
    install = [sys.executable, "-m", "uv", "--quiet", "pip", "install", "--python", sys.executable, "--no-deps"]
    subprocess.run([*install, "--target", tmp_path, f"{COMPAT}=={floor}"], check=True)
    offered = re.findall(r'^    "(\w+)": ', (tmp_path / "airflow/providers/common/compat/sdk.py").read_text(), re.M)
    imported = {
        alias.name
        for folder in ("providers", "dags")
        for file in (ROOT / folder).rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text()))
        if isinstance(node, ast.ImportFrom) and node.module == "airflow.providers.common.compat.sdk"
        for alias in node.names
    }
    assert "BaseOperator" in imported
    assert imported - set(offered) == set()
