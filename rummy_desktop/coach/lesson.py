"""What a lesson is made of."""

from typing import NamedTuple

from ..engine.cards import Card, parse_cards
from ..engine.deal import Deal
from ..engine.message import Message
from ..engine.moves import DROP, parse_moves


class Position(NamedTuple):
    """`moves` are played from the set-up, where each player has had `turns` turns."""

    hand: str  # its groups, with a bar between them
    indicator: str
    pile: str
    stock: str = ""
    computer: str = ""
    turns: int = 0
    moves: str = ""

    def deal(self) -> Deal:
        hands = [parse_cards(self.hand), parse_cards(self.computer)]
        piles = parse_cards(self.pile), parse_cards(self.stock)
        deal = Deal.set_up(hands, Card.parse(self.indicator), *piles, turns=self.turns)
        for move in parse_moves(self.moves):
            deal = deal.play(move)
        return deal


class Step(NamedTuple):
    """It is done by grouping `meld`, or by making any move that is `right`."""

    task: Message
    nudge: Message  # after a wrong try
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
