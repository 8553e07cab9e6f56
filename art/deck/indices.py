"""The four suit signs and the corner indices."""

from typing import NamedTuple

from pen import both_ends, dots, flat, line, place, stretch

# Each sign is about 100 units square, centred on the origin.
SUITS = {
    "S": "M0,-52 C10,-32 46,-16 46,11 C46,26 35,34 24,34 C15,34 8,30 4,23 C5,37 10,46 19,52"
    " L-19,52 C-10,46 -5,37 -4,23 C-8,30 -15,34 -24,34 C-35,34 -46,26 -46,11"
    " C-46,-16 -10,-32 0,-52Z",
    "H": "M0,50 C-12,27 -48,6 -48,-22 C-48,-38 -37,-48 -24,-48 C-12,-48 -3,-40 0,-28"
    " C3,-40 12,-48 24,-48 C37,-48 48,-38 48,-22 C48,6 12,27 0,50Z",
    "D": "M0,-54 C12,-34 26,-16 43,0 C26,16 12,34 0,54 C-12,34 -26,16 -43,0"
    " C-26,-16 -12,-34 0,-54Z",
    "C": "M0,-51 C13,-51 23,-41 23,-29 C23,-21 18,-14 11,-7 C17,-11 22,-13 28,-13"
    " C41,-13 50,-3 50,10 C50,23 40,33 28,33 C17,33 9,27 4,18 C4,35 10,46 19,52 L-19,52"
    " C-10,46 -4,35 -4,18 C-9,27 -17,33 -28,33 C-40,33 -50,23 -50,10 C-50,-3 -41,-13 -28,-13"
    " C-22,-13 -17,-11 -11,-7 C-18,-14 -23,-21 -23,-29 C-23,-41 -13,-51 0,-51Z",
}


class Glyph(NamedTuple):
    """A rank, 58 units tall and centred on x = 0."""

    stroke: str = ""
    solid: str = ""
    terminals: tuple[tuple[float, float], ...] = ()


GLYPHS = {
    "A": Glyph(
        solid="M-6,0H6L23,51H28V58H4V51H9L6,42H-11L-14,51H-8V58H-28V51H-23ZM-8.5,34H3.5L-2.5,15Z"
    ),
    "2": Glyph(
        "M-15,17 C-15,8 -8,4 0,4 C9,4 15,9 15,17 C15,32 -15,34 -15,54",
        "M-21,47H14V42H21V58H-21Z",
        ((-14, 17),),
    ),
    "3": Glyph(
        "M-14,13 C-12,7 -7,4 0,4 C8,4 13.5,8 13.5,15 C13.5,23 6,27.5 -6,27.5"
        " M-6,27.5 C8,27.5 15,31 15,40 C15,49 8,54 -1,54 C-8,54 -14,51 -15,44",
        terminals=((-13, 13), (-14, 44)),
    ),
    "4": Glyph(solid="M3,0H16V35H24V44H16V51H22V58H-4V51H3V44H-24V35ZM3,14L-13,35H3Z"),
    "5": Glyph(
        "M-11,27 C-7,24 -4,23 1,23 C10,23 15,29 15,38 C15,48 8,54 -1,54 C-8,54 -14,51 -15,44",
        "M-15,0H18L16,11H-7L-9,30L-18,29Z",
        ((-14, 44),),
    ),
    "6": Glyph(
        "M14,12 C12,7 8,4 2,4 C-10,4 -15,15 -15,31 C-15,46 -10,54 0,54 C9,54 15,48 15,40"
        " C15,31 9,26 1,26 C-7,26 -13,31 -14,39",
        terminals=((13, 12),),
    ),
    "7": Glyph(solid="M-21,0H22V8C11,24 6,38 6,58H-10C-9,40 -2,25 9,11H-14V19H-21Z"),
    "8": Glyph(
        "M0,27 C-8,25 -13,22 -13,15 C-13,8 -8,4 0,4 C8,4 13,8 13,15 C13,22 8,25 0,27Z"
        " M0,28 C9,29 15.5,33 15.5,41 C15.5,49 9,54 0,54 C-9,54 -15.5,49 -15.5,41"
        " C-15.5,33 -9,29 0,28Z"
    ),
    "9": Glyph(
        "M-14,46 C-12,51 -8,54 -2,54 C10,54 15,43 15,27 C15,12 10,4 0,4 C-9,4 -15,10 -15,18"
        " C-15,27 -9,32 -1,32 C7,32 13,27 14,19",
        terminals=((-13, 46),),
    ),
    "10": Glyph(
        "M13,4 C22,4 24,15 24,29 C24,43 22,54 13,54 C4,54 2,43 2,29 C2,15 4,4 13,4Z",
        "M-30,7C-26,6 -23,4 -21,0H-13V51H-8V58H-30V51H-25V14H-30Z",
    ),
    "J": Glyph("M9,4 L9,39 C9,49 4,54 -4,54 C-11,54 -15,50 -15,43", "M-6,0H23V8H-6Z", ((-14, 42),)),
    "Q": Glyph(
        "M0,4 C12,4 19,13 19,28 C19,43 12,52 0,52 C-12,52 -19,43 -19,28 C-19,13 -12,4 0,4Z",
        "M-8,37C4,32 10,40 14,49C17,55 21,57 27,55V62C16,66 9,62 5,53C2,45 -1,42 -8,44Z",
    ),
    "K": Glyph(
        solid="M-26,0H-3V7H-8V26L9,7H4V0H26V7H20L6,22L22,51H27V58H3V51H8L-3,31L-8,36V51H-3V58"
        "H-26V51H-20V7H-26Z"
    ),
}

INDEX_X = 39
_NIB = 1.45


def sign(suit: str, ink: str, x: float, y: float, size: float, turn: float = 0) -> str:
    return place(flat(SUITS[suit], ink), x, y, size / 100, turn)


def letter(rank: str, ink: str) -> str:
    glyph = GLYPHS[rank]
    parts = []
    if glyph.stroke:
        # Widening a narrowed skeleton turns the round pen into a broad nib.
        skeleton = line(stretch(glyph.stroke, 1 / _NIB), ink, 8.4, ' stroke-linecap="butt"')
        parts.append(f'<g transform="scale({_NIB},1)">{skeleton}</g>')
    if glyph.solid:
        parts.append(f'<path d="{glyph.solid}" fill="{ink}" fill-rule="evenodd"/>')
    if glyph.terminals:
        parts.append(dots(glyph.terminals, ink, 14))
    return "".join(parts)


def index(rank: str, suit: str, ink: str) -> str:
    corner = place(letter(rank, ink), INDEX_X, 14) + sign(suit, ink, INDEX_X, 107, 50)
    return both_ends("index", corner)
