"""Where drills are looked for: the computer's own games, and a book of places in them."""

import csv
import random
from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from ..asset_folder import ASSETS
from ..engine.deal import Deal
from ..engine.hand import sequences_held
from ..engine.match import Match
from ..engine.melds import are_neighbours
from ..engine.rules import MOST_SEATS
from ..engine.seats import Seat
from ..engine.view import View
from ..opponent.levels import make_player
from .themes import Difficulty, Theme

BOOK = ASSETS / "drills.csv"  # a theme, a grade and a `Spot` on each line
FRESH_LEVEL = "strong"  # being faced
FULL_TABLES, POOLS = 300, 100  # tried by turns, for a drill on dropping
NEAR_LIMIT = 45  # points left in a Pool
_NUMBERS = range(10**9, 10**10)

Game = Deal | Match


class Spot(NamedTuple):
    """A position in a numbered game. The levels play it the same way every time."""

    number: int
    format: str = ""  # none for Classic
    seats: int = 2
    move: int = 0  # how many the person has made

    def onwards(self) -> Iterator[tuple["Spot", Game]]:
        """The game here, and at each of the person's later moves."""
        start: Game = Deal.numbered(self.number)
        if self.format:
            start = Match.numbered(self.number, self.format, self.seats)
        for move, game in islice(enumerate(_turns(start)), self.move, None):
            yield self._replace(move=move), game


def new_positions(theme: Theme | None, rng: random.Random) -> Iterator[tuple[Spot, Game]]:
    """They never run out. With no theme, they are all discards."""
    while theme is not Theme.DROPPING:
        played = Spot(rng.choice(_NUMBERS)).onwards()
        yield from (one for one in played if _may_fit(one[1].view(Seat.PERSON), theme))
    while True:
        for _ in range(rng.choice((0, FULL_TABLES))):
            yield from islice(Spot(rng.choice(_NUMBERS), "points-table", MOST_SEATS).onwards(), 1)
        for _ in range(POOLS):
            pool = Spot(rng.choice(_NUMBERS), "pool-101", rng.randint(2, 4)).onwards()
            yield from (one for one in pool if _is_near_limit(one[1]))


def booked_positions(
    theme: Theme | None, difficulty: Difficulty, rng: random.Random, met: Collection[int | None]
) -> Iterator[Game]:
    """Those of that grade come first. Games with a number in `met` are left out."""
    themes = {theme} if theme else set(Theme) - {Theme.OPEN_PILE, Theme.DROPPING}
    with BOOK.open(encoding="utf-8", newline="") as book:
        lines = [line for line in csv.reader(book) if line[0] in themes]
    rng.shuffle(lines)
    lines.sort(key=lambda line: line[1] != difficulty)
    for _, _, number, format, seats, move in lines:
        if int(number) not in met:
            played = Spot(int(number), format, int(seats), int(move)).onwards()
            yield from (game for _, game in islice(played, 1))


def _turns(game: Game) -> Iterator[Game]:
    """The game at each of the person's moves, with `casual` in their seat."""
    learner, rival = make_player("casual"), make_player(FRESH_LEVEL)
    while True:
        deal = deal_of(game)
        if not deal.outcome:
            if deal.turn == Seat.PERSON:
                yield game
            player = learner if deal.turn == Seat.PERSON else rival
            game = game.play(player.choose(game.view(deal.turn)))
        elif isinstance(game, Match) and _goes_on(game):
            game = game.next_deal()
        else:
            return


def deal_of(game: Game) -> Deal:
    return game.deal if isinstance(game, Match) else game


def _goes_on(match: Match) -> bool:
    is_in = match.winner is None and Seat.PERSON in match.standings.still_in
    return is_in and bool(match.standings.drops_left(Seat.PERSON))


def _is_near_limit(game: Game) -> bool:
    view = game.view(Seat.PERSON)
    is_first = view.turn_number == 1 and not view.has_drawn
    return (
        is_first
        and view.standings is not None
        and not view.standings.survives(view.seat, NEAR_LIMIT)
    )


def _may_fit(view: View, theme: Theme | None) -> bool:
    """A sieve that costs far less than weighing the position."""
    if view.winning_cards():
        return False
    held = sequences_held(view.hand, view.wild)
    match theme:
        case Theme.OPEN_PILE:
            tops = () if view.has_drawn else view.pile[-1:]
            return any(are_neighbours(top, c, view.wild) for top in tops for c in view.hand)
        case Theme.PURE_SEQUENCE:  # before the draw, its answer would always be to take
            return view.has_drawn and not held
        case Theme.WILDS:
            return bool(held) and any(card.is_wild(view.wild) for card in view.hand)
        case Theme.DANGER:
            return view.has_drawn and bool(view.known_cards())
        case Theme.HIGH_CARDS:
            return view.has_drawn and bool(held)
    return view.has_drawn
