"""The version information in the Windows executables, and their installer."""

import os
import re
import shutil
import subprocess
from importlib import import_module

from icons import ICO
from product import BUILD, FOLDER, HERE, ID, NAME, NAME_ZH, ROOT, VERSION, release_file

# Windows wants exactly four numbers.
NUMBERS = (*map(int, re.findall(r"\d+", VERSION)), 0, 0, 0)[:4]
US_ENGLISH, UNICODE = 0x0409, 0x04B0


def version_information() -> object:
    # This module loads only on Windows.
    info = import_module("PyInstaller.utils.win32.versioninfo")
    words = {
        "FileDescription": NAME,
        "FileVersion": VERSION,
        "InternalName": ID,
        "OriginalFilename": f"{ID}.exe",
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    strings = [info.StringStruct(*pair) for pair in words.items()]
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=NUMBERS, prodvers=NUMBERS),
        [
            info.StringFileInfo([info.StringTable(f"{US_ENGLISH:04X}{UNICODE:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [US_ENGLISH, UNICODE])]),
        ],
    )


def write_installer_names() -> None:
    """For installer.nsi. The paths are relative, so that Linux's NSIS can finish a Wine build."""
    names = {"ID": ID, "NAME": NAME, "NAME_ZH": NAME_ZH, "VERSION": VERSION}
    names["NUMBERS"] = ".".join(map(str, NUMBERS))
    paths = {"FOLDER": FOLDER, "ICON": ICO, "SETUP": release_file("windows-setup.exe")}
    names |= {name: str(path.relative_to(ROOT)) for name, path in paths.items()}
    lines = [f'!define {name} "{value}"\n' for name, value in names.items()]
    (BUILD / "names.nsh").write_text("".join(lines), "utf-8-sig")


def build_installer() -> None:
    # NSIS's own installer leaves it off the PATH.
    makensis = shutil.which("makensis") or rf"{os.environ['PROGRAMFILES(X86)']}\NSIS\makensis.exe"
    script = HERE / "installers" / "installer.nsi"
    options = ["-V2", "-WX", "-NOCD", "-INPUTCHARSET", "UTF8"]
    subprocess.run([makensis, *options, script], cwd=ROOT, check=True)
