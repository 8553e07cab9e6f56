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
from rummy_desktop.play.history import listed_deals
from rummy_desktop.play.table import Table
from rummy_desktop.storage import backups
from rummy_desktop.storage.saved_deal import SavedDeal
from rummy_desktop.storage.store import Store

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
        table.history.today()
        store.back_up()
        store.database.wait()
        table.history.report()
        try:
            entries = listed_deals(table.history.store)
        except RummyError as error:
            entries = []
            listener.warn(error.message)
        table.history.report()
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


def zeroed_copies(path, tmp_path):
    """The player's folder once for each page of the store, with that page zeroed."""
    data, backups = path.read_bytes(), list(path.parent.glob("backups/*"))
    for page in range(len(data) // PAGE):
        (copy := tmp_path / str(page) / path.name).parent.joinpath("backups").mkdir(parents=True)
        for backup in backups:
            shutil.copy(backup, copy.parent / "backups")
        copy.write_bytes(data)
        zero(copy, page)
        yield page, copy, data[page * PAGE : (page + 1) * PAGE].count(b'"pack"')


def pages_above_every_deal(path):
    """The file's first page and the root of the table, which SQL cannot go around."""
    with closing(sqlite3.connect(path)) as connection:
        roots = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'deals'")
        return {0, roots.fetchone()[0] - 1}


def test_with_no_backup_a_zeroed_page_costs_only_the_deals_on_it(path, tmp_path):
    above = pages_above_every_deal(path)
    for page, copy, on_it in zeroed_copies(path, tmp_path):
        broken = copy.read_bytes()
        entries, told, _ = launch(copy)
        assert len(entries) == (0 if page in above else 101 - on_it), page
        assert "Deals recovered from it" in told[-1]
        (aside,) = copy.parent.glob("*damaged*.sqlite3")
        assert str(aside) in told[-1] and len(aside.read_bytes()) >= len(broken)
        assert launch(copy)[1] == []


def test_after_a_clean_close_no_zeroed_page_costs_anything(path, tmp_path):
    with closing(Store(path)) as store:
        store.save(LIVE, on_table=True)
    for page, copy, _ in zeroed_copies(path, tmp_path):
        entries, told, table = launch(copy)
        assert (len(entries), table.saved.id) == (101, LIVE.id), page
        assert "was damaged" in told[-1]


def test_the_worst_page_costs_the_deals_since_the_last_backup(path):
    launch(path)
    (backup,) = backups.backups_of(path)
    old = backup.read_bytes()
    with closing(Store(path)) as store:
        store.save(replace(DEALS[0], id="later"))
    backup.write_bytes(old)
    zero(path, 0)
    assert {entry.id for entry in launch(path)[0]} == {saved.id for saved in (*DEALS, LIVE)}


def test_deals_between_two_bad_pages_and_before_a_cut_are_recovered(path):
    data = path.read_bytes()
    pages = [data[at : at + PAGE] for at in range(0, len(data), PAGE)]
    leaves = [number for number, page in enumerate(pages) if b'"pack"' in page]
    bad = leaves[2], leaves[-4], leaves[-1]
    path.write_bytes(data[: bad[-1] * PAGE])
    for page in bad[:-1]:
        zero(path, page)
    assert len(launch(path)[0]) == 101 - sum(pages[page].count(b'"pack"') for page in bad)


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
    def zero_an_index(path):
        with closing(sqlite3.connect(path)) as connection:
            index = "SELECT rootpage FROM sqlite_master WHERE name = 'deals_by_time'"
            (page,) = connection.execute(index).fetchone()
        zero(path, page - 1)

    shutil.copy(Path(__file__).parents[1] / "data/format-1.sqlite3", old := tmp_path / "old")
    zero_an_index(old)
    entries, told, table = launch(old)
    assert [entry.waiting for entry in entries] == [0, 0, 1] and table.deal.number == 42
    assert "from it: 3." in told[0]
    deal = rigged()
    for _ in range(400):
        deal = played(deal, "pile")
        deal = deal.play(deal.legal_moves()[0])
    with closing(Store(new := tmp_path / "new")) as store:
        store.save(SavedDeal(run_down(deal, 70), "casual"), on_table=True)
    zero_an_index(new)
    _, told, table = launch(new)
    assert table.deal == run_down(deal, 70) and "from it: 1." in told[0]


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


def test_backups_dated_by_a_clock_that_ran_ahead_are_the_first_to_go(path, monkeypatch):
    for year, day in ((2031, 1), (2031, 2), (2030, 1), (2030, 2), (2030, 3)):
        today = date(year, 1, day)
        monkeypatch.setattr(backups, "date", type("Date", (), {"today": lambda at=today: at}))
        launch(path)
    assert [one.stem[-10:] for one in backups.backups_of(path)] == [
        f"2030-01-0{day}" for day in (3, 2, 1)
    ]


def test_one_changed_byte_never_stops_a_launch_or_loses_more_than_it_touched_in_silence(
    path, tmp_path
):
    launch(path)
    (backup,) = backups.backups_of(path)
    rng, data, backed_up = random.Random(0), path.read_bytes(), backup.read_bytes()
    whole = {saved.entry() for saved in (*DEALS, LIVE)}
    for _ in range(CORRUPTIONS):
        shutil.rmtree(tmp_path)
        backup.parent.mkdir(parents=True)
        backup.write_bytes(backed_up)
        # Half of them where a page says what it holds
        at = rng.randrange(0, len(data), PAGE) + rng.randrange(rng.choice((PAGE, 24, 120, PAGE)))
        path.write_bytes(data[:at] + bytes([data[at] ^ rng.randrange(1, 256)]) + data[at + 1 :])
        entries, told, _ = launch(path)
        assert len(whole - set(entries)) <= 1 or told, at
        assert len(entries) >= 100 or "newer version" in told[-1], (at, told)
