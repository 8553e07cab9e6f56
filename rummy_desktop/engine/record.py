"""The record of a deal or a match: what a `.rummy` file holds. Reading one replays it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar

from .cards import parse_cards, write_cards
from .deal import Deal
from .events import Event
from .match import Match
from .message import Message, RummyError
from .moves import Move
from .opening import Opening
from .rules import CLASSIC

DEAL_FORMAT, MATCH_FORMAT = 1, 2
REJOIN = "rejoin"  # with a seat, it stands among a match's moves
_REJOINING = re.compile(rf"\s*{REJOIN}\s+(\d)\s*", re.IGNORECASE)

T = TypeVar("T", Deal, Match)


def to_record(game: Deal | Match) -> dict[str, Any]:
    if isinstance(game, Match):
        return {
            "format": MATCH_FORMAT,
            "match": game.format.name,
            "seats": game.rules.seats,
            "number": game.number,
            "wrong_show": game.rules.wrong_show,
            "deals": len(game.deals),
            "moves": list(_match_moves(game)),
        }
    if game.opening != Opening.dealt(game.pack, CLASSIC):
        raise RummyError(Message("Only a Classic deal from its start, or a match, can be saved."))
    record: dict[str, Any] = {"format": DEAL_FORMAT, "pack": write_cards(game.pack)}
    record["moves"] = _written(game)
    if game.number is not None:
        record["number"] = game.number
    return record


def _match_moves(match: Match) -> Iterator[str]:
    for index, deal in enumerate(match.deals):
        yield from _written(deal)
        yield from (f"{REJOIN} {rejoin.seat}" for rejoin in match.rejoins_after(index))


def _written(deal: Deal) -> list[str]:
    return [text for event in deal.events if (text := _move_text(event))]


@lru_cache(maxsize=4096)
def _move_text(event: Event) -> str | None:
    """A long match is written out at every move."""
    return str(event.move) if event.move else None


def from_record(record: object) -> Deal | Match:
    if not isinstance(record, dict):
        raise RummyError(Message("It is not a saved deal."))
    version = _field(record, "format", int)
    if version > MATCH_FORMAT:
        raise RummyError(
            Message(
                "It was saved by a newer version of the game (format {format}). Update to open it.",
                format=version,
            )
        )
    if version < DEAL_FORMAT:
        raise RummyError(Message("There is no format {format}.", format=version))
    return _read_deal(record) if version == DEAL_FORMAT else _read_match(record)


def _read_deal(record: dict[Any, Any]) -> Deal:
    deal = Deal.from_pack(parse_cards(_field(record, "pack", str)))
    # The pack decides. A number that does not give this pack is just an extra key.
    with suppress(RummyError):
        if (numbered := Deal.numbered(_field(record, "number", int))) == deal:
            deal = numbered
    return _replayed(deal, record)


def _read_match(record: dict[Any, Any]) -> Match:
    match = Match.numbered(
        _field(record, "number", int),
        _field(record, "match", str).strip().lower(),
        _field(record, "seats", int),
        _field({"wrong_show": False} | record, "wrong_show", bool),
    )
    match = _replayed(match, record)
    # The moves cannot show that the next deal has been dealt, until one is made in it.
    dealt_again = record.get("deals") == len(match.deals) + 1
    between_deals = match.deal.outcome and match.winner is None
    return match.next_deal() if dealt_again and between_deals else match


def _replayed(game: T, record: dict[Any, Any]) -> T:
    for count, text in enumerate(_field(record, "moves", list), 1):
        try:
            game = _after(game, str(text))
        except RummyError as error:
            raise RummyError(
                Message(
                    "Move {count} ({move}) cannot be played. {reason}",
                    count=count,
                    move=" ".join(str(text).split())[:30],
                    reason=error.message,
                )
            ) from None
    return game


def _after(game: T, text: str) -> T:
    if isinstance(game, Match):
        if rejoin := _REJOINING.fullmatch(text):
            return game.rejoin(int(rejoin[1]))
        if game.deal.outcome:
            game = game.next_deal()
    return game.play(Move.parse(text))


def _field(record: dict[Any, Any], key: str, kind: type) -> Any:
    if type(record.get(key)) is not kind:
        raise RummyError(Message('Its "{key}" entry is missing or damaged.', key=key))
    return record[key]
