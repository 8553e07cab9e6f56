# PyInstaller's recipe for all three systems. Run build.py, which prepares what this needs.

import platform
import sys

sys.path.insert(0, SPECPATH)

import contents
import icons
import macos
import notices
import windows
from product import APP, BUILD, ID, ROOT, VERSION, release_file

found = Analysis(
    [str(ROOT / "rummy_desktop" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=contents.HIDDEN_IMPORTS,
    excludes=contents.EXCLUDED_MODULES,
)
binaries, datas = contents.trim(found.binaries, found.datas)
archive = PYZ(found.pure)
if sys.platform == "linux":
    binaries = [contents.stripped(entry) for entry in binaries]
    # The archive brings the extensions that open it, and its copies win over those above.
    archive.dependencies = [
        contents.stripped(entry) if entry[2] == "EXTENSION" else entry
        for entry in archive.dependencies
    ]


def assets(single_file):
    path = BUILD / ("single-file-notices.txt" if single_file else "notices.txt")
    path.write_text(notices.text(binaries, found.pure, single_file=single_file), "utf-8")
    return contents.assets(path)


code = [archive, found.scripts]
options = {"console": sys.platform == "linux", "upx": False}
if sys.platform == "win32":
    options |= {"icon": str(icons.ICO), "version": windows.version_information()}

launcher = EXE(*code, name=ID, exclude_binaries=True, **options)
folder = COLLECT(launcher, binaries, datas, assets(single_file=False), name=ID, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=APP.name,
        icon=str(icons.ICNS),
        version=VERSION,
        bundle_identifier=ID,
        info_plist=macos.INFO,
    )
elif "--folder-only" not in sys.argv:
    system = "windows" if sys.platform == "win32" else "linux"
    name = release_file(f"{system}-{platform.machine().lower()}").name
    EXE(*code, binaries, datas, assets(single_file=True), name=name, **options)
