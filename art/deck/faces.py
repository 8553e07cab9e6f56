"""Heads in profile, looking right, with the origin just before the ear."""

from palette import GOLD, GREEN, HAIR, LINE, RED, WHITE
from pen import disc, dots, flat, jewel, line, pearls, shape

_MAN = (
    "M-17,46C-14,36 -14,27 -18,18C-29,8 -28,-22 -10,-28L13,-28C19,-22 21.5,-15 21.5,-9"
    "C23,-5 28,1 30,7C31,10.5 27,11.5 23.5,11.5C23.5,13 25,14.5 25.5,16.5L23,18.5"
    "C25,20 24,22 22,23.5C24,28 22,32.5 16,32.5C13,32.5 10,32 8,33C7,37 7.5,42 10,46"
)
_WOMAN = (
    "M-16,46C-11,36 -11,26 -16,18C-29,8 -28,-22 -10,-28L10,-28C17,-23 20,-15 20.5,-8"
    "C21.5,-3 26,3 28.5,7.5C29,10 25,11 22,11C22,13 23.5,14 24,15.5L21.5,17.5"
    "C23.5,19 22.5,21 20,22C21.5,26 20,30 15,30C11,30 8,29 5.5,30.5C4,36 5,41 9,46"
)
_SHADE = "#9a4a26"


def _eye(tail: float) -> str:
    """The long, frontal eye of the miniatures; `tail` is where its outer corner ends."""
    lid = f"M{tail},-6C4,-7 10,-11 17,-3.5"
    return (
        shape(f"{lid}C12,0 5,-.5 {tail},-6Z", WHITE, HAIR, 0.8)
        + flat(disc(11.3, -4.6, 3.1), HAIR)
        + dots([(12.2, -5.2)], WHITE, 1.1)
        + line(lid, HAIR, 1.7)
    )


def man(skin: str, hair: str = HAIR) -> str:
    return (
        shape(_MAN, skin)
        + flat("M8,33C0,32 -7,26 -10,17C-10,29 -3,38 7.5,39Z", _SHADE, 0.25)
        + flat(disc(6, 9, 6.5), RED, 0.1)
        + shape(
            "M-1,-26C-3,-16 -4,-6 -1,8L-6,9L-12,8C-12,16 -15,22 -21,23C-30,14 -31,-14 -20,-26Z",
            hair,
        )
        + _eye(1)
        + line("M2,-11.5C7,-15 14,-15 19.5,-11", HAIR, 2)
        + line("M21.5,6C18.5,7 19,10.5 22,10.5", LINE, 0.9)
        + flat("M25,16.5L23,18.5C25,20 24,22 22,22.5L17,18.5Z", "#b8483f")
        + line("M23,18.5L16.5,18.2", LINE, 0.9)
    )


def ear(skin: str, stone: str = RED) -> str:
    """Drawn apart from the head, since it lies over a beard."""
    return (
        shape("M-6,-1C-8,-7 -15,-6 -15,1C-15,6 -12,11 -8,11C-6,11 -5,9 -5.5,7", skin)
        + line("M-8,1C-10,-3 -13,0 -10,5", LINE, 0.7)
        + line(disc(-8.5, 15, 4.6), GOLD, 1.4)
        + pearls("M-12,19L-4,19", 3)
        + dots([(-8.5, 20.5)], stone, 3.8)
    )


def woman(skin: str, stone: str = RED) -> str:
    hair = (
        "M16,-22C10,-16 2,-16 -3,-8C-6,-3 -7,3 -8,8C-9,16 -12,23 -19,25"
        "C-33,16 -34,-16 -19,-28C-8,-36 9,-34 16,-22Z"
    )
    return (
        shape(_WOMAN, skin)
        + flat("M5.5,30.5C0,29 -5,25 -8,18C-8,28 -3,35 4.8,36Z", _SHADE, 0.22)
        + flat(disc(7, 10, 7), RED, 0.15)
        + shape(hair, HAIR)
        + line("M7,-25C-3,-22 -10,-14 -13,-3M-2,-28C-12,-24 -19,-14 -20,0", "#574a55", 0.8)
        + line("M-4,-5C-5,3 1,6 -1,12C-2,15 1,18 3,16", HAIR, 1.1)
        + _eye(-1)
        + line("M1,-10.5C7,-15 14,-14.5 18.5,-10", HAIR, 1.2)
        + line("M21,6.5C18.5,7 19,10 21.5,10", LINE, 0.8)
        + flat("M23,14L24.4,15.6L21.8,17.5C24,19 23,21.4 20.5,21.4C18.5,20.5 17,19 15.5,16.5Z", RED)
        + line("M21.5,17.5C19,17.8 17,17.4 15,16", LINE, 0.7)
        + dots([(18, -15.5)], RED, 2.8)
        + jewel(-9, 7, 4.6, stone)
        + pearls("M-14,22L-3,22", 2.2)
        + shape("M-15,20C-15,10 -3,10 -3,20Z", GOLD, width=0.8)
    )


def nose_ring() -> str:
    return (
        line(disc(22.5, 14, 5.6), "#a8741a", 1.2)
        + pearls("M28,13L26,19.5", 2.2)
        + dots([(22, 19.8)], GREEN, 2.6)
    )


def moustache(hair: str = HAIR) -> str:
    """A full one, its end curled up on the cheek."""
    return shape(
        "M24,11.5C19,10 15,15 10,14C6,13 5,9 7,6C1,9 2,18 10,19C16,20 21,16 25.5,15.5Z",
        hair,
        width=0.7,
    )


def thin_moustache() -> str:
    return flat("M24,12C19,12 15,16.5 9,12C12,19 20,16 25,14.8Z", HAIR)


def short_beard() -> str:
    return shape(
        "M-6,2L-2,2C-1,14 6,23 14,24C17,24.5 20,24 22,23.5C26,28 27,34 25,39C12,41 -2,34 -8,18Z",
        HAIR,
    ) + flat("M24,11.5C17,11 12,15 11,24L14,24C15,18 20,16 25.5,15.5Z", HAIR)


def swept_beard() -> str:
    """Parted at the chin and brushed back, in the Rajput way."""
    return (
        shape(
            "M-6,2L-2,2C-1,15 7,24 15,24L22,23.5C27,27 31,29 35,27C34,38 24,44 14,41"
            "C4,46 -11,42 -17,30C-10,30 -8,24 -8,16Z",
            HAIR,
        )
        + line(
            "M16,30C10,36 0,37 -7,33M10,29C5,31 0,29 -3,25M20,30C22,35 26,35 29,33", "#665a66", 0.8
        )
        + moustache()
    )


def long_beard() -> str:
    return (
        shape("M-6,2L-2,2C-1,14 7,23 15,23.5L22,23C30,32 29,48 21,61C6,54 -8,40 -9,18Z", WHITE)
        + line(
            "M20,29C23,37 23,45 21,52M12,29C13,37 15,44 17,49M3,25C4,34 7,41 11,46", "#a89f98", 0.8
        )
        + shape("M24,11.5C17,10 11,15 8,26C14,22 19,17 25.5,16Z", WHITE, width=0.8)
        + line("M2,-11.5C7,-15 14,-15 19.5,-11", "#b9b1aa", 1.5)
    )
