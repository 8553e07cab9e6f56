# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""From what a player knows, to what a hand that they could hold is worth."""

import cython

if not cython.compiled:
    from ....engine.search.survey import Survey
    from ....engine.search.windows import CARDS
    from .forecast_features import put_match, put_outputs, put_position, put_slopes
    from .hand_features import put_race, put_risk, put_shape
    from .knowledge import Knowledge
    from .network import Network
    from .public_info import PublicInfo
    from .reading import read
    from .row import Row
    from .stakes import RESULTS, Stakes
    from .table_features import put_danger, put_stage, put_table


class Evaluator:
    """A position is 13 cards, either just after a discard or just before a draw from the stock.

    The valuer ranks positions, for rivals of any kind. The forecaster says what one will really
    bring against `knowledge.level`, which is what a drop must be weighed against.
    """

    def __init__(
        self,
        reader: Network,
        gauge: Network,
        valuer: Network,
        forecaster: Network,
        seeder: Network,
        payer: Network,
    ) -> None:
        self.reader, self.gauge, self.valuer, self.forecaster = reader, gauge, valuer, forecaster
        self.knowledge, self.stakes, self.hand = Knowledge(), Stakes(seeder, payer), Survey(1)
        self.row, self.forecast_row = Row(), Row()
        self.outputs, self.forecasts = [0.0] * 16, [0.0] * 16

    def look(self, info: PublicInfo, seat: int, once: int, twice: int) -> None:
        self.knowledge.look(info, seat, once, twice)
        self.hand.set_wild(info.wild)
        read(self.knowledge, self.reader, self.gauge, self.row)
        self.stakes.weigh(info, seat)

    def evaluate(self, once: int, twice: int, thrown: int, drawn: int) -> float:
        """The worth of a position by the valuer, which fills `outputs`."""
        self.hand.take(once, twice)
        self.hand.look_ahead()
        describe(self.row, self.knowledge, self.hand, thrown, drawn)
        self.valuer.run(self.row.values, self.outputs)
        return self.stakes.worth(self.outputs)

    def forecast(self, thrown: int) -> float:
        """The worth of the position just evaluated by the forecaster, which fills `forecasts`."""
        self.describe_forecast(self.forecast_row, thrown)
        self.forecaster.run(self.forecast_row.values, self.forecasts)
        for at in range(RESULTS + 1):
            self.forecasts[at] += self.outputs[at]
        return self.stakes.worth(self.forecasts)

    def describe_forecast(self, row: Row, thrown: int) -> None:
        row.size = 0
        put_outputs(row, self.outputs)
        put_position(row, self.knowledge, self.hand, thrown)
        put_match(row, self.knowledge, self.stakes)
        put_slopes(row, self.knowledge, self.outputs)

    def worths(self, once: int, twice: int, thrown: int) -> tuple[float, float]:
        """By the valuer and by the forecaster."""
        with cython.nogil:
            valued = self.evaluate(once, twice, thrown % 64, 0)
            forecast = self.forecast(thrown % 64)
        return valued, forecast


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
