"""What the help pages claim, against the engine."""

import re
from contextlib import suppress
from dataclasses import replace

import pytest
import sources
import update
from club import ended
from help_pages import EXAMPLE, LANGUAGES, PAGES, each_language, examples

from rummy_desktop.engine import Card, Deal, Move, Rank, arrange, distance, parse_cards, penalty
from rummy_desktop.engine.cards import FACES, wild_rank
from rummy_desktop.engine.formats import FORMATS, Standings
from rummy_desktop.engine.match import Match, toss
from rummy_desktop.engine.melds import MeldKind, meld_kind
from rummy_desktop.engine.message import RummyError
from rummy_desktop.engine.outcome import Ending, Outcome
from rummy_desktop.engine.rules import Rules
from rummy_desktop.languages import TRANSLATED

# What the reader is told for each claim
VERDICTS = {
    "indicator": "The indicator",
    "wilds": "Wilds",
    "pure sequence": "Pure sequence",
    "impure sequence": "Impure sequence",
    "set": "Set",
    "no meld": "Not a meld",
    "declare": "Can declare",
    "no declare": "Cannot declare",
    "penalty": "Penalty {}",
    "outs": "{} cards complete it",
    "toss": "The toss: the ace moves first",
    "locked": "A locked wild",
    "deal show": "Deal show: pays {}",
    "wrong show": "Wrong show: pays {}",
}
PICTURED_MATCH = 33  # whose toss the page shows
INDICATOR = Card.parse("7C")
WINNING = parse_cards("AH 2H 3H 4H 5H 6H JC QC KC 5D 5S 5C JK")


def each_example(*claims):
    chosen = [e for language in LANGUAGES for e in examples(language) if e.claim in claims]
    assert chosen
    return pytest.mark.parametrize("example", chosen, ids=lambda e: f"{e.language} {e.url.path()}")


@each_language
def test_every_picture_carries_a_claim_that_is_checked_here(language):
    assert len(examples(language)) == PAGES[language].count("<img")
    assert {example.claim for example in examples(language)} == set(VERDICTS)


def test_every_language_has_the_same_sections_examples_and_figures():
    marks = re.compile(r'(?:name|href|src|data-claim|data-fact)="[^"]+"')
    assert all(marks.findall(page) == marks.findall(PAGES["en"]) for page in PAGES.values())


@each_language
def test_each_claim_has_one_verdict_of_its_own(language):
    told = {(e.claim, e.verdict.replace(str(e.number), "{}")) for e in examples(language)}
    assert len(told) == len({verdict for _, verdict in told}) == len(VERDICTS)
    assert language != "en" or dict(told) == VERDICTS


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_page_keeps_to_the_glossary(language):
    known = update.read(language)
    for term in sources.terms_in(PAGES["en"]):
        assert re.search(known[sources.GLOSSARY, term][0], PAGES[language]), term


@each_example(*VERDICTS)
def test_the_reader_is_told_what_is_checked(example):
    assert re.findall(r"\d+", example.verdict) == [str(example.number)] * bool(example.number)
    total = sum(card.points(example.fan.wild) for card in example.cards)
    assert {int(n) for n in re.findall(r"\d+", example.caption)} <= {example.number, total}


@each_example("indicator")
def test_the_indicator_names_the_wild_rank_of_every_example(example):
    (indicator,) = example.cards
    assert {other.fan.wild for other in examples(example.language)} == {wild_rank(indicator)}


@each_example("wilds")
def test_the_wilds_shown_are_all_the_wilds(example):
    assert set(example.cards) == {card for card in FACES if card.is_wild(example.fan.wild)}


@each_example("pure sequence", "impure sequence", "set", "no meld")
def test_melds(example):
    assert (meld_kind(example.cards, example.fan.wild) or "no meld") == example.claim


@each_example("declare", "no declare")
def test_declarations(example):
    wild, wins = example.fan.wild, example.claim == "declare"
    assert len(example.cards) == 13
    assert all(meld_kind(group, wild) for group in example.fan.groups)
    assert arrange(example.cards, wild).can_declare == wins
    assert (distance(example.cards, wild) == 0) == wins


