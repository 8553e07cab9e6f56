"""The players by name."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..engine.message import Message, RummyError
from .baselines import MinDist, MinScore
from .gentle import Beginner, Casual
from .habits import HABITS, PLAIN, Habit
from .player import Player, RuleOfThumb
from .strong import Strong

if TYPE_CHECKING:
    from .expert.weights import Weights


def _expert(seed: int, weights: "Weights | None" = None, drops: bool = True) -> Player:
    # Its modules take a while to load, and most launches need none of them at first.
    from .expert.player import Expert

    return Expert(seed, weights, drops)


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


def club_player(
    level: str, habit: Habit, seed: int = 0, weights: "Weights | None" = None
) -> Player:
    """The expert has no habits, since any would be a weakness. Training gives its own `weights`."""
    if level == "strong" and not habit.ever_drops:
        # Never dropping costs half a level, which the expert's draws and discards win back.
        return _expert(seed, weights, drops=False)
    return _WITH_HABITS[level](seed, habit) if level in _WITH_HABITS else make_player(level, seed)


def rival_at(level: str, seat: int, in_match: bool, weights: "Weights | None" = None) -> Player:
    """The player whom the person meets in that seat."""
    # One seed for every deal: with the view, it fixes the move, so resuming changes nothing.
    return club_player(level, HABITS[seat - 1] if in_match else PLAIN, 0, weights)
