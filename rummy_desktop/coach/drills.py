"""Positions with one idea and a clear answer, which a fair player could get wrong."""

from dataclasses import dataclass
from functools import cached_property

from ..engine.message import Message
from ..engine.moves import DROP, Move
from ..engine.view import View
from ..opponent.levels import make_player
from .advice import Advice, NamedChoice, short_names
from .card_words import hold_back
from .choices import CLEAR_MARGIN, Choice, Grade, about_equal, choice_of, loss, move_name
from .comparison import compare
from .explanation import Explanation, Strength, close_call
from .hints import weigh
from .roles import Account, Use
from .themes import Difficulty, Theme

MOST_ANSWERS = 3
LEAST_CHANCE = 0.015  # of winning a match, that a trap must cost
CASUAL_TRIES = 8  # `casual` has whims, so it is asked with this many seeds


@dataclass(frozen=True)
class Puzzle:
    """`tempting` is the wrong move that the position is about."""

    view: View
    level: str
    choices: list[Choice]
    tempting: Move

    @cached_property
    def best(self) -> Choice:
        return about_equal(self.view, self.choices)[0]

    @property
    def right(self) -> list[Move]:
        """Every move that a review would not flag."""
        return [c.move for c in self.choices if not Grade.of(loss(self.choices, c.move)).flagged]

    @property
    def accepted(self) -> list[Move]:
        """Every move that is not a miss."""
        return [choice.move for choice in self.choices if not self.is_wrong(choice.move)]

    def is_wrong(self, move: Move) -> bool:
        return loss(self.choices, move) >= CLEAR_MARGIN

    @property
    def trips_a_level(self) -> bool:
        """A sieve, which asks each level only once."""
        players = make_player("strong"), make_player("casual")
        return any(self.is_wrong(player.choose(self.view)) for player in players)

    @cached_property
    def slips(self) -> tuple[list[Move], list[Move]]:
        """The wrong moves that `strong` makes here, and those that `casual` makes, try by try."""
        strong = [make_player("strong").choose(self.view)]
        casual = [make_player("casual", seed).choose(self.view) for seed in range(CASUAL_TRIES)]
        return list(filter(self.is_wrong, strong)), list(filter(self.is_wrong, casual))

    @property
    def difficulty(self) -> Difficulty | None:
        """There is none if neither level would go wrong."""
        strong, casual = self.slips
        if strong:
            return Difficulty.HARD
        if len(casual) == CASUAL_TRIES:
            return Difficulty.MEDIUM
        return Difficulty.EASY if casual else None

    def theme(self) -> Theme | None:
        """Only a position that makes a fair drill has one."""
        if not self.is_wrong(self.tempting) or len(self.accepted) > MOST_ANSWERS:
            return None
        if self.difficulty is None or self._hardly_matters():
            return None
        if self._breaks_a_meld() or (DROP in self.accepted and len(self.accepted) > 1):
            return None
        why = self.why_not(self.tempting)
        # The reason must not speak for a card that is also a right answer.
        kept = set(why.cards) - {self.best.move.card} if self.view.has_drawn else set()
        is_muddled = any(move.card in kept for move in self.accepted)
        return why.theme if why.strength is Strength.PLAIN and not is_muddled else None

    def _hardly_matters(self) -> bool:
        """In a match that is all but lost, many points come to a sliver of a chance."""
        best, trap = self.best.match_chance, choice_of(self.choices, self.tempting).match_chance
        return best is not None and trap is not None and best - trap < LEAST_CHANCE

    def _breaks_a_meld(self) -> bool:
        """Whether any answer does. A model may allow it, but it goes against every lesson."""
        account = Account(self.view, self.view.hand)
        roles = (account.role(move.card) for move in self.accepted if move.card)
        return any(
            role.use is Use.MELDED or (role.use is Use.TWIN and role.is_set) for role in roles
        )

    def why_not(self, move: Move) -> Explanation:
        return compare(self.view, move, self.best.move, self.level)

    def _lesson(self, rival: Move) -> Explanation:
        """Why the best move beats the rival. The drill's own idea is not to be lost."""
        why, idea, trap = self.why_not(rival), self.why_not(self.tempting), self.tempting.card
        if rival in self.accepted and why.strength is Strength.WEAK:
            return close_call().then(idea)
        if trap and rival != self.tempting and idea.theme is Theme.DANGER:
            return why.then(hold_back(self.view, trap))
        return why

    def advice(self, answer: Move) -> Advice:
        """The best move is set against the answer or, if that was right, against the trap."""
        view, best = self.view, self.best
        rival = self.tempting if answer in self.right else answer
        why, equals = self._lesson(rival), tuple(move for move in self.right if move != best.move)
        also = Message("Also right: {moves}", moves=short_names(equals, view)) if equals else None
        return Advice(
            view,
            self.level,
            best.move,
            title=Message("Best: {move}", move=move_name(best.move, view)),
            sentence=why.sentence,
            aside=also,
            choices=tuple(NamedChoice.of(c, view) for c in (best, choice_of(self.choices, rival))),
            rival=rival,
            played=answer,
            equals=equals,
            lit=why.cards,
        )


def puzzle_at(view: View, level: str, tempting: Move) -> Puzzle:
    return Puzzle(view, level, weigh(view, level), tempting)
