# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
# cython: c_string_type=unicode, c_string_encoding=ascii
"""The reader: from another player's moves, what each card is to them."""

import cython

if not cython.compiled:
    from ....engine.search.windows import BIT, PRINTED_JOKER
    from .faces import (
        ABOVE,
        ACE,
        BELOW,
        FACE,
        FACE_COUNT,
        KING,
        NEAR,
        NEIGHBOURS,
        QUEEN,
        SAME_RANK,
        TIE,
        TWO,
        TWO_ABOVE,
        TWO_BELOW,
        flanks_make_run,
    )
    from .knowledge import Knowledge
    from .network import Network, chance
    from .rival import Rival
    from .row import Row

# The reader's outputs, and the gauge's after its three chances of being near
HOLDS, WANTS, WINS_ON, THROWS_NEXT = 0, 1, 2, 3
PENALTY = 3


def read(knowledge: Knowledge, reader: Network, gauge: Network, row: Row) -> None:
    """Gauge every rival. Read the next one card by card, and the one before, who offers cards."""
    seat = knowledge.seat
    following, before = knowledge.info.neighbour(seat, 1), knowledge.info.neighbour(seat, -1)
    knowledge.rivals = knowledge.ahead = knowledge.undrawn = knowledge.pot = 0
    knowledge.within[0] = knowledge.within[1] = knowledge.within[2] = 0
    knowledge.their_penalties = 0
    for card in range(64):
        knowledge.odds[card] = 1.001
    for other in range(knowledge.info.seats):
        knowledge.pot += knowledge.info.forfeit[other]
        if other == following:
            knowledge.rival.watch(knowledge.info, other)
            read_cards(knowledge, knowledge.rival, reader, row)
            add_rival(knowledge, knowledge.rival, gauge, row, True, other == before)
        elif other != seat and knowledge.info.playing[other]:
            knowledge.other.watch(knowledge.info, other)
            if other == before:
                read_cards(knowledge, knowledge.other, reader, row)
            add_rival(knowledge, knowledge.other, gauge, row, other == before, other == before)
    weigh_the_stock(knowledge)


def read_cards(knowledge: Knowledge, rival: Rival, reader: Network, row: Row) -> None:
    if not cython.compiled:
        logits = [0.0] * 8
    for face in range(FACE_COUNT):
        card = FACE[face]
        put_signs(row, knowledge, rival, card)
        reader.run(row.values, logits)
        rival.holds[card], rival.offered[card] = chance(logits[HOLDS]), chance(logits[THROWS_NEXT])
        rival.wanted[card], rival.fatal[card] = chance(logits[WANTS]), chance(logits[WINS_ON])


def read_progress(knowledge: Knowledge, rival: Rival, gauge: Network, row: Row) -> None:
    if not cython.compiled:
        logits = [0.0] * 8
    row.size = 0
    put_progress(row, knowledge, rival)
    gauge.run(row.values, logits)
    for steps in range(3):
        rival.within[steps] = chance(logits[steps])
    rival.penalty = chance(logits[PENALTY])


def add_rival(
    knowledge: Knowledge, rival: Rival, gauge: Network, row: Row, was_read: bool, offers: bool
) -> None:
    read_progress(knowledge, rival, gauge, row)
    knowledge.rivals += 1
    knowledge.ahead += rival.turns > knowledge.info.turns[knowledge.seat]
    knowledge.undrawn += not rival.turns
    for steps in range(3):
        knowledge.within[steps] += rival.within[steps]
    halved = knowledge.info.deal_show and not rival.turns
    knowledge.their_penalties += rival.penalty * (0.5 if halved else 1)
    for face in range(FACE_COUNT * was_read):
        card = FACE[face]
        knowledge.odds[card] = max(0.02, knowledge.odds[card] - rival.holds[card])
        if offers:
            locked = knowledge.info.locks_wilds and not knowledge.points[card]
            knowledge.offered[card] = 0 if locked else rival.offered[card]


def weigh_the_stock(knowledge: Knowledge) -> None:
    """After a refill, the stock holds nothing but what went into it."""
    total = likely = 0.0
    for face in range(FACE_COUNT):
        card = FACE[face]
        if knowledge.info.refills:
            once = (knowledge.info.refill_once & BIT[card]) != 0
            went_in = once + ((knowledge.info.refill_twice & BIT[card]) != 0)
            knowledge.odds[card] = min(1, went_in / max(knowledge.copies[card], 1))
        total += knowledge.copies[card]
        likely += knowledge.copies[card] * knowledge.odds[card]
    knowledge.their_outs = knowledge.threat = 0
    for face in range(FACE_COUNT):
        card = FACE[face]
        knowledge.odds[card] *= (total + 0.001) / (likely + 0.001)
        knowledge.unseen[card] = knowledge.copies[card] * knowledge.odds[card]
        knowledge.their_outs += knowledge.unseen[card] * knowledge.rival.wanted[card] / (total + 1)
        knowledge.threat += knowledge.unseen[card] * knowledge.rival.fatal[card] / (total + 1)


