# cython: annotation_typing=False, infer_types=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
# cython: c_string_type=unicode, c_string_encoding=ascii
"""A row of a network's inputs. Each is put by name, so the list of names cannot go stale."""

import cython

ROOM = 256


class Row:
    def __init__(self, naming: bool = False) -> None:
        """With `naming`, it also lists the names of what is put."""
        self.values = [0.0] * 256
        self.size = 0
        self.naming = naming
        self.names: list[str] = []

    def put(self, name: str, value: float) -> None:
        if self.naming:
            self.note(name, -1)
        self.values[self.size] = value
        self.size += 1

    def put_one_of(self, name: str, which: int, count: int, value: float) -> None:
        """`count` inputs, all zero but the one nearest to `which`."""
        for at in range(count):
            if self.naming:
                self.note(name, at)
            self.values[self.size + at] = 0
        self.values[self.size + max(0, min(which, count - 1))] = value
        self.size += count

    def put_near(self, name: str, beside: float, beyond: float, same_rank: float) -> None:
        self.put_one_of(name, 0, 3, beside)
        self.values[self.size - 2], self.values[self.size - 1] = beyond, same_rank

    def note(self, name: str, part: int) -> None:
        with cython.gil:
            if self.size + part >= ROOM:
                raise OverflowError(name)
            self.names.append(name if part < 0 else f"{name}[{part}]")

    def clear(self) -> None:
        self.size = 0

    def as_list(self) -> list[float]:
        return [self.values[at] for at in range(self.size)]
