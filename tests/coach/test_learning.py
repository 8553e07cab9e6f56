"""Lessons, drills and the rating, against the coach and the engine."""

import random
import statistics
from collections import Counter
from dataclasses import replace

import pytest
from packs import played, rigged

from rummy_desktop.coach.choices import ABOUT_EQUAL, Choice, Grade, loss
from rummy_desktop.coach.drills import CLEAR_MARGIN, Puzzle, search
from rummy_desktop.coach.hints import weigh
from rummy_desktop.coach.lessons import LESSON_LEVEL, LESSONS
from rummy_desktop.coach.marks import marks_of
from rummy_desktop.coach.rating import LEVEL_LOSSES, Marks, on_scale, rate
from rummy_desktop.coach.review import review
from rummy_desktop.coach.themes import Theme
from rummy_desktop.engine import parse_cards
from rummy_desktop.engine.levels import LEVELS
from rummy_desktop.engine.melds import meld_kind
from rummy_desktop.engine.moves import DROP, PILE, STOCK, parse_moves


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lesson_accepts_what_the_coach_would_play_and_nothing_that_it_would_flag(lesson):
    for step in lesson.steps:
        if step.position:
            deal = step.position.deal()
        for move in parse_moves(step.computers):
            deal = deal.play(move)
        if step.meld:
            cards = parse_cards(step.meld)
            assert meld_kind(cards, deal.wild) and Counter(cards) <= Counter(deal.hands[0])
            continue
        choices = weigh(deal.view(0), LESSON_LEVEL)
        right = [move for move in parse_moves(step.right) if move in deal.legal_moves()]
        close = {c.move for c in choices if loss(choices, c.move) <= ABOUT_EQUAL}
        assert close <= set(right), step.task
        assert not any(Grade.of(loss(choices, move)).flagged for move in right), step.task
        deal = deal.play(right[0])


def found(theme, seed):
    *passed_over, (deal, puzzle) = search(theme, random.Random(seed))
    assert not any(passed_over) and deal.view(0) == puzzle.view
    return puzzle


@pytest.mark.parametrize("theme", Theme)
def test_a_fresh_position_has_its_theme_a_clear_answer_and_a_reason(theme):
    puzzle = found(theme, 3)
    choices = weigh(puzzle.view, puzzle.level)
    wrong = set(puzzle.view.legal_moves()) - set(puzzle.right)
    assert puzzle.theme() is theme and puzzle.tempting in wrong
    clear = [puzzle.tempting] if theme is Theme.HIGH_CARDS else wrong
    assert min(loss(choices, move) for move in clear) >= CLEAR_MARGIN
    assert max(loss(choices, move) for move in puzzle.right) <= Grade.INACCURACY.value
    assert puzzle.why_not(puzzle.tempting).because


@pytest.mark.parametrize(("theme", "move"), [(Theme.OPEN_PILE, PILE), (Theme.DROPPING, DROP)])
def test_the_answer_cannot_be_guessed_from_the_theme(theme, move):
    assert 3 <= sum(move in found(theme, seed).right for seed in range(12)) <= 9


@pytest.mark.parametrize("seed", range(3))
def test_a_drill_is_about_what_its_theme_says(seed):
    high, wilds = found(Theme.HIGH_CARDS, seed), found(Theme.WILDS, seed)
    assert high.best.move.card.points(high.view.wild) > high.tempting.card.points(high.view.wild)
    assert wilds.why_not(wilds.tempting).because[0].fact in ("wilds", "sequences")
    assert found(Theme.PURE_SEQUENCE, seed).view.has_drawn


def test_only_a_wide_margin_makes_a_move_wrong():
    near = [Choice(STOCK, 30), Choice(PILE, 27), Choice(DROP, -20)]
    puzzle = Puzzle(rigged().view(0), "strong", near, DROP)
    assert puzzle.right == [STOCK] and not (puzzle.is_wrong(PILE) or puzzle.is_clear_cut)
    assert puzzle.theme() is Theme.DROPPING
    assert replace(puzzle, tempting=PILE).theme() is None


def test_obvious_moves_do_not_lift_a_rating():
    won = played(rigged(open_card="QS"), "pile", "declare 8H")
    assert marks_of(review(won).decisions) == Marks(0, 0, {})
    missed = marks_of(review(played(rigged(open_card="QS"), "drop")).decisions)
    assert missed.decisions == 1 and missed.by_theme == {Theme.DROPPING: missed.lost}


def test_a_rating_weighs_decisions_and_not_deals():
    long, dropped = Marks(20, 20, {Theme.DANGER: 4}), Marks(1, 30, {Theme.DROPPING: 30})
    assert rate([long] * 4) is None
    rating = rate([long] * 4 + [dropped])
    assert rating.loss == pytest.approx(110 / 81)
    assert (rating.costliest, rating.cost) == (Theme.DROPPING, 6)
    assert rating.range[0] < rating.value < rating.range[1]


def test_a_ratings_interval_holds_the_truth_19_times_in_20():
    rng = random.Random(0)

    def covers():
        counts = [rng.randint(4, 20) for _ in range(12)]
        rating = rate([Marks(n, n * rng.gauss(2, 0.5), {}) for n in counts])
        return abs(rating.loss - 2) <= rating.interval

    assert 0.92 <= statistics.fmean(covers() for _ in range(2000)) <= 0.97


def test_the_rating_halves_with_every_point_and_a_half_lost_a_decision():
    assert [on_scale(loss) for loss in (0, 1.5, 3)] == [100, 50, 25]


def test_the_levels_stand_in_order_on_the_scale():
    values = [on_scale(LEVEL_LOSSES[level]) for level in LEVELS]
    assert values == sorted(set(values))
