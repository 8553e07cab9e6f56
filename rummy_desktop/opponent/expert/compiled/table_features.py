# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
# cython: c_string_type=unicode, c_string_encoding=ascii
"""The valuer's features of the table: the stage of the deal, and the danger of a discard."""

import cython

if not cython.compiled:
    from ....engine.search.windows import POINTS
    from .faces import KING, TWO
    from .knowledge import Knowledge
    from .reading import put_card, put_near
    from .row import Row

LAST_CARDS = 8


def put_stage(row: Row, knowledge: Knowledge, stock: int, total: float) -> None:
    """How far the deal has come, and what the next player's moves say of their hand."""
    turns = knowledge.rival.turns
    row.put("rivals_ahead", 1.0 * knowledge.ahead / max(knowledge.rivals, 1))
    row.put("turns_to_1", min(turns, 1))
    row.put("turns_to_3", min(turns, 3) / 3.0)
    row.put("turns_to_6", min(turns, 6) / 6.0)
    row.put("turns_to_12", min(turns, 12) / 12.0)
    row.put("stock_used", 1 - 1.0 * stock / knowledge.info.full_stock)
    last_stock = knowledge.info.refills == knowledge.info.most_refills
    row.put_one_of("stock_ending", last_stock, 2, 1.0 * max(0, LAST_CARDS - stock) / LAST_CARDS)
    row.put("unseen_wilds", 10 * knowledge.live(knowledge.wild_cards) / total)
    row.put("threat", 8 * knowledge.threat)
    row.put("their_outs", 3 * knowledge.their_outs)
    row.put("wild_rank_points", POINTS[knowledge.info.wild] / 10.0)
    row.put("wild_rank_at_end", knowledge.info.wild <= TWO or knowledge.info.wild == KING)
    knowledge.rival.put_habits(row)


def put_table(row: Row, knowledge: Knowledge, penalty: int) -> None:
    """The rules, who is still playing and how near they are, and what there is to win."""
    cap = 1.0 * knowledge.info.cap
    row.put("wilds_locked", knowledge.info.locks_wilds)
    row.put("may_drop", knowledge.info.may_drop)
    row.put("dearer_drop", 4 * (knowledge.info.later_drop / cap - 0.5))
    row.put(
        "saved_by_drop",
        knowledge.info.may_drop * max(0, penalty - knowledge.info.later_drop) / cap,
    )
    row.put("refilled", min(knowledge.info.refills, 1))
    row.put_one_of("rivals", knowledge.rivals - 1, 5, 1)
    row.put("more_rivals", (knowledge.rivals - 1) / 2.0)
    row.put("rivals_undrawn", knowledge.undrawn / 2.0)
    row.put("forfeits", knowledge.pot / cap)
    row.put("their_penalties", knowledge.their_penalties)
    row.put("rivals_within_1", 2 * knowledge.within[0])
    row.put("rivals_within_2", knowledge.within[1])
    row.put("rivals_within_3", knowledge.within[2] / 2)
    row.put("penalty_at_stake", 2 * knowledge.within[0] * penalty / cap)
    row.put("next_within_1", 2 * knowledge.rival.within[0])
    row.put("next_within_2", knowledge.rival.within[1])
    row.put("next_penalty", 2 * knowledge.rival.penalty)


def put_danger(row: Row, knowledge: Knowledge, card: int, penalty: int) -> None:
    """How much the next player may want the discard. With card 0, none, it is all zeros."""
    wanted, fatal = knowledge.rival.wanted[card], knowledge.rival.fatal[card]
    points = knowledge.points[card]
    if knowledge.info.locks_wilds and not points:
        wanted = fatal = 0
    row.put("has_discarded", card > 0)
    put_card(row, card, points)
    row.put("card_wanted", min(4 * wanted, 4))
    row.put("card_fatal", min(15 * fatal, 6))
    row.put("card_fatal_cost", min(fatal * penalty / 3, 6))
    row.put("card_wanted_points", wanted * points / 3)
    row.put("card_wanted_near", 6 * wanted * knowledge.rival.within[1])
    row.put("card_wanted_penalty", 6 * wanted * knowledge.rival.penalty)
    row.put("card_unseen", knowledge.copies[card] / 2)
    row.put("card_cold", min(knowledge.rival.cold[card], 3) / 2)
    put_near(row, "card_known_near", knowledge.rival.known, card, 1)
