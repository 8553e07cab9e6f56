# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
# cython: c_string_type=unicode, c_string_encoding=ascii
"""What another player's moves show, and what the reader makes of them."""

import cython

if not cython.compiled:
    from ....engine.search.bits import lowest
    from ....engine.search.windows import POINTS
    from .faces import FACE, FACE_COUNT, NEAR, NEIGHBOURS, TIE
    from .public_info import REMEMBERED, PublicInfo
    from .row import Row


class Rival:
    """Arrays are by card. In `passed`, `threw` and `by_points`, older moves fade."""

    def __init__(self) -> None:
        self.points = [0] * 64
        self.known, self.passed = [0.0] * 64, [0.0] * 64
        self.threw, self.ever_threw = [0.0] * 64, [0.0] * 64
        self.by_points = [0.0] * 11  # their discards, by what each was worth
        # How far each card's neighbours were refused, or taken
        self.cold, self.warm = [0.0] * 64, [0.0] * 64
        # The reader's chances that the card helps them, wins for them, or is their next discard
        self.wanted, self.fatal, self.offered = [0.0] * 64, [0.0] * 64, [0.0] * 64
        self.holds = [0.0] * 64  # and that an unseen copy of it is in their hand
        # The gauge's chances that they are within one, two and three cards of declaring
        self.within = [0.0] * 3
        self.penalty = 0.0  # and their penalty, as a share of the cap

    def watch(self, info: PublicInfo, seat: int) -> None:
        self.seat, self.turns = seat, info.turns[seat]
        self.clear(info.wild)
        self.note_known(info.known_once[seat])
        self.note_known(info.known_twice[seat])
        noted = info.noted[seat]
        for turn in range(max(0, noted - REMEMBERED), noted):
            at = REMEMBERED * seat + turn % REMEMBERED
            self.note_turn(noted - 1 - turn, info.took[at], info.offered[at], info.thrown[at])
        self.weigh()

    def clear(self, wild: int) -> None:
        for card in range(64):
            self.points[card] = 0 if card & 15 == wild else POINTS[card & 15]
            self.known[card] = self.passed[card] = self.threw[card] = self.ever_threw[card] = 0
            self.cold[card] = self.warm[card] = 0
        for points in range(11):
            self.by_points[points] = 0
        self.last_thrown, self.least_points = 0, 10
        self.known_count = self.known_wilds = self.known_points = self.known_ties = 0.0
        self.takes = self.took_last = self.recent_takes = self.passing_streak = 0.0
        self.last_points = self.recent_points = self.low_throws = self.wilds_spurned = 0.0
        self.recent_breaks = self.high_takes = self.rise = self.last_break = 0.0

    def note_known(self, cards: int) -> None:
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            self.known[card] += 1
            self.known_count += 0.3
            self.known_wilds += self.points[card] == 0
            self.known_points += self.points[card] / 30.0

    def note_turn(self, age: int, took: bool, offered: int, thrown: int) -> None:
        """`offered` is the open card that they took or passed over; 0 if they had no choice."""
        fade = 1.0 / (1.0 + 0.2 * age)
        points = self.points[thrown]
        beside = 0.0
        for place in range(NEIGHBOURS):
            beside += TIE[place] * self.threw[NEAR[thrown][place]]
        self.threw[thrown] += fade
        self.ever_threw[thrown] = 1
        self.by_points[points] += fade
        self.last_thrown = thrown
        self.passed[offered] += fade if offered and not took else 0
        self.takes += 0.25 * took
        self.took_last = took
        self.recent_takes = 0.6 * self.recent_takes + 0.5 * took
        self.passing_streak = 0 if took else min(self.passing_streak + 0.15, 1.5)
        # A dear card after cheap ones had been in use, or was just drawn.
        self.rise = max(0, points - self.least_points) / 8.0
        self.least_points = min(self.least_points, points)
        self.last_break = min(beside, 2)
        self.last_points = points / 10.0
        self.recent_points = 0.6 * self.recent_points + points / 25.0
        self.low_throws += 0.2 * fade * (points <= 5)
        self.wilds_spurned += fade * (
            points == 0 or (offered > 0 and not took and not self.points[offered])
        )
        self.recent_breaks = 0.6 * self.recent_breaks + 0.5 * min(beside, 2)
        self.high_takes += 0.3 * fade * (took and self.points[offered] >= 9)

    def weigh(self) -> None:
        for face in range(FACE_COUNT):
            card = FACE[face]
            if not self.points[card]:
                continue
            self.cold[card] = self.threw[card] + 0.5 * self.passed[card]
            for place in range(NEIGHBOURS):
                other = NEAR[card][place]
                if self.points[other]:
                    self.cold[card] += TIE[place] * (self.threw[other] + 0.3 * self.passed[other])
                    self.warm[card] += TIE[place] * self.known[other]
            self.known_ties += 0.2 * self.known[card] * self.warm[card]

    def put_habits(self, row: Row) -> None:
        row.put("their_known_cards", min(self.known_count, 3))
        row.put("their_known_wilds", min(self.known_wilds, 3))
        row.put("their_known_points", min(self.known_points, 3))
        row.put("their_takes", min(self.takes, 3))
        row.put("they_took_last", self.took_last)
        row.put("their_recent_takes", self.recent_takes)
        row.put("their_passing_streak", self.passing_streak)
        row.put("their_last_points", self.last_points)
        row.put("their_recent_points", self.recent_points)
        row.put("their_low_throws", min(self.low_throws, 3))
        row.put("their_wilds_spurned", min(self.wilds_spurned, 3))
        row.put("their_recent_breaks", self.recent_breaks)
        row.put("their_high_takes", min(self.high_takes, 3))
        row.put("their_known_ties", min(self.known_ties, 3))
        row.put("their_least_points", self.least_points / 10.0)
        row.put("their_last_rise", self.rise)
        row.put("their_last_break", self.last_break)
