import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import pytest
from packs import FAR, NEARLY, played, rigged, run_down

from rummy_desktop.engine import Deal, parse_cards
from rummy_desktop.engine.message import RummyError
from rummy_desktop.models.settings import Settings
from rummy_desktop.storage.folders import Folders
from rummy_desktop.storage.problems import StoreError
from rummy_desktop.storage.saved_deal import Entry, SavedDeal
from rummy_desktop.storage.schema import VERSION
from rummy_desktop.storage.statistics import Tally, counted
from rummy_desktop.storage.store import Store

SAVED = SavedDeal(played(Deal.numbered(1), "pile"), "strong", (parse_cards("AS"),), coached=True)


def stored(path, *deals):
    with closing(Store(path)) as store:
        store.save(*deals, on_table=True)
    return path


def on_table(path):
    with closing(Store(path)) as store:
        return store.on_table()


def test_a_deal_comes_back_whole_and_is_stored_once(tmp_path):
    path = stored(tmp_path / "new folder" / "s", replace(SAVED, deal=Deal.numbered(1)))
    assert on_table(stored(path, SAVED)) == SAVED
    with closing(Store(path)) as store:
        assert store.entries() == [SAVED.entry()]


def test_the_format_1_store_still_opens(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "data/format-1.sqlite3", tmp_path / "s")
    with closing(Store(tmp_path / "s")) as store:
        entries, current = store.entries(), store.on_table()
        assert [
            (e.level, e.result, e.points, bool(e.practice), bool(e.coached)) for e in entries
        ] == [
            ("expert", "won", 80, False, True),
            ("casual", "dropped", -20, True, False),
            ("strong", "unfinished", -40, False, False),
        ]
        assert [store.load(entry.id).entry() for entry in entries] == entries
        assert entries[0].loss_per_decision == 0.5
        assert [entry.waiting for entry in entries] == [0, 0, 1]
    assert (current.deal.number, len(current.deal.moves), len(current.groups)) == (42, 5, 2)


@pytest.mark.parametrize(
    ("deal", "line"),
    [
        (played(rigged(stock="QS"), "stock", "declare 8H"), ("won", 80, 1)),
        (played(rigged(FAR, NEARLY), "pile", "discard KH", "drop"), ("won", 20, 1)),
        (
            played(rigged(FAR, NEARLY, stock="QS"), "pile", "discard KH", "stock", "declare 8H"),
            ("lost", -80, 1),
        ),
        (played(rigged(), "drop"), ("dropped", -20, 1)),
        (run_down(rigged(), 0), ("void", 0, 39)),
        (rigged(), ("unfinished", 0, 0)),
    ],
)
def test_each_ending_is_stored_as_what_it_was(tmp_path, deal, line):
    with closing(Store(stored(tmp_path / "s", SavedDeal(deal, "casual")))) as store:
        assert [(entry.result, entry.points, entry.turns) for entry in store.entries()] == [line]


def test_one_damaged_deal_spoils_no_other(tmp_path):
    path = stored(tmp_path / "s", other := SavedDeal(rigged(), "casual"), SAVED)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE deals SET record = '{' WHERE id = ?", [SAVED.id])
    with closing(Store(path)) as store:
        with pytest.raises(RummyError, match="damaged"):
            store.on_table()
        assert store.load(other.id) == other


def test_a_store_from_a_newer_version_is_left_alone(tmp_path):
    path = stored(tmp_path / "s", SAVED)
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before, files = path.read_bytes(), set(tmp_path.rglob("*"))
    with closing(Store(path)) as store:
        with pytest.raises(StoreError, match="newer version"):
            store.on_table()
        store.save(SAVED, on_table=True)
        assert "newer version" in str(store.problem)
        with pytest.raises(RummyError, match="cannot be cleared"):
            store.clear(SAVED)
    assert (path.read_bytes(), set(tmp_path.rglob("*"))) == (before, files)


