"""Players for training and measuring: odd habits, and the expert with one thing changed."""

from collections.abc import Callable
from dataclasses import replace

from ...engine.cards import Card, without
from ...engine.moves import STOCK, Action, Move
from ...engine.view import View
from ...opponent.baselines import MinDist, MinScore
from ...opponent.expert.player import Expert
from ...opponent.expert.valuer import Position, Valuer
from ...opponent.levels import PLAYERS, make_player
from ...opponent.player import Player


class AlwaysTakes(MinDist):
    def _wants_open_card(self, view: View) -> bool:
        return True


class NeverTakes(MinDist):
    def _wants_open_card(self, view: View) -> bool:
        return False


class Hoarder(MinScore):
    """Keeps its penalty low and never declares, waiting for the stock to run out."""

    def choose(self, view: View) -> Move:
        return Move(Action.DISCARD, self._discard(view)) if view.has_drawn else STOCK


class Careless(Expert):
    """Judges a discard by the hand that it keeps, whatever the card may give the opponent."""

    def _discard(self, view: View) -> Card:
        kept = [Position(without(view.hand, card)) for card in view.discards()]
        values = Valuer(view, self._weights).values(kept)
        return view.discards()[values.index(max(values))]


class Forgetful(Expert):
    """Counts the cards buried in the open pile as still to come."""

    def choose(self, view: View) -> Move:
        return super().choose(replace(view, pile=view.pile[-1:]))


SPARRING: dict[str, Callable[[int], Player]] = {
    "always-takes": AlwaysTakes,
    "never-takes": NeverTakes,
    "hoarder": Hoarder,
    # Released names for the expert without a search, which it no longer has
    "expert-unsearched": Expert,
    "expert-alone": Expert,
    "expert-careless": Careless,
    "expert-forgetful": Forgetful,
}
NAMES = (*PLAYERS, *SPARRING)


def any_player(name: str, seed: int) -> Player:
    return SPARRING[name](seed) if name in SPARRING else make_player(name, seed)
