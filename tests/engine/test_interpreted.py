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


@pytest.fixture
def uncompiled(tmp_path):
    """A folder from which the package is imported without its compiled modules."""
    source = Path(rummy_desktop.__file__).parent
    shutil.copytree(source, tmp_path / source.name, ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    return tmp_path


def test_the_expert_makes_the_same_moves_interpreted(uncompiled):
    script = """
from rummy_desktop.engine import Deal, Match
from rummy_desktop.engine.search.holding import COMPILED
from rummy_desktop.opponent import make_player
from rummy_desktop.tools.arena.playing import play_out
print(COMPILED)
expert = make_player("expert")
print(*play_out(Deal.numbered(5), [expert] * 2)[0].moves)
for format in "pool-101", "deals-2":
    match = Match.numbered(5, format, 3)
    for _ in range(10):
        if not match.deal.outcome:
            match = match.play(expert.choose(match.view(match.deal.turn)))
    print(*match.deal.moves)
"""
    (flag, *interpreted), (_, *usual) = (
        subprocess.check_output([sys.executable, "-c", script], cwd=folder, text=True).splitlines()
        for folder in (uncompiled, TESTS)
    )
    assert flag == "False" and interpreted == usual and "declare" in usual[0]


def test_the_rules_hold_and_every_level_plays_interpreted(uncompiled):
    chosen = [TESTS / "engine/test_hand.py", TESTS / "engine/test_deal.py"]
    chosen.append(f"{TESTS}/opponent/test_players.py::test_every_player_finishes_a_deal")
    script = (
        "import sys, pytest; from rummy_desktop.engine.search.holding import COMPILED; "
        "assert not COMPILED; sys.exit(pytest.main(sys.argv[1:]))"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, "-q", "--hypothesis-profile=brief", *map(str, chosen)],
        cwd=uncompiled,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
