"""Draw the cards, the players' emblems and the application's icon into assets/."""

import argparse
from pathlib import Path

from back_and_icon import back, icon
from contact_sheet import contact_sheet
from courts import court
from emblems import emblems
from indices import GLYPHS, index
from joker import joker
from numbers_and_aces import ace, number
from palette import FOUR_COLOUR_INK, TWO_COLOUR_INK
from pen import card

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def face(rank: str, suit: str, ink: str) -> str:
    if rank == "A":
        middle = ace(suit, ink)
    elif rank in ("J", "Q", "K"):
        middle = court(rank, suit, ink)
    else:
        middle = number(rank, suit, ink)
    return card(middle, index(rank, suit, ink))


def deck() -> dict[str, str]:
    """Each card's SVG, by its path under assets/cards without the extension."""
    cards = {
        f"{folder}{rank}{suit}": face(rank, suit, ink)
        for folder, inks in (("", TWO_COLOUR_INK), ("four-colour/", FOUR_COLOUR_INK))
        for suit, ink in inks.items()
        for rank in GLYPHS
    }
    return cards | {"JK": card(joker()), "back": card(back())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ASSETS, help="write here instead of assets/")
    parser.add_argument("--sheet", metavar="FILE.png", help="also save a picture of the whole deck")
    options = parser.parse_args()

    cards = deck()
    files = {f"cards/{name}.svg": svg for name, svg in cards.items()} | {"icon.svg": icon()}
    files |= {f"emblems/{name}.svg": svg for name, svg in emblems().items()}
    for name, svg in files.items():
        path = options.out / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(svg, encoding="utf-8", newline="\n")
    if options.sheet and not contact_sheet(cards, icon()).save(options.sheet):
        parser.error(f"cannot write {options.sheet}")


if __name__ == "__main__":
    main()
