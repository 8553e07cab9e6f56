"""Stores of earlier releases, and of later ones that only add a column."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from packs import played

from rummy_desktop.engine import Match, Move
from rummy_desktop.storage import database, schema
from rummy_desktop.storage.saved_match import SavedMatch
from rummy_desktop.storage.store import Store

DATA = Path(__file__).parents[1] / "data"
MATCH = SavedMatch(played(Match.numbered(7, "pool-101", 3), "drop"), ("strong", "expert"))


def tables(path):
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as connection:
        names = schema.tables_of(connection)
        return {name: connection.execute(f"SELECT * FROM {name}").fetchall() for name in names}


@pytest.mark.parametrize("fixture", ["version-2", "version-2-match", "version-2-learn"])
def test_a_version_2_store_is_copied_first_and_keeps_every_value(tmp_path, fixture):
    before = tables(DATA / f"{fixture}.sqlite3")
    shutil.copy(DATA / f"{fixture}.sqlite3", path := tmp_path / "deals.sqlite3")
    with closing(Store(path)) as store:
        assert store.contents().damaged == 0 and not store.take_notices()
    assert tables(tmp_path / "deals-version-2.sqlite3") == before
    for name, rows in tables(path).items():
        assert [new[: len(old)] for new, old in zip(rows, before[name], strict=True)] == before[
            name
        ]


def test_the_version_3_store_still_opens(tmp_path):
    shutil.copy(DATA / "version-3.sqlite3", tmp_path / "s")
    with closing(Store(tmp_path / "s")) as store:
        deal, match = store.on_table(), store.load(store.matches()[0].id)
    assert (deal.number, deal.deal.moves, deal.before_help) == (42, (), (Move.parse("stock"),))
    assert deal.draw_taken_back and match.draw_taken_back and match.coached


def test_the_version_4_store_still_opens(tmp_path):
    shutil.copy(DATA / "version-4.sqlite3", tmp_path / "s")
    with closing(Store(tmp_path / "s")) as store:
        table, pool = store.matches()
        assert store.load(table.id).given_up and store.on_table().match.totals == (61, 60, 60)
    assert (table.result, table.points, table.rivalries) == ("left", 20, ((1, 1, 0),))
    assert (pool.rejoined, pool.place, pool.earlier_deals) == (True, 3, 6)


@pytest.mark.parametrize("table", ["deals", "matches", "drills"])
def test_a_version_that_only_adds_a_column_is_migrated_and_then_healthy(
    tmp_path, monkeypatch, table
):
    with closing(Store(path := tmp_path / "s")) as store:
        store.save(MATCH, on_table=True)
    later = (*schema.MIGRATIONS, f"ALTER TABLE {table} ADD COLUMN later TEXT DEFAULT 'new';")
    monkeypatch.setattr(schema, "MIGRATIONS", later)
    for module in (schema, database):
        monkeypatch.setattr(module, "VERSION", len(later))
    for _ in range(2):
        with closing(Store(path)) as store:
            assert store.on_table() == MATCH
            store.save(MATCH)
            store.database.select(f"SELECT later FROM {table}")
            assert (store.problem, store.take_notices()) == (None, [])
    assert not list(tmp_path.glob("*damaged*"))


@pytest.mark.parametrize("stamp", [0, 1, 2, -1])
def test_a_wrong_stamp_loses_nothing(tmp_path, stamp):
    with closing(Store(path := tmp_path / "s")) as store:
        store.save(MATCH, on_table=True)
    shutil.rmtree(tmp_path / "backups")
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA user_version = {stamp}")
    with closing(Store(path)) as store:
        assert store.on_table() == MATCH
        assert bool(store.take_notices()) == bool(stamp)
