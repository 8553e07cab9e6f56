"""What each card is for."""

import pytest
from packs import played, rigged

from rummy_desktop.coach.roles import Account, Use, taken_near, thrown_alike
from rummy_desktop.coach.waiting import waiting_for
from rummy_desktop.engine import Card, Deal, parse_cards
from rummy_desktop.engine.cards import write_cards
from rummy_desktop.engine.melds import meld_kind

MIXED = "4H 5H 6H 8H 9S 10S KD KD 2C 2D 7D AS JC"


def account(hand, **table):
    view = rigged(hand, computer="3S 5S 6S QC 9H 3D 5D 8D 9D 6C 10C 10H QH", **table).view(0)
    return Account(view, view.hand)


@pytest.mark.parametrize(
    ("card", "use"),
    [
        ("7D", Use.WILD),
        ("5H", Use.MELDED),
        ("KD", Use.TWIN),
        ("JC", Use.ALONE),
        ("2C", Use.WAITING),
    ],
)
def test_each_card_has_its_use(card, use):
    assert account(MIXED).role(Card.parse(card)).use is use


def test_the_end_of_a_long_sequence_is_spare_and_its_middle_is_not():
    hand = account("3H 4H 5H 6H 9S 10S JS KD 2C 2D AS JC 8C")
    assert [hand.role(card).use for card in parse_cards("3H 4H")] == [Use.SPARE, Use.MELDED]


def test_a_wait_counts_only_the_copies_that_are_unseen():
    (wait,) = (
        account("4H 5H 6H 9S JS KD 2C 8C AH 4D 6S KC KS", open_card="10S")
        .role(Card.parse("9S"))
        .waits
    )
    assert (write_cards(wait.pair), wait.outs) == ("9S JS", {Card.parse("10S"): 1})


def test_without_a_pure_sequence_a_wild_among_its_own_suit_makes_no_meld():
    hand = account("7H 3H 5H 6S 9S JS KD 2C 8C AC 4D QH KC")
    assert hand.role(Card.parse("3H")).use is Use.WAITING and not hand.sequences


def test_whatever_is_said_of_a_card_holds_for_the_hand():
    uses = set()
    for number in (*range(150), 880):  # the last has two wilds on one card, which is rare
        view = played(Deal.numbered(number), "stock").view(0)
        hand, unseen = Account(view, view.hand), view.unseen()
        for role in map(hand.role, view.hand):
            uses.add(role.use)
            assert not role.meld or (role.card in role.meld and meld_kind(role.meld, view.wild))
            for wait in role.waits:
                assert role.card in wait.pair and set(wait.pair) <= set(view.hand)
                assert all(meld_kind((*wait.pair, out), view.wild) for out in wait.outs)
                assert wait.outs == {out: unseen[out] for out in wait.outs}
    assert uses == set(Use)


def test_evidence_is_what_the_next_player_took_and_threw():
    deal = played(rigged(MIXED.replace("KD KD", "QD JD"), stock="9D"), "stock", "discard 9D")
    view = played(deal, "pile", "discard KH").view(0)
    assert [taken_near(view, card) for card in parse_cards("9S JC")] == [Card.parse("9D"), None]
    assert [thrown_alike(view, card) for card in parse_cards("KS 9C")] == [Card.parse("KH"), None]


def test_a_rank_that_the_next_player_has_just_thrown_is_no_danger_for_a_set():
    deal = played(rigged(MIXED.replace("KD KD", "QD JD"), stock="KD"), "stock", "discard KD")
    view = played(deal, "pile", "discard KH").view(0)
    assert [taken_near(view, card) for card in parse_cards("KS QD")] == [None, Card.parse("KD")]


def test_a_lone_sequence_of_five_waits_for_the_cards_that_would_split_it():
    hand = parse_cards("8C 9C 10C JC QC 2S 5S 5D 6H KH AD 3H 9D")
    view = Deal.set_up([hand], Card.parse("4D"), parse_cards("2D")).view(0)
    outs = {out for row in waiting_for(view).rows for out in row.outs}
    assert outs >= set(parse_cards("7C 10C KC"))


def test_a_hand_one_card_away_waits_for_exactly_the_winning_cards():
    found = waiting_for(rigged().view(0))
    assert set(found.winning) == set(parse_cards("AC 5C 3H 8S QS JH JS")) and found.wild_wins


def rows_of(hand, indicator):
    deal = Deal.set_up([parse_cards(hand)], Card.parse(indicator), parse_cards("KD"))
    found = waiting_for(deal.view(0))
    rows = [f"{write_cards(row.cards)}: {write_cards(row.outs)}" for row in found.rows]
    return rows, write_cards(found.others)


def test_a_hand_with_no_pure_sequence_waits_only_for_one():
    rows, _ = rows_of("2H 4D 6H 9S 10S QD KH 3C 3D KC 8D AS 2S", "7C")
    assert rows == ["9S 10S: 8S JS", "3D 4D: 2D 5D", "AS 2S: 3S"]


def test_every_group_on_the_table_has_its_row_before_any_hidden_pair():
    rows, others = rows_of("JS QS AS JH QH 4H 6H JC KC 3S 6S 7C QH", "3D")
    assert sorted(rows) == ["4H 6H: 5H", "JC KC: QC", "JH QH: 10H KH", "JS QS AS: 10S KS"]
    assert others == "2S"  # with the wild 3S as itself


def test_a_hand_with_no_pair_still_waits_for_the_cards_that_help():
    assert rows_of("4S 5S 6S 2C 3C QD 7H 7C 7D 3H 4D 5S 6H", "QS") == ([], "4H 5H AC 4C")


def test_a_pair_that_waits_in_vain_is_shown_so():
    hand = parse_cards("4S 5S 6S 9D JD 2H 5H 8H KH 3C 7C QC KS")
    deal = Deal.set_up([hand], Card.parse("AC"), parse_cards("10D 10D"))
    assert (parse_cards("9D JD"), {Card.parse("10D"): 0}) in waiting_for(deal.view(0)).rows
