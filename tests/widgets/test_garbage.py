import gc
import threading

from rummy_desktop.models.garbage import collect_on_this_thread
from rummy_desktop.tools.robot import pause


def test_cycles_are_collected_on_the_windows_thread_only(launch):
    gc.enable()  # as in a new process
    collect_on_this_thread.cache_clear()
    launch()
    threads = []

    class Cycle:
        def __init__(self):
            self.itself = self

        def __del__(self):
            threads.append(threading.current_thread())

    def litter():
        for _ in range(10_000):
            Cycle()

    other = threading.Thread(target=litter)
    other.start()
    other.join()
    pause(50)
    assert set(threads) == {threading.main_thread()}
