"""The deal record: what a `.rummy` file holds. Reading one replays it under the rules."""

from contextlib import suppress
from typing import Any

from .cards import parse_cards, write_cards
from .deal import Deal
from .message import Message, RummyError
from .moves import Move

FORMAT = 1


def to_record(deal: Deal) -> dict[str, Any]:
    record = {"format": FORMAT, "pack": write_cards(deal.pack), "moves": list(map(str, deal.moves))}
    if deal.number is not None:
        record["number"] = deal.number
    return record


def from_record(record: object) -> Deal:
    if not isinstance(record, dict):
        raise RummyError(Message("It is not a saved deal."))
    version = _field(record, "format", int)
    if version > FORMAT:
        raise RummyError(
            Message(
                "It was saved by a newer version of the game (format {format}). Update to open it.",
                format=version,
            )
        )
    if version < FORMAT:
        raise RummyError(Message("There is no format {format}.", format=version))
    deal = Deal.from_pack(parse_cards(_field(record, "pack", str)))
    # The pack decides. A number that does not give this pack is just an extra key.
    with suppress(RummyError):
        if (numbered := Deal.numbered(_field(record, "number", int))) == deal:
            deal = numbered
    for count, text in enumerate(_field(record, "moves", list), 1):
        try:
            deal = deal.play(Move.parse(str(text)))
        except RummyError as error:
            raise RummyError(
                Message(
                    "Move {count} ({move}) cannot be played. {reason}",
                    count=count,
                    move=" ".join(str(text).split())[:30],
                    reason=error.message,
                )
            ) from None
    return deal


def _field(record: dict[Any, Any], key: str, kind: type) -> Any:
    if type(record.get(key)) is not kind:
        raise RummyError(Message('Its "{key}" entry is missing or damaged.', key=key))
    return record[key]
