import json
import shutil
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from club import just_out, on_the_brink, seated, won_by
from packs import played

from rummy_desktop.engine import Match
from rummy_desktop.storage.files import read_deal, write_deal
from rummy_desktop.storage.saved_match import SavedMatch
from rummy_desktop.storage.statistics import day_tally, match_tallies, rivalry_with
from rummy_desktop.storage.store import Store
from rummy_desktop.storage.transfer import export_history, import_history

DATA = Path(__file__).parents[1] / "data"
BETWEEN = played(Match.numbered(7, "pool-101", 3, wrong_show=True), "drop", "drop")
SAVED = SavedMatch(BETWEEN, ("strong", "expert"), coached=True)


@pytest.mark.parametrize(
    "match", [BETWEEN, BETWEEN.next_deal(), played(BETWEEN.next_deal(), "stock")]
)
def test_a_match_comes_back_exactly_from_the_store_and_from_a_file(tmp_path, match):
    with closing(Store(tmp_path / "s")) as store:
        store.save(saved := replace(SAVED, match=match), on_table=True)
    with closing(Store(tmp_path / "s")) as store:
        assert (store.on_table(), store.matches(), store.entries()) == (saved, [saved.entry()], [])
    write_deal(tmp_path / "m.rummy", saved)
    opened = read_deal(tmp_path / "m.rummy")
    assert (opened.match, opened.levels, opened.practice) == (match, saved.levels, True)


def test_the_format_2_file_and_a_stored_match_still_open(tmp_path):
    opened = read_deal(DATA / "format-2.rummy")
    with closing(Store(Path(shutil.copy(DATA / "version-2-match.sqlite3", tmp_path)))) as store:
        stored = store.on_table()
    for saved in (opened, stored):
        assert saved.match == played(BETWEEN.next_deal(), "stock")
        assert saved.levels == ("strong", "expert") and sorted(saved.match.totals) == [0, 20, 20]


@pytest.mark.parametrize(
    ("levels", "read"),
    [(None, "casual casual"), (["EXPERT"], "expert casual"), ([1, 2, 3], "casual casual")],
)
def test_unusable_levels_in_a_file_are_passed_over(tmp_path, levels, read):
    (path := tmp_path / "m.rummy").write_text(json.dumps(SAVED.record() | {"levels": levels}))
    assert read_deal(path).levels == tuple(read.split())


def test_matches_are_rescued_exported_and_cleared_with_the_deals(tmp_path):
    abandoned = replace(SAVED, id="a", given_up=True, played=1)
    with closing(Store(path := tmp_path / "s")) as store:
        store.save(abandoned, SAVED, on_table=True)
    path.write_bytes(bytes(4096) + path.read_bytes()[4096:])
    with closing(Store(path)) as store, closing(Store(tmp_path / "other")) as other:
        assert (store.on_table(), store.load("a")) == (SAVED, abandoned)
        export_history(store, tmp_path / "file")
        assert [import_history(other, tmp_path / "file").added for _ in range(2)] == [2, 0]
        assert other.matches() == store.matches()
        store.clear(keep=SAVED)
        assert store.matches() == [SAVED.entry()]


def test_statistics_are_by_format_seats_and_level():
    won = SAVED.entry()._replace(result="won", place=1, summary=(40, None))
    lost = won._replace(result="lost", place=3, summary=(-10,))
    others = won._replace(practice=True), SAVED.entry(), won._replace(levels=("strong",) * 2)
    assert match_tallies([won, lost, *others]) == {
        ("pool-101", 3, "mixed"): (2, 1, 2.0, -5.0),
        ("pool-101", 3, "strong"): (1, 1, 1.0, 0),
    }


def test_going_out_fixes_the_place_and_rejoining_keeps_the_match_open(tmp_path):
    out = seated(just_out())
    back = out.rejoined().dealt_again()
    won = replace(back, match=won_by(won_by(won_by(back.match, 0), 0), 0))
    games = out, out.left(), back, back.left(), won
    assert [(one.entry().result, one.entry().place, one.entry().rejoined) for one in games] == [
        ("unfinished", 3, False),
        ("lost", 3, False),
        ("unfinished", 3, True),
        ("abandoned", 3, True),
        ("won", 3, True),
    ]
    assert match_tallies([won.entry()])["pool-101", 3, "casual"][:3] == (1, 0, 3.0)
    with closing(Store(tmp_path / "s")) as store:
        for saved in games:
            store.save(saved)
            assert store.load(saved.id) == saved


def test_getting_up_is_free_between_deals_and_a_drop_within_one(tmp_path):
    between = seated(won_by(Match.numbered(7, "points-table", 2), 0))
    left = (
        between.left(),
        between.dealt_again().left(),
        seated(Match.numbered(7, "points-table")).left(),
    )
    assert [(one.entry().result, one.entry().place, one.entry().points) for one in left] == [
        ("left", 1, 20),
        ("left", 1, 0),
        ("left", 2, -20),
    ]
    with closing(Store(tmp_path / "s")) as store:
        store.save(left[1])
        assert store.load(between.id) == left[1] and left[1].settled.totals == (0, -20)


def test_a_day_has_only_its_own_deals_of_a_match_and_counts_pools_by_their_places():
    old = seated(won_by(Match.numbered(7, "points-table", 3), 0), played=time.time() - 2 * 86400)
    new = old.dealt_again()
    new = replace(new, match=won_by(new.match, 1))
    others = seated(just_out()), replace(new, practice=True), seated(on_the_brink())
    assert new.entry().points == 20
    assert day_tally([], [one.entry() for one in (new, *others)]) == (-20, 1, 0)


def test_a_rivalry_is_over_the_deals_that_both_played():
    gone = seated(won_by(just_out(), 1))
    entries = [
        gone.entry(),
        replace(gone, practice=True).entry(),
        SAVED.entry()._replace(rivalries=()),
    ]
    entries.append(seated(won_by(Match.numbered(7, "points", 2), 0)).entry())
    assert [rivalry_with(seat, entries) for seat in (1, 2, 3)] == [(7, 1, 3), (6, 0, 3), (0, 0, 0)]
