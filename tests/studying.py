"""Learn without a window."""

from packs import played, rigged
from tables import Listener

from rummy_desktop.play.learn.drill_exercise import DrillExercise
from rummy_desktop.play.learn.findings import findings
from rummy_desktop.play.learn.study import Study
from rummy_desktop.storage.saved_deal import SavedDeal


def open_to(card="JS"):
    """JS, 8S or QH makes a first pure sequence, which `casual` sometimes overlooks."""
    return rigged("9S 10S JH KH 2C 2D 6H 9C 4S 4D 6D JK AD", open_card=card)


def bad_drop(open_card="JS", **kept):
    return SavedDeal(played(open_to(open_card), "drop"), "strong", **kept)


def finish(study, store):
    """Gives the tasks that the study asked for."""
    tasks = []
    while task := study.next_task():
        *_, found = findings(store, task)
        study.keep(task, found)
        tasks.append(task)
    return tasks


def studied(table):
    finish(study := Study(table.history.store), table.history.store)
    return study, study.schedule


def find_next(exercise):
    while exercise.needs_drill:
        *_, drill = exercise.search()
        exercise.take(drill)
    return exercise


def posed(schedule, theme=None):
    exercise = DrillExercise(theme, Listener())
    exercise.follow(schedule)
    return find_next(exercise)
