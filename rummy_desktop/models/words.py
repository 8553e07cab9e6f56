"""The game's things in the player's words."""

from PySide6.QtCore import QDateTime, QLocale

from ..engine.cards import Card, Rank, Suit
from ..engine.events import Event, Happened
from ..engine.formats import FORMATS, Scheme
from ..engine.grouping import Verdict
from ..engine.hand import Scoring
from ..engine.melds import MeldKind
from ..engine.names import name_of
from ..engine.seats import Seat, Status
from ..engine.view import View
from ..play.aids import Penalty, marked_wins, what_was_missing
from ..storage.saved import Saved
from ..storage.saved_deal import Result
from ..storage.saved_match import MIXED, MatchResult
from ..storage.statistics import DayTally
from .language import say, tr


def level_name(level: str) -> str:
    return {
        "beginner": tr("Beginner"),
        "casual": tr("Casual"),
        "strong": tr("Strong"),
        "expert": tr("Expert"),
        MIXED: tr("Mixed"),
    }.get(level, level)


def result_name(result: str) -> str:
    names: dict[str, str] = {
        Result.WON: tr("Won"),
        Result.LOST: tr("Lost"),
        Result.DROPPED: tr("Dropped"),
        Result.VOID: tr("Void"),
        MatchResult.ABANDONED: tr("Abandoned"),
        Result.UNFINISHED: tr("Unfinished"),
    }
    return names.get(result, result)


def spoken(card: Card) -> str:
    """The card for a screen reader."""
    if card.rank is None or card.suit is None:
        return tr("Joker")
    named = {
        Rank.ACE: tr("ace"),
        Rank.JACK: tr("jack"),
        Rank.QUEEN: tr("queen"),
        Rank.KING: tr("king"),
    }
    suits = {
        Suit.SPADES: tr("spades"),
        Suit.HEARTS: tr("hearts"),
        Suit.CLUBS: tr("clubs"),
        Suit.DIAMONDS: tr("diamonds"),
    }
    return tr("{rank} of {suit}", rank=named.get(card.rank, card.rank), suit=suits[card.suit])


def kind_name(kind: MeldKind) -> str:
    return {
        MeldKind.PURE_SEQUENCE: tr("Pure sequence"),
        MeldKind.IMPURE_SEQUENCE: tr("Sequence"),
        MeldKind.SET: tr("Set"),
    }[kind]


def verdict_name(verdict: Verdict | None) -> str:
    if verdict is None:
        return ""
    if verdict.kind:
        return kind_name(verdict.kind)
    return tr("{points} points", points=verdict.points) if verdict.points else tr("Wilds")


def verdict_lack(verdict: Verdict | None) -> str:
    if verdict is None:
        return ""
    if verdict.short_of is Scoring.ONE_PURE_SEQUENCE:
        return tr("needs a pure sequence")
    return tr("needs a 2nd sequence") if verdict.short_of else ""


EMBLEMS = ("lotus", "peacock", "tiger", "elephant", "swan", "cobra")  # in seat order


def seat_name(seat: int, club: bool = True) -> str:
    return tr("Computer") if seat and not club else say(name_of(seat))


def seat_title(seat: int, own_name: str) -> str:
    """The name on a plate or in a column, where the person's own stands for "You"."""
    return own_name if own_name and seat == Seat.PERSON else seat_name(seat)


def place_name(place: int) -> str:
    return (tr("1st"), tr("2nd"), tr("3rd"), tr("4th"), tr("5th"), tr("6th"))[place - 1]


def place_among(place: int, seats: int) -> str:
    return tr("{place} of {seats}", place=place_name(place), seats=seats)


def format_name(name: str) -> str:
    format = FORMATS[name]
    if format.scheme is Scheme.POOL:
        return tr("Pool {limit}", limit=format.limit)
    if format.scheme is Scheme.DEALS:
        return tr("{count} Deals", count=format.deals)
    return tr("Points table") if format.free_to_leave else tr("Points, one deal")


