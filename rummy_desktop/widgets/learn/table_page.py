"""A page of Learn that has a table, a bar of buttons on it, and a panel beside it."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QWidget

from ...models.language import tr
from ...models.learn import Learn
from ...models.overrides import qt_override
from ...models.settings import Settings
from ..style import theme
from ..style.parts import button, holding, row
from ..table.table_view import TableView


class TablePage(QWidget):
    def __init__(self, settings: Settings, learn: Learn) -> None:
        super().__init__()
        self.model = learn.table
        self.table = TableView(self.model, settings)
        self.back = button(tr("‹ Learn"), learn.show_home)

    def start(self) -> None:
        """The page has been put on show."""

    def _assemble(self, panel: QWidget, *buttons: QWidget) -> None:
        self.panel, self._bar = panel, holding(row(self.back, None, *buttons))
        self._bar.setParent(self.table)
        self._bar.lower()
        self.table.resized.connect(self._place)
        whole = row(self.table, panel)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.setStretch(0, 1)
        self.setLayout(whole)

    def _place(self) -> None:
        self._bar.setGeometry(self.table.places.buttons)

    @qt_override
    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.Show) and self.layout():
            self.panel.setFixedWidth(round(theme.PANEL_WIDTH * theme.scale_of(self)))
        return super().event(event)
