"""The store's own thread, and readers on others."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from packs import played

from rummy_desktop.engine import Deal
from rummy_desktop.storage import database, upkeep
from rummy_desktop.storage.backups import backups_of
from rummy_desktop.storage.connections import connect
from rummy_desktop.storage.saved_deal import SavedDeal
from rummy_desktop.storage.store import Store

DEALS = [SavedDeal(played(Deal.numbered(n), "drop"), "casual") for n in range(40)]


def test_no_commit_starts_during_a_checkpoint(tmp_path, monkeypatch):
    in_checkpoint, commits = threading.Event(), []

    def trace(sql):
        if "wal_checkpoint" in sql:
            in_checkpoint.set()
            time.sleep(0.02)
            in_checkpoint.clear()
        elif sql == "COMMIT":
            commits.append(in_checkpoint.is_set())

    def traced(path):
        (connection := connect(path)).set_trace_callback(trace)
        return connection

    for module in (database, upkeep):
        monkeypatch.setattr(module, "connect", traced)
    with closing(Store(tmp_path / "s")) as store:
        for saved in DEALS[:5]:
            store.save(saved)
            assert in_checkpoint.wait(10)
    assert len(commits) >= 5 and not any(commits)


def test_a_worker_reads_while_the_owner_writes(tmp_path):
    with closing(Store(tmp_path / "s")) as store, ThreadPoolExecutor(2) as threads:
        reads = []
        for count, saved in enumerate(DEALS, 1):
            store.save(saved)
            reads.append((count, threads.submit(store.entries)))
        assert all(len(read.result()) >= count for count, read in reads)
        assert (store.problem, store.take_notices()) == (None, [])


def test_closing_backs_up_only_what_has_changed(tmp_path):
    with closing(Store(path := tmp_path / "s")) as store:
        store.save(DEALS[0])
    (backup,) = backups_of(path)
    with closing(Store(backup)) as store:
        assert store.entries() == [DEALS[0].entry()]
    backup.unlink()
    with closing(Store(path)) as store:
        store.entries()
    assert not backups_of(path)
