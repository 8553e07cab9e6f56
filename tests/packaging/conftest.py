from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def packaging_on_path(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "packaging")
