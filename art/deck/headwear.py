"""Turbans, crowns and veils, in the coordinates of `faces`."""

from motifs import peacock_eye, petal, spots, sprigs, star
from palette import (
    BLUE,
    CREAM,
    DARK_STEEL,
    DEEP_GOLD,
    GOLD,
    GREEN,
    HAIR,
    INDIGO,
    LEAF,
    LINE,
    MAROON,
    ORANGE,
    PALE_GOLD,
    PLUM,
    RED,
    ROSE,
    SAFFRON,
    STEEL,
    TEAL,
    WHITE,
)
from pen import braid, cord, disc, dotted, jewel, line, pearls, place, shape


def _aigrette(x: float, y: float, turn: float, plume: str, stone: str) -> str:
    feather = shape("M-2,0C-3,-12 -8,-22 -24,-20C-20,-32 6,-32 3,0Z", plume) + line(
        "M0,-6C-1,-19 -8,-26 -18,-24", DEEP_GOLD, 0.8
    )
    clasp = shape(petal(0, 15, 4), GOLD, width=0.8) + jewel(0, 0, 5, stone)
    return place(feather + pearls("M-24,-18L-25,-13", 2.6) + clasp, x, y, turn=turn)


def marwar_turban() -> str:
    """Tall and leaning back, in striped cloth."""
    return (
        shape(
            "M21,-18C26,-30 16,-46 2,-57C-8,-66 -24,-66 -27,-54C-30,-40 -36,-14 -27,1"
            "C-16,-10 2,-17 21,-18Z",
            INDIGO,
        )
        + line(
            "M18,-35C0,-36 -19,-29 -31,-19M10,-47C-4,-47 -18,-43 -28,-36"
            "M-1,-57C-10,-57 -19,-55 -26,-50",
            GOLD,
            2,
        )
        + dotted("M14,-41C0,-42 -18,-36 -29,-28M3,-52C-7,-52 -18,-49 -26,-43", WHITE, 1.8, 4.5)
        + braid("M20,-21C2,-21 -15,-15 -28,-4", 6, RED)
        + _aigrette(17, -33, 22, WHITE, RED)
    )


def mughal_turban() -> str:
    """Low in front, with a bun behind and a brocade band across."""
    return (
        shape("M-8,-42C-18,-54 -42,-48 -43,-30C-44,-18 -34,-11 -24,-13Z", RED)
        + line("M-17,-46C-28,-42 -35,-31 -34,-15M-28,-46C-36,-40 -40,-31 -40,-22", PALE_GOLD, 1.2)
        + shape("M21,-17C28,-28 18,-43 0,-44C-18,-44 -34,-22 -27,1C-16,-9 2,-17 21,-17Z", RED)
        + line(
            "M22,-23C4,-25 -14,-18 -27,-7M21,-30C4,-32 -14,-26 -26,-15"
            "M15,-37C2,-39 -10,-35 -20,-28",
            PALE_GOLD,
            1.2,
        )
        + braid("M-7,-44C-17,-36 -21,-22 -19,-8", 8, GREEN)
        + pearls("M17,-33C12,-20 -2,-18 -12,-27")
        + _aigrette(12, -39, 8, HAIR, GREEN)
    )


def tiered_crown() -> str:
    points = "".join(
        place(shape(petal(0, 21, 6), PALE_GOLD) + jewel(0, -10, 2.8, RED), x, y, turn=turn)
        for x, y, turn in ((-24, -12, -28), (18, -21, 14), (-11, -17, -14), (4, -20, -2))
    )
    return (
        place(shape(petal(0, 13, 4), RED), -9, -56, turn=-10)
        + shape("M18,-22C17,-40 6,-56 -9,-58C-22,-51 -28,-34 -26,-12Z", GOLD)
        + braid("M8,-44C-2,-46 -13,-44 -22,-38", 4, WHITE, GREEN)
        + pearls("M0,-53L-17,-50", 2.6)
        + points
        + braid("M20,-20C4,-21 -14,-16 -27,-8", 6, GREEN)
    )


def round_turban() -> str:
    """Broad folds wound round a pointed cap."""
    return (
        shape("M-20,-42C-18,-54 -11,-60 -7,-63C0,-58 7,-52 8,-42Z", RED)
        + shape("M21,-17C33,-26 26,-47 0,-48C-28,-50 -46,-26 -28,0C-16,-10 2,-17 21,-17Z", GREEN)
        + line(
            "M11,-19C2,-32 -10,-40 -24,-41M0,-16C-8,-27 -20,-33 -32,-32M-11,-12"
            "C-17,-19 -26,-23 -35,-21M23,-37C18,-33 12,-29 8,-24M14,-45C9,-41 4,-37 0,-33",
            LEAF,
            2,
        )
        + braid("M19,-20C12,-33 2,-43 -10,-47", 5, RED)
        + pearls("M15,-26C4,-14 -18,-14 -33,-27")
        + _aigrette(18, -31, 26, WHITE, RED)
    )


