"""What the players are called."""

from .message import Message


def name_of(seat: int, club: bool = True) -> Message:
    """Classic's one opponent has no name of its own."""
    if seat and not club:
        return Message("The computer")
    return (
        Message("You"),
        Message("Peacock"),
        Message("Tiger"),
        Message("Elephant"),
        Message("Swan"),
        Message("Cobra"),
    )[seat]
