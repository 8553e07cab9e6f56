"""What the player has learnt: their drills, the lessons done, and the coach's marks."""

import sqlite3
from collections.abc import Callable, Iterable

from ..engine.message import Message
from .database import Database, put_rows
from .rows import DrillRow, Row, is_drill

LESSON, MARKS = "lesson:", "marks:"  # how their names begin, in the table `state`


class Progress:
    """What cannot be written stays in memory, as deals do. A failed read raises `StoreError`."""

    def __init__(self, database: Database, flush: Callable[[], None]) -> None:
        self._database, self._flush = database, flush
        self._drills: dict[str, DrillRow | None] = {}  # unsaved; None is to be deleted
        self._state: dict[str, str] = {}
        self._passed_over = 0

    def drills(self) -> dict[str, DrillRow]:
        rows = self._database.select("SELECT * FROM drills")
        sound = {row[0]: DrillRow(*row) for row in rows if is_drill(row)}
        if (damaged := len(rows) - len(sound)) > self._passed_over:
            self._passed_over = damaged
            self._database.notices.append(damaged_drills(damaged))
        return {id: row for id, row in (sound | self._drills).items() if row}

    def lessons_done(self) -> set[str]:
        return set(self._named(LESSON))

    def marks(self) -> dict[str, str]:
        """By the id of a deal or a match. They can be worked out again, so they are not copied."""
        return self._named(MARKS)

    def keep_drill(self, drill: DrillRow) -> None:
        self._drills[drill.id] = drill
        self._flush()

    def forget_drill(self, id: str) -> None:
        self._drills[id] = None
        self._flush()

    def finish_lesson(self, name: str) -> None:
        self._state[LESSON + name] = "done"
        self._flush()

    def keep_marks(self, id: str, marks: str, drills: Iterable[DrillRow]) -> None:
        self._state[MARKS + id] = marks
        self._drills |= {drill.id: drill for drill in drills}
        self._flush()

    def rows(self) -> list[Row]:
        return [*self.drills().values(), *((LESSON + name, "done") for name in self.lessons_done())]

    def further_on(self, rows: Iterable[Row]) -> list[Row]:
        """Of another store's rows, the lessons, and the drills that have more answers there."""
        here = self.drills()
        return [
            row
            for row in rows
            if is_lesson(row)
            or (is_drill(row) and (row[0] not in here or has_more_answers(row, here[row[0]])))
        ]

    # For the store, which writes deals and progress together

    @property
    def unsaved(self) -> bool:
        return bool(self._drills or self._state)

    def write(self, connection: sqlite3.Connection) -> None:
        put_rows(connection, [*filter(None, self._drills.values()), *self._state.items()])
        gone = [(id,) for id, drill in self._drills.items() if drill is None]
        connection.executemany("DELETE FROM drills WHERE id = ?", gone)

    def written(self) -> None:
        self._drills, self._state = {}, {}

    def clear(self, connection: sqlite3.Connection) -> None:
        """Drills and marks come of the history, and go with it. Lessons stay done."""
        self.write(connection)
        connection.execute("DELETE FROM drills")
        connection.execute("DELETE FROM state WHERE name LIKE ?", [f"{MARKS}%"])

    def _named(self, prefix: str) -> dict[str, str]:
        rows = self._database.select("SELECT * FROM state WHERE name LIKE ?", f"{prefix}%")
        return {
            str(name).removeprefix(prefix): str(value)
            for name, value in (*rows, *self._state.items())
            if str(name).startswith(prefix)
        }


def is_lesson(row: Row) -> bool:
    return row[1:] == ("done",) and isinstance(row[0], str) and row[0].startswith(LESSON)


def has_more_answers(drill: Row, other: Row) -> bool:
    return len(DrillRow(*drill).answers) > len(DrillRow(*other).answers)


def damaged_drills(count: int) -> Message:
    return Message("Damaged drills left out: {count}.", count=count)
