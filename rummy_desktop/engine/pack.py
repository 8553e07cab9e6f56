"""The pack of 106 cards, and the shuffles that numbers stand for."""

import hashlib
import random
import re
from collections import Counter
from collections.abc import Sequence

from .cards import FACES, Card, write_cards
from .message import Message, RummyError

PACK_SIZE = 2 * len(FACES)
MAX_NUMBER = 2**64 - 1


def shuffled(number: int, deal: int | None = None) -> tuple[Card, ...]:
    """The pack of a numbered deal, or of one deal of a numbered match."""
    if not isinstance(number, int) or not 0 <= number <= MAX_NUMBER:
        raise _not_a_number()
    return _ordered(FACES * 2, f"{number:d}" if deal is None else f"{number:d}:{deal}")


def refilled(cards: Sequence[Card], pack: Sequence[Card], refill: int) -> tuple[Card, ...]:
    """The new stock, top first, from the open pile's cards, bottom first."""
    return _ordered(cards, f"{write_cards(pack)}:{refill}")


def _ordered(cards: Sequence[Card], seed: str) -> tuple[Card, ...]:
    """Order cards by SHA-256, which no platform or Python version can change."""
    keys = [hashlib.sha256(f"{seed}:{place}".encode()).digest() for place in range(len(cards))]
    return tuple(card for _, card in sorted(zip(keys, cards, strict=True)))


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
    return 10**11 + random.SystemRandom().randrange(9 * 10**11)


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
