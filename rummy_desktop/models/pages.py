"""Which page fills the window: the table, a review or Learn. It outlives their widgets."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from ..engine.message import Message
from ..play.commands import moves_of_person
from ..play.daily import daily_place
from ..storage.saved import Saved
from .game import Game
from .worker import delete_later

# These are imported when they are opened, so that the table appears sooner.
if TYPE_CHECKING:
    from .learn import Learn
    from .review import ReviewModel


class Pages(QObject):
    turned = Signal()

    def __init__(self, game: Game, parent: QObject) -> None:
        super().__init__(parent)
        self._game = game
        self.learn: Learn | None = None
        self.review: ReviewModel | None = None
        game.model.dealing.connect(self.show_table)
        game.asked.connect(self.show_table)  # the question comes up on the table

    def show_table(self) -> None:
        if self.learn or self.review:
            self._turn()

    def leave_page(self) -> None:
        """A comparison with the expert goes back to Learn, where it came from."""
        if self.review and self.review.comparing:
            self.show_learn()
        else:
            self.show_table()

    def show_learn(self) -> "Learn":
        from .learn import Learn

        if self.learn:
            self.learn.show_home()
            return self.learn
        self._turn(learn := Learn(self._game, self))
        learn.compared.connect(partial(self.show_review, comparing=True))
        return learn

    def review_table(self) -> None:
        saved = self._game.table.saved
        self.show_review(saved, comparing=daily_place(saved) is not None)

    def show_review(self, saved: Saved, comparing: bool = False) -> None:
        from .review import ReviewModel

        if not moves_of_person(saved.deal):
            self._game.warn(Message("You made no move in that deal."))
            return
        review = ReviewModel(saved, self._game.workers, self, comparing)
        review.failed.connect(self.show_table)
        self._turn(review=review)

    def _turn(self, learn: "Learn | None" = None, review: "ReviewModel | None" = None) -> None:
        old, self.learn, self.review = self.learn or self.review, learn, review
        self._game.pause(bool(learn or review))
        self.turned.emit()
        if old:
            delete_later(old)  # after the widgets that show it
