"""From a player's view to the networks' inputs, and the list of their names."""

from functools import cache

from ...engine.deal import Deal
from ...engine.events import Happened
from ...engine.opening import opening_stock
from ...engine.seats import Status
from ...engine.view import View
from .compiled.evaluator import Evaluator
from .compiled.knowledge import Knowledge
from .compiled.reading import signs
from .compiled.row import Row


def knowledge_of(view: View) -> Knowledge:
    """The rival is the next player, who would be offered the discard."""
    rival = view.next_seat
    theirs = [event for event in view.events if event.seat == rival and not event.refill]
    turns = bytes(
        byte
        for draw, throw in zip(theirs[::2], theirs[1::2], strict=False)
        for byte in (draw.kind is Happened.TOOK, draw.card, throw.card)
    )
    dealt_in = sum(state.status is not Status.OUT for state in view.seats)
    knowledge = Knowledge()
    knowledge.set_rules(view.rules.cap, opening_stock(dealt_in))
    knowledge.look(
        view.wild,
        view.seats[rival].draws >= view.turn_number,
        view.stock_size,
        bytes((*view.hand, view.indicator, *view.pile, *view.known_cards())),
        bytes(view.known_cards(rival)),
        turns,
    )
    return knowledge


@cache
def feature_names() -> tuple[str, ...]:
    """The valuer's inputs, in order."""
    view, row = Deal.numbered(0).view(0), Row(naming=True)
    evaluator = Evaluator(knowledge_of(view), row)
    evaluator.hold(bytes(view.hand))
    evaluator.describe(0, 0)
    return tuple(row.names)


@cache
def card_feature_names() -> tuple[str, ...]:
    """The reader's inputs, in order."""
    view = Deal.numbered(0).view(0)
    return tuple(signs(knowledge_of(view), view.indicator, True).names)
