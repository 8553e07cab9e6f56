"""Damage costs only what was damaged, and is never passed over in silence."""

import os
import random
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest
from packs import played, rigged, run_down
from tables import Listener, Preferences

from rummy_desktop.engine import Deal
from rummy_desktop.engine.message import RummyError
from rummy_desktop.play.table import Table
from rummy_desktop.storage import backups
from rummy_desktop.storage.saved_deal import SavedDeal
from rummy_desktop.storage.store import Store
from rummy_desktop.storage.transfer import export_history, import_history

CORRUPTIONS = int(os.environ.get("RUMMY_CORRUPTIONS", "120"))
PAGE = 4096
DEALS = [
    SavedDeal(played(Deal.numbered(n), "drop"), "casual", played=1e9 + n, id=f"{n:032x}")
    for n in range(100)
]
LIVE = SavedDeal(played(rigged(), "pile"), "strong", played=1.1e9, id="f" * 32)


@pytest.fixture
def path(tmp_path):
    with closing(Store(path := tmp_path / "deals.sqlite3")) as store:
        store.save(*DEALS, LIVE, on_table=True)
    shutil.rmtree(tmp_path / "backups")
    return path


def launch(path):
    """As the game does. Gives the history, all that the player was told, and the table."""
    with closing(Store(path)) as store:
        table = Table(store, Preferences(), listener := Listener())
        table.start()
        table.history.points_today()
        store.back_up()
        store.database.wait()
        table.history.report()
        try:
            entries = table.history.entries()
        except RummyError as error:
            entries = []
            listener.warn(error.message)
        told = [str(message) for (message,) in listener.of("warn")]
        return entries, told + [str(store.problem)] * bool(store.problem), table


