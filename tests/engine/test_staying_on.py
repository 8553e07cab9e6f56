"""The Points table, and rejoining a Pool."""

import pytest
from club import ended, just_out, won_by

from rummy_desktop.engine import IllegalMove, Match
from rummy_desktop.engine.record import from_record, to_record
from rummy_desktop.tools.explain import replay_lines


def test_a_points_table_runs_on_with_the_first_move_going_round():
    match = ended(ended(Match.numbered(7, "points-table", 3), 0, 0, 20, 35), 2, 10, 40, 0)
    assert (match.totals, match.winner, match.places()) == ((45, -60, 15), None, (1, 3, 2))
    first = match.deals[0].turn
    assert [deal.turn for deal in match.next_deal().deals] == [(first + at) % 3 for at in range(3)]
    assert match.left_by(0, 40).places() == (2, 3, 1)


@pytest.mark.parametrize("level", [False, True])
def test_a_points_table_ends_after_100_deals_and_a_tie_has_one_more(level):
    match = ended(Match.numbered(7, "points-table"), None, 0, 0)
    for count in range(100):
        assert match.winner is None
        match = ended(match, 1, 20, 0) if count % 2 and level else ended(match, 0, 0, 20)
    assert match.winner == (None if level else 0)
    if level:
        assert not match.next_deal().deal.rules.dropping
        match = ended(match, 1, 30, 0)
        assert (match.winner, match.totals) == (1, (0, 0))


def out_with_others_on(format, *totals):
    match = Match.numbered(7, format, len(totals) + 1)
    return ended(ended(match, 0, 0, *totals), 1, match.format.limit + 11, *[0] * len(totals))


@pytest.mark.parametrize(
    ("format", "others", "restart"),
    [
        ("pool-101", (35, 79), 80),
        ("pool-101", (35, 80), None),
        ("pool-101", (35, 79, 101), 80),
        ("pool-101", (35, 101), None),
        ("pool-201", (174, 0), 175),
        ("pool-201", (175, 0), None),
    ],
)
def test_rejoining_needs_two_others_in_and_none_too_high(format, others, restart):
    match = out_with_others_on(format, *others)
    assert [match.may_rejoin(seat) for seat in range(-1, 7)] == [
        seat == 0 and restart is not None for seat in range(-1, 7)
    ]
    if restart is None:
        with pytest.raises(IllegalMove):
            match.rejoin(0)
    else:
        again = match.rejoin(0).next_deal()
        assert again.totals == (restart, *others) and len(again.deal.hands[0]) == 13


def test_rejoining_is_at_once_and_only_once():
    match = out_with_others_on("pool-101", 35, 40)
    assert not match.next_deal().may_rejoin(0) and not ended(match, 1, 0, 0, 2).may_rejoin(0)
    assert not match.rejoin(0).may_rejoin(0)
    with pytest.raises(IllegalMove, match="only once"):
        ended(match.rejoin(0), 1, 80, 0, 2).rejoin(0)
    with pytest.raises(IllegalMove, match="Only a Pool"):
        ended(ended(Match.numbered(7, "deals-2", 3), 1, 9, 0, 9), 1, 9, 0, 9).rejoin(0)


def test_two_who_go_out_together_restart_alike_and_a_rejoiner_is_placed_by_the_end():
    match = ended(ended(Match.numbered(7, "pool-101", 4), 2, 80, 80, 0, 79), 3, 30, 40, 5, 0)
    assert match.rejoin(1).rejoin(0).totals == (80, 80, 5, 79)
    assert ended(ended(match.rejoin(1), 1, 0, 0, 40, 30), 1, 0, 0, 80, 0).places() == (4, 1, 2, 3)


def test_a_rejoin_stands_among_the_moves_of_a_record():
    back = just_out().rejoin(0)
    for match in (back, back.next_deal(), won_by(back, 0)):
        assert from_record(to_record(match)) == match
    record = to_record(later := won_by(back, 0))
    at = record["moves"].index("rejoin 0")
    assert record["moves"][:at] == to_record(just_out())["moves"]
    assert [then.totals for then in later.deal_by_deal()][-2:] == [(120, 60, 60), (61, 80, 80)]
    assert "seat 0 rejoins on 61" in replay_lines(later)
    moves = record["moves"]
    assert from_record(record | {"moves": [*moves[:at], " Rejoin  0 ", *moves[at + 1 :]]}) == later
    for wrong in ([*moves[:at], "rejoin 1"], ["rejoin 0"], [*moves[:at], "stock", "rejoin 0"]):
        with pytest.raises(ValueError, match=rf"Move {len(wrong)} \(rejoin .*just gone out"):
            from_record(record | {"moves": wrong})
    assert back.at(next(back.deal.positions())).rejoins == ()


@pytest.mark.parametrize(
    ("format", "total", "drops"),
    [("pool-101", 0, 5), ("pool-101", 80, 1), ("pool-101", 81, 0), ("pool-201", 175, 1)],
)
def test_drops_left_are_those_that_keep_a_player_in(format, total, drops):
    assert ended(Match.numbered(7, format), 1, total, 0).standings.drops_left(0) == drops
