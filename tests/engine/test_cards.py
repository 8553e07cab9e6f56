import pickle

import pytest

from rummy_desktop.engine import Card, IllegalMove, Move, Rank, parse_cards
from rummy_desktop.engine.cards import FACES, parse_wild, write_cards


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


@pytest.mark.parametrize(
    ("meant", "ways"),
    [
        ("4S 5S 6S", ["4s5s6s", "♠4♠5♠6", "♠456", "456♠", "456s", "S4 s5 S6", "4 ♠ 5 ♠ 6 ♠"]),
        ("4S 5S 6S", ["♠ 4 5 6", "♠: 456", "黑桃4、黑桃５，黑桃6", "（４Ｓ）｜５ｓ－６ｓ"]),
        ("10H JH QH", ["10h-jh-qh", "10hjhqh", "♥️10JQ", "th – jh — qh", "红桃10红心J❤️Q"]),
        ("4S 5S JK", ["[4s 5s] | (jk)", "4s5sjk", "♠4♠5joker", "♠45王", '["4S", "5S", "JK"]']),
        ("JK JK", ["大王小王", "王/🃏", "Joker JOKER", "jkjk", "jk-jk"]),
        ("9D 10D JK QD", ["9d10djkqd", "9♦10♦JK Q♦", "方块9 方片10 鬼 ♢q"]),
        ("QH KS", ["queen of hearts, King of Spades", "Q hearts K spades", "♥Q♠K"]),
        ("JS KS", ["jsks", "♠ J K", "♠J♠K"]),
        ("KS AS", ["ks-as"]),
        ("", ["", " [ ] "]),
    ],
)
def test_other_ways_to_type_cards(meant, ways):
    assert {typed: write_cards(parse_cards(typed)) for typed in ways} == dict.fromkeys(ways, meant)


@pytest.mark.parametrize("between", ["", " ", "-", "|"])
@pytest.mark.parametrize("suit_first", [False, True])
def test_the_whole_pack_reads_back_however_it_is_joined(between, suit_first):
    cards = (*FACES, *reversed(FACES))
    names = [f"{c.suit.symbol}{c.rank}" if suit_first and c.rank else str(c) for c in cards]
    assert parse_cards(between.join(names)) == cards


@pytest.mark.parametrize(
    "piece",
    [
        *("JKS", "♠JK", "♠4JK", "JK4♠", "4♠5", "♠4♥", "4S♥5", "4s-6s", "AS-KS", "4s5s67s", "4"),
        *("♠", "11H", "1S", "100S", "kings", "jokers", "hat", "4x", "4 ♠ 5", "大", "4S?"),
    ],
)
def test_a_wrong_or_ambiguous_piece_is_named(piece):
    with pytest.raises(ValueError) as refusal:
        parse_cards(f"2c {piece} 9d")
    assert str(refusal.value).startswith(f"{piece!r} is not a card")


def test_the_wild_is_a_rank_or_the_indicator():
    typed = ("7", "7d", "♠7", "t", "J", "king", "JK", "joker", "王")
    assert [parse_wild(text) for text in typed] == [7, 7, 7, 10, 11, 13, 1, 1, 1]
    for text in ("7s7h", "7x", ""):
        with pytest.raises(ValueError, match=f"'{text}' is not a rank"):
            parse_wild(text)
