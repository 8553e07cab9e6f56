"""Draws: cards of a suit that one more card would make a sequence."""

from collections.abc import Collection, Iterator, Sequence

from .cards import Card, Rank, Suit

_HIGH_ACE = 14
_WIDEST_STEP = 2  # one card missing between two that are held

_Chain = list[tuple[int, Card]]  # each card with its place in the suit


def best_draw(
    cards: Sequence[Card], wild: Rank, in_sets: Collection[Card] = ()
) -> tuple[Card, ...]:
    """The draw that the most cards complete, from low to high, or nothing.

    A wild in its own suit and place counts. It, or a card of `in_sets`, is left off the end of a
    draw whose plain cards do as well without it.
    """

    def is_busy(card: Card) -> bool:
        return card.is_wild(wild) or card in in_sets

    def merit(chain: _Chain) -> tuple[int, int, int, int]:
        draw = [card for _, card in chain]
        points = sum(card.points(wild) for card in draw)
        return _outs(chain), -sum(map(is_busy, draw)), len(draw), -points

    draws = []
    for chain in _chains(cards):
        for end in (0, -1):
            shorter = chain[:-1] if end else chain[1:]
            needs_wild = any(card.is_wild(wild) for _, card in shorter)
            if is_busy(chain[end][1]) and not needs_wild and _outs(shorter) == _outs(chain):
                chain = shorter
        draws.append(chain)
    return tuple(card for _, card in max(draws, key=merit, default=[]))


def _chains(cards: Sequence[Card]) -> Iterator[_Chain]:
    """Each stretch of a suit with no wide gap. An ace is offered to both ends."""
    for suit in Suit:
        line = sorted({(card & 15, card) for card in cards if card.suit is suit})
        if line and line[0][0] == Rank.ACE:
            line.append((_HIGH_ACE, line[0][1]))
        start = 0
        for end in range(1, len(line) + 1):
            if end == len(line) or line[end][0] - line[end - 1][0] > _WIDEST_STEP:
                chain, start = line[start:end], end
                if chain[0][1] == chain[-1][1]:
                    chain.pop()
                if chain:
                    yield chain


def _outs(chain: _Chain) -> int:
    """How many ranks would complete three in a row."""
    places = {place for place, _ in chain}
    lacking = [{low, low + 1, low + 2} - places for low in range(Rank.ACE, _HIGH_ACE - 1)]
    return len({min(gap) for gap in lacking if len(gap) == 1})
