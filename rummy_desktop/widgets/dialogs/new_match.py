"""Choosing a match. The last choice is remembered."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QFormLayout, QLineEdit, QWidget

from ...engine.formats import FORMATS, Scheme
from ...engine.levels import LEVELS
from ...engine.message import RummyError
from ...engine.pack import parse_number, shuffled
from ...engine.rules import FEWEST_SEATS, MOST_SEATS
from ...models.language import say, tr
from ...models.settings import Settings
from ...models.words import format_name, level_name
from ...play.matches import MatchChoice
from ...storage.saved_match import MIXED
from ..style.parts import button, column, label, row


class NewMatchDialog(QDialog):
    chosen = Signal(object)  # a MatchChoice

    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings = settings
        self.setWindowTitle(tr("New match"))
        seats = {str(n): tr("{count} seats", count=n) for n in range(FEWEST_SEATS, MOST_SEATS + 1)}
        levels = {level: level_name(level) for level in (*LEVELS, MIXED)}
        self.format = _choice({name: format_name(name) for name in FORMATS}, settings.match_format)
        self.seats = _choice(seats, settings.match_seats)
        self.level = _choice(levels, settings.match_level)
        self.own_judge = QCheckBox(tr("Judge my own hand"))
        self.own_judge.setChecked(settings.own_judge)
        self.number = QLineEdit(placeholderText=tr("Optional: a numbered match is practice"))
        self.meaning, self.problem = label(style="muted"), label(style="notice")
        self.problem.hide()
        form = QFormLayout(verticalSpacing=4)
        form.addRow(tr("Format"), self.format)
        form.addRow("", self.meaning)
        form.addRow(tr("Table"), self.seats)
        form.addRow(tr("Level"), self.level)
        form.addRow("", self.own_judge)
        form.addRow("", label(tr("No tags, labels or Arrange. A wrong show costs 80."), "muted"))
        form.addRow(tr("Number"), self.number)
        club = tr(
            "Matches use Club rules: anyone may drop, a discarded wild cannot be taken, and an "
            "empty stock is refilled."
        )
        self.start = button(tr("Start"), self._start, "main")
        self.start.setDefault(True)
        foot = row(None, button(tr("Cancel"), self.reject), self.start)
        self.setLayout(column(label(club), form, self.problem, None, foot))
        self.setMinimumWidth(min(parent.width(), 42 * parent.fontMetrics().height()))
        self.format.currentIndexChanged.connect(self._explain)
        self._explain()
        self.start.setFocus()

    def _explain(self) -> None:
        format = FORMATS[self.format.currentData()]
        meanings = {
            Scheme.POINTS: tr("One deal. The winner gains what the others pay."),
            Scheme.POOL: tr(
                "Reach {limit} points and you are out. The last one in wins.", limit=format.limit
            ),
            Scheme.DEALS: tr(
                "Losers pay the winner in chips. Most chips after {count} deals wins.",
                count=format.deals,
            ),
        }
        self.meaning.setText(meanings[format.scheme])

    def _start(self) -> None:
        try:
            number = parse_number(self.number.text()) if self.number.text().strip() else None
            shuffled(number or 0)  # refuses a number out of range
        except RummyError as error:
            self.problem.setText(say(error.message))
            self.problem.show()
            return
        settings = self._settings
        settings.match_format, settings.match_seats = (
            self.format.currentData(),
            self.seats.currentData(),
        )
        settings.match_level, settings.own_judge = (
            self.level.currentData(),
            self.own_judge.isChecked(),
        )
        self.accept()
        table = settings.match_format, int(settings.match_seats), settings.match_level
        self.chosen.emit(MatchChoice(*table, settings.own_judge, number))


def _choice(options: Mapping[str, str], current: str) -> QComboBox:
    box = QComboBox()
    for value, text in options.items():
        box.addItem(text, value)
    box.setCurrentIndex(box.findData(current))
    return box
