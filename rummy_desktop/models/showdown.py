"""The end of a match's deal: a line for each player, and the news."""

from collections import Counter
from typing import NamedTuple

from ..engine.cards import Rank
from ..engine.deal import Deal
from ..engine.events import Happened
from ..engine.formats import Scheme
from ..engine.grouping import Group, Groups, by_melds, reconciled, shows_declaration
from ..engine.hand import Scoring, arrange, penalty
from ..engine.match import Match
from ..engine.outcome import Ending
from ..engine.seats import Seat, Status
from ..play.aids import shows_hand, what_was_missing
from ..storage.saved_match import SavedMatch
from .language import say, tr
from .match_words import change_text, drops_text, last_move, total_text
from .words import place_among, seat_name, seat_title, signed, spoken


class Shown(NamedTuple):
    """A hand that was set aside unseen has neither melds nor loose cards."""

    seat: int
    name: str
    how: str  # the deal ended for this player
    melds: Groups
    loose: Groups  # in the groups that they would be held in
    points: str
    total: str
    drops: str
    lit: bool  # the winner or, in a replay, whoever has just moved
    went_out: bool

    @property
    def aloud(self) -> str:
        melds = [", ".join(map(spoken, meld)) for meld in self.melds]
        loose = (
            tr("Loose: {cards}", cards=", ".join(map(spoken, sum(self.loose, ()))))
            if self.loose
            else ""
        )
        figures = tr("Points: {points}", points=self.points)
        if self.total:
            figures = tr("Points: {points}. Total: {total}", points=self.points, total=self.total)
        standing = tr("Out") if self.went_out else self.drops
        return ". ".join(filter(None, [self.name, self.how, figures, standing, *melds, loose]))


class News(NamedTuple):
    headline: str
    detail: str
    won: bool | None = None  # None where the person has neither gained nor lost much


def showdown(match: Match, own_name: str) -> list[Shown]:
    """The winner comes first, and then the others by what they pay."""
    match, outcome = match.at(match.deal), match.deal.outcome
    assert outcome is not None
    seats = sorted(match.before.still_in, key=lambda s: (s != outcome.winner, outcome.penalties[s]))
    return [_shown(match, seat, seat_title(seat, own_name)) for seat in seats]


def _shown(match: Match, seat: int, name: str) -> Shown:
    deal, standings = match.deal, match.standings
    # The person knows their own cards, whatever became of them.
    seen = shows_hand(deal, seat) or seat == Seat.PERSON
    melds, loose = laid_out(deal.hands[seat], deal.wild) if seen else ((), ())
    return Shown(
        seat,
        name,
        _how(deal, seat),
        melds,
        loose,
        change_text(match.before, standings, seat),
        total_text(standings, seat),
        drops_text(standings, seat) if match.winner is None else "",
        deal.outcome is not None and deal.outcome.winner == seat,
        seat in gone_out(match),
    )


def laid_out(hand: Group, wild: Rank) -> tuple[Groups, Groups]:
    """The melds that are free, and the rest as they would be held, to show how near they came."""
    melds = tuple(meld.cards for meld in arrange(hand, wild).melds)
    rest = Counter(hand) - Counter(card for meld in melds for card in meld)
    return melds, reconciled(by_melds(hand, wild), list(rest.elements()))


def in_replay(deal: Deal, seat: int, mover: int | None) -> Shown:
    """Every hand is face up, with what it would pay now. `mover` made the last move."""
    hand, state = deal.hands[seat], deal.seats[seat]
    how = last_move(deal.view(seat), seat)
    if seat == mover and deal.events.last and deal.events.last.kind is Happened.DREW:
        how = tr("Drew {card}", card=deal.just_drawn)
    paid = state.forfeit or penalty(hand, deal.wild)
    points = deal.outcome.penalties[seat] if deal.outcome else paid
    cards = laid_out(hand, deal.wild)
    return Shown(seat, seat_name(seat), how, *cards, str(points), "", "", seat == mover, False)


def _how(deal: Deal, seat: int) -> str:
    outcome, state, rules = deal.outcome, deal.seats[seat], deal.rules
    assert outcome is not None
    if seat == outcome.winner:
        return tr("Declared") if outcome.ending is Ending.DECLARED else tr("Last in the deal")
    if state.status is Status.SHOWED_WRONG:
        return tr("Wrong show")
    if state.status is Status.DROPPED:
        return tr("Middle drop") if state.draws else tr("First drop")
    if outcome.winner is None:
        return tr("Still playing")
    best = arrange(deal.hands[seat], deal.wild)
    points = best.points
    if outcome.penalties[seat] == rules.least_penalty > points // (1 if state.draws else 2):
        return tr("A loser pays at least {price}", price=rules.least_penalty)
    if not state.draws:
        return tr("No turn: half of {points}", points=min(points, rules.cap))
    if points > rules.cap and best.scoring:
        return tr("{total}, capped at {cap}", total=points, cap=rules.cap)
    return {
        Scoring.NO_PURE_SEQUENCE: tr("No pure sequence"),
        Scoring.ONE_PURE_SEQUENCE: tr("No second sequence"),
    }.get(best.scoring, "")


