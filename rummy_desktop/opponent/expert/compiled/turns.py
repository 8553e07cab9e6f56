# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""Whole turns and whole deals of a simulation, by the quick expert or by `mindist`."""

import cython

if not cython.compiled:
    from ....engine.search.bits import lowest
    from ....engine.search.windows import BIT, POINTS
    from .policy import BREADTH, DROPS, FROM_PILE, Policy
    from .simulation import Simulation

MOST_TURNS = 400  # after which a deal is left void


def expert_draw(game: Simulation, policy: Policy) -> None:
    seat = game.info.turn
    choice = policy.choose_draw(game.info, game.once[seat], game.twice[seat])
    if choice == DROPS:
        game.drop()
    else:
        game.draw(choice == FROM_PILE)


def expert_discard(game: Simulation, policy: Policy) -> int:
    """It comes after `choose_draw` and the draw."""
    if game.info.taken and policy.count:
        return policy.cards[policy.best]
    once, twice = game.once[game.info.turn], game.twice[game.info.turn]
    return policy.choose_discard(once, twice, game.info.taken, game.drawn, BREADTH)


def expert_turn(game: Simulation, policy: Policy) -> None:
    seat = game.info.turn
    expert_draw(game, policy)
    if game.info.playing[seat] and not declares(game):
        game.throw(expert_discard(game, policy))


def mindist_turn(game: Simulation) -> None:
    once, twice = game.once[game.info.turn], game.twice[game.info.turn]
    top = BIT[game.info.top()]
    game.plans.hold(once, twice)
    now = game.plans.distance(False)
    game.plans.hold(once | top, twice | (once & top))
    closer = game.plans.distance(False) < now or (not now and wins_on_open_card(game))
    game.draw(closer and not game.info.open_card_locked())
    if not declares(game):
        game.throw(mindist_discard(game))


def wins_on_open_card(game: Simulation) -> bool:
    once, twice = game.once[game.info.turn], game.twice[game.info.turn]
    top, left = BIT[game.info.top()], once
    once, twice = once | top, twice | (once & top)
    while left:
        bit = BIT[lowest(left)]
        left &= left - 1
        game.plans.hold(once & ~(bit & ~twice), twice & ~bit)
        if not game.plans.distance(False):
            return True
    return False


def mindist_discard(game: Simulation) -> int:
    once, twice = game.once[game.info.turn], game.twice[game.info.turn]
    left = once & ~(BIT[game.info.taken] & ~twice)
    if left & ~game.plans.wild_cards:
        left &= ~game.plans.wild_cards
    best = least_distance = least_penalty = 0
    while left:
        card = lowest(left)
        left &= left - 1
        game.plans.hold(once & ~(BIT[card] & ~twice), twice & ~BIT[card])
        distance = game.plans.distance(False)
        if best and distance > least_distance:
            continue
        game.melds.hold(game.plans.once, game.plans.twice)
        penalty = game.melds.penalty()
        dearer = penalty == least_penalty and POINTS[card & 15] > POINTS[best & 15]
        if not best or distance < least_distance or penalty < least_penalty or dearer:
            best, least_distance, least_penalty = card, distance, penalty
    return best


def declares(game: Simulation) -> bool:
    card = game.winning_card()
    if card:
        game.declare(card)
    return card > 0


def play_out(game: Simulation, policy: Policy, experts: int) -> None:
    """From the start of a turn. `experts` has a bit for each such seat; the rest are `mindist`."""
    with cython.nogil:
        for _ in range(MOST_TURNS):
            if game.over:
                break
            if experts >> game.info.turn & 1:
                expert_turn(game, policy)
            else:
                mindist_turn(game)
