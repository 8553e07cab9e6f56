# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True, cpow=True, initializedcheck=False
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
    """How far the deal has come, and what the other player's moves say of their hand."""
    turns = knowledge.rival.turns
    row.put("moves_second", knowledge.moves_second)
    row.put("turns_to_1", min(turns, 1))
    row.put("turns_to_3", min(turns, 3) / 3.0)
    row.put("turns_to_6", min(turns, 6) / 6.0)
    row.put("turns_to_12", min(turns, 12) / 12.0)
    row.put("stock_used", 1 - 1.0 * stock / knowledge.full_stock)
    row.put("stock_ending", 1.0 * max(0, LAST_CARDS - stock) / LAST_CARDS)
    row.put("unseen_wilds", 10 * knowledge.live(knowledge.wild_cards) / total)
    row.put("threat", 8 * knowledge.threat)
    row.put("their_outs", 3 * knowledge.their_outs)
    row.put("wild_rank_points", POINTS[knowledge.wild] / 10.0)
    row.put("wild_rank_at_end", knowledge.wild <= TWO or knowledge.wild == KING)
    knowledge.rival.put_habits(row)


def put_danger(row: Row, knowledge: Knowledge, card: int, penalty: int) -> None:
    """How much the other player may want the discard. With card 0, none, it is all zeros."""
    wanted, fatal = knowledge.rival.wanted[card], knowledge.rival.fatal[card]
    points = knowledge.rival.points[card]
    row.put("has_discarded", card > 0)
    put_card(row, card, points)
    row.put("card_wanted", min(4 * wanted, 4))
    row.put("card_fatal", min(15 * fatal, 6))
    row.put("card_fatal_cost", min(fatal * penalty / 3, 6))
    row.put("card_wanted_points", wanted * points / 3)
    row.put("card_unseen", knowledge.unseen[card] / 2)
    row.put("card_cold", min(knowledge.rival.cold[card], 3) / 2)
    put_near(row, "card_known_near", knowledge.rival.known, card, 1)
