"""`packages`, with real pip and real uv. The "image" is a virtual environment that has a package called torch."""

import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.engines.local.jobs import outcome
from tests.harness.wheels import only_index, wheel
from trainstep import InvalidJob, render
from trainstep.backends.local import store

UV = Path(sys.executable).with_name("uv")
JOB = {"kind": "TFJob", "image": "unused"}


def versions(*names):
    return {name: __import__(name).VERSION for name in names}


def report(names):
    return versions(*names)


@pytest.fixture(params=["pip", "uv"])
def image(request, tmp_path, monkeypatch):
    folder, wheels = tmp_path / "image", tmp_path / "wheels"
    subprocess.run([UV, "venv", "--quiet", "--python", sys.executable, folder], check=True)
    own = [wheel(tmp_path / "own", name) for name in ("torch", "numbers_lib")]
    subprocess.run([UV, "pip", "install", "--quiet", "--no-index", "--no-cache", "--python", folder, *own], check=True)
    if request.param == "uv":
        (folder / "bin/uv").symlink_to(UV)
    else:
        pip = Path(__import__("pip").__file__).parent
        (next(folder.glob("lib/*/site-packages")) / "pip").symlink_to(pip)
    wheel(wheels, "torch", "2.0")
    wheel(wheels, "numbers_lib", "2.0")
    wheel(wheels, "addon", requires=["torch", "numbers_lib>=2"], script="addon-cli")
    wheel(wheels, "greedy", requires=["torch>=2"])
    for name, value in {**only_index(wheels), "PATH": str(folder / "bin"), "UV_NO_CONFIG": "1"}.items():
        monkeypatch.setenv(name, value)
    for name in ("UV_INDEX_URL", "UV_DEFAULT_INDEX"):
        monkeypatch.delenv(name, raising=False)
    return folder


def installed(packages, *names, **settings):
    result = outcome(JOB, packages=packages, function=report, function_kwargs={"names": list(names)}, **settings)
    assert result.reason == "Succeeded", result
    return result.outputs


def test_what_is_missing_is_added_once_and_the_image_is_left_alone(image, capsys):
    before = sorted(image.rglob("*.py"))
    wanted = {"addon": "1.0", "numbers_lib": "2.0", "torch": "1.0"}
    assert installed(["addon"], *wanted, nodes=3) == wanted
    assert installed(["addon"], *wanted) == wanted
    assert capsys.readouterr().err.count("the installer ended") == 1
    assert sorted(image.rglob("*.py")) == before
    assert len(list(store.root().glob("packages/*/lib/*/site-packages/addon.py"))) == 1


def test_a_packages_program_can_be_the_command(image, capsys):
    assert outcome(JOB, packages=["addon"], command=["addon-cli"]).reason == "Succeeded"
    assert "hello from addon" in capsys.readouterr().err


def test_the_images_framework_is_replaced_only_by_name(image):
    assert installed(["greedy", "torch==2.0"], "torch") == {"torch": "2.0"}
    result = outcome(JOB, packages=["greedy"], command=["python3", "-V"])
    assert result.reason == "ReplicaFailed"
    assert "could not install its packages" in result.message and "greedy" in result.message


def test_a_failed_install_is_the_cause(image):
    result = outcome(JOB, nodes=2, packages=["transfromers"], command=["python3", "-V"])
    assert (result.reason, result.failure.certain) == ("ReplicaFailed", True)
    assert "could not install its packages: " in result.message and "transfromers" in result.message


def test_a_requirements_file_as_people_save_it(image, tmp_path):
    code = tmp_path / "code"
    own = wheel(code / "vendor", "vendored")
    (code / "base.txt").write_text("addon  # ours\n")
    (code / "requirements.txt").write_text(f"-r base.txt\n\n./vendor/{own.name}\n", "utf-8-sig", newline="\r\n")
    assert installed("requirements.txt", "addon", "vendored", source=code) == {"addon": "1.0", "vendored": "1.0"}
    assert not (store.root() / "packages").exists()
    shutil.rmtree(code / "vendor")
    with pytest.raises(InvalidJob, match=r"packages: `source` has no file absent\.txt"):
        render({**JOB, "source": code, "packages": "absent.txt"})


def test_installing_is_start_up_and_no_stall(image, monkeypatch):
    monkeypatch.delenv("PIP_NO_INDEX")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{silent.getsockname()[1]}/simple")
        job = {**JOB, "packages": ["absent"], "command": ["python3", "-V"]}
        outcome(job, run_id="run", wait=False)
        silent.settimeout(120)
        with silent.accept()[0]:
            time.sleep(0.5)
            result = outcome(job, run_id="run", stall_timeout=0.2, start_timeout=8)
    assert result.reason == "StartTimeout"
    assert "installing packages" in result.message


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"packages": "numpy"}, "packages: is taken for the path of a requirements file"),
        ({"packages": "/etc/requirements.txt"}, "packages: .*inside `source`"),
        ({"packages": ["a\n--index-url x"]}, r"packages\[0\]: should be one requirement"),
        ({"packages": ["a", "-e ."]}, r"packages\[1\]: cannot be in a list"),
        ({"packages": ["--index-url https://me:hunter2@example.com"]}, r"packages\[0\]: holds credentials"),
        ({"packages": ["a"], "command": None}, "command: is required with `packages`"),
    ],
)
def test_a_mistake_is_named(fields, words):
    with pytest.raises(InvalidJob, match=words) as refused:
        render({**JOB, "command": ["true"], **fields})
    assert "hunter2" not in str(refused.value)
