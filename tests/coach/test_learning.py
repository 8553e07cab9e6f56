"""Lessons, drills and the rating, against the coach and the engine."""

import random
import statistics
from collections import Counter
from dataclasses import replace
from itertools import islice
from threading import Event

import pytest
from packs import played, rigged

from rummy_desktop.coach.choices import ABOUT_EQUAL, Choice, Grade, loss
from rummy_desktop.coach.drill_positions import booked_positions
from rummy_desktop.coach.drills import CLEAR_MARGIN, Puzzle, puzzle_at
from rummy_desktop.coach.fresh_drills import drill_about, search
from rummy_desktop.coach.hints import weigh
from rummy_desktop.coach.lesson import objection
from rummy_desktop.coach.lessons import LESSON_LEVEL, LESSONS
from rummy_desktop.coach.marks import marks_of
from rummy_desktop.coach.rating import LEVEL_LOSSES, Marks, on_scale, rate
from rummy_desktop.coach.review import review
from rummy_desktop.coach.themes import Difficulty, Theme
from rummy_desktop.engine import Deal, Move, parse_cards
from rummy_desktop.engine.levels import LEVELS
from rummy_desktop.engine.melds import meld_kind
from rummy_desktop.engine.moves import DROP, PILE, STOCK, parse_moves
from rummy_desktop.opponent import make_player


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lesson_accepts_what_the_coach_would_play_and_nothing_that_it_would_flag(lesson):
    for step in lesson.steps:
        if step.position:
            deal = (position := step.position).deal()
            assert sorted(sum(position.groups, ())) == sorted(deal.hands[0])
        for move in parse_moves(step.computers):
            deal = deal.play(move)
        if step.meld:
            cards = parse_cards(step.meld)
            assert meld_kind(cards, deal.wild) and Counter(cards) <= Counter(deal.hands[0])
            continue
        choices = weigh(position.view(deal), LESSON_LEVEL)
        right = [move for move in parse_moves(step.right) if move in deal.legal_moves()]
        close = {c.move for c in choices if loss(choices, c.move) <= ABOUT_EQUAL}
        assert close <= set(right), step.task
        assert not any(Grade.of(loss(choices, move)).flagged for move in right), step.task
        deal = deal.play(right[0])


def test_no_end_of_the_hand_solves_the_lessons_discards():
    steps = [
        step for lesson in LESSONS for step in lesson.steps if step.position and step.position.laid
    ]
    for end in (0, -1):
        assert not any(f"discard {s.position.groups[end][end]}" in s.right for s in steps)
    assert len(steps) >= 8


@pytest.mark.parametrize(
    ("card", "said", "nudged"), [("JK", "JK is wild", False), ("9C", "9C goes with 10C", True)]
)
def test_a_wrong_move_in_a_lesson_is_answered_for_itself(card, said, nudged):
    step = LESSONS[3].steps[1]
    answer = str(objection(step.position.deal().view(0), Move.parse(f"discard {card}"), step))
    assert answer.startswith(said) and (str(step.nudge) in answer) == nudged


def found(theme, seed, difficulty=Difficulty.MEDIUM):
    (hurry := Event()).set()
    *passed_over, (game, puzzle) = search(theme, difficulty, random.Random(seed), hurry)
    assert not any(passed_over) and game.view(0) == puzzle.view
    return puzzle


@pytest.mark.parametrize("theme", Theme)
def test_a_fresh_position_has_its_theme_few_answers_and_a_trap_that_a_level_falls_for(theme):
    puzzle = found(theme, 3)
    view, choices = puzzle.view, weigh(puzzle.view, puzzle.level)
    assert puzzle.theme() is theme and loss(choices, puzzle.tempting) >= CLEAR_MARGIN
    assert sum(loss(choices, move) < CLEAR_MARGIN for move in view.legal_moves()) <= 3
    players = [make_player("strong"), *(make_player("casual", seed) for seed in range(8))]
    assert puzzle.tempting in [player.choose(view) for player in players]
    assert (puzzle.difficulty is Difficulty.HARD) == puzzle.is_wrong(players[0].choose(view))