@each_example("penalty")
def test_penalties_and_the_cards_marked_as_counting(example):
    fan = example.fan
    counted = [card for i, group in enumerate(fan.groups) if fan.counts(i) for card in group]
    assert len(example.cards) == 13
    assert penalty(example.cards, fan.wild) == example.number
    assert sorted(counted) == sorted(arrange(example.cards, fan.wild).loose)


@each_example("outs")
def test_the_cards_that_complete_a_pair(example):
    kinds = [meld_kind((*example.cards, card), example.fan.wild) for card in FACES]
    assert 2 * kinds.count(MeldKind.PURE_SEQUENCE) == example.number


def pass_turn(deal):
    deal = deal.play(Move.parse("stock"))
    return deal.play(next(move for move in deal.legal_moves() if str(move).startswith("discard")))


def play(deal, *moves):
    for move in moves:
        deal = deal.play(Move.parse(move))
    return deal


def set_table(hands, rules, turns=0):
    """Seat 0 is to move, and the jack of spades tops the stock."""
    return Deal.set_up(
        hands, INDICATOR, parse_cards("QH"), parse_cards("JS"), rules=rules, turns=turns
    )


def price_of_losing(hand, turns):
    deal = set_table([WINNING, hand], Rules.club(), turns)
    return play(deal, "stock", "declare JS").outcome.penalties[1]


@each_example("toss")
def test_the_ace_wins_the_toss_and_the_next_seat_starts_the_next_deal(example):
    seats = len(example.cards)
    match = Match.numbered(PICTURED_MATCH, "pool-101", seats)
    first = match.deal.turn
    assert toss(PICTURED_MATCH, seats) == example.cards
    assert example.cards[first].rank is Rank.ACE
    assert play(match, *["drop"] * (seats - 1)).next_deal().deal.turn == (first + 1) % seats


@each_example("locked")
def test_a_wild_is_locked_once_anyone_has_discarded(example):
    (wild,), take = example.cards, Move.parse("pile")
    for card in (wild, Card.parse("JK")):
        deal = Deal.set_up([], INDICATOR, [card], [card], rules=Rules.club(3))
        assert take in deal.legal_moves()
        assert take in play(deal, "drop").legal_moves()
        assert take not in play(deal, "stock", f"discard {card}").legal_moves()


@each_example("deal show")
def test_a_deal_show(example):
    assert price_of_losing(example.cards, turns=0) == example.number
    assert str(price_of_losing(example.cards, turns=1)) in example.caption
    assert example.fan.free == 0
    assert sorted(example.cards) == sorted(arrange(example.cards, example.fan.wild).loose)


@each_example("wrong show")
def test_a_wrong_show(example):
    kinds = [meld_kind(group, example.fan.wild) for group in example.fan.groups]
    assert kinds == ["impure sequence", "impure sequence", "set", "set"]
    deal = play(set_table([example.cards], Rules.club(3, wrong_show=True)), "stock", "declare JS")
    assert deal.outcome is None
    assert play(deal, "drop").outcome.penalties[0] == example.number


def won_by(winner, *penalties):
    return Outcome(Ending.DECLARED, winner, penalties)


def test_a_tie_for_the_most_chips_is_settled_by_a_deal_without_drops_or_chips():
    match = play(Match.numbered(1, "deals-2", 3), "drop", "drop")
    match = play(match.next_deal(), "drop", "drop")
    leaders = tuple(seat for seat, total in enumerate(match.totals) if total == max(match.totals))
    assert len(leaders) == 2
    playoff = match.next_deal()
    assert playoff.before.still_in == leaders
    assert Move.parse("drop") not in playoff.legal_moves()
    end = playoff.before.after(
        won_by(leaders[1], *(30 * (seat == leaders[0]) for seat in range(3)))
    )
    assert (end.winner, end.totals) == (leaders[1], match.totals)


def test_drops_can_put_two_out_of_a_pool_at_once_and_the_lower_total_is_placed_higher():
    match = Match.numbered(1, "pool-101", 3)
    seats = [(match.deal.turn + later) % 3 for later in range(3)]
    totals = tuple((90, 81, 100)[seats.index(seat)] for seat in range(3))
    match = play(replace(match, before=replace(match.before, totals=totals)), "drop", "drop")
    assert match.winner == seats[2]
    assert [match.places()[seat] for seat in seats] == [3, 2, 1]