_VEIL = (
    "M4,-33C-14,-42 -35,-30 -38,-6C-40,14 -44,40 -57,62C-54,74 -44,80 -32,86"
    "C-26,60 -21,40 -19,20C-19,-2 -14,-22 4,-33Z"
)
_VEIL_HEM = "M4,-33C-14,-22 -19,-2 -19,20C-21,40 -26,60 -32,84"


def starry_veil() -> str:
    """With a crescent diadem."""
    crescent = shape("M-11,-18C-16,2 16,2 11,-18C9,-7 -9,-7 -11,-18Z", GOLD)
    crescent += place(shape(star(6, 2.6, 5), WHITE, width=0.7), 0, -17)
    return (
        shape(_VEIL, INDIGO)
        + spots(_VEIL, PALE_GOLD)
        + braid(_VEIL_HEM, 4.5, BLUE)
        + place(crescent, 5, -34, 1.15, 18)
        + pearls("M15,-23C7,-17 -4,-16 -9,1", 2.6)
        + jewel(15, -24, 3.8, BLUE)
    )


def bridal_veil() -> str:
    """With a crown of lotus petals."""
    points = "".join(
        place(shape(petal(0, tall, 6), GOLD) + jewel(0, -tall * 0.45, 2.8, GREEN), x, y, turn=turn)
        for x, y, tall, turn in (
            (-22, -28, 18, -36),
            (10, -31, 18, 24),
            (-14, -32, 23, -20),
            (3, -33, 23, 10),
            (-5, -34, 28, -6),
        )
    )
    return (
        shape(_VEIL, RED)
        + spots(_VEIL, PALE_GOLD)
        + braid(_VEIL_HEM, 4.5, GREEN)
        + points
        + braid("M12,-29C2,-35 -13,-34 -25,-26", 4.5, RED)
        + pearls("M15,-23C7,-17 -4,-16 -9,1", 2.6)
        + jewel(16, -23, 3.8, RED)
    )


def jasmine_bun() -> str:
    """With a long plait and a temple diadem."""
    plait = "M-29,16C-36,32 -34,48 -40,72"
    diadem = (
        "M-18,-30C-20,-42 -13,-46 -8,-44C-7,-52 0,-56 5,-60C8,-54 12,-48 10,-41"
        "C18,-41 20,-34 14,-26Z"
    )
    return (
        dotted(plait, HAIR, 12, 7)
        + dotted(plait, GOLD, 3.6, 7)
        + pearls(disc(-33, -2, 17), 5)
        + pearls(disc(-33, -2, 12.5), 3.6, ORANGE)
        + shape(disc(-33, -2, 10.5), HAIR)
        + jewel(-33, -2, 5, RED)
        + shape(diadem, GOLD)
        + jewel(2, -43, 5.4, RED)
        + jewel(-12, -37, 3.2, GREEN)
        + jewel(12, -35, 2.8, GREEN)
        + braid("M14,-26C5,-32 -8,-33 -19,-28", 4, RED)
        + braid("M14,-22C6,-17 -4,-16 -8,1", 2.6, RED)
    )


def begum_cap() -> str:
    """The tall cap of the Mughal ladies, with a scarf falling from its peak."""
    cap = "M15,-25C10,-38 2,-50 -6,-60C-16,-62 -27,-57 -33,-49C-29,-38 -28,-26 -28,-13Z"
    scarf = "M-31,-52C-46,-36 -40,-4 -54,26C-50,36 -42,38 -35,34C-36,10 -28,-16 -27,-30Z"
    return (
        shape(
            "M-20,12C-14,30 -22,44 -18,60C-26,62 -30,56 -31,52C-34,62 -42,62 -44,58"
            "C-32,44 -38,20 -28,-6Z",
            HAIR,
        )
        + shape(scarf, ROSE)
        + line("M-34,-36C-39,-14 -38,8 -45,31", WHITE, 1)
        + shape(cap, PLUM)
        + sprigs(cap, GOLD, WHITE, 10)
        + cord("M-6,-60C-16,-62 -27,-57 -33,-49", GOLD, 2.4)
        + braid("M15,-25C2,-27 -16,-23 -28,-13", 5.5, GREEN)
        + pearls("M12,-21C4,-12 -8,-12 -14,-17C-18,-9 -24,-8 -28,-9", 2.4)
        + place(shape(petal(0, 26, 4), WHITE) + jewel(0, 0, 4.4, RED), 12, -31, turn=14)
    )


