"""The pack of 106 cards, and the shuffle that a deal number stands for."""

import hashlib
import re
import secrets
from collections import Counter
from collections.abc import Sequence

from .cards import FACES, Card
from .message import Message, RummyError

PACK_SIZE = 2 * len(FACES)
MAX_NUMBER = 2**64 - 1


def shuffled(number: int) -> tuple[Card, ...]:
    """Order the pack by SHA-256, which no platform or Python version can change."""
    if not isinstance(number, int) or not 0 <= number <= MAX_NUMBER:
        raise _not_a_number()
    order = sorted(
        range(PACK_SIZE), key=lambda place: hashlib.sha256(b"%d:%d" % (number, place)).digest()
    )
    return tuple(FACES[place % len(FACES)] for place in order)


def parse_number(text: str) -> int:
    """A deal number as people paste it, with spaces, commas or a leading #."""
    try:
        return int(re.sub(r"[\s,，#]", "", text))
    except ValueError:
        raise _not_a_number() from None


def _not_a_number() -> RummyError:
    return RummyError(Message("A deal number is a whole number from 0 to {max}.", max=MAX_NUMBER))


def random_number() -> int:
    """Twelve digits: short enough to read out, and clear of the numbers used in training."""
    return 10**11 + secrets.randbelow(9 * 10**11)


def check_pack(pack: Sequence[Card]) -> None:
    if len(pack) != PACK_SIZE:
        raise RummyError(Message("A pack has 106 cards, not {count}.", count=len(pack)))
    counts = Counter(pack)
    for card in sorted(FACES, key=lambda card: -counts[card]):
        if counts[card] != 2:
            raise RummyError(
                Message(
                    "A pack has two of each card, but this one has {count} of {card}.",
                    count=counts[card],
                    card=card,
                )
            )
