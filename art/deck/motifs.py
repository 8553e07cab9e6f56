"""Ornaments shared by the faces and the back. Each stands on the origin and points up."""

from palette import BLUE, DEEP_GOLD, GOLD, GREEN, INDIGO, LINE, PALE_GOLD, TEAL
from pen import disc, dots, dotted, flat, line, place, polar, shape, sow, xy


def petal(base: float, tip: float, half_width: float) -> str:
    """Path data for a lotus petal between two distances from the origin."""
    length = tip - base
    low, high = -base - length * 0.25, -base - length * 0.72
    return (
        f"M{xy(0, -base)}C{xy(-half_width * 1.9, low)} {xy(-half_width * 0.7, high)} "
        f"{xy(0, -tip)}C{xy(half_width * 0.7, high)} {xy(half_width * 1.9, low)} {xy(0, -base)}Z"
    )


def scallops(radius: float, bulge: float, count: int) -> str:
    """Path data for a disc with a lobed edge."""
    step = 360 / count
    lobes = "".join(
        f"Q{xy(*polar(radius + 2 * bulge, (i + 0.5) * step))} {xy(*polar(radius, (i + 1) * step))}"
        for i in range(count)
    )
    return f"M{xy(0, -radius)}{lobes}Z"


def star(outer: float, inner: float, points: int) -> str:
    """Path data for a star."""
    corners = (polar(inner if i % 2 else outer, i * 180 / points) for i in range(2 * points))
    return "M" + "L".join(xy(*corner) for corner in corners) + "Z"


def rosette(radius: float, petals: str, heart: str, count: int = 6) -> str:
    around = [polar(radius * 0.66, i * 360 / count) for i in range(count)]
    return dots(around, petals, radius * 3.9 / count) + dots([(0, 0)], heart, radius * 0.62)


def lotus(outer: str, inner: str, edge: str = LINE, width: float = 1) -> str:
    """A lotus from the side, 32 units tall."""
    fan = [(76, 26, inner), (50, 29, outer), (25, 31, inner)]
    leaves = [
        place(shape(petal(0, length, 7), colour, edge, width), turn=side * angle)
        for angle, length, colour in fan
        for side in (-1, 1)
    ]
    return "".join(leaves) + shape(petal(0, 33, 8), outer, edge, width)


def paisley(fill: str, trim: str, heart: str) -> str:
    """A mango motif 50 units tall, its belly on the origin and its tip curling right."""
    outline = (
        "M0,15C-10,15 -16,8 -16,-2C-16,-18 -6,-35 8,-35C15,-35 18,-29 15,-25"
        "C14,-29 8,-29 7,-24C6,-17 15,-11 15,0C15,9 8,15 0,15Z"
    )
    inner = "M2,-27C-7,-21 -11.5,-10 -11.5,-2C-11.5,6 -7,11 0,11C6,11 11,7 11,0C11,-9 2,-14 2,-23"
    return (
        shape(outline, fill, trim, 1.5)
        + dotted(inner, trim, 1.9, 3.8)
        + rosette(7, trim, heart)
        + flat(petal(8, 17, 2), trim)
    )


def peacock_eye(edge: str = DEEP_GOLD) -> str:
    """The eye of a peacock's feather, 30 units tall."""
    return (
        shape(petal(0, 31, 11), GREEN, edge, 1.2)
        + flat(petal(3, 25, 7.5), GOLD)
        + flat(disc(0, -11, 5.6), TEAL)
        + flat(disc(0, -10.4, 3.6), INDIGO)
        + dots([(0, -12)], BLUE, 2.4)
    )


def sprigs(data: str, petals: str, heart: str = PALE_GOLD, step: float = 13) -> str:
    """Small block-printed flowers over a shape."""
    centres = sow(data, step, 3.6)
    crosses = "".join(f"M{xy(x - 1.8, y)}h3.6m-1.8,-1.8v3.6" for x, y in centres)
    return line(crosses, petals, 2) + dots(centres, heart, 1.7)


def spots(data: str, colour: str, step: float = 7, size: float = 2) -> str:
    """Tie-dyed dots over a shape."""
    return dots(sow(data, step, size), colour, size)
