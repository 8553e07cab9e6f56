"""A match: deals under Club rules, one after another, until its format names a winner."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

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


class Rejoin(NamedTuple):
    deal: int  # the place, from 0, of the deal that put the seat out
    seat: int
    total: int  # that it restarts on


@dataclass(frozen=True, slots=True)
class Match:
    """Start one with `numbered`. `deal` is the one in play, or the one just ended."""

    number: int
    rules: Rules
    before: Standings  # when `deal` was dealt
    deal: Deal
    earlier: tuple[Deal, ...] = ()
    rejoins: tuple[Rejoin, ...] = ()

    @classmethod
    def numbered(
        cls, number: int, format: str, seats: int = 2, wrong_show: bool = False
    ) -> "Match":
        """The number fixes the toss and every pack."""
        chosen = Format.named(format)
        rules = chosen.rules(seats, wrong_show)
        cards = toss(number, seats)
        first = cards.index(max(cards, key=_aces_high))
        standings = Standings.opening(chosen, rules)
        deal = Deal.opened(opening_of(number, 1, rules, standings, first))
        return cls(number, rules, standings, deal)

    @property
    def format(self) -> Format:
        return self.before.format

    @property
    def deals(self) -> tuple[Deal, ...]:
        return (*self.earlier, self.deal)

    @property
    def standings(self) -> Standings:
        """The standings include the deal just ended, and anyone who has rejoined since."""
        standings = self._scored
        for rejoin in self.rejoins_after(len(self.earlier)):
            standings = standings.with_total(rejoin.seat, rejoin.total)
        return standings

    @property
    def _scored(self) -> Standings:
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
        return self.at(self.deal.play(move))

    def at(self, position: Deal) -> "Match":
        """The match at another position of the same deal, before anyone rejoins after it."""
        rejoins = tuple(one for one in self.rejoins if one.deal < len(self.earlier))
        return Match(self.number, self.rules, self.before, position, self.earlier, rejoins)

    def may_rejoin(self, seat: int) -> bool:
        return self.rejoin_refusal(seat) is None

    def rejoin_refusal(self, seat: int) -> Message | None:
        """Why the seat cannot come back into a Pool now, or None if it can."""
        format, scored = self.format, self._scored
        if format.scheme is not Scheme.POOL:
            return Message("Only a Pool can be rejoined.")
        if seat not in self.before.still_in or seat in self.standings.still_in:
            return Message("Only a player who has just gone out can rejoin.")
        if any(rejoin.seat == seat for rejoin in self.rejoins):
            return Message("A player can rejoin only once.")
        if scored.winner is not None:
            return Message("The match is over.")
        # Whoever comes back, one point behind the last, must still have a drop left.
        highest = format.limit - format.first_drop - 2
        if self.rejoining_total - 1 > highest:
            return Message("Nobody can rejoin once a player is above {total}.", total=highest)
        return None

    @property
    def rejoining_total(self) -> int:
        scored = self._scored
        return max(scored.totals[seat] for seat in scored.still_in) + 1

    def rejoin(self, seat: int) -> "Match":
        if reason := self.rejoin_refusal(seat):
            raise IllegalMove(reason)
        rejoin = Rejoin(len(self.earlier), int(seat), self.rejoining_total)
        return replace(self, rejoins=(*self.rejoins, rejoin))

    def rejoins_after(self, deal: int) -> list[Rejoin]:
        return [rejoin for rejoin in self.rejoins if rejoin.deal == deal]

    def next_deal(self) -> "Match":
        if self.deal.outcome is None:
            raise IllegalMove(Message("The deal is not over yet."))
        if self.winner is not None:
            raise IllegalMove(Message("The match is over."))
        standings = self.standings
        first = next_among(standings.still_in, self.deal.opening.first)
        opening = opening_of(self.number, len(self.deals) + 1, self.rules, standings, first)
        return replace(self, before=standings, deal=Deal.opened(opening), earlier=self.deals)

    def deal_by_deal(self) -> Iterator["Match"]:
        """The match as each of its deals left it, before anyone rejoined."""
        before, deals = Standings.opening(self.format, self.rules), self.deals
        for index, deal in enumerate(deals):
            then = replace(self, before=before, deal=deal, earlier=deals[:index])
            yield then.at(deal)
            before = then.standings

    def last_deal_of(self, seat: int) -> int:
        """The place, from 0, of the last deal that the seat was dealt into."""
        return max(index for index, deal in enumerate(self.deals) if deal.hands[seat])

    def places(self) -> tuple[int, ...]:
        """Each seat's place as things stand, from 1. Equals share a place."""
        standings = self.standings
        sign = -1 if self.format.scheme is Scheme.POOL else 1
        merits = [
            (seat in standings.still_in, self.last_deal_of(seat), sign * total)
            for seat, total in enumerate(standings.totals)
        ]
        return tuple(1 + sum(other > merit for other in merits) for merit in merits)

    def left_by(self, seat: int, price: int) -> "Match":
        """The match once a seat has paid to get up in mid-deal. Nobody wins that deal."""
        total = self.before.totals[seat] - price
        return replace(self, before=self.before.with_total(seat, total))


def opening_of(number: int, pack: int, rules: Rules, standings: Standings, first: int) -> Opening:
    """A deal of the match with that number, from its pack counted from 1."""
    rules = replace(rules, dropping=False) if standings.playoff else rules
    return Opening.dealt(shuffled(number, pack), rules, standings.still_in, first)


def toss(number: int, seats: int) -> tuple[Card, ...]:
    """The card that each seat cuts. The highest moves first, so no two share a rank."""
    cut: dict[Rank, Card] = {}
    for card in shuffled(number, TOSS):
        if card.rank:
            cut.setdefault(card.rank, card)
    return tuple(cut.values())[:seats]


def _aces_high(card: Card) -> tuple[bool, int]:
    return card.rank is Rank.ACE, card.rank or 0
