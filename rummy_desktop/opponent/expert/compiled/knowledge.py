# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""What one player makes of the table."""

import cython

if not cython.compiled:
    from ....engine.search.bits import lowest
    from ....engine.search.windows import BIT, CARDS, POINTS, PRINTED_JOKER, RANK
    from .faces import FACE, FACE_COUNT
    from .public_info import PublicInfo
    from .rival import Rival


class Knowledge:
    def __init__(self) -> None:
        self.info = PublicInfo()
        self.rival = Rival()  # the next player, who would be offered the discard
        self.other = Rival()  # each of the rest in turn
        self.seat = 0
        self.level = 3  # of the rivals, from 0 for a beginner; it expects experts
        # By card
        self.points = [0] * 64
        self.copies = [0.0] * 64  # unseen
        self.odds = [0.0] * 64  # how likely such a copy is to be in the stock, against the average
        self.unseen = [0.0] * 64  # the two multiplied
        self.offered = [0.0] * 64  # the chance that it is the open card at the next turn
        # Sums over the rivals
        self.rivals = self.ahead = self.undrawn = self.pot = 0
        self.threat = self.their_outs = 0.0  # the next player's chances to win, or gain, on a draw
        self.within = [0.0] * 3  # how many are within one, two and three cards of declaring
        self.their_penalties = 0.0

    def look(self, info: PublicInfo, seat: int, once: int, twice: int) -> None:
        """The hand of `seat` is given as two masks."""
        self.info.copy(info)
        self.seat, self.wild_cards = seat, RANK[info.wild] | BIT[PRINTED_JOKER]
        for face in range(FACE_COUNT):
            card = FACE[face]
            self.points[card] = 0 if self.wild_cards & BIT[card] else POINTS[card & 15]
            self.copies[card] = 2
        self.see(once)
        self.see(twice)
        self.copies[info.indicator] -= 1
        for at in range(info.pile_size):
            self.copies[info.pile[at]] -= 1
        for other in range(info.seats):
            if other != seat:
                self.see(info.known_once[other])
                self.see(info.known_twice[other])
        for card in range(64):
            self.unseen[card] = self.copies[card]

    def see(self, cards: int) -> None:
        while cards:
            self.copies[lowest(cards)] -= 1
            cards &= cards - 1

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
        """That the card would help the next player, and that they would win on it."""
        return self.rival.wanted[card % 64], self.rival.fatal[card % 64]
