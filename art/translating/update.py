"""Bring each translation up to date with the source, compile it, and list what is wrong with it.

Qt's lupdate files each message under the class that it stands in, but the engine has no Qt and
its messages are translated elsewhere. So this collects them all into one context.
"""

import re
import subprocess
import sys
import xml.etree.ElementTree as xml
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QLibraryInfo
from sources import (
    GAME,
    GLOSSARY,
    PACKAGE_TEXTS,
    PACKAGES,
    QT_TEXTS,
    ROOT,
    TERMS,
    messages,
    terms_in,
)

from rummy_desktop.languages import LANGUAGES, TRANSLATED

Key = tuple[str, str]  # the context, and the English
Translations = dict[Key, list[str]]  # with a text for each plural form
_PLACEHOLDER = re.compile(r"\{\w*\}|%\d")


def file_of(code: str) -> Path:
    return ROOT / f"assets/translations/rummy_{code}.ts"


def wanted(code: str) -> list[Key]:
    contexts = {GLOSSARY: tuple(TERMS), GAME: tuple(messages()), PACKAGES: PACKAGE_TEXTS}
    qt_folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    if not (qt_folder / f"qtbase_{code}.qm").exists():
        contexts |= QT_TEXTS
    return [(context, text) for context, texts in contexts.items() for text in texts]


def read(code: str) -> Translations:
    return {
        (context.findtext("name", ""), message.findtext("source", "")): [
            form.text or "" for form in message.findall(".//numerusform") or message[-1:]
        ]
        for context in xml.parse(file_of(code)).iter("context")
        for message in context.iter("message")
    }


def write(code: str, known: Translations) -> None:
    root = xml.Element("TS", version="2.1", language=code, sourcelanguage="en")
    contexts: dict[str, xml.Element] = {}
    for name, text in wanted(code):
        if name not in contexts:
            contexts[name] = xml.SubElement(root, "context")
            xml.SubElement(contexts[name], "name").text = name
        is_plural, forms = name == GAME and messages()[text], known.get((name, text)) or [""]
        message = xml.SubElement(contexts[name], "message", {"numerus": "yes"} if is_plural else {})
        xml.SubElement(message, "source").text = text
        done = xml.SubElement(message, "translation", {} if all(forms) else {"type": "unfinished"})
        if is_plural:
            for form in [*forms, *[""] * (LANGUAGES[code].plural_forms - len(forms))]:
                xml.SubElement(done, "numerusform").text = form
        else:
            done.text = forms[-1]
    xml.indent(root)
    file_of(code).write_bytes(xml.tostring(root, "utf-8", xml_declaration=True) + b"\n")


def compile_to(code: str, target: Path) -> None:
    lrelease = Path(sys.executable).with_name("pyside6-lrelease")
    subprocess.run([lrelease, "-silent", file_of(code), "-qm", target], check=True)


def faults(code: str, known: Translations) -> Iterator[str]:
    for context, text in wanted(code):
        forms = known.get((context, text), [""])
        if not all(forms):
            yield f"untranslated: {text!r}"
            continue
        for form in forms:
            # The form for one may spell its number out.
            missing = set(_PLACEHOLDER.findall(text)) ^ set(_PLACEHOLDER.findall(form))
            if missing - ({"{count}"} if form is not forms[-1] else set()):
                yield f"other placeholders: {text!r}"
            for term in terms_in(text) if context == GAME else ():
                stems = known.get((GLOSSARY, term), [""])[0].split("|")
                if not any(stem in form for stem in stems):
                    yield f"not the glossary's word for {term!r}: {text!r} is {form!r}"


if __name__ == "__main__":
    for language in sys.argv[1:] or TRANSLATED:
        write(language, read(language) if file_of(language).exists() else {})
        compile_to(language, file_of(language).with_suffix(".qm"))
        for fault in faults(language, read(language)):
            print(f"{language}: {fault}")
