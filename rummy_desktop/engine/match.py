"""A match: deals under Club rules, one after another, until its format names a winner."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from .cards import Card, Rank
from .deal import Deal
from .formats import Format, Scheme, Standings
from .message import Message
from .moves import IllegalMove, Move
from .opening import Opening
from .pack import shuffled
from .rules import Rules
from .seats import next_among
from .view import View

TOSS = 0  # a match's packs are numbered from 1, and this one is cut for the first move


@dataclass(frozen=True, slots=True)
class Match:
    """Start one with `numbered`. `deal` is the one in play, or the one just ended."""

    number: int
    rules: Rules
    before: Standings  # when `deal` was dealt
    deal: Deal
    earlier: tuple[Deal, ...] = ()

    @classmethod
    def numbered(
        cls, number: int, format: str, seats: int = 2, wrong_show: bool = False
    ) -> "Match":
        """The number fixes the toss and every pack."""
        chosen = Format.named(format)
        rules = chosen.rules(seats, wrong_show)
        cards = toss(number, seats)
        first = cards.index(max(cards, key=_aces_high))
        deal = Deal.opened(Opening.dealt(shuffled(number, 1), rules, first=first))
        return cls(number, rules, Standings.opening(chosen, rules), deal)

    @property
    def format(self) -> Format:
        return self.before.format

    @property
    def deals(self) -> tuple[Deal, ...]:
        return (*self.earlier, self.deal)

    @property
    def standings(self) -> Standings:
        """The standings include the deal just ended."""
        return self.before.after(self.deal.outcome) if self.deal.outcome else self.before

    @property
    def totals(self) -> tuple[int, ...]:
        return self.standings.totals

    @property
    def winner(self) -> int | None:
        return self.standings.winner

    def view(self, seat: int) -> View:
        return replace(self.deal.view(seat), standings=self.standings)

    def legal_moves(self) -> tuple[Move, ...]:
        return self.deal.legal_moves()

    def play(self, move: Move) -> "Match":
        return Match(self.number, self.rules, self.before, self.deal.play(move), self.earlier)

    def next_deal(self) -> "Match":
        if self.deal.outcome is None:
            raise IllegalMove(Message("The deal is not over yet."))
        if self.winner is not None:
            raise IllegalMove(Message("The match is over."))
        standings = self.standings
        opening = Opening.dealt(
            shuffled(self.number, len(self.deals) + 1),
            replace(self.rules, dropping=False) if standings.playoff else self.rules,
            standings.still_in,
            next_among(standings.still_in, self.deal.opening.first),
        )
        return Match(self.number, self.rules, standings, Deal.opened(opening), self.deals)

    def progress(self) -> Iterator[Standings]:
        """The standings at the start, and after each deal that has ended."""
        yield (standings := Standings.opening(self.format, self.rules))
        for deal in self.deals:
            if deal.outcome:
                yield (standings := standings.after(deal.outcome))

    def places(self) -> tuple[int, ...]:
        """Each seat's place as things stand, from 1. Equals share a place."""
        progress, totals = list(self.progress()), self.totals
        sign = -1 if self.format.scheme is Scheme.POOL else 1
        merits = [
            (sum(seat in standings.still_in for standings in progress), sign * total)
            for seat, total in enumerate(totals)
        ]
        return tuple(1 + sum(other > merit for other in merits) for merit in merits)


def toss(number: int, seats: int) -> tuple[Card, ...]:
    """The card that each seat cuts. The highest moves first, so no two share a rank."""
    cut: dict[Rank, Card] = {}
    for card in shuffled(number, TOSS):
        if card.rank:
            cut.setdefault(card.rank, card)
    return tuple(cut.values())[:seats]


def _aces_high(card: Card) -> tuple[bool, int]:
    return card.rank is Rank.ACE, card.rank or 0
