"""What a result is worth to a match, and the chances of winning one."""

from dataclasses import replace

import pytest
from packs import played

from rummy_desktop.engine import Match
from rummy_desktop.engine.formats import FORMATS, Standings
from rummy_desktop.engine.outcome import Ending, Outcome
from rummy_desktop.opponent.expert.match_chances import match_chances
from rummy_desktop.opponent.expert.valuer import Valuer
from rummy_desktop.opponent.expert.weights import shipped_weights

POINTS_KEPT = 0.02  # a compiled module does not export its constants


def standing(format, *totals, counted=0):
    return Standings(FORMATS[format], totals, tuple(range(len(totals))), counted)


def chances(standings):
    return match_chances(standings, shipped_weights())


def stakes(standings, *moves):
    """Seat 0's, at three seats, after the seat before it has moved."""
    matches = (Match.numbered(number, standings.format.name, 3) for number in range(99))
    match = replace(next(one for one in matches if one.deal.turn == 2), before=standings)
    return Valuer(played(match, *moves).view(0), shipped_weights()).stakes


@pytest.mark.parametrize("format", ["pool-101", "pool-201", "deals-3"])
def test_a_bigger_win_is_worth_more_and_a_dearer_loss_less(format):
    worth = stakes(standing(format, 40, 40, 40))
    assert worth.loss(80) < worth.loss(40) < worth.loss(20) < 0 < worth.win(40) < worth.win(120)


def test_in_points_a_deal_is_worth_its_points():
    worth = stakes(standing("points", 0, 0, 0))
    assert (worth.loss(20), worth.win(63)) == (-20, pytest.approx(63))


@pytest.mark.parametrize(
    "before",
    [
        standing("pool-101", 0, 0, 0),
        standing("pool-101", 61, 30, 80),
        standing("pool-101", 60, 100, 81),
        standing("pool-201", 150, 30, 176),
        standing("deals-3", 300, 200, 220, counted=1),
        standing("deals-2", 240, 140, 100, counted=1),
    ],
)
@pytest.mark.parametrize("paid", [2, 39, 40, 41, 80])
def test_a_loss_is_valued_by_the_standings_that_the_engine_gives(before, paid):
    worth = stakes(before, "drop")
    after = before.after(Outcome(Ending.DECLARED, 1, (paid, 0, before.format.first_drop)))
    chance = worth.now + (worth.loss(paid) + POINTS_KEPT * paid) / worth.scale
    assert chance == pytest.approx(chances(after)[0], abs=1e-4)


@pytest.mark.parametrize("seats", range(2, 7))
@pytest.mark.parametrize("format", ["pool-101", "pool-201", "deals-3"])
def test_level_players_have_even_chances(format, seats):
    assert chances(standing(format, *[40] * seats)) == pytest.approx([1 / seats] * seats)


def test_match_chances_follow_the_standings():
    pool = [chances(standing("pool-101", total, 40))[0] for total in (0, 40, 70, 100)]
    assert pool == sorted(pool, reverse=True) and pool[0] > 0.55 and pool[-1] < 0.4
    early, late = (chances(standing("deals-6", 540, 420, counted=n))[0] for n in (1, 5))
    assert 0.5 < early < late < 1


def test_one_who_is_out_has_no_chance_and_the_last_one_in_is_sure():
    standings = standing("pool-101", 30, 120, 50)
    assert chances(replace(standings, still_in=(0, 2)))[1] == 0
    assert chances(replace(standings, still_in=(2,))) == [0, 0, 1]


def test_the_limit_is_what_makes_a_loss_dear():
    def last_points(total):
        worth = stakes(standing("pool-101", total, 40, 40))
        return worth.loss(15) - worth.loss(16)

    assert last_points(85) > 10 * last_points(0) > 0
