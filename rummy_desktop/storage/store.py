"""Every deal played, and which one is on the table."""

import json
import sqlite3
from dataclasses import replace
from pathlib import Path

from ..engine.message import Message, RummyError
from .database import Database
from .saved_deal import Entry, SavedDeal

_COLUMNS = ", ".join(Entry._fields)


class Store:
    """What cannot be written stays in memory, where reads find it, until `flush` succeeds."""

    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        self.problem: Message | None = None  # why deals are not being saved
        self._unsaved: dict[str, SavedDeal] = {}
        self._on_table: str | None = None

    def save(self, *deals: SavedDeal, on_table: bool = False) -> None:
        self._unsaved |= {saved.id: saved for saved in deals}
        if on_table:
            self._on_table = deals[-1].id
        self.flush()

    def flush(self) -> None:
        self.problem = self.database.write(self._write)
        if self.problem is None:
            self._unsaved.clear()

    def on_table(self) -> SavedDeal | None:
        rows = self.database.read("SELECT value FROM state WHERE name = 'on_table'")
        return self.load(rows[0][0]) if rows else None

    def load(self, id: str) -> SavedDeal:
        if id in self._unsaved:
            return self._unsaved[id]
        rows = self.database.read(f"SELECT {_COLUMNS}, record FROM deals WHERE id = ?", [id])
        try:
            ((*columns, record),) = rows
            entry = Entry(*columns)
            saved = SavedDeal.from_record(json.loads(record), entry.level)
        except ValueError as error:
            raise RummyError(Message("That deal is damaged, and cannot be opened.")) from error
        return replace(
            saved,
            id=id,
            played=entry.played,
            practice=bool(entry.practice),
            coached=bool(entry.coached),
            loss_per_decision=entry.loss_per_decision,
        )

    def entries(self, since: float = 0) -> list[Entry]:
        """The history, oldest first."""
        rows = self.database.read(
            f"SELECT {_COLUMNS} FROM deals WHERE played >= ? ORDER BY played", [since]
        )
        entries = [Entry._make(row) for row in rows if row[0] not in self._unsaved]
        entries += [saved.entry() for saved in self._unsaved.values() if saved.played >= since]
        return sorted(entries, key=lambda entry: entry.played)

    def clear(self, keep: SavedDeal) -> None:
        """Forget every deal but the one on the table."""
        if problem := self.database.write(
            lambda connection: connection.execute("DELETE FROM deals WHERE id != ?", [keep.id])
        ):
            raise RummyError(Message("The history cannot be cleared: {reason}.", reason=problem))
        self._unsaved.clear()
        self.save(keep, on_table=True)

    def close(self) -> None:
        if self._unsaved:
            self.flush()
        self.database.close()

    def _write(self, connection: sqlite3.Connection) -> None:
        places = ", ".join("?" * (len(Entry._fields) + 1))
        connection.executemany(
            f"INSERT OR REPLACE INTO deals ({_COLUMNS}, record) VALUES ({places})",
            [(*saved.entry(), json.dumps(saved.record())) for saved in self._unsaved.values()],
        )
        if self._on_table in self._unsaved:
            connection.execute(
                "INSERT OR REPLACE INTO state VALUES ('on_table', ?)", [self._on_table]
            )
