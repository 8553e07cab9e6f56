"""Seats, and what everyone knows of each."""

from collections.abc import Sequence
from enum import IntEnum, StrEnum
from typing import NamedTuple

from .cards import Card


class Seat(IntEnum):
    """The seats of a Classic deal. At a club table, a seat is a plain number."""

    PERSON = 0
    COMPUTER = 1

    @property
    def other(self) -> "Seat":
        return Seat.COMPUTER if self is Seat.PERSON else Seat.PERSON


class Status(StrEnum):
    PLAYING = "playing"
    DROPPED = "dropped"
    SHOWED_WRONG = "showed wrong"
    OUT = "out"  # of the match, and so not dealt in


class SeatState(NamedTuple):
    status: Status = Status.PLAYING
    draws: int = 0
    known: tuple[Card, ...] = ()  # taken from the open pile, and certainly still held
    forfeit: int = 0  # owed for a drop or a wrong show


def playing(seats: Sequence[SeatState]) -> list[int]:
    return [seat for seat, state in enumerate(seats) if state.status is Status.PLAYING]


def next_among(seats: Sequence[int], after: int) -> int:
    """Play goes round in rising order."""
    return next((seat for seat in seats if seat > after), seats[0])
