"""The Linux libraries and the .deb's tree, on a bundle small enough to compile here."""

import ctypes
import gzip
import os
import re
import shutil
import subprocess
from importlib import import_module

import pytest

from rummy_desktop.languages import TRANSLATED

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("dpkg-deb", "gcc", "objdump"))), reason="needs Debian's build tools"
)


def compile_library(path, *options, source="int answer(void) { return 42; }"):
    path.parent.mkdir(parents=True, exist_ok=True)
    command = ["gcc", "-shared", "-fPIC", "-xc", "-", "-xnone", "-o", path, *options]
    subprocess.run(command, input=source, text=True, check=True)
    return path


def needing_glibc(version, path):
    """A library that takes a symbol of this version from a stand-in for glibc."""
    script = path.with_suffix(".map")
    script.write_text(f"GLIBC_{version} {{ answer; }};")
    glibc = compile_library(path.with_suffix(".glibc"), f"-Wl,--version-script={script}")
    source = "int answer(void); int ask(void) { return answer(); }"
    compile_library(path, glibc, source=source)
    glibc.unlink()


@pytest.mark.parametrize("tags", ["--enable-new-dtags", "--disable-new-dtags"])
def test_a_bundled_library_loses_its_symbols_and_the_builders_folders(tmp_path, monkeypatch, tags):
    contents = import_module("contents")
    monkeypatch.setattr(contents, "BUILD", tmp_path)
    library = compile_library(tmp_path / "libanswer.so", f"-Wl,{tags},-rpath,/builder/lib")
    _, copy, _ = contents.stripped((library.name, str(library), "BINARY"))
    for path, as_built in ((library, True), (copy, False)):
        listing = subprocess.check_output(["objdump", "-pt", path], text=True)
        assert ("/builder/lib" in listing) == as_built
        assert ("no symbols" not in listing) == as_built
    assert ctypes.CDLL(copy).answer() == 42


def test_the_deb_is_laid_out_as_debian_asks(tmp_path, qapp):
    bundle, tree = tmp_path / "bundle", tmp_path / "tree"
    compile_library(bundle / "rummy-desktop")
    needing_glibc("2.4", bundle / "old.so")
    needing_glibc("2.31", bundle / "new.so")
    import_module("deb").lay_out(bundle, tree, "amd64")

    control = (tree / "DEBIAN/control").read_text("utf-8").splitlines()
    depends = next(line for line in control if line.startswith("Depends:"))
    assert depends.startswith("Depends: libc6 (>= 2.31), ")
    assert depends.endswith("shared-mime-info")

    menu_entry = (tree / "usr/share/applications/rummy-desktop.desktop").read_text("utf-8")
    program = tree / menu_entry.partition("Exec=/")[2].split()[0]
    runnable = {path for path in tree.rglob("*") if path.is_file() and path.stat().st_mode & 0o111}
    assert runnable == {program, program.resolve()}

    for code in TRANSLATED:
        assert re.search(rf"(?m)^Name\[{code}\]=[^\x00-\x7f]", menu_entry)

    changelog = gzip.decompress((tree / "usr/share/doc/rummy-desktop/changelog.gz").read_bytes())
    assert changelog.decode().startswith(f"rummy-desktop ({import_module('product').VERSION})")


@pytest.mark.skipif(not (shutil.which("appstreamcli") or os.getenv("CI")), reason="needs appstream")
def test_the_appstream_metadata_is_valid(tmp_path):
    freedesktop = import_module("freedesktop")
    path = tmp_path / f"{freedesktop.COMPONENT}.metainfo.xml"
    path.write_bytes(freedesktop.metainfo())
    subprocess.run(["appstreamcli", "validate", "--no-net", path], check=True)
