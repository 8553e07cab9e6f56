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
TRANSLATED: list[str] = runpy.run_path(str(ROOT / "rummy_desktop" / "languages.py"))["TRANSLATED"]
RELEASED = "2026-12-29"

DEAL = f"{NAME} deal"
SUMMARY = "Play 13-card rummy against the computer"
DESCRIPTION = (
    "Play one deal of Points Rummy, or sit down at a table of up to six for Pool and Deals. The"
    " computer plays at four levels, and sees only its own cards.",
    "A coach gives hints with reasons and reviews your deals, and lessons and drills teach the"
    " game. It makes no network connection.",
)
TEXTS = NAME, DEAL, SUMMARY, *DESCRIPTION  # which each language translates

FOLDER = DIST / ID
APP = DIST / f"{NAME}.app"


def release_file(ending: str) -> Path:
    return DIST / f"{ID}-{VERSION}-{ending}"
