# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
# cython: c_string_type=unicode, c_string_encoding=ascii
"""The valuer's features of a hand: its race, its risk and its shape. `total` counts the unseen."""

import cython

if not cython.compiled:
    from ....engine.search.bits import count, lowest
    from ....engine.search.survey import Survey
    from ....engine.search.windows import BIT, PRINTED_JOKER, SHORT_RUNS, WINDOW
    from .faces import (
        FACE,
        FACE_COUNT,
        NEAR,
        NEIGHBOURS,
        SAME_RANK,
        TIE,
        TWO_ABOVE,
        TWO_BELOW,
        flanks_make_run,
    )
    from .knowledge import Knowledge
    from .row import Row

BIG_CUT = 15  # points of penalty


def put_race(row: Row, knowledge: Knowledge, hand: Survey, total: float) -> None:
    """How soon the hand should be ready: what helps now, and what would help after that."""
    steps = hand.distance - 1
    helps = hand.helps if steps >= 0 else BIT[PRINTED_JOKER]
    now = then = wait = plain = dear = offered = pure_offered = meld_offered = 0.0
    best_then = helped_penalty = 0.0
    after_wild = knowledge.live(hand.then_helps(PRINTED_JOKER))
    for face in range(FACE_COUNT):
        card = FACE[face]
        copies, points = knowledge.unseen[card], knowledge.points[card]
        if helps & BIT[card]:
            offered += knowledge.offered[card]
        if hand.pure_outs & BIT[card]:
            pure_offered += knowledge.offered[card]
        if hand.meld_outs & BIT[card]:
            meld_offered += knowledge.offered[card]
        if copies <= 0 or not (helps & BIT[card] or steps < 0):
            continue
        after = knowledge.live(hand.then_helps(card))
        if points:
            plain += copies
            dear += copies * points
        else:
            after = max(after, after_wild)
        now += copies
        best_then = max(best_then, after)
        helped_penalty += copies * min(hand.then_penalty[card], knowledge.info.cap)
        then += copies * after
        wait += copies * total / (after + 3)
    row.put_one_of("distance", steps, 6, 1)
    row.put_one_of("outs", steps, 4, 3 * now / total)
    row.put_one_of("wait", steps, 4, 0.15 * total / (now + 3))
    row.put_one_of("outs_then", steps - 1, 3, 10 * then / (total * total))
    row.put_one_of(
        "wait_then", steps - 1, 3, min(0.15 * (wait + total / 3) / (now + 1), 5) * (steps > 0)
    )
    row.put_one_of("plain_outs", steps, 2, 4 * plain / total)
    row.put_one_of("outs_offered", steps, 3, 5 * offered)
    row.put("pure_outs_offered", 8 * pure_offered)
    row.put("meld_outs_offered", 5 * meld_offered)
    row.put("points_of_outs", dear / 150)
    row.put("wild_helps", helps >> PRINTED_JOKER)
    row.put("outs_after_wild", 3 * after_wild / total * (steps > 0))
    row.put("pure_helps", 6 * knowledge.live(hand.pure_helps) / total)
    row.put("pure_outs", 6 * knowledge.live(hand.pure_outs) / total)
    row.put("pure_outs_that_help", 6 * knowledge.live(hand.pure_outs & helps) / total)
    row.put("meld_outs", 4 * knowledge.live(hand.meld_outs) / total)
    row.put("meld_outs_that_help", 4 * knowledge.live(hand.meld_outs & helps) / total)
    row.put("best_outs_then", 3 * best_then / total)
    row.put("penalty_once_helped", helped_penalty / (now + 0.1) / 50)
    put_runs(row, knowledge, hand, total)


def put_runs(row: Row, knowledge: Knowledge, hand: Survey, total: float) -> None:
    """The runs of three that the hand has, lacks one card of, and lacks two of."""
    made = draws = far_draws = 0.0
    in_draws = 0
    for index in range(SHORT_RUNS):
        gaps = WINDOW[index] & ~hand.once
        if not gaps:
            made += 1
        elif not gaps & (gaps - 1):
            draws += min(knowledge.unseen[lowest(gaps)], 1)
            in_draws |= WINDOW[index] & hand.once
        elif gaps != WINDOW[index]:
            far_draws += (
                knowledge.unseen[lowest(gaps)] * knowledge.unseen[lowest(gaps & (gaps - 1))]
            )
    has_pure = made > 0
    row.put("runs_made", min(made, 5) / 3)
    row.put_one_of("run_draws", has_pure, 2, draws / 4)
    row.put_one_of("far_run_draws", has_pure, 2, 150 * far_draws / (total * total))
    row.put_one_of("cards_in_draws", has_pure, 2, count(in_draws) / 6.0)
    row.put("wilds_in_draws", count(in_draws & knowledge.wild_cards))
    row.put("wait_for_pure", 0 if has_pure else 0.05 * total / (knowledge.live(hand.pure_outs) + 2))


