# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""Tables over the faces of the pack."""

from ....engine.cards import FACES, JOKER, Rank


def _neighbours(card: int) -> list[int]:
    """In suit at -2, -1, +1 and +2, then the same rank in the other suits. 0 is no card."""
    if card not in FACES or card == JOKER:
        return [0] * NEIGHBOURS
    rank = card & 15
    places = [(14 if rank == 1 and step < 0 else rank) + step for step in (-2, -1, 1, 2)]
    in_suit = [card - rank + (place - 1) % 13 + 1 if 1 <= place <= 14 else 0 for place in places]
    return in_suit + [(card + 16 * step) % 64 for step in (1, 2, 3)]


FACE_COUNT = len(FACES)
FACE = [int(card) for card in FACES]
ACE, TWO, QUEEN, KING = int(Rank.ACE), int(Rank.TWO), int(Rank.QUEEN), int(Rank.KING)

# Places in a card's list of neighbours
TWO_BELOW, BELOW, ABOVE, TWO_ABOVE, SAME_RANK, NEIGHBOURS = 0, 1, 2, 3, 4, 7
NEAR = [_neighbours(card) for card in range(64)]
TIE = [0.5, 1.0, 1.0, 0.5, 0.7, 0.7, 0.7]  # how closely each neighbour is tied to the card


def flanks_make_run(card: int, place: int) -> bool:
    """Whether the neighbours at `place` and the next make a run with the card. K-A-2 is none."""
    return place != BELOW or card & 15 != ACE
