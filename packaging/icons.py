"""The game's SVG icon in the formats that each system wants."""

import struct

from product import BUILD, ROOT
from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

SVG = ROOT / "assets" / "icon.svg"
ICO = BUILD / "icon.ico"
ICNS = BUILD / "icon.icns"


def write_all() -> None:
    ICO.write_bytes(_ico())
    ICNS.write_bytes(_icns())


def png(side: int) -> bytes:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def _ico() -> bytes:
    pictures = {side: png(side) for side in (16, 24, 32, 48, 64, 256)}
    directory = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(directory) + 16 * len(pictures)
    for side, picture in pictures.items():
        # A side takes one byte, in which 0 stands for 256.
        directory += struct.pack("<4B2H2I", *[side % 256] * 2, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures.values())


def _icns() -> bytes:
    def block(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    sides = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
    return block(b"icns", b"".join(block(kind, png(side)) for kind, side in sides.items()))
