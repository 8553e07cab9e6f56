import math
import subprocess
import sys
from collections import Counter
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from rummy_desktop.engine import Card
from rummy_desktop.widgets.style.art import suit_colour

ROOT = Path(__file__).parents[2]
ASSETS = ROOT / "assets"
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
FACES = [rank + suit for suit in "SHDC" for rank in RANKS] + ["JK"]
RECOLOURED = [f"four-colour/{rank}{suit}" for suit in "DC" for rank in RANKS]
CARDS = [*FACES, *RECOLOURED, "back"]
EMBLEMS = ["lotus", "peacock", "tiger", "elephant", "swan", "cobra"]

# The smallest card on the table, and its index when the next card overlaps it.
WIDTH, HEIGHT = 70, 98
INDEX_WIDTH, INDEX_HEIGHT = 21, 38
SMALLEST_EMBLEM = 28

# On linear RGB: Machado, Oliveira and Fernandes (2009), at full severity
VISIONS = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
}
RGB_TO_XYZ = ((0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505))
FOUR_COLOUR_FIVES = ["5S", "5H", "four-colour/5C", "four-colour/5D"]
LEAST_LAB_DISTANCE = 30
# WCAG asks 4.5 of small text and 3 of large, by usual vision.
LEAST_CONTRAST = {"usual": 4.5, "protanopia": 4, "deuteranopia": 4}


def render(path, width=WIDTH, height=HEIGHT):
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    painter = QPainter(image)
    QSvgRenderer(str(path)).render(painter)
    painter.end()
    return image


def inked(image, columns, rows):
    return {
        (x, y)
        for x in columns
        for y in rows
        if (colour := image.pixelColor(x, y)).alpha() == 255 and colour.lightness() < 150
    }


def drawings(folder):
    paths = [folder / "icon.svg", *folder.glob("cards/**/*.svg"), *folder.glob("emblems/*.svg")]
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}


@pytest.fixture(scope="module")
def images(qapp):
    return {name: render(ASSETS / "cards" / f"{name}.svg") for name in CARDS}


def test_the_files_are_what_the_script_draws(tmp_path):
    script = ROOT / "art" / "deck" / "draw_deck.py"
    sheet = tmp_path / "sheet.png"
    subprocess.run([sys.executable, script, "--out", tmp_path, "--sheet", sheet], check=True)

    drawn, stored = drawings(tmp_path), drawings(ASSETS)
    assert (
        set(drawn)
        == set(stored)
        == {
            "icon.svg",
            *(f"cards/{name}.svg" for name in CARDS),
            *(f"emblems/{name}.svg" for name in EMBLEMS),
        }
    )
    assert [name for name in drawn if drawn[name] != stored[name]] == []
    assert not QImage(str(sheet)).isNull()


def test_the_files_are_small_and_need_no_font_or_feature_that_qt_ignores():
    for name, text in drawings(ASSETS).items():
        tags = {element.tag.partition("}")[2] for element in ElementTree.fromstring(text).iter()}
        assert tags <= {"svg", "g", "path", "rect", "use"}, name
        assert len(text) < 25_000, name


def test_every_card_is_a_different_picture(images):
    assert len({bytes(image.constBits()) for image in images.values()}) == len(CARDS)


