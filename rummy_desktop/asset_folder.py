"""Where the pictures, sounds and weights are. `importlib.resources` takes too long to import."""

from importlib import import_module
from pathlib import Path

ASSETS = Path(import_module("rummy_desktop.assets").__path__[0])
