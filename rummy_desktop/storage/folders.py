"""Where the player's things live."""

from dataclasses import dataclass
from pathlib import Path

from platformdirs import PlatformDirs


@dataclass(frozen=True)
class Folders:
    store: Path
    settings: Path
    log: Path

    @classmethod
    def of_player(cls) -> "Folders":
        dirs = PlatformDirs("rummy-desktop", appauthor=False)
        return cls.under(dirs.user_data_path, dirs.user_config_path, dirs.user_log_path)

    @classmethod
    def under(cls, data: Path, config: Path | None = None, log: Path | None = None) -> "Folders":
        return cls(
            data / "deals.sqlite3", (config or data) / "settings.ini", (log or data) / "rummy.log"
        )
