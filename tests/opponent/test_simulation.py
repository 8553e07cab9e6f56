"""The compiled simulation, held to `Deal` move for move."""

import random
from collections import Counter
from itertools import islice
from statistics import fmean

import pytest
from packs import FAR, NEARLY, played, rigged, run_down

from rummy_desktop.engine import Deal, Move, Rules, distance
from rummy_desktop.engine.cards import FACES, masks_of
from rummy_desktop.engine.formats import FORMATS
from rummy_desktop.engine.rules import CLASSIC
from rummy_desktop.opponent import make_player
from rummy_desktop.opponent.expert.compiled.turns import expert_turn, mindist_turn
from rummy_desktop.opponent.expert.features import public_info_of
from rummy_desktop.opponent.expert.rollouts import Dealer, make, quick_expert, rollouts
from rummy_desktop.opponent.expert.weights import shipped_weights
from rummy_desktop.tools.arena.playing import play_out
from rummy_desktop.tools.arena.simulated import simulation_of, view_of

RULES = [
    CLASSIC,
    *(Rules.club(seats) for seats in range(2, 7)),
    FORMATS["pool-201"].rules(3, False),
]


def assert_same(game, deal):
    assert game.over == (deal.outcome is not None)
    assert list(zip(game.once, game.twice, strict=True))[: len(deal.hands)] == [
        masks_of(hand) for hand in deal.hands
    ]
    if deal.outcome:
        assert game.winner == (-1 if deal.outcome.winner is None else deal.outcome.winner)
        assert [game.net(seat) for seat in range(len(deal.hands))] == [
            deal.outcome.net(seat) for seat in range(len(deal.hands))
        ]
        return
    stock = game.stock[: game.info.stock][::-1]
    if deal.events.last and deal.events.last.refill:
        assert sorted(stock) == sorted(deal.stock)
        game.set_stock(bytes(deal.stock))  # it shuffles a refill in its own way
    else:
        assert stock == list(deal.stock)
    view, real = view_of(game, deal.rules), deal.view(deal.turn)
    assert (view.turn, view.pile, view.legal_moves()) == (real.turn, real.pile, real.legal_moves())
    assert view.seats == tuple(s._replace(known=tuple(sorted(s.known))) for s in real.seats)
    assert bool(game.winning_card() if real.has_drawn else 0) == bool(real.winning_cards())


@pytest.mark.parametrize("rules", RULES)
def test_any_legal_moves_give_the_same_deal(rules):
    rng, endings = random.Random(0), set()
    for number in range(12):
        deal = Deal.numbered(number, rules)
        game, sloppiness = simulation_of(deal), (0.1, 0.3, 1)[number % 3]
        while deal.outcome is None:
            move = make_player("mindist").choose(deal.view(deal.turn))
            if rng.random() < sloppiness:
                legal = deal.legal_moves()
                move = rng.choice([m for m in legal if m.action != "drop" or rng.random() < 0.02])
            make(game, move)
            assert_same(game, deal := deal.play(move))
        endings.add(deal.outcome.ending)
    assert "declared" in endings and len(endings) > 1


@pytest.mark.parametrize("rules", RULES)
def test_its_mindist_is_the_real_one(rules):
    for number in range(15):
        deal = Deal.numbered(number, rules)
        game = simulation_of(deal)
        while deal.outcome is None:
            for _ in ("draw", "discard"):
                deal = deal.play(make_player("mindist").choose(deal.view(deal.turn)))
            mindist_turn(game)
            assert_same(game, deal)


@pytest.mark.parametrize("rules", RULES)
def test_the_quick_expert_moves_legally_and_sees_just_what_a_view_shows(rules):
    policy = quick_expert(shipped_weights())
    for number in range(5):
        deal = Deal.numbered(number, rules)
        game = simulation_of(deal)
        while deal.outcome is None:
            seat = deal.turn
            policy.choose_draw(public_info_of(deal.view(seat)), *masks_of(deal.hands[seat]))
            from_view = policy.values[-1]
            policy.choose_draw(game.info, *game.hand())
            assert policy.values[-1] == from_view
            stock, refills = game.info.stock, game.info.refills
            expert_turn(game, policy)
            if not game.info.playing[seat]:
                deal = played(deal, "drop")
            else:
                took = (game.info.stock, game.info.refills) == (stock, refills)
                how = "declare" if game.winner == seat else "discard"
                thrown = next(card for card in FACES if card == game.info.top())
                deal = played(deal, "pile" if took else "stock", f"{how} {thrown}")
            assert_same(game, deal)


@pytest.mark.parametrize("start", [Deal.numbered(2), run_down(Deal.numbered(2, Rules.club(5)), 3)])
def test_unseen_cards_are_dealt_to_fit_the_view(start):
    deal, _ = play_out(start, [make_player("mindist")] * len(start.hands))
    for position in list(deal.positions())[len(start.events) : -1 : 5]:
        view = position.view(position.turn)
        hands, stock = Dealer(view, shipped_weights(), random.Random(0)).deal()
        assert Counter([*sum(hands, ()), *stock, *view.pile, view.indicator]) == Counter(FACES * 2)
        assert hands[view.seat] == view.hand and len(stock) == view.stock_size
        for hand, state in zip(hands, view.seats, strict=True):
            assert not Counter(state.known) - Counter(hand)
        if view.refills:
            refill = next(event.refill for event in reversed(view.events) if event.refill)
            assert not Counter(stock) - Counter(refill)


def test_dealt_hands_are_about_as_far_on_as_the_real_ones():
    real, dealt = [], []
    for number in range(150):
        deal, _ = play_out(Deal.numbered(number), [make_player("mindist")] * 2)
        for position in list(deal.positions())[20:21]:
            hands, _ = Dealer(position.view(0), shipped_weights(), random.Random(number)).deal()
            if position.outcome is None:
                real.append(distance(position.hands[1], deal.wild))
                dealt.append(distance(hands[1], deal.wild))
    assert fmean(dealt) == pytest.approx(fmean(real), abs=0.3)


def test_rollouts_tell_a_blunder_and_give_a_certain_move_its_price():
    def means(deal, *moves):
        results = rollouts(deal.view(0), list(map(Move.parse, moves)), shipped_weights())
        return [fmean(column) for column in zip(*islice(results, 150), strict=True)]

    good, blunder = means(played(rigged(NEARLY, FAR), "pile"), "discard 8H", "discard 7D")
    assert good > blunder + 10
    assert means(rigged(), "drop") == [-20]
