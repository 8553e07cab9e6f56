"""Collecting reference cycles on the window's thread only.

Python collects on whichever thread happens to allocate. A Qt object destroyed on another thread
holds one of Qt's locks while it waits for the GIL, which can hang the window for good.
"""

import gc
from functools import cache

from PySide6.QtCore import QAbstractEventDispatcher


@cache
def collect_on_this_thread() -> None:
    gc.disable()
    # Not a timer, which would wake a game at rest
    QAbstractEventDispatcher.instance().aboutToBlock.connect(collect_if_due)


def collect_if_due() -> None:
    counts = zip(gc.get_count(), gc.get_threshold(), strict=True)
    due = [generation for generation, (count, most) in enumerate(counts) if count > most]
    if 0 in due:
        gc.collect(max(due))
