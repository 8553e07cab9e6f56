"""How often each level drops, how plainly each habit shows, and what it costs."""

import argparse
import statistics
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from ...engine.deal import Deal
from ...engine.events import Happened
from ...engine.levels import LEVELS
from ...engine.moves import DROP
from ...engine.rules import FEWEST_SEATS, MOST_SEATS, Rules
from ...intervals import interval
from ...opponent.habits import EARLY_TURNS, HABITS, HIGH, PLAIN, Habit, feeds
from ...opponent.levels import club_player, make_player
from ..arena.playing import play_out
from ..measuring import in_parallel

FIRST_NUMBER = 7 * 10**7
SEATS = 4
RIVALS = "casual"
# Each is what is counted, out of what
TRAITS = {
    "drops": ("dropped", "deals"),
    "takes": ("took", "draws"),
    "high early": ("threw high early", "threw early"),
    "feeds": ("fed", "could feed"),
}

Played = tuple[int, Counter[str]]  # net points, and counts for the traits


def _first_drops(seats: int, number: int) -> list[bool]:
    view = Deal.numbered(number, Rules.club(seats)).view(0)
    return [make_player(level, number).choose(view) == DROP for level in LEVELS]


def _play(level: str, habit: Habit, number: int) -> Played:
    """One player's points and traits, against plain `RIVALS`. Its seat goes round."""
    seat = number % SEATS
    players = [make_player(RIVALS, number) for _ in range(SEATS)]
    players[seat] = club_player(level, habit, number)
    deal, _ = play_out(Deal.numbered(number, Rules.club(SEATS)), players)
    seen = Counter(deals=1)
    for before, after in pairwise(deal.positions()):
        if before.turn == seat:
            view, (event, *_) = before.view(seat), after.events.since(len(before.events))
            seen["dropped"] += event.kind is Happened.DROPPED
            seen["draws"] += event.is_draw
            seen["took"] += event.kind is Happened.TOOK
            if event.kind is Happened.DISCARDED:
                early = view.turn_number <= EARLY_TURNS
                seen["threw early"] += early
                seen["threw high early"] += early and event.card.points(view.wild) == HIGH
                seen["could feed"] += any(feeds(card, view) for card in view.discards())
                seen["fed"] += feeds(event.card, view)
    return deal.outcome.net(seat) if deal.outcome else 0, seen


def _line(name: str, played: list[Played], plain: list[Played]) -> str:
    """The lead is paired, over the player in `plain`."""
    leads = [points - other for (points, _), (other, _) in zip(played, plain, strict=True)]
    seen = sum((traits for _, traits in played), Counter[str]())
    shares = "".join(f"{seen[one] / max(1, seen[of]):12.1%}" for one, of in TRAITS.values())
    return f"{name:28}{shares}{statistics.fmean(leads):+9.1f} ± {interval(leads) or 0:.1f}"


def run(options: argparse.Namespace) -> Iterator[str]:
    numbers = range(FIRST_NUMBER, FIRST_NUMBER + (options.deals or 2000))
    yield f"{'dropped when first to move':28}{''.join(f'{level:>10}' for level in LEVELS)}"
    for seats in range(FEWEST_SEATS, MOST_SEATS + 1, 2):
        drops = in_parallel(partial(_first_drops, seats), numbers, options.jobs)
        shares = (statistics.fmean(column) for column in zip(*drops, strict=True))
        yield f"{f'{seats} seats':28}{''.join(f'{share:10.1%}' for share in shares)}"
    yield f"a level's lead is over the level below, and a habit's over its level, at {SEATS} seats"
    yield f"{'':28}{''.join(f'{title:>12}' for title in TRAITS)}{'lead':>9}"
    below: list[Played] = []
    for level in LEVELS:
        plain = list(in_parallel(partial(_play, level, PLAIN), numbers, options.jobs))
        yield _line(level, plain, below or plain)
        for habit in HABITS if level != "expert" else ():
            played = list(in_parallel(partial(_play, level, habit), numbers, options.jobs))
            yield _line(f"  {habit.name}", played, plain)
        below = plain
