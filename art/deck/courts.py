"""The twelve double-headed courts: a raja, a rani and a courtier in each suit's window."""

from dataclasses import dataclass

import attributes
import dress
import faces
import headwear
from motifs import rosette, scallops, star
from palette import (
    BLUE,
    BRONZE,
    CREAM,
    DEEP_GOLD,
    FAIR,
    GOLD,
    GREEN,
    INDIGO,
    LINE,
    MAROON,
    ORANGE,
    PALE_GOLD,
    PLUM,
    RED,
    ROSE,
    SAFFRON,
    TEAL,
    WHEAT,
    WHITE,
)
from pen import CENTRE, both_ends, disc, dotted, flat, line, place, shape


@dataclass(frozen=True)
class Figure:
    skin: str
    head: str
    worn: str
    """Beard, ear and headwear: whatever lies over the collar."""
    clothes: str
    held: str
    sleeve: str | None = None
    """None for a bare arm with bangles."""
    looks_left: bool = False


FIGURES = {
    "KS": Figure(
        WHEAT,
        faces.man(WHEAT),
        faces.swept_beard() + faces.ear(WHEAT) + headwear.marwar_turban(),
        dress.jama(INDIGO, GOLD, RED),
        attributes.sword(),
        INDIGO,
        looks_left=True,
    ),
    "KH": Figure(
        FAIR,
        faces.man(FAIR),
        faces.short_beard() + faces.ear(FAIR) + headwear.mughal_turban(),
        dress.jama(MAROON, ROSE, GREEN),
        attributes.rose(),
        MAROON,
    ),
    "KD": Figure(
        BRONZE,
        faces.man(BRONZE),
        faces.moustache() + faces.ear(BRONZE) + headwear.tiered_crown(),
        dress.shawl(PLUM, GOLD),
        attributes.mace(),
        looks_left=True,
    ),
    "KC": Figure(
        WHEAT,
        faces.man(WHEAT, WHITE),
        faces.long_beard() + faces.ear(WHEAT) + headwear.round_turban(),
        dress.robe(GREEN, GOLD, MAROON, RED),
        attributes.falcon(),
        GREEN,
    ),
    "QS": Figure(
        FAIR,
        faces.woman(FAIR, BLUE),
        headwear.starry_veil(),
        dress.sari(TEAL, BLUE, WHITE, INDIGO),
        attributes.peacock_fan(),
    ),
    "QH": Figure(
        FAIR,
        faces.woman(FAIR),
        faces.nose_ring() + headwear.bridal_veil(),
        dress.sari(GREEN, RED, GOLD, GREEN),
        attributes.lotus_stem(),
    ),
    "QD": Figure(
        WHEAT,
        faces.woman(WHEAT, GREEN),
        headwear.jasmine_bun(),
        dress.sari(MAROON, ORANGE, WHITE, RED),
        attributes.lamp(),
    ),
    "QC": Figure(
        FAIR,
        faces.woman(FAIR, GREEN),
        headwear.begum_cap(),
        dress.robe(PLUM, GOLD, ROSE, GREEN),
        attributes.tanpura(),
        looks_left=True,
    ),
    "JS": Figure(
        BRONZE,
        faces.man(BRONZE),
        faces.thin_moustache() + headwear.helmet(),
        dress.armour(INDIGO),
        attributes.spear(),
        INDIGO,
    ),
    "JH": Figure(
        WHEAT,
        faces.man(WHEAT),
        faces.ear(WHEAT, GREEN) + headwear.prince_turban(),
        dress.waistcoat(RED, SAFFRON, GOLD),
        attributes.parrot(),
        SAFFRON,
    ),
    "JD": Figure(
        FAIR,
        faces.man(FAIR),
        faces.thin_moustache() + faces.ear(FAIR) + headwear.minister_turban(),
        dress.robe(ORANGE, WHITE, WHITE, MAROON),
        attributes.scroll(),
        ORANGE,
    ),
    "JC": Figure(
        WHEAT,
        faces.man(WHEAT),
        faces.ear(WHEAT) + headwear.crested_turban(),
        dress.waistcoat(GREEN, CREAM, SAFFRON),
        attributes.bow(),
        CREAM,
        looks_left=True,
    ),
}

_SKIES = {"S": "#b9d6ea", "H": "#fbd0c4", "D": "#fde3a0", "C": "#cbe3b8"}
_SASH = "M12,156L76,156C120,156 130,194 174,194L238,194"
_WINDOW = "M76,156L76,20Q76,12 84,12L230,12Q238,12 238,20L238,194L174,194C130,194 120,156 76,156Z"
_ARCH = (
    "M76,92Q77,80 84,77Q79,60 94,54Q94,37 112,36Q118,22 135,25Q148,24 157,14"
    "Q166,24 179,25Q196,22 202,36Q220,37 220,54Q235,60 230,77Q237,80 238,92"
)


def _window(suit: str, wall: str) -> str:
    spandrels = f"{_ARCH}L238,20Q238,12 230,12L84,12Q76,12 76,20Z"
    flower = rosette(8, GOLD, WHITE)
    return (
        flat(_WINDOW, _SKIES[suit])
        + flat(spandrels, wall)
        + place(flower, 89, 25)
        + place(flower, 225, 25)
        + line(_ARCH, GOLD, 2.6)
        + line(_WINDOW, DEEP_GOLD, 2)
    )


def _halo(rank: str) -> str:
    """A sun for the raja and a moon for the rani."""
    if rank == "K":
        return shape(star(55, 44, 24), GOLD, DEEP_GOLD, 0.7) + shape(
            disc(0, 0, 44), "#fff3cf", DEEP_GOLD, 0.9
        )
    if rank == "Q":
        return shape(scallops(46, 2.4, 24), WHITE, DEEP_GOLD, 0.8) + dotted(
            disc(0, 0, 43), GOLD, 2.2, 5.5
        )
    return ""


def court(rank: str, suit: str, wall: str) -> str:
    figure = FIGURES[rank + suit]

    def at_head(body: str) -> str:
        return place(body, 142 if figure.looks_left else 150, 78, flip=figure.looks_left)

    half = (
        _window(suit, wall)
        + place(_halo(rank), 146, 75)
        + dress.chest(figure.skin)
        + at_head(figure.head)
        + figure.clothes
        + at_head(figure.worn)
        + place(figure.held, 215, 152)
        + dress.raised_arm(figure.skin, figure.sleeve or figure.skin, figure.sleeve is None)
    )
    square_ends = ' stroke-linecap="butt"'
    sash = (
        line(_SASH, LINE, 12, square_ends)
        + line(_SASH, GOLD, 10.4, square_ends)
        + line(_SASH, wall, 6.4, square_ends)
        + dotted(_SASH.replace("M12,", "M16,").replace("L238,", "L236,"), PALE_GOLD, 2.6, 6.06)
    )
    clasp = shape(scallops(11, 2, 12), GOLD) + flat(disc(0, 0, 9), wall) + rosette(7, WHITE, GOLD)
    return both_ends("half", half) + sash + place(clasp, *CENTRE)