def put_progress(row: Row, knowledge: Knowledge, rival: Rival) -> None:
    """The gauge's features, which the reader has too."""
    wilds = knowledge.copies[PRINTED_JOKER]
    for suit in range(4):
        wilds += knowledge.copies[16 * suit + knowledge.info.wild]
    row.put("turns_to_1", min(rival.turns, 1))
    row.put("turns_to_4", min(rival.turns, 4) / 4.0)
    row.put("turns_to_16", min(rival.turns, 16) / 8.0)
    row.put("unseen_wilds", wilds / 6)
    row.put("seats", (knowledge.info.seats - 2) / 4.0)
    rival.put_habits(row)


def put_signs(row: Row, knowledge: Knowledge, rival: Rival, card: int) -> None:
    """The reader's features for one card."""
    points = rival.points[card]
    cheaper = 0.0
    for lower in range(points):
        cheaper += rival.by_points[lower]
    beside_last = 0.0
    for place in range(NEIGHBOURS):
        if rival.last_thrown and NEAR[card][place] == rival.last_thrown:
            beside_last = TIE[place]
    row.size = 0
    put_card(row, card, points)
    row.put("is_ace", card & 15 == ACE)
    row.put("unseen", knowledge.copies[card] / 2)
    row.put("all_seen", knowledge.copies[card] == 0)
    row.put("ever_thrown", rival.ever_threw[card])
    row.put("last_thrown", card == rival.last_thrown)
    row.put("passed", rival.passed[card])
    row.put("known", rival.known[card])
    put_near(row, "known_near", rival.known, card, 1)
    put_near(row, "thrown_near", rival.threw, card, 1)
    put_near(row, "ever_thrown_near", rival.ever_threw, card, 1)
    put_near(row, "passed_near", rival.passed, card, 1)
    put_near(row, "unseen_near", knowledge.copies, card, 0.3)
    row.put_one_of("run_partners", 0, 3, 0)
    for place in range(TWO_BELOW, TWO_ABOVE):
        if flanks_make_run(card, place):
            add_pair(row, knowledge, rival, NEAR[card][place], NEAR[card][place + 1])
    row.put_one_of("set_partners", 0, 3, 0)
    for suit in range(3):
        one, other = NEAR[card][SAME_RANK + suit], NEAR[card][SAME_RANK + (suit + 1) % 3]
        add_pair(row, knowledge, rival, one, other)
    below, above = NEAR[card][BELOW] & 15, NEAR[card][ABOVE] & 15
    row.put("beside_wild_rank", knowledge.info.wild in (below, above))
    row.put("cheaper_thrown", min(cheaper, 4) / 2)
    row.put("as_dear_thrown", min(rival.by_points[points], 4) / 2)
    row.put("dearer_than_last", rival.last_thrown > 0 and rival.points[rival.last_thrown] < points)
    row.put("cold", min(rival.cold[card], 4) / 2)
    row.put("warm", min(rival.warm[card], 3))
    row.put("beside_last_thrown", beside_last)
    row.put("dearer_than_least", max(0, points - rival.least_points) / 8.0)
    put_progress(row, knowledge, rival)


def add_pair(row: Row, knowledge: Knowledge, rival: Rival, one: int, other: int) -> None:
    """To the last three inputs: they hold both, hold one and may hold the other, or may both."""
    first = knowledge.copies[one] / (2 + 2 * rival.cold[one])
    second = knowledge.copies[other] / (2 + 2 * rival.cold[other])
    row.values[row.size - 3] += rival.known[one] * rival.known[other]
    row.values[row.size - 2] += rival.known[one] * second + rival.known[other] * first
    row.values[row.size - 1] += first * second


def put_near(row: Row, name: str, values: list[float], card: int, scale: float) -> None:
    """Sums over the cards next to this one, those one further, and those of its rank."""
    same_rank = 0.0
    for suit in range(3):
        same_rank += values[NEAR[card][SAME_RANK + suit]]
    row.put_near(
        name,
        scale * min(values[NEAR[card][BELOW]] + values[NEAR[card][ABOVE]], 6),
        scale * min(values[NEAR[card][TWO_BELOW]] + values[NEAR[card][TWO_ABOVE]], 6),
        scale * min(same_rank, 6),
    )


def put_card(row: Row, card: int, points: int) -> None:
    rank = card & 15
    row.put("card_is_wild", card > 0 and points == 0)
    row.put("card_points", points / 10.0)
    row.put("card_at_end", (rank in (ACE, KING)) + 0.5 * (rank in (TWO, QUEEN)))
