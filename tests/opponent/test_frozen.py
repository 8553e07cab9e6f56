"""Deals played and scored by release 1.0, which the same moves and players must repeat."""

import json
from pathlib import Path

import pytest

from rummy_desktop.engine import Deal, Move
from rummy_desktop.opponent import make_player
from rummy_desktop.opponent.levels import PLAYERS

LINES = (Path(__file__).parents[1] / "data/classic-deals.jsonl").read_text().splitlines()
DEALS = [json.loads(line) for line in LINES]


def test_each_deal_ends_as_it_did():
    assert len(DEALS) == 324
    for row in DEALS:
        deal = Deal.numbered(row["number"])
        for move in row["moves"].split(","):
            deal = deal.play(Move.parse(move))
        assert (deal.outcome.winner, deal.outcome.points) == (row["winner"], row["points"])


# The expert is free to choose better with new weights.
@pytest.mark.parametrize("name", [name for name in PLAYERS if name != "expert"])
def test_each_player_chooses_as_it_did(name):
    rows = [row for row in DEALS if name in row["players"]]
    assert len(rows) == 99
    for row in rows:
        deal, player = Deal.numbered(row["number"]), make_player(name, row["number"])
        for move in map(Move.parse, row["moves"].split(",")):
            if row["players"][deal.turn] == name:
                assert player.choose(deal.view(deal.turn)) == move, row["number"]
            deal = deal.play(move)
