"""Tiny packages, in a folder that installers take for their only index."""

import inspect
import tarfile
import zipfile


def wheel(folder, name, version="1.0", requires=(), script=None, code="", more=None):
    info = f"{name}-{version}.dist-info"
    requirements = "".join(f"Requires-Dist: {each}\n" for each in requires)
    files = {
        f"{name}.py": f"VERSION = {version!r}\ndef main():\n    print('hello from {name}')\n{code}",
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{requirements}",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nGenerator: test\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        **(more or {}),
    }
    if script:
        files[f"{info}/entry_points.txt"] = f"[console_scripts]\n{script} = {name}:main\n"
    files[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in (*files, f"{info}/RECORD"))
    folder.mkdir(parents=True, exist_ok=True)
    file = folder / f"{name}-{version}-py3-none-any.whl"
    with zipfile.ZipFile(file, "w") as archive:
        for path, text in files.items():
            archive.writestr(path, text)
    return file


def project(folder, name, version="1.0", build_requires=(), before_build="", code=""):
    """A package's source, which is its own build backend."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "pyproject.toml").write_text(
        f"[build-system]\nrequires = {list(build_requires)}\nbuild-backend = 'backend'\nbackend-path = ['.']\n"
    )
    (folder / "backend.py").write_text(
        f"import json, pathlib, zipfile\n{before_build}\n{inspect.getsource(wheel)}\n"
        "def build_wheel(wheel_directory, config_settings=None, metadata_directory=None):\n"
        f"    return wheel(pathlib.Path(wheel_directory), {name!r}, {version!r}, code={code!r}).name\n"
    )
    return folder


def sdist(folder, name, version="1.0", **keywords):
    source = project(folder.with_name("projects") / name, name, version, **keywords)
    folder.mkdir(exist_ok=True)
    with tarfile.open(folder / f"{name}-{version}.tar.gz", "w:gz") as archive:
        archive.add(source, f"{name}-{version}")


def only_index(folder):
    return {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(folder)}
