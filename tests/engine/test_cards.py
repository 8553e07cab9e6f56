import pickle

import pytest

from rummy_desktop.engine import Card, IllegalMove, Move, Rank, parse_cards
from rummy_desktop.engine.cards import FACES, write_cards


def test_every_card_reads_back_from_its_text():
    assert parse_cards(write_cards(FACES)) == FACES
    assert f"{FACES[9]}" == "10S"
    assert str(pickle.loads(pickle.dumps(FACES[9]))) == "10S"


@pytest.mark.parametrize(
    "typed", ["10h as jk", "Th,AS, JK", "10♥ A♠ jk", "t♥️，a♤、JK", " １０Ｈ\tAS\r\nJK "]
)
def test_cards_as_people_type_them(typed):
    assert write_cards(parse_cards(typed)) == "10H AS JK"


@pytest.mark.parametrize("text", ["1S", "11H", "AX", "S", "10", ""])
def test_a_malformed_card_is_named(text):
    with pytest.raises(ValueError, match=f"'{text}' is not a card"):
        Card.parse(text)


def test_ranks():
    assert [Rank.parse(text) for text in ("a", "t", "10", "K")] == [1, 10, 10, 13]
    with pytest.raises(ValueError, match="'14' is not a rank"):
        Rank.parse("14")


@pytest.mark.parametrize("text", ["stock", "pile", "drop", "discard 8H", "declare JK"])
def test_moves_read_back(text):
    assert str(Move.parse(f" {text.swapcase()} ")) == text


@pytest.mark.parametrize("text", ["", "fold", "discard", "stock 8H", "discard 8X", "discard 8H 9H"])
def test_a_malformed_move_is_refused(text):
    with pytest.raises(IllegalMove, match="is not a"):
        Move.parse(text)
