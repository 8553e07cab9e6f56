"""What has been seen so far: the others' known cards, the open pile and the moves."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtWidgets import (
    QFormLayout,
    QListView,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from ...models.language import tr
from ...models.lists import Index
from ...models.overrides import qt_override
from ...models.table import TableModel
from ...models.words import seat_name
from ..style import theme
from ..style.parts import column, keep_at_end, label, scrolling
from .chips import Chips

ROW_MARGINS = 10  # pixels


class _Fitted(QStyledItemDelegate):
    """A long move is set smaller. To wrap it would lay out the whole list again at every move."""

    @qt_override
    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        if (width := option.rect.width()) > 0:  # it has none while it is being measured
            option.font = theme.fitted(option.text, width - ROW_MARGINS, QFont(option.font))
            option.fontMetrics = QFontMetrics(option.font)


class SeenPanel(QWidget):
    def __init__(self, model: TableModel, four_colour: bool) -> None:
        super().__init__()
        self._model = model
        self.known = Chips(model.known, model, four_colour, tr("The computer's known cards"))
        self.pile = Chips(model.pile, model, four_colour, tr("Open pile"))
        self._none_known = label(tr("None yet. Cards taken from the open pile show here."), "muted")
        self.moves = QListView()
        self.moves.setObjectName("plain")
        self.moves.setAccessibleName(tr("Moves"))
        self.moves.setModel(model.log)
        self.moves.setItemDelegate(_Fitted(self.moves))
        self.moves.setUniformItemSizes(True)
        self.moves.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.moves.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.moves.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.moves.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.moves.setMinimumHeight(60)
        keep_at_end(self.moves)
        keep_at_end(self.pile)
        self._known_title, self._by_seat = label(style="heading"), QFormLayout(verticalSpacing=0)
        self._four_colour = four_colour
        self.known_by_seat: dict[int, Chips] = {}  # made as they are needed
        seen = column(
            self._known_title,
            self._none_known,
            self.known,
            self._by_seat,
            label(tr("Open pile, top card last"), "heading"),
            self.pile,
            label(tr("Moves"), "heading"),
        )
        seen.addWidget(self.moves, 1)
        self._seen, layout = seen, column(scrolling(seen))
        if page := seen.parentWidget():
            page.installEventFilter(self)
        layout.setContentsMargins(0, 0, 0, 0)
        seen.setContentsMargins(2, 8, 0, 0)
        self.setLayout(layout)
        model.changed.connect(self._follow)
        self._follow()

    @qt_override
    def eventFilter(self, page: QObject, event: QEvent) -> bool:
        """A scroll area would squeeze the page as if no heading wrapped."""
        is_laid_out = event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest)
        if is_laid_out and isinstance(page, QWidget):
            page.setMinimumHeight(self._seen.minimumHeightForWidth(page.width()))
        return False

    def _follow(self) -> None:
        model, club = self._model, self._model.view.standings is not None
        self._known_title.setText(tr("Known cards") if club else self.known.accessibleName())
        self._none_known.setVisible(not model.known.items)
        self.known.setVisible(bool(model.known.items) and not club)
        for seat, cards in enumerate(model.known_by_seat[1:], 1):
            if club and seat not in self.known_by_seat:
                chips = self.known_by_seat[seat] = Chips(
                    cards, model, self._four_colour, seat_name(seat)
                )
                chips.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
                self._by_seat.addRow(label(seat_name(seat), "muted"), chips)
            if seat in self.known_by_seat:
                self._by_seat.setRowVisible(self.known_by_seat[seat], club and bool(cards.items))
