"""The rule sets, as values."""

from dataclasses import dataclass

from .message import Message, RummyError, require

HAND_SIZE = 13
FEWEST_SEATS, MOST_SEATS = 2, 6


@dataclass(frozen=True, slots=True)
class Rules:
    """`Rules()` is Classic, and `Rules.club()` is how the large rummy sites play."""

    seats: int = 2
    cap: int = 80  # the most that a loser pays, and the price of a wrong show
    first_drop: int = 20
    later_drop: int = 40
    refills: int = 0  # how often an empty stock is refilled; the next time, the deal is void
    least_penalty: int = 0
    deal_show: bool = False  # a loser who has not drawn yet pays half
    locks_wilds: bool = False  # on the open pile, once anyone has discarded
    dropping: bool = True
    computers_drop: bool = False
    wrong_show: bool = False

    def __post_init__(self) -> None:
        if type(self.seats) is not int or not FEWEST_SEATS <= self.seats <= MOST_SEATS:
            raise RummyError(
                Message("A table has 2 to 6 seats, not {seats}.", seats=repr(self.seats))
            )

        require(self.wrong_show, bool, "wrong_show is True or False")

    @classmethod
    def club(cls, seats: int = 2, wrong_show: bool = False) -> "Rules":
        return cls(
            seats,
            refills=3,
            least_penalty=2,
            deal_show=True,
            locks_wilds=True,
            computers_drop=True,
            wrong_show=wrong_show,
        )

    @property
    def is_classic(self) -> bool:
        return self == CLASSIC

    def drop_price(self, has_drawn: bool) -> int:
        return self.later_drop if has_drawn else self.first_drop

    def losers_price(self, points: int, has_drawn: bool) -> int:
        """What a hand with so many points of penalty pays when another player declares."""
        price = min(points, self.cap)
        if self.deal_show and not has_drawn:
            price //= 2
        return max(price, self.least_penalty)


CLASSIC = Rules()
