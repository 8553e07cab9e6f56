"""Positions with a clear answer, and the search for fresh ones."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..engine.deal import Deal
from ..engine.hand import sequences_held
from ..engine.message import Message
from ..engine.moves import DROP, PILE, Move
from ..engine.seats import Seat
from ..engine.view import View
from ..opponent.levels import make_player
from .advice import Advice, NamedChoice, short_names
from .choices import Choice, Grade, about_equal, loss, move_name
from .comparison import Comparison, compare
from .facts import partners
from .hints import weigh
from .themes import Theme, theme_of

CLEAR_MARGIN = 4.5  # points that a move must lose to be called wrong: three times the coach's error
FRESH_LEVEL = "strong"  # being faced
_LEARNER = "casual"  # whose deals fresh positions come from
_IN_DOUBT = {Theme.OPEN_PILE: PILE, Theme.DROPPING: DROP}
_NEAREST = 3  # wrong moves that may tempt
_HIGH = 9  # points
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

    def advice(self, answer: Move) -> Advice:
        """A wrong answer is set against the best move, and a right one leaves that to the trap."""
        view, best = self.view, self.best
        rival = answer if self.is_wrong(answer) else self.tempting
        why, equals = self.why_not(rival), tuple(move for move in self.right if move != best.move)
        other = next(choice for choice in self.choices if choice.move == rival)
        return Advice(
            view,
            self.level,
            best.move,
            title=Message("Best: {move}", move=move_name(best.move, view)),
            sentence=why.sentence,
            aside=Message("Also right: {moves}", moves=short_names(equals, view))
            if equals
            else None,
            choices=(NamedChoice.of(best, view), NamedChoice.of(other, view)),
            rival=rival,
            played=answer,
            equals=equals,
            lit=why.cards,
        )

    def theme(self) -> Theme | None:
        """There is a theme only if the tempting move is wrong, and for a plain reason."""
        if not self.is_wrong(self.tempting):
            return None
        return theme_of(self.view, self.tempting, self.best.move, self.why_not(self.tempting))


def puzzle_at(view: View, level: str, tempting: Move) -> Puzzle:
    return Puzzle(view, level, weigh(view, level), tempting)


def search(theme: Theme, rng: random.Random) -> Iterator[tuple[Deal, Puzzle] | None]:
    """It gives None for each position passed over, so a caller can stop, and ends with a find."""
    # Either answer must be as likely as the other, or it could be guessed.
    move_in_doubt, is_right = _IN_DOUBT.get(theme), rng.choice((True, False))
    while True:
        deal = Deal.numbered(rng.choice(_NUMBERS))
        players = make_player(_LEARNER), make_player(FRESH_LEVEL)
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
    held, wild = sequences_held(view.hand, view.wild), view.wild
    match theme:
        case Theme.DROPPING:
            return not held
        case Theme.OPEN_PILE:
            return not view.has_drawn and bool(partners(view, view.pile[-1], view.hand))
        case Theme.PURE_SEQUENCE:  # before the draw, its answer would always be to take
            return view.has_drawn and not held
        case Theme.WILDS if not view.has_drawn:
            return view.pile[-1].is_wild(wild)
        case Theme.WILDS:
            return any(card.is_wild(wild) for card in view.hand)
        case Theme.DANGER:
            return view.has_drawn and bool(view.known_cards())
        case Theme.HIGH_CARDS:
            alone = [c for c in view.hand if not (c.is_wild(wild) or partners(view, c, view.hand))]
            is_high = any(card.points(wild) >= _HIGH for card in alone)
            return view.has_drawn and bool(held) and is_high
    return view.has_drawn


def _about(theme: Theme, view: View, learners_move: Move) -> Puzzle | None:
    choices = weigh(view, FRESH_LEVEL)
    learners = Puzzle(view, FRESH_LEVEL, choices, learners_move)
    # Between a high card and a low one there is nearly always a middling one.
    if not (learners.is_clear_cut or theme is Theme.HIGH_CARDS):
        return None
    wrong = [choice.move for choice in choices if learners.is_wrong(choice.move)]
    for move in dict.fromkeys((learners_move, *wrong[:_NEAREST])):
        puzzle = replace(learners, tempting=move)
        # Nobody is tempted by a gross error, but for one with a wild, or the learner's own.
        gross = Grade.of(loss(choices, move)) is Grade.BLUNDER
        tempts = not gross or theme is Theme.WILDS or move == learners_move
        if tempts and puzzle.theme() is theme:
            return puzzle
    return None