def change(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executescript(sql)


def zero(path, page):
    with path.open("r+b") as file:
        file.seek(page * PAGE)
        file.write(bytes(PAGE))


@pytest.mark.parametrize(
    "damage",
    [
        *("played = '2026-12-01'", "played = 1e300", "points = 'many'", "result = 'w0n'"),
        *("level = CAST(x'63ff73' AS TEXT)", "turns = x'00'", "loss_per_decision = 'x'"),
    ],
)
def test_an_unusable_row_is_passed_over_with_one_notice(path, damage):
    change(path, f"UPDATE deals SET {damage} WHERE id = '{DEALS[7].id}'")
    entries, told, table = launch(path)
    assert (len(entries), told) == (100, ["Damaged deals left out of the history: 1."])
    assert table.deal == LIVE.deal


def test_a_damaged_deal_on_the_table_is_told_of_and_another_is_dealt(path):
    change(path, f"UPDATE deals SET record = '{{' WHERE id = '{LIVE.id}'")
    _, told, table = launch(path)
    assert "damaged" in told[0] and table.saved.id != LIVE.id


def test_any_zeroed_page_costs_only_the_deals_on_it(path, tmp_path):
    data = path.read_bytes()
    for page in range(len(data) // PAGE):
        (copy := tmp_path / str(page) / path.name).parent.mkdir()
        copy.write_bytes(data)
        zero(copy, page)
        broken, on_it = copy.read_bytes(), data[page * PAGE : (page + 1) * PAGE].count(b'"pack"')
        entries, told, _ = launch(copy)
        assert len(entries) == 101 - on_it
        assert "Deals recovered from it" in told[-1]
        (aside,) = copy.parent.glob("*damaged*.sqlite3")
        assert str(aside) in told[-1] and len(aside.read_bytes()) >= len(broken)
        assert launch(copy)[1] == []


@pytest.mark.parametrize("damage", [b"", b"not a store" * 999])
def test_a_backup_makes_up_the_rest(path, damage):
    launch(path)
    path.write_bytes(damage)
    entries, told, _ = launch(path)
    assert len(entries) == 101 and "from it: 0. From backups: 101." in told[0]


def test_a_damaged_schema_is_mended(path):
    rename = "UPDATE sqlite_master SET sql = replace(sql, 'points', 'poinus')"
    change(path, f"PRAGMA writable_schema = ON; {rename}")
    entries, told, table = launch(path)
    assert (len(entries), table.deal) == (101, LIVE.deal) and "was damaged" in told[0]


def test_a_deal_longer_than_a_page_and_a_store_of_version_1_are_rescued(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "data/format-1.sqlite3", old := tmp_path / "old")
    zero(old, 0)
    entries, _, table = launch(old)
    assert [entry.waiting for entry in entries] == [0, 0, 1] and table.deal.number == 42
    deal = rigged()
    for _ in range(400):
        deal = played(deal, "pile")
        deal = deal.play(deal.legal_moves()[0])
    with closing(Store(new := tmp_path / "new")) as store:
        store.save(SavedDeal(run_down(deal, 70), "casual"), on_table=True)
    zero(new, 0)
    assert launch(new)[2].deal == run_down(deal, 70)


def test_a_damaged_stores_log_goes_aside_with_it(path):
    path.write_bytes(b"not a store" * 99)
    with closing(Store(path)) as store:
        Path(f"{path}-wal").write_bytes(b"the last moves")
        store.database._mend()
        assert Path(f"{store.database.set_aside}-wal").read_bytes() == b"the last moves"
        assert not Path(f"{path}-wal").exists()


def test_cleared_deals_do_not_come_back(path):
    launch(path)
    with closing(Store(path)) as store:
        store.clear(keep=LIVE)
    zero(path, 0)
    assert [entry.id for entry in launch(path)[0]] == [LIVE.id]


def test_three_days_of_backups_are_kept(path, monkeypatch):
    for days in range(5):
        day = date(2030, 1, 1) + timedelta(days)
        monkeypatch.setattr(backups, "date", type("Date", (), {"today": lambda day=day: day}))
        launch(path)
    assert [one.stem[-2:] for one in backups.backups_of(path)] == ["05", "04", "03"]


def test_one_changed_byte_never_stops_a_launch_or_loses_more_than_it_touched_in_silence(
    path, tmp_path
):
    rng, data = random.Random(0), path.read_bytes()
    whole = {saved.entry() for saved in (*DEALS, LIVE)}
    for _ in range(CORRUPTIONS):
        shutil.rmtree(tmp_path)
        tmp_path.mkdir()
        # Half of them where a page says what it holds
        at = rng.randrange(0, len(data), PAGE) + rng.randrange(rng.choice((PAGE, 24, 120, PAGE)))
        path.write_bytes(data[:at] + bytes([data[at] ^ rng.randrange(1, 256)]) + data[at + 1 :])
        entries, told, _ = launch(path)
        assert len(whole - set(entries)) <= 1 or told, at
        assert len(entries) >= 90 or "newer version" in told[-1], (at, told)


def test_importing_twice_adds_nothing_and_a_later_position_replaces_an_earlier(path, tmp_path):
    file = tmp_path / "历史.rummy-history"
    with closing(Store(path)) as old, closing(Store(tmp_path / "new" / "s")) as new:
        assert export_history(old, file) == 101
        new.save(replace(LIVE, deal=rigged(), played=1), own := SavedDeal(DEALS[0].deal, "expert"))
        assert [import_history(new, file) for _ in range(2)] == [(101, 0), (0, 0)]
        assert new.entries() == [*old.entries(), own.entry()] and new.load(LIVE.id) == LIVE
        new.save(done := replace(LIVE, given_up=True, played=5))
        assert import_history(new, file).added == 0 and new.load(LIVE.id) == done
        fixture = Path(__file__).parents[1] / "data/format-1.sqlite3"
        assert import_history(new, fixture).added == 3
        with pytest.raises(RummyError, match="own store"):
            export_history(old, path)
        with pytest.raises(RummyError, match="cannot be exported"):
            export_history(old, tmp_path / "gone" / "file")


@pytest.mark.parametrize(("data", "cause"), [(b"", "empty"), (b"{}" * 500, "not an exported")])
def test_a_bad_history_file_is_refused(path, tmp_path, data, cause):
    (file := tmp_path / "bad").write_bytes(data)
    with closing(Store(path)) as store, pytest.raises(RummyError, match=f"^bad cannot.*{cause}"):
        import_history(store, file)
