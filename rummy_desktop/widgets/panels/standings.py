"""How a match ended: the places and, if it ran long enough to have a story, a chart."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from ...engine.formats import Scheme, Standings
from ...engine.match import Match
from ...models.language import tr
from ...models.match_words import total_text
from ...models.words import place_name, seat_title
from ..style import theme
from ..style.parts import column, holding, label, row
from .chart import Chart
from .portrait import Portrait

# Of seats 1 and up. They differ in lightness too, and the person's line is gold and thicker.
COLOURS = ("#7fd4f5", "#ff9d8a", "#c9a6ff", "#ffffff", "#3fbf7f")
DEALS_FOR_A_CHART = 4
ROW, WINNERS_ROW, WIDEST = 62, 84, 520  # times the scale


class FinalStandings(QWidget):
    def __init__(self, match: Match, own_name: str, scale: float) -> None:
        super().__init__()
        places, rows = match.places(), column(None)
        self.chart = _chart(match) if match.standings.counted >= DEALS_FOR_A_CHART else None
        self.rows: list[QFrame] = []
        for seat in sorted(range(len(places)), key=places.__getitem__):
            first = places[seat] == 1
            self.rows.append(
                self._row(match, seat, places[seat], seat_title(seat, own_name), scale)
            )
            self.rows[-1].setMaximumHeight(round(scale * (WINNERS_ROW if first else ROW)))
            rows.addWidget(self.rows[-1], 130 if first else 100)
        rows.addStretch(1)
        rows.setSpacing(3)
        (table := holding(rows)).setMaximumWidth(round(WIDEST * scale))
        layout = row(table, self.chart) if self.chart else row(None, table, None)
        layout.setStretchFactor(table, 99)
        if self.chart:
            layout.setStretchFactor(self.chart, 99)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(round(14 * scale))
        self.setLayout(layout)

    def _row(self, match: Match, seat: int, place: int, name: str, scale: float) -> QFrame:
        texts = place_name(place), name, _story(match, seat), total_text(match.standings, seat)
        styles = "subtitle", "name", "muted", "subtitle"
        rank, who, story, total = labels = list(map(label, texts, styles))
        for one in labels:
            one.setWordWrap(False)
        if self.chart or not seat:
            who.setStyleSheet(f"color: {(theme.GOLD, *COLOURS)[seat]}")
        rank.setMinimumWidth(round(50 * scale))
        total.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        words = column(None, who, story, None)
        words.setSpacing(0)
        layout = row(rank, Portrait(seat, ROW * scale), words, None, total)
        layout.setContentsMargins(round(12 * scale), 2, round(14 * scale), 2)
        frame = holding(layout, "winner" if place == 1 else "card")
        frame.setAccessibleName(", ".join(texts))
        return frame


def _story(match: Match, seat: int) -> str:
    wins = sum(deal.outcome is not None and deal.outcome.winner == seat for deal in match.deals)
    parts = [tr("Deals won: {count}", count=wins)]
    if any(rejoin.seat == seat for rejoin in match.rejoins):
        parts.append(tr("rejoined"))
    if match.format.scheme is Scheme.POOL and seat != match.winner:
        parts.append(tr("out in deal {count}", count=match.last_deal_of(seat) + 1))
    return " · ".join(parts)


def _chart(match: Match) -> Chart:
    ended = (then.standings for then in match.deal_by_deal() if then.deal.outcome)
    steps = [Standings.opening(match.format, match.rules), *ended]
    mine, *others = (
        [step.totals[seat] for step in steps[: match.last_deal_of(seat) + 2]]
        for seat in range(match.rules.seats)
    )
    chart = Chart(tr("Totals after each deal"))
    chart.limit = match.format.limit or None
    ends = tr("start"), tr("deal {count}", count=len(steps) - 1)
    chart.plot(mine, ends, others=dict(zip(COLOURS, others, strict=False)))
    return chart
