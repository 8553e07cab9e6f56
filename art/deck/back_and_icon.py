"""The back of the cards, and the application's icon."""

from indices import sign
from motifs import lotus, paisley, peacock_eye, petal, rosette, scallops
from palette import (
    CREAM,
    DEEP_GOLD,
    DEEP_MAROON,
    GOLD,
    INDIGO,
    MAROON,
    PALE_GOLD,
    PAPER,
    RED,
    TWO_COLOUR_INK,
)
from pen import (
    CENTRE,
    both_ends,
    disc,
    document,
    dots,
    dotted,
    mirrored,
    panel,
    place,
    ring,
    shape,
    xy,
)

_CELL = 24.5


def _jali() -> str:
    """A pierced screen of interlocking circles, 8 cells by 12."""
    left, top = CENTRE[0] - 4 * _CELL, CENTRE[1] - 6 * _CELL
    half = _CELL / 2
    quarters = ((half, half), (-half, half), (-half, -half), (half, -half))
    cell = "".join(f"a{xy(half, half)} 0 0 0 {xy(*quarter)}" for quarter in quarters)
    centres = [
        (left + (column + 0.5) * _CELL, top + (row + 0.5) * _CELL)
        for row in range(12)
        for column in range(8)
    ]
    holes = "".join(f"M{xy(x, y - half)}{cell}" for x, y in centres)
    return shape(holes, DEEP_MAROON, "#a8642f", 0.9) + dots(centres, GOLD, 3.2)


def back() -> str:
    border = "M19,19H231V331H19Z"
    corner = place(
        shape("M0,0H58C60,16 50,22 44,24C48,40 40,48 24,44C22,50 16,60 0,58Z", MAROON, GOLD, 1.8)
        + place(paisley(INDIGO, GOLD, RED), 19, 19, 0.82, 128),
        -99,
        26,
    )
    pendant = shape(
        "M0,36C10,50 36,54 36,78C36,94 20,104 0,104C-20,104 -36,94 -36,78C-36,54 -10,50 0,36Z",
        MAROON,
        GOLD,
        1.8,
    ) + place(lotus(GOLD, PALE_GOLD, MAROON), 0, 88, 1.02)
    medallion = (
        shape(scallops(76, 5, 16), MAROON, GOLD, 2)
        + place(ring("feather", place(peacock_eye(GOLD), 0, -45, 1.02), 16), turn=11.25)
        + ring("seed", dots([(0, -69)], PALE_GOLD, 3.6), 16)
        + shape(disc(0, 0, 45), INDIGO, GOLD, 2.4)
        + place(ring("outer", shape(petal(14, 42, 7), DEEP_GOLD, INDIGO), 12), turn=15)
        + ring("inner", shape(petal(10, 38, 7), PALE_GOLD, INDIGO), 12)
        + shape(disc(0, 0, 15), MAROON, GOLD, 2)
        + rosette(11, GOLD, CREAM, 8)
    )
    return (
        panel(7, 10, MAROON)
        + panel(12, 6, "none", GOLD, 1.6)
        + dotted(border, PALE_GOLD, 4, 8.09)
        + _jali()
        + panel(26, 1, "none", GOLD, 2)
        + both_ends("end", place(mirrored(corner) + pendant, CENTRE[0]))
        + place(medallion, *CENTRE)
    )


def icon() -> str:
    """A fan of three cards, in shapes bold enough for 16 pixels."""

    def blank(fill: str) -> str:
        return (
            f'<rect x="-55" y="-166" width="110" height="158" rx="14" fill="{fill}" '
            f'stroke="{DEEP_MAROON}" stroke-width="3"/>'
        )

    tile = (
        f'<rect x="8" y="8" width="240" height="240" rx="52" fill="{MAROON}" '
        f'stroke="{GOLD}" stroke-width="8"/>'
    )
    sides = "".join(place(blank(GOLD), 128 + side * 14, 226, 1.0, side * 14) for side in (-1, 1))
    red = TWO_COLOUR_INK["H"]
    heart = sign("H", red, 0, -86, 90) + place(lotus(PALE_GOLD, GOLD, red, 1.6), 0, -78, 0.9)
    return document(tile + sides + place(blank(PAPER) + heart, 128, 240.5, 1.3), 256, 256)