def test_every_card_fills_its_box_but_for_the_corners(images):
    for name, image in images.items():
        assert image.pixelColor(0, 0).alpha() == 0, name
        assert image.pixelColor(0, HEIGHT // 2).alpha() > 200, name
        assert image.pixelColor(WIDTH // 2, HEIGHT - 1).alpha() > 200, name


def test_every_card_is_drawn_in_both_halves_beyond_its_indices(images):
    middle = range(INDEX_WIDTH, WIDTH - INDEX_WIDTH)
    for name, image in images.items():
        assert len(inked(image, middle, range(HEIGHT // 2))) > 50, name
        assert len(inked(image, middle, range(HEIGHT // 2, HEIGHT))) > 50, name


def test_the_index_alone_tells_all_faces_apart_even_without_colour(images):
    shapes = {name: inked(images[name], range(INDEX_WIDTH), range(INDEX_HEIGHT)) for name in FACES}
    alike = [(a, b) for a, b in combinations(FACES, 2) if len(shapes[a] ^ shapes[b]) < 12]
    assert alike == []


def ink(image):
    """The colour in the middle of the index's suit sign."""
    return image.pixelColor(11, 30)


def seen_xyz(colour, vision):
    """Relative to white."""
    rgb = [
        v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in colour.getRgbF()[:3]
    ]
    seen = [min(1, max(0, dot(row, rgb))) for row in VISIONS[vision]]
    return [dot(row, seen) / sum(row) for row in RGB_TO_XYZ]


def dot(row, column):
    return sum(a * b for a, b in zip(row, column, strict=True))


def lab(xyz):
    x, y, z = (v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize(
    ("name", "colour"),
    [
        *(("5S", "#17161f"), ("5C", "#17161f"), ("5H", "#cc1626"), ("5D", "#cc1626")),
        *(("four-colour/5C", "#007c76"), ("four-colour/5D", "#1257c9")),
    ],
)
def test_suits_have_their_colours(images, name, colour):
    assert ink(images[name]).name() == colour


@pytest.mark.parametrize("four_colour", [False, True])
def test_chips_have_the_inks_of_the_deck(images, four_colour):
    for name in FOUR_COLOUR_FIVES if four_colour else ["5S", "5H", "5C", "5D"]:
        assert suit_colour(Card.parse(name[-2:]), four_colour).name() == ink(images[name]).name()


@pytest.mark.parametrize("vision", VISIONS)
def test_the_four_colours_are_distinct_and_readable(images, vision):
    inks = {name: seen_xyz(ink(images[name]), vision) for name in FOUR_COLOUR_FIVES}
    for one, other in combinations(inks, 2):
        assert math.dist(lab(inks[one]), lab(inks[other])) >= LEAST_LAB_DISTANCE, (one, other)
    paper = seen_xyz(images["5S"].pixelColor(8, HEIGHT // 2), vision)
    for name, xyz in inks.items():
        assert (paper[1] + 0.05) / (xyz[1] + 0.05) >= LEAST_CONTRAST[vision], name


def test_the_icon_keeps_its_card_and_its_heart_at_16_pixels(qapp):
    image = render(ASSETS / "icon.svg", 16, 16)
    colours = [image.pixelColor(x, y) for x in range(16) for y in range(16)]
    seen = Counter(
        "paper" if colour.lightness() > 220 else "heart"
        for colour in colours
        if colour.lightness() > 220 or colour.red() > 180 > 2 * colour.green()
    )
    assert seen["paper"] > 30
    assert seen["heart"] > 8


def emblem(name, size=SMALLEST_EMBLEM):
    return render(ASSETS / "emblems" / f"{name}.svg", size, size)


def colours_within(image, radius):
    """In Lab, for the pixels that near the middle."""
    size = image.width()
    return [
        lab(seen_xyz(image.pixelColor(x, y), "usual"))
        for x in range(size)
        for y in range(size)
        if math.dist((x + 0.5, y + 0.5), (size / 2, size / 2)) < radius
    ]


@pytest.mark.parametrize("name", EMBLEMS)
def test_an_emblem_is_round_with_a_gold_rim(qapp, name):
    assert QSvgRenderer(str(ASSETS / "emblems" / f"{name}.svg")).viewBox().size() == QSize(100, 100)
    image = emblem(name, 200)
    for degrees in range(5, 360, 10):
        x, y = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        assert image.pixelColor(int(100 + 94 * x), int(100 + 94 * y)).name() == "#e9b949", degrees
    assert {image.pixelColor(x, y).alpha() for x in (25, 174) for y in (25, 174)} == {0}


def ground(name):
    """The commonest colour just inside the rim."""
    image = emblem(name, 200)
    around = (
        image.pixelColor(int(100 + 86 * math.cos(angle)), int(100 + 86 * math.sin(angle))).name()
        for angle in map(math.radians, range(360))
    )
    return lab(seen_xyz(QColor(Counter(around).most_common(1)[0][0]), "usual"))


@pytest.mark.parametrize("name", EMBLEMS)
def test_a_small_emblem_has_an_animal_that_stands_out_from_its_ground(qapp, name):
    colours, behind = colours_within(emblem(name), 11), ground(name)
    apart = [math.dist(colour, behind) >= LEAST_LAB_DISTANCE for colour in colours]
    assert sum(apart) > len(apart) / 3


@pytest.mark.parametrize(("one", "other"), list(combinations(EMBLEMS, 2)))
def test_small_emblems_differ_in_their_grounds_and_over_most_of_their_faces(qapp, one, other):
    assert math.dist(ground(one), ground(other)) >= LEAST_LAB_DISTANCE
    pairs = zip(colours_within(emblem(one), 11), colours_within(emblem(other), 11), strict=True)
    apart = [math.dist(*pair) >= LEAST_LAB_DISTANCE for pair in pairs]
    assert sum(apart) > len(apart) / 2
