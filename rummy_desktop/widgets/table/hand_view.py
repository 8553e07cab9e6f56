"""The player's cards on the table, following the hand model."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby, pairwise

from PySide6.QtCore import QObject, QRect, Qt, Signal
from PySide6.QtWidgets import QWidget

from ...engine.grouping import Verdict
from ...engine.seats import Status
from ...models.hand import HandRole
from ...models.language import tr
from ...models.lists import ROOT, Index, Role
from ...models.settings import Settings
from ...models.table import TableModel
from ...models.words import spoken
from ...play.aids import marked_wins
from ...play.commands import accepts
from ...play.layout import Held, Layout, Place
from ..style import theme
from ..style.art import Mark
from .card import DEAL_STAGGER_MS, FLIGHT_MS, GLIDE_MS, CardWidget, advised_mark
from .geometry import Geometry
from .group_label import GroupLabel
from .landing import Landing
from .targets import caret_x, span


class HandView(QObject):
    added = Signal(QWidget)  # a card or a group's label

    def __init__(
        self, table: QWidget, model: TableModel, settings: Settings, places: Geometry
    ) -> None:
        super().__init__(table)
        self._table, self._model, self._settings = table, model, settings
        self.places = places
        self.rows: list[Held] = []  # as in the model
        self.shown = Layout()
        self.widgets: dict[Held, CardWidget] = {}
        self.homes: dict[Held, QRect] = {}  # before any lift
        self.labels: list[GroupLabel] = []  # those beyond the last group are hidden
        self.landing = Landing(table)
        self.source: QRect | None = None  # where new cards fly in from
        self.tab_from: QWidget = table  # what comes before the cards for the Tab key
        self.tab_to: list[QWidget] = []  # and what comes after them
        self._carried: Sequence[Held] = ()
        self._verdicts: list[Verdict | None] = []
        self._fresh: list[Held] = []  # not yet laid out
        model.hand.rowsInserted.connect(self._insert)
        model.hand.rowsMoved.connect(self._move)
        model.hand.rowsRemoved.connect(self._remove)
        model.hand.dataChanged.connect(self._follow)
        model.selection.selectionChanged.connect(self._glide)
        model.changed.connect(self._mark)

    def held_by(self, widget: object) -> Held | None:
        return next((held for held, one in self.widgets.items() if one is widget), None)

    def in_order(self) -> list[CardWidget]:
        return [self.widgets[held] for held in self.rows]

    def fill(self) -> None:
        """Show the rows that the model had before this view."""
        self._insert(ROOT, 0, self._model.hand.rowCount() - 1)
        self._follow()

    def _insert(self, parent: Index, first: int, last: int) -> None:
        for row in range(first, last + 1):
            held = self._model.hand.index(row).data(HandRole.HELD)
            self.rows.insert(row, held)
            self._fresh.append(held)
            self.widgets[held] = widget = CardWidget(self._table, self._settings, held.card)
            widget.setCheckable(True)
            # Whatever checks a card selects it: a click, a key or a screen reader.
            widget.toggled.connect(partial(self._model.select, held))
            self.added.emit(widget)

    def _move(self, parent: Index, first: int, last: int, to: Index, row: int) -> None:
        moved = self.rows[first : last + 1]
        del self.rows[first : last + 1]
        at = row if row < first else row - len(moved)
        self.rows[at:at] = moved

    def _remove(self, parent: Index, first: int, last: int) -> None:
        leaving = [self.widgets.pop(held) for held in self.rows[first : last + 1]]
        del self.rows[first : last + 1]
        for gone in leaving:
            if gone.hasFocus():
                near = self.in_order()[: first + 1]
                (near[-1] if near else self._table).setFocus()
            gone.hide()
            gone.deleteLater()
        if not self.rows:  # no new data may follow
            self._follow()

    def _follow(self) -> None:
        indexes = [self._model.hand.index(row) for row in range(len(self.rows))]
        groups = [list(group) for _, group in groupby(indexes, lambda i: i.data(HandRole.GROUP))]
        self.shown = Layout.of([self.rows[index.row()] for index in group] for group in groups)
        self._verdicts = [group[0].data(HandRole.VERDICT) for group in groups]
        fresh, self._fresh = self._fresh, []
        self.lay_out(fresh=fresh)
        self.order_tabs()
        self._mark()

    def order_tabs(self) -> None:
        """Qt ignores a link to a widget that takes no focus, so those are left out."""
        offering = [one for one in self.labels if one.focusPolicy() != Qt.FocusPolicy.NoFocus]
        for before, after in pairwise([self.tab_from, *self.in_order(), *offering, *self.tab_to]):
            QWidget.setTabOrder(before, after)

    def carry(self, cards: Sequence[Held]) -> None:
        """Leave cards in the player's grip. Nothing moves up into their places."""
        self._carried = cards
        self._describe(self._verdicts)

    def preview(self, cards: Sequence[Held], place: Place | None, face_up: bool = True) -> None:
        """Show where the cards would land, and what the groups would then be."""
        verdicts: Sequence[Verdict | None] = self._verdicts
        if place is None:
            self.landing.hide()
        else:
            frame = None if place.apart else span(self.shown.group_of(place.beside), self.homes)
            caret = caret_x(place, self.shown, self.homes, self.places.gap)
            self.landing.mark(self.homes[place.beside], frame, caret)
            if face_up and all(verdicts):
                verdicts = self._verdicts_with(cards, place)
        self._describe(verdicts)

    def preview_whole(self) -> None:
        """Mark the whole hand, for a card that will find its own place."""
        whole = span(self.rows, self.homes)
        self.landing.mark(whole, whole, None)

    def let_go(self) -> None:
        self._carried = ()
        self.landing.hide()
        self.lay_out()

    def lay_out(self, ms: int = GLIDE_MS, fresh: Sequence[Held] = ()) -> None:
        boxes = self.places.hand_cards([len(group) for group in self.shown.groups])
        self.homes = dict(zip(self.rows, (box for row in boxes for box in row), strict=True))
        selected = self._model.selected()
        for held, widget in zip(self.rows, self.in_order(), strict=True):
            widget.setChecked(held in selected)
            home = self.homes[held].translated(0, -self.places.lift if held in selected else 0)
            if held in fresh:
                wait = DEAL_STAGGER_MS * fresh.index(held)
                widget.glide(home, FLIGHT_MS if self.source else 0, self.source, wait)
                widget.show()
            elif held not in self._carried:
                widget.glide(home, ms)
            widget.raise_()
        while len(self.labels) < len(self.shown.groups):
            self.labels.append(GroupLabel(self._table))
            self.labels[-1].lower()
            self.added.emit(self.labels[-1])
        self._describe(self._verdicts)

    def _verdicts_with(self, cards: Sequence[Held], place: Place) -> list[Verdict | None]:
        after = self.shown.placed(cards, place)
        judged = dict(zip(after.groups, after.verdicts(self._model.view.wild), strict=True))
        staying = [[held for held in group if held not in cards] for group in self.shown.groups]
        return [
            judged[after.group_of(rest[0])] if rest else verdict
            for rest, verdict in zip(staying, self._verdicts, strict=True)
        ]

    def _describe(self, verdicts: Sequence[Verdict | None]) -> None:
        selected, strip = [] if self._carried else self._model.selected(), self.places.labels
        for label, group, verdict in zip(self.labels, self.shown.groups, verdicts, strict=False):
            box = span(group, self.homes)
            label.setGeometry(box.x(), strip.y(), box.width(), strip.height())
            label.describe(group, verdict, accepts(group, selected))
            label.show()
        for label in self.labels[len(verdicts) :]:
            label.hide()
        if selected:
            self.order_tabs()

    def _glide(self) -> None:
        if self.shown.held == self.rows:  # or else the model is in mid-change
            self.lay_out(GLIDE_MS // 2)

    def _mark(self) -> None:
        model, view, advice = self._model, self._model.view, self._model.advice
        winning, aside = marked_wins(view), view.seats[view.seat].status is not Status.PLAYING
        moves = model.advised, model.played, *(advice.equals if advice else ())
        advised, played, *equals = (m and self.shown.find_spare(m.card, view.wild) for m in moves)
        lit = self.shown.find_together(advice.lit if advice else ())
        yours = theme.SKY if played in equals else theme.CORAL
        for row, (held, widget) in enumerate(zip(self.rows, self.in_order(), strict=True)):
            marks = (
                (advised_mark(model), held is advised),
                (Mark(tr("You"), yours, "•"), held is played and played is not advised),
                (Mark(tr("Equal"), theme.SKY, "="), held in equals and held is not played),
                (Mark(tr("Win"), theme.GOLD, "✓"), held.card in winning),
                (Mark("", theme.GOLD), held in lit),
                (Mark(tr("New"), theme.MINT, "+"), held is model.drawn),
            )
            wild = held.card.is_wild(view.wild)
            widget.dress(held.card, wild, tuple(mark for mark, shown in marks if shown))
            widget.dim(aside)
            widget.cover(held is not self.shown.group_of(held)[-1])
            words = [spoken(held.card), tr("Wild") if wild else "", *(m.text for m in widget.marks)]
            widget.setAccessibleName(", ".join(filter(None, words)))
            index = model.hand.index(row)
            widget.setAccessibleDescription(index.data(Role.AccessibleDescriptionRole))
