"""How often the gentler levels drop, and the habits of the players at a club table."""

import random
from dataclasses import replace

import pytest
from packs import HOPELESS, redealt

from rummy_desktop.engine import Card, Deal, Match, Rules, parse_cards
from rummy_desktop.engine.formats import FORMATS, Standings
from rummy_desktop.engine.moves import DROP, PILE, STOCK, Move
from rummy_desktop.opponent import make_player
from rummy_desktop.opponent.habits import HABITS, PLAIN
from rummy_desktop.opponent.levels import club_player
from rummy_desktop.play import opponents
from rummy_desktop.tools.arena.playing import play_match

PEACOCK, TIGER, ELEPHANT, SWAN, COBRA = HABITS
GENTLE = "beginner", "casual", "strong"


def openings(seats, count=600):
    return [Deal.numbered(number, Rules.club(seats)).view(0) for number in range(count)]


def dropped(player, views):
    return {at for at, view in enumerate(views) if player.choose(view) == DROP}


def position(hand, open_card="2H", seats=4, **more):
    cards = [parse_cards(hand)], Card.parse("7C"), parse_cards(open_card)
    return Deal.set_up(*cards, rules=Rules.club(seats), **more)


def test_strong_drops_about_two_thirds_as_often_as_the_expert_and_casual_the_worst_third():
    views = openings(6)
    casual, strong, expert = (
        dropped(make_player(n), views) for n in ("casual", "strong", "expert")
    )
    assert 0.55 < len(strong) / len(expert) < 0.8 and 0.25 < len(casual) / len(expert) < 0.42
    # Dropping at random, a level would agree with the expert a third of the time.
    assert len(strong & expert) > 0.8 * len(strong) and len(casual & expert) > 0.95 * len(casual)


@pytest.mark.parametrize("level", ["casual", "strong"])
def test_a_level_drops_more_at_a_full_table_and_when_a_usual_loss_would_put_it_out(level):
    def drops(total, seats=4):
        standings = Standings(FORMATS["pool-101"], (total, *[30] * (seats - 1)), (*range(seats),))
        views = [replace(view, standings=standings) for view in openings(seats, 300)]
        return len(dropped(make_player(level), views))

    assert drops(81) == 0 and drops(0, seats=2) < drops(0) < min(drops(72), drops(0, seats=6))


@pytest.mark.parametrize("level", GENTLE)
def test_peacock_drops_readily_and_tiger_never(level):
    views = openings(4, 300)
    plain, readily = (dropped(club_player(level, habit), views) for habit in (PLAIN, PEACOCK))
    assert plain < readily and len(readily) > max(30, 1.7 * len(plain))
    for turns in (0, 8):
        view = position(HOPELESS, turns=turns).view(0)
        assert not any(club_player(level, TIGER, seed).choose(view) == DROP for seed in range(20))


def test_a_strong_tiger_makes_up_for_never_dropping_with_the_experts_discards():
    views = [Deal.numbered(number, Rules.club(4)).play(STOCK).view(0) for number in range(40)]
    tiger, expert, strong = (
        [player.choose(view) for view in views]
        for player in (club_player("strong", TIGER), make_player("expert"), make_player("strong"))
    )
    assert tiger == expert != strong


def test_elephant_takes_a_low_card_that_only_makes_a_pair():
    view = position("4H 5H 6H 9S 10S JS 2C 3C KD KH QC 8D 5S", "AD").view(0)
    paired = replace(view, pile=parse_cards("5D"))
    plain, elephant = (club_player("strong", habit) for habit in (PLAIN, ELEPHANT))
    assert [plain.choose(paired), elephant.choose(view), elephant.choose(paired)] == [
        STOCK,
        STOCK,
        PILE,
    ]


def test_swan_keeps_a_high_pair_early_and_lets_it_go_later():
    hand = "4H 5H 6H 2C 3C 4C 9S 10S JS KD KH 2D 3D 5S"
    early, late = (position(hand, turns=turns).view(0) for turns in (0, 5))
    cards = list(early.discards())
    assert Card.parse("KD") not in SWAN.would_throw(early, cards)
    assert SWAN.would_throw(late, cards) == cards


@pytest.mark.parametrize("level", GENTLE)
def test_cobra_keeps_back_what_lies_near_a_card_that_the_next_player_took(level):
    deal = position("4H 5H 6H 2C 3C 4C 9S 10S JS 2D 3D 5S 5C KD")
    thrown = club_player(level, PLAIN).choose(deal.view(0)).card
    near = next(c for c in map(Card.parse, (f"{thrown.rank}{s}" for s in "SHCD")) if c != thrown)
    seats = deal.seats[0], deal.seats[1]._replace(known=(near,)), *deal.seats[2:]
    move = club_player(level, COBRA).choose(replace(deal.view(0), seats=seats))
    assert move.card.rank != thrown.rank


@pytest.mark.parametrize("level", GENTLE)
def test_players_with_habits_finish_a_match_and_see_only_their_own_view(level):
    players = [club_player(level, habit) for habit in (PLAIN, *HABITS)]
    assert play_match(Match.numbered(1, "deals-2", 6), players)[0].winner is not None
    match, rng = Match.numbered(2, "pool-101", 6), random.Random(0)
    while len(match.deal.events) < 40 and not match.deal.outcome:
        seat, other = match.deal.turn, replace(match, deal=redealt(match.deal, rng))
        move = players[seat].choose(match.view(seat))
        assert move == players[seat].choose(other.view(seat))
        match = match.play(move)


def test_each_seat_of_a_match_has_its_habit_and_classics_opponent_and_the_expert_have_none():
    standings = Standings(FORMATS["pool-101"], (0,) * 4, (0, 1, 2, 3))

    def move(level, seat):
        hands = [()] * seat + [parse_cards(HOPELESS)]
        deal = Deal.set_up(
            hands, Card.parse("7C"), parse_cards("2H"), rules=Rules.club(4), turn=seat
        )
        return opponents.choose(level, replace(deal.view(seat), standings=standings))

    assert [move("beginner", 1), move("beginner", 3)] == [DROP, STOCK]
    assert [move("strong", 2), move("strong", 3), move("expert", 2)] == [STOCK, DROP, DROP]
    for number in range(30):
        deal = Deal.numbered(number).play(STOCK)
        view = deal.play(Move.parse(f"discard {deal.just_drawn}")).view(1)
        assert opponents.choose("casual", view) == make_player("casual").choose(view)
