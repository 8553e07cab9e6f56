import os
import random
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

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
