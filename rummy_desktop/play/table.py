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
from ..storage.rows import row_of
from ..storage.saved import Saved
from ..storage.saved_deal import SavedDeal
from ..storage.saved_match import SavedMatch
from ..storage.store import Store
from .arranging import Arranging
from .daily import daily_place
from .display import GameDisplay
from .history import History
from .layout import Held, Place
from .preferences import Preferences

if TYPE_CHECKING:
    from ..storage.transfer import Imported


class Table(Arranging):
    def __init__(self, store: Store, preferences: Preferences, display: GameDisplay) -> None:
        super().__init__(preferences)
        self.preferences, self._display = preferences, display
        self.history = History(store, display, lambda: self.saved if self._started else None)
        self.skipping = False  # the computer's moves are made at once, and not shown
        self.saved: Saved = SavedDeal(Deal.numbered(0), preferences.level)  # until `start`
        self._past_last_deal = False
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
        """There is one only while it is the computer's turn."""
        view = self.saved.view(self.deal.turn)
        return view if view.to_move and view.seat != Seat.PERSON else None

    @property
    def has_live_deal(self) -> bool:
        """Whether a new deal would cost a drop."""
        return self._started and not self.saved.match and self.saved.is_live

    @property
    def at_standings(self) -> bool:
        """A match ends on its standings, after its last deal if the person played that."""
        saved = self.saved
        no_deal_to_see = saved.given_up or not self.deal.hands[Seat.PERSON]
        return bool(saved.match) and saved.finished and (self._past_last_deal or no_deal_to_see)

    def start(self) -> None:
        """Put back the deal that was on the table, or deal one."""
        if (saved := self.history.left_on_table()) and not saved.given_up:
            self.resume(saved)
        else:
            self.new_deal()

    def new_deal(self) -> None:
        """There is no free redeal: a live deal is dropped, and one that waits comes back."""
        was_in_match, waiting = self._started and self.saved.match is not None, None
        if self.has_live_deal:
            self._give_up()
        else:
            waiting = self.history.waiting()
        self.resume(waiting or SavedDeal(Deal.numbered(random_number()), self.preferences.level))
        if was_in_match and self.history.waiting_format():
            self._display.note(Message("Your match waits. The button at the top takes you back."))
        elif waiting and waiting.entry().has_moves:
            self._display.note(Message("Your own deal was waiting, so it comes first."))

    def practise(self, deal: Deal, level: str | None = None) -> None:
        self.resume(SavedDeal(deal, level or self.preferences.level, practice=True))

    def resume(self, saved: Saved) -> None:
        """What was on the table waits, at no cost."""
        gives_away = saved.practice and self.history.mark_seen(saved)
        self.saved, self._started, self.skipping = saved.resumed(), True, False
        self._groups_before.clear()
        self._show(saved.groups)
        if gives_away:
            self._display.note(
                Message("Your own game has these cards, so it now counts as coached.")
            )

    def resume_stored(self, id: str) -> None:
        """Resume it as the store has it now, which an import may have changed."""
        if (saved := self.history.store.load(id)).given_up:
            self.new_deal()
        else:
            self.resume(saved)

    def allows(self, move: Move) -> bool:
        """Whether the person may make the move. If not, they are told why."""
        if reason := self.view.refusal(move):
            self._display.refuse(reason)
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
        moved = any(event.seat == Seat.PERSON for event in reversed(self.deal.events))
        return moved and not self.saved.given_up

    def take_back(self) -> None:
        """Return to before the person's last move. A result stands, so what follows is practice."""
        *earlier, _ = self.deal.positions()
        before = next(deal for deal in reversed(earlier) if deal.turn == Seat.PERSON)
        groups = self._groups_before.get(len(before.events), self.layout.cards)
        saved, counts = self.saved, self.saved.is_live or bool(daily_place(self.saved))
        note = Message("Your move is taken back. This deal now counts as coached.")
        if self.deal.outcome:
            self.saved = saved.at(before).as_practice().helped()
            self.history.mark_seen(self.saved)
            if counts or not saved.practice:
                note = Message("The result stands. From here on, this is practice.")
        else:
            drew = saved.draw_taken_back or self.deal.seats[Seat.PERSON].draws > 0
            self.saved = replace(saved.helped().at(before), draw_taken_back=counts and drew)
            if before.rules.dropping and not self.view.rules.dropping:
                note = Message(
                    "Your draw is taken back. You have seen a card, so a drop must wait for your"
                    " next turn."
                )
        self.skipping = False
        self._show(groups, taken_back=True)
        self._display.note(note)

    def follow_level(self) -> None:
        """The player has chosen a level."""
        if self.saved.match:
            self._display.note(Message("This level is for Classic. A match keeps its own."))
        elif not (self.deal.events or self.saved.draw_taken_back or daily_place(self.saved)):
            self._save(level=self.preferences.level)
            self._display.show_level()
        elif self.preferences.level != self.saved.level_faced:
            self._display.note(Message("The new level starts with the next deal."))

    def mark_coached(self) -> None:
        if not self.saved.coached:
            self.saved = self.saved.helped()
            self._save()

    def keep_grade(self, graded: Saved, loss_per_decision: float) -> None:
        assert isinstance(graded, SavedDeal)
        if graded.id == self.saved.id:
            self._save(loss_per_decision=loss_per_decision)
        else:
            self.history.save(replace(graded, loss_per_decision=loss_per_decision), on_table=False)

    def import_history(self, path: Path) -> "Imported":
        from ..storage.transfer import import_history

        store = self.history.store
        imported = import_history(store, path)
        if store.row(self.saved.id) != row_of(self.saved):  # the file had it further on
            self._started = False  # or leaving it would be a drop
            self.resume_stored(self.saved.id)
        self.history.report()
        self._display.show_history()
        return imported

    def clear_history(self) -> None:
        # A finished deal is history too, so it gives way to a new one.
        if self.saved.finished:
            self.new_deal()
        self.history.store.clear(keep=self.saved)
        self._display.show_history()

    def next_deal(self) -> None:
        """Deal the match's next deal."""
        assert isinstance(self.saved, SavedMatch)
        self.saved = self.saved.dealt_again()
        self._groups_before.clear()
        self._show(())

    def rejoin(self) -> None:
        assert isinstance(self.saved, SavedMatch)
        self.saved = self.saved.rejoined()
        self.next_deal()

    def go_to_standings(self) -> None:
        self._past_last_deal = True
        self._display.show_standings()

    def skip(self) -> None:
        """Skip to the deal's result or, once the person is out, to the match's."""
        self.skipping = True
        if self.deal.outcome:
            self.next_deal()
        else:
            self._display.show_hidden_move()

    def _give_up(self) -> None:
        if self.view.refusal(DROP):
            self._save(given_up=True, played=time.time())
        else:
            self._save(deal=self.deal.play(DROP), played=time.time())

    def _show(self, groups: Groups, taken_back: bool = False) -> None:
        view = self.view
        drawn = self.deal.just_drawn if view.has_drawn else None
        self._past_last_deal = False
        self.hand.deal(view, groups, drawn)
        self._save()
        self._display.show_deal(taken_back)

    def _advance(self, after: Saved, thrown: Held | None) -> None:
        events, self.saved = after.deal.events.since(len(self.deal.events)), after
        if not self.skipping:
            self._save()
            self._display.show_move(events, thrown)
        elif not after.deal.outcome:
            self._save()
            self._display.show_hidden_move()
        elif not (after.deal.hands[Seat.PERSON] or after.finished):
            self.next_deal()
        else:
            self.skipping = False
            self._show(self.layout.cards)

    def _rearranged(self) -> None:
        self._save()
        self._display.show_layout()

    def _laid_by_hand(self) -> None:
        self._rearranged()
        if self.preferences.end_default_arranging():
            self._display.note(
                Message("Your cards now stay where you put them. See the Hand menu.")
            )

    def _save(self, **changes: Any) -> None:
        self.saved = replace(self.saved, groups=self.layout.cards, **changes)
        self.history.save(self.saved)