def test_a_full_disk_loses_nothing(tmp_path):
    deals = [SavedDeal(Deal.numbered(number), "casual") for number in range(30)]
    with closing(Store(stored(tmp_path / "s", SAVED))) as store:
        store.database.read(lambda connection: connection.execute("PRAGMA max_page_count = 1"))
        store.save(*deals, on_table=True)
        assert (str(store.problem), len(store.entries())) == ("the disk is full", 31)
        store.flush()  # the limit went with the connection
        assert store.problem is None
    assert on_table(tmp_path / "s") == deals[-1]


@contextmanager
def ordinary_user():
    """Permissions do not bind root."""
    root = os.geteuid() == 0
    if root:
        os.seteuid(65534)
    try:
        yield
    finally:
        if root:
            os.seteuid(0)


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_a_read_only_folder_still_resumes_and_catches_up():
    with ordinary_user(), tempfile.TemporaryDirectory() as folder:
        path = stored(Path(folder, "s"), SAVED)
        path.parent.chmod(0o555)
        with closing(Store(path)) as store:
            assert store.on_table() == SAVED
            store.save(later := SavedDeal(rigged(), "casual"), on_table=True)
            assert "cannot be written to" in str(store.problem)
            assert len(store.entries()) == 2
            path.parent.chmod(0o755)
            store.flush()
            assert store.problem is None
        assert on_table(path) == later


def entry(result, points=0, turns=3, practice=False, id=""):
    return Entry(id, 0, "casual", result, points, turns, practice, False, None)


def test_what_counts():
    left, untouched = (
        replace(saved, waiting=False).entry() for saved in (SAVED, SavedDeal(rigged(), "casual"))
    )
    entries = [left, untouched, entry("won", 30, practice=True), entry("lost", -9)]
    assert [(e.result, e.points) for e in counted(entries)] == [("dropped", -40), ("lost", -9)]
    assert [e.result for e in counted([SAVED.entry(), *entries[1:]])] == ["lost"]


def test_streaks_pass_over_void_deals():
    results = ["won", "won", "void", "won", "dropped", "won"]
    tally = Tally.of([entry(result, 10) for result in results])
    assert (tally.deals, tally.points, tally.streak, tally.best_streak) == (6, 60, 1, 3)
    assert Tally.of([]).best_streak == 0


def test_settings_persist_and_bad_values_read_as_defaults(tmp_path):
    (path := tmp_path / "s.ini").write_text("[General]\nlevel=god\nspeed=fast\ntutor=true\n")
    settings = Settings(path)
    assert (settings.level, settings.speed, settings.tutor) == ("casual", "fast", True)
    assert settings.auto_arrange and settings.end_default_arranging()
    settings.auto_arrange = True
    assert not settings.end_default_arranging()
    settings.file.sync()
    assert "auto_arrange=true" in path.read_text()


def test_settings_and_the_log_go_to_their_own_folders(tmp_path):
    folders = Folders.under(tmp_path / "data", tmp_path / "config", tmp_path / "log")
    parents = [path.parent.name for path in (folders.store, folders.settings, folders.log)]
    assert parents == ["data", "config", "log"]


def test_a_store_is_made_in_a_deep_new_folder_and_a_plain_save_leaves_the_table_alone(tmp_path):
    path = stored(tmp_path / "a" / "b" / "s", SAVED)
    with closing(Store(path)) as store:
        store.save(SavedDeal(rigged(), "casual"))
    assert on_table(path) == SAVED


