"""Bring the Chinese translation up to date with the source, and compile it.

Qt's lupdate files each message under the class that it stands in, but the engine has no Qt and
its messages are translated elsewhere. So this collects them all into one context.
"""

import ast
import subprocess
import sys
import xml.etree.ElementTree as xml
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SOURCE = ROOT / "assets/translations/rummy_zh_CN.ts"
COMPILED = SOURCE.with_suffix(".qm")


def messages() -> list[str]:
    """The templates given to `tr` and `Message`, in the order of the source."""
    found: dict[str, None] = {}
    for path in sorted((ROOT / "rummy_desktop").rglob("*.py")):
        calls = [n for n in ast.walk(ast.parse(path.read_bytes())) if isinstance(n, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            match call:
                case ast.Call(ast.Name("tr" | "Message"), [ast.Constant(str(text))]):
                    found[text] = None
                case ast.Call(ast.Name("tr" | "Message")) if path.name != "language.py":
                    raise ValueError(f"{path}:{call.lineno}: a message must be a plain string")
    return list(found)


def translations() -> dict[str, str]:
    return {
        message.findtext("source", ""): message.findtext("translation", "")
        for message in xml.parse(SOURCE).iter("message")
    }


def write(known: dict[str, str]) -> None:
    root = xml.Element("TS", version="2.1", language="zh_CN", sourcelanguage="en")
    context = xml.SubElement(root, "context")
    xml.SubElement(context, "name").text = "Rummy"
    for text in messages():
        message = xml.SubElement(context, "message")
        xml.SubElement(message, "source").text = text
        state = {} if known.get(text) else {"type": "unfinished"}
        xml.SubElement(message, "translation", state).text = known.get(text)
    xml.indent(root)
    SOURCE.write_bytes(xml.tostring(root, "utf-8", xml_declaration=True) + b"\n")


def compile_to(target: Path) -> None:
    lrelease = Path(sys.executable).with_name("pyside6-lrelease")
    subprocess.run([lrelease, "-silent", SOURCE, "-qm", target], check=True)


if __name__ == "__main__":
    write(translations())
    compile_to(COMPILED)
    for text, translation in translations().items():
        if not translation:
            print(f"untranslated: {text!r}")
