"""Sitting down to a match. The last table is remembered."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QBoxLayout,
    QButtonGroup,
    QCheckBox,
    QDialog,
    QFormLayout,
    QLineEdit,
    QRadioButton,
    QWidget,
)

from ...engine.formats import FORMATS, Scheme
from ...engine.levels import LEVELS
from ...engine.message import RummyError
from ...engine.pack import parse_number, shuffled
from ...engine.rules import CLASSIC, FEWEST_SEATS, MOST_SEATS
from ...models.language import say, tr
from ...models.settings import LONGEST_NAME, Settings
from ...models.words import format_name, level_name
from ...play.matches import OFFERED, MatchChoice
from ...storage.saved_match import MIXED
from ..panels.portrait import Portrait
from ..style import theme
from ..style.parts import button, column, label, row


class Choice(QWidget):
    """A row of buttons, of which one is down."""

    changed = Signal()

    def __init__(self, options: Mapping[str, str], current: str) -> None:
        super().__init__()
        self.buttons = {value: QRadioButton(text) for value, text in options.items()}
        group = QButtonGroup(self)
        for one in self.buttons.values():
            group.addButton(one)
            one.setCursor(Qt.CursorShape.PointingHandCursor)
        self.buttons[current].setChecked(True)
        group.buttonToggled.connect(self.changed)
        layout = row(*self.buttons.values(), None)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        self.setLayout(layout)

    @property
    def value(self) -> str:
        return next(value for value, one in self.buttons.items() if one.isChecked())


class NewMatchDialog(QDialog):
    chosen = Signal(object)  # a MatchChoice

    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings, last, scale = settings, settings.last_table, theme.scale_of(parent)
        self.setWindowTitle(tr("New match"))
        seats = {str(n): str(n) for n in range(FEWEST_SEATS, MOST_SEATS + 1)}
        self.format = Choice({name: format_name(name) for name in OFFERED}, last.format)
        self.seats = Choice(seats, str(last.seats))
        self.level = Choice({level: level_name(level) for level in (*LEVELS, MIXED)}, last.level)
        self._portraits = [Portrait(seat, 34 * scale) for seat in range(MOST_SEATS)]
        for portrait in self._portraits:
            portrait.setFixedHeight(portrait.width())
        self.name = QLineEdit(settings.name, placeholderText=tr("Optional"), maxLength=LONGEST_NAME)
        self.name.setMaximumWidth(round(180 * scale))
        self.own_judge = QCheckBox(tr("Judge my own hand"))
        self.own_judge.setChecked(last.own_judge)
        unaided = tr(
            "As at a real table: no labels, Arrange, penalty, list of discards or Hint button. You"
            " may show any hand, and a wrong show costs {price}.",
            price=CLASSIC.cap,
        )
        self.meaning, self.problem = label(style="muted"), label(style="notice")
        self.problem.hide()
        form = QFormLayout(verticalSpacing=round(9 * scale))
        form.setHorizontalSpacing(round(12 * scale))
        form.addRow(tr("Game"), _tight(column(self.format, self.meaning)))
        form.addRow(tr("Seats"), row(self.seats, None, _tight(row(*self._portraits))))
        form.addRow(tr("Level"), self.level)
        form.addRow(tr("Your name"), self.name)
        form.addRow("", _tight(column(self.own_judge, label(unaided, "muted"))))
        club = tr(
            "Matches use Club rules: anyone may drop, a discarded wild cannot be taken, and an "
            "empty stock is refilled."
        )
        self.number = QLineEdit(placeholderText=tr("A match's number. It is practice."))
        self.number.setAccessibleName(self.number.placeholderText())
        self.by_number = button(tr("By number…"), self._ask_for_number)
        self.start = button(tr("Sit down"), self._start, "main")
        self.start.setDefault(True)
        foot = row(self.by_number, self.number, None, button(tr("Cancel"), self.reject), self.start)
        foot.setStretchFactor(self.number, 3)
        self.setLayout(column(form, label(club, "muted"), self.problem, None, foot))
        self.number.hide()
        self.format.changed.connect(self._follow)
        self.seats.changed.connect(self._follow)
        self._follow()
        self.start.setFocus()

    def _follow(self) -> None:
        format = FORMATS[self.format.value]
        meanings = {
            Scheme.POINTS: tr("The losers pay each deal's winner. Stay as long as you like."),
            Scheme.POOL: tr(
                "Reach {limit} points and you are out. The last one in wins.", limit=format.limit
            ),
            Scheme.DEALS: tr(
                "Losers pay the winner in chips. Most chips after {count} deals wins.",
                count=format.deals,
            ),
        }
        self.meaning.setText(meanings[format.scheme])
        for seat, portrait in enumerate(self._portraits):
            portrait.setVisible(seat < int(self.seats.value))

    def _ask_for_number(self) -> None:
        self.by_number.hide()
        self.number.show()
        self.number.setFocus()

    def _start(self) -> None:
        try:
            number = parse_number(self.number.text()) if self.number.text().strip() else None
            shuffled(number or 0)  # refuses a number out of range
        except RummyError as error:
            self.problem.setText(say(error.message))
            self.problem.show()
            return
        table = self.format.value, int(self.seats.value), self.level.value
        choice = MatchChoice(*table, self.own_judge.isChecked(), number)
        self._settings.last_table, self._settings.name = choice, self.name.text()
        self.accept()
        self.chosen.emit(choice)


def _tight(layout: QBoxLayout) -> QBoxLayout:
    layout.setSpacing(3)
    return layout
