# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""From what a player knows, to the valuer's outputs for a hand that they could hold."""

import cython

if not cython.compiled:
    from ....engine.search.survey import Survey
    from ....engine.search.windows import CARDS
    from .hand_features import put_race, put_risk, put_shape
    from .knowledge import Knowledge
    from .network import Network
    from .public_info import PublicInfo
    from .reading import read
    from .row import Row
    from .table_features import put_danger, put_stage, put_table


class Evaluator:
    """A position is 13 cards, either just after a discard or just before a draw from the stock."""

    def __init__(self, reader: Network, gauge: Network, valuer: Network) -> None:
        self.reader, self.gauge, self.valuer = reader, gauge, valuer
        self.knowledge, self.row, self.hand = Knowledge(), Row(), Survey(1)
        self.outputs = [0.0] * 8

    def look(self, info: PublicInfo, seat: int, once: int, twice: int) -> None:
        self.knowledge.look(info, seat, once, twice)
        self.hand.set_wild(info.wild)
        read(self.knowledge, self.reader, self.gauge, self.row)

    def hold(self, once: int, twice: int) -> None:
        self.hand.take(once, twice)
        self.hand.look_ahead()

    def evaluate(self, thrown: int, drawn: int) -> float:
        """The first of `outputs`, for the hand held."""
        describe(self.row, self.knowledge, self.hand, thrown, drawn)
        self.valuer.run(self.row.values, self.outputs)
        return self.outputs[0]

    def outputs_for(self, once: int, twice: int, thrown: int, drawn: int) -> list[float]:
        with cython.nogil:
            if once != self.hand.once or twice != self.hand.twice:
                self.hold(once, twice)
            self.evaluate(thrown % 64, drawn % 64)
        return [self.outputs[at] for at in range(self.valuer.outputs)]


def describe(row: Row, knowledge: Knowledge, hand: Survey, thrown: int, drawn: int) -> None:
    """`drawn` came from the stock since the table was read. 0 is no card, for either."""
    knowledge.count_in(drawn, -1)
    total = knowledge.live(CARDS) + 0.01
    row.size = 0
    put_race(row, knowledge, hand, total)
    put_risk(row, knowledge, hand, total)
    put_shape(row, knowledge, hand, total)
    put_stage(row, knowledge, knowledge.info.stock - (drawn > 0), total)
    put_table(row, knowledge, min(hand.penalty, knowledge.info.cap))
    put_danger(row, knowledge, thrown, min(hand.penalty, knowledge.info.cap))
    knowledge.count_in(drawn, 1)
