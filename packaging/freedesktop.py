"""The menu entry, the file type and the AppStream metadata, in each of the game's languages."""

import xml.etree.ElementTree as xml

from product import DEAL, DESCRIPTION, ID, NAME, RELEASED, ROOT, SUMMARY, TRANSLATED, VERSION
from PySide6.QtCore import QTranslator

# AppStream wants a reversed domain. With its underscore, this one can be nobody's.
COMPONENT = "app.rummy_desktop.indian_rummy"
MIME_TYPE = "application/x-rummy-deal"
_MIME_SCHEMA = "http://www.freedesktop.org/standards/shared-mime-info"


def menu_entry() -> bytes:
    lines = ["[Desktop Entry]", "Type=Application"]
    for key, text in (("Name", NAME), ("Comment", SUMMARY)):
        lines += [f"{key}={text}", *(f"{key}[{code}]={t}" for code, t in _translations(text))]
    lines += [f"Exec=/usr/games/{ID} %f", f"Icon={ID}", "Terminal=false"]
    lines += ["Categories=Game;CardGame;", f"MimeType={MIME_TYPE};", f"StartupWMClass={ID}", ""]
    return "\n".join(lines).encode()


def file_type() -> bytes:
    root = xml.Element("mime-info", xmlns=_MIME_SCHEMA)
    kind = xml.SubElement(root, "mime-type", type=MIME_TYPE)
    _add_text(kind, "comment", DEAL)
    xml.SubElement(kind, "sub-class-of", type="application/json")
    xml.SubElement(kind, "icon", name=ID)
    xml.SubElement(kind, "glob", pattern="*.rummy")
    return _document(root)


def metainfo() -> bytes:
    """It names no developer and no licence for the game: those are the owner's to add."""
    root = xml.Element("component", type="desktop-application")
    xml.SubElement(root, "id").text = COMPONENT
    xml.SubElement(root, "metadata_license").text = "CC0-1.0"  # of this file, and required
    _add_text(root, "name", NAME)
    _add_text(root, "summary", SUMMARY)
    description = xml.SubElement(root, "description")
    for paragraph in DESCRIPTION:
        _add_text(description, "p", paragraph)
    xml.SubElement(root, "launchable", type="desktop-id").text = f"{ID}.desktop"
    xml.SubElement(xml.SubElement(root, "provides"), "mediatype").text = MIME_TYPE
    xml.SubElement(root, "content_rating", type="oars-1.1")
    xml.SubElement(xml.SubElement(root, "releases"), "release", version=VERSION, date=RELEASED)
    return _document(root)


def _translations(text: str) -> list[tuple[str, str]]:
    found = []
    for code in TRANSLATED:
        translator = QTranslator()
        translator.load(f"rummy_{code}", str(ROOT / "assets/translations"))
        if not (translation := translator.translate("Packages", text)):
            raise ValueError(f"rummy_{code}.qm has no translation of {text!r}")
        found.append((code, translation))
    return found


def _add_text(parent: xml.Element, tag: str, text: str) -> None:
    xml.SubElement(parent, tag).text = text
    for code, translation in _translations(text):
        xml.SubElement(parent, tag, {"xml:lang": code}).text = translation


def _document(root: xml.Element) -> bytes:
    xml.indent(root)
    return bytes(xml.tostring(root, "utf-8", xml_declaration=True)) + b"\n"
