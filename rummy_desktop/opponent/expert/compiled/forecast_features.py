# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
# cython: c_string_type=unicode, c_string_encoding=ascii
"""The forecaster's features. They are few, since it learns from results, which are noisy."""

import cython

if not cython.compiled:
    from ....engine.search.survey import Survey
    from .knowledge import Knowledge
    from .row import Row
    from .scores import DEALS, POOL
    from .stakes import RESULTS, VALUE, WIN_CHANCE, Stakes

CAP = 80.0


def put_outputs(row: Row, outputs: list[float]) -> None:
    """The valuer's own, which the forecaster corrects."""
    row.put_one_of("valued", 0, RESULTS + 1, 0)
    for at in range(RESULTS + 1):
        row.values[row.size - RESULTS - 1 + at] = outputs[at]


def put_position(row: Row, knowledge: Knowledge, hand: Survey, thrown: int) -> None:
    turns = knowledge.info.turns[knowledge.seat]
    row.put_one_of("level", knowledge.level, 4, 1)
    row.put_one_of("rivals", knowledge.rivals - 1, 5, 1)
    row.put("more_rivals", (knowledge.rivals - 1) / 2.0)
    row.put("rivals_undrawn", knowledge.undrawn / 2.0)
    row.put("rivals_within_2", knowledge.within[1])
    row.put("forfeits", knowledge.pot / CAP)
    row.put("wilds_locked", knowledge.info.locks_wilds)
    row.put("may_drop", knowledge.info.may_drop)
    row.put("dearer_drop", knowledge.info.first_drop / 5.0 - 4)
    row.put("has_discarded", thrown > 0)
    row.put("turns_to_1", min(turns, 1))
    row.put("turns_to_12", min(turns, 12) / 6.0)
    row.put("distance", min(hand.distance, 6) / 3.0)
    row.put("penalty", min(hand.penalty / CAP, 1))
    row.put("no_pure_sequence", not hand.scoring)


def put_slopes(row: Row, knowledge: Knowledge, outputs: list[float]) -> None:
    """Weak rivals widen the gap between good and poor hands, and more so at a full table."""
    level, crowd = knowledge.level, (knowledge.rivals - 1) / 2.0
    row.put_one_of("value_by_level", level, 4, outputs[VALUE])
    row.put_one_of("win_chance_by_level", level, 4, 2 * outputs[WIN_CHANCE])
    row.put_one_of("crowd_by_level", level, 4, crowd)
    row.put_one_of("crowded_win_chance_by_level", level, 4, 2 * crowd * outputs[WIN_CHANCE])


def put_match(row: Row, knowledge: Knowledge, stakes: Stakes) -> None:
    """The standings change how everyone plays on, and above all who drops."""
    may_yet_drop = 0.0
    for seat in range(knowledge.info.seats):
        undrawn = knowledge.info.playing[seat] and not knowledge.info.turns[seat]
        if undrawn and seat != knowledge.seat:
            may_yet_drop += stakes.scores.survives(seat, knowledge.info.first_drop)
    row.put("pool", stakes.scores.scheme == POOL)
    row.put("deals", stakes.scores.scheme == DEALS)
    row.put("pool_rivals_may_yet_drop", (stakes.scores.scheme == POOL) * may_yet_drop / 2)
    row.put("saved_by_least_loss", max(0, min(stakes.saved_by_least_loss, 1)))
    row.put("saved_by_later_drop", 2 * max(0, min(stakes.saved_by_later_drop, 1)))
