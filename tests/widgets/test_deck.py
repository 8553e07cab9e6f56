import subprocess
import sys
from collections import Counter
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

ROOT = Path(__file__).parents[2]
ASSETS = ROOT / "assets"
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
FACES = [rank + suit for suit in "SHDC" for rank in RANKS] + ["JK"]
RECOLOURED = [f"four-colour/{rank}{suit}" for suit in "DC" for rank in RANKS]
CARDS = [*FACES, *RECOLOURED, "back"]

# The smallest card on the table, and its index when the next card overlaps it.
WIDTH, HEIGHT = 70, 98
INDEX_WIDTH, INDEX_HEIGHT = 21, 38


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
    paths = [folder / "icon.svg", *(folder / "cards").rglob("*.svg")]
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}


@pytest.fixture(scope="module")
def images(qapp):
    return {name: render(ASSETS / "cards" / f"{name}.svg") for name in CARDS}


def test_the_files_are_what_the_script_draws(tmp_path):
    script = ROOT / "art" / "deck" / "draw_deck.py"
    sheet = tmp_path / "sheet.png"
    subprocess.run([sys.executable, script, "--out", tmp_path, "--sheet", sheet], check=True)

    drawn, stored = drawings(tmp_path), drawings(ASSETS)
    assert set(drawn) == set(stored) == {"icon.svg", *(f"cards/{name}.svg" for name in CARDS)}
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


@pytest.mark.parametrize(
    ("name", "channel"), [("5H", 0), ("5D", 0), ("four-colour/5C", 1), ("four-colour/5D", 2)]
)
def test_suits_have_their_colours(images, name, channel):
    sign = images[name].pixelColor(11, 30).getRgb()[:3]
    assert all(sign[channel] > sign[other] + 50 for other in range(3) if other != channel)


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
