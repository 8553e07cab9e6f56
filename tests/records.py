"""Legal deals and matches of every format, with odd moves in them."""

from dataclasses import replace

from rummy_desktop.engine import Deal, Match
from rummy_desktop.engine.formats import FORMATS
from rummy_desktop.engine.levels import LEVELS
from rummy_desktop.engine.moves import DROP, STOCK, Action, Move
from rummy_desktop.opponent import make_player
from rummy_desktop.storage.saved_deal import SavedDeal
from rummy_desktop.storage.saved_match import SavedMatch

KINDS = ["classic", *FORMATS]


def odd_move(view, rng):
    """Any kind of legal move is as likely as any other: a drop, a wrong show, a win passed up."""
    moves = view.legal_moves()
    action = rng.choice(sorted({move.action for move in moves}))
    return rng.choice([move for move in moves if move.action is action])


def odd_record(kind, rng, moves=120):
    """It stops after about so many moves, unless it is running the stock down."""
    if kind == "classic":
        saved = SavedDeal(Deal.numbered(rng.randrange(10**9)), rng.choice(LEVELS))
    else:
        match = Match.numbered(rng.randrange(10**9), kind, rng.randint(2, 6), rng.random() < 0.6)
        saved = SavedMatch(match, tuple(rng.choices(LEVELS, k=match.rules.seats - 1)))
    oddness, idle = rng.choice([0, 0.05, 0.3, 1]), rng.random() < 0.15
    while idle and not saved.deal.outcome and not is_at_the_end(saved.view(0)):
        drawn = saved.deal.just_drawn
        saved = saved.after(Move(Action.DISCARD, drawn) if drawn else STOCK)
    for _ in range(rng.randrange(moves)):
        if saved.finished:
            break
        if saved.deal.outcome:
            saved = (saved.rejoined() if saved.may_rejoin else saved).dealt_again()
            continue
        view = saved.view(saved.deal.turn)
        move = odd_move(view, rng) if rng.random() < oddness else make_player("casual").choose(view)
        if not (kind == "classic" and move == DROP and view.seat and rng.random() < 0.8):
            saved = saved.after(move)
        if rng.random() < 0.01:
            saved = saved.helped()
    return replace(saved, given_up=not saved.finished and rng.random() < 0.5)


def is_at_the_end(view):
    return view.last_stock and view.stock_size < 4
