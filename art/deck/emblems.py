"""Medallions for the computer's players. Each animal fits within 44 units of the origin."""

from motifs import lotus, peacock_eye, petal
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
    RED,
    ROSE,
    SAFFRON,
    STEEL,
    TEAL,
    WHITE,
)
from pen import (
    cord,
    disc,
    document,
    dots,
    flat,
    jewel,
    line,
    mirrored,
    place,
    polar,
    shape,
    xy,
)


def _peacock() -> str:
    feather = (
        shape(petal(0, 40, 7), GREEN, INDIGO, 0.8)
        + line("M0,0V-24", LEAF, 1.2)
        + place(peacock_eye(INDIGO), 0, -23, 0.68)
    )
    train = "".join(
        place(feather, turn=side * angle) for angle in (126, 98, 70, 42, 14) for side in (-1, 1)
    )
    tips = [(x - 1, y - 15) for x, y in (polar(10.5, angle) for angle in (-42, -12, 18))]
    crest = line("".join(f"M-1,-15L{xy(*tip)}" for tip in tips), INDIGO) + dots(tips, BLUE, 4)
    bird = (
        "M8,-12C7,-19 -6,-20 -7,-10C-8,-2 -3,3 -8,11C-17,23 -12,35 0,35"
        "C12,35 17,23 10,12C5,5 1,0 3,-4C5,-5 7,-6 8,-7Z"
    )
    return (
        train
        + shape(disc(0, -7, 22), PALE_GOLD, DEEP_GOLD)
        + mirrored(line("M4,34V40L8,41", LINE, 1.8))
        + crest
        + shape("M7,-13L16,-8L7,-6.5Z", ORANGE, width=0.8)
        + shape(bird, BLUE, INDIGO, 1.3)
        + mirrored(shape("M10,13C18,19 17,31 8,35C6,28 6,19 10,13Z", INDIGO, INDIGO))
        + line("M-4,19Q0,23 4,19M-4,25Q0,29 4,25", PALE_GOLD, 1.2)
        + flat("M-3,-11Q2,-16 6,-11Q2,-8 -3,-11Z", WHITE)
        + dots([(2, -11.6)], HAIR, 2.8)
    )


def _tiger() -> str:
    ear = shape(disc(23, -23, 9.5), ORANGE) + flat(disc(23, -23, 5.2), HAIR)
    ruff = "M0,-10L30,-8L38,6L33,7L36,17L29,17L28,27L21,25C16,33 8,35 0,35"
    head = "M0,-31C18,-31 31,-20 32,-3C32,10 22,20 11,23L-11,23C-22,20 -32,10 -32,-3"
    stripes = (
        "M0,-28Q8,-29 14,-24Q7,-25 0,-23.5ZM0,-20.5Q6,-22 11,-18Q5,-18 0,-16.5Z"
        "M28,-17Q22,-18 17,-21Q20,-13 30,-12ZM32,-5Q27,-2 21,-1Q27,3 32,1Z"
        "M30,7Q24,8 17,5Q20,13 27,12Z"
    )
    eye = (
        flat("M6,-5C6,-16 19,-16 22,-9C20,0 12,1 6,-5Z", WHITE)
        + shape("M7,-4C9,-10 15,-10 20,-9C18,-3 13,-2 7,-4Z", SAFFRON, HAIR, 1.6)
        + dots([(13.2, -6.3)], HAIR, 4.4)
        + line("M7,-4C5,0 7,5 8,9", HAIR)
    )
    cheek = shape("M0,11C6,6 16,10 16,18C16,26 4,28 0,21", WHITE) + dots(
        [(7, 17), (11, 16), (9.5, 20.5)], LINE, 1.5
    )
    return (
        mirrored(ear + shape(ruff, CREAM))
        + shape(head + "C-31,-20 -18,-31 0,-31Z", ORANGE)
        + shape(disc(0, 26, 8), WHITE)
        + flat(disc(0, 24, 5), RED)
        + mirrored(flat(stripes, HAIR) + eye + cheek)
        + line("M0,-30V-13M0,15V21", HAIR, 1.8)
        + shape("M-7,9Q0,7 7,9Q5,14 0,16.5Q-5,14 -7,9Z", ROSE, HAIR, 1.4)
    )


def _elephant() -> str:
    ear = shape("M12,-21C24,-32 41,-23 41,-6C41,6 33,11 28,20C22,22 14,12 12,4Z", STEEL) + flat(
        "M17,-16C25,-24 36,-18 36,-6C36,3 30,7 26,13C21,11 17,4 17,-16Z", ROSE
    )
    head = (
        "M0,-30C12,-34 20,-24 19,-11C19,0 14,6 9,11C7,18 5,26 8,30C10,33 14,32 15,28L21,30"
        "C19,41 6,43 0,36C-6,29 -7,19 -9,11C-14,6 -19,0 -19,-11C-20,-24 -12,-34 0,-30Z"
    )
    tusk = shape("M8,9C10,18 15,24 23,25C18,20 16,14 15,5Z", WHITE) + cord("M9,11L15,7", GOLD, 2)
    cloth = "M-16,-26C-10,-34 10,-34 16,-26C13,-16 6,-13 0,-4C-6,-13 -13,-16 -16,-26Z"
    eye = shape("M8,-5Q12,-10 16,-6Q12,-2 8,-5Z", WHITE, width=0.9) + dots([(12, -6)], HAIR, 3.6)
    return (
        mirrored(ear + tusk)
        + shape(head, STEEL)
        + line("M-5,10Q0,13 5,10M-4,16Q0,19 4,16M-3,22Q0,24.5 3,22", DARK_STEEL, 1.3)
        + mirrored(eye)
        + shape(cloth, GOLD)
        + place(flat(cloth, RED), 0, -7.5, 0.66)
        + jewel(0, -22, 4, GREEN)
        + shape(petal(31, 41, 3.6), GOLD, width=0.8)
    )


