# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True, cpow=True, initializedcheck=False
"""From what a player knows, to the valuer's outputs for a hand that they could hold."""

import cython

if not cython.compiled:
    from ....engine.search.survey import Survey
    from ....engine.search.windows import CARDS
    from .hand_features import put_race, put_risk, put_shape
    from .knowledge import Knowledge
    from .network import Network
    from .reading import read
    from .row import Row
    from .table_features import put_danger, put_stage


class Evaluator:
    """A position is 13 cards, either just after a discard or just before a draw from the stock."""

    def __init__(self, knowledge: Knowledge, row: Row) -> None:
        self.knowledge, self.row = knowledge, row
        self.hand = Survey(self.knowledge.wild)
        self.outputs = [0.0] * 256

    def read_rival(self, reader: Network) -> None:
        with cython.nogil:
            read(self.knowledge, reader, self.row)

    def hold(self, cards: bytes) -> None:
        self.hand.take_cards(cards, True)

    def describe(self, thrown: int, drawn: int) -> None:
        """Fill `row` for the hand held. `drawn` is a card imagined drawn; 0 is none, for either."""
        self.knowledge.count_in(drawn, -1)
        total = self.knowledge.live(CARDS) + 0.01
        self.row.size = 0
        put_race(self.row, self.knowledge, self.hand, total)
        put_risk(self.row, self.knowledge, self.hand, total)
        put_shape(self.row, self.knowledge, self.hand, total)
        put_stage(self.row, self.knowledge, self.knowledge.stock - (drawn > 0), total)
        put_danger(self.row, self.knowledge, thrown, min(self.hand.penalty, self.knowledge.cap))
        self.knowledge.count_in(drawn, 1)

    def evaluate(self, valuer: Network, thrown: int, drawn: int) -> list[float]:
        with cython.nogil:
            self.describe(thrown, drawn)
            valuer.run(self.row.values, self.outputs)
        return [self.outputs[at] for at in range(valuer.outputs)]
