"""What a result is worth to a match."""

from dataclasses import replace

import pytest
from packs import played

from rummy_desktop.engine import Match
from rummy_desktop.opponent.expert.stakes import POINTS_KEPT, stakes_of


def stakes(format, totals, *moves):
    """Seat 0's, at three seats, after the seat before it has moved."""
    match = next(m for n in range(99) if (m := Match.numbered(n, format, 3)).deal.turn == 2)
    match = replace(match, before=replace(match.before, totals=totals))
    return stakes_of(played(match, *moves).view(0))


@pytest.mark.parametrize("format", ["pool-101", "pool-201", "deals-3"])
def test_a_bigger_win_is_worth_more_and_a_dearer_drop_less(format):
    worth = stakes(format, (40, 40, 40))
    assert worth.drop(40) < worth.drop(20) < 0 < worth.win(20) < worth.win(60) < worth.win(120)


def test_where_any_win_takes_the_match_its_points_still_count_for_a_little():
    worth = stakes("pool-101", (40, 100, 100))
    assert worth.win(120) - worth.win(20) == pytest.approx(100 * POINTS_KEPT)


def test_what_a_dropper_pays_is_not_counted_against_those_who_play_on():
    """A win of 20 is the drop alone, and takes nothing from seat 1, who is 30 from the limit."""
    worth = stakes("pool-101", (40, 71, 0), "drop")
    least, small = worth.win(0), worth.win(20)
    assert small - least == pytest.approx(20 * POINTS_KEPT) and worth.win(80) > small + 5
