from rummy_desktop.engine import Card, Rank, parse_cards
from rummy_desktop.engine.cards import write_cards
from rummy_desktop.play.layout import Held, Layout, Place


def laid(text):
    return Layout.dealt(tuple(map(parse_cards, text.split("|"))))


def text(layout):
    return " | ".join(map(write_cards, layout.cards))


def test_groups_are_judged_as_they_change():
    layout = laid("4H 5H 6H | JD JC JS | 7D | 9S 10S")
    kinds = [verdict.kind for verdict in layout.verdicts(Rank.SEVEN)]
    assert kinds == ["pure sequence", "set", None, None]
    layout = layout.placed(layout.groups[2], Place(layout.held[-1], after=True))
    assert text(layout) == "4H 5H 6H | JD JC JS | 9S 10S 7D"
    assert layout.verdicts(Rank.SEVEN)[2].kind == "impure sequence"


def test_of_two_twins_the_coach_points_at_the_one_that_it_means():
    layout = laid("9D 10D | 9S 9C 9D")
    paired, ten, *_, in_set = layout.held
    assert layout.find_spare(paired.card, Rank.TWO) is paired
    assert set(layout.find_together(parse_cards("9D 10D"))) == {paired, ten}
    assert paired not in layout.find_together(parse_cards("9S 9C 9D"))
    assert set(layout.find_together(parse_cards("9D 9D"))) == {paired, in_set}


def test_nudging_walks_a_card_through_every_spot_and_back():
    start = layout = laid("4H 5H 6H | 2C 3C 4C 9S 10S 7D JD JC JS 8H")
    card, seen = layout.held[0], set()
    for _ in range(30):
        seen.add(layout := layout.nudged(card, 1))
    assert layout.groups[-1] == (card,) and len(seen) == 15
    for _ in range(15):
        layout = layout.nudged(card, -1)
    assert layout == start


def test_a_new_card_goes_last_but_spoils_no_meld():
    new = Held(Card.parse("KD"))
    assert text(laid("2C | 4H 5H 6H").with_last(new, Rank.SEVEN)) == "2C | 4H 5H 6H | KD"
    assert text(laid("4H 5H 6H | 2C").with_last(new, Rank.SEVEN)) == "4H 5H 6H | 2C KD"


def test_grouping_puts_the_cards_first_in_reading_order():
    layout = laid("6H 2C | 4H | 7D 9S")
    chosen = [held for held in layout.held if str(held.card) in "6H 4H 7D"]
    assert text(layout.grouped(chosen, Rank.SEVEN)) == "4H 7D 6H | 2C | 9S"
