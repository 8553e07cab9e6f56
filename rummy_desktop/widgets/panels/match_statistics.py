"""The player's record in matches: a row for each format, table and level."""

from ...models.language import tr
from ...models.words import format_name, level_name, signed
from ...storage.statistics import MatchTallies
from .scoreboard import Figures


def match_statistics(tallies: MatchTallies) -> Figures:
    titles = tr("Format"), tr("Seats"), tr("Level"), tr("Matches"), tr("Share won")
    rows = [
        [
            *(format_name(format), str(seats), level_name(level), str(tally.matches)),
            f"{tally.won / tally.matches:.0%}",
            f"{tally.mean_place:.1f}",
            "–" if tally.points_per_deal is None else signed(tally.points_per_deal, 1),
        ]
        for (format, seats, level), tally in tallies.items()
    ]
    return Figures(tr("Match statistics"), [*titles, tr("Mean place"), tr("Points per deal")], rows)