def _swan() -> str:
    body = (
        "M-25,-24C-23,-35 -5,-36 -3,-22C-2,-11 -16,-2 -15,6C-14,11 -4,9 4,7C16,5 29,7 38,-2"
        "C37,16 26,26 8,26L-10,26C-24,26 -29,14 -26,4C-23,-6 -11,-14 -11,-22"
        "C-11,-26 -15,-25 -16,-22C-18,-19 -21,-18 -23,-18Z"
    )
    wing = (
        "M-7,13C-9,-2 8,-8 25,-21C28,-15 26,-11 23,-8L31,-11C32,-4 28,0 24,2L30,2"
        "C26,18 -4,28 -7,13Z"
    )
    return (
        shape(body, WHITE)
        + shape(wing, WHITE)
        + line("M23,-8Q13,1 3,5M24,2Q14,9 3,11M20,11Q12,16 5,16", DEEP_GOLD, 1.3)
        + shape("M-25,-25L-35,-14L-22,-18Z", ORANGE, width=0.9)
        + line("M-25,-25L-22,-18.5", HAIR, 2)
        + dots([(-18.5, -26)], HAIR, 3)
        + cord("M-22,-3Q-19,1 -14,1", GOLD, 2)
        + line("M-30,27q5,4 10,0t10,0t10,0t10,0t10,0t10,0", PALE_GOLD, 2.2)
        + place(lotus(ROSE, WHITE, MAROON, 1.4), 0, 42, 0.5)
    )


def _cobra() -> str:
    hood = (
        "M0,-37C16,-37 28,-27 27,-13C26,0 10,6 8,22L-8,22"
        "C-10,6 -26,0 -27,-13C-28,-27 -16,-37 0,-37Z"
    )
    belly = "M-8,-20C-12,-6 -5,6 -4.5,22L4.5,22C5,6 12,-6 8,-20Z"
    head = (
        "M0,-37C9,-37 13,-31 11,-25C9,-20 5,-15 0,-15C-5,-15 -9,-20 -11,-25C-13,-31 -9,-37 0,-37Z"
    )
    mark = flat(disc(17, -12, 5), PALE_GOLD) + flat(disc(17, -12, 2.7), HAIR)
    eye = shape("M3,-26L10,-30C10,-25 7,-23 3,-26Z", WHITE, HAIR, 0.9) + dots(
        [(6.8, -26.6)], HAIR, 2.6
    )
    return (
        cord("M20,31C32,30 30,18 35,12", GREEN, 4.5)
        + cord("M-20,31Q0,38 20,31", GREEN, 9)
        + shape(hood, GREEN, width=1.4)
        + shape(belly, CREAM)
        + line("M-8,-9H8M-7,-3H7M-6,3H6M-5,9H5M-4,15H4", DEEP_GOLD, 1.3)
        + cord("M-16,21Q0,28 16,21", GREEN, 9)
        + dots([(-14, 22), (-7, 24), (0, 24.5), (7, 24), (14, 22)], PALE_GOLD, 2.6)
        + dots([(-18, 31.5), (-9, 34), (0, 34.6), (9, 34), (18, 31.5)], PALE_GOLD, 2.6)
        + line("M0,-16V-8L-3,-3M0,-8L3,-3", RED, 2)
        + shape(head, LEAF)
        + mirrored(mark + eye + dots([(2.2, -19)], LINE, 1.3))
    )


def _medallion(ground: str, animal: str) -> str:
    rim = shape(disc(0, 0, 49.3), GOLD, DEEP_GOLD, 1) + shape(disc(0, 0, 44.5), ground, LINE, 0.8)
    beads = dots((polar(47, angle) for angle in range(0, 360, 10)), DEEP_GOLD, 1.6)
    return document(place(rim + beads + animal, 50, 50), 100, 100)


def emblems() -> dict[str, str]:
    """Each emblem's SVG, by its name."""
    return {
        "lotus": _medallion(GREEN, place(lotus(ROSE, WHITE, MAROON, 0.9), 0, 20, 1.4)),
        "peacock": _medallion(CREAM, _peacock()),
        "tiger": _medallion(INDIGO, _tiger()),
        "elephant": _medallion(MAROON, _elephant()),
        "swan": _medallion(TEAL, _swan()),
        "cobra": _medallion(ORANGE, _cobra()),
    }
