"""Deals set up by hand."""

from collections import Counter
from dataclasses import replace

from rummy_desktop.engine import Deal, Move, parse_cards
from rummy_desktop.engine.cards import FACES

# With sevens wild, NEARLY wins on QS, throwing 8H. FAR is five cards from a win.
NEARLY = "4H 5H 6H 2C 3C 4C 9S 10S 7D JD JC JS 8H"
FAR = "AS 3S 5S KH QC 9H 2D 5D 8D KD 6C 10C 10H"
HOPELESS = "10S 10S JH JH QD QD KC KC AS AS 9H 4C 8D"


def rigged(person=NEARLY, computer=FAR, indicator="7C", open_card="KC", stock=""):
    top = parse_cards(f"{person} {computer} {indicator} {open_card} {stock}")
    return Deal.from_pack([*top, *(Counter(FACES * 2) - Counter(top)).elements()])


def played(deal, *moves):
    for move in moves:
        deal = deal.play(Move.parse(move))
    return deal


def run_down(deal, stock_left):
    """Both players throw what they draw."""
    while len(deal.stock) > stock_left:
        deal = played(deal, "stock", f"discard {deal.stock[0]}")
    return deal


def redealt(deal, rng):
    """The same deal to the player to move, with every card that they cannot see shuffled."""
    unseen = list(deal.view(deal.turn).unseen().elements())
    rng.shuffle(unseen)
    hands = list(deal.hands)
    for seat, state in enumerate(deal.seats):
        if seat != deal.turn:
            hands[seat] = (*state.known, *(unseen.pop() for _ in hands[seat][len(state.known) :]))
    assert len(unseen) == len(deal.stock)
    opening = replace(deal.opening, hands=tuple(hands), stock=tuple(unseen), number=None)
    return replace(deal, hands=tuple(hands), stock=tuple(unseen), opening=opening)
