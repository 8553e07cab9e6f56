# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True, cpow=True, initializedcheck=False
# cython: c_string_type=unicode, c_string_encoding=ascii
"""The reader: from another player's moves, what each card is to them."""

import cython

if not cython.compiled:
    from .faces import (
        ABOVE,
        ACE,
        BELOW,
        FACE,
        FACE_COUNT,
        KING,
        NEAR,
        QUEEN,
        SAME_RANK,
        TWO,
        TWO_ABOVE,
        TWO_BELOW,
        flanks_make_run,
    )
    from .knowledge import Knowledge
    from .network import Network, chance
    from .rival import Rival
    from .row import Row

# The reader's outputs
HOLDS, WANTS, WINS_ON, THROWS_NEXT, OUTPUTS = 0, 1, 2, 3, 4


def read(knowledge: Knowledge, reader: Network, row: Row) -> None:
    """Fill in the reader's chances, and weigh the unseen cards by their odds of being drawn."""
    if not cython.compiled:
        logits = [0.0] * OUTPUTS
    total = likely = 0.0
    for face in range(FACE_COUNT):
        card = FACE[face]
        put_signs(row, knowledge, knowledge.rival, card)
        reader.run(row.values, logits)
        knowledge.odds[card] = 1.001 - chance(logits[HOLDS])
        knowledge.rival.wanted[card] = chance(logits[WANTS])
        knowledge.rival.fatal[card] = chance(logits[WINS_ON])
        knowledge.rival.offered[card] = chance(logits[THROWS_NEXT])
        total += knowledge.unseen[card]
        likely += knowledge.unseen[card] * knowledge.odds[card]
    knowledge.their_outs = knowledge.threat = 0
    for face in range(FACE_COUNT):
        card = FACE[face]
        knowledge.odds[card] *= (total + 0.001) / (likely + 0.001)
        knowledge.unseen[card] *= knowledge.odds[card]
        knowledge.their_outs += knowledge.unseen[card] * knowledge.rival.wanted[card] / (total + 1)
        knowledge.threat += knowledge.unseen[card] * knowledge.rival.fatal[card] / (total + 1)


def put_signs(row: Row, knowledge: Knowledge, rival: Rival, card: int) -> None:
    """The reader's features for one card."""
    points = rival.points[card]
    cheaper = 0.0
    for lower in range(points):
        cheaper += rival.by_points[lower]
    row.size = 0
    put_card(row, card, points)
    row.put("is_ace", card & 15 == ACE)
    row.put("unseen", knowledge.unseen[card] / 2)
    row.put("all_seen", knowledge.unseen[card] == 0)
    row.put("ever_thrown", rival.ever_threw[card])
    row.put("last_thrown", card == rival.last_thrown)
    row.put("passed", rival.passed[card])
    row.put("known", rival.known[card])
    put_near(row, "known_near", rival.known, card, 1)
    put_near(row, "thrown_near", rival.threw, card, 1)
    put_near(row, "ever_thrown_near", rival.ever_threw, card, 1)
    put_near(row, "passed_near", rival.passed, card, 1)
    put_near(row, "unseen_near", knowledge.unseen, card, 0.3)
    row.put_one_of("run_partners", 0, 3, 0)
    for place in range(TWO_BELOW, TWO_ABOVE):
        if flanks_make_run(card, place):
            add_pair(row, knowledge, rival, NEAR[card][place], NEAR[card][place + 1])
    row.put_one_of("set_partners", 0, 3, 0)
    for suit in range(3):
        one, other = NEAR[card][SAME_RANK + suit], NEAR[card][SAME_RANK + (suit + 1) % 3]
        add_pair(row, knowledge, rival, one, other)
    below, above = NEAR[card][BELOW] & 15, NEAR[card][ABOVE] & 15
    row.put("beside_wild_rank", knowledge.wild in (below, above))
    row.put("cheaper_thrown", min(cheaper, 4) / 2)
    row.put("as_dear_thrown", min(rival.by_points[points], 4) / 2)
    row.put("dearer_than_last", rival.last_thrown > 0 and rival.points[rival.last_thrown] < points)
    row.put("cold", min(rival.cold[card], 4) / 2)
    row.put("warm", min(rival.warm[card], 3))
    row.put("turns_to_4", min(rival.turns, 4) / 4.0)
    row.put("turns_to_16", min(rival.turns, 16) / 8.0)
    row.put("unseen_wilds", knowledge.live(knowledge.wild_cards) / 6)
    rival.put_habits(row)


def add_pair(row: Row, knowledge: Knowledge, rival: Rival, one: int, other: int) -> None:
    """To the last three inputs: they hold both, hold one and may hold the other, or may both."""
    first = knowledge.unseen[one] / (2 + 2 * rival.cold[one])
    second = knowledge.unseen[other] / (2 + 2 * rival.cold[other])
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


def signs(knowledge: Knowledge, card: int, naming: bool = False) -> Row:
    row = Row(naming)
    put_signs(row, knowledge, knowledge.rival, card % 64)
    return row
