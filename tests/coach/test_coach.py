import pytest
from packs import FAR, HOPELESS, NEARLY, played, rigged, run_down

from rummy_desktop.coach.choices import Grade, loss
from rummy_desktop.coach.hints import weigh
from rummy_desktop.coach.reasons import reasons
from rummy_desktop.coach.review import review
from rummy_desktop.engine import Deal, Move, Seat
from rummy_desktop.opponent import make_player
from rummy_desktop.tools.arena.playing import play_out

OPENING = "4H 5H 6H 9S 10S JD JC 7D 2C 3C KD 8H AS"


def view(deal):
    return deal.view(deal.turn)


@pytest.mark.parametrize("start", [Deal.numbered(2), run_down(Deal.numbered(3), 4)])
def test_every_legal_move_is_weighed_and_has_a_reason(start):
    deal, _ = play_out(start, [make_player("casual")] * 2)
    for position in list(deal.positions())[len(start.events) : -1]:
        choices = weigh(view(position))
        assert sorted(str(c.move) for c in choices) == sorted(map(str, position.legal_moves()))
        assert all(-85 < choice.points < 85 for choice in choices)
        assert all(reasons(view(position), choice.move) for choice in choices)


def test_it_drops_a_hopeless_hand_for_20_and_plays_a_good_one():
    best = weigh(view(rigged(HOPELESS, FAR.replace("AS", "JC"), open_card="2H")))[0]
    assert (str(best.move), best.points) == ("drop", -20)
    good = weigh(view(rigged()))
    assert good[0].points > 30 and str(good[-1].move) == "drop"
    later = played(rigged(), "pile", "discard 8H", "stock", "discard KH")
    assert weigh(view(later))[-1].points == -40


def test_throwing_a_wild_or_passing_up_a_win_is_flagged():
    choices = weigh(view(played(rigged(OPENING, stock="2H"), "stock")))
    assert Grade.of(loss(choices, Move.parse("discard 7D"))) is Grade.BLUNDER
    choices = weigh(view(played(rigged(stock="QS"), "stock")))
    assert str(choices[0].move) == "declare 8H"
    assert Grade.of(loss(choices, Move.parse("discard 8H"))).flagged


def test_with_the_stock_empty_every_discard_is_worth_nothing():
    deal = played(run_down(rigged(NEARLY, FAR), 1), "stock")
    assert {choice.points for choice in weigh(view(deal))} == {0}


def test_a_review_never_flags_the_expert_and_adds_up():
    deal, _ = play_out(Deal.numbered(8), [make_player("expert"), make_player("strong")])
    done = review(deal)
    assert [d.move for d in done.decisions] == [
        s.move for s in deal.events if s.seat is Seat.PERSON
    ]
    assert {decision.grade for decision in done.decisions} == {Grade.BEST}
    assert (done.lost, done.result) == (0, deal.outcome.net(Seat.PERSON))


def test_a_review_uses_nothing_hidden():
    moves = "stock", "discard 5H", "stock", "discard KH", "pile"
    one = review(played(rigged(stock="2H 3H"), *moves))
    other = review(played(rigged(computer=FAR.replace("AS", "JK"), stock="2H JK"), *moves))
    assert one == other and one.lost > 9


def test_a_loss_within_the_models_error_is_never_flagged():
    assert not Grade.of(Grade.INACCURACY.value).flagged
    assert Grade.of(Grade.INACCURACY.value + 0.01).flagged


def test_luck_is_what_the_opening_and_the_decisions_leave_unexplained():
    done = review(
        played(rigged(stock="KS 2H"), "stock", "discard 5H", "stock", "discard 2H", "drop")
    )
    assert done.result == -40 and done.dealt > 30 and done.lost > 20
    assert done.dealt == done.decisions[0].best.points
    assert done.dealt - done.lost + done.luck == pytest.approx(done.result)


def test_an_unfinished_deal_is_worth_what_its_last_move_was():
    deal = played(rigged(stock="KS"), "stock")
    worth = {str(choice.move): choice.points for choice in weigh(view(deal))}
    assert review(played(deal, "discard 5H")).result == pytest.approx(worth["discard 5H"])
    assert (review(rigged()).result, review(rigged()).dealt) == (0, 0)
