"""Deals in the compiled simulation, and the players written in Python seated at them."""

from ...engine.cards import Card, cards_in
from ...engine.deal import Deal
from ...engine.events import Event, Events, Happened
from ...engine.rules import Rules
from ...engine.seats import SeatState, Status
from ...engine.view import View
from ...opponent.expert.compiled.simulation import Simulation
from ...opponent.expert.features import public_info_of
from ...opponent.expert.rollouts import make
from ...opponent.player import Player


def simulation_of(deal: Deal, seed: int = 0) -> Simulation:
    game = Simulation()
    hands = [bytes(hand) for hand in deal.hands]
    game.start(public_info_of(deal.view(deal.turn)), hands, bytes(deal.stock), seed)
    return game


def view_of(game: Simulation, rules: Rules) -> View:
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
    )


def cards_of(once: int, twice: int) -> tuple[Card, ...]:
    return tuple(sorted((*cards_in(once), *cards_in(twice))))


def players_turn(game: Simulation, player: Player, rules: Rules) -> None:
    seat = game.info.turn
    while not game.over and game.info.turn == seat:
        make(game, player.choose(view_of(game, rules)))
