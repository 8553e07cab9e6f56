"""The licence notices of one bundle. A file or module with no known licence fails the build."""

import platform
import sys
import sysconfig
import textwrap
from collections.abc import Callable
from importlib.metadata import distribution, version
from pathlib import Path, PurePath
from typing import NamedTuple

from contents import Entry, matches
from product import APP, HERE, ID, NAME, VERSION


class Part(NamedTuple):
    title: str
    holds: tuple[str, ...]  # patterns of its files' places and its modules' names
    texts: Callable[[], list[str]]


def text(binaries: list[Entry], modules: list[Entry], *, single_file: bool = False) -> str:
    names = [PurePath(entry[0]).as_posix() for entry in binaries]
    names += {entry[0].partition(".")[0] for entry in modules} - sys.stdlib_module_names
    # Every executable starts with PyInstaller's bootloader.
    parts = held([*names, "bootloader"], single_file=single_file)
    heading = f"{NAME} {VERSION} holds the following software, each under its own licence."
    sections = [heading, "\n".join(f"  {part.title}" for part in parts)]
    for part in parts:
        sections += [f"\n{'=' * 48}\n{part.title}\n{'=' * 48}", *part.texts()]
    return "\n\n".join(section.strip("\n") for section in sections).replace("\f", "") + "\n"


def held(names: list[str], *, single_file: bool = False) -> list[Part]:
    """The parts that these files and modules belong to. The first pattern that fits decides."""
    parts, found = _parts(single_file), set()
    for name in names:
        if not name.startswith("rummy_desktop"):
            owner = next((part for part in parts if matches(name, part.holds)), None)
            if owner is None:
                sys.exit(f"{name} has no licence notice: add one in notices.py, or exclude it")
            found.add(owner)
    # Qt first: its licence gives the player rights that the others do not.
    return sorted(found, key=lambda part: (not part.title.startswith("Qt"), part.title.lower()))


def _parts(single_file: bool) -> list[Part]:
    return [
        Part("ICU", ("*libicu*",), lambda: _stored("icu")),
        Part(
            "Microsoft Visual C++ runtime",
            ("*vcruntime140*.dll", "*msvcp140*.dll"),
            lambda: ["Copyright Microsoft Corporation. Distributable code of Visual Studio."],
        ),
        Part(
            f"Qt and PySide6 {version('PySide6-Essentials')}",
            ("PySide6*", "shiboken6*"),
            lambda: _qt(single_file),
        ),
        # Before Python, which claims every other .pyd
        Part("miniaudio", ("_miniaudio.*",), lambda: _installed("miniaudio")),
        # Its wheels have libffi linked in.
        Part("cffi", ("_cffi_backend.*",), lambda: _installed("cffi") + _stored("libffi")),
        Part(
            f"Python {platform.python_version()}",
            ("libpython*", "python*", "*lib-dynload/*", "*.pyd", "_sysconfigdata*"),
            _python,
        ),
        Part("py-fsrs", ("fsrs",), lambda: _installed("fsrs")),
        Part("typing_extensions", ("typing_extensions",), lambda: _installed("typing_extensions")),
        Part("platformdirs", ("platformdirs",), lambda: _installed("platformdirs")),
        Part(
            "PyInstaller's bootloader",
            ("bootloader", "_pyi_rth_utils"),
            lambda: _installed("pyinstaller"),
        ),
        Part("SQLite", ("*sqlite3*",), lambda: ["SQLite is in the public domain."]),
        Part("libffi", ("libffi*", "ffi-*.dll"), lambda: _stored("libffi")),
        Part("zlib", ("zlib*.dll", "libz.*"), lambda: ['See "zlib" under Python.']),
        Part("XCB libraries", ("libxcb-*",), lambda: _stored("xcb")),
        Part("xkbcommon", ("libxkbcommon*",), lambda: _stored("xkbcommon")),
    ]


def replacing_qt(system: str, *, single_file: bool) -> list[str]:
    """How a player uses the LGPL's right to another Qt, which differs by package."""
    if single_file:
        way = {
            "linux": "the .deb of this version, which is the same game. On any Linux, `ar x` and "
            f"then `tar xf data.tar.xz` unpack it, and it runs from usr/lib/{ID}",
            "win32": "the installer of this version, which is the same game",
        }[system]
        words = (
            "This single file unpacks a fresh copy of them at every start, so they cannot be "
            f"replaced in it. To play with your own builds, take {way}. Its licence notices say "
            "which folders to replace."
        )
        return [textwrap.fill(words, 78, break_on_hyphens=False)]
    right = "You may replace them with your own builds. They are in the PySide6 and shiboken6"
    if system == "darwin":
        return [
            textwrap.fill(f"{right} folders of {APP.name}/Contents/Frameworks.", 78),
            "macOS then needs the app to be signed again:",
            f'  codesign --force --deep --sign - "{APP.name}"',
        ]
    installed = {
        "linux": f"The .deb puts that in\n\n  /usr/lib/{ID}",
        "win32": f"The installer puts that in\n\n  %LOCALAPPDATA%\\Programs\\{NAME}",
    }[system]
    return [textwrap.fill(f"{right} folders of _internal, beside the program.", 78), installed]


def _qt(single_file: bool) -> list[str]:
    terms = (
        "Qt, PySide6 and Shiboken are copyright The Qt Company Ltd. and other contributors. The "
        "game uses them unchanged under the GNU Lesser General Public License, version 3, which "
        "follows with the GNU General Public License that it builds on. They are shared libraries, "
        "and their source code is at:"
    )
    return [
        textwrap.fill(terms, 78),
        "  https://download.qt.io/archive/qt/\n"
        "  https://download.qt.io/official_releases/QtForPython/pyside6/",
        *replacing_qt(sys.platform, single_file=single_file),
        *_stored("lgpl-3", "gpl-3"),
        "Qt includes code by others, not all of it on every system. These notices are from the\n"
        "documentation of Qt 6.8; the latest are at https://doc.qt.io/qt-6/licenses-used-in-qt.html",
        *_stored("qt-parts"),
    ]


def _python() -> list[str]:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    licence = next(path for folder in folders for path in folder.glob("LICENSE*.txt"))
    return [licence.read_text("utf-8"), *_stored("python-parts")]


def _stored(*names: str) -> list[str]:
    return [(HERE / "licences" / f"{name}.txt").read_text("utf-8") for name in names]


def _installed(package: str) -> list[str]:
    files = distribution(package).files or []
    texts = [file.read_text("utf-8") for file in files if "licenses" in file.parts]
    return texts or sys.exit(f"{package} was installed without its licence")
