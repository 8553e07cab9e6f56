import csv
import io
import json
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from packs import played, rigged

from rummy_desktop.coach.themes import Theme
from rummy_desktop.engine import Deal, Match
from rummy_desktop.engine.levels import LEVELS
from rummy_desktop.opponent.expert.player import Expert
from rummy_desktop.opponent.expert.weights import Weights
from rummy_desktop.storage.contents import Contents
from rummy_desktop.storage.files import write_deal
from rummy_desktop.storage.folders import Folders
from rummy_desktop.storage.rows import row_of
from rummy_desktop.storage.saved_deal import SavedDeal
from rummy_desktop.storage.store import Store
from rummy_desktop.tools import cli, measuring
from rummy_desktop.tools.arena.luck import luck
from rummy_desktop.tools.arena.playing import MAX_TURNS, play_match, play_out
from rummy_desktop.tools.arena.sparring import AlwaysTakes, any_player
from rummy_desktop.tools.cli import main

FILE = str(Path(__file__).parents[1] / "data/format-1.rummy")


@pytest.fixture
def run(capsys):
    def run(*words):
        assert main(words) == 0
        return capsys.readouterr().out

    return run


def test_hand_takes_cards_as_people_type_them(run):
    assert run(
        "hand", "--wild", "7", "4h,5h,6h", "2♣ 3♣ 4♣", "9s", "ts", "7d jd jc js 8h"
    ).endswith(
        "loose: 8H\npenalty: 8 (two sequences, one pure: only loose cards count)\n"
        "can declare: no\ndistance: 1\ncards that help: 7S 8S JS QS 3H 7H JH AC 5C 7C 7D JK\n"
    )


@pytest.mark.parametrize(("indicator", "rank"), [("7♦", "7"), ("joker", "A")])
def test_hand_takes_the_indicator_and_cards_run_together(run, indicator, rank):
    typed = ("[4h5h6h]", "|", "♣234", "9", "♠", "ts-7d", "(jd jc js)", "红桃A")
    plain = "4H 5H 6H 2C 3C 4C 9S 10S 7D JD JC JS AH"
    assert run("hand", "--wild", indicator, *typed) == run("hand", "--wild", rank, plain)


def test_replay_prints_the_moves_and_the_result(run, tmp_path):
    deal = played(rigged(stock="QS"), "stock", "declare 8H")
    write_deal(path := tmp_path / "a.rummy", SavedDeal(deal, "casual"))
    assert run("replay", str(path)).endswith(
        "  1. person: stock (QS)\n  2. person: declare 8H\n"
        "result: the person wins 80 points by declaring\n"
    )
    assert "unfinished" in run("replay", FILE)


def test_replay_reads_a_match(run, tmp_path):
    record = {"format": 2, "match": "pool-101", "seats": 3, "number": 7}
    (path := tmp_path / "m.rummy").write_text(json.dumps(record | {"moves": ["drop"] * 3}))
    lines = run("replay", str(path)).splitlines()
    first = Match.numbered(7, "pool-101", 3).deal.turn
    assert lines[:2] == ["match 7: pool-101, 3 seats", "deal 1"]
    assert f"  1. seat {first}: drop" in lines and "deal 2" in lines
    assert f"result: seat {(first + 2) % 3} wins 40 points on a drop" in lines
    assert lines[-1] == "match: unfinished"


