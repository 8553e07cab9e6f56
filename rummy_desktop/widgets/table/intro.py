"""A first run's short tour, on the table itself. The table stays playable beneath it."""

from functools import partial

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeySequence, QPainter, QPainterPath, QPaintEvent, QPen, QShortcut
from PySide6.QtWidgets import QWidget

from ...engine.cards import JOKER, Card, Rank, Suit
from ...languages import LANGUAGES
from ...models.language import has_font, tr
from ...models.overrides import qt_override
from ..style import theme
from ..style.parts import FIRST_PAINT_MS, announce, button, column, holding, key_name, label, row
from .table_view import TableView


class Intro(QWidget):
    finished = Signal()
    lessons_chosen = Signal()
    language_chosen = Signal(str)

    def __init__(self, table: TableView) -> None:
        # Beside the table and over it, so that no card can come in front
        super().__init__(table.parentWidget())
        self._table, self._step = table, 0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._title, self._text = label(style="heading"), label()
        self._count = label(style="muted")
        self.skip = button(tr("Skip"), self.finished.emit)
        self.next = button("", self._advance, "main")
        self.lessons = button(tr("New to rummy? Take the lessons"), self._choose_lessons)
        buttons = row(self._count, None, self.lessons, self.skip, self.next)
        self.languages = {
            code: button("", partial(self.language_chosen.emit, code), "small")
            for code in LANGUAGES
        }
        self._choice = holding(row(*self.languages.values()))
        self._bubble = holding(column(self._choice, self._title, self._text, buttons), "sheet")
        self._bubble.setParent(table.parentWidget())
        buttons.setContentsMargins(0, 4, 0, 0)
        QShortcut(QKeySequence(Qt.Key.Key_Escape), self).activated.connect(self.finished)
        table.resized.connect(self.present)
        table.model.hand.dataChanged.connect(self.present)
        table.model.selection.selectionChanged.connect(self.present)
        self.present()
        self.next.setFocus()
        QTimer.singleShot(FIRST_PAINT_MS, self, self._name_languages)  # which loads their fonts

    def _name_languages(self) -> None:
        """Each is named in itself, so that a newcomer needs no English to find their own."""
        for code, choice in self.languages.items():
            choice.setText(LANGUAGES[code].name)
            choice.setVisible(has_font(code))
        if self.isVisible():
            QTimer.singleShot(0, self, self.present)  # once the row has taken its height

    def dismiss(self) -> None:
        for widget in (self._bubble, self):
            widget.hide()
            widget.deleteLater()

    def _steps(self) -> list[tuple[QRect, str, str]]:
        places, view = self._table.places, self._table.model.view
        wilds = tr(
            "In this deal every {rank} and both jokers can stand in for any card.", rank=view.wild
        )
        if view.indicator == JOKER:
            wilds = tr("It is a joker, so the aces are wild: they can stand in for any card.")
        hand = places.hand.united(places.labels)
        return [
            (
                hand,
                tr("Welcome! These are your 13 cards"),
                tr(
                    "Put them all into sequences ({run}) and sets ({set}) before the "
                    "computer does. You need two sequences, and one must be pure: no wild "
                    "standing in.",
                    **_examples(view.wild),
                ),
            ),
            (places.indicator, tr("This card sets the wilds"), wilds),
            (
                places.stock.united(places.pile),
                tr("Draw one, discard one"),
                tr(
                    "Click the stock or the open pile to draw. Then drag a card that you do not "
                    "need onto the open pile."
                ),
            ),
            (
                hand.united(places.buttons),
                tr("Declare to win"),
                tr(
                    "When a discard would leave a finished hand, that card is marked “Win”: drag "
                    "it to the Finish slot. Drag cards to group them, and press Hint when in doubt."
                ),
            ),
            (
                places.buttons,
                tr("Points, and a way out"),
                tr(
                    "The loser pays the winner for their loose cards, up to {cap} points. With a "
                    "bad hand, Drop costs {price} before your first draw. {key} has the rules.",
                    cap=view.rules.cap,
                    price=view.rules.first_drop,
                    key=key_name("F1"),
                ),
            ),
        ]

    def _choose_lessons(self) -> None:
        self.finished.emit()
        self.lessons_chosen.emit()

    def _advance(self) -> None:
        if self._step + 1 == len(self._steps()):
            self.finished.emit()
        else:
            self._step += 1
            self.present()

    def present(self) -> None:
        steps, table = self._steps(), self._table
        target, title, text = steps[self._step]
        last = self._step + 1 == len(steps)
        self._title.setText(title)
        self._text.setText(text)
        self._count.setText(f"{self._step + 1} / {len(steps)}")
        self.next.setText(tr("Play") if last else tr("Next"))
        self._choice.setVisible(self._step == 0)
        self.skip.setVisible(not last)
        self.lessons.setVisible(last)
        unit = table.places.scale
        self._bubble.setContentsMargins(*[round((2 if table.places.compact else 7) * unit)] * 4)
        self._bubble.ensurePolished()
        width = round((560 if table.places.compact else 430) * unit)
        box = QRect(0, 0, width, self._bubble.heightForWidth(width))
        box.moveCenter(QPoint(table.width() // 2, 0))
        if target.center().y() > table.height() / 2:
            box.moveBottom(target.top() - round(18 * unit))
        else:
            box.moveTop(target.bottom() + round(46 * unit))
        box.moveTop(max(2, min(box.top(), table.height() - box.height() - 2)))
        self._bubble.setGeometry(box)
        self.setGeometry(table.rect())
        for widget in (self, self._bubble):
            widget.show()
            widget.raise_()
        self.update()
        announce(self, f"{title}. {text}")

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        unit, target = self._table.places.scale, QRectF(self._steps()[self._step][0])
        foot = 34 if target.center().y() < self.height() / 2 else 6
        lit = QPainterPath()
        lit.addRoundedRect(target.adjusted(-12 * unit, -14 * unit, 12 * unit, foot * unit), 14, 14)
        shade = QPainterPath(lit)
        shade.addRect(QRectF(self.rect()))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(shade, QColor(0, 0, 0, 125))
            painter.strokePath(lit, QPen(QColor(theme.GOLD), 2 * unit))


def _examples(wild: Rank) -> dict[str, tuple[Card, ...]]:
    """A run and a set with no wild in them."""
    run = Rank.FOUR, Rank.FIVE, Rank.SIX
    if wild in run:
        run = Rank.TEN, Rank.JACK, Rank.QUEEN
    rank = Rank.EIGHT if wild is Rank.NINE else Rank.NINE
    return {
        "run": tuple(Card.of(one, Suit.HEARTS) for one in run),
        "set": tuple(Card.of(rank, suit) for suit in (Suit.SPADES, Suit.DIAMONDS, Suit.CLUBS)),
    }