def helmet() -> str:
    """A spiked steel bowl with a curtain of mail."""
    mail = "M-2,-18C-5,-2 -4,16 -2,36C-12,42 -28,42 -39,36C-32,20 -30,2 -27,-14Z"
    return (
        shape(mail, DARK_STEEL)
        + spots(mail, STEEL, 4.6, 2.2)
        + cord("M-2,36C-12,42 -28,42 -39,36", GOLD, 2.4)
        + shape("M-10,-47L-9,-66L-3,-48Z", GOLD)
        + shape("M21,-20C21,-38 8,-48 -6,-49C-21,-46 -31,-32 -28,-12Z", STEEL)
        + line(
            "M-6,-48C4,-42 9,-32 9,-22M-6,-48C-3,-40 -3,-30 -4,-20M-6,-48C-14,-40 -17,-28 -17,-17",
            DARK_STEEL,
        )
        + braid("M21,-20C4,-22 -14,-19 -28,-12", 6, INDIGO)
        + _aigrette(15, -31, 18, RED, BLUE)
    )


def prince_turban() -> str:
    """Small and saffron, with a peacock's feather."""
    return (
        place(
            line("M0,0L0,-12", GREEN, 1.6) + place(peacock_eye(LINE), 0, -8, 0.9), 9, -34, turn=16
        )
        + shape("M-14,-38C-22,-48 -38,-42 -38,-28C-38,-20 -32,-15 -25,-16Z", SAFFRON)
        + shape("M21,-17C27,-28 16,-42 -2,-42C-20,-42 -33,-22 -27,0C-16,-9 2,-17 21,-17Z", SAFFRON)
        + line(
            "M21,-26C4,-29 -14,-22 -27,-10M16,-34C2,-37 -12,-32 -24,-22"
            "M-22,-40C-29,-37 -33,-30 -32,-20",
            RED,
            1.8,
        )
        + cord("M-9,-41C-17,-33 -20,-22 -18,-8", RED, 5)
        + pearls("M-9,-41C-17,-33 -20,-22 -18,-8", 2.4)
        + jewel(11, -33, 5, RED)
    )


def minister_turban() -> str:
    """The wide, corded turban of a Deccan statesman."""
    return (
        shape("M-22,-34C-20,-48 -8,-50 2,-58C4,-50 14,-46 14,-35Z", MAROON)
        + line("M1,-53C-3,-46 -5,-41 -5,-36", GOLD, 3)
        + shape(
            "M20,-17C30,-19 37,-26 34,-33C14,-42 -24,-38 -41,-22C-41,-13 -34,-7 -26,-6"
            "C-14,-13 2,-17 20,-17Z",
            RED,
        )
        + line("M33,-28C12,-35 -22,-31 -39,-17M28,-22C8,-27 -18,-23 -34,-11", MAROON, 1.4)
        + braid("M16,-37L8,-19", 5, GREEN)
        + pearls("M-38,-14C-41,-6 -41,2 -40,9M-34,-9C-36,-2 -35,6 -34,12", 2.6, GOLD)
    )


def crested_turban() -> str:
    """With a starched fan on top and a tail down the back."""
    return (
        shape("M-26,-12C-40,4 -36,28 -50,48L-36,54C-28,36 -28,16 -22,0Z", TEAL)
        + line("M-48,44L-35,50", GOLD, 2.4)
        + shape("M-8,-36L-32,-54C-24,-66 -2,-68 9,-59Z", CREAM)
        + line("M-8,-38L-24,-59M-8,-38L-15,-63M-7,-38L-6,-64M-7,-38L2,-62", TEAL, 1.4)
        + shape("M21,-17C29,-28 18,-44 -2,-44C-24,-44 -37,-22 -27,1C-16,-9 2,-17 21,-17Z", TEAL)
        + line(
            "M18,-20C8,-32 -6,-38 -18,-38M6,-18C-4,-28 -16,-31 -26,-28"
            "M-7,-15C-14,-20 -23,-21 -29,-17M19,-34L11,-28",
            PALE_GOLD,
            2,
        )
        + jewel(17, -24, 4.4, RED)
    )
