"""The levels at a club table."""

import random
from dataclasses import replace

import pytest
from packs import HOPELESS, NEARLY, played, redealt, run_down

from rummy_desktop.engine import Card, Deal, Match, Rules, parse_cards
from rummy_desktop.engine.formats import FORMATS, Standings
from rummy_desktop.engine.levels import LEVELS
from rummy_desktop.engine.moves import DROP
from rummy_desktop.opponent import make_player
from rummy_desktop.opponent.expert.valuer import Position, Valuer
from rummy_desktop.opponent.expert.weights import shipped_weights
from rummy_desktop.tools.arena.playing import play_match


def standing(format, *totals, counted=0):
    return Standings(FORMATS[format], totals, tuple(range(len(totals))), counted)


def opening(hand, seats=2, standings=None, rules=None):
    rules = rules or Rules.club(seats)
    deal = Deal.set_up([parse_cards(hand)], Card.parse("7C"), parse_cards("2H"), rules=rules)
    return replace(deal.view(0), standings=standings)


def drops(name, view):
    return any(str(make_player(name, seed).choose(view)) == "drop" for seed in range(5))


@pytest.mark.parametrize("seats", range(2, 7))
@pytest.mark.parametrize("name", LEVELS)
def test_redealing_the_unseen_cards_never_changes_a_choice(name, seats):
    rng, player = random.Random(0), make_player(name, seed=5)
    match = Match.numbered(seats, "pool-101", seats)
    late = replace(match, deal=run_down(match.deal, 2))  # so that a refill comes
    for start in (match, late):
        for _ in range(24):
            if start.deal.outcome:
                break
            other = replace(start, deal=redealt(start.deal, rng), number=0)
            assert other.deal.hands != start.deal.hands
            move = player.choose(start.view(start.deal.turn))
            assert player.choose(other.view(other.deal.turn)) == move
            start = start.play(move)


@pytest.mark.parametrize(
    ("name", "gives_up"),
    [*((name, name != "beginner") for name in LEVELS), ("mindist", False), ("minscore", False)],
)
def test_who_drops_a_hopeless_hand_and_only_where_the_rules_let_them(name, gives_up):
    assert drops(name, opening(HOPELESS, 4)) == gives_up
    assert not drops(name, opening(NEARLY, 4))
    assert not drops(name, opening(HOPELESS, rules=Rules()))
    assert not drops(name, opening(HOPELESS, rules=FORMATS["deals-2"].rules(2, False)))


@pytest.mark.parametrize("name", LEVELS)
def test_nobody_drops_themselves_out_of_a_pool(name):
    assert not drops(name, opening(HOPELESS, 3, standing("pool-101", 81, 30, 30)))


@pytest.mark.parametrize("name", ["beginner", "strong", "expert"])
def test_some_drops_come_later_in_a_deal(name):
    players = [make_player(name, 1)] * 5
    deals = (play_match(Match.numbered(n, "points", 5), players)[0].deal for n in range(60))
    assert any(state.forfeit == 40 for deal in deals for state in deal.seats)


@pytest.mark.parametrize("name", ["casual", "strong"])
def test_a_level_plays_the_last_of_deals_unless_it_can_afford_a_drop(name):
    behind, ahead = (standing("deals-2", *t, counted=1) for t in ((140, 240, 100), (320, 80, 80)))
    assert [drops(name, opening(HOPELESS, 3, one)) for one in (behind, ahead)] == [False, True]


def test_the_expert_plays_for_points_in_a_match_that_is_all_but_lost():
    lost, expert = standing("deals-2", 98, 322, 140, 80, counted=1), make_player("expert")
    for number in range(150):
        view = played(Deal.numbered(number, Rules.club(4)), "stock").view(0)
        assert expert.choose(replace(view, standings=lost)) == expert.choose(view)


def first_drops(player, seats, standings=None, count=400):
    views = (Deal.numbered(number, Rules.club(seats)).view(0) for number in range(count))
    moves = [player.choose(replace(view, standings=standings)) for view in views]
    return moves.count(DROP) / count


def test_the_expert_drops_bad_hands_at_two_seats_too():
    assert 0.05 < first_drops(make_player("expert"), 2) < 0.25


def test_the_expert_plays_on_when_a_drop_would_lose_the_last_deal():
    expert = make_player("expert")
    behind, ahead = (
        first_drops(expert, 3, standing("deals-2", *totals, counted=1), count=100)
        for totals in ((100, 280, 100), (320, 80, 80))
    )
    assert behind < 0.05 and ahead > 0.95


def test_the_valuer_allows_for_the_table_and_the_level():
    def estimate(seats, level="expert"):
        view = opening(NEARLY.replace("JS", "KD"), seats)
        return Valuer(view, shipped_weights(), level).estimate(Position(view.hand))

    two, six = estimate(2), estimate(6)
    assert 1 > two.win_chance > six.win_chance > 0 and six.win_size > 2 * two.win_size
    assert 2 < two.loss_size < 60
    assert estimate(2, "beginner").value > estimate(2, "expert").value


def test_after_a_refill_only_what_went_in_is_expected():
    deal = run_down(Deal.numbered(1, Rules.club(6)), 1)
    deal = played(deal, "stock", f"discard {deal.stock[0]}")
    chances = Valuer(deal.view(deal.turn), shipped_weights()).next_draw()
    assert chances == pytest.approx({card: deal.stock.count(card) / 26 for card in deal.stock})
