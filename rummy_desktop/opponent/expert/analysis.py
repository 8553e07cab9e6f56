"""The value of each choice in a view, with a search of the next draw for the close ones."""

import math
from itertools import islice

from ...engine.cards import Card, without
from ...engine.hand import distance, prospects
from ...engine.melds import are_neighbours
from ...engine.search.holding import COMPILED
from ...engine.view import View, throwable
from .valuer import Position, Valuer, after_discards
from .weights import Weights

# Choices further apart than this many points are not worth a search.
CLOSE_DRAW = 1.2
CLOSE_DISCARD = 1.2
SEARCHED_DISCARDS = 3
# The search follows only this many of the hand's most likely discards.
FOLLOWED = 2
# The share of the search's correction that is believed.
TRUST = 0.8


class Analysis:
    """The expert's values, in points, for the choices in one view. The coach reads the same."""

    def __init__(self, view: View, weights: Weights, search: bool = COMPILED) -> None:
        self._view, self._search = view, search
        self.valuer = Valuer(view, weights)

    def draws(self) -> tuple[float, float]:
        """The values of the stock and of the open card, if that does not win outright."""
        view, top = self._view, self._view.pile[-1]
        if view.open_card_locked:
            return self.valuer.values([Position(view.hand)])[0], -math.inf
        stock, *taking = self.valuer.values(
            [Position(view.hand), *after_discards((*view.hand, top), top)]
        )
        pile = max(taking)
        if self._search and (
            abs(stock - pile) < CLOSE_DRAW or (view.stock_size == 1 and view.last_stock)
        ):
            stock = self.over_next_draw(view.hand)
        return stock, pile

    def discards(self) -> dict[Card, float]:
        view = self._view
        positions = after_discards(view.hand, view.taken)
        values = dict(zip(view.discards(), self.valuer.values(positions), strict=True))
        ranked = sorted(values, key=values.__getitem__, reverse=True)[:SEARCHED_DISCARDS]
        close = [card for card in ranked if values[ranked[0]] - values[card] < CLOSE_DISCARD]
        if self._search and len(close) > 1 and (view.stock_size > 2 or not view.last_stock):
            # The opponent moves before the next draw, so the search cannot give the value itself.
            # It shows how far the network misjudges each hand, and only differences are used.
            hands = [without(view.hand, card) for card in close]
            guesses = self.valuer.values([Position(hand) for hand in hands])
            errors = [self.over_next_draw(h) - g for h, g in zip(hands, guesses, strict=True)]
            for card, error in zip(close, errors, strict=True):
                values[card] += TRUST * (error - sum(errors) / len(errors))
        return values

    def winnings(self, hand: tuple[Card, ...]) -> float:
        """What declaring now should be worth."""
        return self.valuer.stakes.win(self.valuer.estimate(Position(hand)).winnings)

    def over_next_draw(self, hand: tuple[Card, ...]) -> float:
        """The value of drawing from the stock: the best discard, averaged over the unseen cards."""
        chances, wild = self.valuer.next_draw(), self._view.wild
        (now,) = prospects([hand], wild)
        likely = self._likely_discards(hand)
        total, win = 0.0, self.winnings(hand)
        positions: list[Position] = []
        for drawn, chance in chances.items():
            full = (*hand, drawn)
            if not now.distance or (now.distance == 1 and now.helps >> drawn & 1):
                total += chance * win
                continue
            if now.helps >> drawn & 1:
                closer = (c for c in likely if distance(without(full, c), wild) < now.distance)
                cards = list(islice(closer, FOLLOWED))
            else:
                ties = drawn.is_wild(wild) or any(are_neighbours(drawn, c, wild) for c in hand)
                cards = likely[: FOLLOWED if ties else 1]
                positions.append(Position(hand, drawn, drawn))
            positions += [Position(without(full, card), card, drawn) for card in cards]
        best: dict[Card | None, float] = {}
        for position, value in zip(positions, self.valuer.values(positions), strict=True):
            best[position.drawn] = max(value, best.get(position.drawn, value))
        return total + sum(best.get(card, 0.0) * chance for card, chance in chances.items())

    def _likely_discards(self, hand: tuple[Card, ...]) -> list[Card]:
        """The cards from best spared to least, judged by swapping each for a card of little use."""
        wild = self._view.wild
        unseen = sorted(self.valuer.next_draw(), key=lambda card: card.is_wild(wild))
        lone = (c for c in unseen if not any(are_neighbours(c, held, wild) for held in hand))
        filler = next((card for card in lone if not card.is_wild(wild)), unseen[0])
        cards = throwable(hand, None)
        values = self.valuer.values(
            [Position((*without(hand, card), filler), card, filler) for card in cards]
        )
        return [card for _, card in sorted(zip(values, cards, strict=True), reverse=True)]
