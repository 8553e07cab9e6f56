"""Each fact is given when it is true, and only then."""

import re

import pytest
from packs import FAR, NEARLY, played, rigged, run_down

from rummy_desktop.coach.choices import move_name
from rummy_desktop.coach.reasons import reasons
from rummy_desktop.engine import Move

NO_PURE = "2H 4D 6H 9S 10S QD KH 3C 3C KC 8D AS 5S"


def why(deal, move):
    return "; ".join(map(str, reasons(deal.view(deal.turn), Move.parse(move))))


@pytest.mark.parametrize(
    ("deal", "move", "said", "unsaid"),
    [
        (rigged(NO_PURE, open_card="JS"), "pile", "gives you your pure sequence", "stay at"),
        (rigged(NO_PURE, open_card="JS"), "pile", "brings you closer", "is wild"),
        (rigged(open_card="KD"), "pile", "still needed stay at 1", "pure|closer|cut"),
        (rigged(open_card="2D"), "pile", "cut your penalty from 8 to 2", "closer"),
        (rigged(), "stock", "your penalty stands at 8", "last card"),
        (run_down(rigged(FAR, NEARLY), 1), "stock", "this is the last card", "no pure"),
        (rigged(NO_PURE.replace("2H", "JS")), "drop", "no second", "pure"),
    ],
)
def test_a_draw_or_a_drop(deal, move, said, unsaid):
    assert said in why(deal, move) and not re.search(unsaid, why(deal, move))


def test_a_discard_is_set_against_what_the_computer_threw_and_not_the_person():
    deal = played(rigged(NO_PURE, stock="9D JH JH"), "stock", "discard 9D", "stock", "discard KH")
    deal = played(deal, "stock")
    assert "looks safe: the computer threw KH" in why(deal, "discard KC")
    assert "threw" not in why(deal, "discard 8D")
    shares = re.findall(r"(\d+)%", " ".join(why(deal, str(move)) for move in deal.legal_moves()))
    assert shares and all(5 <= int(share) <= 100 for share in shares)


def test_taking_names_the_top_card():
    view = played(rigged(stock="2H 3H"), "stock", "discard 2H", "stock", "discard KH").view(0)
    assert str(move_name(Move.parse("pile"), view)) == "Take KH"
