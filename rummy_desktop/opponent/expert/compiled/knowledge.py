# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True, cpow=True, initializedcheck=False
"""What one player knows of the table."""

import cython

if not cython.compiled:
    from ....engine.search.bits import lowest
    from ....engine.search.windows import BIT, CARDS, PRINTED_JOKER, RANK
    from .faces import FACE, FACE_COUNT
    from .rival import Rival


class Knowledge:
    def __init__(self) -> None:
        self.rival = Rival()
        self.unseen = [0.0] * 64  # copies of each card; once the rival is read, weighted by `odds`
        self.odds = [0.0] * 64  # how likely a copy is to be in the stock, against the average
        self.threat = 0.0  # the chance that their next draw wins
        self.their_outs = 0.0  # and that it helps them

    def set_rules(self, cap: int, full_stock: int) -> None:
        self.cap, self.full_stock = cap, full_stock

    def look(
        self, wild: int, moves_second: bool, stock: int, seen: bytes, known: bytes, turns: bytes
    ) -> None:
        """`turns` has three bytes for each of theirs: took or not, the open card, the throw."""
        self.wild, self.moves_second, self.stock = wild, moves_second, stock
        self.wild_cards = RANK[wild] | BIT[PRINTED_JOKER]
        for face in range(FACE_COUNT):
            self.unseen[FACE[face]] = 2
        for card in seen:
            self.unseen[card] -= 1
        self.rival.begin(wild, len(turns) // 3)
        for card in known:
            self.rival.note_known(card)
        for turn in range(self.rival.turns):
            at = 3 * turn
            self.rival.note_turn(turn, turns[at] > 0, turns[at + 1], turns[at + 2])
        self.rival.weigh()

    def count_in(self, card: int, copies: int) -> None:
        self.unseen[card] += copies * self.odds[card]

    def live(self, cards: int) -> float:
        """The unseen copies of the cards in a mask."""
        total = 0.0
        cards &= CARDS
        while cards:
            total += self.unseen[lowest(cards)]
            cards &= cards - 1
        return total

    def draw_weights(self) -> list[float]:
        """Each face's weight in the next draw."""
        return [self.unseen[FACE[face]] for face in range(FACE_COUNT)]

    def chances(self, card: int) -> tuple[float, float]:
        """That the card would help the rival, and that they would win on it."""
        return self.rival.wanted[card % 64], self.rival.fatal[card % 64]
