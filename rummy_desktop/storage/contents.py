"""All that a store holds, as one value: for an export, an import or a rescue."""

import sqlite3
from dataclasses import dataclass, field

from .rows import (
    GAME_TABLES,
    LESSON,
    ON_TABLE,
    DrillRow,
    Row,
    drill_of,
    is_sound,
    put_drill,
    put_row,
    put_state,
    select_from,
)


@dataclass
class Contents:
    """The coach's marks are left out, since they can be worked out again."""

    games: dict[str, Row] = field(default_factory=dict)  # deals and matches, by id
    drills: dict[str, DrillRow] = field(default_factory=dict)
    lessons: set[str] = field(default_factory=set)
    on_table: str | None = None
    damaged: int = 0  # deals and matches that were left out

    @classmethod
    def read(cls, connection: sqlite3.Connection) -> "Contents":
        contents = cls()
        for table in GAME_TABLES:
            for values in connection.execute(table.select_rows):
                if (row := table.row_of(values)) and is_sound(row):
                    contents.games[row.entry.id] = row
                else:
                    contents.damaged += 1
        drills = map(drill_of, connection.execute(select_from("drills", DrillRow._fields)))
        contents.drills = {drill.id: drill for drill in drills if drill}
        state = {str(name): value for name, value in connection.execute("SELECT * FROM state")}
        contents.lessons = {name.removeprefix(LESSON) for name in state if name.startswith(LESSON)}
        if state.get(ON_TABLE) in contents.games:
            contents.on_table = state[ON_TABLE]
        return contents

    def write(self, connection: sqlite3.Connection) -> None:
        for row in self.games.values():
            put_row(connection, row)
        for drill in self.drills.values():
            put_drill(connection, drill)
        for name in self.lessons:
            put_state(connection, LESSON + name, "done")
        if self.on_table:
            put_state(connection, ON_TABLE, self.on_table)

    def drills_ahead_of(self, others: dict[str, DrillRow]) -> dict[str, DrillRow]:
        """The drills that the others lack, or have with fewer answers."""
        return {
            id: drill
            for id, drill in self.drills.items()
            if id not in others or len(drill.answers) > len(others[id].answers)
        }