@pytest.mark.parametrize(("theme", "move"), [(Theme.OPEN_PILE, PILE), (Theme.DROPPING, DROP)])
def test_the_answer_cannot_be_guessed_from_the_theme(theme, move):
    puzzles = [found(theme, seed) for seed in range(12)]
    assert 3 <= sum(move in puzzle.accepted for puzzle in puzzles) <= 9
    if theme is Theme.DROPPING:
        tables = {(one.view.standings.format.name, len(one.view.seats) == 6) for one in puzzles}
        assert tables == {("points-table", True), ("pool-101", False)}


def test_a_position_is_no_drill_with_many_answers_or_a_trap_that_tempts_nobody():
    assert puzzle_at(rigged().view(0), "strong", DROP).theme() is None
    puzzle = found(Theme.MELDS, 3)
    level = [Choice(c.move, 0 if c.move == puzzle.tempting else 30) for c in puzzle.choices]
    assert replace(puzzle, choices=sorted(level, key=lambda c: -c.points)).theme() is None


def test_a_position_is_no_drill_if_an_answer_breaks_a_meld():
    view = Deal.numbered(184).play(STOCK).view(0)
    puzzle = puzzle_at(view, "strong", Move.parse("discard KH"))
    assert len(puzzle.accepted) == 3 and puzzle.difficulty and puzzle.theme() is None


def test_throwing_a_second_copy_solves_few_drills():
    puzzles = [found(Theme.PURE_SEQUENCE, seed) for seed in range(8)]
    solved = [any(one.view.hand.count(m.card) > 1 for m in one.accepted) for one in puzzles]
    assert sum(solved) <= 3


def test_a_search_holds_out_for_its_grade_until_the_player_waits():
    hurry = Event()
    steps = search(Theme.OPEN_PILE, None, random.Random(3), hurry)  # no drill has that grade
    assert not any(islice(steps, 200))
    hurry.set()
    assert any(islice(steps, 20))


@pytest.mark.parametrize("theme", Theme)
def test_the_book_of_drills_is_fresh(theme):
    games = islice(booked_positions(theme, None, random.Random(1), ()), 20)
    assert sum(drill_about(theme, game) is not None for game in games) >= 16


@pytest.mark.parametrize("grade", Difficulty)
def test_a_player_who_waits_gets_a_drill_of_their_grade(grade):
    assert [found(Theme.MELDS, seed, grade).difficulty for seed in range(6)] == [grade] * 6


def test_the_book_does_not_repeat_a_game_just_shown():
    def first(met):
        return next(booked_positions(Theme.MELDS, Difficulty.EASY, random.Random(1), met)).number

    assert first({first(())}) != first(())


def test_a_drill_on_danger_names_it_whatever_wrong_card_is_thrown():
    puzzles = [found(Theme.DANGER, seed) for seed in range(6)]
    told = [one for one in puzzles if "may be what" in str(one.why_not(one.tempting).sentence)]
    assert told and all("may be what" in str(p.advice(p.choices[-1].move).sentence) for p in told)


def test_a_sliver_of_a_chance_in_a_match_makes_no_drill():
    puzzles = (found(Theme.DROPPING, seed) for seed in range(20))
    puzzle = next(one for one in puzzles if one.best.match_chance is not None)
    faint = [replace(c, match_chance=c.match_chance / 100) for c in puzzle.choices]
    assert puzzle.theme() and not replace(puzzle, choices=faint).theme()


def test_a_drop_in_the_pool_lesson_shows_in_the_total():
    position = LESSONS[-1].steps[0].position
    assert position.view(position.deal().play(DROP)).standings.totals[0] == 78


def test_an_answer_that_is_only_close_is_set_against_the_best():
    near = [Choice(STOCK, 30), Choice(PILE, 27), Choice(DROP, -20)]
    puzzle = Puzzle(rigged().view(0), "strong", near, DROP)
    assert [puzzle.advice(move).rival for move in (STOCK, PILE)] == [DROP, PILE]


def test_only_a_wide_margin_makes_a_move_wrong():
    near = [Choice(STOCK, 30), Choice(PILE, 27), Choice(DROP, -20)]
    puzzle = Puzzle(rigged().view(0), "strong", near, DROP)
    assert (puzzle.right, puzzle.accepted) == ([STOCK], [STOCK, PILE])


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