def test_review_of_an_unfinished_deal(run, tmp_path):
    deal = played(rigged(stock="KS"), "stock", "discard 7D")
    write_deal(path := tmp_path / "a.rummy", SavedDeal(deal, "casual"))
    draw, discard = json.loads(run("review", str(path), "--json"))["decisions"]
    assert (draw["move"], draw["best"], draw["loss"]) == ("stock", "stock", 0)
    assert discard["move"] == "discard 7D" != discard["best"] and discard["loss"] > 9
    assert "7D is wild" in run("review", str(path))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("hand --wild 7 AS ZZ", "'ZZ' is not a card"),
        ("hand --wild 15 AS", "'15' is not a rank"),
        ("hand --wild 7 AS", "13 or 14 cards"),
        ("hand AS", "--wild"),
        ("replay nowhere.rummy", "no such file"),
        ("review nowhere.rummy", "no such file"),
        ("arena expert nobody", "invalid choice"),
        ("arena expert strong --pairs 0", "above 0"),
        ("arena expert strong --first-deal -1", "whole number"),
        ("arena expert strong --match pool", "invalid choice"),
        ("arena expert strong --match points --seats 7", "2 to 6 seats"),
        ("arena expert strong --seats 3", "give --match"),
        ("", "required"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(capsys, words, cause):
    with pytest.raises(SystemExit) as stopped:
        main(words.split())
    out, err = capsys.readouterr()
    assert (stopped.value.code, out, err.count("\n")) == (2, "", 1) and cause in err


def test_the_arena_mirrors_each_pack(run):
    match = json.loads(run("arena", "mindist", "mindist", "--pairs", "20", "--json"))
    assert (match["points_per_deal"], match["interval"], match["won"]) == (0, 0, 20)
    assert match["luck"] == pytest.approx(0)
    assert "points per deal" in run("arena", "strong", "hoarder", "--pairs", "1")


@pytest.mark.parametrize("lacking", ["unsearched", "alone", "careless", "forgetful"])
def test_the_released_variants_of_the_expert_still_play(run, lacking):
    result = json.loads(run("arena", f"expert-{lacking}", "mindist", "--pairs", "1", "--json"))
    assert result["won"] + result["lost"] == 2


def test_taking_the_luck_out_keeps_the_mean_and_narrows_the_interval(run):
    result = json.loads(run("arena", "minscore", "mindist", "--pairs", "400", "--json"))
    assert 0 < abs(result["luck"]) < result["luck_interval"]
    assert result["without_luck"] == pytest.approx(result["points_per_deal"] - result["luck"])
    assert result["without_luck_interval"] < 0.9 * result["interval"]


def test_the_luck_of_a_draw_averages_zero_over_the_stock():
    deal = rigged()
    lucks = []
    for at in range(len(deal.stock)):
        turned = Deal.from_pack(deal.pack[:28] + deal.stock[at:] + deal.stock[:at])
        lucks.append(luck(played(turned, "stock"), 0))
        assert luck(played(turned, "stock"), 1) == -lucks[-1]
    assert sum(lucks) == pytest.approx(0, abs=1e-6) and max(lucks) > 10


@pytest.mark.parametrize(("other", "leads"), [("mindist", False), ("always-takes", True)])
def test_two_players_are_compared_on_the_same_packs(run, other, leads):
    words = f"arena mindist minscore --versus {other} --pairs 40 --json"
    result = json.loads(run(*words.split()))
    assert result["lead"] > result["lead_interval"] if leads else result["lead_interval"] == 0


def test_the_simulation_and_the_headroom_are_measured(run, monkeypatch):
    monkeypatch.setattr("rummy_desktop.tools.bench.headroom.EACH_SET", 3)
    assert "six seats" in run("bench", "selfplay", "--deals", "3")
    assert run("bench", "headroom", "--deals", "4").splitlines()[2].split()[:2] == ["all", "4"]


def test_at_a_table_of_itself_a_player_wins_its_even_share(run):
    words = "arena mindist mindist --match deals-2 --seats 3 --pairs 4"
    result = json.loads(run(*words.split(), "--json"))
    assert (result["won"], result["lost"], result["points_per_deal"]) == (4, 8, 0)
    assert "an even share is 33.3%" in run(*words.split())


@pytest.mark.parametrize("habit", ["always-takes", "hoarder"])
def test_odd_players_cannot_hold_up_a_match(habit):
    match, _ = play_match(Match.numbered(1, "points"), [any_player(habit, 0)] * 2)
    assert (match.winner is None) == (habit == "hoarder")


@pytest.mark.parametrize(("better", "worse"), [("expert", "beginner"), ("strong", "beginner")])
def test_far_apart_levels_are_in_order(run, better, worse):
    match = json.loads(run("arena", better, worse, "--pairs", "60", "--json"))
    assert match["points_per_deal"] > match["interval"]


def test_a_deal_that_never_ends_is_called_void():
    deal, _ = play_out(Deal.numbered(0), [AlwaysTakes(), AlwaysTakes()])
    assert (deal.outcome, len(deal.events)) == (None, 2 * MAX_TURNS)


def test_bench_plays_the_drills_out(run, monkeypatch):
    monkeypatch.setattr("rummy_desktop.tools.bench.drills.ROLLOUTS", 5)
    lines = run("bench", "drills", "--deals", "2").splitlines()
    themes = [line.split() for line in lines[3:] if line.split()[0] in set(Theme)]
    assert lines[2].split()[:2] == ["all", "2"] and sum(int(one[1]) for one in themes) == 2
    assert sum(line.startswith("asked for") for line in lines) == 3
    assert lines[-1].endswith("% right")


def test_bench_shows_each_habit_of_each_gentle_level(run):
    lines = run("bench", "habits", "--deals", "2", "--jobs", "1").splitlines()
    assert sum(line.startswith("  never gives up") and " 0.0%" in line for line in lines) == 3
    assert lines[-1].startswith("expert")


def test_bench_checks_the_coach_at_a_club_table_against_each_level(run):
    lines = run("bench", "calibration", "--seats", "2", "--deals", "10", "--jobs", "1").splitlines()
    assert [line.split()[2:4] for line in lines[2:]] == [
        [level, turn] for level in LEVELS for turn in ("first", "later")
    ]


def test_bench_checks_the_match_chances(run):
    assert "Pool, two seats, 2 matches" in run("bench", "chances", "--deals", "1", "--jobs", "1")


def test_bench_tries_the_cheap_counters(run):
    lines = run("bench", "counters", "--deals", "2", "--jobs", "1").splitlines()
    assert sum("never drops" in line for line in lines) == 4


def test_bench_measures_wild_heavy_hands_too(run):
    assert "8 wilds" in run("bench", "--deals", "5")


def test_training_resumes_from_its_checkpoint_and_gives_weights_that_play(
    run, tmp_path, monkeypatch
):
    pytest.importorskip("jax", reason="training needs JAX")
    monkeypatch.setattr("rummy_desktop.tools.training.valuing.ROUND", 20)
    monkeypatch.setattr("rummy_desktop.tools.training.forecasting.ROUNDS", 2)
    run("train", "--out", str(tmp_path), "--deals", "20", "--jobs", "1")
    first = (tmp_path / "round-0.npz").stat().st_mtime_ns
    run("train", "--out", str(tmp_path), "--deals", "40", "--jobs", "1")
    assert (tmp_path / "round-0.npz").stat().st_mtime_ns == first
    assert (tmp_path / "round-1.npz").exists()
    player = Expert(weights=Weights.from_json((tmp_path / "expert.json").read_bytes()))
    assert play_out(Deal.numbered(0), [player, player])[0].outcome


def test_history_lists_the_deals_with_moves_in_three_forms(run, tmp_path, monkeypatch):
    monkeypatch.setattr(Folders, "of_player", lambda: Folders.under(tmp_path))
    assert json.loads(run("history", "--json")) == {"deals": []} and not list(tmp_path.iterdir())
    saved = SavedDeal(played(Deal.numbered(42), "drop"), "strong", coached=True)
    with closing(Store(Folders.of_player().store)) as store:
        store.save(saved, SavedDeal(rigged(), "casual"))
    (deal,) = json.loads(run("history", "--json"))["deals"]
    (row,) = csv.DictReader(run("history", "--csv").splitlines())
    facts = {"id": saved.id, "level": "strong", "result": "dropped", "points": -20, "number": "42"}
    assert deal.items() >= (facts | {"played": saved.played}).items()
    assert row.items() >= (facts | {"points": "-20"}).items()
    assert run("history").split()[2:] == ["42", "strong", "dropped", "-20", "coached"]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1+1", "@SUM(A1)", "\t=1+1", " =1,\n=2"])
def test_imported_text_is_no_formula_in_the_csv(run, tmp_path, monkeypatch, text):
    monkeypatch.setattr(Folders, "of_player", lambda: Folders.under(tmp_path))
    row = row_of(SavedDeal(played(Deal.numbered(42), "drop"), "strong"))
    with closing(Store(Folders.of_player().store)) as store:
        store.add(Contents({text: row._replace(entry=row.entry._replace(id=text, number=text))}))
    (cells,) = csv.DictReader(run("history", "--csv").splitlines(keepends=True))
    assert (cells["id"], cells["number"], cells["points"]) == (f"'{text}", f"'{text}", "-20")


@pytest.mark.parametrize("encoding", ["cp1252", "cp936", "ascii"])
def test_help_prints_on_a_console_without_suit_symbols(encoding, monkeypatch):
    monkeypatch.setattr(sys, "stdout", console := io.TextIOWrapper(io.BytesIO(), encoding))
    with pytest.raises(SystemExit, match="0"):
        main(["hand", "--help"])
    console.seek(0)
    assert "--wild" in console.read()


def test_windows_gets_no_more_jobs_than_it_can_wait_on(monkeypatch):
    monkeypatch.setattr(measuring, "ProcessPoolExecutor", lambda jobs, _: jobs)
    monkeypatch.setattr(measuring, "sys", SimpleNamespace(platform="win32"))
    assert [measuring.process_pool(jobs) for jobs in (8, 128)] == [8, 61]


def test_hint_gives_the_windows_hint_and_in_a_pool_the_chance_of_the_match(capsys):
    data = Path(__file__).parents[1] / "data"
    assert cli.main(["hint", str(data / "two-kings.rummy"), "--json"]) == 0
    classic = json.loads(capsys.readouterr().out)
    assert list(classic) == ["move", "sentence", "equal"] and classic["move"] == "discard KD"
    assert cli.main(["hint", str(data / "pool-on-72.rummy"), "--json"]) == 0
    assert 0 < json.loads(capsys.readouterr().out)["match_chance"] < 1
    assert cli.main(["review", str(data / "pool-on-72.rummy"), "--json"]) == 0
    deals = json.loads(capsys.readouterr().out)["deals"]
    assert all(0 <= one["match_chance"] <= 1 for deal in deals for one in deal["decisions"])


def test_hint_refuses_a_file_in_which_the_person_is_not_to_move(capsys, tmp_path):
    record = {"format": 2, "match": "points", "seats": 2, "number": 7, "moves": ["drop"]}
    (tmp_path / "over.rummy").write_text(json.dumps(record))
    with pytest.raises(SystemExit, match="2"):
        cli.main(["hint", str(tmp_path / "over.rummy")])
    assert "The deal is over" in capsys.readouterr().err
