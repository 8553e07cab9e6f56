"""Deals in the compiled simulation, and the players written in Python seated at them."""

from ...engine.cards import Card, cards_in
from ...engine.deal import Deal
from ...engine.events import Event, Events, Happened
from ...engine.rules import Rules
from ...engine.seats import SeatState, Status
from ...engine.view import View
from ...opponent.expert.compiled.simulation import Simulation
from ...opponent.expert.features import sight_of
from ...opponent.expert.rollouts import make
from ...opponent.player import Player


def simulation_of(deal: Deal, seed: int = 0) -> Simulation:
    game = Simulation()
    hands = [bytes(hand) for hand in deal.hands]
    game.start(sight_of(deal.view(deal.turn)), hands, bytes(deal.stock), seed)
    return game


def view_of(game: Simulation, rules: Rules) -> View:
    """For the seat to move. Of the past, it has only the known cards and this turn's take."""
    sight, seats = game.sight, []
    drew = bool(sight.taken or game.drawn)
    by_seat = sight.playing, sight.turns, sight.known_once, sight.known_twice, sight.forfeit
    for seat, playing, turns, once, twice, forfeit in zip(
        range(rules.seats), *by_seat, strict=False
    ):
        status = Status.PLAYING if playing else Status.DROPPED
        draws = turns + (drew and seat == sight.turn)
        seats.append(SeatState(status, draws, cards_of(once, twice), forfeit))
    took = [Event(Happened.TOOK, sight.turn, Card(sight.taken))] if sight.taken else []
    return View(
        rules,
        sight.turn,
        sight.turn,
        cards_of(*game.hand()),
        Card(sight.indicator),
        sight.stock,
        tuple(map(Card, sight.pile[: sight.pile_size])),
        tuple(seats),
        Events.of(took),
        sight.refills,
        game.over,
    )


def cards_of(once: int, twice: int) -> tuple[Card, ...]:
    return tuple(sorted((*cards_in(once), *cards_in(twice))))


def players_turn(game: Simulation, player: Player, rules: Rules) -> None:
    seat = game.sight.turn
    while not game.over and game.sight.turn == seat:
        make(game, player.choose(view_of(game, rules)))