def drop_prices(format):
    """Before the first draw, and after it."""
    start = Match.numbered(1, format).deal
    return [play(deal, "drop").outcome.points for deal in (start, pass_turn(pass_turn(start)))]


def total_that_is_out(format):
    standings = Standings.opening(FORMATS[format], Rules.club())
    while standings.winner is None:
        standings = standings.after(won_by(0, 0, 1))
    return standings.totals[1]


def highest_for_rejoining(format):
    match = Match.numbered(1, format, 3)
    return max(total for total in range(201) if ended(match, 1, 300, 0, total).may_rejoin(0))


def club_facts():
    tables = {}
    for seats in range(10):
        with suppress(RummyError):
            tables[seats] = Match.numbered(1, "deals-3", seats)
    (without_drops,) = (
        seats for seats, match in tables.items() if Move.parse("drop") not in match.legal_moves()
    )
    void = play(Deal.numbered(1, Rules.club(3)), "drop")
    while void.outcome is None:
        void = pass_turn(void)
    assert void.outcome.penalties == (0, 0, 0)
    also_winning = parse_cards("AD 2D 3D 4D 6S 6C 6D 9S 10S JS KH KS KD")
    (least,) = {price_of_losing(also_winning, turns) for turns in (0, 1)}
    lengths = {name: each.deals for name, each in FORMATS.items() if name.startswith("deals")}
    (chips,) = {Match.numbered(1, name).totals[0] / deals for name, deals in lengths.items()}
    wrong = set_table([], Rules.club(wrong_show=True))
    assert drop_prices("pool-101") == drop_prices("points")
    return {
        "fewest seats": min(tables),
        "most seats": max(tables),
        "seats without drops": without_drops,
        "refills": void.refills,
        "least": least,
        "wrong show": play(wrong, "stock", "declare JS").outcome.points,
        "short pool": total_that_is_out("pool-101"),
        "long pool": total_that_is_out("pool-201"),
        "chips": chips,
        "table deals": FORMATS["points-table"].deals,
        "short rejoin": highest_for_rejoining("pool-101"),
        "long rejoin": highest_for_rejoining("pool-201"),
        **dict(zip(("club first drop", "club later drop"), drop_prices("points"), strict=True)),
        **dict(
            zip(
                ("pool 201 first drop", "pool 201 later drop"), drop_prices("pool-201"), strict=True
            )
        ),
        **dict(zip(("few deals", "some deals", "many deals"), lengths.values(), strict=True)),
    }


@each_language
def test_club_comes_last_and_has_no_figure_that_goes_unchecked(language):
    club = PAGES[language].rpartition("<h2>")[2]
    assert club.startswith('<a name="club">')
    prose = re.sub(r'<span data-fact="[^"]+">\d+|<[^>]+>', "", EXAMPLE.sub(">", club))
    assert re.findall(r"\d+", prose) == []


@each_language
def test_the_figures_in_the_rules_are_the_engines(language):
    start = deal = Deal.numbered(1)
    draws = 0
    while deal.outcome is None:
        deal, draws = pass_turn(deal), draws + 1
    worst = parse_cards("10S 10S JH JH QD QD KC KC AS AS 9H 9H 8D")
    facts = {
        "pack": 2 * len(FACES),
        "hand": len(start.view(start.turn).hand),
        "stock": draws,
        "first drop": start.play(Move.parse("drop")).outcome.points,
        "later drop": pass_turn(pass_turn(start)).play(Move.parse("drop")).outcome.points,
        "cap": penalty(worst, Rank.SEVEN),
        "high card": Card.parse("AS").points(Rank.SEVEN),
        "wild": Card.parse("7S").points(Rank.SEVEN),
        **club_facts(),
    }
    shown = re.findall(r'data-fact="([^"]+)">(\d+)<', PAGES[language])
    assert {(name, int(figure)) for name, figure in shown} == set(facts.items())


@each_language
def test_the_page_keeps_to_the_words_of_the_table(language):
    unwanted = r"lower is better|越低越好|(?<!百搭)指示牌|陪练|Ctrl|Shift|\bAlt\b|Cmd|⌘"
    assert re.findall(unwanted, PAGES[language]) == []
