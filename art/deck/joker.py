"""The joker: a vidushaka, the pot-bellied jester of Sanskrit drama, with his crooked staff."""

from indices import INDEX_X
from motifs import petal, scallops, spots, star
from palette import (
    CREAM,
    DEEP_GOLD,
    GOLD,
    GREEN,
    HAIR,
    LINE,
    MAROON,
    ORANGE,
    PALE_GOLD,
    PLUM,
    RED,
    SAFFRON,
    TEAL,
    WHEAT,
    WHITE,
    WOOD,
)
from pen import (
    both_ends,
    braid,
    cord,
    disc,
    dots,
    dotted,
    flat,
    jewel,
    line,
    mirrored,
    pearls,
    place,
    ring,
    shape,
)


def _bell(x: float, y: float, radius: float = 4.6) -> str:
    return shape(disc(x, y, radius), GOLD) + line(f"M{x},{y + 1}v{radius - 1:.1f}", LINE, 1)


def _cap() -> str:
    """Three horns with bells, standing on the origin."""
    horn = shape("M-24,0C-25,-12 -30,-20 -41,-14C-38,-38 -12,-38 -2,-4Z", PLUM)
    return (
        mirrored(horn + _bell(-41, -10))
        + shape("M-14,-2C-16,-22 -8,-38 2,-48C6,-34 16,-22 14,-2Z", ORANGE)
        + dotted("M0,-12L1,-36", WHITE, 2.6, 7)
        + _bell(2, -50)
        + braid("M-23,0C-10,-6 10,-6 23,0", 7, RED)
    )


def _index() -> str:
    cap = (
        flat(
            "M-18,0C-14,-14 -17,-24 -27,-20C-25,-36 -10,-35 -5,-22C-7,-36 -2,-50 13,-47"
            "C4,-42 4,-32 6,-22C11,-35 25,-34 27,-18C17,-23 14,-14 18,0Z",
            PLUM,
        )
        + dots([(-26, -15), (15, -45), (26, -13)], ORANGE, 10)
        + line("M-16,6L16,6", ORANGE, 7)
    )
    return both_ends(
        "index", place(cap, INDEX_X, 65) + place(flat(star(27, 12, 5), PLUM), INDEX_X, 109)
    )


def _head() -> str:
    side = (
        shape("M-20,-18C-32,-16 -34,-4 -27,2L-18,0Z", HAIR)
        + shape(disc(-25, 4, 5.4), WHEAT)
        + line(disc(-27, 14, 5.4), DEEP_GOLD, 2.4)
    )
    features = (
        flat(disc(-15, 8, 5.4), RED, 0.25)
        + shape("M-18,-3C-15,-9 -7,-9 -4,-2C-8,0 -14,0 -18,-3Z", WHITE, HAIR)
        + flat(disc(-10, -4, 2.9), HAIR)
        + line("M-19,-10C-15,-16 -9,-16 -5,-12", HAIR, 1.9)
    )
    whisker = flat(
        "M0,9C-6,6 -10,12 -15,10C-18,9 -19,6 -17,3C-24,6 -21,15 -13,15C-8,15 -3,14 0,12Z", HAIR
    )
    return (
        mirrored(side)
        + shape("M-22,-20C-27,4 -22,30 0,31C22,30 27,4 22,-20Z", WHEAT)
        + mirrored(features)
        + shape("M-12,14C-9,28 9,28 12,14Z", MAROON)
        + flat("M-10,14L-9,18C-3,20 3,20 9,18L10,14Z", WHITE)
        + mirrored(whisker)
        + shape("M-3,-1C-4,3 -7,5 -5,8C-2,11 2,11 5,8C7,5 4,3 3,-1", WHEAT)
        + dots([(0, -13)], RED, 3.6)
        + place(_cap(), 0, -20)
    )


