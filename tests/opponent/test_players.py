import random
from collections import Counter

import pytest
from packs import NEARLY, played, redealt, rigged, run_down

from rummy_desktop.engine import Deal, IllegalMove, Match, Seat, distance
from rummy_desktop.engine.cards import without
from rummy_desktop.engine.hand import penalty_points
from rummy_desktop.engine.levels import LEVELS
from rummy_desktop.opponent import make_player
from rummy_desktop.opponent.levels import PLAYERS
from rummy_desktop.tools.arena.playing import play_match, play_out
from rummy_desktop.tools.arena.sparring import NAMES, any_player


def choice(name, deal):
    return str(make_player(name, seed=1).choose(deal.view(deal.turn)))


@pytest.mark.parametrize("name", PLAYERS)
def test_every_player_finishes_a_deal(name):
    deal, _ = play_out(Deal.numbered(7), [make_player(name), make_player("mindist")])
    assert deal.outcome.ending == "declared"


@pytest.mark.parametrize(
    ("name", "turns"),
    [
        ("beginner", "stock 7S stock 6S stock 6H stock KD"),
        ("casual", "pile 5C stock 6S stock 6H stock 9S"),
        ("strong", "pile AS pile AH stock AC stock KD"),
        ("expert", "stock 5C stock 9D stock 5C stock QS"),
    ],
)
def test_seeded_choices_are_pinned(name, turns):
    deal, _ = play_out(Deal.numbered(11), [make_player(name, seed=1)] * 2)
    assert " ".join(str(move.card or move) for move in deal.moves[:8]) == turns


@pytest.mark.parametrize("name", LEVELS)
def test_redealing_the_unseen_cards_never_changes_a_choice(name):
    rng, player = random.Random(0), make_player(name, seed=5)
    starts = [Deal.numbered(3), run_down(Deal.numbered(4), 40), run_down(Deal.numbered(5), 3)]
    for start in starts:
        for position in list(play_out(start, [player] * 2)[0].positions())[len(start.events) : -1]:
            other = redealt(position, rng)
            assert other.hands != position.hands or len(other.stock) < 3
            assert choice(name, other) == choice(name, position)


@pytest.mark.parametrize("name", PLAYERS)
def test_every_player_takes_a_winning_card_and_declares(name):
    deal = rigged(open_card="QS")
    assert choice(name, deal) == "pile"
    assert choice(name, played(deal, "pile")) == "declare 8H"


@pytest.mark.parametrize("name", LEVELS)
def test_no_level_drops_or_gives_away_a_wild_early(name):
    for number in range(6):
        deal, _ = play_out(Deal.numbered(number), [make_player(name, number)] * 2)
        assert "drop" not in {move.action for move in deal.moves}
        thrown = [move.card for move in deal.moves[:20] if move.action == "discard"]
        assert not [card for card in thrown if card.is_wild(deal.wild)]


@pytest.mark.parametrize("habit", ["always-takes", "never-takes", "hoarder"])
def test_the_expert_beats_odd_play(habit):
    players = [make_player("expert"), any_player(habit, 0)]
    outcomes = [play_out(Deal.numbered(number), players)[0].outcome for number in range(30)]
    assert Counter(outcome.winner for outcome in outcomes)[Seat.PERSON] > 17


def test_the_expert_makes_much_of_someone_who_takes_every_discard():
    players = [make_player("expert"), any_player("always-takes", 0)]
    outcomes = [play_out(Deal.numbered(number), players)[0].outcome for number in range(200)]
    assert sum(outcome.net(Seat.PERSON) for outcome in outcomes if outcome) > 25 * 200


def test_minscore_takes_the_open_card_for_a_gain_of_three():
    assert choice("minscore", rigged(open_card="5D")) == "pile"
    assert choice("minscore", rigged(open_card="6D")) == "stock"


def test_mindist_takes_the_open_card_only_to_get_closer():
    assert choice("mindist", rigged(open_card="2D")) == "stock"
    assert choice("mindist", rigged(NEARLY.replace("JS", "KD"), open_card="JS")) == "pile"


@pytest.mark.parametrize("number", range(10))
def test_the_baselines_discard_by_their_definitions(number):
    deal = played(Deal.numbered(number), "stock")
    view = deal.view(Seat.PERSON)
    kept = {card: without(view.hand, card) for card in view.hand}
    costs = {c: (distance(h, deal.wild), penalty_points(h, deal.wild)) for c, h in kept.items()}
    plain = [cost for card, cost in costs.items() if not card.is_wild(deal.wild)]
    assert costs[make_player("mindist").choose(view).card] == min(plain)
    assert costs[make_player("minscore").choose(view).card][1] == min(p for _, p in costs.values())


def test_a_player_refuses_a_view_in_which_it_cannot_move():
    with pytest.raises(IllegalMove, match="not your turn"):
        make_player("strong").choose(rigged().view(Seat.COMPUTER))
    with pytest.raises(ValueError, match="no player called 'master'"):
        make_player("master")


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(("format", "seats"), [("pool-101", 2), ("deals-2", 6)])
def test_every_player_finishes_a_club_match(name, format, seats):
    players = [any_player(name if seat % 2 else "mindist", 0) for seat in range(seats)]
    assert play_match(Match.numbered(3, format, seats), players)[0].winner is not None
