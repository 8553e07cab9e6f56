"""What the player has learnt: their drills, the lessons done, and the coach's marks."""

import sqlite3
from collections.abc import Callable, Iterable

from ..engine.message import Message
from .database import Database
from .rows import LESSON, MARKS, DrillRow, drill_of, put_drill, put_state, select_from

_SELECT_DRILLS = select_from("drills", DrillRow._fields)


class Progress:
    """What cannot be written stays in memory, as deals do. A failed read raises `StoreError`."""

    def __init__(self, database: Database, flush: Callable[[], None]) -> None:
        self._database, self._flush = database, flush
        self._drills: dict[str, DrillRow | None] = {}  # unsaved; None is to be deleted
        self._state: dict[str, str] = {}
        self._passed_over = 0

    def drills(self) -> dict[str, DrillRow]:
        unsaved, rows = dict(self._drills), self._database.select(_SELECT_DRILLS)
        sound = {drill.id: drill for drill in map(drill_of, rows) if drill}
        if (damaged := len(rows) - len(sound)) > self._passed_over:
            self._passed_over = damaged
            self._database.notices.append(damaged_drills(damaged))
        return {id: row for id, row in (sound | unsaved).items() if row}

    def lessons_done(self) -> set[str]:
        return set(self._named(LESSON))

    def marks(self) -> dict[str, str]:
        """The coach's verdict on each deal and match that it has reviewed, by id."""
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

    # For the store, which writes deals and progress together

    @property
    def unsaved(self) -> bool:
        return bool(self._drills or self._state)

    def write(self, connection: sqlite3.Connection) -> None:
        for id, drill in self._drills.items():
            if drill:
                put_drill(connection, drill)
            else:
                connection.execute("DELETE FROM drills WHERE id = ?", [id])
        for name, value in self._state.items():
            put_state(connection, name, value)

    def written(self) -> None:
        self._drills, self._state = {}, {}

    def clear(self, connection: sqlite3.Connection) -> None:
        """Drills and marks come of the history, and go with it. Lessons stay done."""
        self.write(connection)
        connection.execute("DELETE FROM drills")
        connection.execute("DELETE FROM state WHERE name LIKE ?", [f"{MARKS}%"])

    def _named(self, prefix: str) -> dict[str, str]:
        unsaved = list(self._state.items())
        rows = self._database.select("SELECT * FROM state WHERE name LIKE ?", f"{prefix}%")
        return {
            str(name).removeprefix(prefix): str(value)
            for name, value in (*rows, *unsaved)
            if str(name).startswith(prefix)
        }


def damaged_drills(count: int) -> Message:
    return Message("Damaged drills left out: {count}.", count=count)
