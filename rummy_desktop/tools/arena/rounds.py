"""One player against a table of another, in each seat in turn on the same packs."""

from dataclasses import replace
from functools import partial

from ...engine.deal import Deal
from ...engine.match import Match
from ..measuring import in_parallel
from .luck import luck
from .playing import play_match, play_out
from .results import Mean, Result, Round
from .sparring import any_player


def play_round(first: str, second: str, format: str | None, seats: int, number: int) -> Round:
    """With no format, it plays a Classic deal."""
    points = counted = wins = voids = 0
    lucky = 0.0
    turn_ms: tuple[list[float], list[float]] = ([], [])
    for seat in range(seats):
        players = [any_player(first if at == seat else second, number) for at in range(seats)]
        if format:
            match, times = play_match(Match.numbered(number, format, seats), players)
            deals, winner = [deal for deal in match.deals if deal.hands[seat]], match.winner
        else:
            deal, times = play_out(Deal.numbered(number), players)
            deals, winner = [deal], deal.outcome.winner if deal.outcome else None
        points += sum(deal.outcome.net(seat) for deal in deals if deal.outcome)
        lucky += sum(luck(deal, seat) for deal in deals)
        counted += len(deals)
        wins += winner == seat
        voids += winner is None
        for at, turns in enumerate(times):
            turn_ms[at != seat].extend(turns)
    return Round(points, lucky, counted, wins, voids, turn_ms)


def measure(
    players: tuple[str, str],
    format: str | None,
    seats: int,
    numbers: range,
    jobs: int,
    versus: str | None = None,
) -> Result:
    """With `versus`, that player takes the first one's place on the same numbers too."""

    def rounds_of(name: str) -> list[Round]:
        return list(
            in_parallel(partial(play_round, name, players[1], format, seats), numbers, jobs)
        )

    rounds = rounds_of(players[0])
    result = Result.of(players, format, seats, numbers.start, rounds)
    if versus is None:
        return result
    lead, spread = Mean.without_luck(rounds).less(Mean.without_luck(rounds_of(versus))).figures()
    return replace(result, versus=versus, lead=lead, lead_interval=spread)
