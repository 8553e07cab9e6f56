from packs import played, rigged
from PySide6.QtCore import QPersistentModelIndex, Qt

from rummy_desktop.coach.hints import hint, weigh
from rummy_desktop.engine import Card, Deal, Match, Rank, Seat, parse_cards
from rummy_desktop.models.hand import HandModel, HandRole
from rummy_desktop.models.lists import OutsModel
from rummy_desktop.models.past_games import PastGames
from rummy_desktop.models.table import TableModel
from rummy_desktop.opponent import make_player
from rummy_desktop.play.layout import Held, Layout, Place
from rummy_desktop.storage.saved_deal import SavedDeal
from rummy_desktop.storage.saved_match import SavedMatch


def table_of(deal):
    view = deal.view(Seat.PERSON)
    table = TableModel(view)
    table.show_arranged(view)
    return table


def rows(model, role=Qt.ItemDataRole.DisplayRole):
    return [model.index(row, 0).data(role) for row in range(model.rowCount())]


def test_each_model_stays_sound_through_a_deal(launch, qtmodeltester):
    for name in ("hand", "pile", "known", "log"):
        robot = launch(Deal.numbered(11))
        model = robot.game.model
        qtmodeltester.check(getattr(model, name))
        robot.finish_deal(make_player("strong"))
        view = robot.table.view
        assert rows(model.hand, HandRole.HELD) == robot.table.layout.held
        assert (model.pile.items, model.known.items) == ([*view.pile], [*view.known_cards()])
        assert model.log.items == list(view.events)
    outs = OutsModel()
    qtmodeltester.check(outs)
    outs.show([(Card.parse("AS"), 2)])
    assert outs.index(0).data(Qt.ItemDataRole.AccessibleTextRole) == "ace of spades, 2 unseen"


def test_no_signal_comes_between_one_state_and_the_next(qapp):
    drawn, other = played(rigged(), "stock"), Deal.numbered(5).view(0)
    table, states = table_of(drawn), set()
    table.select(table.hand.index(0).data(HandRole.HELD), True)
    table.advise(hint(table.view, weigh(table.view), "expert"))

    def note(*_):
        states.add((table.view, table.levels, table.advice, len(table.selected())))

    for signal in (table.dealing, table.changed, table.selection.selectionChanged):
        signal.connect(note)
    for model in (table.hand, table.pile, table.log):
        for signal in (model.rowsAboutToBeRemoved, model.rowsInserted, model.dataChanged):
            signal.connect(note)
    table.show_arranged(other, levels=("casual",))
    assert states == {(other, ("casual",), None, 0)}


def test_the_log_of_a_full_table_can_be_read_until_a_classic_deal_replaces_it(qapp):
    match = played(Match.numbered(7, "pool-101", 6), *["drop"] * 4)
    table, read = TableModel(match.view(0)), []
    table.show_arranged(match.view(0))
    before = rows(table.log)
    table.dealing.connect(lambda: read.append(rows(table.log)))
    table.show_arranged(rigged().view(0))
    assert read == [before] and not rows(table.log)


def test_matches_are_listed_and_sorted_among_the_deals(qapp, qtmodeltester):
    pool = SavedMatch(played(Match.numbered(7, "pool-101"), "drop"), ("casual",)).entry()
    lost = pool._replace(result="lost", place=2, rejoined=True)
    table = pool._replace(format="points-table", result="left", place=1, summary=(-20, 35))
    model = PastGames()
    model.show([lost, table, SavedDeal(played(rigged(), "drop"), "casual").entry()], "")
    qtmodeltester.check(model)
    for column in (0, 2, 3, 4, 5, 1):
        model.sort(column)
    assert [[model.index(row, at).data() for at in (1, 3, 4, 5)] for row in range(3)] == [
        ["Classic", "Dropped", "−20", ""],
        ["Points table", "1st of 2", "+15", ""],
        ["Pool 101", "2nd of 2", "", "rejoined"],
    ]


def test_the_log_hides_what_the_computer_drew(qapp):
    table = table_of(played(rigged(), "pile", "discard 8H", "stock"))
    assert rows(table.log) == ["You took K♣", "You discarded 8♥", "Computer drew from the stock"]


def test_the_hand_changes_by_rows_and_is_never_reset(qapp):
    hand, heard = HandModel(), []
    layout = Layout.dealt((parse_cards("4H 5H 6H"), parse_cards("KD 9C")))
    hand.show(layout, Rank.SEVEN)
    for name in ("rowsInserted", "rowsMoved", "rowsRemoved", "modelReset"):
        getattr(hand, name).connect(lambda *_, name=name: heard.append(name))
    nine, new = layout.held[-1], Held(Card.parse("3H"))
    followed = QPersistentModelIndex(hand.index_of(nine))
    hand.show(layout := layout.placed([new], Place(layout.held[0], False)), Rank.SEVEN)
    hand.show(layout := layout.placed([nine], Place(new, False, apart=True)), Rank.SEVEN)
    hand.show(layout.without([new]), Rank.SEVEN)
    assert heard == ["rowsInserted", "rowsMoved", "rowsRemoved"]
    assert (followed.row(), followed.data(HandRole.HELD)) == (0, nine)
    assert rows(hand, HandRole.GROUP) == [0, 1, 1, 1, 2]
    labels = rows(hand, Qt.ItemDataRole.AccessibleDescriptionRole)
    assert labels == ["9 points", *["Pure sequence"] * 3, "10 points"]


def test_the_history_sorts_by_value(qapp, qtmodeltester):
    deals = [played(rigged(), "drop"), played(rigged(stock="QS"), "stock", "declare 8H")]
    deals.append(played(rigged(), "pile"))
    model = PastGames()
    qtmodeltester.check(model)
    model.show([SavedDeal(deal, "casual", waiting=False).entry() for deal in deals], "")
    model.sort(4, Qt.SortOrder.DescendingOrder)
    assert [model.index(row, 4).data() for row in range(3)] == ["+80", "−20", "−40"]
    assert model.index(2, 5).data() == "counts as a drop"
