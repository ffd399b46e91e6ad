"""What every kind of route offers."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import islice

from solvers.desert.model import Desert, Move, Position
from solvers.desert.text.notation import lines_of

_MOVES_PER_BLOCK = 16_384


class Route(ABC):
    """Legal moves on `desert`, `length` of them, which may be far too many to list."""

    desert: Desert
    length: int

    def position_after(self, moves: int) -> Position:
        """How things stand after that many moves. The cost does not grow with `moves`."""
        self._check_range(moves)
        return self._position_after(moves)

    def moves(self, start: int = 0) -> Iterator[Move]:
        """The moves that follow the first `start`, made as they are asked for."""
        self._check_range(start)
        return self._moves(start)

    def lines(self) -> Iterator[str]:
        """All the moves as text, one a line, in blocks of many lines."""
        moves = self.moves()
        while block := lines_of(islice(moves, _MOVES_PER_BLOCK)):
            yield block

    def _check_range(self, moves: int) -> None:
        if not 0 <= moves <= self.length:
            raise IndexError(f"move {moves} is not in a route of {self.length}")

    @abstractmethod
    def _position_after(self, moves: int) -> Position: ...

    @abstractmethod
    def _moves(self, start: int) -> Iterator[Move]: ...
