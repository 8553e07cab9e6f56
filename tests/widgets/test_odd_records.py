"""No legal record, however odd, breaks the hint, the review, the replay, the rating or a drill."""

import json
import os
import random
from dataclasses import replace

import pytest
from records import KINDS, odd_record
from studying import find_next, finish, posed

from rummy_desktop.coach.hints import hint, weigh
from rummy_desktop.coach.rating import FEWEST_DEALS, PERFECT, rate
from rummy_desktop.engine.events import Happened
from rummy_desktop.models.language import say
from rummy_desktop.models.table import TableModel
from rummy_desktop.play.commands import moves_of_person
from rummy_desktop.play.learn.study import Study
from rummy_desktop.play.reviewing import positions_in
from rummy_desktop.storage.files import read_deal, write_deal
from rummy_desktop.tools import cli
from rummy_desktop.tools.robot import pause, wait_until
from rummy_desktop.widgets.dialogs.replay import ReplayDialog
from rummy_desktop.widgets.panels.advice_card import AdviceCard

RECORDS = int(os.environ.get("RUMMY_RECORDS", "3"))  # of each kind
LOOKED_AT = 6  # positions of each deal, and always its last


def some(items, rng):
    return [*rng.sample(items[:-1], min(LOOKED_AT, len(items) - 1)), items[-1]] if items else []


def check_hints(robot, saved, rng):
    model = TableModel(saved.view(0))
    card = AdviceCard(model, robot.game.workers)
    views = [one.view(0) for one in positions_in(saved).values() if one.view(0).to_move]
    for view in some(views, rng):
        model.advise(hint(view, weigh(view, saved.level_faced), saved.level_faced))
        assert model.advised in view.legal_moves() and card.title.text()


def check_review(robot, saved, rng):
    robot.window.pages.show_review(saved)
    model = robot.window.pages.review
    wait_until(lambda: model.review, "the review", seconds=300)
    assert len(model.review.decisions) == moves_of_person(saved.deal)
    for at in some(range(len(model.review.decisions)), rng):
        model.show_decision(at)
        assert robot.window.review.advice.title.text() and model.review.decisions[at].loss >= 0
    robot.window.grab()
    robot.window.pages.show_table()


def check_replay(robot, saved, rng):
    replay = ReplayDialog(saved.deal, False, robot.window)
    for at in some(range(replay.slider.maximum() + 1), rng):
        replay.slider.setValue(at)
        assert replay.caption.text().startswith(f"{at} / ")
    replay.grab()
    replay.deleteLater()


def check_learn(store, rng):
    finish(study := Study(store), store)
    if study.rated:
        assert 0 <= rate(study.rated * FEWEST_DEALS).value <= PERFECT
    exercise = posed(study.schedule) if study.schedule.due() else None
    for _ in study.schedule.due()[:LOOKED_AT]:
        assert not find_next(exercise).drill.fresh
        exercise.request(rng.choice(exercise.view.legal_moves()))
        assert say(exercise.verdict) and say(exercise.advice.sentence)
        exercise.go_on()


@pytest.mark.parametrize("seed", range(RECORDS))
@pytest.mark.parametrize("kind", KINDS)
def test_a_legal_record_goes_through_everything(launch, tmp_path, capsys, kind, seed):
    rng, robot = random.Random(f"{kind} {seed}"), launch()
    whole = odd_record(kind, rng)
    write_deal(path := tmp_path / "odd.rummy", whole)
    assert read_deal(path).game == whole.game
    for index in some(range(whole.deal_count), rng)[-3:]:
        saved = whole.at_deal(index)
        check_hints(robot, saved, rng)
        check_replay(robot, saved, rng)
        if moves_of_person(saved.deal):
            check_review(robot, saved, rng)
    robot.game.store.save(replace(whole, given_up=whole.given_up or not whole.finished))
    check_learn(robot.game.store, rng)
    assert cli.main(["replay", str(path)]) == cli.main(["review", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[-1])
    robot.window.files.open(path)
    pause(20)
    robot.window.grab()


def test_the_records_have_every_kind_of_event():
    records = [
        odd_record(kind, random.Random(f"{kind} {seed}")) for kind in KINDS for seed in range(3)
    ]
    deals = [saved.at_deal(at).deal for saved in records for at in range(saved.deal_count)]
    mine = {event.kind for deal in deals for event in deal.events if event.seat == 0}
    assert mine | {Happened.REFILLED} == set(Happened) and any(deal.refills for deal in deals)
