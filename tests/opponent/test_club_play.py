"""The levels at a club table."""

import random
from dataclasses import replace

import pytest
from packs import FAR, HOPELESS, NEARLY, played, redealt, run_down

from rummy_desktop.engine import Card, Deal, Match, Rules, parse_cards
from rummy_desktop.engine.formats import FORMATS, Standings
from rummy_desktop.engine.levels import LEVELS
from rummy_desktop.opponent import make_player
from rummy_desktop.opponent.expert.estimate import Estimate
from rummy_desktop.opponent.expert.match_chances import match_chance
from rummy_desktop.opponent.expert.stakes import stakes_of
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


def test_match_chances_follow_the_standings():
    pool = [match_chance(standing("pool-101", total, 40), 0) for total in (0, 40, 85, 100)]
    assert pool == sorted(pool, reverse=True) and 0.5 < pool[1] < 0.6
    assert match_chance(standing("deals-3", 240, 240, 240), 0) == pytest.approx(1 / 3)
    early, late = (match_chance(standing("deals-6", 540, 420, counted=n), 0) for n in (1, 5))
    assert 0.5 < early < late < 1


def test_it_is_cautious_on_85_and_bold_when_behind_in_the_last_deal():
    def hand(win_chance, loss):
        """A win is the same size either way: it depends on the other player's cards."""
        paid = (1 - win_chance) * loss
        return Estimate(40 * win_chance - paid, win_chance, paid, 40)

    def lead_of_safety(standings, bold):
        stakes = stakes_of(opening(FAR, standings=standings))
        return stakes.position(hand(0.45, 8)) - stakes.position(bold)

    bold = hand(0.57, 20)
    fresh, behind, level = (
        lead_of_safety(standing("pool-101", *totals), bold)
        for totals in ((0, 0), (85, 20), (85, 85))
    )
    assert lead_of_safety(None, bold) < 0 < level and fresh < behind < level
    bold = hand(0.55, 20)
    assert lead_of_safety(standing("deals-2", 120, 200, counted=1), bold) < 0
    assert lead_of_safety(None, bold) > 0


def test_the_valuer_allows_for_the_table_and_the_level():
    def estimate(seats, level=None):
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
