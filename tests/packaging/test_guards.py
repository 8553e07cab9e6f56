"""What stops a build. packaging/check.sh tests the build itself."""

import os
import sys
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest


@pytest.mark.parametrize("name", ["engine/search/penalty", "opponent/expert/compiled/network"])
@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: os.utime(path, (0, 0))])
def test_a_missing_or_stale_extension_stops_the_build(tmp_path, name, spoil):
    contents = import_module("contents")
    for module in contents.COMPILED:
        (tmp_path / module).parent.mkdir(parents=True, exist_ok=True)
        for suffix in (".py", EXTENSION_SUFFIXES[0]):
            (tmp_path / f"{module}{suffix}").touch()
    contents.require_extensions(tmp_path)
    spoil(tmp_path / f"{name}{EXTENSION_SUFFIXES[0]}")
    with pytest.raises(SystemExit, match=Path(name).name):
        contents.require_extensions(tmp_path)


@pytest.mark.parametrize("stranger", ["libssl.so.3", "numpy"])
def test_a_file_or_module_without_a_notice_stops_the_build(stranger):
    with pytest.raises(SystemExit, match=stranger):
        import_module("notices").held(["libffi.so.8", stranger])


def test_the_notices_cover_what_is_held_and_nothing_else():
    binaries = [("PySide6/Qt6Core.dll", "", "BINARY"), ("ffi-8.dll", "", "BINARY")]
    text = import_module("notices").text(binaries, [("json.decoder", "", "PYMODULE")])
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text
    assert "Anthony Green" in text
    assert "xkbcommon" not in text


@pytest.mark.parametrize("suffix", ["abi3.so", "cp311-win_amd64.pyd"])
def test_the_sound_libraries_bring_their_own_notices(suffix):
    binaries = [(f"{name}.{suffix}", "", "EXTENSION") for name in ("_miniaudio", "_cffi_backend")]
    text = import_module("notices").text(binaries, [])
    for credit in ("David Reid", "Irmen de Jong", "\ncffi\n", "Anthony Green"):
        assert credit in text


@pytest.mark.parametrize(
    ("system", "single_file", "place"),
    [
        ("linux", False, "/usr/lib/rummy-desktop"),
        ("win32", False, r"%LOCALAPPDATA%\Programs\Indian Rummy"),
        ("darwin", False, "Indian Rummy.app/Contents/Frameworks"),
        ("linux", True, "take the .deb"),
        ("win32", True, "take the installer"),
    ],
)
def test_each_package_says_how_to_replace_its_qt(system, single_file, place):
    paragraphs = import_module("notices").replacing_qt(system, single_file=single_file)
    words = " ".join(" ".join(paragraphs).split())
    assert place in words
    assert ("shiboken6 folders" in words) != single_file


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has no single file")
@pytest.mark.parametrize("single_file", [False, True])
def test_only_a_folder_bundles_notices_name_its_folders(single_file):
    binaries = [("PySide6/Qt6Core.dll", "", "BINARY")]
    text = import_module("notices").text(binaries, [], single_file=single_file)
    assert ("_internal" in text) != single_file
