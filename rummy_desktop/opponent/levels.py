"""The players by name."""

from collections.abc import Callable

from ..engine.message import Message, RummyError
from .baselines import MinDist, MinScore
from .gentle import Beginner, Casual
from .habits import HABITS, PLAIN, Habit
from .player import Player, RuleOfThumb
from .strong import Strong


def _expert(seed: int) -> Player:
    # Its modules take a while to load, and most launches need none of them at first.
    from .expert.player import Expert

    return Expert(seed)


_WITH_HABITS: dict[str, Callable[[int, Habit], RuleOfThumb]] = {
    "beginner": Beginner,
    "casual": Casual,
    "strong": Strong,
}
PLAYERS: dict[str, Callable[[int], Player]] = {
    "beginner": Beginner,
    "casual": Casual,
    "strong": Strong,
    "expert": _expert,
    "minscore": MinScore,
    "mindist": MinDist,
}


def make_player(name: str, seed: int = 0) -> Player:
    """A player whose `choose(view)` gives its move."""
    if not isinstance(name, str) or name not in PLAYERS:
        raise RummyError(
            Message(
                "There is no player called {name}. Choose from {names}.",
                name=repr(name),
                names=", ".join(PLAYERS),
            )
        )
    return PLAYERS[name](seed)


def club_player(level: str, habit: Habit, seed: int = 0) -> Player:
    """The expert has no habits, since any would be a weakness."""
    return _WITH_HABITS[level](seed, habit) if level in _WITH_HABITS else make_player(level, seed)


def rival_at(level: str, seat: int, in_match: bool) -> Player:
    """The player whom the person meets in that seat."""
    # One seed for every deal: with the view, it fixes the move, so resuming changes nothing.
    return club_player(level, HABITS[seat - 1] if in_match else PLAIN, seed=0)
