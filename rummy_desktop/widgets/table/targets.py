"""Where in the hand a dragged card would land.

The hand keeps still during a drag, so these go by where each card lay when it began.
"""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRect

from ...play.layout import Held, Layout, Place
from ..style.input import SLIP

Homes = Mapping[Held, QRect]


def span(group: Sequence[Held], homes: Homes) -> QRect:
    return homes[group[0]].united(homes[group[-1]])


def place_for_cards(x: int, carried: Sequence[Held], layout: Layout, homes: Homes) -> Place:
    """Beside the card under the pointer, or else the nearest. Past either end, a new group."""
    first, last = layout.held[0], layout.held[-1]
    if x < homes[first].left() - SLIP:
        return Place(first, False, apart=True)
    if x > homes[last].right() + SLIP:
        return Place(last, True, apart=True)

    def miss(group: Sequence[Held]) -> int:
        box = span(group, homes)
        return max(box.left() - x, x - box.right())

    group = min(layout.groups, key=miss)
    at = max(0, sum(homes[held].left() <= x for held in group) - 1)
    under = group[at]
    if len(carried) == 1 and carried[0] in group:
        # Within its own group, a card takes the place of the one that it is dropped on.
        return Place(under, after=at > group.index(carried[0]))
    shows_to = homes[group[at + 1]].left() if group[at + 1 :] else homes[under].right()
    return Place(under, after=2 * x > homes[under].left() + shows_to)


def place_for_group(x: int, carried: Sequence[Held], layout: Layout, homes: Homes) -> Place:
    """A group takes the place of the one that it is dropped on."""
    group = layout.group_of(place_for_cards(x, (), layout, homes).beside)
    after = homes[group[0]].left() > homes[carried[0]].left()
    return Place(group[-1] if after else group[0], after, apart=True)


def caret_x(place: Place, layout: Layout, homes: Homes, gap: float) -> int:
    """Where a line shows that place."""
    group, box = layout.group_of(place.beside), homes[place.beside]
    clear = round(gap / 2) * place.apart
    if not place.after:
        return box.left() - clear
    following = group[group.index(place.beside) + 1 :]
    return homes[following[0]].left() if following else box.right() + clear
