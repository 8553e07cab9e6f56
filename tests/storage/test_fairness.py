from contextlib import closing

import pytest
from packs import played, rigged

from rummy_desktop.engine import Deal
from rummy_desktop.opponent import make_player
from rummy_desktop.play.history import overview
from rummy_desktop.storage.fairness import LATEST_DEALS, fairness
from rummy_desktop.storage.saved_deal import SavedDeal
from rummy_desktop.storage.store import Store
from rummy_desktop.tools.arena.playing import play_out


def counts(found):
    return [wilds.count for wilds in (*found.dealt, *found.drawn)]


def test_wilds_dealt_and_drawn_are_counted_and_those_taken_are_not():
    deal = played(rigged(open_card="7H", stock="JK 2H"), "pile", "discard 8H", "stock")
    found = fairness([played(deal, "discard KH", "stock")])
    assert (found.deals, counts(found)) == (1, [1, 0, 0, 1])
    assert [wilds.expected for wilds in found.dealt] == pytest.approx([13 * 9 / 105] * 2)
    assert [wilds.expected for wilds in found.drawn] == pytest.approx([6 / 77, 7 / 78])


def test_fair_deals_fall_in_range_about_19_times_in_20():
    players = [make_player("mindist")] * 2
    deals = [play_out(Deal.numbered(number), players)[0] for number in range(2000)]
    samples = [fairness(deals[start : start + 20]) for start in range(0, len(deals), 20)]
    figures = [wilds for found in samples for wilds in (*found.dealt, *found.drawn)]
    inside = [wilds.usual[0] <= wilds.count <= wilds.usual[1] for wilds in figures]
    assert 0.93 < sum(inside) / len(inside) < 0.99


def test_a_stock_with_its_wilds_laid_for_the_computer_shows():
    deal = played(rigged(stock="2H JK"), "stock", "discard 2H", "stock")
    computers = fairness([deal] * 10).drawn[1]
    assert computers.count == 10 > computers.usual[1]


def test_only_the_latest_ended_deals_that_count_are_looked_at(tmp_path):
    ended, lucky = played(rigged(), "drop"), played(rigged(stock="JK"), "stock")
    with closing(Store(tmp_path / "s")) as store:
        store.save(SavedDeal(lucky, "casual", played=1, given_up=True))
        store.save(*(SavedDeal(ended, "casual") for _ in range(LATEST_DEALS)))
        store.save(SavedDeal(lucky, "casual"), SavedDeal(lucky, "casual", waiting=False))
        store.save(SavedDeal(played(lucky, "declare 8H"), "casual", practice=True))
        found = overview(store).fairness
    assert (found.deals, counts(found)) == (LATEST_DEALS, [LATEST_DEALS, 0, 0, 0])
