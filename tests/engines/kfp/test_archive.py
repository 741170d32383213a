"""The code that a step carries is small, always the same, and the same program as the source."""

import ast
import builtins
import os
import re
import subprocess
import symtable
import sys
from importlib import metadata

import pytest
from kfp import dsl
from packaging.requirements import Requirement

from tests.engines.kfp.backend import compiled_text
from tests.harness.frameworks import ROOT
from trainstep_kfp import pytorch_job, stop_jobs
from trainstep_kfp.archive import archive, carried_files
from trainstep_kfp.minify import minify
from trainstep_kfp.runtime.packages import REQUIREMENTS
from trainstep_kfp.runtime.packing import pack, unpack
from trainstep_kfp.shorten import shorten

TRAIN, STOP = "trainstep_kfp.runtime.train", "trainstep_kfp.runtime.stop"
both = pytest.mark.parametrize("entry", [TRAIN, STOP])


def unpacked(entry):
    parts = unpack(archive(entry)).decode().split("\0")
    return dict(zip(parts[::2], parts[1::2], strict=True))


def test_the_archive_is_under_70_kb_and_has_no_command_line():
    assert len(archive(TRAIN)) * 4 / 5 < 70_000  # its text has five characters for four bytes
    assert not [path for path in unpacked(TRAIN) if "/cli/" in path or "asynchronous" in path]


def test_ten_training_steps_are_under_1_mb():
    @dsl.pipeline
    def ten():
        with dsl.ExitHandler(stop_jobs()):
            for index in range(10):
                pytorch_job(job=ROOT / "examples/pytorch/job.yaml", args=[index])

    assert len(compiled_text(ten).encode()) < 1_000_000


def test_the_stored_components_are_current_and_compile_to_the_same_bytes(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "trainstep_kfp", tmp_path], env={**os.environ, "PYTHONHASHSEED": "1"}, check=True
    )
    fresh = {file.name: file.read_text() for file in tmp_path.iterdir()}
    assert archive(TRAIN) in fresh["training_job.yaml"]  # built here under another hash seed
    stored = {file.name: file.read_text() for file in (ROOT / "components").glob("*.yaml")}
    assert [name for name in {*fresh, *stored} if fresh.get(name) != stored.get(name)] == [], "run `make components`"


def test_packed_text_has_nothing_that_is_expanded_or_escaped():
    data = bytes(range(256)) * 3 + (ROOT / "LICENSE").read_bytes()
    assert unpack(pack(data)) == data
    assert not set(archive(TRAIN)) & set("${&<>\"'\\ \n")


class Bare(ast.NodeTransformer):
    """A tree without docstrings or the annotations of functions."""

    def generic_visit(self, node):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node):
            node.body = node.body[1:] or [ast.Pass()]
        if isinstance(node, ast.FunctionDef):
            node.returns = None
            node.body = [
                ast.Assign([each.target], each.value) if isinstance(each, ast.AnnAssign) and each.value else each
                for each in node.body
            ]
        if isinstance(node, ast.arg):
            node.annotation = None
        return super().generic_visit(node)


def test_minifying_changes_no_statement():
    for file in (*ROOT.glob("core/**/*.py"), *ROOT.glob("components/**/*.py")):
        before, after = (
            ast.dump(Bare().visit(ast.parse(text))) for text in (file.read_text(), minify(file.read_text()))
        )
        assert before == after, file


def renamings(old, new):
    """Walks two trees that may differ in names only, and gives each (field, old name, new name)."""
    for one, other in zip(ast.walk(old), ast.walk(new), strict=True):
        assert type(one) is type(other)
        assert not isinstance(one, ast.Constant) or one.value == other.value
        for field in ("id", "arg", "attr", "name"):
            if isinstance(getattr(one, field, None), str):
                yield type(one), getattr(one, field), getattr(other, field)


@both
def test_shortening_renames_one_to_one_and_nothing_that_others_see(entry):
    files = carried_files(entry)
    for path, short in shorten(files).items():
        trees = ast.parse(files[path]), ast.parse(short)
        for kind, old, new in renamings(*trees):
            if kind in (ast.Attribute, ast.keyword, ast.alias, ast.ClassDef) and old != new:
                assert (kind, old[0]) == (ast.Attribute, "_"), path
        for functions in zip(*map(ast.walk, trees), strict=True):
            if isinstance(functions[0], ast.FunctionDef):
                pairs = {(old, new) for kind, old, new in renamings(*functions) if kind in (ast.Name, ast.arg)}
                assert len(pairs) == len(dict(pairs)) == len({new for _, new in pairs}), (path, functions[0].name)


def test_shortening_reaches_into_f_strings_and_spares_keywords():
    source = (
        "def _label(first, second, width=3):\n"
        "    text, total = 'first', first + second\n"
        "    return f\"{text!r} {{total}} {total:>{width}} { {'total': total}['total'] } first\"\n"
        "answer = _label(1, second=2)\n"
    )
    short, scope = shorten({"a.py": minify(source)})["a.py"], {}
    exec(short, scope)
    assert scope["answer"] == "'first' {total}   3 3 first"
    assert not re.search("_label|width|text", short)


def global_names(table):
    yield from (each.get_name() for each in table.get_symbols() if each.is_global() and each.is_referenced())
    for child in table.get_children():
        yield from global_names(child)


@both
def test_nothing_that_the_carried_code_uses_was_left_out(entry, clean_python, tmp_path):
    for path, source in unpacked(entry).items():
        ast.parse(source, feature_version=(3, 10))
        table = symtable.symtable(source, path, "exec")
        defined = {each.get_name() for each in table.get_symbols() if each.is_local()}
        assert set(global_names(table)) <= {*defined, *dir(builtins), "__file__"}, path
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(source, "utf-8")
    modules = [path.removesuffix(".py").replace("/", ".") for path in unpacked(entry)]
    subprocess.run([clean_python / "python3", "-c", f"import {', '.join(modules)}"], cwd=tmp_path, check=True)


def test_a_step_installs_the_versions_that_the_package_asks_for():
    for name, bounds in REQUIREMENTS.items():
        assert f'"{name}{bounds.partition(",")[0]}' in (ROOT / "pyproject.toml").read_text()
        assert metadata.version(name) in Requirement(name + bounds).specifier
