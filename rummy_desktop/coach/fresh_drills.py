"""The search for fresh drills, among the positions of the computer's own games."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from threading import Event

from ..engine.cards import Card
from ..engine.deal import Deal
from ..engine.hand import sequences_held
from ..engine.match import Match
from ..engine.melds import are_neighbours
from ..engine.moves import DROP, PILE, STOCK
from ..engine.rules import MOST_SEATS
from ..engine.seats import Seat
from ..engine.view import View
from ..opponent.levels import make_player
from .drills import MOST_ANSWERS, Puzzle, puzzle_at
from .roles import Account
from .themes import Difficulty, Theme

FRESH_LEVEL = "strong"  # being faced
# Positions, after which a drill of another grade will do: while the player waits, and otherwise
HASTE, PATIENCE = 100, 1500
LONG_WAIT = 600  # positions, which take a few seconds
BLIND_SHARE = 0.35  # of the discards that each blind rule may get right
SECOND_COPY = "a second copy"
FULL_TABLES = 300  # tried for a drill on dropping
NEAR_LIMIT = 45  # points left in a Pool
# Shares of a mixed set. None is a discard of any theme. Draws are few, since a guess gets half.
MIX = {None: 0.76, Theme.OPEN_PILE: 0.12, Theme.DROPPING: 0.12}
_NUMBERS = range(10**9, 10**10)

Game = Deal | Match
Wanted = Callable[[Puzzle, Card | None], bool]  # given the card just drawn


def search(
    theme: Theme | None, difficulty: Difficulty, rng: random.Random, hurry: Event | None = None
) -> Iterator[tuple[Game, Puzzle] | None]:
    """It gives None for each position passed over, so a caller can stop, and ends with a find.

    `hurry` is set while the player waits.
    """
    is_chosen, theme = theme is not None, theme or rng.choices(list(MIX), list(MIX.values()))[0]
    is_wanted, found = _unguessable(theme, rng), None
    for count, game in enumerate(_positions(theme, rng)):
        is_waiting = hurry is not None and hurry.is_set()
        # A chosen theme has few drills, so a player who is kept waiting gets any fair discard.
        takes_any = (
            is_chosen and is_waiting and count >= LONG_WAIT and game.view(Seat.PERSON).has_drawn
        )
        puzzle = _about(theme, game, None if takes_any else is_wanted)
        if puzzle and (found is None or puzzle.difficulty is difficulty):
            found = game, puzzle
        limit = HASTE if is_waiting else PATIENCE
        if found and (found[1].difficulty is difficulty or count >= limit):
            yield found
            return
        yield None


def blind_discards(view: View, drawn: Card | None) -> dict[str, Card | None]:
    """What someone might throw without thinking."""
    account = Account(view, view.hand)
    loose = account.loose
    highest = max(loose, key=lambda card: (card.points(view.wild), card.rank), default=None)
    twin = next((card for card in loose if view.hand.count(card) > 1), None)
    return {
        "the highest loose card": highest,
        "the card just drawn": drawn,
        SECOND_COPY: twin,
        "the last card after Arrange": account.groups[-1][-1],
    }


def _unguessable(theme: Theme | None, rng: random.Random) -> Wanted:
    """The kind of answer is picked first, or the commonest would be a good guess."""
    in_doubt, is_right = DROP if theme is Theme.DROPPING else PILE, rng.choice((True, False))
    share = 1 if theme is Theme.HIGH_CARDS else BLIND_SHARE
    may_solve: dict[str, bool] = defaultdict(lambda: rng.random() < share)  # by blind rule

    def is_wanted(puzzle: Puzzle, drawn: Card | None) -> bool:
        view = puzzle.view
        if not view.has_drawn:
            return (in_doubt in puzzle.accepted) == is_right
        barred = [card for rule, card in blind_discards(view, drawn).items() if not may_solve[rule]]
        if not may_solve[SECOND_COPY]:  # a hand may have several
            barred += [card for card in view.hand if view.hand.count(card) > 1]
        return not any(move.card in barred for move in puzzle.accepted)

    return is_wanted


def _positions(theme: Theme | None, rng: random.Random) -> Iterator[Game]:
    while theme is not Theme.DROPPING:
        games = _turns(Deal.numbered(rng.choice(_NUMBERS)))
        yield from (game for game in games if _may_fit(game.view(Seat.PERSON), theme))
    # At six seats the levels seldom drop a good hand, so that search may have to give way.
    for _ in range(rng.choice((0, FULL_TABLES))):
        yield from islice(
            _turns(Match.numbered(rng.choice(_NUMBERS), "points-table", MOST_SEATS)), 1
        )
    while True:
        pool = Match.numbered(rng.choice(_NUMBERS), "pool-101", rng.randint(2, 4))
        yield from filter(_is_near_limit, _turns(pool))


def _turns(game: Game) -> Iterator[Game]:
    """The game at each of the person's moves, with `casual` in their seat."""
    learner, rival = make_player("casual"), make_player(FRESH_LEVEL)
    while True:
        deal = _deal_of(game)
        if not deal.outcome:
            if deal.turn == Seat.PERSON:
                yield game
            player = learner if deal.turn == Seat.PERSON else rival
            game = game.play(player.choose(game.view(deal.turn)))
        elif isinstance(game, Match) and _goes_on(game):
            game = game.next_deal()
        else:
            return


def _deal_of(game: Game) -> Deal:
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


def _about(theme: Theme | None, game: Game, is_wanted: Wanted | None) -> Puzzle | None:
    view, drawn = game.view(Seat.PERSON), _deal_of(game).just_drawn
    puzzle = puzzle_at(view, FRESH_LEVEL, STOCK)
    answers = puzzle.accepted
    if len(answers) > min(MOST_ANSWERS, len(puzzle.choices) - 1):
        return None
    if not puzzle.trips_a_level or (is_wanted and not is_wanted(puzzle, drawn)):
        return None
    if not view.has_drawn and PILE in answers and STOCK in answers and theme is not Theme.DROPPING:
        return None
    strong, casual = puzzle.slips
    for move in dict.fromkeys((*strong, *casual)):
        found = replace(puzzle, tempting=move)
        if (its := found.theme()) and theme in (None, its):
            return found
    return None