@pytest.mark.parametrize(
    "line",
    [
        *("geometry=", "geometry=1280x800", "geometry=@ByteArray(\\x1\\xd9\\0", "geometry=1,2"),
        *("tutor=no", "tutor=maybe", "tutor=", "tutor=a,b", "tutor=@Invalid()", "level=a,b"),
        *("level=@Point(1 2)", "speed=@ByteArray(x)", "auto_arrange=sometimes", "[General"),
    ],
)
def test_an_unusable_setting_reads_as_its_default(tmp_path, line):
    (path := tmp_path / "s.ini").write_text(f"[General]\nask_before_wild = No\n{line}")
    settings = Settings(path)
    assert (settings.level, settings.speed, settings.tutor) == ("casual", "normal", False)
    assert settings.geometry.isEmpty() and not settings.ask_before_wild
    assert settings.auto_arrange and settings.end_default_arranging()
    settings.file.sync()
    assert "auto_arrange=false" in path.read_text()


def test_the_format_1_store_is_copied_first_and_keeps_every_value(tmp_path):
    fixture = Path(__file__).parents[1] / "data/format-1.sqlite3"
    shutil.copy(fixture, path := tmp_path / "deals.sqlite3")
    on_table(path)

    def rows(file):
        with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as connection:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            return version, [row[:10] for row in connection.execute("SELECT * FROM deals")]

    assert rows(tmp_path / "deals-version-1.sqlite3") == rows(fixture)
    assert rows(path) == (VERSION, rows(fixture)[1]) and len(rows(path)[1]) == 3


def test_the_version_2_store_still_opens(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "data/version-2.sqlite3", tmp_path / "s")
    with closing(Store(tmp_path / "s")) as store:
        entries = store.entries()
        assert [(e.result, e.points, e.number, e.waiting) for e in entries] == [
            ("dropped", -40, "1", 0),
            ("unfinished", -40, str(2**64 - 1), 1),
            ("dropped", -20, "3", 0),
        ]
        assert [store.load(entry.id).entry() for entry in entries] == entries
        assert store.on_table().practice


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_a_store_that_was_read_only_for_a_while_saves_again():
    with ordinary_user(), tempfile.TemporaryDirectory() as folder:
        path = stored(Path(folder, "s"), SAVED)
        path.chmod(0o444)
        with closing(Store(path)) as store:
            assert store.on_table() == SAVED
            store.save(later := SavedDeal(rigged(), "casual"), on_table=True)
            assert str(store.problem) == f"{path} cannot be written to"
            path.chmod(0o644)
            store.flush()
            assert store.problem is None
        assert on_table(path) == later


def test_a_locked_store_says_so_and_catches_up(tmp_path):
    path = stored(tmp_path / "s", SAVED)
    with closing(sqlite3.connect(path)) as other, closing(Store(path)) as store:
        other.execute("BEGIN IMMEDIATE")
        store.save(SavedDeal(played(rigged(), "pile"), "casual"))
        assert "another program has locked" in str(store.problem) and store.has_unsaved_moves
        other.rollback()
        store.flush()
        assert store.problem is None and not store.has_unsaved_moves


def test_a_disk_that_is_full_at_launch_says_so(tmp_path, monkeypatch):
    def cannot_open(*_, **__):
        raise sqlite3.OperationalError("unable to open database file")

    usage = shutil.disk_usage(tmp_path)._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    monkeypatch.setattr(sqlite3, "connect", cannot_open)
    with closing(Store(tmp_path / "s")) as store:
        store.save(SAVED)
        assert str(store.problem) == "the disk is full"
        with pytest.raises(StoreError, match="disk is full"):
            store.entries()


@pytest.mark.parametrize("fixture", ["format-1", "version-2"])
def test_a_store_rebuilt_from_a_dump_just_works(tmp_path, fixture):
    source = Path(__file__).parents[1] / f"data/{fixture}.sqlite3"
    with closing(sqlite3.connect(f"{source.as_uri()}?immutable=1", uri=True)) as old:
        dump = "\n".join(old.iterdump())
    with closing(sqlite3.connect(tmp_path / "s")) as new:
        new.executescript(dump)
    with closing(Store(tmp_path / "s")) as store:
        store.save(SAVED)
        assert (len(store.entries()), store.problem, store.take_notices()) == (4, None, [])
