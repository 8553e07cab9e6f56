import hashlib
import random
from collections import Counter
from dataclasses import replace

import pytest
from club import ended
from packs import played, redealt

from rummy_desktop.engine import IllegalMove, Match, Move, distance
from rummy_desktop.engine.cards import FACES, without, write_cards
from rummy_desktop.engine.formats import FORMATS
from rummy_desktop.engine.match import toss
from rummy_desktop.engine.record import from_record, to_record
from rummy_desktop.opponent import make_player
from rummy_desktop.tools.arena.playing import play_match

ALL_MOVES = [
    *map(Move.parse, ["stock", "pile", "drop"]),
    *(Move.parse(f"{action} {card}") for action in ("discard", "declare") for card in FACES),
]


def test_a_number_is_the_same_match_for_ever():
    match = Match.numbered(7, "pool-101", seats=4)
    keys = [hashlib.sha256(f"7:1:{place}".encode()).digest() for place in range(106)]
    assert match.deal.pack == tuple(FACES[keys.index(key) % 53] for key in sorted(keys))
    assert (write_cards(toss(7, 4)), match.deal.turn) == ("JH QH 9D 8C", 1)
    done, _ = play_match(match, [make_player("mindist")] * 4)
    assert [write_cards(deal.pack[:3]) for deal in done.deals] == [
        "5H 9D 7H",
        "2H AH 10S",
        "10H QH AS",
        "4S 2H 2H",
        "3C 10H JS",
        "KS 3S 2C",
    ]
    assert (done.totals, done.winner) == ((113, 107, 172, 91), 3)


