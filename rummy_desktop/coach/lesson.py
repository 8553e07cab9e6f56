"""What a lesson is made of."""

from dataclasses import replace
from typing import NamedTuple

from ..engine.cards import Card, parse_cards
from ..engine.deal import Deal
from ..engine.formats import FORMATS, Standings
from ..engine.grouping import Groups
from ..engine.message import Message
from ..engine.moves import DROP, PILE, Action, Move, parse_moves
from ..engine.rules import CLASSIC
from ..engine.seats import Seat
from ..engine.view import View
from .card_words import danger, for_keeping
from .draws import why_draw
from .explanation import Explanation
from .roles import Account, Use

_POOL = FORMATS["pool-101"]


class Position(NamedTuple):
    """`moves` are played from the set-up, where each player has had `turns` turns."""

    hand: str  # its groups, with a bar between them
    indicator: str
    pile: str
    stock: str = ""
    computer: str = ""
    turns: int = 0
    moves: str = ""
    laid: str = ""  # the groups once the moves have been played, if the cards have changed
    totals: tuple[int, ...] = ()  # in a Pool 101, the person's first
    counted: int = 0  # deals of it so far

    @property
    def groups(self) -> Groups:
        return tuple(map(parse_cards, (self.laid or self.hand).split("|")))

    def view(self, deal: Deal) -> View:
        """The person's view of this deal, or of a later position of it."""
        seats = tuple(range(len(self.totals)))
        standings = Standings(_POOL, self.totals, seats, self.counted) if self.totals else None
        if standings and deal.outcome:
            standings = standings.after(deal.outcome)
        return replace(deal.view(Seat.PERSON), standings=standings)

    def deal(self) -> Deal:
        hands = [parse_cards(self.hand), parse_cards(self.computer)]
        piles = parse_cards(self.pile), parse_cards(self.stock)
        rules = _POOL.rules(len(self.totals), wrong_show=False) if self.totals else CLASSIC
        deal = Deal.set_up(hands, Card.parse(self.indicator), *piles, rules=rules, turns=self.turns)
        for move in parse_moves(self.moves):
            deal = deal.play(move)
        return deal


class Step(NamedTuple):
    """It is done by grouping `meld`, or by making any move that is `right`."""

    task: Message
    nudge: Message  # after a wrong try that comes near
    praise: Message
    meld: str = ""
    right: str = ""
    position: Position | None = None  # or else it goes on from the step before
    computers: str = ""  # moves, made first


class Lesson(NamedTuple):
    name: str  # as stored
    title: Message
    cover: str  # cards that illustrate it
    steps: tuple[Step, ...]

    @property
    def teaches_dropping(self) -> bool:
        return any(DROP in parse_moves(step.right) for step in self.steps)


def objection(view: View, move: Move, step: Step) -> Message:
    """What is wrong with this very move. The step's nudge follows, if it speaks to the move."""
    nudge, found = Explanation(step.nudge), None
    if move.action is Action.DISCARD and move.card and not view.winning_cards():
        role = Account(view, view.hand).role(move.card)
        found = danger(view, move.card) if role.is_idle else for_keeping(view, role)
        if found and role.use in (Use.WILD, Use.MELDED, Use.SPARE):
            return found.then(Explanation(Message("Keep it."))).sentence
    elif move == PILE and not step.meld and (why := why_draw(view)).theme:
        found = why
    return (found.then(nudge) if found else nudge).sentence
