"""What goes into a bundle, and what PyInstaller would add that stays out."""

import shutil
import subprocess
import sys
from collections.abc import Iterable
from fnmatch import fnmatch
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path, PurePath

import elf
from product import BUILD, ROOT, TRANSLATED
from PyInstaller.depend.bindepend import get_imports  # type: ignore[import-untyped]

# As PyInstaller lists a file: its place in the bundle, its source and its kind
Entry = tuple[str, str, str]

COMPILED = [
    path.relative_to(ROOT / "rummy_desktop").with_suffix("")
    for path in sorted((ROOT / "rummy_desktop").rglob("*.py"))
    if path.read_bytes().startswith(b"# cython:")
]
# What the extensions import, which PyInstaller cannot see in compiled code
HIDDEN_IMPORTS = [
    *("array", "_cffi_backend"),
    *(".".join(("rummy_desktop", *path.parts)) for path in COMPILED),
]
EXCLUDED_MODULES = [
    *("Cython", "cython", "setuptools", "PySide6.QtDBus"),
    *("numpy", "jax", "optax"),  # for training only
    "fsrs.optimizer",  # it refits the scheduler, with PyTorch
    # The game opens no connection, and hashlib has SHA-256 of its own: so no OpenSSL.
    *("ssl", "_ssl", "_hashlib"),
    # Reached only through parts of the standard library that the game never calls
    *("bz2", "_bz2", "lzma", "_lzma", "readline", "pyexpat", "_uuid", "_zstd"),
]

QT_TRANSLATIONS = tuple(f"qtbase_{code}.qm" for code in TRANSLATED)
QT_PLUGINS = (
    *(f"platforms/*q{name}.*" for name in ("xcb", "windows", "cocoa", "offscreen")),
    "platforms/libqwayland*",
    "wayland-decoration-client/*",
    "wayland-shell-integration/libxdg-shell.so",
    "platformthemes/libqxdgdesktopportal.so",
    "platforminputcontexts/libcompose*",
    "platforminputcontexts/libibus*",
    "iconengines/*qsvgicon.*",
    "imageformats/*qsvg.*",
    "styles/*",
)
# Linux desktops differ in having these. The rest (fonts, glib, X11, the C++ runtime) must be the
# host's own, to match its configuration and its graphics driver. deb.py depends on those.
CARRIED_ON_LINUX = (
    *("libpython*", "libsqlite3.*", "libffi.*", "libxkbcommon*"),
    *(f"libxcb-{name}.*" for name in ("cursor", "icccm", "image", "keysyms", "render-util")),
    *(f"libxcb-{name}.*" for name in ("randr", "render", "shape", "shm", "sync", "util")),
    *(f"libxcb-{name}.*" for name in ("xfixes", "xkb")),
)
# Part of Windows 10 and later
IN_WINDOWS = ("api-ms-win-*", "ucrtbase.dll")


def matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatch(name.lower(), pattern.lower()) for pattern in patterns)


def is_qt(place: str) -> bool:
    return PurePath(place).parts[0] in ("PySide6", "shiboken6")


def require_extensions(package: Path = ROOT / "rummy_desktop") -> None:
    """An install carries on without them, interpreted and too slow to hand out."""
    for name in COMPILED:
        source = package / f"{name}.py"
        built = [source.with_suffix(suffix) for suffix in EXTENSION_SUFFIXES]
        if not any(b.exists() and b.stat().st_mtime >= source.stat().st_mtime for b in built):
            sys.exit(
                f"{source} is not compiled, or has changed since. With a C compiler installed, "
                "run: uv sync --reinstall-package rummy-desktop"
            )


def assets(notices: Path) -> list[Entry]:
    folder = ROOT / "assets"
    sources = {
        path.relative_to(folder).as_posix(): path
        for path in sorted(folder.rglob("*"))
        if path.is_file() and path.suffix not in (".pyc", ".ts")
    } | {"notices.txt": notices}
    return [(f"rummy_desktop/assets/{name}", str(path), "DATA") for name, path in sources.items()]


def trim(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Keep Python's extensions, the listed Qt plugins, and the libraries that those link."""
    files = [entry for entry in binaries if entry[2] != "SYMLINK" and not _from_host(entry)]
    kept = {entry for entry in files if _loaded_by_name(entry)}
    waiting = list(kept)
    while waiting:
        linked = {PurePath(name).name.lower() for name, _ in get_imports(waiting.pop()[1])}
        added = {entry for entry in files if PurePath(entry[0]).name.lower() in linked} - kept
        kept |= added
        waiting += added
    dropped = {PurePath(entry[0]).name for entry in binaries if entry[2] != "SYMLINK"}
    dropped -= {PurePath(entry[0]).name for entry in kept}
    # On macOS a Qt library is a folder, with links and data of its own.
    dropped |= {f"{name}.framework" for name in dropped}
    others = [
        (place, source, kind)
        for place, source, kind in binaries + datas
        if kind in ("DATA", "SYMLINK")
        and dropped.isdisjoint(PurePath(place).parts)
        and (not place.endswith(".qm") or place.endswith(QT_TRANSLATIONS))
    ]
    return sorted(kept), others


def stripped(entry: Entry) -> Entry:
    """Without symbols, which are most of libpython, or the builder's folders."""
    place, source, kind = entry
    # Qt comes stripped, but for its ICU.
    if is_qt(place) and "libicu" not in place:
        return entry
    copy = BUILD / "stripped" / place
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, copy)
    subprocess.run(["strip", "--strip-unneeded", copy], check=True)
    # Qt's search paths are relative, and lead to its other libraries.
    if not is_qt(place):
        elf.drop_search_paths(copy)
    return place, str(copy), kind


def _from_host(entry: Entry) -> bool:
    place, _, kind = entry
    if sys.platform == "linux":
        return kind == "BINARY" and not is_qt(place) and not matches(place, CARRIED_ON_LINUX)
    return matches(PurePath(place).name, IN_WINDOWS)


def _loaded_by_name(entry: Entry) -> bool:
    path = PurePath(entry[0])
    if "plugins" in path.parts:
        return matches("/".join(path.parts[-2:]), QT_PLUGINS)
    return entry[2] == "EXTENSION" or matches(path.name, ("libpython*", "python*"))
