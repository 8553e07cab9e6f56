"""The rules by exhaustive search: slow, plain, and sharing no code with the engine."""

from functools import cache
from itertools import combinations

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


def is_wild(card, wild):
    return card == "JK" or card[:-1] == wild


def points(cards, wild):
    ranks = [card[:-1] for card in cards if not is_wild(card, wild)]
    return sum(int(rank) if rank.isdigit() else 10 for rank in ranks)


def span(cards):
    """The length of the shortest run that holds these cards as themselves, or 99."""
    if "JK" in cards or len({c[-1] for c in cards}) != 1 or len(set(cards)) != len(cards):
        return 99
    low = [RANKS.index(card[:-1]) for card in cards]
    high = [place or 13 for place in low]
    return 1 + min(max(low) - min(low), max(high) - min(high))


def fit_a_set(cards):
    return len({card[:-1] for card in cards}) == 1 and len(set(cards)) == len(cards)


def kind(cards, wild):
    plain = [card for card in cards if not is_wild(card, wild)]
    if len(cards) < 3 or not plain:
        return None
    if span(cards) == len(cards):
        return "pure sequence"
    if span(plain) <= len(cards):
        return "impure sequence"
    return "set" if len(cards) <= 4 and fit_a_set(plain) else None


def subsets(cards):
    return {part for size in range(1, len(cards) + 1) for part in combinations(cards, size)}


def less(cards, part):
    rest = list(cards)
    for card in part:
        rest.remove(card)
    return tuple(rest)


def score(hand, wild):
    """The lowest uncapped penalty of 13 cards, and whether they can be declared."""
    hand = tuple(sorted(hand))
    melds = [(meld, name) for meld in subsets(hand) if (name := kind(meld, wild))]

    @cache
    def cover(cards, second):
        if not cards:
            return (0, 0) if second else (999, 0)
        cost, loose = cover(cards[1:], second)
        options = [(cost + points(cards[:1], wild), loose + 1)]
        for meld, name in melds:
            if meld[0] == cards[0] and all(meld.count(c) <= cards.count(c) for c in meld):
                options.append(cover(less(cards, meld), second or name != "set"))
        return min(options)

    options = [(points(hand, wild), 13)]
    for meld, name in melds:
        if name == "pure sequence":
            rest = less(hand, meld)
            options += [(points(rest, wild), 13), cover(rest, False)]
    return min(options)[0], min(options) == (0, 0)


def distance(hand, wild):
    """13 less the most cards that any hand that can be declared shares with this one."""
    hand = tuple(sorted(hand))

    @cache
    def cover(cards, places, second):
        if places < (0 if second else 3):
            return -99
        if not cards:
            return 0
        first = cards[0]
        mates = tuple(c for c in cards[1:] if c[-1] == first[-1] or c[:-1] == first[:-1])
        options = [cover(cards[1:], places, second)]
        for part in {(), *subsets(mates)}:
            part = (first, *part)
            if span(part) <= places:
                left = places - max(3, span(part))
                options.append(len(part) + cover(less(cards, part), left, True))
            if fit_a_set(part):
                left = places - max(3, len(part))
                options.append(len(part) + cover(less(cards, part), left, second))
        return max(options)

    kept = 0
    for suit in "SHCD":
        for pure in subsets(tuple(card for card in hand if card[-1] == suit)):
            places = 13 - max(3, span(pure))
            rest = less(hand, pure)
            plain = tuple(card for card in rest if not is_wild(card, wild))
            covered = cover(plain, places, False)
            kept = max(kept, len(pure) + min(places, covered + len(rest) - len(plain)))
    return 13 - kept
