"""The deal on the table: whose turn it is, what a gesture does, and when to save."""

import time
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..engine.deal import Deal
from ..engine.grouping import Groups
from ..engine.message import Message
from ..engine.moves import DROP, Move
from ..engine.pack import random_number
from ..engine.seats import Seat
from ..engine.view import View
from ..storage.saved_deal import SavedDeal
from ..storage.saved_match import Saved, SavedMatch
from ..storage.store import Store
from .arranging import Arranging
from .history import History
from .layout import Held, Place
from .learn.daily import daily_place
from .preferences import Preferences
from .watcher import Watcher

if TYPE_CHECKING:
    from ..storage.transfer import Imported


class Table(Arranging):
    def __init__(self, store: Store, preferences: Preferences, watcher: Watcher) -> None:
        super().__init__(preferences)
        self.preferences, self._watcher = preferences, watcher
        self.history = History(store, watcher)
        self.skipping = False  # the computer's moves are made at once, and not shown
        self.saved: Saved = SavedDeal(Deal.numbered(0), preferences.level)  # until `start`
        self._started = False
        self._groups_before: dict[int, Groups] = {}  # each of the person's moves, by its number

    @property
    def deal(self) -> Deal:
        return self.saved.deal

    @property
    def view(self) -> View:
        return self.saved.view(Seat.PERSON)

    @property
    def computers_view(self) -> View | None:
        """While it is the computer's turn."""
        view = self.saved.view(self.deal.turn)
        return view if view.to_move and view.seat != Seat.PERSON else None

    @property
    def needs_grade(self) -> bool:
        saved = self.saved
        ungraded = isinstance(saved, SavedDeal) and saved.loss_per_decision is None
        return ungraded and bool(self.deal.outcome) and not saved.practice

    @property
    def has_live_deal(self) -> bool:
        """Whether a new deal would cost a drop."""
        return self._started and isinstance(self.saved, SavedDeal) and self.saved.is_live

    def start(self) -> None:
        """Put back the deal that was on the table, or deal one."""
        if (saved := self.history.left_on_table()) and not saved.given_up:
            self.resume(saved)
        else:
            self.new_deal()

    def new_deal(self) -> None:
        """There is no free redeal: a live deal is dropped, and one that waits comes back."""
        if self.has_live_deal:
            self._give_up()
        elif waiting := self.history.waiting():
            self.resume(waiting)
            if waiting.deal.events:
                self._watcher.note(Message("Your own deal was waiting. Play it out, or drop it."))
            return
        self.resume(SavedDeal(Deal.numbered(random_number()), self.preferences.level))

    def practise(self, deal: Deal, level: str | None = None) -> None:
        self.resume(SavedDeal(deal, level or self.preferences.level, practice=True))

    def resume(self, saved: Saved) -> None:
        """What was on the table waits, at no cost."""
        if saved.practice:
            self.history.mark_seen(saved)
        self.saved = replace(saved, waiting=True) if isinstance(saved, SavedDeal) else saved
        self._started, self.skipping = True, False
        self._groups_before.clear()
        self._show(saved.groups)

    def allows(self, move: Move) -> bool:
        """Whether the person may make the move. If not, they are told why."""
        if reason := self.view.refusal(move):
            self._watcher.refuse(reason)
        return reason is None

    def play(self, move: Move, thrown: Held | None = None, place: Place | None = None) -> None:
        """The person's move. `thrown` tells twins apart; `place` is where a draw was dropped."""
        if not self.allows(move):
            return
        after = self.saved.after(move)
        self._groups_before[len(self.deal.events)] = self.layout.cards
        self._advance(after, self._follow_move(move, after.deal, thrown, place))

    def play_computers(self, move: Move) -> None:
        self._advance(self.saved.after(move), None)

    @property
    def can_take_back(self) -> bool:
        return any(event.seat == Seat.PERSON for event in reversed(self.deal.events))

    def take_back(self) -> None:
        """Return to before the person's last move. A result stands, so what follows is practice."""
        *earlier, _ = self.deal.positions()
        before = next(deal for deal in reversed(earlier) if deal.turn == Seat.PERSON)
        groups = self._groups_before.get(len(before.events), self.layout.cards)
        if self.deal.outcome:
            self.saved = self.saved.at(before).as_practice()
            self.history.mark_seen(self.saved)
        self.saved, self.skipping = replace(self.saved.at(before), coached=True), False
        self._show(groups)
        self._watcher.note(Message("Your move is taken back. This deal now counts as coached."))

    def follow_level(self) -> None:
        """After the player has chosen a level."""
        if isinstance(self.saved, SavedMatch):
            self._watcher.note(Message("This level is for Classic. A match keeps its own."))
        elif not (self.deal.events or daily_place(self.saved)):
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

    def import_history(self, path: Path) -> "Imported":
        from ..storage.transfer import import_history

        imported = import_history(self.history.store, path)
        if (here := self.history.store.load(self.saved.id)).played > self.saved.played:
            self.history.save(here)
            self.start()  # the file had it further on
        self._watcher.show_record()
        return imported

    def clear_history(self) -> None:
        # A finished deal is history too, so it gives way to a new one.
        if self.saved.finished:
            self.new_deal()
        self.history.store.clear(keep=self.saved)
        self._watcher.show_record()

    def next_deal(self) -> None:
        """Of the match."""
        assert isinstance(self.saved, SavedMatch)
        self.saved = replace(self.saved, match=self.saved.match.next_deal(), played=time.time())
        self._groups_before.clear()
        self._show(())

    def skip(self) -> None:
        """To the deal's result or, once the person is out, to the match's."""
        self.skipping = True
        if self.deal.outcome:
            self.next_deal()
        else:
            self._watcher.show_hidden_move()

    def _give_up(self) -> None:
        if self.view.refusal(DROP):
            self._save(given_up=True, played=time.time())
        else:
            self._save(deal=self.deal.play(DROP), played=time.time())

    def _show(self, groups: Groups) -> None:
        view = self.view
        drawn = self.deal.just_drawn if view.has_drawn else None
        self.hand.deal(view, groups, drawn)
        self._save()
        self._watcher.show_deal()

    def _advance(self, after: Saved, thrown: Held | None) -> None:
        events, self.saved = after.deal.events.since(len(self.deal.events)), after
        if not self.skipping:
            self._save()
            self._watcher.show_move(events, thrown)
        elif not after.deal.outcome:
            self._save()
            self._watcher.show_hidden_move()
        elif isinstance(after, SavedMatch) and after.is_out and not after.finished:
            self.next_deal()
        else:
            self.skipping = False
            self._show(self.layout.cards)

    def _rearranged(self) -> None:
        self._save()
        self._watcher.show_layout()

    def _laid_by_hand(self) -> None:
        self._rearranged()
        if self.preferences.end_default_arranging():
            self._watcher.note(
                Message("Your cards now stay where you put them. See the Hand menu.")
            )

    def _save(self, **changes: Any) -> None:
        self.saved = replace(self.saved, groups=self.layout.cards, **changes)
        self.history.save(self.saved)
