"""A finished deal, move by move, with every card face up."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QSizePolicy, QSlider, QWidget

from ...engine.cards import Card, Rank
from ...engine.deal import Deal
from ...engine.seats import Seat
from ...models.ending import headline
from ...models.language import tr
from ...models.overrides import qt_override
from ...models.showdown import deal_headline, in_replay
from ...models.words import event_text, level_name, signed, spoken
from ..panels.showdown import LOWEST_ROW, SeatRow
from ..style import art, theme
from ..style.parts import button, column, label, row, scrolling
from ..table.laid_hand import LaidHand

INDEX_HEIGHT = 0.42  # the share of a card that shows its rank and suit


class Spread(QWidget):
    """Cards in overlapping rows. The first `gone` of them are dimmed."""

    ACROSS = 39
    LOWEST_ROW = 32  # pixels: enough for the cards' indices

    def __init__(self, four_colour: bool, wild: Rank, rows: int) -> None:
        super().__init__()
        self._four_colour, self._wild, self._rows = four_colour, wild, rows
        self.cards: tuple[Card, ...] = ()
        self.gone = 0
        self.setMinimumHeight(self.LOWEST_ROW * rows)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def spread(self, cards: tuple[Card, ...], gone: int = 0) -> None:
        self.cards, self.gone = cards, gone
        self.setAccessibleName(", ".join(map(spoken, cards[gone:])))
        self.update()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        across = self.ACROSS if self._rows > 1 else max(self.ACROSS, len(self.cards))
        size = art.card_size(self.width() / (1 + art.INDEX_STRIP * (across - 1)))
        height = self.height() // self._rows
        size = size.boundedTo(art.card_size((height - 3) / (INDEX_HEIGHT * art.ASPECT)))
        step = (self.width() - size.width()) / (across - 1)
        with QPainter(self) as painter:
            for at, card in enumerate(self.cards):
                box = QRect(QPoint(round(at % across * step), at // across * height), size)
                painter.setClipRect(0, box.y(), self.width(), height - 3)
                art.paint_card(painter, box, card, self._wild, self._four_colour)
                if at < self.gone:
                    painter.fillRect(box, theme.faded(theme.NIGHT, 175))


class ReplayDialog(QDialog):
    def __init__(
        self, deal: Deal, four_colour: bool, parent: QWidget, by_expert: bool = False
    ) -> None:
        """`by_expert` is for a Classic deal that the expert played from the person's seat."""
        super().__init__(parent)
        self.setWindowTitle(tr("Replay"))
        self.resize(parent.window().size() * 0.95)
        self._stand_in = level_name("expert") if by_expert else ""
        self._positions = list(deal.positions())
        self._club = club = not deal.rules.is_classic
        self.hands = [] if club else [LaidHand(four_colour) for _ in Seat]
        dealt_in = [seat for seat, hand in enumerate(deal.hands) if hand and club]
        self.rows = [
            SeatRow(in_replay(deal, seat, None), deal.wild, four_colour) for seat in dealt_in
        ]
        rows = 1 if max(len(one.stock) for one in self._positions) <= Spread.ACROSS else 2
        self.stock, self.pile = (
            Spread(four_colour, deal.wild, rows),
            Spread(four_colour, deal.wild, 1),
        )
        self.caption = label(style="heading")
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(len(self._positions) - 1)
        self.slider.setPageStep(4)
        self.slider.setAccessibleName(tr("Moves"))
        self.slider.valueChanged.connect(self._show)
        cards = column()
        for one in self.rows:
            one.setMinimumHeight(round(LOWEST_ROW * theme.scale_of(parent)))
            cards.addWidget(one, 4)
        parts: list[tuple[str, QWidget, int]] = [
            (
                tr("The stock, fixed before the first move. Drawn cards are dimmed"),
                self.stock,
                3 if club else 5,
            ),
            (tr("Open pile, top card last"), self.pile, 2),
        ]
        if not club:
            parts.insert(0, (tr("The computer's hand"), self.hands[Seat.COMPUTER], 7))
            own = tr("The expert's hand") if by_expert else tr("Your hand")
            parts.append((own, self.hands[Seat.PERSON], 7))
        for text, widget, share in parts:
            cards.addWidget(label(text, "muted"))
            cards.addWidget(widget, share)
        cards.setSpacing(0)
        layout = column(scrolling(cards))
        layout.setContentsMargins(8, 4, 8, 6)
        facts = label(
            tr("Indicator: {card}. Wild rank: {rank}", card=deal.indicator, rank=deal.wild)
        )
        facts.setWordWrap(False)
        top = row(self.caption, facts)
        top.setStretch(0, 1)
        layout.addLayout(top)
        layout.addLayout(
            row(
                button(tr("‹ Previous"), lambda: self.slider.setValue(self.slider.value() - 1)),
                self.slider,
                button(tr("Next ›"), lambda: self.slider.setValue(self.slider.value() + 1), "main"),
                button(tr("Close"), self.reject),
            )
        )
        layout.setSpacing(3)
        self.setLayout(layout)
        self.slider.setFocus()
        self._show(0)

    def _show(self, count: int) -> None:
        deal = self._positions[count]
        first = next(one for one in self._positions if one.refills == deal.refills)
        for seat, laid in enumerate(self.hands):
            laid.lay(
                deal.hands[seat], deal.wild, marked=deal.just_drawn if seat == deal.turn else None
            )
        for one in self.rows:
            one.present(in_replay(deal, one.shown.seat, deal.events.last and deal.events.last.seat))
        self.stock.spread(first.stock, len(first.stock) - len(deal.stock))
        self.pile.spread(deal.pile)
        events = deal.events.since(len(self._positions[max(0, count - 1)].events))
        told = (event_text(event, club=self._club, stand_in=self._stand_in) for event in events)
        text, ending = " · ".join(told) or tr("As dealt"), ""
        if deal.outcome and self._stand_in:
            ending = " · " + tr("Points: {points}", points=signed(deal.outcome.net(Seat.PERSON)))
        elif deal.outcome:
            ending = f" · {deal_headline(deal) if self._club else headline(deal.outcome)}"
        self.caption.setText(f"{count} / {len(self._positions) - 1} · {text}{ending}")
