"""Search the computer's games for drills, and write where they are to assets/drills.csv."""

import csv
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import chain, islice
from random import Random

from rummy_desktop.coach.drill_positions import BOOK, new_positions
from rummy_desktop.coach.fresh_drills import drill_about
from rummy_desktop.coach.themes import Theme

# Each has a theme, or None for any discard, and a count of positions. Fair discards are rare.
SEARCHES = [(Theme.DROPPING, 8_000), (Theme.OPEN_PILE, 20_000), *[(None, 30_000)] * 14]
MOST_ALIKE = 100  # of one theme, grade and format

Line = tuple[object, ...]


def lines_of(seed: int) -> list[Line]:
    theme, count = SEARCHES[seed]
    positions = islice(new_positions(theme, Random(seed)), count)
    puzzles = ((spot, drill_about(theme, game)) for spot, game in positions)
    return [(puzzle.theme(), puzzle.difficulty, *spot) for spot, puzzle in puzzles if puzzle]


def main() -> None:
    kept, counts = [], Counter[Line]()
    with ProcessPoolExecutor() as pool:
        for line in chain.from_iterable(pool.map(lines_of, range(len(SEARCHES)))):
            theme, grade, _, format, *_ = line
            counts[theme, grade, format] += 1
            if counts[theme, grade, format] <= MOST_ALIKE:
                kept.append(line)
    with BOOK.open("w", encoding="utf-8", newline="") as book:
        csv.writer(book, lineterminator="\n").writerows(sorted(kept))


if __name__ == "__main__":
    main()