def put_risk(row: Row, knowledge: Knowledge, hand: Survey, total: float) -> None:
    """What losing would cost: now, and after one more draw."""
    capped = min(hand.penalty, knowledge.info.cap)
    with_wild = min(hand.then_penalty[PRINTED_JOKER], knowledge.info.cap)
    expected = big = pure = pure_outs = offered = 0.0
    for face in range(FACE_COUNT):
        card = FACE[face]
        copies, points = knowledge.unseen[card], knowledge.points[card]
        after = min(hand.then_penalty[card], knowledge.info.cap)
        if not points:
            after = min(after, with_wild)
        expected += copies * after
        big += copies * (capped - after >= BIG_CUT)
        offered += knowledge.offered[card] * (capped - after)
        if hand.pure_outs & BIT[card]:
            pure += copies * after
            pure_outs += copies
    row.put_one_of("scoring", hand.scoring, 3, 1)
    row.put_one_of("penalty", hand.scoring, 3, capped / 50.0)
    row.put("over_the_cap", (hand.penalty - capped) / 20.0)
    row.put("penalty_after_draw", expected / total / 50)
    row.put("cut_by_draw", (capped - expected / total) / 8)
    row.put("cut_by_shedding", (hand.penalty - hand.shed_penalty) / 10.0)
    row.put("cut_by_wild", (capped - with_wild) / 25.0)
    row.put("big_cuts", 4 * big / total)
    row.put("cut_offered", offered / 6)
    row.put("threatened_penalty", knowledge.threat * capped / 4)
    row.put("penalty_after_pure_out", (pure + capped / 10.0) / (pure_outs + 0.1) / 50)
    row.put("unmelded_points", hand.unmelded / 50.0)


def put_shape(row: Row, knowledge: Knowledge, hand: Survey, total: float) -> None:
    """How the cards hang together, whether or not the best plans use them."""
    all_points = twins = in_runs = in_sets = room = 0.0
    lone = lone_points = lone_wanted = lone_room = 0.0
    paired = pair_points = pair_outs = set_outs = 0.0
    safest = 0.4
    dearest = next_dearest = dearest_lone = 0
    pair_wanted = loose_fatal = 0.0
    left = hand.once
    while left:
        card = lowest(left)
        left &= left - 1
        points = knowledge.points[card]
        all_points += points * (2 if hand.twice & BIT[card] else 1)
        in_run = False
        outs = 0.0
        for place in range(TWO_BELOW, TWO_ABOVE):
            low, high = NEAR[card][place], NEAR[card][place + 1]
            if low and high and flanks_make_run(card, place):
                if hand.once & BIT[low] and hand.once & BIT[high]:
                    in_run = True
                if hand.once & BIT[low]:
                    outs += knowledge.unseen[high]
                if hand.once & BIT[high]:
                    outs += knowledge.unseen[low]
        in_runs += in_run
        pair_outs += 0 if in_run else outs
        if not points:
            continue
        mates = 0
        spare = nearby = 0.0
        for place in range(NEIGHBOURS):
            other = NEAR[card][place]
            if hand.once & BIT[other]:
                mates += place >= SAME_RANK
            else:
                nearby += TIE[place] * knowledge.unseen[other]
                spare += knowledge.unseen[other] * (place >= SAME_RANK)
        twins += (hand.twice & BIT[card]) != 0
        in_sets += mates > 1 and not in_run
        if in_run or mates > 1:
            continue
        room += nearby
        loose_fatal += knowledge.rival.fatal[card]
        next_dearest = max(next_dearest, min(dearest, points))
        dearest = max(dearest, points)
        set_outs += spare * mates
        if outs > 0 or spare * mates > 0:
            paired += 1
            pair_points += points
            pair_wanted += knowledge.rival.wanted[card]
        else:
            lone += 1
            lone_points += points
            dearest_lone = max(dearest_lone, points)
            lone_room += nearby
            lone_wanted += knowledge.rival.wanted[card]
            safest = min(safest, knowledge.rival.wanted[card])
    wilds = count(hand.once & knowledge.wild_cards) + count(hand.twice & knowledge.wild_cards)
    row.put_one_of("wilds", wilds, 5, 1)
    row.put("all_points", all_points / knowledge.info.cap)
    row.put("twins", twins / 2)
    row.put("lone_cards", lone / 3)
    row.put("lone_points", lone_points / 20)
    row.put("lone_wanted", lone_wanted)
    row.put("safest_lone", 3 * safest)
    row.put("lone_room", 4 * lone_room / total)
    row.put("room", room / total)
    row.put("in_runs", in_runs / 5)
    row.put("in_sets", in_sets / 4)
    row.put("in_pairs", paired / 5)
    row.put("pair_points", pair_points / 40)
    row.put("pair_outs", 5 * pair_outs / total)
    row.put("set_outs", 5 * set_outs / total)
    row.put("pair_wanted", pair_wanted)
    row.put("loose_fatal", min(4 * loose_fatal, 4))
    row.put("dearest_loose", dearest / 10.0)
    row.put("next_dearest_loose", next_dearest / 10.0)
    row.put("dearest_lone", dearest_lone / 10.0)
