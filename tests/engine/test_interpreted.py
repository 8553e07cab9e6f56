"""Without a C compiler the same source runs interpreted."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import rummy_desktop
from rummy_desktop.engine.search.holding import COMPILED

TESTS = Path(__file__).parents[1]


@pytest.mark.skipif(not os.environ.get("CI"), reason="only CI is sure to have a C compiler")
def test_the_search_is_compiled():
    assert COMPILED


def test_the_rules_hold_and_every_level_plays_interpreted(tmp_path):
    source = Path(rummy_desktop.__file__).parent
    shutil.copytree(source, tmp_path / source.name, ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    chosen = [TESTS / "engine/test_hand.py", TESTS / "engine/test_deal.py"]
    chosen.append(f"{TESTS}/opponent/test_players.py::test_every_player_finishes_a_deal")
    script = (
        "import sys, pytest; from rummy_desktop.engine.search.holding import COMPILED; "
        "assert not COMPILED; sys.exit(pytest.main(sys.argv[1:]))"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, "-q", "--hypothesis-profile=brief", *map(str, chosen)],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