def event_text(event: Event, aloud: bool = False, club: bool = False, stand_in: str = "") -> str:
    """`stand_in` names whoever played in the person's seat, if they did not."""
    facts = {"card": spoken(event.card) if aloud else event.card}
    if event.kind is Happened.REFILLED:
        return tr("The open pile was shuffled into a new stock")
    if event.seat == Seat.PERSON and not stand_in:
        return {
            Happened.DREW: tr("You drew from the stock"),
            Happened.TOOK: tr("You took {card}", **facts),
            Happened.DISCARDED: tr("You discarded {card}", **facts),
            Happened.DECLARED: tr("You declared with {card}", **facts),
            Happened.DROPPED: tr("You dropped"),
            Happened.SHOWED_WRONG: tr("You made a wrong show"),
        }[event.kind]
    facts["name"] = stand_in if event.seat == Seat.PERSON else seat_name(event.seat, club)
    return {
        Happened.DREW: tr("{name} drew from the stock", **facts),
        Happened.TOOK: tr("{name} took {card}", **facts),
        Happened.DISCARDED: tr("{name} discarded {card}", **facts),
        Happened.DECLARED: tr("{name} declared with {card}", **facts),
        Happened.DROPPED: tr("{name} dropped", **facts),
        Happened.SHOWED_WRONG: tr("{name} made a wrong show", **facts),
    }[event.kind]


def prompt(view: View, brief: bool = False) -> str:
    """It is `brief` for someone who knows how a turn goes. A warning is never left out."""
    if view.over:
        return tr("The deal is over")
    status = view.seats[view.seat].status
    if status is Status.SHOWED_WRONG:
        return tr("A wrong show: {reason}", reason=what_was_missing(view.hand, view.wild))
    if status is Status.OUT:
        return tr("You are out of the match. Watch, or press Skip")
    if status is Status.DROPPED:
        return tr("You dropped. Watch, or press Skip")
    if not view.to_move and view.standings:
        if brief and view.turn_number > 1:
            return tr("{name} is playing", name=seat_name(view.turn))
        return tr("{name} is playing. Click the table to hurry", name=seat_name(view.turn))
    if not view.to_move:
        if brief:
            return tr("The computer's turn")
        return tr("The computer's turn. You can sort your cards meanwhile")
    if not view.has_drawn:
        if view.open_card_locked:
            return tr("Your turn: draw from the stock. A discarded wild cannot be taken")
        if view.stock_size == 1 and view.last_stock:
            return tr("Your turn: draw. One card is left, and after it the deal is void")
        if brief:
            return tr("Your turn: draw")
        return tr("Your turn: draw from the stock or the open pile")
    if marked_wins(view):
        return tr("You can win! Drag a card marked “Win” to Finish, or press Declare")
    if not view.stock_size and view.last_stock:
        return tr("Your turn: the stock is empty, so your discard makes the deal void")
    if brief:
        return tr("Your turn: discard")
    return tr("Your turn: drag a card to the open pile, or select it and press Discard")


def penalty_in_brief(now: Penalty) -> str:
    if now.price < now.full_price:
        return tr("Penalty: {price}, half of {full}", price=now.price, full=now.full_price)
    if now.as_laid is not None:
        return tr("Penalty: {price}, if regrouped", price=now.price)
    return tr("Penalty: {price}", price=now.price)


def today_lines(day: DayTally | None) -> list[str]:
    lines = [tr("Today: {points}", points=signed(day.points) if day else "–")]
    if day and day.pools:
        lines.append(tr("Pools won: {won} of {pools}", won=day.pools_won, pools=day.pools))
    return lines


def game_name(saved: Saved) -> str:
    if saved.match:
        return tr("Match {number}", number=saved.number)
    return tr("Deal {number}", number="?" if saved.number is None else saved.number)


def window_title(saved: Saved | None) -> str:
    """None stands for Learn, which hides the deal. Only practice goes by its number."""
    parts = [tr("Indian Rummy")]
    if saved is None:
        parts.append(tr("Learn"))
    elif saved.practice:
        parts += [game_name(saved)] if saved.number is not None else []
        parts.append(tr("Practice"))
    elif saved.match:
        parts.append(format_name(saved.match.format.name))
    return " · ".join(parts)


def moment(played: float) -> str:
    """Dates are in the system's own format, whatever language the game speaks."""
    when = QDateTime.fromSecsSinceEpoch(int(played))
    return QLocale.system().toString(when, QLocale.FormatType.ShortFormat)


def day(played: float) -> str:
    when = QDateTime.fromSecsSinceEpoch(int(played)).date()
    return QLocale.system().toString(when, QLocale.FormatType.ShortFormat)


def signed(points: float, digits: int = 0) -> str:
    """The figure gets a true minus sign, and zero gets no sign."""
    if not round(points, digits):
        return f"{0:.{digits}f}"
    return f"{points:+.{digits}f}".replace("-", "−")
