"""`packages`, with real pip and real uv. The "image" is a virtual environment that has a package called torch."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.engines.local.jobs import outcome
from tests.engines.local.test_source import git
from tests.harness.servers import certificate, serving
from tests.harness.wheels import only_index, project, sdist, wheel
from trainstep import InvalidJob, render

pytestmark = pytest.mark.slow

UV = Path(sys.executable).with_name("uv")
JOB = {"kind": "TFJob", "image": "unused"}
# Like torchrun, it starts the script with its own Python.
LAUNCHER = "def main():\n    import subprocess, sys\n    sys.exit(subprocess.call([sys.executable, *sys.argv[1:]]))\n"
only_with_pip = pytest.mark.parametrize("image", ["pip"], indirect=True)


def versions(*names):
    return {name: __import__(name).VERSION for name in names}


def report(names):
    return versions(*names)


def make_image(folder, installer):
    subprocess.run([UV, "venv", "--quiet", "--python", sys.executable, folder], check=True)
    if installer == "uv":
        (folder / "bin/uv").symlink_to(UV)
    else:
        (site_of(folder) / "pip").symlink_to(Path(__import__("pip").__file__).parent)


def site_of(image):
    return next(image.glob("lib/*/site-packages"))


@pytest.fixture
def internet(tmp_path, monkeypatch):
    """The requests that were meant for another machine. The installers have none of this machine's settings."""
    for name in list(os.environ):
        if name.startswith(("PIP_", "UV_", "SSL_")) or name.upper().endswith(("_PROXY", "_CA_BUNDLE")):
            monkeypatch.delenv(name)
    for name in ("HOME", "XDG_CONFIG_HOME", "XDG_CONFIG_DIRS"):
        monkeypatch.setenv(name, str(tmp_path / name))
    with serving(tmp_path / "nothing") as proxy:
        for name, value in {"https_proxy": proxy.url, "no_proxy": "127.0.0.1", "PIP_RETRIES": "1"}.items():
            monkeypatch.setenv(name, value)
        yield proxy.requests


@pytest.fixture(params=["pip", "uv"])
def image(request, tmp_path, monkeypatch, internet):
    folder, wheels = tmp_path / "image", tmp_path / "wheels"
    make_image(folder, request.param)
    own = [wheel(tmp_path / "own", "torch", script="torchrun", code=LAUNCHER), wheel(tmp_path / "own", "numbers_lib")]
    install = [UV, "pip", "install", "--quiet", "--no-index", "--no-cache", "--python", folder / "bin/python"]
    subprocess.run([*install, *own], check=True)
    wheel(wheels, "torch", "2.0")
    wheel(wheels, "numbers_lib", "2.0")
    wheel(wheels, "addon", requires=["torch", "numbers_lib>=2"], script="addon-cli")
    wheel(wheels, "greedy", requires=["torch>=2"])
    for name, value in {**only_index(wheels), "PATH": str(folder / "bin")}.items():
        monkeypatch.setenv(name, value)
    return folder


@pytest.fixture
def indexes(tmp_path, monkeypatch, image):
    """A folder to serve. The index `old` has ours 1.0, and `new` has 2.0."""
    for name in only_index(tmp_path):
        monkeypatch.delenv(name)
    wheel(tmp_path / "indexes/old/ours", "ours", "1.0")
    wheel(tmp_path / "indexes/new/ours", "ours", "2.0")
    return tmp_path / "indexes"


