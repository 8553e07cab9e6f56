import threading

import pytest
import shiboken6
from PySide6.QtCore import QObject

from rummy_desktop.engine.message import Message, RummyError
from rummy_desktop.models.worker import Worker, Workers, delete_later
from rummy_desktop.tools.robot import pause, wait_until


@pytest.fixture
def workers(qapp):
    yield (workers := Workers())
    workers.stop()


class Held:
    """Work that goes on until it is let go."""

    def __init__(self):
        self.begun, self.go, self.ended = (threading.Event() for _ in range(3))

    def __call__(self):
        self.begun.set()
        self.go.wait(10)
        self.ended.set()
        return "late"


def test_only_the_latest_job_is_answered_and_on_the_windows_thread(workers):
    worker, answers, held = Worker(workers, workers), [], Held()
    worker.submit(held, answers.append)
    assert held.begun.wait(10)
    worker.submit(threading.get_ident, lambda ident: answers.append((ident, threading.get_ident())))
    wait_until(lambda: not worker.busy, "the answer")
    held.go.set()
    assert held.ended.wait(10)
    pause(20)
    ((worked_on, answered_on),) = answers
    assert worked_on != answered_on == threading.get_ident()


@pytest.mark.parametrize("delete", [shiboken6.delete, delete_later])
def test_an_owner_may_be_deleted_while_its_work_runs(workers, qapp, delete):
    owner, answers, held = QObject(), [], Held()
    Worker(workers, owner).submit(held, answers.append)
    assert held.begun.wait(10)
    held.go.set()
    assert held.ended.wait(10)
    delete(owner)
    pause(20)
    assert not answers and not shiboken6.isValid(owner)


def test_stopping_waits_for_the_work_and_takes_no_more(workers):
    worker, answers, held = Worker(workers, workers), [], Held()
    worker.submit(held, answers.append)
    assert held.begun.wait(10)
    threading.Timer(0.05, held.go.set).start()
    workers.stop()
    assert held.ended.is_set()
    worker.submit(lambda: answers.append("worked"), answers.append)
    pause(20)
    assert not answers and not worker.busy


def test_bad_input_is_refused_and_anything_else_is_a_fault(workers, qtbot):
    worker, heard = Worker(workers, workers), []

    def refuse():
        raise RummyError(Message("It is empty."))

    with qtbot.captureExceptions() as faults:
        for work in (refuse, lambda: 1 / 0):
            worker.submit(work, heard.append, lambda: heard.append("failed"), heard.append)
            wait_until(lambda: not worker.busy, "the answer")
    assert list(map(str, heard)) == ["It is empty.", "failed"]
    assert [kind for kind, _, _ in faults] == [ZeroDivisionError]
