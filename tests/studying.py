"""Learn without a window."""

from packs import played, rigged
from tables import Listener

from rummy_desktop.play.learn.drill_exercise import DrillExercise
from rummy_desktop.play.learn.findings import findings
from rummy_desktop.play.learn.study import Study
from rummy_desktop.storage.saved_deal import SavedDeal


def bad_drop(open_card="KC", **kept):
    """A drop of a hand that is one card from a win."""
    return SavedDeal(played(rigged(open_card=open_card), "drop"), "strong", **kept)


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
