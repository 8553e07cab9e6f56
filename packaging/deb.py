"""The Debian package: the folder bundle with a menu entry, an icon and the file type."""

import gzip
import re
import shutil
import subprocess
import sys
from email.utils import formatdate
from pathlib import Path

import elf
import freedesktop
import icons
from product import BUILD, DIST, FOLDER, HERE, ID, VERSION

LIMIT_MIB = 45
TEMPLATES = HERE / "installers"


def build() -> None:
    tree = BUILD / "deb"
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    lay_out(FOLDER, tree, architecture)
    package = DIST / f"{ID}_{VERSION}_{architecture}.deb"
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, package], check=True)
    if package.stat().st_size > LIMIT_MIB * 2**20:
        sys.exit(f"{package.name} is larger than {LIMIT_MIB} MiB")


def lay_out(bundle: Path, tree: Path, architecture: str) -> None:
    program = shutil.copytree(bundle, tree / "usr/lib" / ID, symlinks=True) / ID
    (tree / "usr/games").mkdir()
    (tree / "usr/games" / ID).symlink_to(f"../lib/{ID}/{ID}")
    control = (TEMPLATES / "control").read_text("utf-8")
    shared = {
        f"applications/{ID}.desktop": freedesktop.menu_entry(),
        f"mime/packages/{ID}.xml": freedesktop.file_type(),
        f"metainfo/{freedesktop.COMPONENT}.metainfo.xml": freedesktop.metainfo(),
        f"doc/{ID}/copyright": (TEMPLATES / "copyright").read_bytes(),
        f"doc/{ID}/changelog.gz": _changelog(re.findall("Maintainer: (.*)", control)[0]),
        f"lintian/overrides/{ID}": (TEMPLATES / "lintian-overrides").read_bytes(),
        f"icons/hicolor/scalable/apps/{ID}.svg": icons.SVG.read_bytes(),
        **{f"icons/hicolor/{n}x{n}/apps/{ID}.png": icons.png(n) for n in (32, 48, 128, 256)},
    }
    for name, data in shared.items():
        path = tree / "usr/share" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)

    # A built package has its dependencies on one line.
    control = re.sub(r"(?m)^Depends:.*(\n .*)*", lambda field: field[0].replace("\n", ""), control)
    control = control.format(
        version=VERSION,
        architecture=architecture,
        kib=sum(path.lstat().st_size for path in tree.rglob("*")) // 1024,
        glibc=elf.glibc_needed(bundle),
    )
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN/control").write_text(control, "utf-8")
    # Whatever the builder's umask was, and although PyInstaller makes libraries executable
    for path in (tree, *tree.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == program else 0o644)


def _changelog(maintainer: str) -> bytes:
    # Debian's format needs the brackets of an address, even where there is none.
    signer = maintainer if "<" in maintainer else f"{maintainer} <>"
    entry = (
        f"{ID} ({VERSION}) stable; urgency=medium\n\n"
        f"  * Package version {VERSION} of the game.\n\n"
        f" -- {signer}  {formatdate(localtime=True)}\n"
    )
    return gzip.compress(entry.encode(), mtime=0)
