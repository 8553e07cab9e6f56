import json
import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from packs import played

from rummy_desktop.engine import Match
from rummy_desktop.storage.files import read_deal, write_deal
from rummy_desktop.storage.saved_match import SavedMatch
from rummy_desktop.storage.statistics import match_tallies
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
        ("pool-101", 3, "mixed"): (2, 1, 2.0, 15.0),
        ("pool-101", 3, "strong"): (1, 1, 1.0, 40.0),
    }
