"""What the courts hold. The origin is the middle of the fist."""

from motifs import lotus, peacock_eye, petal, scallops
from palette import (
    BLUSH,
    CREAM,
    DARK_STEEL,
    DEEP_GOLD,
    GOLD,
    GREEN,
    HAIR,
    LEAF,
    LINE,
    MAROON,
    ORANGE,
    PALE_GOLD,
    RED,
    ROSE,
    SAFFRON,
    STEEL,
    WHITE,
    WOOD,
)
from pen import braid, cord, disc, dots, dotted, flat, jewel, line, pearls, place, shape


def _leaf(x: float, y: float, turn: float, length: float = 18) -> str:
    return place(shape(petal(0, length, length / 4), LEAF, width=0.9), x, y, turn=turn)


def sword() -> str:
    return (
        shape("M-5,-16C-7,-56 -4,-96 12,-128C12,-96 5,-56 5,-16Z", WHITE)
        + flat("M0,-17C-1,-56 2,-96 11.5,-124C11,-96 4.5,-56 4.5,-17Z", STEEL)
        + line("M0,-20C-1,-50 1,-80 6,-104", DARK_STEEL, 0.8)
        + cord("M0,-14L0,12", GOLD, 5)
        + shape(petal(12, 32, 3.4), GOLD)
        + cord("M-12,-16L12,-16", GOLD, 4)
        + jewel(-13, -16, 3.4, RED)
        + jewel(13, -16, 3.4, RED)
    )


def rose() -> str:
    bloom = (
        shape(scallops(12, 4, 6), RED)
        + place(shape(scallops(7.5, 3, 5), ROSE, MAROON), turn=30)
        + line("M1,1C-3,2 -4,-3 0,-4C5,-4 6,3 1,5", MAROON)
    )
    return (
        cord("M0,10C0,-16 -4,-34 -2,-56M-2,-26C4,-30 9,-34 11,-40", GREEN, 1.8)
        + _leaf(-2, -20, -52, 20)
        + _leaf(-3, -36, -58, 16)
        + _leaf(0, -16, 62, 16)
        + place(shape(petal(0, 13, 4), RED), 11, -39, turn=18)
        + place(bloom, -2, -66, 1.1)
    )


def mace() -> str:
    return (
        cord("M0,12L0,-62", GOLD, 4.4)
        + dotted("M0,-18L0,-58", RED, 2.4, 6)
        + shape(petal(90, 112, 4.4), GOLD)
        + shape("M0,-60C-22,-62 -22,-92 0,-95C22,-92 22,-62 0,-60Z", GOLD)
        + line("M0,-61C-11,-68 -11,-88 0,-94C11,-88 11,-68 0,-61", DEEP_GOLD, 1.2)
        + braid("M-15,-77L15,-77", 5, WHITE, RED)
        + cord("M-7,-59L7,-59M-5,-95L5,-95", GREEN, 3)
    )


def falcon() -> str:
    breast = "M-8,-58C-18,-46 -16,-26 -3,-17L8,-20L4,-54Z"
    return (
        shape("M4,-26L19,8L11,11L-1,-18Z", WOOD)
        + cord("M-5,-20L-4,-10M1,-20L2,-9", SAFFRON, 1.8)
        + shape(breast, CREAM)
        + dotted("M-10,-48C-12,-40 -10,-30 -5,-24M-6,-46C-7,-40 -6,-34 -3,-28", WOOD, 1.9, 5)
        + shape("M-2,-56C14,-56 18,-30 17,-6C4,-16 -8,-38 -2,-56Z", WOOD)
        + line(
            "M1,-44C4,-40 8,-41 10,-44M2,-36C6,-32 10,-33 13,-36M7,-28L14,-13M12,-29L15,-18",
            PALE_GOLD,
            0.9,
        )
        + shape("M-12,-67C-19,-67 -21,-61 -19,-57C-17,-60 -14,-60 -11,-60Z", SAFFRON)
        + shape("M-12,-54C-14,-62 -14,-72 -4,-72C5,-72 7,-62 7,-52C0,-50 -6,-58 -12,-54Z", WOOD)
        + flat(disc(-7, -65, 3), SAFFRON)
        + dots([(-7.3, -65)], HAIR, 3.6)
    )


def peacock_fan() -> str:
    quills = ((0, 64), (-11, 50), (11, 50), (-19, 30), (19, 30), (0, 33))
    feathers = "".join(
        place(
            line(f"M0,0V-{length}", GREEN, 2) + place(peacock_eye(LINE), 0, -length, 0.86),
            -3,
            -24,
            turn=turn,
        )
        for turn, length in quills
    )
    socket = shape("M-2,-16L-11,-36C-6,-39 0,-39 5,-36Z", GOLD) + jewel(-3, -31, 3, RED)
    return feathers + cord("M0,12L-2,-22", GOLD, 3.6) + socket


