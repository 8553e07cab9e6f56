"""What the READMEs and the packages say of the systems that they run on."""

import re
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
each_readme = pytest.mark.parametrize("name", ["README.md", "README.zh-CN.md"])


@each_readme
def test_the_oldest_systems_are_those_of_the_locked_qt(name):
    readme = " ".join((ROOT / name).read_text("utf-8").split())
    lock = (ROOT / "uv.lock").read_text("utf-8")

    def oldest(system, machine):
        pattern = rf"pyside6_essentials-[^/]*-{system}_(\d+)_(\d+)_{machine}\.whl"
        return re.findall(pattern, lock)[0]

    intel, arm = (".".join(oldest("manylinux", machine)) for machine in ("x86_64", "aarch64"))
    assert re.search(rf"glibc {intel} ?[(（][^)）]*{arm}", readme)
    # A wheel's name has only the major version; the minor one is in Qt's libraries.
    macos = import_module("macos").INFO["LSMinimumSystemVersion"]
    assert macos.startswith(oldest("macosx", "universal2")[0] + ".")
    assert f"macOS {macos}" in readme


@each_readme
def test_windows_has_each_command_on_a_line_of_its_own(name):
    readme = (ROOT / name).read_text("utf-8")
    posix = re.findall(r"(?m)^python3 (.*) && \.uv/bin/uv (.*)$", readme)
    windows = re.findall(r"(?s)```bat\n(.*?)```", readme)[0].splitlines()
    assert windows == [f"py {posix[0][0]}", *(rf".uv\bin\uv.exe {run}" for _, run in posix)]
