"""Everything that a language translates, by its context in the `.ts` file."""

import ast
import re
import runpy
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GAME, GLOSSARY, PACKAGES = "Rummy", "Glossary", "Packages"

# Each term, and how it shows in English. Its translation is a stem, or several split by "|".
TERMS = {
    "pure": r"\bpure\b",
    "sequence": r"\bsequences?\b",
    "set": r"^sets?$|\b(a|the|your|two|and|on|another) sets?\b(?! the wilds)",
    "meld": r"\bmelds?\b",
    "wild": r"\bwilds?\b",
    "indicator": r"\bindicator\b",
    "loose": r"\bloose\b",
    "stock": r"\bstock\b",
    "open pile": r"\bopen pile\b",
    "drop": r"\bdrop(s|ped|ping)?\b(?! a card)",
    "declare": r"\bdeclar",
    "penalty": r"\bpenalty\b",
    "match": r"\bmatch(es)?\b",
    "Pool": r"\bpools?\b",
    "coach": r"\bcoach\b",
    "hint": r"\bhint\b",
    "drill": r"\bdrills?\b",
}

PACKAGE_TEXTS: tuple[str, ...] = runpy.run_path(str(ROOT / "packaging/product.py"))["TEXTS"]

_EDITING = "&Undo", "&Redo", "Cu&t", "&Copy", "&Paste", "Delete", "Select All"
# What the game shows of Qt's own words, for a language that Qt comes without
QT_TEXTS = {
    "QPlatformTheme": ("OK", "Cancel", "Open", "Save", "Close", "&Yes", "&No"),
    "QGnomeTheme": ("&OK", "&Cancel", "&Save", "&Close"),
    "QFileDialog": (
        *("&Look in:", "File &name:", "Files of &type:", "&Open", "&Save", "&Choose"),
        *("Back", "Forward", "Parent Directory", "Create New Folder", "List View", "Detail View"),
        *("&New Folder", "New Folder", "&Rename", "&Delete", "Delete", "Remove", "Recent Places"),
        *("Show &hidden files", "Show ", "Could not delete directory."),
        "%1 already exists.\nDo you want to replace it?",
        "%1\nFile not found.\nPlease verify the correct file name was given.",
        "%1\nDirectory not found.\nPlease verify the correct directory name was given.",
        "Are you sure you want to delete '%1'?",
        "'%1' is write protected.\nDo you want to delete it anyway?",
    ),
    "QFileSystemModel": ("Name", "Size", "Type", "Date Modified", "Computer"),
    "QAbstractFileIconProvider": ("File", "Folder", "Drive", "Unknown"),
    "QLineEdit": _EDITING,
    "QWidgetTextControl": (*_EDITING, "Copy &Link Location"),
    "QScrollBar": (
        "Scroll here",
        "Top",
        "Bottom",
        "Page up",
        "Page down",
        "Scroll up",
        "Scroll down",
    ),
}


@cache
def messages() -> dict[str, bool]:
    """The templates of `tr`, `Message` and `Plural` in the source's order, and which are plural."""
    found: dict[str, bool] = {}
    for path in sorted((ROOT / "rummy_desktop").rglob("*.py")):
        calls = [n for n in ast.walk(ast.parse(path.read_bytes())) if isinstance(n, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            match call:
                case ast.Call(ast.Name("tr" | "Message"), [ast.Constant(str(text))]):
                    found[text] = False
                case ast.Call(ast.Name("Plural"), [ast.Constant(), ast.Constant(str(text))]):
                    found[text] = True
                case ast.Call(ast.Name("tr" | "Message" | "Plural")) if path.name != "language.py":
                    raise ValueError(f"{path}:{call.lineno}: a message must be a plain string")
    return found


def terms_in(text: str) -> list[str]:
    words = re.sub(r"\{\w+\}", "…", text)
    return [term for term, pattern in TERMS.items() if re.search(pattern, words, re.IGNORECASE)]
