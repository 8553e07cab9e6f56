from packs import NEARLY, played, rigged
from PySide6.QtCore import Qt

from rummy_desktop.engine import Card, Deal, Seat, parse_cards
from rummy_desktop.models.hand import Place
from rummy_desktop.models.history import HistoryModel
from rummy_desktop.models.lists import OutsModel
from rummy_desktop.models.table import TableModel
from rummy_desktop.opponent import make_player
from rummy_desktop.storage.saved_deal import SavedDeal
from rummy_desktop.tools.arena import play_out


def table_of(deal, *groups):
    view = deal.view(Seat.PERSON)
    table = TableModel(view)
    table.show(view, tuple(map(parse_cards, groups)), None)
    return table


def rows(model):
    return [model.index(row, 0).data() for row in range(model.rowCount())]


def test_each_model_stays_sound_through_a_deal(qapp, qtmodeltester):
    deal, _ = play_out(Deal.numbered(11), [make_player("strong")] * 2)
    first, *later = deal.positions()
    for name in ("hand", "pile", "known", "moves"):
        table = table_of(first)
        qtmodeltester.check(getattr(table, name))
        for count, position in enumerate(later):
            table.advance(view := position.view(Seat.PERSON), None, None, arrange=count % 8 == 0)
            assert sorted(held.card for held in table.hand.held) == list(view.hand)
            assert (table.pile.items, table.known.items) == (view.pile, view.known_cards())
        assert table.moves.rowCount() == len(deal.moves)
    outs = OutsModel()
    qtmodeltester.check(outs)
    outs.show([(Card.parse("AS"), 2)])
    assert outs.index(0).data(Qt.ItemDataRole.AccessibleTextRole) == "ace of spades, 2 unseen"


def test_the_log_hides_what_the_computer_drew(qapp):
    table = table_of(played(rigged(), "pile", "discard 8H", "stock"))
    assert rows(table.moves) == ["You took K♣", "You discarded 8♥", "Computer drew from the stock"]


def test_the_twin_that_is_thrown_is_the_one_that_leaves(qapp):
    deal = played(rigged(stock="8H"), "stock")
    table = table_of(deal, "8H", NEARLY)
    first, twin = table.hand.held[0], table.hand.held[-1]
    table.advance(played(deal, "discard 8H").view(Seat.PERSON), first, None, arrange=False)
    assert twin in table.hand.held and first not in table.hand.held


def test_groups_are_labelled_as_they_change(qapp):
    table = table_of(rigged(), "4H 5H 6H", "JD JC JS", "7D", "9S 10S")
    hand = table.hand
    assert rows(hand) == ["Pure sequence", "Set", "Wilds", "19 points", "17 points"]
    hand.put(hand.layout[2][0], Place(2, 2))
    assert rows(hand) == ["Pure sequence", "Set", "Sequence", "17 points"]


def test_nudging_walks_a_card_through_every_spot_and_back(qapp):
    table = table_of(rigged(), "4H 5H 6H")
    hand = table.hand
    card, start, seen = hand.held[0], hand.groups, []
    for _ in range(30):
        hand.nudge(card, 1)
        seen.append(hand.groups)
    assert hand.layout[-1] == [card] and len(set(seen)) == 15
    for _ in range(15):
        hand.nudge(card, -1)
    assert hand.groups == start


def test_the_history_sorts_by_value(qapp, qtmodeltester):
    deals = [played(rigged(), "drop"), played(rigged(stock="QS"), "stock", "declare 8H")]
    deals.append(played(rigged(), "pile"))
    model = HistoryModel()
    qtmodeltester.check(model)
    model.show([SavedDeal(deal, "casual").entry() for deal in deals], "")
    model.sort(3, Qt.SortOrder.DescendingOrder)
    assert [model.index(row, 3).data() for row in range(3)] == ["+80", "−20", "−40"]
    assert model.index(2, 5).data() == "counts as a drop"
