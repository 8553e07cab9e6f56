"""The formats of a match, and the standings within one."""

import reprlib
from dataclasses import dataclass, replace
from enum import Enum, auto

from .message import Message, RummyError
from .outcome import Outcome
from .rules import CLASSIC, Rules


class Scheme(Enum):
    POINTS = auto()
    POOL = auto()
    DEALS = auto()


@dataclass(frozen=True, slots=True)
class Format:
    name: str
    scheme: Scheme
    limit: int = 0  # in Pool, the total that puts a player out
    deals: int = 0  # otherwise, how many deals count
    first_drop: int = CLASSIC.first_drop
    later_drop: int = CLASSIC.later_drop

    @staticmethod
    def named(name: str) -> "Format":
        if not isinstance(name, str) or name not in FORMATS:
            raise RummyError(
                Message(
                    "There is no match format called {name}. Choose from {names}.",
                    name=reprlib.repr(name),
                    names=", ".join(FORMATS),
                )
            )
        return FORMATS[name]

    @property
    def free_to_leave(self) -> bool:
        """Whether a player may get up between deals, and be placed by the totals."""
        return self.scheme is Scheme.POINTS and self.deals > 1

    def rules(self, seats: int, wrong_show: bool) -> Rules:
        return replace(
            Rules.club(seats, wrong_show),
            first_drop=self.first_drop,
            later_drop=self.later_drop,
            dropping=not (self.scheme is Scheme.DEALS and seats == 2),
        )


FORMATS = {
    one.name: one
    for one in (
        Format("points", Scheme.POINTS, deals=1),
        Format("points-table", Scheme.POINTS, deals=100),
        Format("pool-101", Scheme.POOL, limit=101),
        Format("pool-201", Scheme.POOL, limit=201, first_drop=25, later_drop=50),
        *(Format(f"deals-{deals}", Scheme.DEALS, deals=deals) for deals in (2, 3, 6)),
    )
}


@dataclass(frozen=True, slots=True)
class Standings:
    """Where a match stands between deals. Everyone at the table knows all of it."""

    format: Format
    totals: tuple[int, ...]
    still_in: tuple[int, ...]
    counted: int = 0  # deals so far, without the void ones
    playoff: bool = False  # those still in share the most chips, and the next winner wins

    @classmethod
    def opening(cls, format: Format, rules: Rules) -> "Standings":
        start = rules.cap * format.deals if format.scheme is Scheme.DEALS else 0
        return cls(format, (start,) * rules.seats, tuple(range(rules.seats)))

    @property
    def winner(self) -> int | None:
        return self.still_in[0] if len(self.still_in) == 1 else None

    def survives(self, seat: int, paying: int) -> bool:
        return (
            self.format.scheme is not Scheme.POOL or self.totals[seat] + paying < self.format.limit
        )

    def drops_left(self, seat: int) -> int | None:
        """How many first drops the seat can pay for and stay in. Only a Pool has such a count."""
        if self.format.scheme is not Scheme.POOL:
            return None
        return max(0, (self.format.limit - 1 - self.totals[seat]) // self.format.first_drop)

    def with_total(self, seat: int, total: int) -> "Standings":
        """The standings with that seat in the match, on that total."""
        totals = (*self.totals[:seat], total, *self.totals[seat + 1 :])
        return replace(self, totals=totals, still_in=tuple(sorted({*self.still_in, seat})))

    def after(self, outcome: Outcome) -> "Standings":
        if outcome.winner is None:
            return self
        if self.playoff:
            return replace(self, still_in=(outcome.winner,), playoff=False)
        format, counted = self.format, self.counted + 1
        if format.scheme is Scheme.POOL:
            totals = tuple(map(sum, zip(self.totals, outcome.penalties, strict=True)))
            still_in = tuple(
                seat for seat in self.still_in if self.survives(seat, outcome.penalties[seat])
            )
            return Standings(format, totals, still_in, counted)
        totals = tuple(total + outcome.net(seat) for seat, total in enumerate(self.totals))
        if counted < format.deals:
            return Standings(format, totals, self.still_in, counted)
        leaders = tuple(seat for seat in self.still_in if totals[seat] == max(totals))
        return Standings(format, totals, leaders, counted, playoff=len(leaders) > 1)