def _legs() -> str:
    standing = "M108,216C112,246 134,262 128,286L146,288C164,262 172,236 162,208Z"
    lifted = (
        "M92,204C70,214 44,230 46,248C50,264 72,272 88,278L97,262L80,248C100,246 120,240 134,226Z"
    )
    slipper = shape(
        "M-7,-2L7,-2C9,4 9,10 6,13L-18,13C-28,12 -32,2 -26,-3C-25,5 -14,6 -7,-2Z", RED
    ) + _bell(-26, -5, 3)
    return (
        cord("M137,284L135,308", WHEAT, 12)
        + place(slipper, 135, 311)
        + pearls("M128,305L144,306", 3.6, GOLD)
        + cord("M90,269L106,279", WHEAT, 12)
        + place(slipper, 108, 280, turn=-58)
        + pearls("M104,270L97,283", 3.6, GOLD)
        + shape(standing, SAFFRON)
        + spots(standing, RED, 10, 3)
        + shape(lifted, SAFFRON)
        + spots(lifted, RED, 10, 3)
        + braid("M129,286L146,288M88,277L96,263", 4, WHITE, RED)
        + shape("M116,224L106,256C114,264 128,264 136,257L130,224Z", TEAL)
        + line("M120,230L115,259M126,230L127,259", PALE_GOLD)
    )


def _body() -> str:
    vest = shape(
        "M-12,-2C-22,0 -30,2 -33,8C-30,24 -38,40 -42,58C-24,56 -14,30 -12,-2Z", PLUM
    ) + braid("M-12,0C-14,30 -24,54 -40,57", 3.6, RED)
    trunk = (
        shape(
            "M-12,-4L-30,6C-30,30 -44,46 -42,66C-38,98 38,98 42,66C44,46 30,30 30,6L12,-4Z", WHEAT
        )
        + line("M-20,38C-10,32 10,32 20,38M-2,62C-1,66 3,65 3,62", LINE, 0.9)
        + mirrored(vest)
        + braid("M-39,74C-22,94 22,94 39,74", 8, PALE_GOLD, GREEN)
        + pearls("M-16,2C-16,38 16,38 16,2", 5.4, ORANGE)
        + jewel(0, 33, 5, GREEN)
    )
    return place(trunk, 127, 134)


def _arms() -> str:
    staff = (
        "M196,196C206,180 190,164 199,140L200,112C192,98 210,92 204,78"
        "C198,64 206,52 216,56C224,60 220,72 213,69"
    )
    fist = shape(disc(200, 128, 8), WHEAT) + line("M199,124H207M199,128H208M199,132H207", LINE, 0.8)
    palm = (
        "".join(
            place(cord("M0,-4L0,-15", WHEAT, 3.2), turn=turn) for turn in (62, 14, -6, -26, -46)
        )
        + shape("M-7,-3C-9,9 8,10 7,-1", WHEAT)
        + flat(disc(0, -1, 6.2), WHEAT)
        + dots([(0, 0)], RED, 4.4)
    )
    return (
        cord(staff, WOOD, 4.4)
        + dotted(staff, GOLD, 2.2, 9)
        + cord("M156,145L182,164L197,136", WHEAT, 13)
        + cord("M98,145L72,182L48,172", WHEAT, 13)
        + cord("M156,145L166,152M98,145L91,155", PLUM, 17)
        + fist
        + place(palm, 41, 167, turn=-50)
        + braid("M189,138L201,144M55,168L50,180", 4, RED)
    )


def joker() -> str:
    stage = ring("petal", shape(petal(50, 74, 9), PALE_GOLD, GOLD), 18) + shape(
        scallops(58, 2, 18), CREAM, GOLD
    )
    return (
        place(stage, 127, 176)
        + place(flat("M-40,0C-40,-7 40,-7 40,0C40,7 -40,7 -40,0Z", CREAM), 126, 325)
        + _legs()
        + _arms()
        + _body()
        + place(_head(), 130, 100, 1.18, 7)
        + _index()
    )
