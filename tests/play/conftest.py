import pytest
from tables import Listener, Preferences

from rummy_desktop.play.guard import Guard
from rummy_desktop.play.table import Table
from rummy_desktop.storage.saved_deal import SavedDeal
from rummy_desktop.storage.store import Store


@pytest.fixture
def sit(tmp_path):
    """Gives a table with a deal on it, whose `listener` has heard nothing yet, and its `guard`."""
    stores = []

    def sit(deal=None, **preferences):
        stores.append(store := Store(tmp_path / "store"))
        listener = Listener()
        table = Table(store, Preferences(**preferences), listener)
        table.listener, table.guard = listener, Guard(table, listener)
        if deal:
            table.resume(SavedDeal(deal, "strong"))
        else:
            table.start()
        listener.heard.clear()
        return table

    yield sit
    for store in stores:
        store.close()
