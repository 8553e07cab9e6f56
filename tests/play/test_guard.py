import pytest
from packs import played, rigged

from rummy_desktop.coach.choices import Choice, Grade
from rummy_desktop.engine import Move
from rummy_desktop.engine.message import RummyError
from rummy_desktop.play import commands

DRAWN = played(rigged(stock="KS"), "stock")
WINNING = played(rigged(stock="QS"), "stock")


def answer(table, text):
    ((question,),) = table.listener.of("ask")
    table.listener.heard.clear()
    if act := next(one.act for one in question.answers if str(one.text) == text):
        act()
    return question


@pytest.mark.parametrize(
    ("deal", "move", "text", "made"),
    [
        (rigged(), "drop", "Drop for 20", "drop"),
        (rigged(), "drop", "Keep playing", None),
        (DRAWN, "discard 7D", "Discard anyway", "discard 7D"),
        (DRAWN, "discard 7D", "Keep it", None),
        (WINNING, "discard 4H", "Declare with 8H", "declare 8H"),
        (WINNING, "discard 4H", "Discard anyway", "discard 4H"),
    ],
)
def test_a_doubtful_move_waits_for_the_answer(sit, deal, move, text, made):
    table = sit(deal)
    table.guard.request(Move.parse(move))
    assert table.deal == deal
    question = answer(table, text)
    assert table.deal == (played(deal, made) if made else deal)
    assert question.offers_win == (deal is WINNING) and question.answers[-1].act is None


@pytest.mark.parametrize(
    ("deal", "move", "preferences"),
    [
        (rigged(), "pile", {}),
        (DRAWN, "discard KS", {}),
        (DRAWN, "discard 7D", {"ask_before_wild": False}),
        (WINNING, "declare 8H", {"tutor": True}),
    ],
)
def test_any_other_move_is_made_at_once(sit, deal, move, preferences):
    table = sit(deal, **preferences)
    table.guard.request(Move.parse(move))
    assert table.deal == played(deal, move) and not table.saved.coached


@pytest.mark.parametrize("over", [0, 0.1])
def test_the_tutor_stops_only_a_mistake(sit, over):
    table, move = sit(DRAWN, tutor=True), Move.parse("discard 5H")
    table.guard.request(move)
    ((judge, _),) = table.listener.of("consult")
    judge([Choice(Move.parse("discard KS"), Grade.MISTAKE.value + over), Choice(move, 0)])
    assert table.saved.coached and table.view.has_drawn == bool(over)
    if over:
        assert "costs about 6 points. 5H is part of" in str(answer(table, "Keep my move").text)
        assert table.deal.moves[-1] == move


@pytest.mark.parametrize(
    ("deal", "offered"),
    [
        (rigged(), "stock pile drop hint"),
        (DRAWN, "discard hint take_back"),
        (WINNING, "discard declare hint take_back"),
        (played(DRAWN, "discard KS"), "take_back"),
    ],
)
def test_the_commands_on_offer(sit, deal, offered):
    always = ["cheapest", "by_suit", "by_rank", "select", "left", "right", "intro"]
    on = [name for name, on in commands.available(sit(deal), []).items() if on]
    on.remove("arrange")
    assert sorted(on) == sorted([*offered.split(), *always])


def test_the_card_that_a_command_means(sit):
    table = sit(WINNING)
    one, other, *_ = table.layout.held
    for selected, ringed in (([one], None), ([], one), ([one], one)):
        assert commands.card_meant(selected, ringed) is one
    for selected, ringed, cause in (
        ([], None, "one card first"),
        ([one, other], None, "only one"),
        ([one], other, f"{one.card} or {other.card}"),
    ):
        with pytest.raises(RummyError, match=cause):
            commands.card_meant(selected, ringed)
    view = table.view
    assert commands.declaration(view, [], one) == (Move.parse("declare 8H"), None)
    assert commands.declaration(view, [one], None) == (Move.parse(f"declare {one.card}"), one)
    assert commands.open_pile_click(view, [one]) == (Move.parse(f"discard {one.card}"), one)
    assert commands.open_pile_click(rigged().view(0), [one]) == (Move.parse("pile"), None)