def test_the_highest_card_wins_the_toss_and_no_seat_is_favoured():
    firsts = Counter()
    for number in range(600):
        first, cards = Match.numbered(number, "points", 6).deal.turn, toss(number, 6)
        heights = [(card.rank - 2) % 13 for card in cards]
        assert sorted(heights)[-2] < heights[first]
        firsts[first] += 1
    assert sum((firsts[seat] - 100) ** 2 / 100 for seat in range(6)) < 20.5  # the 99.9% point


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [((-1, "points"), "whole number"), ((1, "pool"), "pool-101"), ((1, "points", 7), "2 to 6")],
)
def test_a_bad_match_is_refused(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Match.numbered(*arguments)


def test_points_is_one_deal_that_is_not_void():
    match = ended(Match.numbered(1, "points", 4), None, 0, 0, 0, 0)
    assert (match.totals, match.winner) == ((0, 0, 0, 0), None)
    match = ended(match, 0, 0, 20, 40, 17)
    assert (match.totals, match.winner, match.places()) == ((77, -20, -40, -17), 0, (1, 3, 4, 2))
    with pytest.raises(IllegalMove, match="match is over"):
        match.next_deal()
    with pytest.raises(IllegalMove, match="not over yet"):
        Match.numbered(1, "points").next_deal()


def test_in_pool_the_limit_puts_a_player_out_and_they_get_no_cards():
    match = ended(ended(Match.numbered(1, "pool-101", 3), 0, 0, 80, 80), 0, 0, 21, 20)
    assert (match.totals, match.standings.still_in, match.winner) == ((0, 101, 100), (0, 2), None)
    deal = match.next_deal().deal
    assert deal.hands == (deal.pack[:13], (), deal.pack[13:26]) and len(deal.stock) == 78
    assert played(deal, "drop").outcome.penalties[1] == 0


def test_of_those_who_go_out_together_the_lower_total_is_placed_higher():
    match = ended(Match.numbered(1, "pool-101", 4), 0, 0, 80, 80, 80)
    match = ended(ended(match, 0, 0, 21, 2, 2), 0, 0, 0, 80, 30)
    assert (match.winner, match.places()) == (0, (1, 4, 3, 2))


@pytest.mark.parametrize(("format", "prices"), [("pool-101", [20, 40]), ("pool-201", [25, 50])])
def test_drop_prices(format, prices):
    match = played(Match.numbered(1, format, 3), "drop")
    for _ in range(2):
        match = played(match, "stock", f"discard {match.deal.stock[0]}")
    assert sorted(played(match, "drop").totals) == [0, *prices]


def test_nobody_drops_in_deals_of_two_seats():
    with pytest.raises(IllegalMove, match="Nobody may drop"):
        played(Match.numbered(1, "deals-3"), "drop")
    assert played(Match.numbered(1, "deals-3", 3), "drop").totals == (240, 240, 240)


def test_those_who_share_the_most_chips_play_one_more_deal_for_no_chips():
    match = ended(ended(Match.numbered(1, "deals-2", 3), 0, 0, 30, 10), 1, 30, 0, 10)
    assert (match.totals, match.winner) == ((170, 170, 140), None)
    playoff = ended(match, None, 0, 0, 0).next_deal()
    assert not playoff.deal.hands[2] and Move.parse("drop") not in playoff.legal_moves()
    done = ended(playoff, 1, 55, 0, 0)
    assert (done.totals, done.winner, done.places()) == (match.totals, 1, (2, 1, 3))


def sloppy_move(match, rng):
    """Mostly towards a declaration, with drops, wrong shows and idle spells."""
    view, legal = match.view(match.deal.turn), match.legal_moves()
    if rng.random() < 0.03:
        return rng.choice(legal)
    if not view.has_drawn:
        return rng.choice([move for move in legal if move.action != "drop"])
    if winning := view.winning_cards():
        return Move.parse(f"declare {winning[0]}")
    idle = match.deal.pack[0] % 8 == 0
    discards = [move for move in legal if move.action == "discard"]
    rng.shuffle(discards)
    return min(
        discards, key=lambda m: 0 if idle else distance(without(view.hand, m.card), view.wild)
    )


def check_position(match, rng):
    deal = match.deal
    cards = [*sum(deal.hands, ()), *deal.stock, *deal.pile, deal.indicator]
    assert Counter(cards) == Counter(FACES * 2)
    for hand, state in zip(deal.hands, deal.seats, strict=True):
        assert not Counter(state.known) - Counter(hand)
    legal = match.legal_moves()
    for move in {*legal, *ALL_MOVES[:3], *rng.sample(ALL_MOVES, 6)}:
        if move in legal:
            match.play(move)
        else:
            with pytest.raises(IllegalMove):
                match.play(move)
    other = replace(match, deal=redealt(deal, rng), number=0)
    assert other.view(deal.turn) == match.view(deal.turn)


@pytest.mark.parametrize("seats", range(2, 7))
@pytest.mark.parametrize("format", [name for name in FORMATS if name != "points-table"])
def test_whole_matches_keep_every_card_and_chip_hide_what_is_hidden_and_end(format, seats):
    rng = random.Random(f"{format} {seats}")
    match = Match.numbered(rng.randrange(2**64), format, seats, wrong_show=seats % 2 == 1)
    chips, paid = sum(match.totals), 0
    while match.winner is None:
        assert len(match.deals) < 100
        if match.deal.outcome:
            last, match = match.deal.opening.first, match.next_deal()
            turns = [(last + step) % seats for step in range(1, seats + 1)]
            assert match.deal.turn == next(seat for seat in turns if match.deal.hands[seat])
        match = match.play(sloppy_move(match, rng))
        if rng.random() < 0.3:
            check_position(match, rng)
        paid += match.deal.outcome.points if match.deal.outcome else 0
        assert sum(match.totals) == (paid if "pool" in format else chips)
    assert match.places()[match.winner] == 1 and not match.legal_moves()
    assert from_record(to_record(match)) == match


def test_a_record_needs_five_keys_and_can_say_that_the_next_deal_is_dealt():
    record = {"format": 2, "match": "Pool-101", "seats": 2, "number": 7, "moves": ["drop"]}
    between = played(Match.numbered(7, "pool-101"), "drop")
    for match in (between, between.next_deal()):
        assert from_record(to_record(match)) == match
    assert from_record(record) == between
    assert from_record(record | {"match": "points", "deals": 2}).winner is not None
    assert from_record(record | {"moves": ["drop", "stock"]}) == played(
        between.next_deal(), "stock"
    )
    with pytest.raises(ValueError, match=r"Move 2 \(stock\).*match is over"):
        from_record(record | {"match": "points", "moves": ["drop", "stock"]})
    for key in ("match", "seats", "number", "moves", "wrong_show"):
        with pytest.raises(ValueError, match=f'"{key}" entry'):
            from_record(record | {key: None})