def lotus_stem() -> str:
    return (
        cord("M0,12C2,-14 -8,-34 -4,-60M0,-10C6,-18 11,-24 11,-32", GREEN, 2)
        + place(shape(petal(0, 17, 5), ROSE, MAROON), 11, -30, turn=8)
        + _leaf(-2, -20, -50, 20)
        + place(lotus(ROSE, BLUSH, MAROON), -4, -58, 0.98)
        + shape("M-12,-58C-8,-52 0,-52 4,-58Z", GREEN)
    )


def lamp() -> str:
    return (
        flat(disc(0, -63, 18), PALE_GOLD, 0.85)
        + shape(petal(46, 82, 8), ORANGE, RED)
        + flat(petal(47, 69, 4.4), PALE_GOLD)
        + cord("M0,12L0,-34", GOLD, 3.6)
        + shape("M-18,-48C-10,-45 10,-45 18,-48C16,-28 -16,-28 -18,-48Z", GOLD)
        + dotted("M-11,-41C-5,-37 5,-37 12,-41", RED, 2.6, 4.6)
        + jewel(0, -25, 5, GREEN)
        + pearls("M-16,-39L-16,-28M16,-39L16,-28", 2.4)
    )


def tanpura() -> str:
    return (
        cord("M-10,-106L10,-106M-10,-96L10,-96", WOOD, 2)
        + dots([(x, y) for x in (-11, 11) for y in (-106, -96)], MAROON, 6)
        + shape(
            "M-5,-20L-4,-114C-4,-122 4,-122 4,-114L5,-20L5,4C20,10 22,30 12,40L-18,40"
            "C-26,28 -20,10 -5,4Z",
            WOOD,
        )
        + line("M-2,-88V34M2,-88V34", PALE_GOLD, 0.7)
        + cord("M-4,-88L4,-88M-4,-83L4,-83", WHITE, 1.6)
        + dotted("M-9,11C-18,18 -19,28 -15,36M9,11C16,18 17,28 12,36", CREAM, 2, 4)
    )


def spear() -> str:
    return (
        shape("M1,-92C8,-90 13,-84 19,-84C14,-78 14,-72 18,-62C10,-64 6,-68 1,-68Z", RED)
        + cord("M0,40L0,-98", WOOD, 3.2)
        + shape(petal(98, 134, 7), WHITE)
        + line("M0,-101V-127", DARK_STEEL)
        + jewel(0, -97, 4, RED)
        + cord("M-2,-40L2,-40M-2,-34L2,-34", GOLD, 2)
    )


def parrot() -> str:
    return (
        shape("M3,-24C12,-10 18,8 18,30C10,14 4,-4 -2,-18Z", GREEN)
        + cord("M-4,-18L-4,-10M1,-18L1,-9", ROSE, 1.6)
        + shape("M-12,-52C-14,-66 4,-68 6,-52C14,-40 12,-24 6,-16C-10,-16 -16,-34 -10,-46Z", LEAF)
        + shape("M0,-45C12,-46 14,-26 13,-10C2,-18 -5,-34 0,-45Z", GREEN)
        + line("M3,-34L10,-19M7,-36L11,-25", LEAF, 0.9)
        + line("M-10,-46C-5,-45 2,-47 5,-52", RED, 2)
        + shape("M-11,-58C-19,-58 -20,-50 -17,-46C-16,-49 -13,-49 -10,-50Z", RED)
        + flat(disc(-5.5, -56, 2.6), WHITE)
        + dots([(-5.9, -56)], HAIR, 3)
    )


def scroll() -> str:
    """A decree hanging from a staff."""
    return (
        cord("M0,14L0,-96", WOOD, 3)
        + shape(petal(94, 110, 4), GOLD)
        + shape("M-14,-88L14,-88L14,-34L-14,-34Z", WHITE)
        + line("M-9,-78H9M-9,-70H9M-9,-62H9M-9,-54H3", MAROON, 1.2)
        + dotted("M-7,-76H9M-8,-68H9M-7,-60H9M-8,-52H3", MAROON, 2, 4.4)
        + shape(disc(5, -44, 4.4), RED, MAROON)
        + cord("M-15,-88L15,-88M-15,-34L15,-34", GOLD, 4)
    )


def bow() -> str:
    return (
        line("M-14,-104L-14,40", LINE, 0.8)
        + cord("M-9,-116C-20,-104 -10,-94 2,-80C18,-60 10,-34 0,-14L0,14L8,39", RED, 4)
        + dotted("M-12,-98C-8,-91 -4,-87 2,-80C18,-60 10,-34 0,-14", GOLD, 2.4, 6)
        + jewel(-9, -116, 3.2, GREEN)
    )
