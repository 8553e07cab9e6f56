"""Deals in the compiled simulation, and the players written in Python seated at them."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count

from ...engine.cards import Card, cards_in
from ...engine.deal import Deal
from ...engine.events import Event, Events, Happened
from ...engine.formats import Format, Standings
from ...engine.match import opening_of
from ...engine.outcome import Ending, Outcome
from ...engine.rules import Rules
from ...engine.seats import SeatState, Status, next_among
from ...engine.view import View
from ...opponent.expert.compiled.policy import Policy
from ...opponent.expert.compiled.simulation import Simulation
from ...opponent.expert.compiled.turns import expert_turn
from ...opponent.expert.features import public_info_of, scores_of
from ...opponent.expert.rollouts import make
from ...opponent.player import Player
from .playing import MAX_TURNS, MAX_VOIDS


def simulation_of(deal: Deal, seed: int = 0) -> Simulation:
    game = Simulation()
    hands = [bytes(hand) for hand in deal.hands]
    game.start(public_info_of(deal.view(deal.turn)), hands, bytes(deal.stock), seed)
    return game


def simulated_match(
    number: int,
    format: Format,
    seats: int,
    play: Callable[[Simulation, Rules, Standings], None],
) -> Iterator[Standings]:
    """The standings at the start and after each deal, which `play` plays. It has no toss."""
    rules, first = format.rules(seats, False), number % seats
    yield (standings := Standings.opening(format, rules))
    for pack in count(1):
        deal = Deal.opened(opening_of(number, pack, rules, standings, first))
        play(game := simulation_of(deal, number), deal.rules, standings)
        if game.winner >= 0:
            outcome = Outcome(Ending.DECLARED, game.winner, tuple(game.paid[:seats]))
            yield (standings := standings.after(outcome))
        if standings.winner is not None or pack - standings.counted >= MAX_VOIDS:
            return
        first = next_among(standings.still_in, first)


def experts_play(
    policies: Sequence[Policy], game: Simulation, rules: Rules, standings: Standings
) -> None:
    """One deal of a match, with a quick expert in each seat."""
    game.aligned = True  # so that two runs on one number stay alike for longer
    for policy in policies:
        policy.evaluator.stakes.scores = scores_of(standings)
    for _ in range(MAX_TURNS):
        if not game.over:
            expert_turn(game, policies[game.info.turn])


def view_of(game: Simulation, rules: Rules, standings: Standings | None = None) -> View:
    """The seat to move keeps nothing of the past but the known cards and this turn's take."""
    info, seats = game.info, []
    drew = bool(info.taken or game.drawn)
    by_seat = info.playing, info.turns, info.known_once, info.known_twice, info.forfeit
    for seat, playing, turns, once, twice, forfeit in zip(
        range(rules.seats), *by_seat, strict=False
    ):
        status = Status.PLAYING if playing else Status.DROPPED
        draws = turns + (drew and seat == info.turn)
        seats.append(SeatState(status, draws, cards_of(once, twice), forfeit))
    took = [Event(Happened.TOOK, info.turn, Card(info.taken))] if info.taken else []
    return View(
        rules,
        info.turn,
        info.turn,
        cards_of(*game.hand()),
        Card(info.indicator),
        info.stock,
        tuple(map(Card, info.pile[: info.pile_size])),
        tuple(seats),
        Events.of(took),
        info.refills,
        game.over,
        standings,
    )


def cards_of(once: int, twice: int) -> tuple[Card, ...]:
    return tuple(sorted((*cards_in(once), *cards_in(twice))))


def players_turn(
    game: Simulation, player: Player, rules: Rules, standings: Standings | None = None
) -> None:
    seat = game.info.turn
    while not game.over and game.info.turn == seat:
        make(game, player.choose(view_of(game, rules, standings)))
