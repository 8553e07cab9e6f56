"""What the coach says of a move, and of one move beside a better."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from packs import FAR, HOPELESS, played, rigged

from rummy_desktop.coach.choices import Choice, Grade, about_equal, cost
from rummy_desktop.coach.comparison import compare, explain
from rummy_desktop.coach.drops import why_drop
from rummy_desktop.coach.explanation import Strength
from rummy_desktop.coach.hints import advised, hint, weigh
from rummy_desktop.coach.outlook import outlook
from rummy_desktop.coach.reasons import reasons
from rummy_desktop.coach.review import Decision, Review, review
from rummy_desktop.coach.roles import Account
from rummy_desktop.coach.weak_cards import for_throwing
from rummy_desktop.engine import Card, Deal, Move, parse_cards, penalty
from rummy_desktop.engine.moves import DROP, PILE, STOCK
from rummy_desktop.engine.rules import Rules
from rummy_desktop.models.review_summary import summary_of
from rummy_desktop.opponent import make_player
from rummy_desktop.play.reviewing import decisions_in
from rummy_desktop.storage.files import read_deal
from rummy_desktop.tools.arena.playing import play_out
from rummy_desktop.tools.explain import review_data

DATA = Path(__file__).parents[1] / "data"
DROPPABLE = rigged(HOPELESS, FAR.replace("AS", "JC"), open_card="2H", stock="5D 6S 2S 3H 5C")
NO_PURE = "2H 4D 6H 9S 10S QD KH 3C 3C KC 8D AS 5S"
SPARE_KING = played(rigged(stock="KS"), "stock")
WATCHED = played(
    rigged(NO_PURE, stock="9D JH"), "stock", "discard 9D", "pile", "discard KH", "stock"
)


def why(deal, move, best):
    return compare(deal.view(0), Move.parse(move), Move.parse(best))


@pytest.mark.parametrize(
    ("name", "move", "said"),
    [
        ("lone-ace", "discard AS", "AS goes with nothing in your hand, and counts 10."),
        (
            "two-kings",
            "discard KD",
            "You hold two KD. They cannot share a meld, and each counts 10.",
        ),
        ("ace-three-queen", "discard AH", "2H 4H already waits for 3H, so it does not need AH"),
        (
            "sevens",
            "stock",
            "7H makes a set, but that saves nothing until you have a second sequence",
        ),
        (
            "pool-on-72",
            "drop",
            "You are on 72, so an ordinary loss puts you out. A drop leaves you in, on 92.",
        ),
    ],
)
def test_a_hint_says_what_a_player_would(name, move, said):
    saved = read_deal(DATA / f"{name}.rummy")
    assert said in str(explain(saved.view(0), Move.parse(move), saved.level_faced).sentence)


def test_a_hint_names_its_own_card_and_every_sentence_is_short_and_has_no_tally():
    kinds = Counter()
    for number in range(10):
        deal, _ = play_out(Deal.numbered(number), [make_player("beginner"), make_player("strong")])
        for decision in review(deal).decisions:
            view = decision.view
            advice = hint(view, weigh(view), "expert")
            assert len(advice.equals) <= 2
            for one in (advice, decision.advice()):
                said = str(one.sentence or "")
                assert len(said.split()) <= 45 and not re.search("though|unseen cards", said)
            if card := advice.best.card:
                kinds["named" if str(card) in str(advice.sentence) else str(advice.sentence)] += 1
    assert kinds.pop("named") > 12 * kinds.total() and all("judgement" in one for one in kinds)


def test_a_review_says_what_the_card_would_have_done_and_keeps_its_released_keys():
    done = review(read_deal(DATA / "backwards-reasons.rummy").deal)
    flagged = replace(done.decisions[-1], loss=3)  # whatever the weights make of it
    (last,) = review_data(replace(done, decisions=(flagged,)))["decisions"]
    assert last["sentence"].startswith("10C goes with 9C, and ") and last["why_move"]
    first = last["because"][0]
    assert first["fact"] == "pure_outs" and first["best"] > first["move"]


@pytest.mark.parametrize(
    ("deal", "move", "best", "said"),
    [
        (played(rigged(stock="QS"), "stock"), "discard 8H", "declare 8H", "Without 8H, all 13"),
        (rigged(open_card="QS"), "stock", "pile", "QS completes your hand"),
        (
            rigged(NO_PURE, open_card="JS"),
            "stock",
            "pile",
            "JS gives you your pure sequence: 9S 10S JS",
        ),
        (rigged(NO_PURE, open_card="7H"), "stock", "pile", "7H is wild"),
        (rigged(), "pile", "stock", "KC is not that card"),
        (rigged(NO_PURE, open_card="KC"), "pile", "stock", "You already hold KC"),
        (rigged(), "drop", "stock", "one card from a win. Even a loss now costs only 8"),
        (DROPPABLE, "stock", "drop", "You have no pure sequence, and only 10H would give you one"),
        (SPARE_KING, "discard 5H", "discard KS", "5H is part of a sequence, 4H 5H 6H. KS goes"),
        (SPARE_KING, "discard 7D", "discard KS", "7D is wild"),
        (WATCHED, "discard 8D", "discard KC", "The computer took 9D, so 8D may be what it wants"),
        (rigged(NO_PURE, open_card="JS"), "pile", "stock", "judgement"),
        (SPARE_KING, "discard KS", "discard 5H", "judgement"),
    ],
)
def test_each_kind_of_choice_has_its_sentence(deal, move, best, said):
    assert said in str(why(deal, move, best).sentence)


def test_the_facts_of_a_discard_name_their_evidence():
    facts = " ".join(map(str, reasons(WATCHED.view(0), Move.parse("discard 8D"))))
    assert "took 9D" in facts and "penalty of 80" in facts and "%" not in facts


def test_in_a_pool_the_figures_are_chances_of_winning_the_match():
    saved = read_deal(DATA / "pool-on-72.rummy")
    choices = weigh(saved.view(0), saved.level_faced)
    chances = [choice.match_chance for choice in choices]
    assert "92" in str(hint(saved.view(0), choices, saved.level_faced).sentence)
    assert 0 < chances[-1] < chances[0] < 0.6
    assert "chance in the match" in str(cost(choices[0], choices[-1]))
    assert weigh(rigged().view(0))[0].match_chance is None
    saved = saved.after(DROP)
    done = Review.of(saved.deal, tuple(decisions_in(saved)))
    names, figures = zip(*summary_of(done).lines, strict=True)
    *parts, end = (int(text.replace("−", "-").rstrip("%")) for text in figures)
    assert sum(parts) == end and -80 < done.dealt < 80 and not any("draws" in one for one in names)


def test_someone_who_never_drew_has_no_luck_of_the_draws():
    for moves, lucky in (("drop",), False), ((str(STOCK),), True):
        lines = dict(summary_of(review(played(rigged(), *moves))).lines)
        assert ("Luck of the draws" in lines) == lucky


def test_of_equal_discards_the_one_that_exposes_less_leads():
    view = played(rigged(stock="KS"), "stock").view(0)
    points = {"discard 8H": 30.4, "discard KS": 30.0, "discard 5H": 20.0}
    equal = about_equal(view, [Choice(Move.parse(move), worth) for move, worth in points.items()])
    assert [str(choice.move) for choice in equal] == ["discard KS", "discard 8H"]


@pytest.mark.parametrize(
    ("card", "best", "lost"), [("KS", "KS", 0), ("8H", "8H", 0), ("5H", "KS", 10)]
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


def set_up(hand, wild, pile="KC"):
    return Deal.set_up([parse_cards(hand)], Card.parse(wild), parse_cards(pile), turns=3).view(0)


@pytest.mark.parametrize(
    ("hand", "wild", "card", "said"),
    [
        ("7C 8C 9C 7H JH 9H 10H 10C 10D 4H 4C 4D 2S 2C", "JD", "2S", "Only 2S 2C are loose"),
        ("5C 6C 7C 7S 8S JD 10S QH KH AC 2C QS QH 5S", "JH", "QH", "enough to go with QS or KH"),
        ("AH 2H 3H 5C JK 7C 8C 2D 4D 7S 9S 8D 10D KS", "AS", "4D", "only 3D or a wild would"),
    ],
)
def test_a_discard_from_a_pair_is_told_as_the_cards_lie(hand, wild, card, said):
    assert said in str(explain(set_up(hand, wild), Move.parse(f"discard {card}")).sentence)


def test_a_second_copy_is_not_said_to_complete_the_meld_of_the_first():
    view = set_up("6C 7C 8C 10C JK QC 5S 5H 5D 4D 7D 8C 10S", "3D", "5D")
    assert "completes a set" not in str(explain(view, Move.parse("pile")).sentence)


@pytest.mark.parametrize(
    ("hand", "wild", "top", "move", "said"),
    [
        ("6H 7H 8H 9H 10H AS 2S JK 4S 5D 7D 2H 10D", "8D", "2S", "stock", "completes nothing"),
        ("10C JC QC 10D QD KD 7C 8C 3C 3D 2S 10H JC", "9H", "10C", "stock", "10C makes a set, but"),
        (
            "7S 8S 9S 10C JC JK KC 2D 3D 5C 7C 2C 4S",
            "AS",
            "3S",
            "stock",
            "with 4S, but completes nothing",
        ),
        ("4C 6C 8C 6H 8H QC AC JH JC JD 2D 8S QH", "10D", "JS", "stock", "only lengthen"),
        ("3C 5C 7C 9C 10C 2H 3H 5D 7D 2D 7H 9S 10H", "6D", "10D", "stock", "makes a set, but"),
        ("4C 5C 6C 5S JK 7S 8S QS 3S AS 9C 10C 4H", "3D", "10S", "stock", "10S is not that card"),
        (
            "10S JS KS 6S 6C 6D 2S 2H 7H 7C 9D 10H KH",
            "5H",
            "6H",
            "stock",
            "only lengthen 6S 6C 6D",
        ),
        ("AC 2C 3C 5C KH AH 3H 4S 8D AS AS 10H JD", "5D", "2S", "pile", "regroup as AS 2S 5C 4S"),
    ],
)
def test_the_open_card_is_told_with_all_that_the_hand_holds(hand, wild, top, move, said):
    assert said in str(explain(set_up(hand, wild, top), Move.parse(move)).sentence)


def test_one_card_from_a_win_is_said_only_of_a_hand_that_looks_it():
    view = set_up("4H 5H 6H 2C 3C 4C 9S 10S 7D JD JC JS 8H", "7S", "KD")
    assert str(explain(view, STOCK).sentence).endswith("KD is not that card.")
    view = set_up("AC 3C 5C 5H 6H 3S 5S QS QH QD 6H JK 4D", "6S", "3H")
    assert "pure sequence" in str(explain(view, STOCK).sentence)


@pytest.mark.parametrize(
    ("top", "said"),
    [("3H", "3H fits 4H 5H 6H, but that does not win."), ("QD", "QD fits 9D 10D JD, but that")],
)
def test_a_tempting_open_card_is_given_its_due(top, said):
    view = set_up("4H 5H 6H 2C 3C 4C 9D 10D JD KS KH 5C 2S", "8S", top)
    assert str(explain(view, STOCK).sentence).startswith(said)


def test_a_card_that_would_spoil_the_pure_sequence_does_not_extend_it():
    view = set_up("3S 4S 5S 10D JD KC AC 7D 8S AH AH 10C JD", "3C", "7S")
    said = " ".join(str(explain(view, move).sentence) for move in (PILE, STOCK))
    assert "3S 4S 5S" not in said


def test_a_regrouping_names_the_meld_that_takes_a_wild_from_a_pure_sequence():
    view = set_up("9S 10S JS AD 2D 3D 7C 3S 9C 4S 4H 4D 5H 5C", "3C", "KS")
    assert "7C 3D 9C and 5H 5C 3S" in str(explain(view, Move.parse("discard AD")).sentence)


@pytest.mark.parametrize(
    ("hand", "wild", "card", "said"),
    [
        ("2S 3S 4S 5D 6D 7D 10C JC 8H QD AH 5H KS 2C", "JH", "10C", "only with JC, which is wild"),
        ("2S 3S 4S 5D 6D 7D 10C JC 8H 8D AH 4H KS 2C", "JH", "10C", "none of your loose cards"),
        ("7S 9S 10S 2C 3C 6H 6C 9D 5D KH AD 4H QC 8H", "5C", "10S", "No JS is left. 7S 9S already"),
    ],
)
def test_a_neighbour_that_a_player_would_count_on_is_accounted_for(hand, wild, card, said):
    view = set_up(hand, wild, "JS JS")
    assert said in str(explain(view, Move.parse(f"discard {card}")).sentence)


@pytest.mark.parametrize(
    ("hand", "wild", "top", "move", "said"),
    [
        ("9H 10H JH QH 9C 2S 4D 6S KD KS AC 7D 4C", "3D", "9D", "stock", "9D makes a set, but"),
        ("9C 10C JC JK KD AD JS JH JD 7S 7C 3C 8S", "3D", "5S", "pile", "once you regroup"),
        ("4S 6S 7S AH 2H 4H 7H QH AC 2C 4C 7C QC", "10S", "7D", "stock", "only adds to a set"),
        ("JC QC KC 7S KC 9S 10H JH 4H 6H 5S 7D 9C", "KD", "JS", "stock", "your pure sequence"),
        ("4H 5H 6H JC QC AC 2S 2C 2D 7S 7D 4D 6C", "8D", "KC", "pile", "JC QC KC AC"),
        ("QS KS AS 7S 8S 9S 5S 5C 5D 3C 5C AD 2D", "10S", "5S", "stock", "You already hold 5S"),
        ("5C 6C 7C 8C 9C 6D 3D 8D 6S 7S 3H AC JC", "3S", "10C", "pile", "completes your hand"),
        ("QH KH AH 9C 10C JK 4S 4H 4D KS KC 5C 9H", "QC", "2C", "stock", "2C goes with no"),
        ("2H 4H 6H 7H 9H 3S 4S 2C 4C 7C 9C JK 3D", "JD", "5H", "pile", "4H 5H 6H 7H"),
        ("JS QS KS 7S 8S 9S 5H 5C 5D 8D 3D KD KD", "8H", "JS", "stock", "7S 8S 9S 8D JS"),
    ],
)
def test_the_melds_named_are_those_that_a_player_would_lay(hand, wild, top, move, said):
    assert said in str(explain(set_up(hand, wild, top), Move.parse(move)).sentence)


def test_a_wild_in_the_only_pure_sequence_is_kept_for_that():
    view = set_up("10S JS QS 7S 9S 10S 9C 10C 4S 4C 6H 6D 2H 9D", "JC")
    why = compare(view, Move.parse("discard JS"), Move.parse("discard 9D"))
    assert str(why.sentence).startswith("JS is part of your only pure sequence")


def test_a_pure_sequence_is_not_called_the_only_one_beside_another():
    view = set_up("3H 4H 5H 6H AC 2C 3C 10C JC 5D 7D 5C 10S JD", "2S")
    why = compare(view, Move.parse("discard 4H"), Move.parse("discard AC"))
    assert "only pure" not in str(why.sentence)


def test_a_hint_says_why_a_twin_of_the_card_taken_is_safe():
    deal = played(
        rigged(NO_PURE.replace("9S", "JC").replace("8D", "8C"), stock="9D 9D"),
        "stock",
        "discard 9D",
        "pile",
        "discard KH",
    )
    why = explain(played(deal, "stock").view(0), Move.parse("discard 9D"))
    assert "has one 9D already" in str(why.sentence)


def test_no_discard_is_made_to_sound_harmless_beside_a_win():
    view = played(rigged(stock="QS"), "stock").view(0)
    assert [str(one) for one in reasons(view, Move.parse("discard 8H"))] == [
        "This gives up the win: you can declare now."
    ]


def test_a_reason_that_is_as_true_of_the_card_played_is_not_given():
    view = set_up("2S 3S 4S 5D 6D 7D 9C 9H KS KH KD QC 2H 5C", "AS")
    why = compare(view, Move.parse("discard QC"), Move.parse("discard 5C"))
    assert "goes with" not in str(why.sentence)


def test_a_review_agrees_with_the_hint_to_drop_after_the_first_was_passed_up():
    for number in range(200):
        deal, _ = play_out(Deal.numbered(number), [make_player("mindist"), make_player("strong")])
        later = [one for one in review(deal).decisions if one.overstayed]
        if later:
            break
    view = later[0].view
    assert hint(view, weigh(view), "expert").best == DROP and later[0].best.move != DROP
    assert str(later[0].advice().sentence).startswith("A drop was still better")


def test_a_discard_that_ends_the_wait_for_a_win_is_never_as_good():
    view = set_up("AC 3C 5C 6C 8C 10C KC 10S 10H 6H 6H 2D 3H 8D", "6D")
    choices = [Choice(Move.parse("discard 2D"), 0), Choice(Move.parse("discard 10S"), -0.5)]
    assert hint(view, choices, "expert").equals == ()


@pytest.mark.parametrize(("chance", "said"), [(0.02, "nearly always"), (0.1, "9 times in 10")])
def test_the_odds_of_a_drop_are_not_rounded_in_the_hands_favour(chance, said):
    view = read_deal(DATA / "pool-on-72.rummy").view(0)
    view = replace(view, standings=replace(view.standings, totals=(0, 0, 0, 0)))
    ahead = outlook(view, STOCK, "expert")._replace(win_chance=chance)
    assert said in str(why_drop(view, ahead).sentence)


def test_a_wild_is_not_among_the_choices_shown_however_it_scores():
    view = set_up("QD KD 4S 6S JH KH 7S 7C 7D 10S JK 3C 4H 7D", "10H")
    moves = [Move.parse(f"discard {card}") for card in ("7D", "JK", "10S", "3C", "4H")]
    advice = hint(view, list(map(Choice, moves, (0, -0.3, -0.4, -3, -4))), "expert")
    assert [one.choice.move for one in advice.choices[:3]] == [moves[0], *moves[3:]]


def test_a_review_says_when_a_discard_is_cheap_only_because_a_drop_is_coming():
    hand, rules = parse_cards(f"{HOPELESS} JK"), Rules.club(2)
    view = Deal.set_up([hand], Card.parse("7C"), parse_cards("2H"), rules=rules, turns=3).view(0)
    joker = Move.parse("discard JK")

    def said(points):
        best = Choice(Move.parse(f"discard {HOPELESS.split()[0]}"), points)
        return str(Decision(view, joker, best, 0.5).advice().sentence)

    assert "soon drop" in said(-41) and "soon drop" not in said(-10)


def test_of_two_melds_with_a_twin_each_the_impure_one_is_broken():
    view = set_up("8C 9C 10C 10C JC JK 2H 3H 4H 5S 7D KS 9H AD", "6S")
    why = compare(view, Move.parse("discard 10C"), Move.parse("discard KS"))
    assert "8C 9C 10C" not in str(why.sentence)


def test_a_card_that_could_join_a_sequence_is_not_said_only_to_make_a_pair():
    view = set_up("9D 10D JD QD AH 3H 5H JH JC JD 3C 5D AD QC", "2H")
    assert "AD needs KD" in str(explain(view, Move.parse("discard AD")).sentence)


@pytest.mark.parametrize(("total", "said"), [(23, False), (26, True)])
def test_only_a_loss_that_the_hand_could_bring_is_said_to_put_the_player_out(total, said):
    view = read_deal(DATA / "pool-on-72.rummy").view(0)
    total += 76 - penalty(view.hand, view.wild)
    view = replace(view, standings=replace(view.standings, totals=(total, 0, 0, 0)))
    ahead = outlook(view, STOCK, "expert")._replace(win_chance=0.3, paid=49)
    assert ("puts you out" in str(why_drop(view, ahead).sentence)) == said


def test_more_owns_up_to_a_discard_that_sets_the_hand_back():
    view = set_up("7C 9C JC 9S 10S QS JH KH 5S 5H 5D 2C 7H 5D", "2D")
    back = [
        any("further from a win" in str(one) for one in reasons(view, Move.parse(move)))
        for move in ("discard QS", "discard 5D")
    ]
    assert back == [True, False]


def test_the_card_to_declare_with_is_the_loose_one_or_the_regrouping_is_named():
    view = set_up("9C 10C JC 2C 3C 4C 5C 7H 8D 8S 3S 3D JK 4S", "8H")
    assert str(hint(view, weigh(view), "expert").best) == "declare 4S"
    assert str(explain(view, Move.parse("declare 7H")).sentence).startswith("Regroup as")


def test_a_card_that_extends_a_run_or_adds_wins_is_not_passed_off_as_merely_cheap():
    view = set_up("6S 7S 8S 9S 2H 4H 5H 3D 5D AS AC AD 5S KS", "QC")
    assert "counts only" not in str(explain(view, Move.parse("discard KS")).sentence)
    view = set_up("9C 10C JC QC JH QH 3C 6S 6H 6C 6D 5H 7C JD", "3H")
    why = compare(view, Move.parse("discard 5H"), Move.parse("discard JD"))
    assert "counts only" not in str(why.sentence) and "win" in str(why.sentence)


def test_a_loose_card_with_one_way_to_a_pure_sequence_is_given_its_due():
    view = set_up("8S KS 9H JH 4C 6C 8C JC 5D 6D 8D 8D JD JS", "KH")
    role = Account(view, view.hand).role(Card.parse("9H"))
    assert "only 10H" in str(for_throwing(view, role, priced=False).sentence)


def test_a_penalty_that_needs_a_regrouping_says_so():
    view = set_up("3C 4C 5C 2S JS 4S 5S 10S QS 4S 9H 9D KH 7D", "JD")
    assert str(reasons(view, Move.parse("discard KH"))[-1]).endswith("if regrouped.")


def test_every_move_called_as_good_is_within_a_point_or_better():
    view = set_up("3H 4H 5H 2C 6C 9C QC 2D 7D 10D KS 5S 8S AH", "JD")
    moves = [Move.parse(f"discard {card}") for card in ("6C", "KS", "QC", "9C")]
    choices = [
        Choice(move, points) for move, points in zip(moves, (0, -0.9, -1.2, -9), strict=True)
    ]
    advice = hint(view, choices, "expert")
    assert (advice.best, advice.equals) == (moves[1], (moves[0], moves[2]))


def test_a_meld_that_is_not_on_the_table_is_called_a_regrouping():
    view = set_up("JH QH KH AH AH 7D 3H 4C 4D 7S 8C 9C 3H 3D", "7H")
    said = compare(view, Move.parse("discard 9C"), Move.parse("discard AH")).sentence
    assert str(said).startswith("9C can go in 8C 9C 7D, if you regroup")


def test_a_discard_that_gives_up_the_wait_for_a_win_is_no_drill():
    view = set_up("6H 7H 8H JD QD 4S 4H 4C 4D KS KH KC 2C 6S", "3S")
    said = compare(view, Move.parse("discard 6S"), Move.parse("discard 4H"))
    assert said.strength is Strength.WEAK


@pytest.mark.parametrize(
    ("hand", "wild", "top", "move", "said", "unsaid"),
    [
        ("4S 5S 8S 9S KH AH 7H 7C 4D 7H 8S AC 10C", "6D", "QH", "drop", "Even with QH", "no pure"),
        (
            "2D 3D 4D 5C 7C 8C 10C QC KC 3H 6D 8S QD",
            "4S",
            "AD",
            "pile",
            "two sequences: AD 2D 3D",
            "gives",
        ),
        ("5S 6S KS AS 8H 8C 8D 4C 6S 7D 9S AH 10H", "4S", "8S", "pile", "with 9S", "makes a set"),
        ("8S 9S 10S 4H 6H QS AS 8C 8D 4S 8D AH JD", "7H", "JS", "pile", "QS", "cuts your penalty"),
        ("6D 8D 10D QD 3H 5H 8S 8H KH KC AS 3C 3C", "AC", "KD", "pile", "KH KC KD. With QD", "JD"),
        (
            "4C 5C 6C 2S 3S 4S KH 6S 7S 7H 7C 2H 5D",
            "KC",
            "5S",
            "pile",
            "declare with 5D",
            "so you can",
        ),
        ("3C 4C 6H 7H 9S 9H 9C 2S 5S 6D 6D 8S KS", "JK", "9H", "stock", "already hold", "7H,"),
        ("2S 3S 4S 5S 6S 2H 8S 4H KH KC 2C 5D 7C", "8D", "AS", "stock", "lengthen", "breaking"),
        (
            "QC KC AC 7D AD 9D 3H 3D AH 4C 9C QD KH",
            "AD",
            "9D",
            "pile",
            "regroup as 9C 9D AH",
            "completes",
        ),
    ],
)
def test_a_draw_is_credited_with_what_it_really_does(hand, wild, top, move, said, unsaid):
    sentence = str(explain(set_up(hand, wild, top), Move.parse(move)).sentence)
    assert said in sentence and unsaid not in sentence


def test_a_penalty_is_quoted_only_if_no_regrouping_beats_it():
    view = set_up("QD KD AD AD 2D 3D 6S 6C 6D 2S 2C 7H 2S 3S", "7C")
    assert "just 3 points" not in str(explain(view, Move.parse("discard 2S")).sentence)


def test_a_wait_that_a_wild_would_fill_is_not_called_almost_dead():
    view = set_up("QS KS AS 6S 7S AD 9S 2S 4S 10H QH 6H 9C QC", "AH", "JH")
    assert "needs a wild or JH" in str(explain(view, Move.parse("discard 10H")).sentence)


def test_a_danger_that_the_better_card_shares_is_no_reason():
    view = set_up("AC 2C 3C 4C 4H JS 6H 10H 10D JS 7S 7D 3S 4D", "JH")

    def said(taken):
        seats = view.seats[0], view.seats[1]._replace(known=parse_cards(taken))
        moves = Move.parse("discard 3S"), Move.parse("discard 7S")
        return str(compare(replace(view, seats=seats), *moves).sentence)

    assert "took 2S" in said("2S") and "took" not in said("7C 2S")


@pytest.mark.parametrize(("behind", "card"), [(2, "6S"), (6, "6S"), (8, "4H")])
def test_only_a_large_lead_gives_up_being_one_card_from_a_win(behind, card):
    view = set_up("6H 7H 8H JD QD 4S 4H 4C 4D KS KH KC 2C 6S", "3S")
    choices = [Choice(Move.parse("discard 4H"), 0), Choice(Move.parse("discard 6S"), -behind)]
    assert str(hint(view, choices, "expert").best) == f"discard {card}"


@pytest.mark.parametrize(("behind", "move"), [(4, PILE), (5, STOCK)])
def test_within_its_error_the_coach_advises_the_move_with_a_plain_reason(behind, move):
    view = set_up("6D 7D 2C 3C 7S 9S QH QC QD 3S 7S AD KH", "2S", "4C")
    assert advised(view, [Choice(STOCK, 0), Choice(PILE, -behind)], "expert").move == move


def test_a_drop_that_would_put_the_player_out_is_never_called_close():
    view = read_deal(DATA / "pool-on-72.rummy").view(0)
    view = replace(view, standings=replace(view.standings, totals=(90, 93, 80, 98)))
    advice = hint(view, [Choice(STOCK, -50), Choice(DROP, -50.5)], "expert")
    assert "close" not in str(advice.sentence) and not advice.equals


def test_no_card_that_a_hint_says_to_keep_is_offered_as_a_discard():
    view = set_up("6D 7D 8D 7S 8S 9S 10H 10D 9H 7C 8C 3H 4D 8D", "9D")
    choices = [Choice(Move.parse(f"discard {card}"), 0) for card in ("3H", "4D")]
    advice = hint(view, choices, "expert")
    assert not {move.card for move in advice.equals} & set(advice.lit)


@pytest.mark.parametrize(
    ("card", "lost", "grade"),
    [("8H", 4, Grade.GOOD), ("8H", 5, Grade.INACCURACY), ("5H", 4, Grade.INACCURACY)],
)
def test_a_small_loss_is_a_slip_only_if_the_coach_can_say_why(monkeypatch, card, lost, grade):
    choices = [Choice(Move.parse("discard 9D"), 0), Choice(Move.parse(f"discard {card}"), -lost)]
    monkeypatch.setattr(
        "rummy_desktop.coach.review.weigh",
        lambda view, level: choices if view.has_drawn else weigh(view, level),
    )
    decision = review(played(rigged(stock="9D"), "stock", f"discard {card}")).decisions[-1]
    assert (decision.grade, decision.loss) == (grade, lost)


@pytest.mark.parametrize(
    ("hand", "wild", "top", "said"),
    [
        ("6D 7D 8D 7H 8H JK 10H JH 5S 5H 5D 4D JD", "3D", "QH", "QH extends 7H 8H JK 10H JH"),
        ("4S 5S 6S 9S 10S JK 3H 3C 3D 2H 4D 6H 9C", "8H", "7S", "7S extends 4S 5S 6S"),
        ("5H 6H 7H 9C JK JC 7D 5C 9D 3H 3C 8S 10H", "5S", "10C", "10C frees the wild in 9C"),
    ],
)
def test_a_take_is_told_by_the_melds_on_the_table(hand, wild, top, said):
    assert said in str(explain(set_up(hand, wild, top), PILE).sentence)


def test_a_regrouping_that_moves_a_wild_says_what_it_leaves_waiting():
    view = set_up("4D 5D 6D 10D JD JK 9H 10H JK 2D 5C 6S KC", "3S", "6H")
    said = str(explain(view, PILE).sentence)
    assert "leaves 9H 10H waiting for 8H or JH" in said and "penalty" not in said


def test_a_card_that_shows_a_second_sequence_is_not_said_to_go_with_nothing():
    view = set_up("4D 5D 6D 10H 10D JK JK 2S 5C 6S KC QS AH", "3S", "9H")
    assert "goes with no" not in str(explain(view, STOCK).sentence)


def test_a_wild_that_could_be_itself_in_a_sequence_is_not_overlooked():
    view = set_up("4D 5D 6D 9S QD JS 8H 8D 2S 3H 3H 5C KD", "QH", "JD")
    assert "JD makes JD QD KD, but only by breaking up" in str(explain(view, STOCK).sentence)


def test_the_facts_of_a_move_speak_of_that_move():
    (take,) = reasons(rigged(NO_PURE, open_card="JS").view(0), PILE)
    assert str(take) == "JS gives you your pure sequence: 9S 10S JS."
    against, *_ = reasons(SPARE_KING.view(0), Move.parse("discard 5H"))
    assert str(against).startswith("Against it: 5H is part of a sequence")


def test_a_second_copy_of_a_loose_card_is_credited_with_no_meld():
    view = set_up("4C 5C 6C AH 8D 3H KS KH 8S 6S 6H 2C 9C", "8H", "6S")
    assert str(explain(view, STOCK).sentence).startswith("You already hold 6S")


def test_a_card_that_a_spare_wild_would_join_to_a_sequence_breaks_nothing():
    view = set_up("10D JD QD 3S 4S 5S KS KH JK 9D 4S 6H 8C", "9H", "7S")
    assert "would make 3S 4S 5S 9D 7S, but" in str(explain(view, STOCK).sentence)


def test_a_hand_with_one_loose_card_is_not_said_to_wait_for_nothing():
    view = set_up("4H 5H 6H 2C 3C 4C 9S 10S JS JD JC JH 8D", "7S", "KD")
    assert [str(fact) for fact in reasons(view, STOCK)] == ["You are one card from a win."]


def test_a_partner_that_is_needed_elsewhere_is_among_the_cards_to_keep():
    view = set_up("5D 6D 7D 8D 6S 7S 8S QC QS QH 2H 4H 2S 4C", "KS")
    said = explain(view, Move.parse("discard 4C"))
    assert (
        "4H, which is busy in another group" in str(said.sentence)
        and Card.parse("4H") in said.cards
    )
