"""Exporting the history on one computer, and importing it on another."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest
from packs import played, rigged

from rummy_desktop.engine import Deal, Match
from rummy_desktop.engine.message import RummyError
from rummy_desktop.storage.connections import sqlite_uri
from rummy_desktop.storage.saved_deal import SavedDeal
from rummy_desktop.storage.saved_match import SavedMatch
from rummy_desktop.storage.store import Store
from rummy_desktop.storage.transfer import Imported, export_history, import_history

DEALS = [
    SavedDeal(played(Deal.numbered(n), "drop"), "casual", played=1e9 + n, id=f"{n:032x}")
    for n in range(5)
]
LIVE = SavedDeal(played(rigged(), "pile"), "strong", played=1.1e9, id="f" * 32)
HOUR = 3600


@pytest.fixture
def stores(tmp_path):
    with closing(Store(tmp_path / "a" / "s")) as a, closing(Store(tmp_path / "b" / "s")) as b:
        yield a, b


@pytest.fixture
def file(tmp_path):
    return tmp_path / "历史.rummy-history"


def test_importing_twice_adds_nothing_and_a_later_position_replaces_an_earlier(stores, file):
    old, new = stores
    old.save(*DEALS, LIVE, on_table=True)
    assert export_history(old, file) == (6, 0)
    new.save(replace(LIVE, deal=rigged(), played=1), own := SavedDeal(DEALS[0].deal, "expert"))
    assert [import_history(new, file) for _ in range(2)] == [Imported(6, waiting=1), Imported()]
    assert new.entries() == [*old.entries(), own.entry()] and new.load(LIVE.id) == LIVE
    assert new.on_table() is None
    new.save(done := replace(LIVE, given_up=True, played=5))
    assert import_history(new, file) == Imported() and new.load(LIVE.id) == done
    assert import_history(new, Path(__file__).parents[1] / "data/format-1.sqlite3").added == 3
    with pytest.raises(RummyError, match="own store"):
        export_history(old, old.database.path)
    with pytest.raises(RummyError, match="cannot be exported"):
        export_history(old, file.parent / "gone" / "file")


@pytest.mark.parametrize(
    ("moves", "ahead", "replaced"),
    [
        (["pile", "discard 8H"], -HOUR, True),
        (["drop"], -HOUR, True),
        ([], HOUR, False),
        (["pile"], HOUR, False),
        (["stock"], HOUR, True),
        (["stock"], -HOUR, False),
    ],
)
def test_progress_beats_the_clock_which_decides_only_between_two_ways(
    stores, file, moves, ahead, replaced
):
    here, there = stores
    here.save(LIVE)
    there.save(theirs := replace(LIVE, deal=played(rigged(), *moves), played=LIVE.played + ahead))
    export_history(there, file)
    imported, two_ways = import_history(here, file), moves[:1] not in ([], ["pile"])
    assert here.load(LIVE.id) == (theirs if replaced else LIVE)
    assert imported.updated == (replaced and not two_ways)
    assert imported.replaced == ([LIVE] if two_ways and replaced else [])
    assert imported.overruled == ([theirs] if two_ways and not replaced else [])
    assert import_history(here, file) == Imported()
    practice = [here.load(entry.id).deal for entry in here.entries() if entry.practice]
    assert practice == [saved.deal for saved in (*imported.replaced, *imported.overruled)]


def test_a_deal_that_ended_two_ways_keeps_its_result_here_and_is_told_of(stores, file):
    here, there = stores
    here.save(own := replace(LIVE, given_up=True), DEALS[0])
    there.save(theirs := LIVE.at(played(rigged(), "drop")), DEALS[0], replace(LIVE, id="waiting"))
    export_history(there, file)
    assert import_history(here, file) == Imported(1, waiting=1, overruled=[theirs])
    assert import_history(here, file) == Imported()
    assert [(e.result, e.points) for e in here.entries() if e.practice] == [("dropped", -20)]
    assert here.load(LIVE.id) == own


@pytest.mark.parametrize("scored_here", [True, False])
def test_a_scored_deal_of_a_match_is_not_undone_by_a_later_half_played_one(
    stores, file, scored_here
):
    begun = SavedMatch(Match.numbered(7, "pool-101"), ("casual",))
    scored = replace(begun, match=played(begun.match, "drop"), played=1)
    later = replace(begun, match=played(begun.match, "stock"), played=2)
    here, there = stores
    here.save(scored if scored_here else later)
    there.save(later if scored_here else scored)
    export_history(there, file)
    import_history(here, file)
    assert here.load(begun.id) == scored


def test_a_matchs_deal_that_was_scored_on_both_computers_keeps_its_score_here(stores, file):
    begun = SavedMatch(Match.numbered(7, "pool-101"), ("casual",))
    drawn = played(begun.match, "stock")
    again = played(drawn, f"discard {drawn.deal.just_drawn}", "drop").next_deal()
    here, there = stores
    here.save(own := replace(begun, match=played(begun.match, "drop"), played=1))
    there.save(theirs := replace(begun, match=again, played=2))
    export_history(there, file)
    assert import_history(here, file) == Imported(overruled=[theirs])
    assert here.load(begun.id) == own


def test_help_had_there_marks_the_deal_that_stays_here(stores, file):
    here, there = stores
    here.save(LIVE)
    there.save(replace(LIVE, deal=played(rigged(), "stock"), played=1).helped())
    export_history(there, file)
    import_history(here, file)
    assert (here.load(LIVE.id).deal, here.load(LIVE.id).coached) == (LIVE.deal, True)


def test_help_had_here_is_not_washed_out_by_an_import(stores, file):
    here, there = stores
    here.save(LIVE.helped())
    there.save(replace(LIVE, deal=played(LIVE.deal, "discard 8H")))
    export_history(there, file)
    import_history(here, file)
    merged = here.load(LIVE.id)
    assert (len(merged.deal.moves), merged.coached, merged.before_help) == (
        2,
        True,
        LIVE.deal.moves,
    )


@pytest.mark.parametrize("damage", ["record = '{'", "result = 'w0n'", "before_help = x'00'"])
def test_a_damaged_row_is_counted_and_left_out(stores, file, damage):
    old, new = stores
    old.save(*DEALS)
    export_history(old, file)
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute(f"UPDATE deals SET {damage} WHERE id = ?", [DEALS[2].id])
    assert import_history(new, file) == Imported(4, damaged=1)
    assert new.database.select("SELECT count(*) FROM deals") == [(4,)]


def test_a_later_position_that_cannot_be_replayed_does_not_replace_a_sound_one(stores, file):
    here, there = stores
    here.save(LIVE)
    there.save(replace(LIVE, given_up=True))
    export_history(there, file)
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE deals SET record = replace(record, 'pile', 'pale')")
    assert import_history(here, file) == Imported() and here.load(LIVE.id) == LIVE


@pytest.mark.parametrize(("data", "cause"), [(b"", "empty"), (b"{}" * 500, "not an exported")])
def test_a_bad_history_file_is_refused(stores, tmp_path, data, cause):
    (file := tmp_path / "bad").write_bytes(data)
    with pytest.raises(RummyError, match=f"^bad cannot.*{cause}"):
        import_history(stores[0], file)


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\NAS\home\my deals"), "file:////NAS/home/my%20deals"),
        (PureWindowsPath(r"C:\Users\a#b"), "file:///C:/Users/a%23b"),
        (PurePosixPath("/home/a?b"), "file:///home/a%3Fb"),
    ],
)
def test_sqlite_is_given_no_authority(path, uri):
    assert sqlite_uri(path) == uri


def test_sqlite_opens_the_form_that_a_share_is_given(stores, file):
    """On POSIX, //tmp/x is /tmp/x, so the file's first folder can stand for a server."""
    if file.drive:
        pytest.skip("needs a path that starts at the root")
    stores[0].save(*DEALS)
    export_history(stores[0], file)
    uri = sqlite_uri(PureWindowsPath(f"/{file}"))
    with closing(sqlite3.connect(f"{uri}?mode=ro", uri=True)) as connection:
        assert connection.execute("SELECT count(*) FROM deals").fetchone() == (5,)
