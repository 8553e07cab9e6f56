"""Deals coming and going: as `.rummy` files, and as numbers."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QInputDialog, QWidget

from ...engine.deal import Deal
from ...engine.message import Message, RummyError
from ...engine.pack import parse_number
from ...models.game import Game
from ...models.language import say, tr
from ...storage.files import SUFFIX, read_deal, write_deal
from ..style.parts import show_dialog, tell


class DealFiles:
    def __init__(self, window: QWidget, game: Game) -> None:
        self._window, self._game = window, game
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        self._folder = Path(QStandardPaths.writableLocation(documents))

    def open(self, path: Path) -> None:
        try:
            self._game.table.resume(read_deal(path, self._game.settings.level))
        except RummyError as error:
            tell(self._window, say(error.message))
        self._folder = path.parent

    def save(self, path: Path) -> None:
        try:
            write_deal(path, self._game.table.saved)
            self._game.noted.emit(Message("Saved as {file}", file=path.name))
        except RummyError as error:
            tell(self._window, say(error.message))
        self._folder = path.parent

    def ask_to_open(self) -> None:
        dialog = self._dialog(tr("Open a deal"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self.open(Path(name)))
        show_dialog(dialog)

    def ask_to_save(self) -> None:
        dialog = self._dialog(tr("Save this deal"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX)
        dialog.selectFile(f"{self._game.table.deal.number or 'deal'}{SUFFIX}")
        dialog.fileSelected.connect(lambda name: self.save(Path(name)))
        show_dialog(dialog)

    def ask_for_number(self) -> None:
        dialog = QInputDialog(self._window)
        dialog.setWindowTitle(tr("Play a deal by number"))
        dialog.setLabelText(tr("The deal's number. It is practice, and does not count."))
        dialog.textValueSelected.connect(self.play_number)
        show_dialog(dialog)

    def play_number(self, text: str) -> None:
        try:
            self._game.table.practise(Deal.numbered(parse_number(text)))
        except RummyError as error:
            tell(self._window, say(error.message))

    def copy_number(self) -> None:
        QGuiApplication.clipboard().setText(str(number := self._game.table.deal.number))
        self._game.noted.emit(Message("Copied the number {number}", number=number))

    def _dialog(self, title: str) -> QFileDialog:
        kinds = f"{tr('Rummy deals')} (*{SUFFIX});;{tr('All files')} (*)"
        dialog = QFileDialog(self._window, title, filter=kinds)
        dialog.setDirectory(str(self._folder if self._folder.is_dir() else Path.home()))
        return dialog
