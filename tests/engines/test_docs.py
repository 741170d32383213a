"""The examples and tables of the pages that belong to no one engine."""

import re
import shlex
import subprocess
import sys

import pytest

from tests.harness.frameworks import ROOT, use_framework
from tests.harness.manual import blocks
from trainstep import Reason, Result, StepPolicy, TrainstepError
from trainstep.spec import marks

PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]


def test_the_readmes_commands(monkeypatch):
    use_framework("dev", monkeypatch)
    commands = [
        line for block in blocks("README.md", "sh") for line in block.splitlines() if line.startswith("trainstep")
    ]
    assert commands
    for command in commands:
        subprocess.run([sys.executable, "-m", *shlex.split(command)], cwd=ROOT, check=True)


def test_the_python_example(capsys):
    [code] = blocks("docs/running.md", "python")
    exec(code, {})
    assert capsys.readouterr().out == "0.93\n"


def test_the_example_of_a_function(tmp_path):
    [code] = blocks("docs/source.md", "python")
    (tmp_path / "example.py").write_text(code)
    assert subprocess.check_output([sys.executable, tmp_path / "example.py"]) == b"{'loss': 0.25, 'nodes': 2}\n"


def test_the_example_of_a_check(capsys):
    [code] = blocks("docs/check-and-sweep.md", "python")
    exec(code, {})
    assert "no-such-trainer" in capsys.readouterr().out


def test_the_tutorials_first_job(tmp_path):
    (tmp_path / "job.yaml").write_text(blocks("docs/tutorial.md", "yaml")[0])
    commands = blocks("docs/tutorial.md", "sh")[1].splitlines()
    said = [subprocess.check_output([sys.executable, "-m", *shlex.split(each)], cwd=tmp_path) for each in commands]
    assert b"step 3 of 3, loss 0.6" in said[-1]
    assert b'{"accuracy": 0.9}' in said[-1]


def test_the_reference_has_every_setting_and_variable():
    variables = [value for name, value in vars(marks).items() if name.endswith("_VARIABLE")]
    text = (ROOT / "docs/reference.md").read_text()
    assert [name for name in (*StepPolicy.model_fields, *variables) if f"\n| `{name}` |" not in text] == []


def test_every_field_of_the_result_is_described():
    assert [field for field in Result.model_fields if f"`{field}`" not in (ROOT / "docs/running.md").read_text()] == []


def test_every_reason_is_described_with_its_class():
    described = dict(
        re.findall(r"^\| `(\w+)` \| `(\w+)` \| \d ", (ROOT / "docs/failures.md").read_text(), re.MULTILINE)
    )
    failures = set(Reason) - {Reason.SUCCEEDED, Reason.SUBMITTED}
    assert described == {str(r): type(TrainstepError.of(Result(state="Failed", reason=r))).__name__ for r in failures}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, _, anchor in (link.partition("#") for link in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text())):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings], anchor