def write(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
    return str(file)


def installed(packages, *names, **settings):
    result = outcome(JOB, packages=packages, function=report, function_kwargs={"names": list(names)}, **settings)
    assert result.reason == "Succeeded", result.message
    return result.outputs


def failure(packages, **settings):
    result = outcome(JOB, packages=packages, command=["python3", "-V"], **settings)
    assert "could not install its packages: " in result.message
    return result.message


def test_what_is_missing_is_added_once_and_the_image_is_left_alone(image, capsys):
    before = sorted(image.rglob("*.py"))
    wanted = {"addon": "1.0", "numbers_lib": "2.0", "torch": "1.0"}
    assert installed(["addon"], *wanted, nodes=3) == wanted
    assert capsys.readouterr().err.count("the installer ended") == 1
    assert sorted(image.rglob("*.py")) == before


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
    shutil.rmtree(code / "vendor")
    with pytest.raises(InvalidJob, match=r"packages: `source` has no file absent\.txt"):
        render({**JOB, "source": code, "packages": "absent.txt"})


def test_a_framework_is_also_named_by_its_file_and_in_an_included_list(image, tmp_path):
    write(tmp_path / "code/requirements.txt", "greedy\n-r more/base.txt\n")
    write(tmp_path / "code/more/base.txt", f"{tmp_path}/wheels/torch-2.0-py3-none-any.whl\n")
    assert installed("requirements.txt", "torch", source=tmp_path / "code") == {"torch": "2.0"}


def test_source_distributions_and_git_urls_are_built_apart_from_the_image(image, tmp_path):
    check = "import numbers_lib; assert numbers_lib.VERSION == '2.0'"
    sdist(tmp_path / "wheels", "unbuilt", build_requires=["numbers_lib>=2"], before_build=check)
    (image / "bin/git").symlink_to(shutil.which("git", path=os.defpath))
    repository = project(tmp_path / "repository", "cloned")
    for words in (["init"], ["add", "."], ["commit", "--message", "First"]):
        git(repository, *words)
    packages, env = ["unbuilt", f"cloned @ git+{repository.as_uri()}"], {"PATH": f"{image}/bin:{os.defpath}"}
    wanted = {"unbuilt": "1.0", "cloned": "1.0", "numbers_lib": "1.0"}
    assert installed(packages, *wanted, env=env) == wanted


@pytest.mark.parametrize(
    ("more", "env"), [(["--no-build-isolation"], {}), ([], {"PIP_NO_BUILD_ISOLATION": "0"})], ids=["item", "variable"]
)
def test_a_build_can_have_the_images_torch(image, tmp_path, more, env):
    # setuptools finds its commands as entry points, and many images have a `.pth` file that it counts on.
    write(site_of(image) / "hook.pth", "import sys; sys.hooked = True")
    needs = """import sys, torch, importlib.metadata as m
assert sys.hooked and m.distribution("torch").entry_points"""
    kernel = project(tmp_path / "kernel", "kernel", before_build=needs)
    assert installed([*more, str(kernel)], "kernel", "torch", env=env) == {"kernel": "1.0", "torch": "1.0"}


def test_a_long_failure_keeps_its_last_error(image, tmp_path):
    noise = "for number in range(200): print('error: harmless, number', number, flush=True)\nimport torch"
    message = failure([str(project(tmp_path / "kernel", "kernel", before_build=noise))])
    assert "ModuleNotFoundError: No module named 'torch'" in message
    assert "add --no-build-isolation" in message


def test_a_compilers_error_is_not_crowded_out_by_its_options(image, tmp_path):
    compile_ = """import subprocess, sys
print("progress\\n" * 200, "kernel.c:1: fatal error: cuda.h: No such file", file=sys.stderr)
sys.exit(f"error: {subprocess.CalledProcessError(1, ['gcc', *['-Wsomething'] * 100])}")"""
    message = failure([str(project(tmp_path / "kernel", "kernel", before_build=compile_))])
    assert "fatal error: cuda.h" in message
    assert "-Wsomething" not in message


@pytest.mark.parametrize("where", ["machine", "user", "site", "named"])
def test_a_private_index_in_pips_files(image, indexes, internet, tmp_path, monkeypatch, where):
    """Each file overrides those before it."""
    files = {
        "machine": tmp_path / "XDG_CONFIG_DIRS/pip/pip.conf",
        "user": tmp_path / "XDG_CONFIG_HOME/pip/pip.conf",
        "site": image / "pip.conf",
        "named": tmp_path / "named.conf",
    }
    monkeypatch.setenv("PIP_CONFIG_FILE", str(files["named"]))
    with serving(indexes) as server:
        for name in list(files)[: list(files).index(where) + 1]:
            write(files[name], f"[global]\nindex_url = {server.url}/{'old' if name == where else 'new'}\n")
        assert installed(["ours"], "ours") == {"ours": "1.0"}
    assert internet == []


def test_an_index_in_the_list_overrides_pips(image, indexes):
    with serving(indexes) as server:
        packages, env = [f"--index-url {server.url}/old", "ours"], {"PIP_INDEX_URL": f"{server.url}/new"}
        assert installed(packages, "ours", env=env) == {"ours": "1.0"}


def test_an_extra_index_does_not_end_the_search_and_constraints_count(image, indexes, tmp_path):
    with serving(indexes) as server:
        write(image / "pip.conf", f"[install]\nindex-url = {server.url}/new\nextra-index-url =\n  {server.url}/old\n")
        assert installed(["ours"], "ours") == {"ours": "2.0"}
        env = {"PIP_CONSTRAINT": write(tmp_path / "constraints.txt", "ours<2")}
        assert installed(["ours"], "ours", env=env) == {"ours": "1.0"}


def test_pips_certificate_counts_and_its_lack_is_named(image, indexes, tmp_path):
    authority, own = certificate(tmp_path)
    with serving(indexes, own) as server:
        env = {"PIP_INDEX_URL": f"{server.url}/old", "UV_HTTP_RETRIES": "0"}
        assert "certificate" in failure(["ours"], env=env)
        assert installed(["ours"], "ours", env={**env, "PIP_CERT": str(authority)}) == {"ours": "1.0"}


def test_a_password_stays_out_of_the_log_and_the_message(image, indexes, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("WORD", "hunter2")
    with serving(indexes) as server:
        write(image / "pip.conf", f"[global]\nindex-url = {server.url.replace('//', '//me:sesame@')}/old\n")
        loud = project(tmp_path / "loud", "loud", before_build=f"exit(open({str(image / 'pip.conf')!r}).read())")
        shown = failure([f"absent @ {server.url}/${{WORD}}/absent-1.0-py3-none-any.whl"]) + failure([str(loud)])
    shown += capsys.readouterr().err
    assert "hunter2" not in shown
    assert "sesame" not in shown


@only_with_pip
def test_pip_is_not_sent_elsewhere_by_its_files(image, tmp_path):
    write(image / "pip.conf", f"[install]\nuser = true\ntarget = {tmp_path}/elsewhere\nroot = {tmp_path}/elsewhere\n")
    assert installed(["addon"], "addon") == {"addon": "1.0"}
    assert not (tmp_path / "elsewhere").exists()


@only_with_pip
@pytest.mark.parametrize(
    ("env", "installer"),
    [({"UV_LINK_MODE": "copy"}, "pip"), ({"TRAINSTEP_INSTALLER": "uv"}, "uv")],
)
def test_beside_pip_uv_is_used_only_by_choice(image, capsys, env, installer):
    (image / "bin/uv").symlink_to(UV)
    installed(["addon"], env=env)
    assert f"the installer ended with code 0 ({installer})" in capsys.readouterr().err


@only_with_pip
@pytest.mark.parametrize("way", ["variable", "file", "extra"])
def test_an_index_that_was_given_to_uv_is_such_a_choice(image, indexes, internet, tmp_path, way):
    (image / "bin/uv").symlink_to(UV)
    with serving(indexes) as server:
        env = {"PIP_INDEX_URL": f"{server.url}/new"}
        if way == "file":
            write(tmp_path / "XDG_CONFIG_HOME/uv/uv.toml", f"[[index]]\nurl = '{server.url}/old'\ndefault = true\n")
        elif way == "variable":
            env["UV_DEFAULT_INDEX"] = f"{server.url}/old"
        else:  # what it lacks must come from pip's index, and not from the public one
            env = {"UV_INDEX": f"{server.url}/empty", "PIP_INDEX_URL": f"{server.url}/old"}
        assert installed(["ours"], "ours", env=env) == {"ours": "1.0"}
    assert internet == []


@only_with_pip
def test_an_unknown_installer_is_refused(image):
    assert "must be pip or uv" in failure(["addon"], env={"TRAINSTEP_INSTALLER": "conda"})


def test_the_image_may_have_a_distribution_of_an_invalid_version(image):
    record = "Metadata-Version: 1.0\nName: distro-info\nVersion: 1.1build1\n"
    write(site_of(image) / "distro_info-1.1build1.egg-info/PKG-INFO", record)
    assert installed(["addon"], "addon") == {"addon": "1.0"}


def test_a_later_job_gets_what_was_rebuilt_or_released_since(image, tmp_path):
    wheels = tmp_path / "wheels"
    for build in ("1", "2"):
        wheel(wheels, "rebuilt", code=f"VERSION = {build!r}")
        sdist(wheels, "repacked", code=f"VERSION = {build!r}")
        wheel(wheels, "released", build)
        names = ["rebuilt", "repacked", "released"]
        assert installed(names, *names) == dict.fromkeys(names, build)


def test_a_folder_that_a_package_lists_in_a_pth_file_is_importable(image, tmp_path):
    wheel(tmp_path / "wheels", "outer", more={"outer.pth": "# ours\ndeep\n", "deep/inner.py": "VERSION = 3"})
    assert installed(["outer"], "inner") == {"inner": 3}


def test_packages_win_whatever_a_script_does_to_pythonpath(image, tmp_path):
    wheel(tmp_path / "wheels", "launcher", script="launch", code=LAUNCHER)
    write(tmp_path / "older/numbers_lib.py", "VERSION = '0.1'")
    write(tmp_path / "older/mine.py", "")
    look = write(tmp_path / "look.py", "import numbers_lib\nassert numbers_lib.VERSION == '2.0'")
    script = """set -ex
        for program in python3 python torchrun launch; do
          PYTHONPATH=. $program "$1"
          PYTHONPATH=$2 $program "$1"
          PYTHONPATH=$2 $program -c 'import mine'
          (unset PYTHONPATH; $program "$1")
        done"""
    command = ["/bin/sh", "-c", script, "sh", look, str(tmp_path / "older")]
    result = outcome(JOB, packages=["addon", "launcher"], command=command)
    assert result.reason == "Succeeded", result


@only_with_pip
def test_the_trainer_has_the_images_own_python_and_variables(image, tmp_path):
    wheel(tmp_path / "wheels", "torchrun_next", script="torchrun", code=LAUNCHER + "import os; os.environ['NEW'] = '1'")
    look = """import json, os, sys
seen = [os.path.dirname(sys.executable), sys.prefix, "sitecustomize" in sys.modules]
print("TRAINSTEP_RESULT=" + json.dumps({"seen": seen, "env": [os.getenv("model.lr"), os.getenv("NEW")]}))"""
    plain = json.loads(subprocess.check_output(["python3", "-c", look], text=True).partition("=")[2])
    result = outcome(JOB, packages=["torchrun_next"], command=["torchrun", "-c", look], env={"model.lr": "3"})
    assert result.outputs == {"seen": plain["seen"], "env": ["3", "1"]}


@only_with_pip
def test_another_python_is_left_alone_once_pythonpath_is_unset(image, tmp_path):
    make_image(tmp_path / "other", "uv")
    Path(write(image / "bin/other", f"#!{tmp_path}/other/bin/python\nimport addon\n")).chmod(0o755)
    result = outcome(JOB, packages=["addon"], command=["/bin/sh", "-c", "unset PYTHONPATH; other"])
    assert "No module named 'addon'" in result.failure.log_tail


def test_installing_is_start_up_and_no_stall(image, monkeypatch):
    monkeypatch.delenv("PIP_NO_INDEX")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{silent.getsockname()[1]}/simple")
        job = {**JOB, "packages": ["absent"], "command": ["python3", "-V"]}
        outcome(job, run_id="run", wait=False)
        silent.settimeout(120)
        with silent.accept()[0]:
            time.sleep(0.5)
            result = outcome(job, run_id="run", stall_timeout=0.2, start_timeout=8)
    assert result.reason == "StartTimeout"
    assert "fetching code, packages or data" in result.message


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
