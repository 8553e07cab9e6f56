"""The deal on the table: whose turn it is, how the hand lies, and when to save."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from ..engine.cards import Card, Rank
from ..engine.deal import Deal
from ..engine.grouping import Groups, by_melds, reconciled
from ..engine.message import Message
from ..engine.moves import Move
from ..engine.pack import random_number
from ..engine.seats import Seat
from ..engine.view import View
from ..storage.saved_deal import SavedDeal
from ..storage.statistics import counted
from ..storage.store import Store
from .history import History
from .layout import Held, Layout, Place
from .preferences import Preferences
from .watcher import Watcher


class Table:
    def __init__(self, store: Store, preferences: Preferences, watcher: Watcher) -> None:
        self.preferences, self._watcher = preferences, watcher
        self.history = History(store, watcher)
        self.saved = SavedDeal(Deal.numbered(0), preferences.level)  # until `start`
        self.layout = Layout()
        self.drawn: Held | None = None  # in this turn

    @property
    def deal(self) -> Deal:
        return self.saved.deal

    @property
    def view(self) -> View:
        return self.deal.view(Seat.PERSON)

    @property
    def computers_view(self) -> View | None:
        """While it is the computer's turn."""
        view = self.deal.view(self.deal.turn)
        return view if view.to_move and view.seat != Seat.PERSON else None

    @property
    def needs_grade(self) -> bool:
        saved = self.saved
        return bool(self.deal.outcome) and not saved.practice and saved.loss_per_decision is None

    def start(self) -> None:
        """Put back the deal that was on the table, or deal one."""
        if saved := self.history.left_on_table():
            self.resume(saved)
        else:
            self.new_deal()

    def new_deal(self) -> None:
        self.resume(SavedDeal(Deal.numbered(random_number()), self.preferences.level))

    def practise(self, deal: Deal, level: str | None = None) -> None:
        self.resume(SavedDeal(deal, level or self.preferences.level, practice=True))

    def resume(self, saved: SavedDeal) -> None:
        left, self.saved = self.saved, saved
        view = self.view
        self.layout = Layout.dealt(
            reconciled(saved.groups or by_melds(view.hand, view.wild), view.hand)
        )
        self.drawn = self.layout.find(self.deal.just_drawn) if view.has_drawn else None
        self._save()
        self._watcher.show_deal()
        if not left.deal.outcome and counted([left.entry()], saved.id):
            self._watcher.note(
                Message("The deal you left counts as a drop until you finish it from the history.")
            )

    def allows(self, move: Move) -> bool:
        """Whether the person may make the move. If not, they are told why."""
        if reason := self.view.refusal(move):
            self._watcher.note(reason)
        return reason is None

    def play(self, move: Move, thrown: Held | None = None, place: Place | None = None) -> None:
        """The person's move. `thrown` tells twins apart; `place` is where a draw was dropped."""
        if not self.allows(move):
            return
        deal = self.deal.play(move)
        self.drawn = None
        if move.card is not None:
            thrown = thrown if thrown in self.layout.held else self.layout.find(move.card)
            self.layout = self.layout.without([thrown] if thrown else [])
        elif deal.just_drawn is not None:
            self.drawn = Held(deal.just_drawn)
            self.layout = self._with_drawn(self.drawn, place)
        self._advance(deal, thrown)

    def play_computers(self, move: Move) -> None:
        self._advance(self.deal.play(move), None)

    def sort(self, order: Callable[[Sequence[Card], Rank], Groups]) -> None:
        self._lay(self.layout.regrouped(order(self.view.hand, self.deal.wild)))

    def move_card(self, held: Held, place: Place) -> None:
        self._lay_by_hand(self.layout.placed(held, place))

    def nudge(self, held: Held, step: int) -> None:
        self._lay_by_hand(self.layout.nudged(held, step))

    def group(self, chosen: Sequence[Held]) -> None:
        self._lay_by_hand(self.layout.grouped(chosen, self.deal.wild))

    def follow_level(self) -> None:
        """After the player has chosen a level."""
        if not self.deal.events:
            self._save(level=self.preferences.level)
            self._watcher.show_record()
        elif self.preferences.level != self.saved.level:
            self._watcher.note(Message("The new level starts with the next deal."))

    def mark_coached(self) -> None:
        if not self.saved.coached:
            self._save(coached=True)

    def keep_grade(self, graded: SavedDeal, loss_per_decision: float) -> None:
        if graded.id == self.saved.id:
            self._save(loss_per_decision=loss_per_decision)
        else:
            self.history.save(replace(graded, loss_per_decision=loss_per_decision), on_table=False)

    def clear_history(self) -> None:
        # A finished deal is history too, so it gives way to a new one.
        if self.deal.outcome:
            self.new_deal()
        self.history.store.clear(keep=self.saved)
        self._watcher.show_record()

    def _with_drawn(self, drawn: Held, place: Place | None) -> Layout:
        layout, wild = self.layout, self.deal.wild
        if self.preferences.auto_arrange:
            hand = sorted((*self.view.hand, drawn.card))
            return layout.with_last(drawn, wild).regrouped(by_melds(hand, wild))
        if place and place in layout.places():
            return layout.placed(drawn, place)
        return layout.with_last(drawn, wild)

    def _advance(self, deal: Deal, thrown: Held | None) -> None:
        events = deal.events.since(len(self.deal.events))
        self._save(deal=deal, played=time.time())
        self._watcher.show_move(events, thrown)

    def _lay(self, layout: Layout) -> None:
        self.layout = layout
        self._save()
        self._watcher.show_layout()

    def _lay_by_hand(self, layout: Layout) -> None:
        moved = layout != self.layout
        self._lay(layout)
        if moved and self.preferences.end_default_arranging():
            self._watcher.note(
                Message("Your cards now stay where you put them. See the Hand menu.")
            )

    def _save(self, **changes: Any) -> None:
        self.saved = replace(self.saved, groups=self.layout.cards, **changes)
        self.history.save(self.saved)