def gone_out(match: Match) -> list[int]:
    """Those whom the deal just ended has put out of a Pool."""
    if match.format.scheme is not Scheme.POOL:
        return []
    return [seat for seat in match.before.still_in if seat not in match.standings.still_in]


def deal_headline(deal: Deal) -> str:
    outcome = deal.outcome
    if outcome is None or outcome.winner is None:
        return tr("Void deal: nobody scores")
    if outcome.winner == Seat.PERSON:
        return tr("You win the deal")
    return tr("{name} wins the deal", name=seat_name(outcome.winner))


def deal_news(saved: SavedMatch) -> News:
    match, deal, outcome = saved.match, saved.deal, saved.deal.outcome
    assert outcome is not None
    headline, out, details = deal_headline(deal), gone_out(match), _about_show(saved)
    if outcome.winner is None:
        return News(headline, tr("The stock ran out for the last time, and nobody declared."))
    if Seat.PERSON in out:
        headline = tr("You are out, on {total}", total=match.totals[Seat.PERSON])
        return News(headline, " ".join([*details, _about_going_out(saved)]), False)
    won = outcome.winner == Seat.PERSON
    if won and match.winner == Seat.PERSON and match.earlier:
        headline = tr("You win the deal, and the match")
    elif won and match.format.scheme is not Scheme.POOL and not match.before.playoff:
        headline = tr("You win the deal: {points}", points=signed(outcome.points))
    if won and match.winner == Seat.PERSON:
        return News(headline, " ".join(details), True)
    if len(out) == 1:
        headline += " · " + tr("{name} is out", name=seat_name(out[0]))
    elif out:
        headline += " · " + tr("{count} players are out", count=len(out))
    if match.standings.playoff:
        details.append(tr("The leaders are level, so one more deal between them decides."))
    elif saved.finished and match.earlier:
        details.append(tr("That was the last deal."))
    return News(headline, " ".join(details), True if won else None)


def _about_show(saved: SavedMatch) -> list[str]:
    """What someone who judges their own hand should know of the show that they made."""
    deal = saved.deal
    assert deal.outcome is not None
    if deal.seats[Seat.PERSON].status is Status.SHOWED_WRONG:
        reason = what_was_missing(deal.hands[Seat.PERSON], deal.wild)
        return [tr("Your show was wrong: {reason}.", reason=reason)]
    declared = deal.outcome.ending is Ending.DECLARED and deal.outcome.winner == Seat.PERSON
    if declared and deal.rules.wrong_show and not shows_declaration(saved.groups, deal.wild):
        text = tr(
            "Your cards made a declaration, but your groups did not. A real table would have"
            " charged you {price}.",
            price=deal.rules.cap,
        )
        return [text]
    return []


def _about_going_out(saved: SavedMatch) -> str:
    match = saved.match
    place = place_among(match.places()[Seat.PERSON], match.rules.seats)
    if saved.may_rejoin and saved.practice:
        return tr("You may rejoin once.")
    if saved.may_rejoin:
        return tr("You may rejoin once. Your statistics will still say {place}.", place=place)
    finish = tr("You finish {place}.", place=place)
    reason = match.rejoin_refusal(Seat.PERSON)
    return f"{finish} {say(reason)}" if reason and not saved.finished else finish


def match_news(saved: SavedMatch) -> News:
    match, details = saved.settled, []
    place = match.places()[Seat.PERSON]
    among = place_among(place, match.rules.seats)
    if saved.given_up:
        total = match.totals[Seat.PERSON]
        headline = tr("You get up {place}, on {total}", place=among, total=signed(total))
        if price := saved.leaving_price:
            details.append(tr("That includes {price} for the deal that you left.", price=price))
        return News(headline, " ".join(details), True if place == 1 else None)
    assert match.winner is not None
    headline = tr("You win the match")
    if match.winner != Seat.PERSON:
        headline = tr("{name} wins the match", name=seat_name(match.winner))
        details.append(tr("You finish {place}.", place=among))
    if saved.place and saved.place != place and not saved.practice:
        first = place_among(saved.place, match.rules.seats)
        details.append(tr("You rejoined, so your statistics say {place}.", place=first))
    return News(headline, " ".join(details), match.winner == Seat.PERSON)
