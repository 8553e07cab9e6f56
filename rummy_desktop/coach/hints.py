"""The choices open to a player, in expected points, and the hint that they lead to."""

from ..engine.cards import without
from ..engine.hand import distance, sequences_held
from ..engine.message import Message
from ..engine.moves import DROP, PILE, STOCK, Action, Move
from ..engine.view import View
from ..opponent.dropping import is_at_the_limit
from ..opponent.expert.valuer import Valuer
from ..opponent.expert.weights import shipped_weights
from ..opponent.player import open_card_wins
from .advice import Advice, NamedChoice, short_names
from .choices import (
    ABOUT_EQUAL,
    CLEAR_MARGIN,
    Choice,
    Grade,
    about_equal,
    choice_of,
    loss,
    move_name,
)
from .comparison import compare, explain
from .explanation import Explanation, Strength, close_call
from .roles import MELD_WORTH, Account
from .waiting import ways_to_win

MOST_EQUALS = 2
# Points by which a move must lead, to be advised over one that has a plain reason
DOUBT = {Strength.PLAIN: 0, Strength.FAIR: 1.5, Strength.WEAK: CLEAR_MARGIN}
WAIT_DOUBT = 7  # points; rollouts do not bear out a smaller lead over being one card from a win
MOST_TRIED = 4  # other moves, for a plain reason: each takes some milliseconds
TEMPTING_DROP = 8  # points behind playing on
_ENDS_THE_DEAL = Action.DROP, Action.DECLARE


def weigh(view: View, level: str = "expert") -> list[Choice]:
    """Every legal move, best first, against players of that level."""
    valuer = Valuer(view, shipped_weights(), level)
    values = (_discards if view.has_drawn else _draws)(view, valuer)
    for move in view.legal_moves():  # any that is left is a wrong show
        values.setdefault(move, valuer.stakes.loss(view.rules.cap))
    ranked = sorted(values, key=lambda move: -values[move])
    return [Choice(move, values[move], valuer.match_chance(values[move])) for move in ranked]


def advised(view: View, choices: list[Choice], level: str) -> Choice:
    """The coach's move. Among those within its own error, it prefers one with a plain reason."""
    choices = _keeping_the_wait(view, choices)
    first, *close = about_equal(view, choices)
    best, least = first, DOUBT[explain(view, first.move, level).strength]
    others = [c for c in dict.fromkeys([*close, *choices]) if c != first]
    for choice in [c for c in others if c.move.action not in _ENDS_THE_DEAL][:MOST_TRIED]:
        behind = 0 if choice in close else loss(choices, choice.move)
        if behind < least:
            doubted = behind + DOUBT[explain(view, choice.move, level).strength]
            best, least = (choice, doubted) if doubted < least else (best, least)
    return best


def _keeping_the_wait(view: View, choices: list[Choice]) -> list[Choice]:
    """If a discard plainly leaves one card to find, only such discards are worth advising."""
    if not view.has_drawn or distance(view.hand, view.wild) != 1:
        return choices
    hands = {c: without(view.hand, c.move.card) for c in choices if c.move.card is not None}
    ready = [choice for choice, hand in hands.items() if distance(hand, view.wild) == 1]
    if not ready or loss(choices, ready[0].move) >= WAIT_DOUBT:
        return choices
    return ready if Account(view, hands[ready[0]]).looks_ready else choices


