"""The `rummy-tools` command line. Bad input gets one line on stderr and exit status 2."""

import argparse
import dataclasses
import importlib
import io
import json
import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NoReturn

from ..coach.review import Review
from ..engine.cards import parse_cards, parse_wild
from ..engine.formats import FORMATS
from ..engine.message import RummyError
from ..engine.pack import shuffled
from ..engine.rules import Rules
from ..engine.seats import Seat
from ..play.reviewing import decisions_in
from ..storage.files import read_deal
from . import explain
from .arena.rounds import measure
from .arena.sparring import NAMES
from .history_listing import history_lines

# Tuning used numbers from 10^6 and training from 10^15, so the arena's own are fresh.
FIRST_DEAL = 5 * 10**7
PAIRS, MATCHES = 1000, 100
TRAINING_DEALS = 300_000
BENCHMARKS = (
    "search",
    "window",
    "start",
    "history",
    "selfplay",
    "headroom",
    "counters",
    "chances",
    "calibration",
    "grades",
    "drills",
    "habits",
)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.split())}\n")


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _parser() -> _Parser:
    parser = _Parser(prog="rummy-tools", description="Tools for Indian Points Rummy.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, about: str, run: object) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=about, description=about)
        sub.set_defaults(run=run)
        return sub

    hand = command("hand", "explain a hand of 13 or 14 cards", _hand)
    hand.add_argument(
        "--wild", required=True, metavar="WILD", help="the wild rank, or the indicator card"
    )
    hand.add_argument(
        "cards", nargs="+", metavar="CARD", help="such as 10H, th, Q♠, 4s5s6s or joker"
    )
    replay = command("replay", "print a .rummy file's moves and result", _replay)
    graded = command("review", "grade the person's decisions in a .rummy file", _review)
    hint = command("hint", "give the hint for the person's move in a .rummy file", _hint)
    for sub in (replay, graded, hint):
        sub.add_argument("file", type=Path, metavar="FILE")
    arena = command("arena", "play A against B, from every seat on the same packs", _arena)
    arena.add_argument("first", choices=NAMES, metavar="A", help=", ".join(NAMES))
    arena.add_argument("second", choices=NAMES, metavar="B")
    arena.add_argument(
        "--pairs",
        type=_count,
        metavar="N",
        help=f"numbers to play from every seat; default {PAIRS}, or {MATCHES} with --match",
    )
    arena.add_argument(
        "--match", choices=FORMATS, metavar="FORMAT", help=f"Club rules: {', '.join(FORMATS)}"
    )
    arena.add_argument("--seats", type=int, default=2, metavar="N", help="2 to 6, with --match")
    arena.add_argument(
        "--versus", choices=NAMES, metavar="C", help="also play C against B, and give A's lead"
    )
    arena.add_argument("--first-deal", type=int, default=FIRST_DEAL, metavar="NUMBER")
    for sub in (graded, hint, arena):
        sub.add_argument("--json", action="store_true", help="print JSON")
    history = command("history", "list the deals played", lambda it: history_lines(it.form))
    forms = history.add_mutually_exclusive_group()
    for form in ("json", "csv"):
        forms.add_argument(
            f"--{form}", dest="form", action="store_const", const=form, help=f"print {form.upper()}"
        )
    bench = command("bench", "measure speed, memory or the coach's accuracy", _bench)
    bench.add_argument("what", nargs="?", choices=BENCHMARKS, default="search")
    bench.add_argument(
        "--seats", type=int, choices=range(2, 7), help="a club table, for window or calibration"
    )
    bench.add_argument("--deals", type=_count, metavar="N", help="in place of the usual number")
    bench.add_argument(
        "--against", action="append", default=[], metavar="COMMAND", help="also time its start"
    )
    train = command("train", "train the expert's weights; needs the train extra", _train)
    train.add_argument(
        "--out", type=Path, default=Path("build/training"), metavar="FOLDER", help="for checkpoints"
    )
    train.add_argument("--deals", type=_count, default=TRAINING_DEALS, metavar="N")
    for sub in (arena, bench, train):
        cores = os.cpu_count() or 1
        sub.add_argument(
            "--jobs", type=_count, default=cores, metavar="N", help="default: all cores"
        )
    return parser


def _hand(options: argparse.Namespace) -> Iterable[str]:
    return explain.hand_lines(parse_cards(" ".join(options.cards)), parse_wild(options.wild))


def _replay(options: argparse.Namespace) -> Iterable[str]:
    return explain.replay_lines(read_deal(options.file).game)


def _review(options: argparse.Namespace) -> Iterable[str]:
    saved = read_deal(options.file)
    deals = [saved.at_deal(index) for index in range(saved.deal_count)]
    reviews = [Review.of(one.deal, tuple(decisions_in(one))) for one in deals]
    if options.json:
        data = list(map(explain.review_data, reviews))
        return [json.dumps({"deals": data} if saved.match else data[0])]
    lines: list[str] = []
    for count, (one, reviewed) in enumerate(zip(deals, reviews, strict=True), 1):
        if saved.match:
            lines.append(f"deal {count}")
        lines += explain.review_lines(reviewed, finished=one.deal.outcome is not None)
    return lines


def _hint(options: argparse.Namespace) -> Iterable[str]:
    saved = read_deal(options.file)
    data = explain.hint_data(saved.view(Seat.PERSON), saved.level_faced)
    return [json.dumps(data)] if options.json else explain.hint_lines(data)


def _arena(options: argparse.Namespace) -> Iterable[str]:
    count = options.pairs or (MATCHES if options.match else PAIRS)
    numbers = range(options.first_deal, options.first_deal + count)
    for end in (0, -1):
        shuffled(numbers[end])  # refuses a bad number before any deal is played
    players, seats = (options.first, options.second), Rules.club(options.seats).seats
    if seats != 2 and not options.match:
        raise argparse.ArgumentTypeError("Classic has two seats: for more, give --match")
    result = measure(players, options.match, seats, numbers, options.jobs, options.versus)
    return [json.dumps(dataclasses.asdict(result)) if options.json else str(result)]


def _bench(options: argparse.Namespace) -> Iterable[str]:
    name = "long_history" if options.what == "history" else options.what
    lines: Iterable[str] = importlib.import_module(f".bench.{name}", __package__).run(options)
    return lines


def _train(options: argparse.Namespace) -> Iterable[str]:
    # The matrices are too small to share between threads, and the cores are busy playing.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("XLA_FLAGS", "--xla_cpu_multi_thread_eigen=false")
    try:
        from .training.train import train
    except ModuleNotFoundError as error:
        raise OSError(f'training needs {error.name}: pip install ".[train]"') from None
    return [f"weights: {train(options.out, options.deals, options.jobs)}"]


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    options = parser.parse_args(argv)
    try:
        for line in options.run(options):
            print(line, flush=True)
    except BrokenPipeError:
        return 0
    except (RummyError, OSError, argparse.ArgumentTypeError) as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        return 130
    return 0
