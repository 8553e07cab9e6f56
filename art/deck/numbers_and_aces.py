"""The middle of the cards from ace to ten."""

from indices import SUITS, sign
from motifs import lotus, paisley, peacock_eye, petal, rosette, star
from palette import CREAM, DEEP_GOLD, GOLD, PALE_GOLD, WHITE
from pen import CENTRE, Point, both_ends, disc, dots, dotted, flat, line, place, ring, shape

_TINT = "#fbf1d8"
_TRACERY = "#dcc183"
_LEFT, _MIDDLE, _RIGHT = 101, 125, 149
# A tinted, cusped panel keeps the pips from being counted with the one in the index.
_CARTOUCHE = (
    "M75,175V48Q75,34 85,32Q86,18 103,19Q116,19 125,9Q134,19 147,19Q164,18 165,32Q175,34 175,48V175"
)


def _pairs(*rows: float) -> list[Point]:
    return [(x, y) for y in rows for x in (_LEFT, _RIGHT)]


def _singles(*rows: float) -> list[Point]:
    return [(_MIDDLE, y) for y in rows]


# The size of a pip, and where the pips go.
_LAYOUTS: dict[str, tuple[float, list[Point]]] = {
    "2": (68, _singles(82, 268)),
    "3": (66, _singles(76, 175, 274)),
    "4": (45, _pairs(82, 268)),
    "5": (45, _pairs(82, 268) + _singles(175)),
    "6": (45, _pairs(76, 175, 274)),
    "7": (44, _pairs(68, 175, 282) + _singles(121.5)),
    "8": (44, _pairs(68, 175, 282) + _singles(121.5, 228.5)),
    "9": (42, _pairs(60, 130, 220, 290) + _singles(175)),
    "10": (41, _pairs(55, 144, 206, 295) + _singles(99.5, 250.5)),
}


def _corner_vines() -> str:
    """Tracery in the two corners that have no index."""
    rules = line("M186,14H226Q236,14 236,24V150", _TRACERY, 1.3)
    beads = dotted("M236,156V175", _TRACERY, 2.6, 6)
    # Round and even, since anything with a tail reads as a figure
    petals = ring("bloom", flat(petal(5, 17, 3.6), _TRACERY), 8) + dots([(0, 0)], _TRACERY, 5.5)
    flower = place(petals, 214, 36)
    buds = "".join(
        place(flat(petal(0, length, length / 4), _TRACERY), 226, y - 8, turn=180)
        for y, length in ((68, 17), (89, 13), (106, 9))
    )
    return both_ends("vine", rules + beads + flower + buds)


def number(rank: str, suit: str, ink: str) -> str:
    size, centres = _LAYOUTS[rank]
    cartouche = both_ends(
        "panel", flat(_CARTOUCHE + "v1H75", _TINT) + line(_CARTOUCHE, _TRACERY, 1.4)
    )
    pips = (sign(suit, ink, x, y, size, 180 if y > CENTRE[1] else 0) for x, y in centres)
    return _corner_vines() + cartouche + "".join(pips)


def _inlay(suit: str, ink: str) -> str:
    """Gold work inside the ace's pip."""
    if suit == "S":
        return place(lotus(GOLD, PALE_GOLD, ink, 1.4), 0, 14, 1.15) + dots([(0, -30)], GOLD, 4)
    if suit == "H":
        mango = paisley(ink, PALE_GOLD, WHITE)
        return "".join(
            place(mango, side * 21, -20, 0.9, 180 + side * 22, side < 0) for side in (-1, 1)
        ) + place(flat(petal(0, 22, 4), PALE_GOLD), 0, 12, turn=180)
    if suit == "D":
        return (
            place(line(SUITS[suit], PALE_GOLD, 1.8), scale=0.82)
            + ring("facet", flat(petal(7, 32, 5), PALE_GOLD), 2)
            + place(ring("side", flat(petal(7, 26, 5), PALE_GOLD), 2), turn=90)
            + place(ring("spark", flat(petal(9, 19, 2.4), WHITE), 4), turn=45)
            + flat(disc(0, 0, 4.5), WHITE)
        )
    return "".join(
        place(rosette(15, PALE_GOLD, WHITE, 8), x, y) for x, y in ((0, -29), (-28, 10), (28, 10))
    ) + flat(star(8, 3, 4), PALE_GOLD)


def ace(suit: str, ink: str) -> str:
    """The pip in a sunburst medallion with pendants, as on the first page of an album."""
    rays = (
        place(ring("ray", shape(petal(52, 72, 6), GOLD, DEEP_GOLD, 0.8), 20), turn=9)
        + ring("leaf", flat(petal(52, 70, 5), ink) + dots([(0, -63)], PALE_GOLD, 2.6), 20)
        + shape(disc(0, 0, 59), GOLD, DEEP_GOLD)
        + dotted(disc(0, 0, 56.5), ink, 2.2, 5.82)
        + shape(disc(0, 0, 54), CREAM, DEEP_GOLD)
    )
    crest = (
        place(peacock_eye(), 125, 84, 1.3)
        + place(lotus(ink, GOLD, DEEP_GOLD), 125, 103, 0.85)
        + dots([(125, 37)], ink, 5)
        + dots([(125, 29)], GOLD, 3.4)
    )
    pip = place(flat(SUITS[suit], ink) + _inlay(suit, ink), 0, 4 if suit == "H" else -1, 0.86)
    return _corner_vines() + both_ends("crest", crest) + place(rays + pip, *CENTRE)
