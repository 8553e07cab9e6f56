"""Build the game for the system that this runs on, into dist/."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

import contents
import deb
import icons
import macos
import windows
from product import BUILD, DIST, HERE, ID

INSTALLERS = {"linux": deb.build, "win32": windows.build_installer, "darwin": macos.build_image}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder-only", action="store_true", help="build only the folder bundle")
    parser.add_argument(
        "--no-installer", action="store_true", help="build no .deb, installer or disk image"
    )
    options = parser.parse_args()
    contents.require_extensions()
    # Nothing of an earlier build may end up in this one, or be released with it.
    for folder in (BUILD, DIST):
        if folder.exists():
            shutil.rmtree(folder)
        folder.mkdir(parents=True)
    icons.write_all()
    command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", str(HERE / f"{ID}.spec")]
    command += [f"--workpath={BUILD}", f"--distpath={DIST}", "--"]
    subprocess.run(command + ["--folder-only"] * options.folder_only, check=True)
    if sys.platform == "win32":
        windows.write_installer_names()
    if not (options.folder_only or options.no_installer):
        INSTALLERS[sys.platform]()
    for path in sorted(DIST.iterdir()):
        print(f"{size(path) / 2**20:6.1f} MiB  dist/{path.name}")


def size(path: Path) -> int:
    return sum(part.lstat().st_size for part in (path, *path.rglob("*")) if not part.is_dir())


if __name__ == "__main__":
    main()
