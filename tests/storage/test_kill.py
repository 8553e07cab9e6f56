import multiprocessing
import os
import random
import shutil
import subprocess
import sys
import time
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import pytest
from packs import played
from tables import play_for_ever

from rummy_desktop.engine import Deal
from rummy_desktop.storage.saved_deal import SavedDeal
from rummy_desktop.storage.store import Store

KILLS = int(os.environ.get("RUMMY_KILLS", "5"))


def test_killed_at_any_moment_the_game_reopens_at_the_last_move_shown_or_the_next(folders):
    rng, seen, resumed = random.Random(0), set(), None
    command = [sys.executable, Path(__file__).with_name("player_to_kill.py"), folders.store.parent]
    for _ in range(KILLS):
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as game:
            first = game.stdout.readline()
            time.sleep(rng.uniform(0, 0.6))
            assert game.poll() is None
            game.kill()
            lines = [line.split() for line in [first, *game.stdout]]
        assert resumed in (None, lines[0])
        shown_id, shown_moves = lines[-1][0], int(lines[-1][1])
        with closing(Store(folders.store)) as store:
            saved, entries = store.on_table(), store.entries()
            assert store.database.set_aside is None
            if saved.id == shown_id:
                assert len(saved.deal.moves) - shown_moves in (0, 1)
            else:
                assert store.load(shown_id).deal.outcome and not saved.deal.moves
            seen |= {saved.id, *(line[0] for line in lines)}
            assert sorted(entry.id for entry in entries) == sorted(seen)
            assert len({store.load(id).deal.pack for id in seen}) == len(seen)
        resumed = [saved.id, str(len(saved.deal.moves))]


@pytest.mark.skipif(os.name != "posix", reason="needs fork")
def test_a_table_killed_again_and_again_loses_no_move(tmp_path, monkeypatch):
    """Without a window, so that many kills fall in the middle of a write."""
    context, rng = multiprocessing.get_context("forkserver"), random.Random(0)
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]))
    context.set_forkserver_preload(["pytest", "tables"])
    path, seen = tmp_path / "deals.sqlite3", {}
    for count in range(5 * KILLS):
        reader, writer = context.Pipe(duplex=False)
        game = context.Process(target=play_for_ever, args=(path, writer))
        game.start()
        writer.close()
        shown = [reader.recv()]
        assert shown[0][1] >= seen.get(shown[0][0], 0)
        time.sleep(rng.uniform(0, 0.04))
        game.kill()
        game.join()
        with suppress(EOFError):
            while True:
                shown.append(reader.recv())
        seen |= dict(shown)
        if count % 2:  # or else the next launch finds the log
            with closing(Store(path)) as store:
                assert all(len(store.load(id).record()["moves"]) >= seen[id] for id in dict(shown))
                assert set(seen) <= set(store.contents().games)
                assert not store.take_notices()
    assert not list(tmp_path.glob("*damaged*")) and not list(tmp_path.glob("*replaced*"))


def dropped(count):
    return [SavedDeal(played(Deal.numbered(n), "drop"), "casual") for n in range(count)]


def as_a_kill_leaves_it(store, folder):
    store.database.wait()
    shutil.copytree(store.database.path.parent, folder)
    return folder / store.database.path.name


def test_after_a_kill_the_one_file_holds_every_finished_deal_and_the_log_the_rest(tmp_path):
    with closing(Store(tmp_path / "live" / "s")) as store:
        for saved in dropped(3):
            store.save(saved)
        store.database.wait()
        store.save(live := SavedDeal(played(Deal.numbered(9), "stock"), "casual"), on_table=True)
        killed = as_a_kill_leaves_it(store, tmp_path / "killed")
    with closing(Store(Path(shutil.copy(killed, tmp_path / "alone")))) as store:
        assert [entry.result for entry in store.entries()] == ["dropped"] * 3
    with closing(Store(killed)) as store:
        assert store.on_table() == live


def test_a_copy_put_back_after_a_kill_is_taken_as_it_is(tmp_path):
    with closing(Store(backup := tmp_path / "backup")) as store:
        store.save(*(deals := dropped(200)))
    with closing(Store(tmp_path / "live" / "s")) as store:
        store.save(live := SavedDeal(Deal.numbered(9), "casual"), on_table=True)
        store.database.wait()
        store.save(replace(live, deal=played(live.deal, "stock")), on_table=True)
        killed = as_a_kill_leaves_it(store, tmp_path / "killed")
    shutil.copy(backup, killed)
    with closing(Store(killed)) as store:
        assert {entry.id for entry in store.entries()} == {saved.id for saved in deals}
        assert not store.take_notices()
