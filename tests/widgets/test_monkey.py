"""Random input to the whole program, in child processes so that a crash is a failure."""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

ACTIONS = int(os.environ.get("RUMMY_MONKEY", "1500"))  # for each seed
SEEDS = os.environ.get("RUMMY_MONKEY_SEEDS", "1 2").split()
A_LAUNCH = 500  # actions, before it quits and starts again on the same store
MONKEY = Path(__file__).parents[1] / "monkey.py"
MUST_MEET = "LESSON DRILLS HOME table zh_CN en files imports HistoryDialog"


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_crashes_and_no_card_or_result_is_lost(tmp_path, seed):
    if sys.platform != "linux":
        pytest.skip("only on Linux can the player's folders be moved")
    home, met = tmp_path / "rummy-desktop", Counter()
    home.mkdir()
    (home / "settings.ini").write_text("[General]\nspeed=fast\nmute=true\n")
    folders = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("DATA", "CONFIG", "STATE")}
    env = os.environ | folders | {"HOME": str(tmp_path)}
    for launch in range(ACTIONS // A_LAUNCH):
        command = [sys.executable, MONKEY, tmp_path, f"{seed} {launch}", str(A_LAUNCH)]
        run = subprocess.run(command, env=env, capture_output=True, text=True, timeout=600)
        said = [line for line in run.stderr.splitlines() if "This plugin does not" not in line]
        log = (home / "log/rummy.log").read_text()
        assert (run.returncode, said, log) == (0, [], ""), f"launch {launch}\n{log}{run.stderr}"
        met.update(json.loads(run.stdout))
    print(dict(met))
    assert met["actions"] == ACTIONS and met["moves"] > ACTIONS / 20
    assert [name for name in (*MUST_MEET.split(), "in matches") if not met[name]] == []
