"""Positions with a clear answer, and the search for fresh ones."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from ..engine.deal import Deal
from ..engine.hand import sequences_held
from ..engine.moves import DROP, PILE, Move
from ..engine.seats import Seat
from ..engine.view import View
from ..opponent.levels import make_player
from .choices import Choice, Grade, about_equal, loss
from .comparison import Comparison, compare
from .facts import partners
from .hints import weigh
from .themes import Theme, theme_of

CLEAR_MARGIN = 4.5  # points that a move must lose to be called wrong: three times the coach's error
FRESH_LEVEL = "strong"  # being faced
_LEARNERS = ("beginner", "casual")  # whose deals fresh positions come from
_IN_DOUBT = {Theme.OPEN_PILE: PILE, Theme.DROPPING: DROP}
_LATEST_START = 12  # moves into a deal
_NUMBERS = range(10**9, 10**10)


@dataclass(frozen=True)
class Puzzle:
    """`tempting` is the wrong move that the position is about."""

    view: View
    level: str
    choices: list[Choice]
    tempting: Move

    @property
    def best(self) -> Choice:
        return about_equal(self.view, self.choices)[0]

    @property
    def right(self) -> list[Move]:
        """Every move that a review would not flag."""
        return _split(self.choices)[0]

    @property
    def is_clear_cut(self) -> bool:
        """Whether every move is either right or wrong."""
        return all(map(self.is_wrong, _split(self.choices)[1]))

    def is_wrong(self, move: Move) -> bool:
        return loss(self.choices, move) >= CLEAR_MARGIN

    def why_not(self, move: Move) -> Comparison:
        return compare(self.view, move, self.best.move, self.level)

    def theme(self) -> Theme | None:
        """None unless the tempting move is wrong, and for a plain reason."""
        if not self.is_wrong(self.tempting):
            return None
        return theme_of(self.view, self.tempting, self.best.move, self.why_not(self.tempting))


def puzzle_at(view: View, level: str, tempting: Move) -> Puzzle:
    return Puzzle(view, level, weigh(view, level), tempting)


def search(theme: Theme, rng: random.Random) -> Iterator[tuple[Deal, Puzzle] | None]:
    """None for each position passed over, so that a caller can stop. It ends with a find."""
    # Either answer must be as likely as the other, or it could be guessed.
    move_in_doubt, is_right = _IN_DOUBT.get(theme), rng.choice((True, False))
    while True:
        deal = Deal.numbered(rng.choice(_NUMBERS))
        players = make_player(rng.choice(_LEARNERS)), make_player(FRESH_LEVEL)
        # The first fit would too often be a first turn.
        earliest = 0 if theme is Theme.DROPPING else rng.randrange(_LATEST_START)
        while not (deal.outcome or (theme is Theme.DROPPING and deal.events)):
            view = deal.view(deal.turn)
            move = players[deal.turn].choose(view)
            if deal.turn == Seat.PERSON and len(deal.events) >= earliest and _may_fit(view, theme):
                puzzle = _about(theme, view, move)
                if puzzle and (not move_in_doubt or (move_in_doubt in puzzle.right) == is_right):
                    yield deal, puzzle
                    return
                yield None
            deal = deal.play(move)


def _split(choices: list[Choice]) -> tuple[list[Move], list[Move]]:
    """The right moves and the wrong ones, each best first."""
    wrong = [c.move for c in choices if Grade.of(loss(choices, c.move)).flagged]
    return [c.move for c in choices if c.move not in wrong], wrong


def _may_fit(view: View, theme: Theme) -> bool:
    """A sieve that costs far less than weighing the position."""
    if view.winning_cards():
        return False
    match theme:
        case Theme.OPEN_PILE:
            return not view.has_drawn and bool(partners(view, view.pile[-1], view.hand))
        case Theme.PURE_SEQUENCE | Theme.DROPPING:
            return not sequences_held(view.hand, view.wild)
        case Theme.WILDS:
            seen = view.hand if view.has_drawn else view.pile[-1:]
            return any(card.is_wild(view.wild) for card in seen)
        case Theme.DANGER:
            return view.has_drawn and bool(view.known_cards())
    return view.has_drawn


def _about(theme: Theme, view: View, learners_move: Move) -> Puzzle | None:
    choices = weigh(view, FRESH_LEVEL)
    for move in dict.fromkeys((learners_move, *_split(choices)[1][:1])):
        puzzle = Puzzle(view, FRESH_LEVEL, choices, move)
        # Nobody is tempted by a gross error, unless a learner has just made it.
        tempts = move == learners_move or Grade.of(loss(choices, move)) is not Grade.BLUNDER
        if tempts and puzzle.is_clear_cut and puzzle.theme() is theme:
            return puzzle
    return None
