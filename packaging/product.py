"""What the packaged game is called, and where its builds go."""

import runpy
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD = ROOT / "build" / "packaging"
DIST = ROOT / "dist"

ID = "rummy-desktop"
NAME = "Indian Rummy"
NAME_ZH = "印度拉米"
VERSION: str = runpy.run_path(str(ROOT / "rummy_desktop" / "__init__.py"))["__version__"]

FOLDER = DIST / ID
APP = DIST / f"{NAME}.app"


def release_file(ending: str) -> Path:
    return DIST / f"{ID}-{VERSION}-{ending}"
