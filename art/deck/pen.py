"""SVG elements as strings, limited to what QtSvg draws.

Path data that this module reads (`stretch`, `sow`) uses absolute M, L, C and Z only.
"""

import math
import re
from collections.abc import Iterable

from palette import EDGE, GOLD, LINE, PAPER, WHITE

Point = tuple[float, float]

WIDTH, HEIGHT = 250, 350
CENTRE = (WIDTH / 2, HEIGHT / 2)
OUTLINE = 1.1
_PAIR = re.compile(r"(-?[\d.]+),(-?[\d.]+)")


def num(value: float) -> str:
    # Rounding twice keeps the last bit of a platform's sine out of the files.
    return f"{round(round(value, 6), 2) + 0.0:g}"


def xy(x: float, y: float) -> str:
    return f"{num(x)},{num(y)}"


def polar(radius: float, degrees: float) -> Point:
    """The point at that angle, clockwise from straight up."""
    angle = math.radians(degrees)
    return radius * math.sin(angle), -radius * math.cos(angle)


def disc(x: float, y: float, radius: float) -> str:
    """Path data for a circle."""
    arc = f"a{xy(radius, radius)} 0 1 0 "
    return f"M{xy(x - radius, y)}{arc}{xy(2 * radius, 0)}{arc}{xy(-2 * radius, 0)}Z"


def flat(data: str, fill: str, opacity: float = 1) -> str:
    faded = f' fill-opacity="{opacity}"' if opacity < 1 else ""
    return f'<path d="{data}" fill="{fill}"{faded}/>'


def shape(data: str, fill: str, stroke: str = LINE, width: float = OUTLINE) -> str:
    return f'<path d="{data}" fill="{fill}" stroke="{stroke}" stroke-width="{num(width)}"/>'


def line(data: str, stroke: str = LINE, width: float = OUTLINE, extra: str = "") -> str:
    return f'<path d="{data}" stroke="{stroke}" stroke-width="{num(width)}"{extra}/>'


def cord(data: str, colour: str, width: float, edge: str = LINE) -> str:
    """A thick line with an outline."""
    return line(data, edge, width + 1.8) + line(data, colour, width)


def dotted(data: str, colour: str, size: float, step: float) -> str:
    return line(data, colour, size, f' stroke-dasharray=".1 {num(step)}"')


def pearls(data: str, size: float = 3, colour: str = WHITE) -> str:
    return dotted(data, LINE, size + 1.1, size + 0.5) + dotted(data, colour, size, size + 0.5)


def braid(data: str, width: float, stones: str, colour: str = GOLD) -> str:
    """A band of gold set with stones."""
    return cord(data, colour, width) + dotted(data, stones, width * 0.5, width * 0.95)


def dots(points: Iterable[Point], colour: str, size: float) -> str:
    return line("".join(f"M{xy(x, y)}h.1" for x, y in points), colour, size)


def jewel(x: float, y: float, radius: float, stone: str) -> str:
    return shape(disc(x, y, radius), GOLD, width=0.8) + flat(disc(x, y, radius * 0.58), stone)


def place(
    body: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, flip: bool = False
) -> str:
    steps = [f"translate({xy(x, y)})"] if x or y else []
    if turn:
        steps.append(f"rotate({num(turn)})")
    if flip or scale != 1:
        steps.append(f"scale({xy(-scale if flip else scale, scale)})")
    return f'<g transform="{" ".join(steps)}">{body}</g>' if steps else body


def mirrored(body: str) -> str:
    return body + place(body, flip=True)


def _repeat(name: str, body: str, transforms: Iterable[str]) -> str:
    copies = "".join(f'<use xlink:href="#{name}" transform="{each}"/>' for each in transforms)
    return f'<g id="{name}">{body}</g>{copies}'


def ring(name: str, body: str, count: int) -> str:
    """`body` repeated around the origin. `name` must be unique in its file."""
    return _repeat(name, body, (f"rotate({num(360 * i / count)})" for i in range(1, count)))


def both_ends(name: str, body: str) -> str:
    """`body`, and the same again with the card turned upside down."""
    return _repeat(name, body, [f"rotate(180 {num(CENTRE[0])} {num(CENTRE[1])})"])


def stretch(data: str, factor: float) -> str:
    return _PAIR.sub(lambda pair: xy(float(pair[1]) * factor, float(pair[2])), data)


def _polygon(data: str) -> list[Point]:
    corners: list[Point] = []
    for command, operands in re.findall(r"([MLC])([^MLCZ]*)", data):
        points = [complex(float(x), float(y)) for x, y in _PAIR.findall(operands)]
        if command == "C":
            a, (b, c, d) = complex(*corners[-1]), points
            points = [
                (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d
                for t in (i / 8 for i in range(1, 9))
            ]
        corners += [(point.real, point.imag) for point in points]
    return corners


def _inside(corners: list[Point], x: float, y: float) -> bool:
    edges = zip(corners, corners[1:] + corners[:1], strict=True)
    crossings = sum(
        (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
        for (x0, y0), (x1, y1) in edges
    )
    return crossings % 2 == 1


def sow(data: str, step: float, margin: float) -> list[Point]:
    """A half-drop grid inside a shape. QtSvg cannot clip, so patterns are cut out here."""
    corners = _polygon(data)
    xs, ys = [x for x, _ in corners], [y for _, y in corners]
    grid = [
        (round(min(xs)) + (column + row % 2 / 2) * step, round(min(ys)) + row * step * 0.7)
        for row in range(int((max(ys) - min(ys)) / (step * 0.7)) + 1)
        for column in range(int((max(xs) - min(xs)) / step) + 1)
    ]
    around = [polar(margin, angle) for angle in range(10, 360, 60)]
    return [(x, y) for x, y in grid if all(_inside(corners, x + u, y + v) for u, v in around)]


def document(body: str, width: int = WIDTH, height: int = HEIGHT) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="0 0 {width} {height}">\n'
        f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">\n{body}\n</g>\n</svg>\n'
    )


def panel(inset: float, radius: float, fill: str, stroke: str = "none", width: float = 1) -> str:
    """A rounded rectangle, `inset` from the card's edge."""
    return (
        f'<rect x="{num(inset)}" y="{num(inset)}" width="{num(WIDTH - 2 * inset)}" '
        f'height="{num(HEIGHT - 2 * inset)}" rx="{num(radius)}" fill="{fill}" '
        f'stroke="{stroke}" stroke-width="{num(width)}"/>'
    )


def card(*layers: str) -> str:
    return document("\n".join([panel(1, 15, PAPER, EDGE, 2), *layers]))
