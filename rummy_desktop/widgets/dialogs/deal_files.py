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
from ...models.words import format_name, game_name, moment
from ...storage import transfer
from ...storage.files import SUFFIX, read_deal, write_deal
from ...storage.saved import Saved
from ...storage.store import passed_over
from ..style.parts import show_dialog, tell

MOST_NAMED = 3  # deals and matches in one line of a report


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
        before = self._game.table.saved
        try:
            imported = self._game.table.import_history(path)
        except RummyError as error:
            tell(self._window, say(error.message))
            return
        after = self._game.table.saved
        changed = after.game != before.game or after.id != before.id
        tell(self._window, _report(imported, changed))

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
    lines = []
    if count := imported.waiting:
        lines.append(tr("Still to be finished: {count}. The history can resume them.", count=count))
    if count := imported.updated:
        lines.append(tr("Played further in the file, and updated: {count}.", count=count))
    if imported.replaced:
        names = _names(imported.replaced)
        lines.append(tr("{names}: played on both computers. The file's copy counts.", names=names))
    if imported.overruled:
        names = _names(imported.overruled)
        lines.append(tr("{names}: played on both computers. The copy here counts.", names=names))
    if imported.replaced or imported.overruled:
        lines.append(
            tr(
                "A result stands, and otherwise the later play counts. The other copy is kept in"
                " the history as practice."
            )
        )
    if table_changed:
        lines.append(tr("Your table now shows what the file had."))
    if imported.added or not lines:
        lines.insert(
            0, tr("Deals and matches added to the history: {count}.", count=imported.added)
        )
    if imported.damaged:
        lines.append(say(passed_over(imported.damaged)))
    return "\n\n".join(lines)


def _names(games: list[Saved]) -> str:
    """They are named as the history lists them."""
    names = [
        f"{format_name(saved.match.format.name)} ({moment(saved.played)})"
        if saved.match
        else game_name(saved)
        for saved in games[:MOST_NAMED]
    ]
    return ", ".join([*names, "…"] if games[MOST_NAMED:] else names)
