"""The rows of a damaged SQLite file, read page by page.

SQL reaches a row only through the header, the schema and every page above it, so one bad page can
hide hundreds of good ones. The layout is that of https://sqlite.org/fileformat2.html.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

USUAL_PAGE = 4096
_PAGE_SIZES = {2**power for power in range(9, 17)}
_SIZE_AT, _FREE_LIST_AT = 16, 32  # in the file's header
# Indexes, and tables' inner pages. Any other kind is a leaf's, or may be a damaged one.
_OTHER_KINDS = (2, 5, 10)
_LEAF_HEADER = 8
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_FLOAT, _ZERO, _ONE, _FIRST_BLOB = 7, 8, 9, 12
_UNREADABLE = (IndexError, ValueError, struct.error)


def rows_in(data: bytes) -> Iterator[tuple[Any, ...]]:
    """Of every table, in no order. A damaged row may come out changed, or not at all."""
    stated = int.from_bytes(data[_SIZE_AT : _SIZE_AT + 2])
    # The stated size may itself be the damage.
    for size in {USUAL_PAGE, stated} & _PAGE_SIZES:
        pages = [b"", *(data[at : at + size] for at in range(0, len(data), size))]
        free = _free_pages(pages)
        for number, page in enumerate(pages[2:], 2):
            if number not in free and page[0] not in _OTHER_KINDS:
                yield from _leaf_rows(page, pages, size)


def _free_pages(pages: list[bytes]) -> set[int]:
    """They may hold deals that the player has cleared."""
    free: set[int] = set()
    with suppress(*_UNREADABLE):
        (trunk,) = struct.unpack_from(">I", pages[1], _FREE_LIST_AT)
        while trunk and trunk not in free:
            following, count = struct.unpack_from(">II", pages[trunk])
            free |= {trunk, *struct.unpack_from(f">{count}I", pages[trunk], 8)}
            trunk = following
    return free


def _leaf_rows(page: bytes, pages: list[bytes], size: int) -> Iterator[tuple[Any, ...]]:
    count = min(int.from_bytes(page[3:5]), size // 8)
    for cell in range(count):
        with suppress(*_UNREADABLE):
            (at,) = struct.unpack_from(">H", page, _LEAF_HEADER + 2 * cell)
            yield _values(_payload(page, at, pages, size))


def _payload(page: bytes, at: int, pages: list[bytes], size: int) -> bytes:
    length, at = _varint(page, at)
    _, at = _varint(page, at)  # the row's id
    if length > size * len(pages):
        raise ValueError(length)
    most, least = size - 35, (size - 12) * 32 // 255 - 23
    if length <= most:
        return page[at : at + length]
    here = least + (length - least) % (size - 4)
    here = here if here <= most else least
    parts, (following,) = [page[at : at + here]], struct.unpack_from(">I", page, at + here)
    for _ in range((length - here) // (size - 4) + 1):
        if following:
            parts.append(pages[following][4:])
            (following,) = struct.unpack_from(">I", pages[following])
    return b"".join(parts)[:length]


def _values(payload: bytes) -> tuple[Any, ...]:
    start, at = _varint(payload, 0)
    values: list[Any] = []
    header_end = start
    while at < header_end:
        kind, at = _varint(payload, at)
        length = _INTEGER_BYTES.get(
            kind, 8 if kind == _FLOAT else max(0, (kind - _FIRST_BLOB) // 2)
        )
        raw, start = payload[start : start + length], start + length
        if kind in _INTEGER_BYTES:
            values.append(int.from_bytes(raw, signed=True))
        elif kind == _FLOAT:
            values.append(struct.unpack(">d", raw)[0])
        elif kind >= _FIRST_BLOB:
            values.append(raw.decode(errors="replace"))
        else:
            values.append({_ZERO: 0, _ONE: 1}.get(kind))
    return tuple(values)


def _varint(data: bytes, at: int) -> tuple[int, int]:
    value = 0
    for end in range(at + 1, at + 10):
        value = value << 7 | data[end - 1] & 0x7F
        if data[end - 1] < 0x80:
            break
    return value, end
