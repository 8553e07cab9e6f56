"""Plays deals without end, and prints each position as the table is about to show it."""

import os
import sys
from pathlib import Path

from rummy_desktop.opponent import make_player
from rummy_desktop.storage.folders import Folders
from rummy_desktop.tools.robot import Robot
from rummy_desktop.widgets.start import application, open_window

app = application()
window = open_window(Folders.under(Path(sys.argv[1])))
game = window.game
game.settings.speed, game.settings.introduced = "off", True


def report():
    os.write(1, f"{game.table.saved.id} {len(game.table.deal.moves)}\n".encode())


game.model.changed.connect(report)
report()
while True:
    Robot(window).finish_deal(make_player("mindist"))
    game.table.new_deal()