def hint(view: View, choices: list[Choice], level: str) -> Advice:
    """`choices` are those that `weigh` gives."""
    best = advised(view, choices, level)
    close = [choice for choice in about_equal(view, choices) if choice != best]
    if best.move.action is Action.DISCARD:  # "as good" must agree with the figures on show
        close = [c for c in choices if c != best and c.points >= best.points - ABOUT_EQUAL]
    # A wild can score well in a hand that is about to be dropped, but is no choice to show.
    close = [choice for choice in close if not _is_wild(view, choice.move)]
    others = sorted(
        (choice for choice in choices if choice != best and choice not in close),
        key=lambda choice: _is_wild(view, choice.move),
    )
    why, nearest = explain(view, best.move, level), next(iter([*close, *others]), best).move
    if best.move == STOCK and _drop_tempts(view, choices):
        why, nearest = compare(view, DROP, STOCK, level), DROP
    # A card that the sentence tells the player to keep is not offered as well.
    alike = (c.move for c in close if c.move.card not in why.cards)
    equals = tuple(move for move in alike if not _spoils_hand(view, move, best.move))[:MOST_EQUALS]
    is_close = not view.has_drawn and _is_close(view, choices, best.move, nearest, why)
    wins = view.winning_cards() or (best.move == PILE and open_card_wins(view))
    if wins or not (view.has_drawn or is_close):
        equals = ()
    elif is_close:
        near_drop = Explanation(Message("Playing on and dropping are close."))
        why = (near_drop if DROP in (best.move, nearest) else close_call()).then(why)
    return Advice(
        view,
        level,
        best.move,
        title=move_name(best.move, view),
        sentence=why.sentence,
        aside=Message("As good: {moves}", moves=short_names(equals, view)) if equals else None,
        choices=tuple(NamedChoice.of(choice, view) for choice in (best, *close, *others)),
        rival=next((choice.move for choice in (*others, *close)), None),
        equals=equals,
        lit=why.cards,
    )


def _is_close(view: View, choices: list[Choice], best: Move, other: Move, why: Explanation) -> bool:
    """To a player, an open card that plainly helps, or goes with nothing, is no close call."""
    is_plain = why.cards == view.pile[-1:] or distance(view.hand, view.wild) == 1
    is_useless = best == STOCK and other == PILE and is_plain
    if best == PILE and why.strength is Strength.PLAIN:
        return False
    if other == DROP and _drop_is_fatal(view):
        return False
    behind = choice_of(choices, best).points - choice_of(choices, other).points
    limit = Grade.INACCURACY.value if other == DROP else ABOUT_EQUAL
    return other != best and not is_useless and behind <= limit


def _drop_tempts(view: View, choices: list[Choice]) -> bool:
    """Then the question is whether to play at all, more than which card to draw."""
    if view.refusal(DROP) or _drop_is_fatal(view) or sequences_held(view.hand, view.wild):
        return False
    if view.turn_number > 1:
        return loss(choices, DROP) <= Grade.INACCURACY.value
    return loss(choices, DROP) < TEMPTING_DROP or is_at_the_limit(view)


def _drop_is_fatal(view: View) -> bool:
    return view.standings is not None and not view.standings.survives(view.seat, view.drop_price)


def _is_wild(view: View, move: Move) -> bool:
    return move.action is Action.DISCARD and move.card is not None and move.card.is_wild(view.wild)


def _spoils_hand(view: View, move: Move, best: Move) -> bool:
    """Nobody would be thinking of such a discard, however the figures fall."""
    if move.card is None or best.card is None or move.action is not Action.DISCARD:
        return False
    ends_wait = ways_to_win(view, best.card) and not ways_to_win(view, move.card)
    return bool(ends_wait) or Account(view, view.hand).role(move.card).worth >= MELD_WORTH


def is_about_to_drop(view: View, best: Choice, level: str) -> bool:
    """Whether the best discard is worth no more than a drop next turn, so that any would do."""
    if (
        view.rules.is_classic
        or not (view.rules.dropping and view.has_drawn)
        or _drop_is_fatal(view)
    ):
        return False
    return (
        best.points
        <= Valuer(view, shipped_weights(), level).stakes.loss(view.drop_price) + ABOUT_EQUAL
    )


def _draws(view: View, valuer: Valuer) -> dict[Move, float]:
    stock, pile = valuer.draws()
    values = {STOCK: stock} if pile is None else {STOCK: stock, PILE: pile}
    if open_card_wins(view):
        win = valuer.winnings(view.hand)
        values = {PILE: win, STOCK: min(win, stock)}
    if not view.refusal(DROP):
        values[DROP] = valuer.stakes.loss(view.drop_price)
    return values


def _discards(view: View, valuer: Valuer) -> dict[Move, float]:
    discards = {Move(Action.DISCARD, card): value for card, value in valuer.discards().items()}
    if not (winning := view.winning_cards()):
        return discards
    win = valuer.winnings(without(view.hand, winning[0]))
    declares = {Move(Action.DECLARE, card): win for card in winning}
    return declares | {move: min(value, win) for move, value in discards.items()}
