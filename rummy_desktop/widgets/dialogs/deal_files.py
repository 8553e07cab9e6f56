"""Deals coming and going: as `.rummy` files, as numbers, and as the whole history."""

from datetime import date
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QInputDialog, QWidget

from ...engine.deal import Deal
from ...engine.message import Message, RummyError
from ...engine.pack import parse_number
from ...models.game import Game
from ...models.language import say, tr
from ...storage import transfer
from ...storage.files import SUFFIX, read_deal, write_deal
from ...storage.store import passed_over
from ..style.parts import show_dialog, tell


class DealFiles:
    def __init__(self, window: QWidget, game: Game) -> None:
        self._window, self._game = window, game
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        self._folder = Path(QStandardPaths.writableLocation(documents))

    def open(self, path: Path) -> None:
        if path.suffix == transfer.SUFFIX:
            self.import_history(path)
            return
        try:
            self._game.guard.open(read_deal(path, self._game.settings.level))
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
        dialog = self._dialog(tr("Open a deal"), tr("Rummy deals"), SUFFIX)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self.open(Path(name)))
        show_dialog(dialog)

    def ask_to_save(self) -> None:
        dialog = self._dialog(tr("Save this deal"), tr("Rummy deals"), SUFFIX)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX)
        dialog.selectFile(f"{self._game.table.saved.number or 'deal'}{SUFFIX}")
        dialog.fileSelected.connect(lambda name: self.save(Path(name)))
        show_dialog(dialog)

    def ask_to_export(self) -> None:
        dialog = self._dialog(tr("Export the history"), tr("Rummy histories"), transfer.SUFFIX)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(transfer.SUFFIX)
        dialog.selectFile(f"{date.today()}{transfer.SUFFIX}")
        dialog.fileSelected.connect(lambda name: self.export_history(Path(name)))
        show_dialog(dialog)

    def ask_to_import(self) -> None:
        dialog = self._dialog(tr("Import a history"), tr("Rummy histories"), transfer.SUFFIX)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self.import_history(Path(name)))
        show_dialog(dialog)

    def export_history(self, path: Path) -> None:
        try:
            count, damaged = transfer.export_history(self._game.store, path)
        except RummyError as error:
            tell(self._window, say(error.message))
            return
        lines = [tr("Deals and matches exported to {file}: {count}.", file=path.name, count=count)]
        if damaged:
            lines.append(say(passed_over(damaged)))
        tell(self._window, "\n".join(lines))

    def import_history(self, path: Path) -> None:
        before = self._game.table.saved.entry()
        try:
            imported = self._game.table.import_history(path)
        except RummyError as error:
            tell(self._window, say(error.message))
            return
        tell(self._window, _report(imported, self._game.table.saved.entry() != before))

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
        QGuiApplication.clipboard().setText(str(number := self._game.table.saved.number))
        self._game.noted.emit(Message("Copied the number {number}", number=number))

    def _dialog(self, title: str, kind: str, suffix: str) -> QFileDialog:
        kinds = f"{kind} (*{suffix});;{tr('All files')} (*)"
        dialog = QFileDialog(self._window, title, filter=kinds)
        dialog.setDirectory(str(self._folder if self._folder.is_dir() else Path.home()))
        return dialog


def _report(imported: transfer.Imported, table_changed: bool) -> str:
    added, updated, waiting, disputed, damaged = imported
    others = {
        tr("Still to be finished: {count}. The history can resume them.", count=waiting): waiting,
        tr("Played further in the file, and brought up to date: {count}.", count=updated): updated,
        tr("That includes what was on your table."): table_changed,
        tr("Ended differently in the file: {count}. Your results here stay.", count=disputed): (
            disputed
        ),
        say(passed_over(damaged)): damaged,
    }
    first = tr("Deals and matches added to the history: {count}.", count=added)
    return "\n".join([first, *(line for line, applies in others.items() if applies)])
