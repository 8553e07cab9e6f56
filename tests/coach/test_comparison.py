"""The one sentence that sets a move against a better one."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from packs import FAR, HOPELESS, played, rigged

from rummy_desktop.coach.choices import Choice, about_equal
from rummy_desktop.coach.comparison import compare
from rummy_desktop.coach.hints import weigh
from rummy_desktop.coach.outs import outs
from rummy_desktop.coach.review import review
from rummy_desktop.engine import Card, Deal, Move, distance, parse_cards, penalty
from rummy_desktop.engine.cards import without
from rummy_desktop.engine.hand import sequences_held
from rummy_desktop.opponent import make_player
from rummy_desktop.storage.files import read_deal
from rummy_desktop.tools.arena.playing import play_out
from rummy_desktop.tools.explain import review_data

DATA = Path(__file__).parents[1] / "data"
DROPPABLE = rigged(HOPELESS, FAR.replace("AS", "JC"), open_card="2H", stock="5D 6S 2S 3H 5C")
NO_PURE = "2H 4D 6H 9S 10S QD KH 3C 3C KC 8D AS 5S"


def why(deal, move, best):
    return compare(deal.view(0), Move.parse(move), Move.parse(best))


def counted(view, card):
    """The facts of a discard, by drawing every unseen card."""
    kept, wild = without(view.hand, card), view.wild
    drawn = [(*kept, one) for one in view.unseen().elements()]
    return {
        "penalty": penalty(kept, wild),
        "distance": distance(kept, wild),
        "outs": sum(distance(hand, wild) < distance(kept, wild) for hand in drawn),
        "pure_outs": sum(bool(sequences_held(hand, wild)) for hand in drawn),
    }


def test_every_reason_is_true_favours_the_better_move_and_is_short():
    checked = Counter()
    for number in range(8):
        deal, _ = play_out(Deal.numbered(number), [make_player("beginner"), make_player("strong")])
        for decision in review(deal).decisions:
            if not decision.grade.flagged:
                continue
            view, move, best = decision.view, decision.move, decision.best.move
            said = compare(view, move, best)
            assert len(str(said.sentence).split()) <= 30 and set(said.cards) <= set(view.hand)
            if move.card and best.card and not view.winning_cards():
                mine, better = counted(view, move.card), counted(view, best.card)
                for fact, *values in (one for one in said.because if one.fact in mine):
                    assert values == [mine[fact], better[fact]]
                    assert (better[fact] > mine[fact]) == fact.endswith("outs")
                    checked[fact] += 1
    assert len(checked) == 4


def test_an_open_draw_to_a_pure_sequence_is_the_reason_for_keeping_a_card():
    done = review(read_deal(DATA / "backwards-reasons.rummy").deal)
    flagged = replace(done.decisions[-1], loss=3)  # whatever the weights make of it
    (last,) = review_data(replace(done, decisions=(flagged,)))["decisions"]
    assert last["sentence"].startswith("Keep 10C: with 9C it can become your first pure sequence")
    assert "loose" not in last["why_move"][0]
    first = last["because"][0]
    assert first["fact"] == "pure_outs" and first["best"] > first["move"]


@pytest.mark.parametrize(
    ("deal", "move", "best", "said"),
    [
        (played(rigged(stock="QS"), "stock"), "discard 8H", "declare 8H", "Declare with 8H"),
        (rigged(open_card="QS"), "stock", "pile", "Take QS: it lets you declare"),
        (rigged(NO_PURE, open_card="JS"), "stock", "pile", "it gives you your pure sequence"),
        (rigged(NO_PURE, open_card="7H"), "stock", "pile", "Take 7H: a wild"),
        (rigged(), "pile", "stock", "KC brings you no closer, and 21 of the 91"),
        (rigged(), "drop", "stock", "Play on: "),
        (DROPPABLE, "stock", "drop", "points on average"),
        (played(rigged(stock="KS"), "stock"), "discard 5H", "discard KS", "with 4H 6H, and"),
        (played(rigged(stock="KS"), "stock"), "discard 7D", "discard KS", "Keep 7D: a wild"),
        (rigged(NO_PURE, open_card="JS"), "pile", "stock", "a judgement"),
    ],
)
def test_each_kind_of_choice_has_its_sentence(deal, move, best, said):
    assert said in str(why(deal, move, best).sentence)


def test_a_real_merit_of_the_other_move_is_named():
    deal = played(rigged("2C 3C 4C 9S 10S 5D 5H 5S 2H KD KH KS 8H", stock="5C"), "stock")
    said = why(deal, "discard 10S", "discard 2H")
    assert str(said.sentence).startswith("Keep 10S")
    assert str(said.sentence).endswith(", though your penalty is higher.")


def test_a_reason_to_draw_is_not_contradicted_by_its_own_trade():
    said = set()
    for number in range(150):
        said.add(str(why(Deal.numbered(number), "pile", "stock").sentence))
    assert any("no closer" in one for one in said)
    assert not any("no closer" in one and "fewer cards" in one for one in said)


def test_of_equal_discards_the_one_that_exposes_less_leads():
    view = played(rigged(stock="KS"), "stock").view(0)
    points = {"discard 8H": 30.4, "discard KS": 30.0, "discard 5H": 20.0}
    equal = about_equal(view, [Choice(Move.parse(move), worth) for move, worth in points.items()])
    assert [str(choice.move) for choice in equal] == ["discard KS", "discard 8H"]


@pytest.mark.parametrize(
    ("card", "best", "lost"), [("KS", "KS", 0), ("8H", "8H", 0), ("5H", "KS", 10.5)]
)
def test_a_review_agrees_with_the_hint_on_equal_discards(monkeypatch, card, best, lost):
    points = {"discard 8H": 30.5, "discard KS": 30.0, "discard 5H": 20.0}
    choices = [Choice(Move.parse(move), worth) for move, worth in points.items()]
    monkeypatch.setattr(
        "rummy_desktop.coach.review.weigh",
        lambda view, level: choices if view.has_drawn else weigh(view, level),
    )
    decision = review(played(rigged(stock="KS"), "stock", f"discard {card}")).decisions[-1]
    assert (str(decision.best.move), decision.loss) == (f"discard {best}", lost)


def test_the_cards_for_a_first_pure_sequence_are_listed_with_what_they_make():
    found = outs(read_deal(DATA / "missing-outs.rummy").deal.view(0))
    assert set(parse_cards("KS 2C")) <= set(found.pure)
    assert set(found.makes(Card.parse("KS"))) == set(parse_cards("JS QS KS"))
    ready = outs(rigged().view(0))
    assert not ready.pure and Card.parse("QS") in ready.makes(Card.parse("QS"))


def test_playing_on_is_worth_more_against_a_weaker_level():
    view = rigged(NO_PURE).view(0)
    beginner, expert = (
        next(c.points for c in weigh(view, level) if str(c.move) == "stock")
        for level in ("beginner", "expert")
    )
    assert beginner > expert + 5


def test_it_drops_far_fewer_hands_against_the_default_level():
    views = [Deal.numbered(number).view(0) for number in range(200)]
    casual, expert = (
        sum(str(weigh(view, level)[0].move) == "drop" for view in views)
        for level in ("casual", "expert")
    )
    assert 0 < casual < 0.75 * expert


def test_staying_in_a_hopeless_hand_is_charged_once(monkeypatch):
    def hopeless(view, level):
        moves = sorted(view.legal_moves(), key=lambda move: str(move) != "drop")
        return [Choice(move, -20 if str(move) == "drop" else -60) for move in moves]

    monkeypatch.setattr("rummy_desktop.coach.review.weigh", hopeless)
    deal = played(DROPPABLE, "stock", "discard 5D", "stock", "discard 6S", "stock")
    assert [decision.loss for decision in review(deal).decisions] == [40, 0, 0]
