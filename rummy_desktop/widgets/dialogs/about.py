"""The About box, with the licence notices of what the game is built on."""

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QDialog, QLabel, QPlainTextEdit, QWidget

from ... import __version__
from ...asset_folder import ASSETS
from ...models.language import tr
from ..style.art import app_icon
from ..style.parts import button, column, keep_on_screen, label, row


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("About"))
        icon = QLabel(pixmap=app_icon().pixmap(96, 96))
        words = column(
            label(f"{tr('Indian Rummy')} {__version__}", "title"),
            label(tr("13-card Indian Rummy. The game makes no network connection.")),
            label(
                tr("Built with Qt {version} and PySide6, under the LGPL v3.", version=qVersion())
            ),
            label(
                tr("A model made the translations, and no native speaker has read them."), "muted"
            ),
        )
        self.notices = QPlainTextEdit(readOnly=True)
        self.notices.setAccessibleName(tr("Licences"))
        self.notices.hide()
        self.licences = button(tr("Licences"), self._show_notices)
        top = row(icon, words)
        top.setStretch(1, 1)
        buttons = row(self.licences, None, button(tr("Close"), self.reject))
        self.setLayout(column(top, self.notices, buttons))
        self.setMinimumWidth(parent.width() // 2)

    def _show_notices(self) -> None:
        notices = ASSETS / "notices.txt"
        self.notices.setPlainText(notices.read_text("utf-8"))
        self.notices.show()
        middle = self.geometry().center()
        self.resize(max(self.width(), 760), 560)
        self.setGeometry(self.rect().translated(middle - self.rect().center()))
        keep_on_screen(self)
