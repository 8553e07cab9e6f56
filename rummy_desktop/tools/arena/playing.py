"""Playing deals and matches out between computer players."""

import time
from collections.abc import Sequence

from ...engine.deal import Deal
from ...engine.match import Match
from ...engine.moves import STOCK
from ...opponent.player import Player

# Players who only ever take the open card would never empty the stock.
MAX_TURNS = 300
# And players who never declare would never end a match.
MAX_VOIDS = 10

Times = list[list[float]]  # each seat's time for each turn, in ms


def play_out(deal: Deal, players: Sequence[Player]) -> tuple[Deal, Times]:
    """Play to the end or to `MAX_TURNS`."""
    times: Times = [[] for _ in players]
    while deal.outcome is None and len(deal.events) < 2 * MAX_TURNS:
        seat, started = deal.turn, time.perf_counter()
        while deal.outcome is None and deal.turn == seat:
            deal = deal.play(players[seat].choose(deal.view(seat)))
        times[seat].append(1000 * (time.perf_counter() - started))
    return deal, times


def play_match(match: Match, players: Sequence[Player]) -> tuple[Match, Times]:
    """Play to the end or to `MAX_VOIDS`. After `MAX_TURNS` in a deal, all draw from the stock."""
    times: Times = [[] for _ in players]
    while match.winner is None:
        if match.deal.outcome:
            if len(match.deals) - match.standings.counted >= MAX_VOIDS:
                break
            match = match.next_deal()
        seat, started = match.deal.turn, time.perf_counter()
        if len(match.deal.events) >= 2 * MAX_TURNS:
            match = match.play(STOCK)
        while match.deal.outcome is None and match.deal.turn == seat:
            match = match.play(players[seat].choose(match.view(seat)))
        times[seat].append(1000 * (time.perf_counter() - started))
    return match, times
