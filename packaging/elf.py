"""What Linux's libraries and programs ask of the system that loads them."""

import re
import struct
import subprocess
from pathlib import Path

PT_DYNAMIC, DT_RPATH, DT_RUNPATH = 2, 15, 29


def glibc_needed(folder: Path) -> str:
    """The oldest glibc that has every symbol version that the folder's files use."""
    files = [path for path in folder.rglob("*") if _is_elf(path)]
    headers = subprocess.check_output(["objdump", "--private-headers", *files], text=True)
    # Packed relocations have a name in place of a number.
    headers = headers.replace("GLIBC_ABI_DT_RELR", "GLIBC_2.36")
    versions = re.findall(r"\bGLIBC_(\d+)\.(\d+)", headers)
    return "{}.{}".format(*max((int(major), int(minor)) for major, minor in versions))


def drop_search_paths(library: Path) -> None:
    """Keep a library from looking for others in folders of the system that built it."""
    data = bytearray(library.read_bytes())
    if not data.startswith(b"\x7fELF\x02\x01"):
        raise ValueError(f"{library} is not 64-bit little-endian ELF")
    table, step, count = struct.unpack_from("<Q14xHH", data, 32)
    for header in range(table, table + step * count, step):
        kind, start, size = struct.unpack_from("<I4xQ16xQ", data, header)
        if kind == PT_DYNAMIC:
            entries = struct.iter_unpack("<QQ", data[start : start + size])
            kept = [struct.pack("<QQ", *e) for e in entries if e[0] not in (DT_RPATH, DT_RUNPATH)]
            # An entry of zeros ends the list.
            data[start : start + size] = b"".join(kept).ljust(size, b"\0")
    library.write_bytes(data)


def _is_elf(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"
