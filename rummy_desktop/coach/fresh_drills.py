"""The search for fresh drills, among the positions of the computer's own games."""

import random
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from itertools import chain, islice, takewhile
from threading import Event

from ..engine.cards import Card
from ..engine.moves import DROP, PILE, STOCK
from ..engine.seats import Seat
from ..engine.view import View
from .drill_positions import FRESH_LEVEL, Game, booked_positions, deal_of, new_positions
from .drills import MOST_ANSWERS, Puzzle, puzzle_at
from .roles import Account
from .themes import Difficulty, Theme

PATIENCE = 1500  # new positions, after which the book is opened even if nobody waits
BLIND_SHARE = 0.35  # of the discards that each blind rule may get right
SECOND_COPY = "a second copy"
# Shares of a mixed set. None is a discard of any theme. Draws are few, since a guess gets half.
MIX = {None: 0.76, Theme.OPEN_PILE: 0.12, Theme.DROPPING: 0.12}

Wanted = Callable[[Puzzle, Card | None], bool]  # given the card just drawn


def search(
    theme: Theme | None,
    difficulty: Difficulty,
    rng: random.Random,
    hurry: Event | None = None,
    met: Collection[int | None] = (),
) -> Iterator[tuple[Game, Puzzle] | None]:
    """It gives None for each position passed over, so a caller can stop, and ends with a find.

    `hurry` is set while the player waits, and `met` has the numbers of the games just shown.
    """
    theme = theme or rng.choices(list(MIX), list(MIX.values()))[0]
    is_wanted, new = _unguessable(theme, rng), (game for _, game in new_positions(theme, rng))
    at_leisure = takewhile(lambda _: not (hurry and hurry.is_set()), islice(new, PATIENCE))
    in_haste = chain(booked_positions(theme, difficulty, rng, met), new)
    for games, grades in ((at_leisure, [difficulty]), (in_haste, list(Difficulty))):
        for game in games:
            if (puzzle := drill_about(theme, game, is_wanted)) and puzzle.difficulty in grades:
                yield game, puzzle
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


def drill_about(theme: Theme | None, game: Game, is_wanted: Wanted | None = None) -> Puzzle | None:
    view, drawn = game.view(Seat.PERSON), deal_of(game).just_drawn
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
