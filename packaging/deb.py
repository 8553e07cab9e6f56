"""The Debian package: the folder bundle with a menu entry, an icon and the file type."""

import platform
import shutil
import subprocess
import sys

import icons
from product import BUILD, DIST, FOLDER, HERE, ID, NOTICES, VERSION

LIMIT_MIB = 45


def build() -> None:
    tree = BUILD / "deb"
    shutil.copytree(FOLDER, tree / "usr/lib" / ID, symlinks=True)
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin" / ID).symlink_to(f"../lib/{ID}/{ID}")
    templates = HERE / "installers"
    shared = {
        f"applications/{ID}.desktop": (templates / f"{ID}.desktop").read_bytes(),
        f"mime/packages/{ID}.xml": (templates / f"{ID}.xml").read_bytes(),
        f"doc/{ID}/copyright": NOTICES.read_bytes(),
        f"icons/hicolor/scalable/apps/{ID}.svg": icons.SVG.read_bytes(),
        **{f"icons/hicolor/{n}x{n}/apps/{ID}.png": icons.png(n) for n in (32, 48, 128, 256)},
    }
    for name, data in shared.items():
        path = tree / "usr/share" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)

    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    control = (templates / "control").read_text("utf-8")
    control = control.format(
        version=VERSION,
        architecture=architecture,
        kib=sum(path.lstat().st_size for path in tree.rglob("*")) // 1024,
        # The bundled Python may need any symbol of the glibc that it was built beside.
        glibc=platform.libc_ver()[1],
    )
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN/control").write_text(control, "utf-8")
    # Whatever the builder's umask was
    subprocess.run(["chmod", "-R", "u=rwX,go=rX", tree], check=True)
    package = DIST / f"{ID}_{VERSION}_{architecture}.deb"
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, package], check=True)
    if package.stat().st_size > LIMIT_MIB * 2**20:
        sys.exit(f"{package.name} is larger than {LIMIT_MIB} MiB")
